package dev.checkstand.e2e.audit;

import static dev.checkstand.client.Service.ORDERS;

import dev.checkstand.client.Basket;
import dev.checkstand.client.Order;
import dev.checkstand.client.Request;
import dev.checkstand.e2e.harness.TestShop;

/** A settled order with a SKU and a customer of its own: of four units at 100, two shipped and one came back. */
record Scene(String sku, String customer, String order) {
    static Scene in(TestShop shop) {
        return in(shop, shop.skuWith(10), shop.customerWith(1_000));
    }

    static Scene in(TestShop shop, String sku, String customer) {
        Order order = shop.buy(Basket.of(customer).with(4, sku, 100));
        shop.call(Request.post(ORDERS, "/orders/{}/shipments", order.id()).json("""
                {"lines": [{"line": 1, "quantity": 2}]}"""))
                .ok();
        shop.call(Request.post(ORDERS, "/orders/{}/returns", order.id()).json("""
                {"lines": [{"line": 1, "quantity": 1, "restock": true}], "refund": 100}"""))
                .ok();
        shop.await(order, now -> now.json().required("awaiting").isEmpty());
        return new Scene(sku, customer, order.id());
    }

    String fillIn(String text) {
        return text.replace("$sku", sku).replace("$customer", customer).replace("$order", order);
    }
}
