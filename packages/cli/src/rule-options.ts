import type { AnalyzeOptions } from "@ocrl/analyze";
import { OcrlError } from "@ocrl/contracts";
import type { Args } from "./command.ts";
import type { RULE_FLAGS } from "./flags/rules.ts";
import { type Io, readInput } from "./io.ts";

export async function ruleOptionsOf(
  args: Partial<Args<typeof RULE_FLAGS>>,
  io: Io,
): Promise<Pick<AnalyzeOptions, "ruleFiles" | "vars">> {
  const vars = (args.var ?? []).map((pair) => {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!name) throw new OcrlError(`--var takes NAME=VALUE, not '${pair}'.`, "For example: --var jdk=8.");
    return [name, value];
  });
  const ruleFiles = await Promise.all((args.rules ?? []).map((file) => readInput(file, io)));
  return { ruleFiles, vars: Object.fromEntries(vars) };
}
