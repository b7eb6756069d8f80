package dev.checkstand.audit;

import java.util.List;

/** The three APIs. */
record Services(Api orders, Api inventory, Api payments) {
    static Services of(Deployment deployment) {
        return new Services(
                new Api("orders", deployment.orders(), deployment.key()),
                new Api("inventory", deployment.inventory(), deployment.key()),
                new Api("payments", deployment.payments(), deployment.key()));
    }

    List<Api> all() {
        return List.of(orders, inventory, payments);
    }
}
