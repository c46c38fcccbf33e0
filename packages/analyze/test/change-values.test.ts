import { describe, expect, test } from "vitest";
import { changeFindings } from "./support/change-pass.ts";

describe("twin constants", () => {
  const edit = { "api/limits.py": ["-MAX_UPLOAD_BYTES = 10_000", "+MAX_UPLOAD_BYTES = 20_000"] };

  test.for([
    ["web/a.ts", "export const maxUploadBytes: number = 10000; // as the API"],
    ["A.java", "  private static final long MAX_UPLOAD_BYTES = 10_000L;"],
    ["a.go", "\tMaxUploadBytes int64 = 10000"],
    ["a.rs", "pub const MAX_UPLOAD_BYTES: usize = 10_000;"],
    ["a.h", "#define MAX_UPLOAD_BYTES\t10000"],
    ["deploy.yaml", "  max_upload_bytes: 10000"],
  ])("a twin in %s is found", async ([path, text]) => {
    expect(await changeFindings({ ...edit, [path]: `\n${text}\r\n` })).toMatchObject([
      { rule: "stale-twin", path: "api/limits.py", line: 1, evidence: [{ path, line: 2 }] },
    ]);
  });

  test("a distinctive string is found where it is written out", async () => {
    const tree = {
      "a.ts": ['-const TOPIC = "orders.created";', '+const TOPIC = "orders.placed";'],
      "b.py": "listen('orders.created')",
    };
    expect(await changeFindings(tree)).toMatchObject([{ evidence: [{ path: "b.py" }] }]);
  });

  test.for([
    ["both change", { ...edit, "b.py": edit["api/limits.py"] }],
    ["they differed already", { ...edit, "b.py": "MAX_UPLOAD_BYTES = 10_000", "c.py": "MAX_UPLOAD_BYTES = 5" }],
    ["the other is a test's", { ...edit, "tests/b.py": "MAX_UPLOAD_BYTES = 10_000" }],
    ["the name and value are common", { "a.py": ["-TIMEOUT = 30", "+TIMEOUT = 60"], "b.py": "TIMEOUT = 30" }],
    ["they are two environments", { "dev.yaml": ["-pool_size: 5", "+pool_size: 9"], "prod.yaml": "pool_size: 5" }],
    ["the old value is kept on purpose", { "a.py": ['-KEY = "cart:v1"', '+KEY = "cart:v2"', '+OLD_KEY = "cart:v1"'] }],
  ])("nothing is reported when %s", async ([, tree]) => {
    expect(await changeFindings(tree)).toEqual([]);
  });
});

describe("dependencies", () => {
  const bump = (open, line, from, to) => [
    ...open.map((text) => ` ${text}`),
    `-${line.replace("V", from)}`,
    `+${line.replace("V", to)}`,
  ];

  test.for([
    ["package.json", ['"dependencies": {'], '  "left": "^V",'],
    ["requirements.txt", [], "left[extra]==V"],
    ["pyproject.toml", ["[project]"], 'dependencies = ["left==V", "right==1.0"]'],
    ["pyproject.toml", ["[tool.poetry.dependencies]"], 'left = "^V"'],
    ["Cargo.toml", ["[dependencies]"], 'left = { version = "V", features = [] }'],
    ["Cargo.toml", ["[dependencies.left]"], 'version = "V"'],
    ["go.mod", ["require ("], "\texample.com/left vV // indirect"],
    ["pom.xml", ["<dependency>", "<groupId>g</groupId>", "<artifactId>left</artifactId>"], "<version>V</version>"],
    ["pom.xml", ["<properties>"], "<left.version>V</left.version>"],
    ["build.gradle.kts", [], 'implementation("org.x:left:V")'],
    ["Gemfile", [], "gem 'left', '~> V'"],
  ])("%s: a downgrade is reported, and an upgrade is not", async ([path, open, line]) => {
    const found = await changeFindings({ [path]: bump(open, line, "1.10.0", "1.9.3") });
    expect(found).toMatchObject([
      { rule: "dependency-downgrade", line: open.length + 1, evidence: [{ removed: true }] },
    ]);
    expect(found[0].message).toMatch(/left` is downgraded from 1.10.0 to 1.9.3/);
    expect(await changeFindings({ [path]: bump(open, line, "1.9.3", "1.10.0") })).toEqual([]);
  });

  test.for([
    ["package.json", ['"peerDependencies": {'], '"left": "^V"', "1.0.0"],
    ["package.json", ["{"], '"version": "V"', "1.0.0"],
    ["requirements.txt", [], "left>=V", "1.0.0"],
    ["Cargo.toml", ["[dependencies]"], 'left = "V"', "2"],
  ])("%s: a looser bound or the project's own version is no downgrade", async ([path, open, line, to]) => {
    expect(await changeFindings({ [path]: bump(open, line, "2.1.0", to) })).toEqual([]);
  });
});
