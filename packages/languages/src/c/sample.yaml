# What the conformance test reads; packages/analyze/test/conformance.test.ts explains the keys.
library:
  src/prices.c: |
    // The cost of an order.
    int total(int price, int count) {
      int sum = price * count;
      return count < 10 ? sum : sum - price;
    }
caller:
  src/shop.c: |
    #include <stdio.h>

    int checkout(sqlite3 *db, FCGX_Request *in) {
      char sql[99], command[99];
      const char *name = FCGX_GetParam("NAME", in->envp);
      snprintf(sql, sizeof sql, "SELECT * FROM carts WHERE name = '%s'", name);
      sqlite3_exec(db, sql, 0, 0, 0); <-- sql-injection
      sqlite3_exec(db, sqlite3_mprintf("SELECT * FROM carts WHERE name = %Q", name), 0, 0, 0);
      snprintf(command, sizeof command, "lp %s", name);
      system(command); <-- shell-injection
      show(fopen(name, "r")); <-- path-traversal
      return total(1, 2);
    }
pattern: total($A, $B)
new_parameters: ["int count)", "int count, int tax)"]
