import com.sun.source.util.JavacTask;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.*;
import javax.tools.*;

/** Prints each way in which what the library in args[0] offers is not as this JDK declares it. */
public class Signatures {
    static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    static final JavacTask JDK = (JavacTask) COMPILER.getTask(null, null, null, null, null, null);
    static final Types TYPES = JDK.getTypes();
    /** The compiler gives an enum's constants their names, so they pass nothing on. */
    static final String EXEMPT = "java.lang.Enum <init>()";
    static JavacTask library;

    public static void main(String[] args) throws Exception {
        List<Path> files;
        try (Stream<Path> all = Files.walk(Path.of(args[0]))) {
            // The test libraries are compared with the real ones by running tests on both.
            files = all.filter(path -> path.toString().endsWith(".java") && !path.startsWith(Path.of(args[0], "org")))
                    .sorted().toList();
        }
        var sources = COMPILER.getStandardFileManager(null, null, null).getJavaFileObjectsFromPaths(files);
        var options = List.of("--patch-module", "java.base=" + args[0], "-proc:none");
        // The library uses other classes' private members, which javac would report.
        library = (JavacTask) COMPILER.getTask(null, null, problem -> {}, options, null, sources);
        int count = 0;
        for (Path file : files) {
            String path = Path.of(args[0]).relativize(file).toString().replaceAll("\\.java$", "");
            count += compare(ours((path.startsWith("javax") ? "" : "java.") + path.replaceAll("[/\\\\]", ".")));
        }
        System.out.println(count + " members compared");
    }

    /** Our classes are all in java.base, even those that a JDK has in another module. */
    static TypeElement ours(String name) {
        Elements elements = library.getElements();
        return elements.getTypeElement(elements.getModuleElement("java.base"), name);
    }

    static int compare(TypeElement ours) {
        if (!isVisible(ours)) return 0;
        TypeElement theirs = JDK.getElements().getTypeElement(ours.getQualifiedName().toString());
        if (theirs == null || !isVisible(theirs)) {
            System.out.println(ours + ": the JDK has no such class");
            return 0;
        }
        Set<String> expected = describe(JDK, theirs).keySet();
        Map<String, Element> offered = describe(library, ours);
        for (String line : offered.keySet()) {
            if (!expected.contains(line) && !(ours + " " + line).contains(EXEMPT)) {
                System.out.println(ours + ": the JDK lacks " + line);
            }
        }
        for (TypeMirror supertype : supertypes(TYPES, theirs.asType()).toList()) {
            Element known = ours(TYPES.erasure(supertype).toString());
            if (isOurs(known) && isVisible(known)
                    && !offered.containsKey("supertype " + plain(theirs, supertype))) {
                System.out.println(ours + ": does not inherit from " + supertype);
            }
        }
        compareOverloads(ours, theirs, offered);
        List<TypeElement> inner = ElementFilter.typesIn(ours.getEnclosedElements());
        return offered.size() + inner.stream().mapToInt(Signatures::compare).sum();
    }

    /** A call that a JDK gives to an overload which we lack must not fall to one which we have, or be refused. */
    static void compareOverloads(TypeElement ours, TypeElement theirs, Map<String, Element> offered) {
        Map<Boolean, List<ExecutableElement>> isOffered =
                new HashMap<>(Map.of(true, new ArrayList<>(), false, new ArrayList<>()));
        Set<String> heads = offered.keySet().stream().map(Signatures::head).collect(Collectors.toSet());
        describe(JDK, theirs).forEach((line, member) -> {
            if (member instanceof ExecutableElement method) {
                isOffered.get(heads.contains(head(line))).add(method);
            }
        });
        for (ExecutableElement missing : isOffered.get(false)) {
            boolean isCallable = parameters(missing).stream().allMatch(Signatures::canBeWritten);
            for (ExecutableElement present : isOffered.get(true)) {
                if (!isCallable || !missing.getSimpleName().equals(present.getSimpleName())) continue;
                if (accepts(present, missing)) {
                    System.out.println(theirs + ": without " + missing + ", calls fall to " + present);
                } else if (parameters(present).size() == parameters(missing).size() && !isMarked(ours, missing)) {
                    System.out.println(theirs + ": declare " + missing + ", if only privately");
                }
            }
        }
    }

    /** The checker knows that we lack an overload if it is private here, or takes a lambda. */
    static boolean isMarked(TypeElement ours, ExecutableElement missing) {
        String name = missing.toString();
        return name.contains("java.util.function.")
                || ours.getEnclosedElements().stream().anyMatch(member -> member.toString().equals(name));
    }

    static boolean accepts(ExecutableElement present, ExecutableElement missing) {
        List<TypeMirror> taken = new ArrayList<>(parameters(present));
        List<TypeMirror> given = parameters(missing);
        if (present.isVarArgs() && !missing.isVarArgs()) {
            TypeMirror item = ((ArrayType) taken.remove(taken.size() - 1)).getComponentType();
            while (taken.size() < given.size()) taken.add(item);
        }
        return taken.size() == given.size()
                && IntStream.range(0, given.size())
                        .allMatch(i -> TYPES.isAssignable(given.get(i), taken.get(i)));
    }

