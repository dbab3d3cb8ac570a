import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** One run of a program, as Launcher recorded it. */
final class Trial {
    private static final int MAX_SECONDS = 10;

    String output;
    /** What it printed after its last line of input. */
    String answer;
    /** What was wrong with how it ended, or nothing. */
    String ending = "";
    boolean wasStopped;
    boolean hasRunOut;
    int linesRead;
    final Set<String> draws = new LinkedHashSet<>();
    private String stackTrace = "";

    /** One run for each seed, up to the first that ends badly. They share a JVM unless the program exits it. */
    static List<Trial> run(Path classes, Path launcher, List<String> arguments, String input, List<String> seeds)
            throws IOException, InterruptedException {
        List<Trial> runs = new ArrayList<>();
        while (runs.size() < seeds.size()) {
            Path records = Files.createTempDirectory(classes, "runs");
            Files.writeString(records.resolve("input"), input);
            List<String> command = new ArrayList<>(List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8",
                    "-Duser.language=en", "-Duser.country=US", "-cp", launcher.toString(), "sameseed.Launcher", records.toString()));
            command.addAll(arguments);
            command.addAll(seeds.subList(runs.size(), seeds.size()));
            File log = records.resolve("log").toFile();
            Process process = new ProcessBuilder(command).directory(classes.toFile()).redirectErrorStream(true).redirectOutput(log).start();
            process.getOutputStream().close();
            boolean hasEnded = process.waitFor(MAX_SECONDS, TimeUnit.SECONDS);
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().waitFor();
            if (!Files.exists(records.resolve("0.events"))) {
                throw new IOException("Java did not start. " + Text.clip(Text.read(log.toPath()), 200));
            }
            for (int run = 0; Files.exists(records.resolve(run + ".events")); run++) {
                Trial trial = new Trial(records, run);
                runs.add(trial);
                if (!hasEnded && !Files.exists(records.resolve(run + 1 + ".events"))) {
                    trial.stop("Stopped after " + MAX_SECONDS + " seconds: an endless loop?");
                }
                if (!trial.ending.isEmpty()) {
                    return runs;
                }
            }
        }
        return runs;
    }

    private Trial(Path records, int run) throws IOException {
        byte[] printed = Files.readAllBytes(records.resolve(run + ".out"));
        int answerStart = 0;
        for (String event : Text.read(records.resolve(run + ".events")).split("\n")) {
            String detail = event.substring(event.indexOf(' ') + 1);
            if (event.startsWith("read ")) {
                answerStart = Integer.parseInt(detail);
                linesRead++;
            } else if (event.startsWith("draw ")) {
                draws.add(detail);
            } else if (event.startsWith("trace ")) {
                stackTrace += detail + "\n";
            } else if (event.startsWith("crash ")) {
                boolean isForInput = hasRunOut && detail.matches(".*\\.(NoSuchElement|NumberFormat|NullPointer)Exception");
                ending = isForInput ? "It asks for more input than the case has." : "Crashed with " + detail + ".";
            } else if (event.equals("flood")) {
                stop("Stopped: endless output.");
            }
            hasRunOut |= event.equals("end-of-input");
        }
        output = new String(printed, UTF_8).replace("\r\n", "\n");
        answer = new String(printed, answerStart, printed.length - answerStart, UTF_8).replace("\r\n", "\n");
    }

    private void stop(String reason) {
        ending = reason;
        wasStopped = true;
    }

    /** As a terminal would show it, which is how Sameseed's checker of output reads it. */
    String transcript(String className, String input) {
        String shown = output.length() > 3000 ? Text.clip(output, 3000).replaceAll("(?<=\n).*\\z", "") : output;
        shown += Text.clip(stackTrace, 1500) + (wasStopped ? "^C" : "");
        String command = "$ java " + className + " <<< \"" + input.strip().replace('\n', ' ') + "\"\n";
        return command + shown + (shown.endsWith("\n") ? "" : "\n");
    }
}
