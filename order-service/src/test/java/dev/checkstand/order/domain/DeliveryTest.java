package dev.checkstand.order.domain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.checkstand.order.domain.Delivery.Attempt;
import dev.checkstand.order.domain.Delivery.Status;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeliveryTest {
    private static final List<Duration> TWO_RETRIES = List.of(Duration.ofSeconds(1), Duration.ofSeconds(2));
    private static final Attempt REDIRECTED = new Attempt(Instant.EPOCH, 302, null);
    private static final Delivery NEW = new Delivery(
            Story.ID.value(), Story.ID.value(), Story.ID, "", "", "", Instant.EPOCH, Status.PENDING, 0, List.of());

    @Test
    void failsAfterItsLastRetryAndGetsThemAllAgainWhenRedelivered() {
        Delivery twice = NEW.after(REDIRECTED, TWO_RETRIES).after(REDIRECTED, TWO_RETRIES);
        Delivery thrice = twice.after(REDIRECTED, TWO_RETRIES);

        assertThat(twice.status()).isEqualTo(Status.PENDING);
        assertThat(thrice.status()).isEqualTo(Status.FAILED);
        assertThat(thrice.redelivered().after(REDIRECTED, TWO_RETRIES).status()).isEqualTo(Status.PENDING);
    }

    @Test
    void keepsOnlyItsLatestAttempts() {
        Delivery delivery = NEW;
        for (int i = 0; i < 30; i++) {
            delivery = delivery.after(REDIRECTED, TWO_RETRIES).redelivered();
        }
        var success = new Attempt(Instant.EPOCH, 204, null);

        assertThat(delivery.after(success, TWO_RETRIES).attempts()).hasSize(20).endsWith(success);
    }
}
