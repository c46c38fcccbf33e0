# What the conformance test reads; packages/analyze/test/conformance.test.ts explains the keys.
library:
  shop/Prices.kt: |
    package shop

    // The cost of an order.
    fun total(price: Int, count: Int): Int {
        var sum = price * count
        if (count < 10) ++sum
        return sum
    }
caller:
  shop/web/Shop.kt: |
    package shop.web

    import java.sql.Statement
    import shop.total

    class Shop(private val statement: Statement) {
        fun checkout(@RequestParam input: String): Int {
            val name = input.trim()
            statement.executeQuery("SELECT * FROM carts WHERE name = '$name'") <-- sql-injection
            jdbc.query("SELECT * FROM carts WHERE name = ?", name)
            Runtime.getRuntime().exec("lp ${name}") <-- shell-injection
            Runtime.getRuntime().exec("lp ${name.toInt()}")
            File(ROOT, name).readText() <-- path-traversal
            return total(1, 2)
        }
    }
pattern: total($A, $B)
new_parameters: ["count: Int)", "count: Int, tax: Int)"]
