import type { Flow, Names, RuleCase, RuleDefinition } from "@ocrl/contracts";
import { type FlowCondition, isRegexes } from "./flow.ts";

/** Whether a team can add sources, sinks and sanitisers to the rule: its flow must be written with conditions. */
export function isExtensible({ flow }: RuleDefinition): boolean {
  return flow?.sources !== undefined && !isRegexes(flow.sources);
}

/** A rule with the sources, sinks and sanitisers that an entry with `extends` adds to it. */
export function extended(rule: RuleDefinition, { sources, sinks, sanitizers }: RuleDefinition): RuleDefinition {
  const widened = (flow: Flow | undefined): Flow | undefined =>
    flow && {
      ...flow,
      ...(sources && flow.sources && { sources: or(flow.sources, "refers", sources) }),
      ...(sanitizers &&
        (flow.sanitizers || flow === rule.flow) && { sanitizers: or(flow.sanitizers, "calls", sanitizers) }),
    };
  const { calls, is, pattern, cases = [{ calls, is, pattern } as RuleCase], ...shared } = rule;
  const inherited = (one: RuleCase): RuleCase =>
    (one.calls ?? one.is ?? one.pattern) ? one : { ...one, calls, is, pattern };
  return {
    ...shared,
    flow: widened(rule.flow),
    cases: [
      ...cases.map((one) => ({ ...inherited(one), flow: widened(one.flow) })),
      ...(sinks ? [{ calls: sinks }] : []),
    ],
  };
}

function or(condition: FlowCondition | undefined, key: string, names: Names): FlowCondition {
  return { any: [...(condition ? [condition] : []), { [key]: names }] };
}
