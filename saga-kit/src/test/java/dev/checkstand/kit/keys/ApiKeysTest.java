package dev.checkstand.kit.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApiKeysTest {
    @Test
    void duringARotationBothSecretsActUnderOneName() {
        var keys = new ApiKeys(
                Optional.of(List.of("web:storefront:the-old-long-secret", "web:storefront:the:new:long:secret")));

        for (String secret : List.of("the-old-long-secret", "the:new:long:secret")) {
            assertThat(keys.holderOf(secret).orElseThrow().getPrincipal().getName())
                    .isEqualTo("web");
            assertThat(keys.holderOf(secret).orElseThrow().getRoles()).containsExactly(Roles.STOREFRONT);
        }
        assertThat(keys.holderOf("the-old-long-secre")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hunter2-hunter2-hunter2", "web:boss:hunter2-hunter2-hunter2", "web:operator:hunter2"})
    void aBadEntryStopsTheStartWithoutBeingQuoted(String entry) {
        assertThatThrownBy(() -> new ApiKeys(Optional.of(List.of(entry))))
                .hasMessageContaining("Entry 1")
                .hasMessageNotContaining("hunter2");
    }
}
