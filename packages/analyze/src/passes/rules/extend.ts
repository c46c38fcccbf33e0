import type { Flow, Names, RuleCase, RuleDefinition } from "@ocrl/contracts";
import { type FlowCondition, isRegexes } from "./flow.ts";

/** Whether a team can add sources, sinks and sanitisers to the rule: its flow must be written with conditions. */
export function isExtensible(rule: RuleDefinition): boolean {
  const sources = mainFlowOf(rule)?.sources;
  return sources !== undefined && !isRegexes(sources);
}

/** A rule with the sources, sinks and sanitisers that an entry with `extends` adds to it. */
export function extended(rule: RuleDefinition, { sources, sinks, sanitizers }: RuleDefinition): RuleDefinition {
  // A case's flow holds only what differs from the rule's, so a key that it leaves out must stay out.
  const widened = (flow: Flow): Flow => ({
    ...flow,
    ...(sources && flow.sources && { sources: or(flow.sources, "refers", sources) }),
    ...(sanitizers &&
      (flow.sanitizers || flow === mainFlowOf(rule)) && { sanitizers: or(flow.sanitizers, "calls", sanitizers) }),
  });
  const withFlow = <Holder extends Pick<RuleCase, "flow">>(holder: Holder): Holder =>
    holder.flow ? { ...holder, flow: widened(holder.flow) } : holder;
  const added: RuleCase[] = sinks ? [{ calls: sinks, flow: mainFlowOf(rule) }] : [];
  return { ...withFlow(rule), cases: [...(rule.cases ?? [{}]), ...added].map(withFlow) };
}

function mainFlowOf({ flow, cases = [] }: RuleDefinition): Flow | undefined {
  return [flow, ...cases.map((one) => one.flow)].find((one) => one?.sources);
}

function or(condition: FlowCondition | undefined, key: string, names: Names): FlowCondition {
  return { any: [...(condition ? [condition] : []), { [key]: names }] };
}
