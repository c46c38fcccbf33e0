import { isTypeName, targetOf } from "../java/names.ts";
import type { NameRules } from "../names.ts";
import { grammarOf } from "../shared/modules.ts";
import { around, escaped, readsOf } from "../shared/names.ts";

const isInReadPlace = readsOf({ "user_type call_expression navigation_expression": "0" });

export const NAMES: NameRules = {
  // A block may run on any object, whose members it then sees, so only types are judged.
  isRead: (node) => isTypeName(node) && isInReadPlace(node),
  mayBeInScope: (node) => around(node, "object_literal") !== undefined || !/^package /m.test(node.tree.text),
  isTypeName,
  targetOf,
  isOpenType: (type) => /\b(?:by|expect|external)\s/.test(type.text.split("{")[0] ?? ""),
  takesAsDeclared(declaration, call) {
    // An override has the defaults of what it overrides.
    if (declaration.has("override") || declaration.has("actual")) return false;
    if (declaration.role === "class")
      return !declaration.has("interface") && !/\b(?:constructor\s*\(|vararg\s|fun invoke\b)/.test(declaration.text);
    const isBare = call.part("callee")?.role === "identifier";
    const isExtension = grammarOf(declaration).children.some(
      (one) =>
        one.is("user_type", "nullable_type", "receiver_type") && one.start < (declaration.part("name")?.start ?? 0),
    );
    return !isExtension && !(isBare && around(call, "lambda_literal", "object_literal"));
  },
  addsMember: (text, name) =>
    new RegExp(`\\b(?:fun|va[lr]) [^=(]*\\.${escaped(name)}\\b|^import .*\\b${escaped(name)}\\s*$`, "m").test(text),
  checksReads: true,
  hasExtensions: true,
  inheritsOverloads: true,
};
