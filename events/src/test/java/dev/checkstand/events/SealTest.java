package dev.checkstand.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class SealTest {
    private static final Seal SEAL = Seal.generate();
    private static final String SECRET = "pi_sample_secret_sample";

    @Test
    void onlyItsOwnSealOpensASecret() {
        String sealed = Seal.close(SECRET, SEAL.publicKey());

        assertThat(SEAL.open(sealed)).isEqualTo(SECRET);
        assertThatIllegalArgumentException().isThrownBy(() -> Seal.generate().open(sealed));
    }

    @Test
    void aReaderOfTheTopicCannotConfirmAGuessBySealingIt() {
        assertThat(Seal.close(SECRET, SEAL.publicKey())).isNotEqualTo(Seal.close(SECRET, SEAL.publicKey()));
    }

    @Test
    void thePrivateKeyStaysOutOfLogs() {
        assertThat(SEAL.toString()).doesNotContain(SEAL.privateKey());
    }
}
