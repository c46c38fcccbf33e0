/** How a model's context is shared out, in tokens. */
export interface Sizes {
  /** The first request as a whole. */
  request: number;
  /** Of that, code from outside the change. */
  related: number;
  /** And the team's checks, and its conventions. */
  checks: number;
  conventions: number;
  reasoning: number;
  finding: number;
  maxFindings: number;
  lookUpRounds: number;
}

/** A model that is given more at once misses more of it, however large its context. */
const MOST = { request: 10_000, related: 1700, conventions: 600, reasoning: 4096, findings: 8, lookUpRounds: 2 };
/** What one round of look-ups can add to a conversation. */
const ROUND = 6000;

export function sizesOf(context: number, maxTokens: number, reasoningTokens = MOST.reasoning): Sizes {
  const share = (part: number, most: number): number => Math.min(Math.floor(context * part), most);
  const request = share(0.45, MOST.request);
  const reasoning = share(reasoningTokens > MOST.reasoning ? 0.45 : 0.25, reasoningTokens);
  const finding = share(0.08, maxTokens);
  // The summary and the look-ups take a finding's room each.
  const maxFindings = Math.min(
    Math.max(Math.floor(Math.min(context * 0.25, context - request - reasoning) / finding) - 2, 1),
    MOST.findings,
  );
  const spare = context - request - reasoning - (maxFindings + 2) * finding;
  return {
    request,
    related: share(0.08, MOST.related),
    checks: Math.floor(request / 4),
    conventions: share(0.03, MOST.conventions),
    reasoning,
    finding,
    maxFindings,
    lookUpRounds: Math.min(Math.max(Math.floor(spare / ROUND), 0), MOST.lookUpRounds),
  };
}
