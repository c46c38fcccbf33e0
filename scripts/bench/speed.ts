// Times the commands against a bare Node, on changes made of the source files in a folder.
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { execa } from "execa";
import yargs from "yargs";
import { languageOf } from "../../packages/code/src/index.ts";
import { splitLines } from "../../packages/contracts/src/index.ts";
import { FORMATS } from "../../packages/report/src/index.ts";
import { OCRL } from "./stage.ts";
import { aligned, median } from "./table.ts";
import { withWarmServer } from "./warm-mcp.ts";

const args = await yargs(process.argv.slice(2))
  .options({
    code: { type: "string", demandOption: true, describe: "A folder with over 100,000 lines of source" },
    model: { type: "string", default: "smollm2-1.7b" },
    "read-whole": { type: "number", default: 1000, describe: "The model gets a budget for more lines than this" },
  })
  .strict()
  .parse();

const cwd = await mkdtemp(join(tmpdir(), "ocrl-speed-"));
// Extra certificates triple the start of a bare Node, which would flatter every ratio.
const env = { NODE_EXTRA_CA_CERTS: undefined, CI: "false", XDG_CACHE_HOME: join(cwd, ".git/cache") };
const sh = execa({ cwd, shell: true, env });
const [node, ocrl] = [`"${process.execPath}"`, `"${process.execPath}" "${OCRL}"`];
const review = `${ocrl} review --model none --fail-on never`;
const withModel = `${ocrl} review --model "${args.model}" --fail-on never`;
const rows = [["what", "ms", "times the bare"]];

try {
  await sh`git init --quiet && git config user.name Bench && git config user.email bench@example.com`;
  await sh`git commit --quiet --allow-empty --message Start`;
  for (const lines of [10, 1000, 10_000, 100_000]) await timeStages(lines);

  await stage(20);
  await compare("review, 20 lines", review, `${node} -e 0`);
  await withWarmServer({ cwd, env }, (timeReview) =>
    compare("a warm MCP review, 20 lines", timeReview, `${node} -e 0`),
  );
  const pipe = `${ocrl} diff | ${ocrl} analyze --model "${args.model}" | ${ocrl} report --fail-on never`;
  await sh(pipe);
  await compare("the pipe with a model, cached", pipe, `${node} -e 0 | ${node} -e 0 | ${node} -e 0`);
  for (let index = 0; index < 20_000; index++) await write(`many/${index % 200}/f${index}.py`, `value = ${index}\n`);
  await sh`git add many && git commit --quiet --message Many -- many`;
  await compare("review, 20 lines, among 20,000 files", review, `${node} -e 0`);
  console.log(aligned(rows));
} finally {
  await rm(cwd, { recursive: true, force: true, maxRetries: 5 });
}

async function timeStages(lines: number): Promise<void> {
  await stage(lines);
  const row = async (what: string, command: string): Promise<number> =>
    rows.push([`${what}, ${lines} lines`, (await time(command)).toFixed(0)]);
  await row("diff", `${ocrl} diff > .git/diff.json`);
  await row("analyze", `${ocrl} analyze --model none .git/diff.json > .git/review.json`);
  const reports: number[] = [];
  for (const format of Object.keys(FORMATS))
    reports.push(await time(`${ocrl} report .git/review.json --fail-on never --format ${format}`));
  rows.push([`report in the slowest format, ${lines} lines`, Math.max(...reports).toFixed(0)]);
  await row("review", review);
  if (lines > args.readWhole) {
    await row("review with a model, --dry-run", `${withModel} --dry-run`);
    await row("review with a model, --budget 10s", `${withModel} --budget 10s --allow-incomplete`);
  } else for (const state of ["cold", "cached"]) await row(`review with a model, ${state}`, withModel);
}

/** Stages new files with that many lines in all. */
async function stage(lines: number): Promise<void> {
  await sh`git reset --quiet --hard`;
  let left = lines;
  for (const path of (await readdir(args.code, { recursive: true })).filter(languageOf).sort()) {
    const own = splitLines(await readFile(resolve(args.code, path), "utf8"));
    // A small change is taken from the end of a file, which is code and not its licence.
    await write(`src/${path}`, own.slice(-left).join(""));
    left -= own.length;
    if (left <= 0) break;
  }
  await sh`git add src`;
}

async function write(path: string, text: string): Promise<void> {
  await mkdir(dirname(join(cwd, path)), { recursive: true });
  await writeFile(join(cwd, path), text);
}

/** The two take turns, so that a busy moment slows both. */
async function compare(what: string, command: string | (() => Promise<number>), bare: string): Promise<void> {
  const pairs: [number, number][] = [];
  for (let run = 0; run < 11; run++)
    pairs.push([await (typeof command === "string" ? time(command) : command()), await time(bare)]);
  const [own = 0, base = 0] = [median(pairs.map(([first]) => first)), median(pairs.map(([, second]) => second))];
  rows.push([what, own.toFixed(0), (own / base).toFixed(1)]);
}

async function time(command: string): Promise<number> {
  return (await sh(command, { stdout: "ignore" })).durationMs;
}
