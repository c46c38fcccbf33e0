// Shell lines that the GitHub workflow, the Action and the GitLab jobs share.

const GPU_PACKAGES = [
  "linux-x64-cuda",
  "linux-x64-cuda-ext",
  "linux-x64-vulkan",
  "win-x64-cuda",
  "win-x64-cuda-ext",
  "win-x64-vulkan",
];

/** npm skips an optional package that has no matching version. */
const CPU_ONLY_MANIFEST = JSON.stringify(
  { overrides: Object.fromEntries(GPU_PACKAGES.map((name) => [`@node-llama-cpp/${name}`, "<0.0.0"])) },
  undefined,
  2,
);

/**
 * Installs $OCRL_SOURCE into `folder`, without the GPU packages. It runs outside the checkout, so that no .npmrc of the
 * change under review has a say. There is no default source: a name on a public registry may be a stranger's.
 */
export function installLines(folder: string, whereToSet: string): string {
  return `if [ -n "$OCRL_SOURCE" ]; then (
  mkdir -p "${folder}" && cd "${folder}"
  echo '${CPU_ONLY_MANIFEST.replaceAll("\n", "\n  ")}' > package.json
  tarball=$(npm pack --loglevel=error -- "$OCRL_SOURCE")
  npm install --ignore-scripts --no-audit --no-fund "./$tarball"
) elif ! command -v ocrl > /dev/null; then
  echo "Set ${whereToSet} to the git URL or tarball URL of ocrl." >&2
  exit 2
fi`;
}

export const GET_MODEL = 'ocrl init ${OCRL_MODEL:+--model "$OCRL_MODEL"}';

/** The diff document holds whole files, unmasked, so it passes through a pipe and is never stored. */
export function analyzeLine(reviews: string, shard?: { index: string; count: number }): string {
  const diff = shard ? `ocrl diff --shard "${shard.index}/${shard.count}"` : "ocrl diff";
  return `mkdir -p "${reviews}"\n${diff} | ocrl analyze --budget "$OCRL_BUDGET" > "${reviews}/${shard?.index ?? "all"}.json"`;
}

/** Only the line that passes `failOn` can fail on a finding. Running out of budget is said, and fails nothing. */
export function reportLine(reviews: string, format: string, failOn = "never"): string {
  return `ocrl report "${reviews}"/*.json --allow-incomplete --fail-on ${failOn} --format ${format}`;
}

export function indented(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, " ".repeat(spaces));
}
