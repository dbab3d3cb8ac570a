import com.sun.source.util.JavacTask;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.*;
import javax.tools.ToolProvider;

/** Prints this JDK's packages and classes, and the members of those that the library in args[0] has. */
public class JdkNames {
    static final JavacTask TASK =
            (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, null, null, null, null);
    static final Elements ELEMENTS = TASK.getElements();
    static final Types TYPES = TASK.getTypes();

    public static void main(String[] args) throws Exception {
        if (Runtime.version().feature() != 25) throw new IllegalStateException("The names are JDK 25's.");
        ELEMENTS.getTypeElement("java.lang.Object");
        Set<String> packages = new TreeSet<>();
        for (Module module : ModuleLayer.boot().modules()) {
            module.getPackages().stream().filter(module::isExported).forEach(packages::add);
        }
        List<TypeElement> ours = new ArrayList<>();
        for (String name : packages) {
            PackageElement found = ELEMENTS.getPackageElement(name);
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

    static void printMembers(TypeElement type) {
        List<Element> members = new ArrayList<>();
        for (Element member : ELEMENTS.getAllMembers(type)) {
            if (isVisible(member) && members.stream().noneMatch(known -> isSameMethod(type, known, member))) {
                members.add(member);
            }
        }
        print(ELEMENTS.getBinaryName(type).toString(), members.stream().map(JdkNames::describe));
        for (TypeElement inner : ElementFilter.typesIn(type.getEnclosedElements())) {
            if (isVisible(inner)) printMembers(inner);
        }
    }

    static boolean isSameMethod(TypeElement type, Element a, Element b) {
        if (a.getKind() != ElementKind.METHOD || b.getKind() != ElementKind.METHOD) return false;
        if (!a.getSimpleName().equals(b.getSimpleName())) return false;
        var first = (ExecutableType) TYPES.asMemberOf((DeclaredType) type.asType(), a);
        var second = (ExecutableType) TYPES.asMemberOf((DeclaredType) type.asType(), b);
        return TYPES.isSubsignature(first, second) || TYPES.isSubsignature(second, first);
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
