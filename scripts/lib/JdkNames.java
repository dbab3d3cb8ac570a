import com.sun.source.util.JavacTask;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.*;
import javax.tools.ToolProvider;

/**
 * Prints this JDK's packages and classes, and the members of those that the library in args[0] has. With a class path
 * in args[1], it prints those of the test libraries there instead.
 */
public class JdkNames {
    static Elements elements;
    static Types types;

    public static void main(String[] args) throws Exception {
        if (Runtime.version().feature() != 25) throw new IllegalStateException("The names are JDK 25's.");
        List<String> options = args.length > 1 ? List.of("-cp", args[1]) : null;
        JavacTask task =
                (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, null, options, null, null);
        elements = task.getElements();
        types = task.getTypes();
        elements.getTypeElement("java.lang.Object");
        Set<String> packages = args.length > 1 ? packagesInJars(args[1]) : exportedPackages();
        List<TypeElement> ours = new ArrayList<>();
        for (String name : packages) {
            PackageElement found = elements.getPackageElement(name);
            if (found == null) continue;
            List<TypeElement> classes = ElementFilter.typesIn(found.getEnclosedElements());
            print(name, classes.stream().filter(JdkNames::isVisible).map(c -> c.getSimpleName().toString()));
            for (TypeElement type : classes) {
                String path = type.toString().replaceFirst("^java\\.", "").replace('.', '/') + ".java";
                if (Files.exists(Path.of(args[0], path))) ours.add(type);
            }
        }
        System.out.println();
        ours.stream().sorted(Comparator.comparing(TypeElement::toString)).forEach(JdkNames::printMembers);
    }

    static Set<String> exportedPackages() {
        Set<String> packages = new TreeSet<>();
        for (Module module : ModuleLayer.boot().modules()) {
            module.getPackages().stream().filter(module::isExported).forEach(packages::add);
        }
        return packages;
    }

    /** The packages that tests import from. A class in any other is reported as from a library that we lack. */
    static Set<String> packagesInJars(String classPath) throws Exception {
        String wanted =
                "org.(junit(.(function|rules|runner|runners|jupiter.(api|api.(extension|function|io)|params|params.provider)))?"
                + "|hamcrest(.core)?|opentest4j|assertj.core.(api|data))";
        Set<String> packages = new TreeSet<>();
        for (String path : classPath.split(":")) {
            try (var jar = new java.util.jar.JarFile(path)) {
                jar.stream().map(entry -> entry.getName().replaceFirst("/[^/]*$", "").replace('/', '.'))
                        .filter(name -> name.matches(wanted)).forEach(packages::add);
            }
        }
        return packages;
    }

    static void printMembers(TypeElement type) {
        // The compiler takes any method that AssertJ's assertions lack here to be one that AssertJ has.
        if (type.toString().matches("org.assertj.*Assert(Alternative)?")) return;
        List<Element> members = new ArrayList<>();
        for (Element member : elements.getAllMembers(type)) {
            if (isVisible(member) && members.stream().noneMatch(known -> isSameMethod(type, known, member))) {
                members.add(member);
            }
        }
        print(elements.getBinaryName(type).toString(), members.stream().map(JdkNames::describe));
        for (TypeElement inner : ElementFilter.typesIn(type.getEnclosedElements())) {
            if (isVisible(inner)) printMembers(inner);
        }
    }

    static boolean isSameMethod(TypeElement type, Element a, Element b) {
        if (a.getKind() != ElementKind.METHOD || b.getKind() != ElementKind.METHOD) return false;
        if (!a.getSimpleName().equals(b.getSimpleName())) return false;
        var first = (ExecutableType) types.asMemberOf((DeclaredType) type.asType(), a);
        var second = (ExecutableType) types.asMemberOf((DeclaredType) type.asType(), b);
        return types.isSubsignature(first, second) || types.isSubsignature(second, first);
    }

    static String describe(Element member) {
        String name = member.getSimpleName().toString();
        if (member instanceof ExecutableElement method) {
            return name + "/" + method.getParameters().size() + (method.isVarArgs() ? "+" : "");
        }
        return member instanceof TypeElement ? "$" + name : name;
    }

    static boolean isVisible(Element element) {
        Set<Modifier> modifiers = element.getModifiers();
        return modifiers.contains(Modifier.PUBLIC) || modifiers.contains(Modifier.PROTECTED);
    }

    static void print(String owner, Stream<String> names) {
        System.out.println(Stream.concat(Stream.of(owner), names.sorted()).collect(Collectors.joining(" ")));
    }
}
