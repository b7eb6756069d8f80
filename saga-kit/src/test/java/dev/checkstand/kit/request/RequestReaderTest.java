package dev.checkstand.kit.request;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.checkstand.kit.problem.Problem;
import java.io.ByteArrayInputStream;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestReaderTest {
    private static final byte[] GOOD =
            "{\"items\": [{\"count\": 12}], \"currency\": \"GBP\", \"tags\": {\"a\": \"b\"}}".getBytes(UTF_8);

    record Basket(
            List<Item> items,
            @Nullable Currency currency,
            @Nullable Map<String, String> tags) {}

    record Item(long count) {
        Item {
            Require.between(count, 1, 99, "count");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                            | items is required
            null                                          | body must be a JSON object
            {"items": []} {}                              | body must be one JSON object
            {"items": [                                   | not valid JSON at line 1
            {"items": [], "items": []}                    | Duplicate field 'items'
            {"items": [], "itmes": 1}                     | itmes is not a known field
            {"items": {}}                                 | items must be an array
            {"items": [null]}                             | items[0] is required
            {"items": [{}]}                               | items[0].count is required
            {"items": [{"count": 1}, {"count": 0}]}       | items[1].count must be between 1 and 99
            {"items": [{"count": 2.0}]}                   | items[0].count must be a whole number
            {"items": [{"count": "2"}]}                   | items[0].count must be a whole number
            {"items": [{"count": 9223372036854775808}]}   | items[0].count is out of range
            {"items": [], "currency": "XAU"}              | currency must be an ISO 4217
            {"items": [], "currency": "GBp"}              | currency must be an ISO 4217
            {"items": [], "tags": {"a": 1}}               | tags.a must be text
            {"items": [], "tags": {"a": "\\u0000"}}       | tags.a must not contain NUL
            {"items": [], "tags": {"\\u0000": "a"}}       | must not contain NUL
            {"items": [], "tags": {"a": "\\ud800"}}       | tags.a must not contain NUL or half a surrogate pair
            """)
    void aBadBodyIsRefusedByFieldAndCause(String body, String detail) {
        Problem problem = catchThrowableOfType(Problem.Raised.class, () -> read(body.getBytes(UTF_8)))
                .problem();

        assertThat(problem.status()).isEqualTo(400);
        assertThat(problem.detail()).contains(detail);
    }

    @Property(seed = "1", tries = 5_000)
    void noDamageToABodyGivesAnythingButAValueOrAProblem(@ForAll @IntRange(max = 63) int at, @ForAll byte damage) {
        byte[] body = GOOD.clone();
        body[at] = damage;

        Throwable thrown = catchThrowable(() -> read(body));

        assertThat(thrown == null || thrown instanceof Problem.Raised)
                .as("%s", thrown)
                .isTrue();
    }

    private static Basket read(byte[] body) {
        return RequestReader.read(new ByteArrayInputStream(body), Basket.class);
    }
}
