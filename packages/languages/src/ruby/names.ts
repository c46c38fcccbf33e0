import { dirname, join } from "node:path/posix";
import type { NameRules } from "../names.ts";
import { grammarOf } from "../shared/modules.ts";

/** Any other call in the body of a class may write methods. */
const PLAIN_CALLS = /^(?:attr_\w+|private\w*|protected|public|include|module_function)$/;

export const NAMES: NameRules = {
  targetOf: ({ module, node }, from) =>
    node.name === "require_relative" && !module.includes("#{")
      ? { stems: [join(dirname(from), module.replace(/\.rb$/, ""))], name: module.slice(2) }
      : undefined,

  isOpenType: (type) =>
    !grammarOf(type).is("class") ||
    /\b(?:method_missing|define_\w*method|\w+_eval)\b|\bdef self\.new\b/.test(type.text) ||
    grammarOf(type)
      .select("body/:call")
      .some(({ name }) => !PLAIN_CALLS.test(name)),

  // A block may run on any object, and one that is passed with `&` is no argument.
  takesAsDeclared: (declaration, call) =>
    declaration.role !== "class" &&
    grammarOf(call).select("arguments/:block_argument").length === 0 &&
    !(!call.part("object") && !call.function?.name) &&
    (call.name === "new" ||
      grammarOf(declaration).is("singleton_method") === /^[A-Z][\w:]*$/.test(call.part("object")?.text ?? "")),

  addsMember: (text, name) =>
    /^\s*class (?:Object|Module|Class)\b|^\s*module Kernel\b|\.(?:include|extend|prepend|class_eval)\b/m.test(text) &&
    text.includes(`def ${name}`),
  mayBeRebound: (self) => !self.function?.name,
  hasExtensions: true,
};
