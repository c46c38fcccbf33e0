# What the conformance test reads; packages/analyze/test/conformance.test.ts explains the keys.
library:
  shop/Prices.java: |
    package shop;

    public class Prices {
      // The cost of an order.
      public static int total(int price, int count) {
        int sum = price * count;
        return count < 10 ? sum : sum - price;
      }
    }
caller:
  shop/web/Shop.java: |
    package shop.web;

    import java.sql.Statement;
    import shop.Prices;

    class Shop {
      int checkout(Statement statement, @RequestParam String input) throws Exception {
        String name = input.trim();
        statement.executeQuery("SELECT * FROM carts WHERE name = '" + name + "'"); <-- sql-injection
        jdbc.query("SELECT * FROM carts WHERE name = ?", name);
        Runtime.getRuntime().exec("lp " + name); <-- shell-injection
        Runtime.getRuntime().exec("lp " + Integer.parseInt(name));
        Files.delete(Paths.get(ROOT, name)); <-- path-traversal
        return Prices.total(1, 2);
      }
    }
pattern: Prices.total($A, $B)
new_parameters: ["int count)", "int count, int tax)"]
