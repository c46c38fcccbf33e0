// `npm start`: gets the default model and reviews an example change in a scratch repository.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { execa } from "execa";
import manifest from "../package.json" with { type: "json" };

const EXAMPLE = `from flask import request


def find_orders(db):
    status = request.args["status"]
    query = f"SELECT * FROM orders WHERE status = '{status}'"
    return db.execute(query).fetchall()


def order_total(items):
    total = 0
    for item in items:
        total -= item.price * item.quantity
    return total
`;

const cwd = await mkdtemp(join(tmpdir(), "ocrl-demo-"));
const run = execa({ cwd, stdio: "inherit", reject: false });
const ocrl = resolve(manifest.bin.ocrl);
try {
  await writeFile(join(cwd, "orders.py"), EXAMPLE);
  await execa("git", ["init"], { cwd });
  await execa("git", ["add", "orders.py"], { cwd });
  // Further arguments go to `init`, as in `npm start -- --model smollm2-135m`.
  let result = await run(process.execPath, [ocrl, "init", ...process.argv.slice(2)]);
  if (!result.failed) result = await run(process.execPath, [ocrl, "review", "--fail-on", "never"]);
  process.exitCode = result.exitCode ?? 2;
} finally {
  await rm(cwd, { recursive: true, force: true });
}
