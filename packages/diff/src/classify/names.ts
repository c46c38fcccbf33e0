const REASONS: [reason: string, name: RegExp][] = [
  [
    "lock",
    /(\.lock|\.lockfile|[-.]lock\.(json|ya?ml|hcl))$|(^|\/)(npm-shrinkwrap\.json|go\.(work\.)?sum|Package\.resolved)$/,
  ],
  ["vendored", /(^|\/)(node_modules|bower_components|site-packages|third[-_]party|_vendor|vendored|Pods)\/|^\.yarn\//],
  // Deep in a source tree, "vendor" is as likely to be the application's own word.
  ["vendored", /(^|(^|\/)(static|assets|public|js)\/)vendor\/|\/vendor\/([\w-]+\.[a-z.]+\/|modules\.txt$)/],
  ["minified", /[.-]min\.([cm]?js|css)$/],
  [
    "generated",
    /\.(pb(\.gw)?\.(go|cc|h)|(g|freezed)\.dart|generated\.\w+|([cm]?js|css|d\.ts)\.map)$|_pb2(_grpc)?\.pyi?$/,
  ],
  ["generated", /(^|\/)(__generated__\/|zz_generated[._])|^((packages|apps)\/[^/]+\/)?dist\/.*\.([cm]?js|css|d\.ts)$/],
];

/** Why a file of this name is not worth a review, if it is not. */
export function reasonByName(path: string): string | undefined {
  return REASONS.find(([, name]) => name.test(path))?.[0];
}
