package dev.checkstand.console.session;

import java.util.List;
import java.util.UUID;

/**
 * What the session cookie holds.
 *
 * @param token what each form must send back, and which no other site can know
 * @param key empty before sign-in
 */
record Session(String token, String key, String name, List<String> roles) {
    static Session of(String key, String name, List<String> roles) {
        return new Session(UUID.randomUUID().toString(), key, name, roles);
    }

    static Session anonymous() {
        return of("", "", List.of());
    }

    boolean signedIn() {
        return !key.isEmpty();
    }

    @Override
    public String toString() {
        return "the session of " + name;
    }
}
