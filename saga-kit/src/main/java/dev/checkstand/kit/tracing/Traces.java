package dev.checkstand.kit.tracing;

import io.opentelemetry.api.GlobalOpenTelemetry;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.propagation.TextMapGetter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Carries traces through batches. One transaction works for many traces at once, so no single span can be current.
 * Instead each cause names its key, and whatever the batch publishes under that key continues its trace.
 */
public final class Traces {
    public static final String HEADER = "traceparent";

    private static final ThreadLocal<Map<String, Span>> BATCH = new ThreadLocal<>();
    private static final TextMapGetter<String> TRACEPARENT = new TextMapGetter<>() {
        @Override
        public Iterable<String> keys(String traceparent) {
            return List.of(HEADER);
        }

        @Override
        public @Nullable String get(@Nullable String traceparent, String key) {
            return HEADER.equals(key) ? traceparent : null;
        }
    };

    /** Something traced that a batch works for. */
    public record Cause(String name, SpanKind kind, String key, String traceparent) {}

    private Traces() {}

    /** The W3C traceparent for work on this key that starts here, or null if nothing is being traced. */
    public static @Nullable String parentFor(Object key) {
        Map<String, Span> batch = BATCH.get();
        Span span = batch == null ? Span.current() : batch.isEmpty() ? null : batch.get(key.toString());
        if (span == null || !span.getSpanContext().isValid()) {
            return null;
        }
        Map<String, String> headers = new HashMap<>();
        W3CTraceContextPropagator.getInstance()
                .inject(Context.root().with(span), headers, (ignored, name, value) -> headers.put(name, value));
        return headers.get(HEADER);
    }

    /** Runs the work with a span open for each cause. */
    public static <T> T continuing(List<Cause> causes, Supplier<T> work) {
        List<Span> spans = new ArrayList<>(causes.size());
        Map<String, Span> byKey = new HashMap<>();
        for (Cause cause : causes) {
            Span span = start(cause);
            spans.add(span);
            byKey.put(cause.key(), span);
        }
        BATCH.set(byKey);
        try {
            return work.get();
        } catch (RuntimeException e) {
            spans.forEach(span -> span.setStatus(StatusCode.ERROR, e.getClass().getName()));
            throw e;
        } finally {
            BATCH.remove();
            spans.forEach(Span::end);
        }
    }

    private static Span start(Cause cause) {
        return GlobalOpenTelemetry.getTracer("saga-kit")
                .spanBuilder(cause.name())
                .setSpanKind(cause.kind())
                .setParent(W3CTraceContextPropagator.getInstance()
                        .extract(Context.root(), cause.traceparent(), TRACEPARENT))
                .setAttribute("saga.key", cause.key())
                .startSpan();
    }
}