    /** Each fact that a program could depend on, with the member that it is about. */
    static Map<String, Element> describe(JavacTask task, TypeElement type) {
        Types types = task.getTypes();
        Map<String, Element> facts = new TreeMap<>();
        Set<Modifier> modifiers = EnumSet.copyOf(type.getModifiers());
        modifiers.removeAll(Set.of(Modifier.SEALED, Modifier.NON_SEALED));
        if (type.getKind() == ElementKind.ENUM) {
            modifiers.removeAll(Set.of(Modifier.FINAL, Modifier.ABSTRACT));
        }
        facts.put(modifiers + " " + type.getKind() + " " + bounds(type, type.getTypeParameters()), null);
        supertypes(types, type.asType())
                .filter(supertype -> isVisible(types.asElement(supertype)))
                .forEach(supertype -> facts.put("supertype " + plain(type, supertype), null));
        for (Element member : task.getElements().getAllMembers(type)) {
            if (!isVisible(member) || member instanceof TypeElement || !isOurs(member) && task == library) {
                continue;
            }
            TypeMirror seen = types.asMemberOf((DeclaredType) type.asType(), member);
            Set<Modifier> kept = EnumSet.of(Modifier.PUBLIC, Modifier.PROTECTED, Modifier.STATIC,
                    Modifier.FINAL);
            if (canBeExtended(type)) kept.add(Modifier.ABSTRACT);
            else if (member instanceof ExecutableElement) kept.remove(Modifier.FINAL);
            // An interface may declare these again, which asks nothing more of a class.
            if (member.toString().matches("equals\\(java.lang.Object\\)|hashCode\\(\\)|toString\\(\\)")) {
                kept.remove(Modifier.ABSTRACT);
            }
            kept.retainAll(member.getModifiers());
            String fact = member instanceof VariableElement field
                    ? " " + seen + " = " + field.getConstantValue()
                    : signature((ExecutableElement) member, (ExecutableType) seen);
            facts.put(member.getSimpleName() + plain(type, fact) + " " + kept, member);
        }
        return facts;
    }

    static String signature(ExecutableElement method, ExecutableType seen) {
        var thrown = seen.getThrownTypes().stream().map(Object::toString).filter(Signatures::isChecked)
                .sorted().toList();
        var bounds = seen.getTypeVariables().stream().map(TypeVariable::getUpperBound).toList();
        String text = "(" + seen.getParameterTypes() + (method.isVarArgs() ? "..." : "") + ") "
                + seen.getReturnType() + " throws " + thrown + " " + bounds;
        return numbered(text, method.getTypeParameters(), "#m");
    }

    static String bounds(TypeElement type, List<? extends TypeParameterElement> variables) {
        return plain(type, variables.stream().map(TypeParameterElement::getBounds).toList());
    }

    /** Without the names of the class's type variables. */
    static String plain(TypeElement type, Object text) {
        return numbered(text.toString(), type.getTypeParameters(), "#c");
    }

    static String numbered(String text, List<? extends TypeParameterElement> variables, String prefix) {
        for (int i = 0; i < variables.size(); i++) {
            text = text.replaceAll("\\b" + variables.get(i) + "\\b", prefix + i);
        }
        return text;
    }

    static String head(String line) {
        return line.substring(0, line.indexOf(')') + 1);
    }

    static Stream<TypeMirror> supertypes(Types types, TypeMirror type) {
        return types.directSupertypes(type).stream()
                .flatMap(t -> Stream.concat(Stream.of(t), supertypes(types, t)));
    }

    static List<TypeMirror> parameters(ExecutableElement method) {
        return method.getParameters().stream().map(parameter -> TYPES.erasure(parameter.asType())).toList();
    }

    static boolean canBeWritten(TypeMirror type) {
        if (type instanceof ArrayType array) return canBeWritten(array.getComponentType());
        return type.getKind().isPrimitive() || isOurs(ours(type.toString()));
    }

    static boolean canBeExtended(TypeElement type) {
        TypeElement ours = ours(type.toString());
        if (ours.getModifiers().contains(Modifier.SEALED)) return false;
        if (type.getKind().isInterface()) return true;
        return !type.getModifiers().contains(Modifier.FINAL)
                && ElementFilter.constructorsIn(ours.getEnclosedElements()).stream()
                        .anyMatch(Signatures::isVisible);
    }

    static boolean isChecked(String name) {
        TypeElement type = JDK.getElements().getTypeElement(name);
        TypeMirror unchecked = JDK.getElements().getTypeElement("java.lang.RuntimeException").asType();
        return type == null || !TYPES.isSubtype(type.asType(), unchecked);
    }

    static boolean isOurs(Element element) {
        return element != null
                && library.getElements().getFileObjectOf(element).getKind() == JavaFileObject.Kind.SOURCE;
    }

    static boolean isVisible(Element element) {
        Set<Modifier> modifiers = element.getModifiers();
        return modifiers.contains(Modifier.PUBLIC) || modifiers.contains(Modifier.PROTECTED);
    }
}
