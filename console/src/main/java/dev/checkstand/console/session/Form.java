package dev.checkstand.console.session;

import dev.checkstand.console.api.Trouble;
import dev.checkstand.console.show.Amounts;
import jakarta.enterprise.context.RequestScoped;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What was typed into the form that is being sent. A field that cannot be read is refused by its label. */
@RequestScoped
public class Form {
    private Map<String, String> fields = Map.of();

    void fill(Map<String, String> sent) {
        fields = sent;
    }

    /** The idempotency key that the form was drawn with, so that sending it twice acts once. */
    public String once() {
        return exact("once", "[\\w-]{1,100}");
    }

    /** A value that the page put there, and that goes into a header. */
    public String exact(String name, String pattern) {
        String value = raw(name);
        if (!value.matches(pattern)) {
            throw new Trouble(400, "The form is damaged. Reload the page");
        }
        return value;
    }

    /** As it was sent: a SKU or a customer's id may begin with a space. */
    public String raw(String name) {
        return fields.getOrDefault(name, "");
    }

    public @Nullable String optional(String name) {
        return raw(name).isBlank() ? null : raw(name).strip();
    }

    public String required(String name, String label) {
        String value = optional(name);
        if (value == null) {
            throw new Trouble(400, label + " must be filled in");
        }
        return value;
    }

    public boolean ticked(String name) {
        return fields.containsKey(name);
    }

    public long number(String name, String label) {
        String value = required(name, label);
        if (!value.matches("[+-]?[0-9]{1,18}")) {
            throw new Trouble(400, label + " must be a whole number");
        }
        return Long.parseLong(value);
    }

    public Currency currency() {
        try {
            return Currency.getInstance(required("currency", "Currency").toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException e) {
            throw new Trouble(400, "Currency must be an ISO 4217 code, such as GBP");
        }
    }

    /** In minor units of the form's currency. */
    public long amount(String name, String label) {
        return Amounts.parse(required(name, label), currency(), label);
    }

    /** The names of the fields that start so, without that start. */
    public List<String> namesAfter(String prefix) {
        return fields.keySet().stream()
                .filter(name -> name.startsWith(prefix))
                .map(name -> name.substring(prefix.length()))
                .toList();
    }
}
