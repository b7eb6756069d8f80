package dev.checkstand.order.saga.webhooks;

import io.netty.util.NetUtil;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;

/** Keeps webhooks out of private networks, where a URL could otherwise reach a database or a cloud's metadata. */
@Singleton
public class Destinations {
    private static final List<Network> INTERNET = networks(List.of("0.0.0.0/0", "2000::/3"));

    /** The special-purpose blocks inside those two, with the IPv6 ones that wrap an IPv4 address. */
    private static final List<Network> SPECIAL = networks(List.of(
            "0.0.0.0/8",
            "10.0.0.0/8",
            "100.64.0.0/10",
            "127.0.0.0/8",
            "169.254.0.0/16",
            "172.16.0.0/12",
            "192.0.0.0/24",
            "192.168.0.0/16",
            "198.18.0.0/15",
            "224.0.0.0/3",
            "2001::/32",
            "2002::/16"));

    /** The host has an address that webhooks may not go to. */
    public static final class Forbidden extends Exception {
        private static final long serialVersionUID = 1;

        Forbidden(InetAddress address) {
            super(address.getHostAddress() + " is a private address, and not in CHECKSTAND_WEBHOOKS_ALLOWED_NETWORKS");
        }
    }

    private final List<Network> allowed;

    @Inject
    Destinations(WebhookConfig config) {
        this(config.allowedNetworks().orElse(List.of()));
    }

    Destinations(List<String> allowedNetworks) {
        allowed = networks(allowedNetworks);
    }

    /** Connect to this very address: a second lookup could give another. */
    public InetAddress resolve(String host) throws UnknownHostException, Forbidden {
        InetAddress[] addresses = InetAddress.getAllByName(host);
        for (InetAddress address : addresses) {
            if (!within(allowed, address) && (!within(INTERNET, address) || within(SPECIAL, address))) {
                throw new Forbidden(address);
            }
        }
        return addresses[0];
    }

    private static boolean within(List<Network> networks, InetAddress address) {
        return networks.stream().anyMatch(network -> network.contains(address.getAddress()));
    }

    private static List<Network> networks(List<String> blocks) {
        return blocks.stream().map(Network::of).toList();
    }

    /** Netty's IpSubnetFilterRule would do, but it takes fd00::1 to be within 2000::/3. */
    private record Network(int bytes, int hostBits, BigInteger prefix) {
        static Network of(String block) {
            String[] parts = block.strip().split("/", -1);
            byte[] address = parts.length == 2 ? NetUtil.createByteArrayFromIpAddressString(parts[0]) : null;
            if (address == null || !parts[1].matches("\\d{1,3}") || Integer.parseInt(parts[1]) > address.length * 8) {
                throw new IllegalArgumentException(
                        "CHECKSTAND_WEBHOOKS_ALLOWED_NETWORKS: " + block + " is no CIDR block");
            }
            int hostBits = address.length * 8 - Integer.parseInt(parts[1]);
            return new Network(address.length, hostBits, new BigInteger(1, address).shiftRight(hostBits));
        }

        boolean contains(byte[] address) {
            return address.length == bytes
                    && new BigInteger(1, address).shiftRight(hostBits).equals(prefix);
        }
    }
}
