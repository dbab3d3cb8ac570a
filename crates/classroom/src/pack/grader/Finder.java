import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** From a folder, zip or file to one list of files, in which a zip is a folder. */
final class Finder {
    private static final int MAX_FILES = 500_000;
    private static final int MAX_NESTING = 5;
    private static final long MAX_SOURCE = 1 << 20;
    private static final long MAX_ZIP = 600 << 20;
    private static final String DAMAGED = "is damaged, or has a password";
    private static final String CLOSED = "could not be read";
    /** Windows writes a zip's names in its console's code page. This one has nearly all of America's letters too. */
    private static final Charset WINDOWS = Charset.forName("IBM850");

    final List<Sent> files = new ArrayList<>();
    /** Each ends in a slash. An empty folder is a student who sent nothing. */
    final List<String> folders = new ArrayList<>();

    private final Words words;
    private final Set<Path> passedOver;
    private final Map<String, Integer> copies = new HashMap<>();
    private long sourceBytes;
    private long unpackedBytes;

    /** A file's bytes, on the disk or in a zip. */
    private interface Contents {
        void copyTo(OutputStream out) throws IOException;
    }

    Finder(Words words, Path start, Set<Path> passedOver) {
        this.words = words;
        this.passedOver = passedOver;
        walk(start, "");
        files.sort(Comparator.comparing(file -> file.path));
    }

    private void walk(Path path, String folder) {
        String name = name(path);
        if (!Files.isDirectory(path)) {
            // ZipFile needs a File, whose name the locale may spoil. Such a zip is copied first.
            add(folder, name, size(path), out -> Files.copy(path, out), path.toFile().exists() ? path : null, 0);
            return;
        }
        folders.add(folder + name + "/");
        try (Stream<Path> entries = Files.list(path)) {
            for (Path entry : entries.sorted().collect(toList())) {
                // A submission's link could point anywhere.
                boolean isPlain = !Files.isSymbolicLink(entry)
                        && (Files.isDirectory(entry) || Files.isRegularFile(entry));
                if (isPlain && !passedOver.contains(entry) && !isLitter(name(entry))) {
                    walk(entry, folder + name + "/");
                }
            }
        } catch (IOException | UncheckedIOException failure) {
            files.add(new Sent(folder + name + "/" + name));
            files.get(files.size() - 1).unreadable = CLOSED;
        }
    }

    private static long size(Path file) {
        try {
            return Files.size(file);
        } catch (IOException failure) {
            return 0;
        }
    }

    /** By way of its URI, which keeps the bytes of an accent whatever the locale. */
    private static String name(Path path) {
        String escaped = Sent.fileName(Words.trim(path.toUri().toASCIIString(), "/")).replace("+", "%2B");
        return tidy(decodeName(URLDecoder.decode(escaped, ISO_8859_1).getBytes(ISO_8859_1)));
    }

    private static String decodeName(byte[] name) {
        String text = Words.unicode(name);
        return text == null ? new String(name, WINDOWS) : text;
    }

    /** macOS writes UTF-8 without saying so. */
    private static String name(ZipEntry entry) {
        return tidy(WINDOWS.newEncoder().canEncode(entry.getName())
                ? decodeName(entry.getName().getBytes(WINDOWS)) : entry.getName());
    }

    private static String tidy(String path) {
        return Words.composed(Stream.of(path.split("[/\\\\]")).filter(part -> !part.matches("\\.{0,2}"))
                .collect(joining("/")));
    }

    private boolean isLitter(String path) {
        return Stream.of(path.split("/")).anyMatch(part -> words.is("litter", part));
    }

