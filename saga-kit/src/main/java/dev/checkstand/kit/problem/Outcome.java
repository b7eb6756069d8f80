package dev.checkstand.kit.problem;

import java.util.function.Function;

/** How a request ended. A refusal is a value and no exception, so it does not roll back the commit that it shares. */
public sealed interface Outcome<T> {
    T orRaise();

    <U> Outcome<U> map(Function<T, U> function);

    record Done<T>(T value) implements Outcome<T> {
        @Override
        public T orRaise() {
            return value;
        }

        @Override
        public <U> Outcome<U> map(Function<T, U> function) {
            return new Done<>(function.apply(value));
        }
    }

    record Refused<T>(Problem problem) implements Outcome<T> {
        @Override
        public T orRaise() {
            throw problem.raise();
        }

        @Override
        public <U> Outcome<U> map(Function<T, U> function) {
            return new Refused<>(problem);
        }
    }

    static <T> Outcome<T> done(T value) {
        return new Done<>(value);
    }

    static <T> Outcome<T> refused(Problem problem) {
        return new Refused<>(problem);
    }
}
