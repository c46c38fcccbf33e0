import { CONFIG_FILE, globMatcher, type Project } from "@ocrl/config";
import { sharedEnds } from "@ocrl/contracts";
import type { Candidate } from "../candidate.ts";
import type { FindingMessages } from "../locales/findings.ts";
import type { RuleSet } from "../passes/rules/index.ts";
import { SECRET_RULES } from "../secrets/findings.ts";

const MISNAMED_CONFIG = ".ocrl.yml";
/** The form of ocrl's own ids. Other tools' have capitals, dots or slashes, as in `E501` and `js/xss`. */
const OWN_FORM = /^[a-z*_-]+$/;
const MAX_MISTYPED = 3;

/** Names the settings that have no effect. They do not stop the run, since a stored file must still open. */
export async function configNotices(
  project: Project,
  { rules }: RuleSet,
  otherRuleIds: readonly string[],
  candidates: readonly Candidate[],
  say: FindingMessages,
): Promise<string[]> {
  const own = [...rules.map(({ definition }) => definition.id), ...Object.keys(SECRET_RULES), ...otherRuleIds];
  const known = [...new Set([...own, ...candidates.map(({ rule }) => rule)])];
  const hasImports = candidates.some(({ pass }) => pass === "import");
  const names = new Set(project.settings.overrides.map(({ rule }) => rule));
  const notices = [...names].flatMap((name) => {
    if (known.some(globMatcher([name]))) return [];
    const likely = closestTo(name, own);
    return likely || (OWN_FORM.test(name) && !hasImports) ? say.unknownRule(name, likely) : [];
  });
  const isMisnamed = (await project.read(MISNAMED_CONFIG)) !== undefined;
  return isMisnamed ? [say.misnamedConfig(MISNAMED_CONFIG, CONFIG_FILE), ...notices] : notices;
}

/** A slip of the keyboard leaves the start and the end of a name as they were. */
function closestTo(name: string, ids: readonly string[]): string | undefined {
  const typed = name.toLowerCase().replaceAll("_", "-");
  const ranked = ids.map((id) => {
    const [head, tail] = sharedEnds(typed, id);
    return { id, differing: Math.max(typed.length, id.length) - head - tail };
  });
  const [best] = ranked.sort((a, b) => a.differing - b.differing);
  return best && best.differing <= Math.min(MAX_MISTYPED, typed.length / 3) ? best.id : undefined;
}
