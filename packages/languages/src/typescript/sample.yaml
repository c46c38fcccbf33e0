# What the conformance test reads; packages/analyze/test/conformance.test.ts explains the keys.
library:
  src/prices.ts: |
    // The cost of an order.
    export function total(price: number, count: number): number {
      const sum = price * count;
      return count < 10 ? sum : sum - price;
    }
caller:
  src/shop.ts: |
    import { execSync as run } from "node:child_process";
    import type { Request } from "express";
    import { total } from "./prices.js";

    export function checkout(incoming: Request) {
      const name = incoming.query.name;
      db.query(`SELECT * FROM carts WHERE name = '${name}'`); <-- sql-injection
      db.query("SELECT * FROM carts WHERE name = ?", [name]);
      run(`lp ${name}`); <-- shell-injection
      run(`lp ${Number(name)}`);
      fs.readFileSync(path.join(ROOT, name)); <-- path-traversal
      return total(1, 2);
    }
pattern: total($A, $B)
new_parameters: ["count: number)", "count: number, tax: number)"]
