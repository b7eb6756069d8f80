package dev.checkstand.order.rest;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.checkstand.events.OrderId;
import dev.checkstand.order.domain.Amendment;
import dev.checkstand.order.domain.Amendment.Kind;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A shipment, line cancellation, return or refund, with the fields that its request has. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record AmendmentView(
        UUID id,
        OrderId orderId,
        Kind kind,
        @Nullable List<UnitsView> lines,
        @Nullable Long refund,
        @Nullable Long amount,
        @Nullable String reason,
        @Nullable String carrier,
        @Nullable String trackingNumber,
        String actor,
        Instant at) {

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record UnitsView(
            int line, long quantity, @Nullable Boolean restock) {}

    static AmendmentView of(OrderId order, Amendment amendment) {
        Kind kind = amendment.kind();
        List<UnitsView> lines = amendment.lines().stream()
                .map(units ->
                        new UnitsView(units.line(), units.quantity(), kind == Kind.RETURN ? units.restock() : null))
                .toList();
        return new AmendmentView(
                amendment.id(),
                order,
                kind,
                kind == Kind.REFUND ? null : lines,
                kind == Kind.CANCELLATION || kind == Kind.RETURN ? amendment.refund() : null,
                kind == Kind.REFUND ? amendment.refund() : null,
                amendment.remarks().reason(),
                amendment.remarks().carrier(),
                amendment.remarks().trackingNumber(),
                amendment.actor(),
                amendment.at());
    }
}
