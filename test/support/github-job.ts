import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * Runs the shell steps of a GitHub job as a runner does. `expressions` has the value of each `${{ }}` that they use, and
 * of each `&&` part of an `if`. Steps that use an action are left out.
 */
export async function runJob(box, { steps, env: jobEnv, expressions, cwd }) {
  const temp = join(box.home, "runner");
  mkdirSync(temp, { recursive: true });
  const files = Object.fromEntries(
    ["PATH", "OUTPUT", "STEP_SUMMARY"].map((name) => [`GITHUB_${name}`, join(temp, name)]),
  );
  for (const file of Object.values(files)) writeFileSync(file, "");
  const succeeded = (id) => `steps.${id}.outcome == 'success'`;
  const values = { "!cancelled()": true, ...Object.fromEntries(steps.map(({ id }) => [succeeded(id), false])) };
  Object.assign(values, expressions);
  const evaluate = (expression) => {
    if (!(expression in values)) throw new Error(`No value for ${expression}`);
    return values[expression];
  };
  let [log, failure] = ["", 0];
  for (const step of steps.filter(({ run }) => run)) {
    const conditions = step.if?.replace(/^\$\{\{ | \}\}$/g, "").split(" && ") ?? [];
    if ((failure && !conditions.includes("!cancelled()")) || !conditions.every(evaluate)) continue;
    const own = Object.entries({ ...jobEnv, ...step.env }).map(([name, value]) => [
      name,
      String(value).replace(/\$\{\{ (.*?) \}\}/g, (_, expression) => evaluate(expression)),
    ]);
    const PATH = readFileSync(files.GITHUB_PATH, "utf8").replaceAll("\n", delimiter) + box.env.PATH;
    const env = { CI: "true", GITHUB_ACTIONS: "true", RUNNER_TEMP: temp, PATH, ...files, ...Object.fromEntries(own) };
    const { exitCode, stdout, stderr } = await box.sh(`set -eo pipefail\n${step.run}`, { env, cwd });
    log += stdout + stderr;
    failure ||= exitCode;
    values[succeeded(step.id)] = exitCode === 0;
  }
  const [summary, outputs] = [files.GITHUB_STEP_SUMMARY, files.GITHUB_OUTPUT].map((file) => readFileSync(file, "utf8"));
  return { exitCode: failure, log, summary, outputs, temp };
}
