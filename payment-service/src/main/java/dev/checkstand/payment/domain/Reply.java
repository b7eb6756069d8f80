package dev.checkstand.payment.domain;

/** How a {@link Call} ended. */
public sealed interface Reply {
    /** In a few words, for an operator. */
    String summary();

    record Seen(Charge charge) implements Reply {
        @Override
        public String summary() {
            return charge.phase().name();
        }
    }

    record Refunding(Charge.Refund refund) implements Reply {
        @Override
        public String summary() {
            return refund.status().name();
        }
    }

    /** The provider said no, so this call did nothing. */
    record Refused(String code) implements Reply {
        @Override
        public String summary() {
            return "REFUSED: " + code;
        }
    }

    /**
     * The call may or may not have had its effect.
     *
     * @param keySpent whether the provider will now answer this key with the same error, whatever the truth
     */
    record Silent(String cause, boolean keySpent) implements Reply {
        @Override
        public String summary() {
            return "UNKNOWN: " + cause;
        }
    }
}
