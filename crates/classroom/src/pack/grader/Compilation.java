import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A program, compiled so that its unseeded random numbers come from Launcher. */
final class Compilation {
    /** javac's, or nothing. */
    final String errors;
    /** Null if there is no main method. */
    final String mainClass;
    final Usage usage = new Usage();

    Compilation(Map<String, String> sources, Path into, Path launcher) throws IOException {
        String found = compile(sources, into, launcher, usage);
        if (found.isEmpty() && !usage.unseeded.isEmpty()) {
            Map<String, String> seeded = new LinkedHashMap<>();
            sources.forEach((name, text) -> seeded.put(name, usage.seeded(name, text)));
            if (!compile(seeded, into, launcher, null).isEmpty()) {
                throw new IOException("Its random numbers could not be given a seed.");
            }
        }
        errors = found;
        String wanted = sources.keySet().iterator().next().replaceAll("\\.java$", "");
        mainClass = usage.mainClasses.stream().filter(name -> ("." + name).endsWith("." + wanted)).findFirst()
                .orElse(usage.mainClasses.isEmpty() ? null : usage.mainClasses.get(0));
    }

    /** The first file, and those that declare a class which it names, however indirectly. */
    static Map<String, String> needed(Map<String, String> sources) {
        List<String> others = new ArrayList<>(sources.keySet());
        List<String> names = new ArrayList<>(List.of(others.remove(0)));
        Set<String> declared = classes(sources.get(names.get(0)));
        Map<String, String> needed = new LinkedHashMap<>();
        for (int next = 0; next < names.size(); next++) {
            needed.put(names.get(next), sources.get(names.get(next)));
            Set<String> words = new HashSet<>(Text.code(sources.get(names.get(next))));
            others.removeIf(other -> {
                Set<String> classes = classes(sources.get(other));
                boolean isNamed = classes.stream().anyMatch(name -> words.contains(name) && !declared.contains(name));
                return isNamed && names.add(other) && declared.addAll(classes);
            });
        }
        return needed;
    }

    private static Set<String> classes(String source) {
        List<String> code = Text.code(source);
        Set<String> classes = new HashSet<>();
        for (int index = 1; index < code.size(); index++) {
            if (code.get(index - 1).matches("class|interface|enum|record") && Character.isJavaIdentifierStart(code.get(index).charAt(0))) {
                classes.add(code.get(index));
            }
        }
        return classes;
    }

    private static String compile(Map<String, String> sources, Path into, Path launcher, Usage usage) throws IOException {
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<String> options = List.of("-proc:none", "-nowarn", "-cp", launcher.toString(), "-d", into.toString());
        List<JavaFileObject> files = new ArrayList<>();
        for (Map.Entry<String, String> source : sources.entrySet()) {
            files.add(file(source.getKey(), source.getValue()));
        }
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(new StringWriter(), null, found, options, null, files);
        Iterable<? extends CompilationUnitTree> units = task.parse();
        if (errors(found).isEmpty()) {
            task.analyze();
        }
        if (errors(found).isEmpty()) {
            if (usage != null) {
                usage.read(task, units);
            }
            task.generate();
        }
        return errors(found);
    }

    private static String errors(DiagnosticCollector<JavaFileObject> found) {
        return found.getDiagnostics().stream().filter(one -> one.getKind() == Diagnostic.Kind.ERROR)
                .map(one -> one.toString().replaceAll("^/", "") + "\n").collect(Collectors.joining());
    }

    private static JavaFileObject file(String name, String text) throws IOException {
        try {
            return new SimpleJavaFileObject(new URI("string", null, "/" + name, null), JavaFileObject.Kind.SOURCE) {
                @Override
                public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                    return text;
                }
            };
        } catch (URISyntaxException failure) {
            throw new IOException(failure);
        }
    }
}
