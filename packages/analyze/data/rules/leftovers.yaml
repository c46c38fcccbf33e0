- id: conflict-marker
  severity: error
  confidence: 0.95
  tests: true
  regex: '^<{7} \S'
  require: { file: '(?m)^>{7} \S' }
  paths: ["!*.md", "!*.rst", "!*.adoc", "!*.patch", "!*.diff", "!*.snap", "!testdata", "!fixtures"]
  message: { en: A merge conflict is left unresolved., zh: 合并冲突尚未解决。 }
  reason: { en: The markers and both versions are now part of the file., zh: 冲突标记和两个版本都留在了文件中。 }
  examples:
    match: ["<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main"]
    no_match: ["Title\n======="]
