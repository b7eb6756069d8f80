package dev.checkstand.console.api;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A call that is under way. A page starts all of its calls, then shows of each either the value or the trouble. */
public final class Answer<T> {
    private final CompletableFuture<T> result;

    Answer(CompletableFuture<T> result) {
        this.result = result;
    }

    /** Waits for the value, or throws the trouble. */
    public T value() {
        try {
            return result.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof Trouble trouble ? trouble : e;
        }
    }

    public @Nullable Trouble trouble() {
        try {
            value();
            return null;
        } catch (Trouble trouble) {
            return trouble;
        }
    }

    /** Waits until it has its value or its trouble. */
    public Answer<T> awaited() {
        result.exceptionally(trouble -> null).join();
        return this;
    }

    public Optional<T> known() {
        return trouble() == null ? Optional.of(value()) : Optional.empty();
    }

    /** Whether the service said that there is no such thing. */
    public boolean isAbsent() {
        Trouble trouble = trouble();
        return trouble != null && trouble.isAbsence();
    }

    /** Takes a refusal with that status to mean this value. */
    public Answer<T> unless(int status, T instead) {
        return new Answer<>(result.exceptionallyCompose(
                failure -> failure.getCause() instanceof Trouble trouble && trouble.status() == status
                        ? CompletableFuture.completedFuture(instead)
                        : CompletableFuture.failedFuture(failure)));
    }

    public Answer<T> and(Answer<T> other, BinaryOperator<T> combination) {
        return new Answer<>(result.thenCombine(other.result, combination));
    }

    public <U> Answer<U> map(Function<T, U> function) {
        return new Answer<>(result.thenApply(function));
    }
}
