package dev.checkstand.console.trial;

/** What a test order runs into. Each method is one that the sandbox knows. */
public enum Scene {
    PAID("The card is good", "Confirmed at once.", "pm_card_visa"),
    DECLINED("The card is declined", "Rejected, and the stock is released.", "pm_card_chargeDeclined"),
    CHALLENGED(
            "The bank asks for 3-D Secure",
            "Waits for the customer until the deadline.",
            "pm_card_threeDSecure2Required"),
    SLOW("The provider is slow", "Charged after five seconds.", "pm_sandbox_slow"),
    LOST_REPLY("The reply is lost", "Charged once, and found by asking.", "pm_sandbox_lostReply"),
    ERROR("The provider answers 500", "It had charged all the same.", "pm_sandbox_error500"),
    ERROR_UNDONE("It answers 500, and did nothing", "Tried again, and charged once.", "pm_sandbox_error500Undone"),
    RATE_LIMITED("The provider is rate-limiting", "Tried again after a pause.", "pm_sandbox_rateLimited"),
    DARK("The provider goes dark", "The outcome stays unknown, so it comes up for review.", "pm_sandbox_dark");

    private final String title;
    private final String outlook;
    private final String method;

    Scene(String title, String outlook, String method) {
        this.title = title;
        this.outlook = outlook;
        this.method = method;
    }

    public String title() {
        return title;
    }

    public String outlook() {
        return outlook;
    }

    String method() {
        return method;
    }
}
