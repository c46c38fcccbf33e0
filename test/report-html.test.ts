import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { finding, HOSTILE, review } from "./support/reviews.ts";
import { sandbox } from "./support/sandbox.ts";
import { toolPath } from "./support/tools.ts";

const executablePath = toolPath("chromium");

test.skipIf(!executablePath)(
  "the page shows findings in the diff, filters them and runs no reviewed text",
  async () => {
    const lines = ["-old", "+first", "+</div><script>window.hit=1</script>"];
    const files = [
      {
        path: "src/a.ts",
        status: "modified",
        hunks: [{ old_start: 1, old_lines: 1, new_start: 1, new_lines: 2, lines }],
      },
    ];
    const findings = [
      finding({ severity: "error", rule: "in-place" }),
      finding({ path: '"><img src=x>', pass: '" onclick="', message: HOSTILE }),
    ];
    const box = sandbox();
    await box.sh("ocrl report --format html > page.html", { input: review(findings, { files }) });

    const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ offline: true });
    const events = [];
    page.on("request", (request) => events.push(request.url()));
    page.on("console", (message) => events.push(message.text()));
    page.on("pageerror", (error) => events.push(error.message));
    const url = pathToFileURL(join(box.dir, "page.html")).href;
    await page.goto(url);
    const shown = () => page.locator("article:visible h3 b").allTextContents();

    expect(await page.locator(".row:has(+ article)").textContent()).toBe("first");
    expect(await page.locator(".added").last().textContent()).toBe(lines[2].slice(1));
    expect(await shown()).toEqual(["error", "warning"]);
    await page.locator("main summary").first().click();
    await page.getByRole("link", { name: "src/a.ts:1" }).click();
    expect(await page.locator("article:target:visible h3 code").textContent()).toBe("in-place");
    await page.getByLabel("warning").uncheck();
    expect(await shown()).toEqual(["error"]);
    await page.getByLabel("warning").check();
    await page.getByRole("searchbox").fill("中文");
    expect(await shown()).toEqual(["warning"]);
    expect(await page.locator("img, [onclick], body script").count()).toBe(1);
    expect(await page.evaluate("window.hit")).toBeUndefined();
    expect(events).toEqual([url]);
  },
);

test("the page opens on the summary, however many files were left unread", async () => {
  const coverage = [{ path: "a.ts", status: "unreviewed", passes: [], reason: "out of time" }];
  const summary = { routes: [{ change: "added", name: "GET /a", path: "a.ts" }] };
  const { stdout } = await sandbox().sh("ocrl report --format html", { input: review([], { coverage, summary }) });
  expect(stdout).toMatch(/<h1>ocrl: Incomplete review.*What changed.*GET \/a.*Not fully read.*out of time/s);
});

test("the page of a large range stays under a megabyte, and says what it leaves out", async () => {
  const lines = Array.from({ length: 100 }, (_, index) => `+const value${index} = compute("${index}");`);
  const hunks = [{ old_start: 0, old_lines: 0, new_start: 1, new_lines: 100, lines }];
  const files = Array.from({ length: 3000 }, (_, index) => ({ path: `src/f${index}.ts`, status: "added", hunks }));
  const findings = files.map(({ path }, index) => finding({ path, severity: index % 2 ? "info" : "warning" }));
  const { stdout } = await sandbox().sh("ocrl report --format html", { input: review(findings, { files }) });
  expect(Buffer.byteLength(stdout)).toBeLessThan(1_000_000);
  expect(stdout).toMatch(/1500 warnings.*Some diffs are left out.*more findings left out/s);
});
