package dev.checkstand.payment.domain;

import dev.checkstand.events.PaymentEvent;
import java.util.List;

/** What follows from one input. */
public record Decision(Payment payment, List<Entry> entries, List<PaymentEvent> events) {}
