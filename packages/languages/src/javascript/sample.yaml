# What the conformance test reads; packages/analyze/test/conformance.test.ts explains the keys.
library:
  src/prices.js: |
    // The cost of an order.
    function total(price, count) {
      const sum = price * count;
      return count < 10 ? sum : sum - price;
    }

    module.exports = { total };
caller:
  src/shop.js: |
    const { execSync: run } = require("node:child_process");
    const prices = require("./prices");

    function checkout(req) {
      const { name } = req.query;
      db.query(`SELECT * FROM carts WHERE name = '${name}'`); <-- sql-injection
      db.query("SELECT * FROM carts WHERE name = ?", [name]);
      run(`lp ${name}`); <-- shell-injection
      run(`lp ${Number(name)}`);
      fs.readFileSync(path.join(ROOT, name)); <-- path-traversal
      return prices.total(1, 2);
    }
pattern: prices.total($A, $B)
new_parameters: ["(price, count)", "(tax, price, count)"]
