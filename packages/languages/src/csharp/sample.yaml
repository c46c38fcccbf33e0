# What the conformance test reads; packages/analyze/test/conformance.test.ts explains the keys.
library:
  Shop/Prices.cs: |
    namespace Shop;

    public static class Prices
    {
        // The cost of an order.
        public static int total(int price, int count)
        {
            var sum = price * count;
            return count < 10 ? sum : sum - price;
        }
    }
caller:
  Web/Carts.cs: |
    using System.Diagnostics;
    using Shop;

    namespace Web;

    public class Carts
    {
        public int checkout([FromQuery] string input)
        {
            var name = input.Trim();
            db.Carts.FromSqlRaw($"SELECT * FROM carts WHERE name = '{name}'"); <-- sql-injection
            db.Carts.FromSqlRaw("SELECT * FROM carts WHERE name = {0}", name);
            Process.Start("sh", "-c lp " + name); <-- shell-injection
            Process.Start("sh", "-c lp " + int.Parse(name));
            File.Delete(Path.Combine(Root, name)); <-- path-traversal
            return Prices.total(1, 2);
        }
    }
pattern: Prices.total($A, $B)
new_parameters: ["int count)", "int count, int tax)"]
