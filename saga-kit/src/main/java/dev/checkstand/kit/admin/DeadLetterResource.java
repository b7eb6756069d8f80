package dev.checkstand.kit.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.checkstand.kit.KitConfig;
import dev.checkstand.kit.deadletter.DeadLetter;
import dev.checkstand.kit.deadletter.DeadLetter.Status;
import dev.checkstand.kit.deadletter.DeadLetters;
import dev.checkstand.kit.keys.Roles;
import dev.checkstand.kit.paging.Page;
import dev.checkstand.kit.paging.PageRequest;
import dev.checkstand.kit.problem.Problem;
import dev.checkstand.kit.request.Require;
import io.quarkus.arc.properties.IfBuildProperty;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.SecurityContext;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/admin/dead-letters")
@Tag(name = "Operations")
@RolesAllowed(Roles.OPERATOR)
@IfBuildProperty(name = KitConfig.ADMIN, stringValue = "true")
public class DeadLetterResource {
    /** A letter with its record: the value as text to read, and in Base64 exactly as it was. */
    public record Inspection(
            @JsonUnwrapped DeadLetter letter,
            Map<String, String> headers,
            @Nullable String value,
            @Nullable String valueBase64) {}

    public record Selection(List<String> ids) {
        public Selection {
            Require.that(!ids.isEmpty() && ids.size() <= 1_000, "ids", "must have 1 to 1000 entries");
        }
    }

    public record Discard(String note) {
        public Discard {
            Require.text(note, 1_000, "note");
        }
    }

    private final DeadLetters deadLetters;
    private final Replays replays;

    DeadLetterResource(DeadLetters deadLetters, Replays replays) {
        this.deadLetters = deadLetters;
        this.replays = replays;
    }

    @GET
    @Operation(summary = "List dead letters, by default those that wait for an operator")
    public Page<DeadLetter> list(@RestQuery @DefaultValue("WAITING") String status, @BeanParam PageRequest page) {
        Status wanted = Require.oneOf(status, Status.class, "status");
        return page.of(deadLetters.list(wanted, page.afterId(), page.rows()), DeadLetter::id);
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "Read a dead letter with its headers and bytes")
    public Inspection inspect(String id) {
        DeadLetter letter = find(id);
        ConsumerRecord<byte[], byte[]> record = deadLetters.recordOf(letter);
        byte[] value = record.value();
        return new Inspection(
                letter,
                DeadLetters.StoredHeaders.of(record.headers()).values(),
                value == null ? null : new String(value, UTF_8),
                value == null ? null : Base64.getEncoder().encodeToString(value));
    }

    @POST
    @Path("/{id}/replay")
    @Operation(summary = "Handle or publish a dead letter again; 409 if it fails again, or was discarded")
    public DeadLetter replay(String id, SecurityContext caller) {
        DeadLetter after = replays.replay(find(id), caller.getUserPrincipal().getName());
        return switch (after.status()) {
            case REPLAYED -> after;
            case WAITING ->
                throw Problem.conflict("REPLAY_FAILED", "It failed again: " + after.cause())
                        .raise();
            case DISCARDED -> throw resolvedOtherwise(after);
        };
    }

    @POST
    @Path("/replay")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Replay many dead letters; each one's status tells how it went")
    public Page<DeadLetter> replayMany(Selection selection, SecurityContext caller) {
        List<DeadLetter> letters = selection.ids().stream().map(this::find).toList();
        return new Page<>(letters, null)
                .map(letter -> replays.replay(letter, caller.getUserPrincipal().getName()));
    }

    @POST
    @Path("/{id}/discard")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Give a dead letter up, with a note; its bytes are kept")
    public DeadLetter discard(String id, Discard discard, SecurityContext caller) {
        deadLetters.resolve(
                find(id).id(), Status.DISCARDED, caller.getUserPrincipal().getName(), discard.note());
        DeadLetter after = find(id);
        if (after.status() != Status.DISCARDED) {
            throw resolvedOtherwise(after);
        }
        return after;
    }

    private DeadLetter find(String id) {
        return deadLetters
                .find(Require.id(id, "dead letter"))
                .orElseThrow(() -> Problem.notFound("dead letter " + id).raise());
    }

    private static Problem.Raised resolvedOtherwise(DeadLetter letter) {
        return Problem.conflict("ALREADY_RESOLVED", "It is " + letter.status() + " already, by " + letter.resolvedBy())
                .raise();
    }
}
