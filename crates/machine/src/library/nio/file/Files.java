package java.nio.file;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.Decoder;
import java.io.Disk;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.nio.charset.MalformedInputException;
import java.nio.file.attribute.FileAttribute;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

public final class Files {
    private Files() {}

    public static boolean exists(Path path, LinkOption... options) { return kind(path) != Disk.MISSING; }
    public static boolean notExists(Path path, LinkOption... options) { return kind(path) == Disk.MISSING; }
    public static boolean isRegularFile(Path path, LinkOption... options) { return kind(path) == Disk.FILE; }
    public static boolean isDirectory(Path path, LinkOption... options) { return kind(path) == Disk.DIRECTORY; }
    public static boolean isReadable(Path path) { return exists(path); }
    public static boolean isWritable(Path path) { return exists(path); }
    public static long size(Path path) throws IOException { return path.toRealPath().toFile().length(); }

    public static Path createFile(Path path, FileAttribute<?>... attributes) throws IOException {
        return check(Disk.create(path.toString(), false), path, null);
    }

    public static Path createDirectory(Path path, FileAttribute<?>... attributes) throws IOException {
        return check(Disk.create(path.toString(), true), path, null);
    }

    public static Path createDirectories(Path path, FileAttribute<?>... attributes) throws IOException {
        if (isDirectory(path)) return path;
        if (path.getParent() == null || exists(path.getParent())) return createDirectory(path);
        createDirectories(path.getParent());
        return createDirectory(path.toAbsolutePath());
    }

    public static Path createTempFile(String prefix, String suffix, FileAttribute<?>... attributes) throws IOException {
        return createTempFile(Path.of(Disk.HOME), prefix, suffix);
    }

    public static Path createTempFile(Path directory, String prefix, String suffix, FileAttribute<?>... attributes)
            throws IOException {
        return createFile(unused(directory, prefix, suffix == null ? ".tmp" : suffix));
    }

    public static Path createTempDirectory(String prefix, FileAttribute<?>... attributes) throws IOException {
        return createDirectory(unused(Path.of(Disk.HOME), prefix, ""));
    }

    public static void delete(Path path) throws IOException { check(Disk.delete(path.toString()), path, null); }

    public static boolean deleteIfExists(Path path) throws IOException {
        if (!exists(path)) return false;
        delete(path);
        return true;
    }

    public static Path copy(Path source, Path target, CopyOption... options) throws IOException {
        if (!makeWay(source, target, options)) return target;
        return isDirectory(source) ? createDirectory(target) : write(target, readAllBytes(source));
    }

    public static long copy(Path source, OutputStream target) throws IOException {
        return newInputStream(source).transferTo(target);
    }

    public static long copy(InputStream source, Path target, CopyOption... options) throws IOException {
        if (has(options, StandardCopyOption.REPLACE_EXISTING)) deleteIfExists(target);
        try (OutputStream out = newOutputStream(target, StandardOpenOption.CREATE_NEW)) {
            return source.transferTo(out);
        }
    }

    public static Path move(Path source, Path target, CopyOption... options) throws IOException {
        if (has(options, StandardCopyOption.ATOMIC_MOVE) || makeWay(source, target, options)) {
            check(Disk.rename(source.toString(), target.toString()), source, target);
        }
        return target;
    }

    public static Stream<Path> list(Path directory) throws IOException {
        check(Disk.problem(directory.toString()), directory, null);
        if (!isDirectory(directory)) throw new NotDirectoryException(directory.toString());
        return Stream.of(Disk.list(directory.toString())).<Path>map(name -> directory.resolve(name));
    }

    public static Stream<Path> walk(Path start, FileVisitOption... options) throws IOException {
        return walk(start, Integer.MAX_VALUE);
    }

    public static Stream<Path> walk(Path start, int depth, FileVisitOption... options) throws IOException {
        if (depth < 0) throw new IllegalArgumentException("'maxDepth' is negative");
        ArrayList<Path> found = new ArrayList<Path>();
        found.add(check(Disk.problem(start.toString()), start, null));
        if (depth > 0 && isDirectory(start)) {
            for (Path inside : list(start).toList()) found.addAll(walk(inside, depth - 1).toList());
        }
        return found.stream();
    }

