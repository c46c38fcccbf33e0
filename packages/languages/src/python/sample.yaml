# What the conformance test reads; packages/analyze/test/conformance.test.ts explains the keys.
library:
  shop/prices.py: |
    # The cost of an order.
    def total(price, count):
        cost = price * count
        return cost if count < 10 else cost - price
caller:
  shop/views.py: |
    import shlex
    from os import system as run

    from flask import request

    from .prices import total


    def checkout(cursor):
        name = request.args["name"]
        cursor.execute(f"SELECT * FROM carts WHERE name = '{name}'") <-- sql-injection
        cursor.execute("SELECT * FROM carts WHERE name = %s", [name])
        run("lp " + name) <-- shell-injection
        run("lp " + shlex.quote(name))
        os.remove(os.path.join(ROOT, name)) <-- path-traversal
        return total(1, 2)
pattern: total($A, $B)
new_parameters: ["count)", "count, tax)"]
