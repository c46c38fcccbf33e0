// Shell lines that the GitHub workflow, the Action and the GitLab jobs share.
import manifest from "../../../../package.json" with { type: "json" };

/**
 * npm skips an optional package that has no matching version. It obeys only the overrides of the project it runs in, so
 * ocrl's own spare the build of a git URL the GPU packages, and an ordinary install still gets them.
 */
const CPU_ONLY_MANIFEST = JSON.stringify({ overrides: manifest.overrides }, undefined, 2);

/**
 * Installs $OCRL_SOURCE into `folder`, with the GPU packages only where there is a GPU. It runs outside the checkout, so
 * that no .npmrc of the change under review has a say. There is no default source: a name on a public registry may be a
 * stranger's. npm 12 fetches a git URL or a tarball's URL only when it is allowed to.
 */
export function installLines(folder: string, whereToSet: string): string {
  return `if [ -n "$OCRL_SOURCE" ]; then (
  mkdir -p "${folder}" && cd "${folder}"
  if command -v nvidia-smi > /dev/null || command -v vulkaninfo > /dev/null; then echo '{}'; else
    echo '${CPU_ONLY_MANIFEST.replaceAll("\n", "\n    ")}'
  fi > package.json
  npm pack --loglevel=error --allow-git=all --allow-remote=all -- "$OCRL_SOURCE"
  npm install --ignore-scripts --no-audit --no-fund ./*.tgz
) elif ! command -v ocrl > /dev/null; then
  echo "Set ${whereToSet} to the git URL or tarball URL of ocrl." >&2
  exit 2
fi`;
}

export const GET_MODEL = 'if [ -z "$OCRL_SERVER" ]; then ocrl init ${OCRL_MODEL:+--model "$OCRL_MODEL"}; fi';

/** Only `review` can ask a server. The diff document holds whole files, unmasked, so it is never stored. */
export function analyzeLines(reviews: string, shard?: { index: string; count: number }): string {
  const part = shard ? ` --shard "${shard.index}/${shard.count}"` : "";
  return `mkdir -p "${reviews}"
if [ -n "$OCRL_SERVER" ]; then
  ocrl review${part} --budget "$OCRL_BUDGET" --allow-incomplete --fail-on never --format json
else
  ocrl diff${part} | ocrl analyze --budget "$OCRL_BUDGET"
fi > "${reviews}/${shard?.index ?? "all"}.json"`;
}

/** Only the line that passes `failOn` can fail on a finding. Running out of budget is said, and fails nothing. */
export function reportLine(reviews: string, format: string, failOn = "never"): string {
  return `ocrl report "${reviews}"/*.json --allow-incomplete --fail-on ${failOn} --format ${format}`;
}

export function indented(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, " ".repeat(spaces));
}
