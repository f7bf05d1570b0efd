package dev.relnotes.source.helm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;

/** Reads the regular files of a tar archive. It knows the three ways of storing a long name: ustar, PAX and GNU. */
final class Tar {
    private static final int BLOCK = 512;
    private static final int TYPE_OFFSET = 156;
    private static final Pattern PAX_PATH = Pattern.compile("(?m)^\\d++ path=(.*)$");

    /** A text field in the header of a tar archive's entry. The text ends at the first zero byte. */
    private record Field(int offset, int length) {
        String in(byte[] header) {
            return untilZero(new String(header, offset, length, UTF_8));
        }
    }

    private static final Field NAME = new Field(0, 100);
    private static final Field SIZE = new Field(124, 12);
    private static final Field MAGIC = new Field(257, 6);
    private static final Field FOLDER = new Field(345, 155);

    private Tar() {}

    /**
     * Reads every regular file of a tar archive, and skips links and folders.
     *
     * @param admit told the size of each entry before it is read, so that it can refuse one by throwing
     * @param file given the name and the content of each regular file
     */
    static void read(InputStream archive, LongConsumer admit, BiConsumer<String, byte[]> file) throws IOException {
        DataInputStream in = new DataInputStream(archive);
        byte[] header = new byte[BLOCK];
        String longName = null;
        for (in.readFully(header); header[0] != 0; in.readFully(header)) {
            String octal = SIZE.in(header).strip();
            if (!octal.matches("[0-7]++")) {
                throw new IOException("an entry has no valid size");
            }
            long size = Long.parseLong(octal, 8);
            admit.accept(size);
            byte[] content = new byte[(int) size];
            in.readFully(content);
            in.skipNBytes(Math.floorMod(-size, BLOCK));
            byte type = header[TYPE_OFFSET];
            if (type == '0' || type == 0) {
                file.accept(Objects.requireNonNullElse(longName, nameIn(header)), content);
            }
            // In a tar archive, an entry of the type L (GNU) or x (PAX) is not a file. It holds the long name of the
            // next entry.
            longName = switch (type) {
                case 'L' -> untilZero(new String(content, UTF_8));
                case 'x' ->
                    PAX_PATH.matcher(new String(content, UTF_8))
                            .results()
                            .map(path -> path.group(1))
                            .findFirst()
                            .orElse(null);
                default -> null;
            };
        }
    }

    private static String nameIn(byte[] header) {
        boolean hasFolder =
                MAGIC.in(header).equals("ustar") && !FOLDER.in(header).isEmpty();
        return hasFolder ? FOLDER.in(header) + "/" + NAME.in(header) : NAME.in(header);
    }

    private static String untilZero(String text) {
        return text.split("\0", 2)[0];
    }
}
