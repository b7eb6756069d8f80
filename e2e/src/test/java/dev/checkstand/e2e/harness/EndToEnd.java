package dev.checkstand.e2e.harness;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Runs a test class, whose name ends in IT, against the packaged product. Its constructor and methods can take a
 * {@link TestShop} and a {@link TestStack}.
 *
 * <p>All such classes share one stack with two replicas, so each test makes SKUs and customers of its own. A class that
 * needs other settings, or breaks things, adds {@link OwnStack}. Logs stay under {@code e2e/target/stacks}.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(Stacks.class)
public @interface EndToEnd {}
