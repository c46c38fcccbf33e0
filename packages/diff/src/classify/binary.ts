const MEDIA_NAME =
  /\.(png|jpe?g|gif|webp|avif|ico|icns|bmp|tiff?|psd|pdf|mp[34]|m4a|mov|webm|ogg|wav|flac|woff2?|[ot]tf|eot|zip|gz|tgz|bz2|xz|zst|7z|rar|jar|war|whl|class|pyc|wasm|exe|dll|so|dylib|[ao]|docx?|xlsx?|pptx?|sqlite|parquet|gguf|safetensors)$/i;
const TEXT_NAME =
  /(\.([cm]?[jt]sx?|pyi?|go|java|kts?|scala|groovy|gradle|rs|[ch](pp|xx)?|cc|cs|swift|m|dart|rb|php|pl|lua|(ba|z)?sh|ps1|bat|sql|tf|html?|vue|svelte|s?css|xml|json|ya?ml|toml|ini|cfg|conf|properties|env|txt|md|[ct]sv|jsonl|log|ps[dm]1|cmd|reg|vbs?|config|resx|[a-z]{2}proj|ipynb|pem|tfvars)|(^|\/)(Dockerfile|Makefile|\.env\.\w{1,20}))$/i;

/** Control characters, less white space. */
const CONTROL = /[^\s\P{Cc}]/gu;
const SAMPLE_LENGTH = 8000;
const MAX_CONTROL_SHARE = 0.03;

export function hasMediaName(path: string): boolean {
  return MEDIA_NAME.test(path);
}

export function hasTextName(path: string): boolean {
  return TEXT_NAME.test(path);
}

/**
 * git calls a file binary for one NUL, which a comment can hold while the code still runs. Here it takes many control
 * characters, and a file that is named as text must also start as no code can, like UTF-16 or a video named .ts.
 */
export function isBinary(path: string, text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const isDense = sample.includes("\0") && (sample.match(CONTROL)?.length ?? 0) > sample.length * MAX_CONTROL_SHARE;
  if (!hasTextName(path) && !text.startsWith("#!")) return isDense;
  return isDense && /^[^\n/#"'`<]{0,3}[^\s\P{Cc}]/u.test(sample);
}

/** Letters with NULs between them: no text that ocrl decodes, yet a person can read a secret in it. */
export function hasSpacedLetters(text: string): boolean {
  return /(?:[\t-~]\0{1,3}){16}/.test(text);
}
