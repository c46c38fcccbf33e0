import type { Locale } from "@ocrl/contracts";

export interface Words {
  message: string;
  suggestion: string;
}

const en = {
  rules: {
    "missing-module": {
      message: "An import names a file that does not exist.",
      reason: "The file that imports it fails to compile or to load.",
    },
    "missing-export": {
      message: "A name is taken from a module that does not have it.",
      reason: "The import fails, or gives an undefined value.",
    },
    "undeclared-package": {
      message: "A package is imported, and no manifest declares it.",
      reason: "A fresh installation does not have it.",
    },
    "undefined-name": {
      message: "A name is used where nothing defines or imports it.",
      reason: "The code fails to compile, or fails when it reaches that line.",
    },
    "wrong-arguments": {
      message: "A new call does not suit the parameters of its function.",
      reason: "The call fails, or a value does not reach the function.",
    },
    "missing-member": {
      message: "A method or a field is used, and its type does not have it.",
      reason: "The code fails to compile, or fails when it reaches that line.",
    },
  },
  missingModule: (module: string): Words => ({
    message: `\`${module}\` is imported, but does not exist in the repository.`,
    suggestion: "Correct the import, or add the file.",
  }),
  movedModule: (module: string, place: string): Words => ({
    message: `This file is moved or deleted, but \`${place}\` still imports it as \`${module}\`.`,
    suggestion: "Update the import.",
  }),
  missingExport: (name: string, module: string): Words => ({
    message: name === "default" ? `\`${module}\` has no default export.` : `\`${module}\` does not export \`${name}\`.`,
    suggestion: "Use a name that the module has, or export this one from it.",
  }),
  withdrawnExport: (name: string, place: string): Words => ({
    message: `\`${name}\` is no longer exported, but \`${place}\` still imports it.`,
    suggestion: "Export it again, or update the import.",
  }),
  undeclaredPackage: (name: string, manifest: string): Words => ({
    message: `\`${name}\` is imported, but is not declared in \`${manifest}\` or any other manifest.`,
    suggestion: "Check that this is the package you mean, and declare it.",
  }),
  undefinedName: (name: string): Words => ({
    message: `\`${name}\` is not defined or imported here.`,
    suggestion: "Import or define it, or correct the name.",
  }),
  lostName: (name: string, line: number): Words => ({
    message: `\`${name}\` is no longer defined or imported, but is still used on line ${line}.`,
    suggestion: "Restore it, or remove what uses it.",
  }),
  surplusArgument: (callee: string, most: number, given: number): Words => ({
    message: `\`${callee}\` takes at most ${most} ${most === 1 ? "argument" : "arguments"}, but is given ${given}.`,
    suggestion: "Remove the extra argument, or add a parameter for it.",
  }),
  unknownKeyword: (callee: string, keyword: string): Words => ({
    message: `\`${callee}\` has no parameter named \`${keyword}\`.`,
    suggestion: "Use the name that the function declares.",
  }),
  unknownOption: (callee: string, key: string): Words => ({
    message: `\`${callee}\` does not take an object with the key \`${key}\`.`,
    suggestion: "Use the key that the function declares.",
  }),
  repeatedKeyword: (callee: string, keyword: string): Words => ({
    message: `\`${callee}\` is given its argument \`${keyword}\` both by position and by name.`,
    suggestion: "Pass it once.",
  }),
  missingArgument: (callee: string, parameter: string): Words => ({
    message: `\`${callee}\` is called without its required argument \`${parameter}\`.`,
    suggestion: "Pass the argument, or give the parameter a default.",
  }),
  missingMember: (type: string, name: string): Words => ({
    message: `\`${type}\` has no method or field \`${name}\`.`,
    suggestion: "Use a member that it has, or add this one.",
  }),
};

export type NameMessages = typeof en;

const zh: NameMessages = {
  rules: {
    "missing-module": { message: "导入的文件不存在。", reason: "导入它的文件无法编译或加载。" },
    "missing-export": { message: "从模块中取用了它没有的名称。", reason: "导入会失败，或得到未定义的值。" },
    "undeclared-package": { message: "导入的包没有在任何清单中声明。", reason: "全新安装后不会有这个包。" },
    "undefined-name": { message: "使用了既未定义也未导入的名称。", reason: "代码无法编译，或运行到该行时出错。" },
    "wrong-arguments": { message: "新增的调用与函数的参数不符。", reason: "调用会失败，或某个值传不到函数。" },
    "missing-member": { message: "使用了类型中不存在的方法或字段。", reason: "代码无法编译，或运行到该行时出错。" },
  },
  missingModule: (module) => ({
    message: `导入了 \`${module}\`，但仓库中没有它。`,
    suggestion: "修正导入，或添加该文件。",
  }),
  movedModule: (module, place) => ({
    message: `此文件已被移动或删除，但 \`${place}\` 仍以 \`${module}\` 导入它。`,
    suggestion: "更新该导入。",
  }),
  missingExport: (name, module) => ({
    message: name === "default" ? `\`${module}\` 没有默认导出。` : `\`${module}\` 没有导出 \`${name}\`。`,
    suggestion: "改用该模块已有的名称，或从中导出此名称。",
  }),
  withdrawnExport: (name, place) => ({
    message: `\`${name}\` 已不再导出，但 \`${place}\` 仍在导入它。`,
    suggestion: "重新导出它，或更新该导入。",
  }),
  undeclaredPackage: (name, manifest) => ({
    message: `导入了 \`${name}\`，但 \`${manifest}\` 和其他清单都没有声明它。`,
    suggestion: "确认这正是所需的包，然后声明它。",
  }),
  undefinedName: (name) => ({
    message: `\`${name}\` 在此处既未定义也未导入。`,
    suggestion: "导入或定义它，或修正名称。",
  }),
  lostName: (name, line) => ({
    message: `\`${name}\` 的定义或导入已被删除，但第 ${line} 行仍在使用它。`,
    suggestion: "恢复它，或删除用到它的代码。",
  }),
  surplusArgument: (callee, most, given) => ({
    message: `\`${callee}\` 最多接受 ${most} 个参数，却传入了 ${given} 个。`,
    suggestion: "删除多余的参数，或为它添加形参。",
  }),
  unknownKeyword: (callee, keyword) => ({
    message: `\`${callee}\` 没有名为 \`${keyword}\` 的参数。`,
    suggestion: "使用函数声明的名称。",
  }),
  unknownOption: (callee, key) => ({
    message: `\`${callee}\` 接受的对象没有键 \`${key}\`。`,
    suggestion: "使用函数声明的键。",
  }),
  repeatedKeyword: (callee, keyword) => ({
    message: `\`${callee}\` 的参数 \`${keyword}\` 同时按位置和名称传入。`,
    suggestion: "只传入一次。",
  }),
  missingArgument: (callee, parameter) => ({
    message: `调用 \`${callee}\` 时缺少必需的参数 \`${parameter}\`。`,
    suggestion: "传入该参数，或为它设置默认值。",
  }),
  missingMember: (type, name) => ({
    message: `\`${type}\` 没有方法或字段 \`${name}\`。`,
    suggestion: "改用它已有的成员，或添加此成员。",
  }),
};

export const NAME_MESSAGES: Record<Locale, NameMessages> = { en, zh };
