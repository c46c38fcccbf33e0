# What the conformance test reads; packages/analyze/test/conformance.test.ts explains the keys.
library:
  app/Prices.php: |
    <?php
    namespace App;

    class Prices
    {
        // The cost of an order.
        public static function total($price, $count)
        {
            $sum = $price * $count;
            return $count < 10 ? $sum : $sum - $price;
        }
    }
caller:
  app/Web/Shop.php: |
    <?php
    namespace App\Web;

    use App\Prices;

    function checkout(\PDO $store)
    {
        $name = $_GET['name'];
        $store->query("SELECT * FROM carts WHERE name = '$name'"); <-- sql-injection
        $store->prepare('SELECT * FROM carts WHERE name = ?')->execute([$name]);
        system('lp ' . $name); <-- shell-injection
        system('lp ' . escapeshellarg($name));
        unlink(ROOT . $name); <-- path-traversal
        return Prices::total(1, 2);
    }
pattern: Prices::total($A, $B)
new_parameters: ["$count)", "$count, $tax)"]
