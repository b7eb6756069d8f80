package dev.checkstand.kit;

import com.fasterxml.uuid.Generators;
import com.fasterxml.uuid.NoArgGenerator;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.UUID;

/** Makes ids. */
public final class Ids {
    /** Sorts before every other id in PostgreSQL, so a list starts after it. */
    public static final UUID FIRST = new UUID(0, 0);

    /** Sorts after every other. */
    public static final UUID LAST = new UUID(-1, -1);

    private static final NoArgGenerator V7 = Generators.timeBasedEpochGenerator();

    private Ids() {}

    /** A new UUIDv7. */
    public static UUID next() {
        return V7.generate();
    }

    /** Sorts before every UUIDv7 that was made at this time or later. */
    public static UUID firstAt(Instant time) {
        return new UUID(time.toEpochMilli() << 16, 0);
    }

    /** The first 128 bits of the SHA-256 of these parts. */
    public static UUID digest(byte[]... parts) {
        try {
            MessageDigest sha = MessageDigest.getInstance("SHA-256");
            for (byte[] part : parts) {
                sha.update(
                        ByteBuffer.allocate(Integer.BYTES).putInt(part.length).array());
                sha.update(part);
            }
            ByteBuffer hash = ByteBuffer.wrap(sha.digest());
            return new UUID(hash.getLong(), hash.getLong());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
