package dev.checkstand.order.saga;

import dev.checkstand.events.OrderStatus;
import dev.checkstand.kit.metrics.Reading;
import dev.checkstand.order.domain.Order;
import dev.checkstand.order.store.OpenOrders;
import dev.checkstand.order.store.OpenOrders.Attention;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;

/** Counts committed changes of status, and shows what is waiting. */
@Startup
@Singleton
class OrderMetrics {
    private final Map<OrderStatus, Counter> reached = new EnumMap<>(OrderStatus.class);
    private final Timer settling;

    OrderMetrics(MeterRegistry registry, OpenOrders openOrders, OrderConfig config, Clock clock) {
        for (OrderStatus status : OrderStatus.values()) {
            reached.put(
                    status,
                    Counter.builder("checkstand_orders")
                            .description("Orders that reached a status; PENDING counts those placed")
                            .tag("status", status.name())
                            .register(registry));
        }
        settling = Timer.builder("checkstand_order_settle")
                .description("From placing an order until it leaves PENDING")
                .serviceLevelObjectives(LongStream.of(5, 10, 25, 50, 100, 250, 500, 1_000, 2_500, 10_000, 60_000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(registry);
        new Reading<>(registry, () -> openOrders.attention(clock.instant().minus(config.overdueAfter())))
                .gauge("orders_pending", "Orders whose saga is running", Attention::pending)
                .gauge("orders_in_review", "Orders that need an operator's review", Attention::inReview)
                .gauge("orders_overdue", "Orders that have waited too long for another service", Attention::overdue);
    }

    void placed(int orders) {
        counter(OrderStatus.PENDING).increment(orders);
    }

    void changed(OrderStatus from, Order order, Instant at) {
        if (order.status() != from) {
            counter(order.status()).increment();
            if (from == OrderStatus.PENDING) {
                settling.record(Duration.between(order.purchase().placedAt(), at));
            }
        }
    }

    private Counter counter(OrderStatus status) {
        return Objects.requireNonNull(reached.get(status));
    }
}
