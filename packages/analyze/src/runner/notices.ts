import type { Phrases } from "../phrases.ts";
import type { Plan } from "./plan.ts";

/** What a reader must know about how far the models were trusted. */
export function noticesOf({ panel: { main, confirm, confirmFailure }, relevant }: Plan, say: Phrases): string[] {
  const { name } = main.model;
  const notices = relevant.flatMap(({ name: pass }) => {
    const { on, verdict } = main.trust.inPass(pass);
    if (on) return verdict === "works" ? [] : say.cautious(name);
    return verdict === "fails" ? say.passFails(pass, name) : say.passUnproven(pass, name);
  });
  if (confirm && confirmFailure) notices.push(say.fellBack(confirm.model.name, name, confirmFailure));
  return [...new Set(notices)];
}
