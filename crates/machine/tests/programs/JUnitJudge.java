import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.tools.ToolProvider;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Compiles the source in each folder that it is given, and runs the tests with the real JUnit. It saves what they print
 * in the folder's `output`, and a line for each test in its `results`, in the format of `junit.rs`.
 */
public class JUnitJudge {
    public static void main(String[] folders) throws Exception {
        for (String name : folders) {
            Path folder = Path.of(name);
            List<String> arguments = new ArrayList<>(List.of("-g", "-nowarn", "-proc:none", "-d", name));
            Files.list(folder).map(Path::toString).filter(file -> file.endsWith(".java")).forEach(arguments::add);
            if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[] ::new)) != 0) {
                System.exit(1);
            }
            URL[] classPath = {folder.toUri().toURL()};
            Thread.currentThread().setContextClassLoader(
                    new URLClassLoader(classPath, JUnitJudge.class.getClassLoader()));
            System.setOut(new PrintStream(folder.resolve("output").toFile()));
            var request = LauncherDiscoveryRequestBuilder.request().selectors(
                    DiscoverySelectors.selectClasspathRoots(Set.of(folder)));
            LauncherFactory.create().execute(
                    request.build(), new Recorder(new PrintStream(folder.resolve("results").toFile())));
        }
        System.exit(0);
    }

    record Recorder(PrintStream out) implements TestExecutionListener {
        public void executionSkipped(TestIdentifier test, String reason) {
            out.println(test.getDisplayName() + ": skipped");
        }

        public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            if (test.isTest()) out.println(test.getDisplayName() + ": " + switch (result.getStatus()) {
                case SUCCESSFUL -> "passed";
                case ABORTED -> "skipped";
                case FAILED -> "failed " + describe(result.getThrowable().get());
            });
        }

        /** AssertJ's messages are not compared, since ours have words of their own. */
        private static String describe(Throwable thrown) {
            if (!(thrown instanceof AssertionError)) return thrown.toString();
            boolean isAssertJ = List.of(thrown.getStackTrace()).toString().contains("AssertJTest.");
            return isAssertJ || thrown.getMessage() == null ? "" : thrown.getMessage().replace("\n", "\\n");
        }
    }
}
