package java.security;

import java.io.ByteArrayOutputStream;

/** SHA-1 and SHA-256, as FIPS 180-4 defines them. */
public abstract class MessageDigest {
    private final String algorithm;
    private final ByteArrayOutputStream message = new ByteArrayOutputStream();

    private MessageDigest(String algorithm) { this.algorithm = algorithm; }

    // Private, so that a call is reported as not supported.
    private void update(java.nio.ByteBuffer bytes) {}

    public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        return switch (algorithm.toUpperCase()) {
            case "SHA-1", "SHA1", "SHA" -> new Sha1(algorithm);
            case "SHA-256", "SHA256" -> new Sha256(algorithm);
            default ->
                throw System.unsupported(
                        "The digest `" + algorithm + "` is not supported here. We have SHA-1 and SHA-256.");
        };
    }

    public final String getAlgorithm() { return algorithm; }
    public Object clone() throws CloneNotSupportedException {
        throw System.unsupported("Cloning a digest is not supported here.");
    }
    public void reset() { message.reset(); }
    public void update(byte value) { message.write(value); }
    public void update(byte[] bytes) { message.writeBytes(bytes); }
    public void update(byte[] bytes, int offset, int count) { message.write(bytes, offset, count); }

    public byte[] digest(byte[] bytes) {
        update(bytes);
        return digest();
    }

    public byte[] digest() {
        long bits = 8L * message.size();
        message.write(0x80);
        while (message.size() % 64 != 56) message.write(0);
        for (int shift = 56; shift >= 0; shift -= 8) message.write((int) (bits >> shift));
        byte[] bytes = message.toByteArray();
        reset();
        int[] state = start();
        for (int block = 0; block < bytes.length; block += 64) {
            int[] words = new int[80], mixed = state.clone();
            for (int i = 0; i < 64; i++) words[i / 4] = words[i / 4] << 8 | bytes[block + i] & 0xff;
            mix(mixed, words);
            for (int i = 0; i < state.length; i++) state[i] += mixed[i];
        }
        byte[] digest = new byte[4 * state.length];
        for (int i = 0; i < digest.length; i++) digest[i] = (byte) (state[i / 4] >> 24 - 8 * (i % 4));
        return digest;
    }

    abstract int[] start();
    abstract void mix(int[] state, int[] words);

    private static final class Sha1 extends MessageDigest {
        Sha1(String algorithm) { super(algorithm); }

        int[] start() { return new int[] {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0}; }

        void mix(int[] state, int[] words) {
            for (int i = 0; i < 80; i++) {
                if (i >= 16) {
                    words[i] = Integer.rotateLeft(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
                }
                int b = state[1], c = state[2], d = state[3];
                int blend = switch (i / 20) {
                    case 0 -> (b & c | ~b & d) + 0x5a827999;
                    case 1 -> (b ^ c ^ d) + 0x6ed9eba1;
                    case 2 -> (b & c | b & d | c & d) + 0x8f1bbcdc;
                    default -> (b ^ c ^ d) + 0xca62c1d6;
                };
                int first = Integer.rotateLeft(state[0], 5) + blend + state[4] + words[i];
                System.arraycopy(state, 0, state, 1, 4);
                state[0] = first;
                state[2] = Integer.rotateLeft(b, 30);
            }
        }
    }

    private static final class Sha256 extends MessageDigest {
        /** The first 32 bits after the point, of the square roots and the cube roots of the first primes. */
        private final int[] squareRoots = new int[8], cubeRoots = new int[64];

        Sha256(String algorithm) {
            super(algorithm);
            for (int number = 2, count = 0; count < 64; number++) {
                int factor = 2;
                while (number % factor != 0) factor++;
                if (factor < number) continue;
                if (count < 8) squareRoots[count] = (int) (long) (Math.sqrt(number) * 0x1p32);
                cubeRoots[count++] = (int) (long) (Math.cbrt(number) * 0x1p32);
            }
        }

        int[] start() { return squareRoots.clone(); }

        void mix(int[] state, int[] words) {
            for (int i = 0; i < 64; i++) {
                if (i >= 16) {
                    int far = words[i - 15], near = words[i - 2];
                    words[i] = words[i - 16] + (turned(far, 7, 18) ^ far >>> 3) + words[i - 7]
                            + (turned(near, 17, 19) ^ near >>> 10);
                }
                int a = state[0], b = state[1], c = state[2], e = state[4];
                int sum = state[7] + (turned(e, 6, 11) ^ Integer.rotateRight(e, 25)) + (e & state[5] ^ ~e & state[6])
                        + cubeRoots[i] + words[i];
                System.arraycopy(state, 0, state, 1, 7);
                state[4] += sum;
                state[0] = sum + (turned(a, 2, 13) ^ Integer.rotateRight(a, 22)) + (a & b ^ a & c ^ b & c);
            }
        }

        private static int turned(int word, int first, int second) {
            return Integer.rotateRight(word, first) ^ Integer.rotateRight(word, second);
        }
    }
}
