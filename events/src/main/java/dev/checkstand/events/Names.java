package dev.checkstand.events;

/** What a name chosen by the shop may be. The length keeps a 2,000-line order within one Kafka record. */
final class Names {
    private static final int MAX_LENGTH = 128;

    private Names() {}

    static void check(String name) {
        if (name.isBlank() || name.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("must have 1 to " + MAX_LENGTH + " characters, not all blank");
        }
        if (name.equals(".") || name.equals("..")) {
            throw new IllegalArgumentException("must not be . or .., which no URL can address");
        }
        for (int i = 0; i < name.length(); i += Character.charCount(name.codePointAt(i))) {
            if (Character.getType(name.codePointAt(i)) == Character.SURROGATE) {
                throw new IllegalArgumentException("must not contain half a surrogate pair");
            }
            if (Character.isISOControl(name.charAt(i))) {
                throw new IllegalArgumentException("must not contain a control character, such as NUL or a line break");
            }
        }
    }
}
