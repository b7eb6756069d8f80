package dev.checkstand.payment.saga;

import dev.checkstand.kit.metrics.Reading;
import dev.checkstand.payment.store.Payments;
import dev.checkstand.payment.store.Payments.Attention;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** What an alert can watch. */
@Singleton
class PaymentMetrics {
    void register(@Observes StartupEvent start, MeterRegistry registry, Payments payments) {
        new Reading<>(registry, payments::attention)
                .gauge("payments_needing_operator", "Payments that only a person can put right", Attention::payments)
                .gauge("refunds_failed", "Payments with a failed refund that is still owed", Attention::failedRefunds);
    }
}
