package dev.checkstand.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;
import javax.crypto.Cipher;

/**
 * Carries a payment's client secret to the order service, so that no other reader of the topics learns it. Keys and
 * sealed text are Base64.
 */
public record Seal(String publicKey, String privateKey) {
    private static final String RSA = "RSA";

    public static Seal generate() {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance(RSA);
            generator.initialize(2048);
            KeyPair pair = generator.generateKeyPair();
            return new Seal(
                    encode(pair.getPublic().getEncoded()),
                    encode(pair.getPrivate().getEncoded()));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    public static String close(String secret, String publicKey) {
        try {
            Key key = KeyFactory.getInstance(RSA).generatePublic(new X509EncodedKeySpec(decode(publicKey)));
            return encode(crypt(Cipher.ENCRYPT_MODE, key, secret.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalArgumentException("cannot seal with this key", e);
        }
    }

    public String open(String sealed) {
        try {
            Key key = KeyFactory.getInstance(RSA).generatePrivate(new PKCS8EncodedKeySpec(decode(privateKey)));
            return new String(crypt(Cipher.DECRYPT_MODE, key, decode(sealed)), UTF_8);
        } catch (GeneralSecurityException e) {
            throw new IllegalArgumentException("not sealed with this key", e);
        }
    }

    @Override
    public String toString() {
        return "Seal[" + publicKey + "]";
    }

    private static byte[] crypt(int mode, Key key, byte[] input) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("RSA/ECB/OAEPWithSHA-256AndMGF1Padding");
        cipher.init(mode, key);
        return cipher.doFinal(input);
    }

    private static String encode(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    private static byte[] decode(String text) {
        return Base64.getDecoder().decode(text);
    }
}
