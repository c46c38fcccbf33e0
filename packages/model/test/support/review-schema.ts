const string = { type: "string" };

export const object = (properties, optional = []) => ({
  type: "object",
  properties,
  required: Object.keys(properties).filter((name) => !optional.includes(name)),
  additionalProperties: false,
});

const finding = object(
  {
    path: { type: "string", enum: ["src/cart.py", "src/cart.pyi", "文档/a b.md"] },
    line: { type: "integer" },
    quote: string,
    problem: string,
    sure: { type: "boolean" },
    check: string,
    fix: string,
  },
  ["check", "fix"],
);

export const REVIEW_SCHEMA = object(
  {
    findings: { type: "array", items: finding, maxItems: 8 },
    summary: string,
    look_ups: { type: "array", items: string, maxItems: 3 },
  },
  ["look_ups"],
);
