const TEST_FOLDER =
  /(?:^|\/)(?:tests?|specs?|__tests__|__mocks__|mocks?|testdata|testing|fixtures?|e2e|cypress|bench(?:es|marks?)?|[\w.]+[-_]tests?)\//i;
const TEST_FILE =
  /(?:^|\/)(?:test[-_][^/]*|conftest\.py|tests?\.\w+)$|[-._](?:tests?|spec|bench|stories)\.\w+$|[a-z](?:Tests?|IT|TestCase)\.(?:java|kt|cs|scala)$/;

/** Whether the path is, by the usual conventions, that of a test, a fixture or a benchmark. */
export function isTestPath(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_FILE.test(path);
}
