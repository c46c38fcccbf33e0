/** What a file's name says of the credentials in it. */
export interface FileKind {
  /** A value needs no quotes. */
  takesBareValues: boolean;
  /** The separator after which a value runs to the end of its line, spaces and all. */
  runsOn?: RegExp;
  /** It is for people to read: a manual, a note or a translation. */
  isProse: boolean;
  /** It shows how to fill in settings. */
  isSample: boolean;
  isData: boolean;
}

const SETTINGS =
  /(?:^|\/)\.env[^/]{0,40}$|\.(?:env|properties|ini|cfg|conf|cnf|service|tfvars)$|(?:^|\/)\.\w{1,20}rc$/i;
const YAML = /\.ya?ml$/i;
const SCRIPT =
  /(?:^|\/)(?:(?:Docker|Container)file[^/]{0,40}|[^/.]{1,80})$|\.(?:toml|(?:ba|z)?sh|bat|cmd|mk|dockerfile)$/i;
const MANUAL = /\.(?:mdx?|rst|adoc)$/i;
const TEMPLATE_ENDING = /\.(?:example|sample|template|tmpl|tpl|dist|j2|in|bak|orig|local)$/i;
const SAMPLE = /example|sample|template/i;
const TRANSLATION =
  /(?:^|\/)(?:locales?|i18n|l10n|langs?|languages|locali[sz]ations?|translations?|messages|values-\w{2,3}[\w-]{0,8}|\w{2,8}\.lproj)\/|\.(?:pot?|xlf|xliff|arb|ftl|resx|strings)$|(?:^|\/)(?:strings\.xml|(?:messages|i18n|translations?|locales?)[\w.-]{0,20}|[a-z]{2}[-_][A-Za-z]{2,4}\.\w{2,4}|(?!db|ci|qa|s3)[a-z]{2}\.json)$/;

export function kindOf(fullPath: string): FileKind {
  const path = fullPath.replace(TEMPLATE_ENDING, "");
  const runsOn = YAML.test(path) ? /:/ : SETTINGS.test(path) ? /[=:]/ : undefined;
  const isNote = MANUAL.test(path) || path.endsWith(".txt");
  return {
    takesBareValues: runsOn !== undefined || isNote || SCRIPT.test(path),
    runsOn,
    isProse: MANUAL.test(path) || path === "prose.txt" || TRANSLATION.test(path),
    isSample: MANUAL.test(path) || SAMPLE.test(fullPath),
    isData: runsOn !== undefined || /\.(?:json|tf|toml)$/i.test(path),
  };
}
