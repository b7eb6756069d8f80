package dev.checkstand.servers;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KafkaBrokerTest {
    @Test
    void keepsItsTopicsAcrossACrash(@TempDir Path folder) throws Exception {
        var kafka = KafkaBroker.onFreePorts(folder.resolve("my shop, too"));
        Map<String, Object> client = Map.of("bootstrap.servers", kafka.bootstrapServers());
        try (Child running = kafka.start()) {
            try (var admin = Admin.create(client)) {
                admin.createTopics(List.of(new NewTopic("kept", 1, (short) 1)))
                        .all()
                        .get();
            }
            running.kill();
        }

        try (Child again = kafka.start();
                var admin = Admin.create(client)) {
            assertThat(admin.listTopics().names().get()).containsExactly("kept");
        }
    }
}
