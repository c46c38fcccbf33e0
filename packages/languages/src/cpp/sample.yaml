# What the conformance test reads; packages/analyze/test/conformance.test.ts explains the keys.
library:
  src/prices.h: |
    #include <string>

    namespace shop {
    // The cost of an order.
    inline int total(int price, int count) {
      const auto sum = price * count;
      return count < 10 ? sum : sum - price;
    }
    }
caller:
  src/shop.cpp: |
    #include "prices.h"

    int checkout(pqxx::work &work, const httplib::Request &req) {
      std::string name = req.get_param_value("name");
      work.exec("SELECT * FROM carts WHERE name = '" + name + "'"); <-- sql-injection
      work.exec("SELECT * FROM carts WHERE name = " + work.quote(name));
      std::system(("lp " + name).c_str()); <-- shell-injection
      std::system(("lp " + std::to_string(std::stoi(name))).c_str());
      std::ifstream file(root + name); <-- path-traversal
      return shop::total(1, 2);
    }
pattern: shop::total($A, $B)
new_parameters: ["int count)", "int count, int tax)"]
