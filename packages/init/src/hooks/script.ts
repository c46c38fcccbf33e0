// The lines that ocrl adds to a git hook. They are POSIX shell, and work with or without `set -e`.

export const HOOKS = ["pre-commit", "pre-push"] as const;
export type Hook = (typeof HOOKS)[number];

export interface BlockOptions {
  /** The command that runs this ocrl, for a git client whose PATH lacks it. Never given for a file that a team shares. */
  fallback?: string[];
  /** The hook serves other repositories too, and only those with a configuration want a review. */
  isShared: boolean;
}

/** The marked block. It goes first in a script, and lets the rest run as if it were not there. */
export function hookBlock(hook: Hook, { fallback, isShared }: BlockOptions): string {
  const setup = [
    ...(isShared ? ["[ -f .ocrl.yaml ] || exit 0"] : []),
    'PATH="$PATH:node_modules/.bin"',
    "export OCRL_HOOK=1",
    ...(fallback ? [`command -v ocrl >/dev/null || ocrl() { ${fallback.map(shellWord).join(" ")} "$@"; }`] : []),
  ].join("\n  ");
  return `${START} Remove with: ocrl init --hook ${hook} --remove\n${BODIES[hook](setup)}\n${END}\n`;
}

export function withoutBlock(script: string): string {
  return script.replace(new RegExp(`^${START}.*?^${END}(\\r?\\n|$)`, "gms"), "");
}

function shellWord(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

const START = "# >>> ocrl.";
const END = "# <<< ocrl";

const BODIES: Record<Hook, (setup: string) => string> = {
  "pre-commit": (setup) => `(
  ${setup}
  ocrl review --budget 10s --allow-incomplete
) || exit`,

  "pre-push": (setup) => `ocrl_refs=$(cat)
printf '%s\\n' "$ocrl_refs" | (
  ${setup}
  while read -r line; do
    # The local name may hold spaces, so the ids are counted from the end.
    theirs=\${line##* } line=\${line% * *}
    ours=\${line##* }
    case $ours in *[!0]*) ;; *) continue ;; esac
    new=$(git rev-list --ignore-missing --boundary --date-order "$ours" --not --remotes "$theirs" --) || exit
    [ -n "$new" ] || continue
    base=$(printf '%s\\n' "$new" | sed -n 's/^-//p' | sed -n 1p)
    # A first push has no base, so it is compared with an empty commit.
    [ -n "$base" ] || base=$(git -c user.name=ocrl -c user.email=ocrl commit-tree -m Empty "$(git mktree </dev/null)") || exit
    ocrl review "$base..$ours" --budget 60s --allow-incomplete </dev/null || exit
  done
) || exit
# The rest of the hook gets the same input.
[ -z "$ocrl_refs" ] || exec <<OCRL_REFS
$ocrl_refs
OCRL_REFS`,
};
