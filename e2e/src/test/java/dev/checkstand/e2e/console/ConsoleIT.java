package dev.checkstand.e2e.console;

import dev.checkstand.e2e.harness.EndToEnd;
import dev.checkstand.e2e.harness.OwnStack;
import dev.checkstand.e2e.harness.TestShop;
import dev.checkstand.e2e.harness.TestStack;
import java.io.IOException;
import java.sql.SQLException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIf;

/** The console in a real browser. The first test needs a new shop, and the last one breaks it. */
@EndToEnd
@OwnStack(
        settings = {
            "CHECKSTAND_PAYMENT_REVIEW_AFTER=PT2S",
            "CHECKSTAND_ORDER_OVERDUE_AFTER=PT3S",
            "CHECKSTAND_WEBHOOKS_ALLOWED_NETWORKS=127.0.0.1/32"
        })
@EnabledIf(
        value = "dev.checkstand.e2e.console.Chromium#isInstalled",
        disabledReason = "there is no chromium on the PATH")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ConsoleIT {
    private static Chromium chromium;

    private final Screen screen;
    private final AccessStories access;
    private final OrderStories orders;
    private final QueueStories queues;
    private final BookStories books;

    ConsoleIT(TestStack stack, TestShop shop) {
        screen = chromium.window(stack);
        screen.open("/");
        screen.signIn(stack.file().operatorKey());
        access = new AccessStories(stack, shop, screen);
        orders = new OrderStories(shop, screen);
        queues = new QueueStories(stack, shop, screen);
        books = new BookStories(stack, shop, screen);
    }

    @BeforeAll
    static void startBrowser() {
        chromium = new Chromium();
    }

    @AfterAll
    static void stopBrowser() {
        chromium.close();
    }

    @AfterEach
    void closeWindow() {
        screen.close();
    }

    @Test
    @Order(1)
    void aNewShopsPagesSayWhatWillAppearOnThem() {
        access.emptyPages();
    }

    @Test
    @Order(2)
    void theAuditNamesDamageAndPassesOnceItIsMended() throws SQLException {
        books.audit();
    }

    @Test
    void aSessionKeepsTheKeyHiddenAndOutlivesItsProcess() throws IOException {
        access.signInAndOut();
    }

    @Test
    void aForgedFormAndALesserKeyChangeNothing() {
        access.forgedFormsAndLesserKeys();
    }

    @Test
    void anOrderIsFoundThreeWaysAndItsCompensationShown() {
        orders.searchAndCancel();
    }

    @Test
    void anOrderIsShippedAndARefundSentTwiceActsOnce() {
        orders.shipAndRefund();
    }

    @Test
    void customersTextStaysText() {
        orders.markupStaysText();
    }

    @Test
    void aTestOrderShowsItsRetries() {
        orders.testOrder();
    }

    @Test
    void theOverviewFollowsNewOrdersByItself() {
        orders.overview();
    }

    @Test
    void anOrderInReviewIsResolvedByKeyboard() {
        queues.resolveAReviewByKeyboard();
    }

    @Test
    void aFailedRefundIsRetried() {
        queues.retryAFailedRefund();
    }

    @Test
    void deadLettersAreGroupedAndReplayed() throws SQLException {
        queues.replayDeadLetters();
    }

    @Test
    void aFailedWebhookIsSentAgain() throws IOException {
        queues.redeliverAWebhook();
    }

    @Test
    void anImportIsPreviewedAndAStaleRecountRefused() throws IOException {
        books.importAndRecount();
    }

    @Test
    void aWalletIsFundedAndItsHistoryShown() {
        books.fundAWallet();
    }

    @Test
    void aForgottenTransactionIsEnded() throws SQLException {
        books.endAForgottenTransaction();
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void itStillAnswersWithServicesDown() {
        access.outages();
    }
}
