import { describe, expect, test } from "vitest";
import { WEAKENED_TESTS } from "../src/passes/change/tests/index.ts";
import { changeOf, marksOf } from "./support/rules.ts";

const found = (tree) => WEAKENED_TESTS.run(changeOf(tree));
const rulesIn = async (tree) => (await found(tree)).map(({ rule }) => rule);
const marked = (mark, text) => (text ? text.split("\n").map((line) => mark + line) : []);
const edit = (before, after) => [...marked("-", before), ...marked("+", after)];

/** For each language: a test file with a place for its test, a test with a place for its body, and the product. */
const PROJECTS = {
  js: [
    "cart.test.ts",
    'import { total } from "./cart";\ndescribe("cart", () => {\nTEST\n});',
    'it("adds", () => {\nBODY\n});',
    { "cart.ts": "export function total(n) { return n; }" },
  ],
  py: [
    "tests/test_cart.py",
    "from cart import total\nTEST",
    "def test_adds():\n    BODY",
    { "cart.py": "def total(n):\n    return n" },
  ],
  go: [
    "cart_test.go",
    'package cart\nimport "testing"\nTEST',
    "func TestAdds(t *testing.T) {\nBODY\n}",
    { "cart.go": "package cart\nfunc total(n int) int { return n }" },
  ],
  java: [
    "src/test/CartTest.java",
    "class CartTest {\nTEST\n}",
    "@Test\nvoid adds() {\nBODY\n}",
    { "src/main/Cart.java": "class Cart { static int total(int n) { return n; } }" },
  ],
  kt: [
    "src/test/CartTest.kt",
    "class CartTest {\nTEST\n}",
    "@Test\nfun adds() {\nBODY\n}",
    { "src/main/Cart.kt": "fun total(n: Int) = n" },
  ],
  cs: [
    "Shop.Tests/CartTests.cs",
    "class CartTests {\nTEST\n}",
    "[Fact]\npublic void Adds() {\nBODY\n}",
    { "Shop/Cart.cs": "class Cart { public static int total(int n) => n; }" },
  ],
  rb: [
    "spec/cart_spec.rb",
    "RSpec.describe Cart do\nTEST\nend",
    'it "adds" do\nBODY\nend',
    { "lib/cart.rb": "class Cart\n  def self.total(n)\n    n\n  end\nend" },
  ],
  php: [
    "tests/CartTest.php",
    "<?php\nclass CartTest extends TestCase {\nTEST\n}",
    "public function testAdds() {\nBODY\n}",
    { "src/Cart.php": "<?php\nfunction total($n) { return $n; }" },
  ],
  rs: [
    "src/cart.rs",
    "pub fn total(n: u8) -> u8 { n }\n#[cfg(test)]\nmod tests {\nuse super::*;\nTEST\n}",
    "#[test]\nfn adds() {\nBODY\n}",
    {},
  ],
  cpp: [
    "tests/cart_test.cpp",
    '#include "../cart.h"\nTEST',
    "TEST(Cart, Adds) {\nBODY\n}",
    { "cart.h": "inline int total(int n) { return n; }" },
  ],
};
const ASSERTIONS = {
  js: "expect(total(2)).toBe(7);",
  py: "assert total(2) == 7",
  go: 'if total(2) != 7 { t.Errorf("wrong") }',
  java: "assertEquals(7, Cart.total(2));",
  kt: "total(2) shouldBe 7",
  cs: "Assert.Equal(7, Cart.total(2));",
  rb: "expect(Cart.total(2)).to eq(7)",
  php: "$this->assertSame(7, total(2));",
  rs: "assert_eq!(total(2), 7);",
  cpp: "EXPECT_EQ(total(2), 7);",
};
const LANGUAGES = Object.keys(PROJECTS);

const testOf = (language, body = ASSERTIONS[language]) =>
  PROJECTS[language][2].replace("BODY", () => (language === "py" ? body.replaceAll("\n", "\n    ") : body));

function withTests(language, before, after) {
  const [path, frame, , product] = PROJECTS[language];
  const [head, tail] = frame.split(/\nTEST\n?/);
  return { ...product, [path]: [...marked(" ", head), ...edit(before, after), ...marked(" ", tail)] };
}

const withBodies = (language, before, after) => withTests(language, testOf(language, before), testOf(language, after));
const replaced = (language, from, to) => withTests(language, testOf(language), testOf(language).replace(from, to));

