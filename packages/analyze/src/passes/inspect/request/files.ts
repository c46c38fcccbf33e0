const PROSE_OR_DATA =
  /\.(?:md|mdx|rst|adoc|txt|jsonl|csv|tsv|svg|po|pot|snap|lock|map|xlf|xliff)$|(?:^|\/)(?:LICENSE|NOTICE|AUTHORS|\.git\w+|\.ocrl\.yaml|\.ocrl\/.*)$|[.-]min\.\w+$|-lock\.\w+$/i;
const BUILD_TEXT = /(?:^|\/)(?:CMakeLists|requirements[\w.-]*|constraints)\.txt$/;
const TRANSLATIONS = /(?:^|\/)(?:locales?|i18n|l10n|langs?|translations?|strings)\/(?<rest>.*)$/i;
const LANGUAGE_TAG = /(?:^|\/)(?!en[^a-z])[a-z]{2}(?:[-_][A-Za-z]{2,8})?(?:\/|\.\w+$)/;

/** Whether a file is no use to a reviewer of code: a document, data, or the text of the product in another language. */
export function isProseOrData(path: string): boolean {
  const translated = TRANSLATIONS.exec(path)?.groups?.rest ?? "";
  return (
    (PROSE_OR_DATA.test(path) && !BUILD_TEXT.test(path)) ||
    (/\.(?:json|ya?ml|xml|properties|php)$/.test(path) && LANGUAGE_TAG.test(translated))
  );
}
