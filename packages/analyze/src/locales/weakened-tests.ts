import type { Locale } from "@ocrl/contracts";
import { quote } from "./quote.ts";

const named = (name: string, count: number): string =>
  count > 1 ? `The test ${quote(name)} and ${count - 1} more are` : `The test ${quote(name)} is`;
const zhNamed = (name: string, count: number): string => `测试 ${quote(name)} ${count > 1 ? `等 ${count} 个` : ""}`;

const RUN_IT = "Let it run, and fix what makes it fail.";
const RESTORE = "Restore the assertion. If the behaviour is meant to change, assert the new result.";
const ZH_RUN_IT = "让它继续运行，并修复导致失败的原因。";
const ZH_RESTORE = "恢复该断言；若行为确应改变，请断言新的结果。";

const en = {
  rules: {
    "skipped-test": { message: "A test that ran is now skipped.", reason: "The suite passes whatever the code does." },
    "deleted-test": {
      message: "A test is deleted, and the code that it tested stays.",
      reason: "Nothing will notice when that code breaks.",
    },
    "removed-assertion": {
      message: "A test lost an assertion, and nothing took its place.",
      reason: "The test passes without checking that result.",
    },
    "loosened-assertion": {
      message: "An assertion accepts more than it did.",
      reason: "A wrong result that used to fail now passes.",
    },
    "constant-assertion": {
      message: "An assertion can no longer fail.",
      reason: "The test only seems to check its result.",
    },
  },
  skipped: (name: string, count: number) => ({ message: `${named(name, count)} now skipped.`, suggestion: RUN_IT }),
  commented: (name: string) => ({ message: `${named(name, 1)} commented out, so it is skipped.`, suggestion: RUN_IT }),
  uncollected: (name: string) => ({
    message: `${named(name, 1)} no longer named or marked as a test, so it is skipped.`,
    suggestion: RUN_IT,
  }),
  deleted: (name: string, count: number, subject: string, path: string) => ({
    message: `${named(name, count)} deleted, but ${quote(subject)} is still in ${quote(path)}.`,
    suggestion: "Keep the test. If the behaviour is meant to change, update what it expects.",
  }),
  removed: (name: string, assertion: string, count: number, isCommented: boolean) => ({
    message: `The assertion ${quote(assertion)} ${count > 1 ? `and ${count - 1} more are` : "is"} ${isCommented ? "commented out in" : "removed from"} the test ${quote(name)}.`,
    suggestion: RESTORE,
  }),
  loosened: (name: string, from: string, to: string) => ({
    message: `An assertion of the test ${quote(name)} is loosened from ${quote(from)} to ${quote(to)}.`,
    suggestion: RESTORE,
  }),
  constant: (name: string, assertion: string) => ({
    message: `The assertion ${quote(assertion)} in the test ${quote(name)} always holds, and replaces one that could fail.`,
    suggestion: RESTORE,
  }),
  muted: (name: string, assertion: string) => ({
    message: `The assertion ${quote(assertion)} can no longer fail the test ${quote(name)}: it never runs, or its failure is caught.`,
    suggestion: RESTORE,
  }),
};

const zh: typeof en = {
  rules: {
    "skipped-test": { message: "原本会运行的测试现在被跳过。", reason: "无论代码是否正确，测试套件都会通过。" },
    "deleted-test": { message: "测试被删除，而它所测试的代码仍在。", reason: "这段代码出错时将无从发现。" },
    "removed-assertion": { message: "测试少了一条断言，且没有替代。", reason: "测试不再检查该结果也能通过。" },
    "loosened-assertion": { message: "断言被放宽。", reason: "原本会失败的错误结果现在能够通过。" },
    "constant-assertion": { message: "断言再也不会失败。", reason: "测试只是看起来在检查结果。" },
  },
  skipped: (name, count) => ({ message: `${zhNamed(name, count)}现在被跳过。`, suggestion: ZH_RUN_IT }),
  commented: (name) => ({ message: `${zhNamed(name, 1)}被注释掉，因而不再运行。`, suggestion: ZH_RUN_IT }),
  uncollected: (name) => ({
    message: `${zhNamed(name, 1)}不再带有测试的名称或标记，因而不再运行。`,
    suggestion: ZH_RUN_IT,
  }),
  deleted: (name, count, subject, path) => ({
    message: `${zhNamed(name, count)}被删除，但 ${quote(subject)} 仍在 ${quote(path)} 中。`,
    suggestion: "保留该测试；若行为确应改变，请更新它的预期。",
  }),
  removed: (name, assertion, count, isCommented) => ({
    message: `${zhNamed(name, 1)}中的断言 ${quote(assertion)} ${count > 1 ? `等 ${count} 条` : ""}被${isCommented ? "注释掉" : "删除"}。`,
    suggestion: ZH_RESTORE,
  }),
  loosened: (name, from, to) => ({
    message: `${zhNamed(name, 1)}中的断言由 ${quote(from)} 放宽为 ${quote(to)}。`,
    suggestion: ZH_RESTORE,
  }),
  constant: (name, assertion) => ({
    message: `${zhNamed(name, 1)}中的断言 ${quote(assertion)} 恒成立，而它取代的断言原本可能失败。`,
    suggestion: ZH_RESTORE,
  }),
  muted: (name, assertion) => ({
    message: `${zhNamed(name, 1)}中的断言 ${quote(assertion)} 不再能使测试失败：它从不运行，或其失败被捕获。`,
    suggestion: ZH_RESTORE,
  }),
};

export type TestMessages = typeof en;

/** What the checks of weakened tests say. */
export const TEST_MESSAGES: Record<Locale, TestMessages> = { en, zh };
