# What the conformance test reads; packages/analyze/test/conformance.test.ts explains the keys.
library:
  app/models/prices.rb: |
    class Prices
      # The cost of an order.
      def self.total(price, count)
        sum = price * count
        count < 10 ? sum : sum - price
      end
    end
caller:
  app/controllers/shop_controller.rb: |
    class ShopController < ApplicationController
      def checkout
        name = params[:name]
        Cart.where("name = '#{name}'") <-- sql-injection
        Cart.where("name = ?", name)
        system("lp #{name}") <-- shell-injection
        system("lp", name)
        File.read(File.join(ROOT, name)) <-- path-traversal
        Prices.total(1, 2)
      end
    end
pattern: Prices.total($A, $B)
new_parameters: ["count)", "count, tax)"]
