import type { Source } from "@ocrl/code";

/** A model, an enum, or a member of one (`User.age`), that is stored in the database. */
export interface Declaration {
  name: string;
  /** A member's type and attributes. */
  value?: string;
  /** What the database calls the table, and the column or value. */
  table: string;
  column?: string;
  line: number;
}

const SCALARS = /^(?:String|Boolean|Int|BigInt|Float|Decimal|DateTime|Json|Bytes|Unsupported)\b/;

export function prismaDeclarations(source: Source): Declaration[] {
  const text = source.text.replace(/(?<![:"])\/\/.*/g, (comment) => " ".repeat(comment.length));
  const blocks = [...text.matchAll(/^[ \t\uFEFF]*(model|enum) +(\w+) *\{([\s\S]*?)^[ \t]*\}/gm)];
  const enums = new Set(blocks.flatMap(([, kind, name]) => (kind === "enum" ? name : [])));
  return blocks.flatMap(({ 1: kind, 2: model = "", 3: body = "", index }) => {
    const line = source.lineAt(index);
    const table = /@@map\((?:name: *)?"(\w+)"/.exec(body)?.[1] ?? model;
    const members = body.split("\n").flatMap((row, below): Declaration[] => {
      const [field = "", ...rest] = row.trim().split(/\s+/);
      const value = rest.join(" ");
      // A field whose type is a model is a relation, and has no column.
      const isStored = kind === "enum" || SCALARS.test(value) || enums.has(/^\w*/.exec(value)?.[0]);
      const column = /@map\((?:name: *)?"(\w+)"/.exec(value)?.[1] ?? field;
      return /^\w/.test(field) && isStored
        ? [{ name: `${model}.${field}`, value, table, column, line: line + below }]
        : [];
    });
    return [{ name: model, table, line }, ...members];
  });
}
