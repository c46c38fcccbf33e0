# What the conformance test reads; packages/analyze/test/conformance.test.ts explains the keys.
library:
  shop/prices.go: |
    package shop

    // The cost of an order.
    func total(price int, count int) int {
    	sum := price * count
    	if count < 10 {
    		return sum
    	}
    	return sum - price
    }
caller:
  shop/checkout.go: |
    package shop

    import (
    	"database/sql"
    	"net/http"
    	"os"
    	run "os/exec"
    	"path/filepath"
    )

    func checkout(store *sql.DB, in *http.Request) int {
    	name := in.FormValue("name")
    	store.QueryRow("SELECT * FROM carts WHERE name = '" + name + "'") <-- sql-injection
    	store.QueryRow("SELECT * FROM carts WHERE name = ?", name)
    	run.Command("sh", "-c", "lp "+name).Run() <-- shell-injection
    	run.Command("lp", name).Run()
    	os.Remove(filepath.Join(root, name)) <-- path-traversal
    	return total(1, 2)
    }
pattern: total($A, $B)
new_parameters: ["count int)", "count int, tax int)"]
