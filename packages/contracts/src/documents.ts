import { OcrlError } from "./errors.ts";
import { type DiffDocument, isDiffDocument, isReviewDocument, type ReviewDocument } from "./generated/index.ts";
import { hunkLines } from "./hunks.ts";
import { type Validator, whyInvalid } from "./validate.ts";

export interface DocumentKind<T> {
  schema: `${string}/v${number}`;
  validator: Validator<T>;
  /** The command that writes it. */
  producer: string;
}

export function parseDiffDocument(text: string, name: string): DiffDocument {
  const document = parseDocument(
    { schema: "ocrl.diff/v1", validator: isDiffDocument, producer: "ocrl diff" },
    text,
    name,
  );
  for (const { path, hunks } of [document, ...(document.history?.commits ?? [])].flatMap(({ files }) => files)) {
    for (const hunk of hunks) {
      const lines = hunkLines(hunk);
      const without = (kind: string): number => lines.filter((line) => line.kind !== kind).length;
      if (without("added") !== hunk.old_lines || without("removed") !== hunk.new_lines) {
        throw new OcrlError(`${name}: a hunk of ${path} does not have the lines it counts.`, "Run `ocrl diff` again.");
      }
    }
  }
  return document;
}

export function parseReviewDocument(text: string, name: string): ReviewDocument {
  return parseDocument({ schema: "ocrl.review/v1", validator: isReviewDocument, producer: "ocrl analyze" }, text, name);
}

/** Unknown fields pass; a newer version is refused by name. `name` says where the text came from. */
export function parseDocument<T>({ schema, validator, producer }: DocumentKind<T>, text: string, name: string): T {
  const again = `Run \`${producer}\` again.`;
  if (text.trim() === "") {
    throw new OcrlError(
      `${name} is empty.`,
      `Pass the output of \`${producer}\`; if that failed, mend its error first.`,
    );
  }
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // The parser's own message quotes the input, which may hold a secret.
    throw new OcrlError(`${name} is not JSON, or is cut short.`, `Pass the whole output of \`${producer}\`.`);
  }
  const found = (value as { schema?: unknown } | null)?.schema;
  if (found !== schema) {
    const [kind, version] = schema.split("/v");
    const [foundKind, foundVersion] = String(found).split("/v");
    if (foundKind === kind && Number(foundVersion) > Number(version)) {
      throw new OcrlError(`${name} is ${found}, newer than the ${schema} that this ocrl reads.`, "Upgrade ocrl.");
    }
    const actual = typeof found === "string" ? `is ${found}` : "has no 'schema' field";
    throw new OcrlError(`${name} ${actual}, where ${schema} was expected.`, `Pass the output of \`${producer}\`.`);
  }
  if (!validator(value)) throw new OcrlError(`${name} is not a valid ${schema}: ${whyInvalid(validator)}.`, again);
  return value;
}
