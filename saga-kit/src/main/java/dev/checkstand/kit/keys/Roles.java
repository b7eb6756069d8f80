package dev.checkstand.kit.keys;

import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.security.runtime.QuarkusPrincipal;
import io.quarkus.security.runtime.QuarkusSecurityIdentity;
import java.util.List;
import java.util.Set;

/** What a key may do. An operator's key has all three roles, and a call that names no role is an operator's. */
public final class Roles {
    public static final String STOREFRONT = "storefront";
    public static final String WAREHOUSE = "warehouse";
    public static final String OPERATOR = "operator";

    static final Set<String> ALL = Set.of(STOREFRONT, WAREHOUSE, OPERATOR);

    private Roles() {}

    /** Roles that are not among these three are dropped. */
    static SecurityIdentity identity(String name, List<String> granted) {
        var identity = QuarkusSecurityIdentity.builder().setPrincipal(new QuarkusPrincipal(name));
        ALL.stream()
                .filter(role -> granted.contains(role) || granted.contains(OPERATOR))
                .forEach(identity::addRole);
        return identity.build();
    }
}