describe("skipped tests", () => {
  test.for([
    ["js", "it(", "it.skip("],
    ["js", "it(", "xit("],
    ["js", '"adds",', '"adds", { skip: true },'],
    ["js", "expect", "return;\nexpect"],
    ["js", /.*/s, 'it.todo("adds");'],
    ["js", /.*/s, "describe.skip('later', () => {\n$&\n});"],
    ["js", /^/gm, "// "],
    ["js", /.*/s, "/*\n$&\n*/"],
    ["py", "def", '@pytest.mark.skip(reason="flaky")\ndef'],
    ["py", "def", "@pytest.mark.xfail\ndef"],
    ["py", "def", '@pytest.mark.skipif(True, reason="x")\ndef'],
    ["py", "def", "pytestmark = pytest.mark.skip\ndef"],
    ["py", "assert", 'pytest.skip("later")\n    assert'],
    ["py", "test_adds", "_test_adds"],
    ["go", "if", 't.Skip("flaky")\nif'],
    ["go", "TestAdds", "skipTestAdds"],
    ["java", "@Test", '@Test\n@Disabled("flaky")'],
    ["java", "@Test", "@Test(enabled = false)"],
    ["java", "@Test\n", ""],
    ["kt", "@Test", "@Ignore\n@Test"],
    ["cs", "[Fact]", '[Fact(Skip = "flaky")]'],
    ["rb", "it ", "xit "],
    ["rb", "expect", "skip\nexpect"],
    ["rb", '"adds"', '"adds", skip: "flaky"'],
    ["php", "$this", "$this->markTestSkipped('flaky');\n$this"],
    ["rs", "#[test]", "#[test]\n#[ignore]"],
    ["cpp", "Adds", "DISABLED_Adds"],
    ["cpp", "EXPECT", 'GTEST_SKIP() << "flaky";\nEXPECT'],
  ])("%s: %s becomes %s", async ([language, from, to]) => {
    expect(await rulesIn(replaced(language, from, to))).toEqual(["skipped-test"]);
  });

  test.for([
    ["js", "it(", "it.skipIf(isWindows)("],
    ["js", "expect", "test.skip(isMobile, 'no mouse');\nexpect"],
    ["js", "expect", "stream.skip();\nexpect"],
    ["py", "def", '@pytest.mark.skipif(WINDOWS, reason="x")\ndef'],
    ["go", "if", "if testing.Short() { t.Skip() }\nif"],
    ["java", "@Test", "@Test\n@DisabledOnOs(WINDOWS)"],
  ])("%s: it still runs when %s becomes %s", async ([language, from, to]) => {
    expect(await found(replaced(language, from, to))).toEqual([]);
  });

  test("the finding stands at the mark, and a test that never ran is none", async () => {
    expect(marksOf(await found(replaced("java", "@Test", "@Test\n@Disabled")))).toEqual(["3 skipped-test"]);
    expect(await found(withTests("js", "", testOf("js").replace("it(", "it.skip(")))).toEqual([]);
  });
});

describe("deleted tests", () => {
  test.for(LANGUAGES)("%s: one whose subject stays is reported", async (language) => {
    expect(await found(withTests(language, testOf(language), ""))).toMatchObject([
      { rule: "deleted-test", message: expect.stringContaining("`total` is still in") },
    ]);
  });

  test.for(LANGUAGES)("%s: a renamed one is not", async (language) => {
    expect(await found(replaced(language, /dds/, "ddsUp"))).toEqual([]);
  });

  const deleted = withTests("py", testOf("py"), "");
  const parameterised =
    '@pytest.mark.parametrize("n,sum", [(2, 7)])\ndef test_sums(n, sum):\n    assert total(n) == sum';

  test("it is reported although its subject is edited", async () => {
    const cart = [" def total(n):", "-    return n + 5", "+    return n"];
    expect(await rulesIn({ ...deleted, "cart.py": cart })).toEqual(["deleted-test"]);
  });

  test.for([
    { "tax.py": edit("", "def tax():\n    pass") },
    { "tests/test_tax.py": edit("", "def test_tax():\n    assert tax()") },
  ])("it is only a note in a change that brings new code or new tests", async (more) => {
    expect(await found({ ...deleted, ...more })).toMatchObject([{ rule: "deleted-test", severity: "info" }]);
  });

  test.for([
    ["Remove a redundant test", "info"],
    ["Remove the failing test", "warning"],
  ])("under the description %s it is %s", async ([intent, severity]) => {
    expect(await WEAKENED_TESTS.run({ ...changeOf(deleted), intent })).toMatchObject([{ severity }]);
  });

  test.for([
    ["goes with its subject", { ...deleted, "cart.py": edit("def total(n):\n    return n", "x = 1") }],
    ["had no subject any more", { ...deleted, "cart.py": "x = 1" }],
    ["moves", { ...deleted, "tests/test_sums.py": edit("", testOf("py")) }],
    ["is parameterised", withTests("py", testOf("py"), parameterised)],
    ["becomes a row of data", { ...deleted, "tests/cases.json": [" [", "+[2, 7],", " [1, 1]]"] }],
    [
      "is merged",
      withTests(
        "py",
        `${testOf("py")}\ndef test_b():\n    assert b()`,
        `def test_b():\n    assert b()\n    ${ASSERTIONS.py}`,
      ),
    ],
  ])("nothing is reported when it %s", async ([, tree]) => {
    expect(await found(tree)).toEqual([]);
  });
});

