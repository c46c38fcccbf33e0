# What the conformance test reads; packages/analyze/test/conformance.test.ts explains the keys.
library:
  src/prices.rs: |
    // The cost of an order.
    pub fn total(price: u32, count: u32) -> u32 {
        let sum = price * count;
        if count < 10 { sum } else { sum - price }
    }
caller:
  src/shop.rs: |
    use crate::prices::total;
    use std::fs as files;
    use std::process::Command;

    fn checkout(Query(form): Query<Form>) -> u32 {
        let name = form.name;
        sqlx::query(&format!("SELECT * FROM carts WHERE name = '{}'", name)); <-- sql-injection
        sqlx::query("SELECT * FROM carts WHERE name = $1").bind(&name);
        let job = Command::new("sh").arg("-c").arg(format!("lp {}", name)); <-- shell-injection
        let job = Command::new("lp").arg(&name);
        files::read(root.join(&name)); <-- path-traversal
        total(1, 2)
    }
pattern: total($A, $B)
new_parameters: ["count: u32)", "count: u32, tax: u32)"]
