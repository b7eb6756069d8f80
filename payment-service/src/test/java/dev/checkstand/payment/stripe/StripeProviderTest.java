package dev.checkstand.payment.stripe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.arjuna.ats.internal.jta.transaction.arjunacore.TransactionSynchronizationRegistryImple;
import com.arjuna.ats.jta.TransactionManager;
import dev.checkstand.events.Money;
import dev.checkstand.events.OrderId;
import dev.checkstand.events.Provider;
import dev.checkstand.events.Seal;
import dev.checkstand.events.Tender;
import dev.checkstand.kit.db.Sql;
import dev.checkstand.kit.db.Transactions;
import dev.checkstand.payment.domain.Call;
import dev.checkstand.payment.domain.Call.Kind;
import dev.checkstand.payment.domain.Charge;
import dev.checkstand.payment.domain.Reply;
import dev.checkstand.sandbox.StripeSandbox;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StripeProviderTest {
    private static final Seal SEAL = Seal.generate();

    private record Config(
            Optional<String> secretKey, Optional<String> webhookSecret, Optional<URI> url, Duration timeout)
            implements StripeConfig {}

    private final OrderId order = new OrderId(UUID.randomUUID());
    private StripeSandbox sandbox;
    private StripeProvider stripe;
    private String method;
    private String reference;

    @BeforeAll
    static void keepTheTransactionManagerToItself() {
        System.setProperty("ObjectStoreEnvironmentBean.objectStoreDir", "target/transactions");
        System.setProperty("CoordinatorEnvironmentBean.transactionStatusManagerEnable", "false");
    }

    @BeforeEach
    void start(@TempDir Path data) throws Exception {
        sandbox = new StripeSandbox(0, data, List.of(), null);
        stripe = provider("sk_test_sandbox");
    }

    @AfterEach
    void stop() throws IOException {
        sandbox.close();
    }

    @ParameterizedTest
    @CsvSource({
        "pm_card_visa, SUCCEEDED, SUCCEEDED",
        "pm_card_chargeDeclined, REFUSED: generic_decline, NEEDS_METHOD",
        "pm_card_threeDSecure2Required, NEEDS_ACTION, NEEDS_ACTION",
        "pm_sandbox_processing, PROCESSING, PROCESSING",
        "pm_sandbox_lostReply, UNKNOWN: no answer, SUCCEEDED",
        "pm_sandbox_error500, UNKNOWN: HTTP 500 internal_error, SUCCEEDED",
        "pm_sandbox_rateLimited, UNKNOWN: HTTP 429 rate_limit, UNCONFIRMED",
        "pm_sandbox_dark, UNKNOWN: no answer, UNKNOWN: no answer"
    })
    void aLookTellsWhatTheConfirmationMayNot(String card, String confirmed, String looked) {
        open(card, "GBP", 500);

        assertThat(call(Kind.CONFIRM, "GBP", 500).summary()).isEqualTo(confirmed);
        assertThat(call(Kind.LOOK, "GBP", 500).summary()).isEqualTo(looked);
    }

    @Test
    void confirmingAgainOrCancellingTooLateFindsTheCharge() {
        open("pm_card_visa", "GBP", 500);
        call(Kind.CONFIRM, "GBP", 500);

        assertThat(call(Kind.CONFIRM, "GBP", 500).summary()).isEqualTo("SUCCEEDED");
        assertThat(call(Kind.CANCEL, "GBP", 500).summary()).isEqualTo("SUCCEEDED");
    }

    @Test
    void everyRefundIsFoundAgainByItsNumberAndInTheShopsUnits() {
        open("pm_card_visa", "ISK", 500);
        call(Kind.CONFIRM, "ISK", 500);
        IntStream.range(0, 101).forEach(n -> call(Kind.REFUND, "ISK", 2));

        assertThat(((Reply.Seen) call(Kind.LOOK, "ISK", 500)).charge().refunds())
                .hasSize(101)
                .allMatch(refund -> refund.number() == 7 && refund.amount() == 2);
        assertThat(call(Kind.REFUND, "ISK", 299)).isEqualTo(new Reply.Refused("amount_too_large"));
    }

    @Test
    void theClientSecretLeavesOnlySealed() {
        Charge charge = ((Reply.Seen) open(null, "GBP", 500)).charge();

        assertThat(SEAL.open(charge.sealedSecret())).startsWith(reference + "_secret_");
    }

    @ParameterizedTest
    @CsvSource({"GBP, 1099, 1099", "JPY, 500, 500", "ISK, 5, 500", "UGX, 5, 500", "MGA, 500, 5", "KWD, 5120, 5120"})
    void amountsFollowStripesScales(Currency currency, long ours, long theirs) {
        assertThat(StripeAmounts.toStripe(new Money(currency, ours))).contains(theirs);
        assertThat(StripeAmounts.fromStripe(theirs, currency)).isEqualTo(ours);
    }

    @Test
    void whatCannotBeChargedIsDeclinedWithItsCause() throws Exception {
        assertThat(open("pm_card_visa", "GBP", 29)).isEqualTo(new Reply.Refused("amount_too_small"));
        assertThat(open("pm_card_visa", "MGA", 550)).isEqualTo(new Reply.Refused("amount_too_precise"));
        stripe = provider(null);
        assertThat(open("pm_card_visa", "GBP", 500)).isEqualTo(new Reply.Refused("stripe_not_configured"));
    }

    @Test
    void aCallInsideATransactionThrows() throws Exception {
        TransactionManager.transactionManager().begin();
        try {
            assertThatThrownBy(() -> open("pm_card_visa", "GBP", 500)).hasMessageContaining("inside a transaction");
        } finally {
            TransactionManager.transactionManager().rollback();
        }
    }

    private Reply open(String card, String currency, long amount) {
        method = card;
        Reply reply = call(Kind.OPEN, currency, amount);
        reference = reply instanceof Reply.Seen seen ? seen.charge().reference() : null;
        return reply;
    }

    private Reply call(Kind kind, String currency, long amount) {
        Tender tender = new Tender(Provider.STRIPE, method, null, null, SEAL.publicKey());
        Money money = new Money(Currency.getInstance(currency), amount);
        return stripe.perform(new Call(1, kind, UUID.randomUUID().toString(), order, reference, tender, money, 7));
    }

    private StripeProvider provider(String key) throws ReflectiveOperationException {
        var constructor =
                Transactions.class.getDeclaredConstructor(TransactionSynchronizationRegistry.class, Sql.class);
        constructor.setAccessible(true);
        return new StripeProvider(
                new Config(
                        Optional.ofNullable(key), Optional.empty(), Optional.of(sandbox.url()), Duration.ofMinutes(1)),
                constructor.newInstance(new TransactionSynchronizationRegistryImple(), null));
    }
}
