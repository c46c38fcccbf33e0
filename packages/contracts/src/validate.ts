import type { ErrorObject } from "ajv";

export interface Validator<T> {
  (value: unknown): value is T;
  errors?: ErrorObject[] | null;
}

/** Says, in words, why the validator's last call failed. */
export function whyInvalid(validator: Validator<unknown>): string {
  const error = validator.errors?.[0];
  if (!error) return "it is invalid";
  const place = error.instancePath.slice(1).replaceAll("/", ".");
  if (error.keyword === "additionalProperties") {
    return `unknown key '${place && `${place}.`}${error.params.additionalProperty}'`;
  }
  const subject = place ? `'${place}'` : "it";
  if (error.keyword === "enum") return `${subject} must be one of ${error.params.allowedValues.join(", ")}`;
  return `${subject} ${error.message}`;
}
