import { expect, onTestFinished, test } from "vitest";
import { startBackend } from "../packages/model/src/engine/backend.ts";
import { Engine } from "../packages/model/src/engine/engine.ts";
import { serve } from "../scripts/bench/contest/endpoint.ts";
import { PEERS } from "../scripts/bench/contest/peers.ts";
import { standingsOf } from "../scripts/bench/contest/standings.ts";
import { testModel } from "./support/model.ts";

const at = (first, last = first, pass = undefined) => ({ places: [{ path: "a.py", first, last }], message: "", pass });

/** A defect on line 10, and its twin. */
function pair(contestant, id, onDefect, onTwin, failure = undefined) {
  const run = { contestant, id, seconds: 1, counts: {} };
  return [
    { ...run, labels: [{ path: "a.py", first: 10, last: 10 }], findings: onDefect, failure },
    { ...run, labels: [], findings: onTwin },
  ];
}

/** The rows of each table, without the shares and intervals. */
const cellsOf = (runs) =>
  standingsOf(runs)
    .split("\n\n")
    .map((table) =>
      table.split("\n").map((row) =>
        row
          .replace(/( \d+%)? \(.*?\)/g, "")
          .trim()
          .split(/ {2,}/),
      ),
    );

test("the standings count hits, twins, stray findings and failed runs apart", () => {
  const [[, row]] = cellsOf([
    ...pair("peer", "near", [at(12), at(13)], []),
    ...pair("peer", "range", [at(1, 30)], [at(1), at(2)]),
    ...pair("peer", "far", [at(1, 7)], []),
    ...pair("peer", "failed", [], [], "It gave up."),
  ]);
  expect(row.slice(0, 7)).toEqual(["peer", "2/4", "1/4", "1/4", "0.57", "0.40", "1/8"]);
});

test("contestants are compared on the pairs that both got, and each pass is taken out in turn", () => {
  const tables = cellsOf([
    ...pair("peer", "a", [], []),
    ...pair("ocrl", "a", [at(10, 10, "rules")], []),
    ...pair("ocrl", "b", [at(10, 10, "rules"), at(10, 10, "proofread")], []),
  ]);
  expect(tables.map((rows) => rows.map((row) => row.slice(0, 2).join(" ")))).toEqual([
    ["1 pairs found", "peer 0/1", "ocrl 1/1", "without rules 0/1"],
    ["2 pairs found", "ocrl 2/2", "without proofread 2/2", "without rules 1/2"],
  ]);
});

test("a peer that gives up has failed, and has not said that the code is clean", () => {
  const skipped = { issues: {}, processing_warnings: [{ message: "File a.py was skipped" }] };
  expect(PEERS.gito.read(JSON.stringify(skipped))).toEqual({ findings: [], failure: "File a.py was skipped" });
  expect(PEERS["pr-agent"].read('{"review": {}}').failure).toMatch(/no list/);
  expect(PEERS["pr-agent"].read('{"review": {"key_issues_to_review": ["..."]}}')).toEqual({ findings: [] });
});

test("the endpoint answers calls that overlap, and survives a bad one", async () => {
  const llama = await startBackend({ threads: 1, log() {} });
  const { url, close } = await serve(await Engine.load(llama, (await testModel()).path, { interrupt() {} }));
  onTestFinished(() => Promise.all([close(), llama.dispose()]));
  const post = async (body) => (await fetch(`${url}/chat/completions`, { method: "POST", body })).json();
  const ask = (country) =>
    post(
      JSON.stringify({ temperature: 0, messages: [{ role: "user", content: `What is the capital of ${country}?` }] }),
    );
  const [france, bad, italy] = await Promise.all([ask("France"), post("{"), ask("Italy")]);
  expect(france.choices[0].message.content).toContain("Paris");
  expect(bad.error.message).toContain("JSON");
  expect(italy.choices[0].message.content).toContain("Rome");
});
