package dev.checkstand.e2e.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.checkstand.client.Reply;

/** What every refusal must look like. */
public final class Problems {
    private Problems() {}

    /** An RFC 9457 problem with that status and a stable code, whose detail has each of the words. */
    public static void expectProblem(Reply reply, int status, String... words) {
        assertThat(reply.status()).as("%s", reply).isEqualTo(status);
        assertThat(reply.header("Content-Type")).as("%s", reply).startsWith("application/problem+json");
        JsonNode problem = reply.json();
        assertThat(problem.path("status").asInt()).as("%s", reply).isEqualTo(status);
        assertThat(problem.path("code").asText()).as("%s", reply).matches("[A-Z_]+");
        assertThat(problem.path("detail").asText()).as("%s", reply).isNotBlank();
        for (String word : words) {
            assertThat(problem.path("detail").asText()).as("%s", reply).containsIgnoringCase(word);
        }
    }
}
