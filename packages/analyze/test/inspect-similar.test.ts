import { expect, test } from "vitest";
import { repository } from "../../../test/support/sandbox.ts";
import { reviewStaged, scriptedModel } from "./support/scripted.ts";

test("with an embedding model, inspect is shown the most similar function first, one call a file", async () => {
  const box = repository({
    "far/a.py": "def other():\n    pass\n\ndef refund_total():\n    return 1\n",
    "b.py": "def unrelated():\n    pass\n",
  });
  box.stage({ "c.py": "def refund():\n    return 2\n" });
  const calls = [];
  const embedding = {
    async embed(texts) {
      calls.push(texts.length);
      return texts.map((text) => (text.includes("refund") ? [1, 0] : [0, 1]));
    },
  };
  const model = scriptedModel();
  await reviewStaged(box, { model, embedding, passes: ["inspect"] });
  expect(/# Related code.*\n## (.*\n.*)/.exec(model.requests[0].messages[1].content)[1]).toContain("far/a.py\n");
  expect(model.requests[0].messages[1].content).toContain("4  def refund_total():");
  expect(calls).toContain(2);
});
