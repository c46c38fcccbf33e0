import { jsonLine, OcrlError, splitLines } from "@ocrl/contracts";
import { BatchModel } from "@ocrl/model";

export interface Reply {
  id: string;
  reply: string | object;
}

export interface Request {
  id: string;
  messages: { role: string; content: string }[];
}

/** About 12,000 tokens. A request that is larger still goes alone. */
const PAGE_CHARACTERS = 40_000;
const MAX_REMEMBERED = 2000;

/** The requests that an agent was given, and its replies. An id is a hash of its request, so no reply goes stale. */
export class Inspections<Selection> {
  readonly #asked = new Map<string, { selection: Selection; reply?: string }>();

  /** A model that answers as the agent did. */
  model(): BatchModel {
    const lines = [...this.#asked].flatMap(([custom_id, { reply: content }]) => {
      const body = { model: "agent", choices: [{ message: { content } }] };
      return content === undefined ? [] : jsonLine({ custom_id, response: { body } });
    });
    return new BatchModel([{ text: lines.join(""), name: "The replies" }]);
  }

  /** The first of the requests that the model could not answer, and how many there are in all. */
  open(model: BatchModel, selection: Selection): { requests: Request[]; total: number } {
    const lines = splitLines(model.openRequests());
    let room = PAGE_CHARACTERS;
    const requests = lines.flatMap((line, index): Request[] => {
      room -= line.length;
      if (index > 0 && room < 0) return [];
      const { custom_id: id, body } = JSON.parse(line);
      return [{ id, messages: body.messages }];
    });
    for (const { id } of requests) this.#asked.set(id, { ...this.#asked.get(id), selection });
    for (const id of [...this.#asked.keys()].slice(0, -MAX_REMEMBERED)) this.#asked.delete(id);
    return { requests, total: lines.length };
  }

  wasAnswered(id: string): boolean {
    return this.#asked.get(id)?.reply !== undefined;
  }

  /** Keeps the replies, and gives the selection that the last of them is about. */
  take(replies: readonly Reply[]): Selection {
    const known = replies.map(({ id, reply }) => {
      const asked = this.#asked.get(id);
      if (!asked) throw new OcrlError(`No request has the id '${id}'.`, "Call get_requests, and copy its ids.");
      return { asked, text: typeof reply === "string" ? reply : JSON.stringify(reply) };
    });
    for (const { asked, text } of known) asked.reply = text;
    return known.at(-1)?.asked.selection as Selection;
  }
}
