package dev.checkstand.audit;

import java.net.URI;
import java.util.List;

/** Where the services are, with a URL for each replica or for their load balancer, and an operator's key. */
public record Deployment(List<URI> orders, List<URI> inventory, List<URI> payments, String key) {
    /** Leaves out the key. */
    @Override
    public String toString() {
        return "the deployment at " + orders;
    }
}