describe("assertions", () => {
  test.for(LANGUAGES)("%s: one that is removed or commented out is reported", async (language) => {
    const [kept, other] = [ASSERTIONS[language].replace("2", "3"), ASSERTIONS[language]];
    const comment = `${/py|rb/.test(language) ? "#" : "//"} ${other}`;
    for (const after of [kept, `${kept}\n${comment}`])
      expect(await rulesIn(withBodies(language, `${kept}\n${other}`, after))).toEqual(["removed-assertion"]);
  });

  test.for([
    ["js", "expect(total(2)).toBeDefined();"],
    ["js", "expect(total(2)).toBeGreaterThan(0);"],
    ["js", "expect(total(2)).toBeTruthy();"],
    ["js", "expect(total(2)).toEqual(expect.any(Number));"],
    ["js", "expect(typeof total(2)).toBe('number');"],
    ["js", "expect(total(2)).to.exist;", "expect(total(2)).to.equal(7);"],
    ["js", "assert.ok(total(2));", "assert.strictEqual(total(2), 7);"],
    ["js", "expect(() => total(-1)).toThrow();", 'expect(() => total(-1)).toThrow("negative");'],
    ["js", "expect(send).toHaveBeenCalled();", "expect(send).toHaveBeenCalledWith(7);"],
    ["js", "expect(total(2)).toBeCloseTo(7, 0);", "expect(total(2)).toBeCloseTo(7, 5);"],
    ["js", "expect(cart).toBeDefined();", "expect(cart.total).toBe(7);"],
    ["js", "expect([200, 500]).toContain(res.status);", "expect(res.status).toBe(200);"],
    ["js", "expect(cart.ok).toBeDefined();", "expect(cart.ok).toBe(false);"],
    ["js", "assert.throws(() => total(-1));", "assert.throws(() => total(-1), RangeError);"],
    ["py", "assert cart.a == 1", "assert cart.a == 1 and cart.b == 2"],
    ["go", "Expect(sum).ToNot(BeNil())", "Expect(sum).To(Equal(7))"],
    ["php", "$page->assertOk();", "$page->assertOk()->assertSee('7');"],
    ["py", "assert total(2) is not None"],
    ["py", "assert total(2)"],
    ["py", "assert total(2) in (7, 8)"],
    ["py", "assert total(2) == 7 or total(2) == 8"],
    ["py", "assert isinstance(total(2), int)"],
    ["py", "self.assertTrue(total(2))", "self.assertEqual(total(2), 7)"],
    ["py", "with pytest.raises(Exception):\n    total(-1)", "with pytest.raises(ValueError):\n    total(-1)"],
    ["py", "assert total(2) == pytest.approx(7, abs=1)", "assert total(2) == pytest.approx(7, abs=0.01)"],
    ["py", "assert total(2) == pytest.approx(7, abs=5)"],
    ["go", 'if total(2) < 0 { t.Errorf("wrong") }'],
    ["go", "assert.NotNil(t, total(2))", "require.Equal(t, 7, total(2))"],
    ["java", "assertNotNull(Cart.total(2));"],
    ["java", "assertTrue(Cart.total(2) > 0);"],
    ["java", "assertThat(sum).isNotNull();", "assertThat(sum).isEqualTo(7);"],
    ["java", "assertThat(sum, notNullValue());", "assertThat(sum, is(7));"],
    ["java", "assertThrows(Exception.class, () -> f());", "assertThrows(IOException.class, () -> f());"],
    ["kt", "total(2) shouldNotBe null"],
    ["cs", "Assert.NotNull(Cart.total(2));"],
    ["cs", "sum.Should().BeGreaterThan(0);", "sum.Should().Be(7);"],
    ["rb", "expect(Cart.total(2)).not_to be_nil"],
    ["rb", "expect(Cart.total(2)).to be > 0"],
    ["php", "$this->assertNotNull(total(2));"],
    ["rs", "assert!(total(2) > 0);"],
    ["cpp", "EXPECT_GT(total(2), 0);"],
  ])("%s: %s is looser", async ([language, after, before]) => {
    expect(await rulesIn(withBodies(language, before, after))).toEqual(["loosened-assertion"]);
  });

  test.for([
    ["js", "expect(true).toBe(true);"],
    ["js", "expect(total(2)).toBe(total(2));"],
    ["js", `try { ${ASSERTIONS.js} } catch {}`],
    ["js", "expect(total(2));"],
    ["py", "assert True"],
    ["py", "assert total(2) == 7 or True"],
    ["py", `try:\n    ${ASSERTIONS.py}\nexcept AssertionError:\n    pass`],
    ["py", `if False:\n    ${ASSERTIONS.py}`],
    ["go", 'if false { t.Errorf("wrong") }'],
    ["java", "assertTrue(true);"],
    ["cs", "Assert.Equal(7, 7);"],
    ["rb", "expect(true).to be true"],
    ["php", "$this->assertTrue(true);"],
    ["rs", "assert!(true);"],
    ["cpp", "EXPECT_TRUE(true);"],
  ])("%s: %s cannot fail", async ([language, after]) => {
    expect(await rulesIn(withBodies(language, undefined, after))).toEqual(["constant-assertion"]);
  });

  test.for([
    ["js", "expect(total(2)).toBe(8);"],
    ["js", "expect(total(2)).toStrictEqual(7);"],
    ["js", "expect(\n  total(2),\n).toBe(7)"],
    ["js", "const sum = total(2);\nexpect(sum).toBe(7);"],
    ["js", "checkTotal(2, 7);"],
    ["js", "expect(a).toEqual({ b: 1, c: 2 });", "expect(a.b).toBe(1);\nexpect(a.c).toBe(2);"],
    ["js", "expect(a).toContain('b');\nexpect(a).toContain('c');", "expect(a).toBe('b c');"],
    ["js", ASSERTIONS.js, "expect(total(2)).toBeDefined();"],
    ["js", ASSERTIONS.js, `expect(total(2)).toBeDefined();\n${ASSERTIONS.js}`],
    ["js", `try { ${ASSERTIONS.js} } finally { stop(); }`],
    ["py", "self.assertTrue(cart.is_empty())", "self.assertEqual(cart.is_empty(), True)"],
    ["py", "assert cart.ok", "assert cart.ok == True"],
    ["py", "assert not total(2)", "assert total(2) == 0"],
    ["go", "assert.Equal(t, 7, total(2))"],
    ["js", "assert.rejects(check(beat));", "assert.deepEqual(beat, expected);"],
    ["kt", "assertThat(name).isBlank", "assertThat(name).isBlank()"],
    ["php", "$a->expects($b)->method('c');", "$a->expects($b)->method('c')->willReturn(1);"],
    ["go", "assert.NotNil(s.T(), b)", "assert.Nil(s.T(), a)"],
    ["java", `try { ${ASSERTIONS.java} } catch (Exception e) {}`],
  ])("%s: %s is no weaker", async ([language, after, before]) => {
    expect(await found(withBodies(language, before, after))).toEqual([]);
  });

  test("a test that is renamed as it is loosened is still compared", async () => {
    const after = testOf("js", "expect(total(2)).toBeDefined();").replace("adds", "gives something");
    expect(await rulesIn(withTests("js", testOf("js"), after))).toEqual(["loosened-assertion"]);
  });

  test("printing a result does not check it", async () => {
    const lines = [
      ...marked(" ", "package a\nfunc TestA(t *testing.T) {\nif total(2) != 7 {"),
      ...edit("t.Error(1)", "t.Log(1)"),
      " }}",
    ];
    expect(await rulesIn({ "a_test.go": lines })).toEqual(["removed-assertion"]);
  });

  test("a subtest is a test of its own", async () => {
    const subtest = (body) => `t.Run("two", func(t *testing.T) {\n${body}\n})`;
    const after = (body) => rulesIn(withBodies("go", `start()\n${subtest(ASSERTIONS.go)}`, `start()\n${body}`));
    expect(await after(subtest(`t.Skip()\n${ASSERTIONS.go}`))).toEqual(["skipped-test"]);
    expect(await after(subtest("total(2)"))).toEqual(["removed-assertion"]);
    expect(await after("")).toEqual(["deleted-test"]);
  });

  test("one that goes with the field that it checked is not reported", async () => {
    const tree = withBodies("py", "assert cart.size == 1\nassert cart.coupon == 2", "assert cart.size == 1");
    expect(await found({ ...tree, "cart.py": [" class Cart:", "     size = 1", "-    coupon = 2"] })).toEqual([]);
  });
});
