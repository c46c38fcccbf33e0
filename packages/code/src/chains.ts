import type { Node } from "@ocrl/languages";

/** One step of a chain such as `expect(a).not.toBe(b)`. */
export interface Link {
  name: string;
  /** Absent unless it is called. */
  arguments?: readonly Node[];
  node: Node;
}

const MAX_LINKS = 50;

/** The steps of a chain of calls and members, from its root on. The result of a call, called again, is one step. */
export function chainOf(end: Node): Link[] {
  const links: Link[] = [];
  let given: Node[] | undefined;
  let node: Node | undefined = end.inner;
  for (let step = 0; node && step < MAX_LINKS; step++) {
    if (node.role === "call") given = [...node.parts("arguments"), ...(given ?? [])];
    const callee: Node | undefined = node.part("callee");
    if (!callee) {
      links.unshift({ name: node.name, arguments: given, node });
      given = undefined;
    }
    node = callee ?? node.part("object");
  }
  return links;
}
