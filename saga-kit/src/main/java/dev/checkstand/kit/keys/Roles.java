package dev.checkstand.kit.keys;

/** What a key may do. An operator's key has all three roles, and a call that names no role is an operator's. */
public final class Roles {
    public static final String STOREFRONT = "storefront";
    public static final String WAREHOUSE = "warehouse";
    public static final String OPERATOR = "operator";

    private Roles() {}
}
