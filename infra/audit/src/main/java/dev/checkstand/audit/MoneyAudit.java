package dev.checkstand.audit;

import java.util.List;

/**
 * Each wallet against its entries, and each entry against its accounts. An entry names both of its sides, and the
 * shop's accounts keep no total of their own. So when these two checks pass, all accounts together sum to zero.
 */
final class MoneyAudit {
    /** Some of a wallet's entries, added up. The balance is that of the moment when the last of them were. */
    record Stretch(
            String customerId, String currency, long balance, long entries, long counted, long sum, boolean last) {}

    record Stray(String id, String cause) {}

    record Troubled(String orderId, String currency, long refundDue, List<String> concerns) {}

    private final Api payments;
    private final Tally tally;
    private long counted;
    private long sum;

    MoneyAudit(Api payments, Tally tally) {
        this.payments = payments;
        this.tally = tally;
    }

    void checkLedger() {
        payments.eachPage("/audit/wallets", Stretch.class, stretches -> {
            tally.progress("wallets");
            stretches.forEach(this::add);
        });
        payments.eachPage("/audit/stray-entries", Stray.class, strays -> {
            tally.progress("the ledger");
            strays.forEach(stray ->
                    tally.found(new Finding(Finding.Kind.LEDGER, stray.id(), "is an entry that " + stray.cause())));
        });
    }

    /** The other concerns put their order in review, where it stands in front of an operator already. */
    void findFailedRefunds() {
        payments.eachPage(
                "/payments/concerns",
                Troubled.class,
                page -> page.stream()
                        .filter(payment -> payment.concerns().contains("REFUND_FAILED"))
                        .forEach(payment -> tally.found(new Finding(
                                Finding.Kind.FAILED_REFUND,
                                payment.orderId(),
                                "has a refund that failed, with %s %s still due"
                                        .formatted(payment.currency(), payment.refundDue())))));
    }

    private void add(Stretch stretch) {
        counted += stretch.counted();
        sum += stretch.sum();
        if (!stretch.last()) {
            return;
        }
        tally.wallets++;
        if (sum != stretch.balance() || counted != stretch.entries() || sum < 0) {
            tally.found(new Finding(
                    Finding.Kind.WALLET,
                    stretch.customerId(),
                    "shows %s %s after %s entries, but the ledger has %s after %s"
                            .formatted(stretch.currency(), stretch.balance(), stretch.entries(), sum, counted)));
        }
        counted = 0;
        sum = 0;
    }
}
