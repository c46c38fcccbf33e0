/** The files that set environment variables. */
export const ENV_FILE =
  /(?:^|\/)(?:\.env[\w.-]{0,40}|[\w.-]{1,40}\.env|env\.(?:example|sample)|Dockerfile[\w.-]{0,40}|[\w-]{0,20}compose[\w.-]{0,40}\.ya?ml)$/;
/** A line of such a file, perhaps commented out as an example. */
export const ENV_LINE = /^[ \t]{0,40}(?:# ?|- |export |ENV )?["']?([A-Z][A-Z\d_]{2,80})(?:=|: )(.*)/gm;
const SETTINGS_NAME =
  /(?:^|\/)(?:(?:app)?settings|config(?:uration)?|application|defaults|options)(?:[.-][\w.-]{1,40})?\.\w+$|(?:^|\/)(?:config|settings)\/[^/]+$/i;

export function isSettingsFile(path: string): boolean {
  return SETTINGS_NAME.test(path) && !/^\.|(?:^|\/)(?:locales?|i18n|lang)\//.test(path);
}
