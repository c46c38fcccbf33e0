rules:
  - id: conflict-marker
    severity: error
    tests: true
    message: { en: A merge conflict is left unresolved., zh: 合并冲突尚未解决。 }
    reason:
      en: The markers and both versions are now part of the file.
      zh: 冲突标记和两个版本都留在了文件中。
    needs: ">>>>>>>"
    regex: '^<{7} \S'
    require: { file: '(?m)^>{7} \S' }
    paths: ["!*.{md,rst,adoc,patch,diff,snap}", "!{testdata,fixtures}"]
    examples:
      match: ["<<<<<<< HEAD <--\na\n=======\nb\n>>>>>>> main"]
      no_match:
        - "Title\n======="
        - guide.md: "<<<<<<< HEAD\n>>>>>>> main"
        - testdata/a.txt: "<<<<<<< HEAD\n>>>>>>> main"

  - id: focused-test
    severity: error
    tests: true
    message: { en: "`$CALLEE` leaves every other test unrun.", zh: "`$CALLEE` 会导致其他测试都不被运行。" }
    reason:
      en: "The suite passes while most of it is skipped."
      zh: "大部分测试被跳过，测试套件却仍然显示通过。"
    suggestion: { en: "Remove the focus.", zh: "去掉该聚焦标记。" }
    languages: [typescript, javascript]
    calls: "{describe,it,test,suite,context}{,.*}.only{,.each} fdescribe fit"
    where: { argument1: { is: string list } }
    examples:
      match:
        - a.test.js: 'it.only("adds", () => {});'
      no_match: ["model.fit(data);"]

  - id: leftover-debugger
    tests: true
    message: { en: "A debugging stop is left in the code.", zh: "代码中遗留了调试语句。" }
    reason:
      en: "It halts or floods the program wherever it runs."
      zh: "无论在哪里运行，它都会中断程序或产生大量输出。"
    suggestion: { en: "Remove it.", zh: "删除该语句。" }
    cases:
      - languages: [typescript, javascript]
        pattern: debugger
        fix: ""
      - calls: <debugger>
    examples:
      match:
        - js: "debugger;"
        - py: "import pdb; pdb.set_trace()"
        - rs: "fn f() { dbg!(x); }"
        - go: "func f() { runtime.Breakpoint() }"
      no_match:
        - js: "// debugger;\nconst word = 'debugger';"
