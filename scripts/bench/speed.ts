// Times the commands against a bare Node and against another build, on changes made of the source files in a folder.
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { execa } from "execa";
import yargs from "yargs";
import { languageOf } from "../../packages/code/src/index.ts";
import { splitLines } from "../../packages/contracts/src/index.ts";
import { FORMATS } from "../../packages/report/src/index.ts";
import { installedSize } from "./installed-size.ts";
import { OCRL } from "./stage.ts";
import { aligned, median } from "./table.ts";
import { withWarmServer } from "./warm-mcp.ts";

const args = await yargs(process.argv.slice(2))
  .options({
    code: { type: "string", demandOption: true, describe: "A folder with over 100,000 lines of source" },
    model: { type: "string", default: "smollm2-1.7b", describe: "An installed model, or a GGUF file" },
    peer: { type: "string", describe: "A built checkout of another version, to be timed beside this one" },
    runs: { type: "number", default: 11, describe: "Of each small command; a large one runs once for every 11" },
    every: { type: "boolean", describe: "Also time every command, format and MCP call, once each" },
  })
  .strict()
  .parse();

/** A command line, or a function that times itself. */
type Timed = string | (() => Promise<number>);

const top = await mkdtemp(join(tmpdir(), "ocrl-speed-"));
const cwd = join(top, "project");
// Extra certificates triple the start of a bare Node, which would flatter every ratio.
const env = { NODE_EXTRA_CA_CERTS: undefined, CI: "false", XDG_CACHE_HOME: join(top, "cache") };
const sh = execa({ cwd, shell: true, env });
const node = `"${process.execPath}"`;
const bare = `${node} -e 0`;
const ocrl = `${node} "${OCRL}"`;
const peer = args.peer && `${node} "${resolve(args.peer, relative(".", OCRL))}"`;
const review = (bin = ocrl): string => `${bin} review --model none --fail-on never --allow-incomplete`;
const model = `--model "${args.model}"`;
const rows = [["what", "median ms", "against", "median ms", "ratio", "target"]];

try {
  await mkdir(cwd);
  await sh`git init --quiet && git config user.name Bench && git config user.email bench@example.com`;
  await sh`git commit --quiet --allow-empty --message Start`;
  if (args.every) await timeEverything([20, 1000, 100_000]);
  await timeLargeChange();
  await timeSmallChange();
  console.log(aligned(rows));
  for (const checkout of [".", ...(args.peer ? [args.peer] : [])]) {
    const [own, dependencies] = Object.values(installedSize(checkout)).map((bytes) => (bytes / 1e6).toFixed(0));
    console.log(`Installed size of ${resolve(checkout)}: ${own} MB, and ${dependencies} MB of dependencies`);
  }
} finally {
  await rm(top, { recursive: true, force: true, maxRetries: 5 });
}

async function timeLargeChange(): Promise<void> {
  await stage(100_000);
  const runs = Math.ceil(args.runs / 11);
  await compare("--dry-run, 100,000 lines", `${ocrl} review ${model} --dry-run`, [["the review", review(), 1]], runs);
  if (peer) await compare("review, 100,000 lines", review(), [["the peer", review(peer), 1]], runs);
}

async function timeSmallChange(): Promise<void> {
  await stage(20);
  const others: Baseline[] = [["a bare Node", bare, 6], ...(peer ? [["the peer", review(peer), 1] as Baseline] : [])];
  await compare("review, 20 lines", review(), others);
  await compare("review, 20 lines, no compiled code kept", `NODE_DISABLE_COMPILE_CACHE=1 ${review()}`, [
    ["a bare Node", bare],
  ]);
  await withWarmServer({ cwd, env }, (timeTool) =>
    compare("a warm MCP review, 20 lines", () => timeTool("review"), [["a bare Node", bare, 2]]),
  );
  const pipe = `${ocrl} diff | ${ocrl} analyze ${model} | ${ocrl} report --fail-on never`;
  await sh(pipe);
  await compare("the pipe with a model, cached", pipe, [["three bare Nodes", `${bare} | ${bare} | ${bare}`, 4]]);
  for (let index = 0; index < 20_000; index++) await write(`many/${index % 200}/f${index}.py`, `value = ${index}\n`);
  await sh`git add many && git commit --quiet --message Many -- many`;
  await compare("review, 20 lines, among 20,000 files", review(), others);
}

async function timeEverything(sizes: number[]): Promise<void> {
  const [diff, saved] = [join(top, "diff.json"), join(top, "review.json")];
  const commands = [
    `diff > ${diff}`,
    "diff --worktree",
    `analyze ${diff} --model none > ${saved}`,
    `analyze ${diff} --model none --requests`,
    `analyze ${diff} --explain sql-injection`,
    ...Object.keys(FORMATS).map((format) => `report ${saved} --fail-on never --format ${format}`),
    `report ${saved} --fail-on never --jq .status`,
    "review --model none --fail-on never",
    "review --model none --fail-on never --all",
    `review ${model} --dry-run`,
  ];
  const table = new Map<string, string[]>();
  const note = (what: string, ms: number) => table.set(what, [...(table.get(what) ?? []), ms.toFixed(0)]);
  await stage(20);
  // The first run of each kind compiles its code.
  for (const command of commands) await time(`${ocrl} ${command}`);
  for (const lines of sizes) {
    await stage(lines);
    for (const command of commands) note(command.replaceAll(`${top}/`, ""), await time(`${ocrl} ${command}`));
    const commit = (await sh("git commit-tree -m Change -p HEAD $(git write-tree)")).stdout;
    note("replay 1", await time(`${ocrl} replay 1 --from ${commit}`));
    await withWarmServer({ cwd, env }, async (timeTool) => {
      note("MCP review", await timeTool("review"));
      note("MCP explain_rule", await timeTool("explain_rule", { rule: "sql-injection" }));
      note("MCP get_requests", await timeTool("get_requests"));
    });
  }
  console.log(
    `${aligned([["ms", ...sizes.map((lines) => `${lines} lines`)], ...[...table].map((row) => row.flat())])}\n`,
  );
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

/** `most` is the highest ratio that meets the target. */
type Baseline = [name: string, timed: Timed, most?: number];

/** They take turns, so that a busy moment slows all. */
async function compare(what: string, timed: Timed, baselines: Baseline[], runs = args.runs): Promise<void> {
  const all = [timed, ...baselines.map(([, each]) => each)].map((each) => ({ each, times: [] as number[] }));
  for (let run = 0; run < runs; run++) for (const { each, times } of all) times.push(await time(each));
  const [own = 0, ...others] = all.map(({ times }) => median(times));
  baselines.forEach(([name, , most], index) => {
    const base = others[index] ?? 0;
    const target = most === undefined ? "" : `${most}: ${own / base <= most ? "met" : "missed"}`;
    rows.push([what, own.toFixed(0), name, base.toFixed(0), (own / base).toFixed(2), target]);
  });
}

async function time(timed: Timed): Promise<number> {
  return typeof timed === "string" ? (await sh(timed, { stdout: "ignore" })).durationMs : timed();
}
