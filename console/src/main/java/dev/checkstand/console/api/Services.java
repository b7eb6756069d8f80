package dev.checkstand.console.api;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;

/** Makes {@link Api}s. */
@Singleton
public class Services {
    private final Replicas replicas;
    private final ObjectMapper json;

    Services(Replicas replicas, ObjectMapper json) {
        this.replicas = replicas;
        this.json = json;
    }

    public Api withKey(String key) {
        return new Api(replicas, json, key);
    }
}
