package dev.checkstand.stack;

import static dev.checkstand.client.Service.ORDERS;
import static dev.checkstand.client.Service.PAYMENTS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayoutTest {
    private final Path folder;
    private final DataFolder data;

    LayoutTest(@TempDir Path folder) {
        this.folder = folder;
        data = DataFolder.claim(folder);
    }

    @AfterEach
    void release() {
        data.close();
    }

    @Test
    void theLargestStackKeepsToItsFiftyPorts() {
        assertThat(layout(Map.of()).parts())
                .flatExtracting(Part::ports)
                .doesNotHaveDuplicates()
                .allMatch(port -> port >= 8080 && port < 8130);
    }

    @Test
    void cardsGoToTheSandboxByDefault() {
        Layout layout = layout(Map.of());

        assertThat(layout.parts()).extracting(Part::name).contains("sandbox");
        assertThat(layout.settings(PAYMENTS)).containsEntry(Cards.URL, "http://127.0.0.1:8111");
        assertThat(layout.settings(ORDERS)).doesNotContainKey(Cards.SECRET_KEY);
    }

    @Test
    void aGivenUrlGetsAMadeUpKeyUnlessOneIsSet() {
        String url = "http://127.0.0.1:1";
        Layout layout = layout(Map.of(Cards.URL, url));

        assertThat(layout.parts()).extracting(Part::name).doesNotContain("sandbox");
        assertThat(layout.settings(PAYMENTS)).containsEntry(Cards.URL, url);
        assertThat(layout.settings(PAYMENTS).get(Cards.SECRET_KEY)).startsWith("sk_test_");
        assertThat(layout(Map.of(Cards.URL, url, Cards.SECRET_KEY, "mine")).settings(PAYMENTS))
                .containsEntry(Cards.SECRET_KEY, "mine");
    }

    @Test
    void aKeyAloneMeansStripeItself() {
        Layout layout = layout(Map.of(Cards.SECRET_KEY, "mine"));

        assertThat(layout.parts()).extracting(Part::name).doesNotContain("sandbox");
        assertThat(layout.settings(PAYMENTS))
                .containsEntry(Cards.SECRET_KEY, "mine")
                .doesNotContainKeys(Cards.URL, Cards.WEBHOOK_SECRET);
    }

    @Test
    void theUsersKeysWorkBesideTheStacksOwn() {
        Layout layout = layout(Map.of("CHECKSTAND_KEYS", "till:storefront:0123456789abcdef"));

        assertThat(layout.settings(ORDERS).get("CHECKSTAND_KEYS"))
                .contains(layout.describe(Map.of()).operatorKey())
                .endsWith(",till:storefront:0123456789abcdef");
    }

    private Layout layout(Map<String, String> environment) {
        return new Layout(new StackOptions(folder, folder, 8080, StackOptions.MAX_REPLICAS, environment), data);
    }
}
