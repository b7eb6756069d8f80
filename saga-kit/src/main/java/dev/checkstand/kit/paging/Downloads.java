package dev.checkstand.kit.paging;

import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestMulti;

/** Sends a list of any length as a file. */
public final class Downloads {
    private Downloads() {}

    /** A page is asked for only when the client has taken the one before, so a slow client holds no thread. */
    public static RestMulti<byte[]> csv(String name, byte[] header, Stream<byte[]> pages) {
        Multi<byte[]> file = Multi.createBy()
                .concatenating()
                .streams(Multi.createFrom().item(header), Multi.createFrom().items(pages))
                .runSubscriptionOn(Infrastructure.getDefaultWorkerPool());
        return RestMulti.fromMultiData(file)
                .header(HttpHeaders.CONTENT_TYPE, "text/csv;charset=UTF-8")
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\"")
                .build();
    }
}
