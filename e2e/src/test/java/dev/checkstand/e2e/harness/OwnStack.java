package dev.checkstand.e2e.harness;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Gives an {@link EndToEnd} class a new stack, which stops after its last test. That costs a start-up: be sparing. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface OwnStack {
    int replicas() default 1;

    /** Environment variables, each as {@code NAME=value}. */
    String[] settings() default {};
}
