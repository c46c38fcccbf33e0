import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * Runs the shell steps of a GitHub job as a runner does, up to the first that fails. `expressions` has the value of each
 * `${{ }}` and `if` that they use. Steps that use an action are left out.
 */
export async function runJob(box, { steps, env: jobEnv, expressions, cwd }) {
  const temp = join(box.home, "runner");
  mkdirSync(temp, { recursive: true });
  const files = Object.fromEntries(
    ["PATH", "OUTPUT", "STEP_SUMMARY"].map((name) => [`GITHUB_${name}`, join(temp, name)]),
  );
  for (const file of Object.values(files)) writeFileSync(file, "");
  const evaluate = (expression) => {
    if (!(expression in expressions)) throw new Error(`No value for ${expression}`);
    return expressions[expression];
  };
  let log = "";
  for (const step of steps.filter(({ run, if: condition }) => run && (!condition || evaluate(condition)))) {
    const own = Object.entries({ ...jobEnv, ...step.env }).map(([name, value]) => [
      name,
      String(value).replace(/\$\{\{ (.*?) \}\}/g, (_, expression) => evaluate(expression)),
    ]);
    const PATH = readFileSync(files.GITHUB_PATH, "utf8").replaceAll("\n", delimiter) + box.env.PATH;
    const env = { CI: "true", GITHUB_ACTIONS: "true", RUNNER_TEMP: temp, PATH, ...files, ...Object.fromEntries(own) };
    const { exitCode, stdout, stderr } = await box.sh(`set -eo pipefail\n${step.run}`, { env, cwd });
    log += stdout + stderr;
    if (exitCode !== 0) return { exitCode, log };
  }
  return { exitCode: 0, log, summary: readFileSync(files.GITHUB_STEP_SUMMARY, "utf8"), temp };
}