    public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        check(Disk.problem(path.toString()), path, null);
        if (isDirectory(path)) throw new IOException("Is a directory");
        return new FileInputStream(path.toString());
    }

    public static byte[] readAllBytes(Path path) throws IOException { return newInputStream(path).readAllBytes(); }
    public static String readString(Path path) throws IOException { return readString(path, Charset.UTF_8); }
    public static String readString(Path path, Charset charset) throws IOException {
        try {
            return newBufferedReader(path, charset).readAllAsString();
        } catch (MalformedInputException e) {
            throw charset == Charset.UTF_8 ? wholeSequence(readAllBytes(path), e.getInputLength()) : e;
        }
    }

    /** For `readString`, a JDK counts all the bytes that a bad sequence's first byte promises, where a reader does not. */
    private static MalformedInputException wholeSequence(byte[] bytes, int readersLength) {
        String text = new String(bytes, Charset.UTF_8);
        int start = text.substring(0, text.indexOf('\ufffd')).getBytes(Charset.UTF_8).length;
        int first = bytes[start] & 0xff, left = bytes.length - start;
        int promised = first >> 3 == 0b11110 ? 4 : first >> 4 == 0b1110 ? 3 : 1;
        boolean endsBadly = promised == 3 && left == 2 && readersLength == 1;
        return new MalformedInputException(left >= promised ? promised : endsBadly ? 2 : 1);
    }
    public static List<String> readAllLines(Path path) throws IOException { return readAllLines(path, Charset.UTF_8); }
    public static Stream<String> lines(Path path) throws IOException { return lines(path, Charset.UTF_8); }
    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        return newBufferedReader(path, charset).lines();
    }
    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return newBufferedReader(path, Charset.UTF_8);
    }

    public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
        return new BufferedReader(new Decoder(newInputStream(path), charset, Decoder.THROWS));
    }

    public static List<String> readAllLines(Path path, Charset charset) throws IOException {
        BufferedReader reader = newBufferedReader(path, charset);
        ArrayList<String> lines = new ArrayList<String>();
        for (String line; (line = reader.readLine()) != null; ) lines.add(line);
        return lines;
    }

    public static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
        boolean appends = has(options, StandardOpenOption.APPEND);
        boolean truncates = options.length == 0 || has(options, StandardOpenOption.TRUNCATE_EXISTING);
        if (has(options, StandardOpenOption.READ)) throw new IllegalArgumentException("READ not allowed");
        if (appends && truncates) throw new IllegalArgumentException("APPEND + TRUNCATE_EXISTING not allowed");
        if (has(options, StandardOpenOption.DELETE_ON_CLOSE)) {
            throw System.unsupported("`DELETE_ON_CLOSE` is not supported here.");
        }
        boolean creates = options.length == 0 || has(options, StandardOpenOption.CREATE);
        if (has(options, StandardOpenOption.CREATE_NEW) || creates && !exists(path)) createFile(path);
        check(isDirectory(path) ? "Is a directory" : Disk.problem(path.toString()), path, null);
        return new FileOutputStream(new Disk(path.toString(),
                appends ? Disk.APPEND
                        : truncates ? Disk.TRUNCATE
                                    : Disk.UPDATE));
    }

    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options) throws IOException {
        return newBufferedWriter(path, Charset.UTF_8, options);
    }

    public static BufferedWriter newBufferedWriter(Path path, Charset charset, OpenOption... options)
            throws IOException {
        OutputStreamWriter writer = new OutputStreamWriter(newOutputStream(path, options), charset);
        writer.encoder.isStrict = true;
        return new BufferedWriter(writer);
    }

    public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
        try (OutputStream out = newOutputStream(path, options)) {
            out.write(bytes);
        }
        return path;
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options)
            throws IOException {
        return write(path, lines, Charset.UTF_8, options);
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, Charset charset, OpenOption... options)
            throws IOException {
        try (BufferedWriter writer = newBufferedWriter(path, charset, options)) {
            for (CharSequence line : lines) writer.write(line + "\n");
        }
        return path;
    }

    public static Path writeString(Path path, CharSequence text, OpenOption... options) throws IOException {
        return writeString(path, text, Charset.UTF_8, options);
    }

    public static Path writeString(Path path, CharSequence text, Charset charset, OpenOption... options)
            throws IOException {
        return write(path, charset.encodeExactly(text.toString()), options);
    }

    private static int kind(Path path) { return Disk.kind(path.toString()); }
    private static boolean has(Object[] options, Object option) { return Arrays.asList(options).contains(option); }

    private static Path unused(Path directory, String prefix, String suffix) {
        return Path.of(Disk.unusedName(directory.toString(), prefix == null ? "" : prefix, suffix));
    }

    /** Deletes the target of a copy or a move, if that is allowed. Returns false if it is the source itself. */
    private static boolean makeWay(Path source, Path target, CopyOption[] options) throws IOException {
        Path real = source.toRealPath();
        if (!exists(target)) return true;
        if (real.equals(target.toRealPath())) return false;
        if (!has(options, StandardCopyOption.REPLACE_EXISTING)) throw new FileAlreadyExistsException(target.toString());
        delete(target);
        return true;
    }

    /** Throws the exception for a problem that Disk reports, or else returns the path. */
    static Path check(String problem, Path path, Path other) throws IOException {
        if (problem == null) return path;
        String file = path.toString(), second = other == null ? null : other.toString();
        throw switch (problem) {
            case "No such file or directory" -> new NoSuchFileException(file, second, null);
            case "File exists" -> new FileAlreadyExistsException(file, second, null);
            case "Permission denied" -> new AccessDeniedException(file, second, null);
            case "Directory not empty" -> new DirectoryNotEmptyException(file);
            default -> new FileSystemException(file, second, problem);
        };
    }
}
