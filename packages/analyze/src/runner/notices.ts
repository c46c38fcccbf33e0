import type { Phrases } from "../phrases.ts";
import type { Panel } from "./panel.ts";

/** What a reader must know about how far the models were trusted. */
export function noticesOf({ main, confirm, confirmFailure }: Panel, say: Phrases): string[] {
  const { name } = main.model;
  const notices = (["proofread", "inspect"] as const).flatMap((pass) => {
    const { on, verdict } = main.trust.inPass(pass);
    if (on) return verdict === "works" ? [] : say.cautious(name);
    return verdict === "fails" ? say.passFails(pass, name) : say.passUnproven(pass, name);
  });
  if (confirm && confirmFailure) notices.push(say.fellBack(confirm.model.name, name, confirmFailure));
  return [...new Set(notices)];
}