    /** onDisk is null for a file in a zip. */
    private void add(String folder, String name, long size, Contents contents, Path onDisk, int depth) {
        if (files.size() + folders.size() >= MAX_FILES) {
            throw new IllegalArgumentException("That is more than 500,000 files. Mark the class in parts.");
        } else if (sourceBytes > 200 << 20 || unpackedBytes > 4L << 30) {
            throw new IllegalArgumentException(
                    "That unpacks to more than 200 MB of Java or 4 GB of zips, at " + folder + name
                            + ". Mark the class in parts.");
        } else if (isLitter(name)) {
            String around = Stream.of(name.split("/")).takeWhile(part -> !isLitter(part)).map(part -> part + "/")
                    .collect(joining());
            folders.addAll(around.isEmpty() ? List.of() : List.of(folder + around));
            return;
        }
        Sent file = new Sent(unique(folder + (name.isEmpty() ? "unnamed" : name)));
        int before = files.size();
        try {
            if (Sent.isJava(name) && size > MAX_SOURCE) {
                file.unreadable = "is larger than 1 MB";
            } else if (Sent.isJava(name)) {
                sourceBytes += size;
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                contents.copyTo(bytes);
                file.text = Words.decode(bytes.toByteArray());
            } else if (Sent.isZip(name)) {
                file.unreadable = onDisk == null
                        ? openInner(file.path, size, contents, depth) : open(file.path, onDisk, depth);
            } else if (words.is("packed", Sent.fileName(name))) {
                file.unreadable = "is an archive, but not a zip";
            }
        } catch (IOException failure) {
            file.unreadable = failure instanceof ZipException ? DAMAGED : CLOSED;
        }
        if (files.size() == before) {
            files.add(file);
        }
    }

    private String openInner(String path, long size, Contents contents, int depth) throws IOException {
        if (depth == MAX_NESTING) {
            return "is inside too many other zips";
        } else if (size > MAX_ZIP) {
            return "is larger than 600 MB";
        }
        unpackedBytes += size;
        Path copy = Files.createTempFile("submission", ".zip");
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                contents.copyTo(out);
            }
            return open(path, copy, depth);
        } finally {
            Files.delete(copy);
        }
    }

    /** Adds a zip's files, or says why not. */
    private String open(String path, Path file, int depth) throws IOException {
        if (Files.size(file) == 0) {
            return DAMAGED;
        }
        try (ZipFile zip = new ZipFile(file.toFile(), WINDOWS)) {
            long sources;
            try {
                sources = zip.stream().filter(entry -> Sent.isJava(entry.getName())).mapToLong(ZipEntry::getSize)
                        .filter(size -> size <= MAX_SOURCE).sum();
            } catch (IllegalArgumentException badName) {
                return DAMAGED;
            }
            if (sources > (8 << 20) + 30 * Files.size(file)) {
                return "unpacks to far more Java than its size allows";
            }
            zip.stream().forEach(entry -> {
                String name = name(entry);
                if (!entry.isDirectory() && !entry.getName().endsWith("\\")) {
                    add(path + "/", name, entry.getSize(), out -> unpack(zip, entry, out), null, depth + 1);
                } else if (!name.isEmpty() && !isLitter(name)) {
                    folders.add(path + "/" + name + "/");
                }
            });
            return null;
        }
    }

    /** ZipFile itself checks neither the size nor the checksum. */
    private static void unpack(ZipFile zip, ZipEntry entry, OutputStream out) throws IOException {
        CRC32 checksum = new CRC32();
        byte[] buffer = new byte[1 << 13];
        long left = entry.getSize();
        try (InputStream in = zip.getInputStream(entry)) {
            for (int count; left >= 0 && (count = read(in, buffer)) > 0; left -= count) {
                checksum.update(buffer, 0, count);
                out.write(buffer, 0, count);
            }
        }
        if (checksum.getValue() != entry.getCrc()) {
            throw new ZipException();
        }
    }

    /** A stream that breaks off has ended, and its checksum will show it. */
    private static int read(InputStream in, byte[] buffer) {
        try {
            return in.read(buffer);
        } catch (IOException failure) {
            return -1;
        }
    }

    /** A second file of one path is numbered, as a browser would save it. */
    private String unique(String path) {
        int count = copies.merge(path, 1, Integer::sum);
        int dot = Sent.fileName(path).contains(".") ? path.lastIndexOf('.') : path.length();
        return count == 1 ? path : unique(path.substring(0, dot) + " (" + count + ")" + path.substring(dot));
    }
}
