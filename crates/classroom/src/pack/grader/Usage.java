import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** What a program uses, by the page's names, and where it draws unseeded random numbers or sleeps. */
final class Usage extends TreePathScanner<Void, Void> {
    private static final String GENERATOR = "sameseed.Launcher.generator()";

    /** A construct, a class that is made, or Class.method, once for each place. */
    final List<String> names = new ArrayList<>();
    final List<String> topClasses = new ArrayList<>();
    final List<String> mainClasses = new ArrayList<>();
    /** For each file: from a stretch of it, the last first, to what takes its place. */
    final Map<String, Map<int[], String>> unseeded = new HashMap<>();

    private JavacTask task;
    private Trees trees;
    private Element method;

    void read(JavacTask task, Iterable<? extends CompilationUnitTree> units) {
        this.task = task;
        trees = Trees.instance(task);
        units.forEach(unit -> scan(unit, null));
    }

    String seeded(String file, String source) {
        StringBuilder text = new StringBuilder(source);
        unseeded.getOrDefault(file, Map.of()).forEach((stretch, other) -> text.replace(stretch[0], stretch[1], other));
        return text.toString();
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        TypeElement type = (TypeElement) element();
        if (getCurrentPath().getParentPath().getLeaf() instanceof CompilationUnitTree) {
            topClasses.add(type.getSimpleName().toString());
        }
        if (task.getElements().getAllMembers(type).stream().anyMatch(Usage::isMain)) {
            mainClasses.add(task.getElements().getBinaryName(type).toString());
        }
        return super.visitClass(tree, unused);
    }

    private static boolean isMain(Element member) {
        return member.getKind() == ElementKind.METHOD && !member.getModifiers().contains(Modifier.PRIVATE)
                && ((ExecutableElement) member).getReturnType().getKind() == TypeKind.VOID
                && member.toString().matches("main\\((java\\.lang\\.String(\\[]|\\.\\.\\.))?\\)");
    }

    @Override
    public Void visitMethod(MethodTree tree, Void unused) {
        Element around = method;
        method = element();
        if (method.getKind() == ElementKind.METHOD && tree.getBody() != null && !tree.getName().contentEquals("main")) {
            names.add("method");
        }
        super.visitMethod(tree, unused);
        method = around;
        return null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
        Element called = element();
        if (called != null && called.getKind() == ElementKind.METHOD) {
            noteCall(tree, called);
            String signature = called.getEnclosingElement() + "." + called;
            if (signature.matches("java\\.lang\\.(Strict)?Math\\.random\\(\\)")) {
                replace(start(tree), end(tree), "sameseed.Launcher.random()");
            } else if (signature.equals("java.util.concurrent.ThreadLocalRandom.current()")) {
                replace(start(tree), end(tree), GENERATOR);
            } else if (signature.equals("java.lang.Thread.sleep(long)")) {
                replace(start(tree.getMethodSelect()), end(tree.getMethodSelect()), "sameseed.Launcher.sleep");
            } else if (signature.startsWith("java.util.Collections.shuffle(") && tree.getArguments().size() == 1) {
                replace(end(tree) - 1, end(tree) - 1, ", " + GENERATOR);
            }
        }
        return super.visitMethodInvocation(tree, unused);
    }

    private void noteCall(MethodInvocationTree tree, Element called) {
        Element owner = called.getEnclosingElement();
        if (tree.getMethodSelect() instanceof MemberSelectTree && !called.getModifiers().contains(Modifier.STATIC)) {
            Tree receiver = ((MemberSelectTree) tree.getMethodSelect()).getExpression();
            TypeMirror type = trees.getTypeMirror(new TreePath(getCurrentPath(), receiver));
            owner = type instanceof DeclaredType ? ((DeclaredType) type).asElement() : owner;
        }
        String name = owner.getSimpleName() + "." + called.getSimpleName();
        int values = tree.getArguments().size() - (name.equals("String.formatted") ? 0 : called.toString().contains("Locale") ? 2 : 1);
        name = name.equals("PrintStream.format") ? "PrintStream.printf" : name.equals("String.formatted") ? "String.format" : name;
        names.add(name);
        if (called.equals(method)) {
            names.add("recursion");
        } else if (name.matches("Scanner\\.(next|find).*")) {
            names.add("scanning");
        } else if (name.matches("PrintStream\\.printf|String\\.format") && values > 1 && !isPrompt(tree, values)) {
            names.add("formatting");
        }
    }

    /** Whether its format is a literal that ends as a question does. */
    private static boolean isPrompt(MethodInvocationTree tree, int values) {
        int at = tree.getArguments().size() - values - 1;
        Tree format = at >= 0 ? tree.getArguments().get(at) : ((MemberSelectTree) tree.getMethodSelect()).getExpression();
        return format instanceof LiteralTree && String.valueOf(((LiteralTree) format).getValue()).matches("(?s).*[:?] *\n*(%n)*");
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void unused) {
        Element made = element().getEnclosingElement();
        names.add(made.getSimpleName().toString());
        if (made.toString().equals("java.util.Random") && tree.getArguments().isEmpty()) {
            replace(start(tree), end(tree), GENERATOR);
        }
        return super.visitNewClass(tree, unused);
    }

    @Override
    public Void visitNewArray(NewArrayTree tree, Void unused) {
        names.add("array");
        return super.visitNewArray(tree, unused);
    }

    @Override
    public Void visitArrayAccess(ArrayAccessTree tree, Void unused) {
        names.add("array");
        return super.visitArrayAccess(tree, unused);
    }

    private Element element() {
        return trees.getElement(getCurrentPath());
    }

    private int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(getCurrentPath().getCompilationUnit(), tree);
    }

    private int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(getCurrentPath().getCompilationUnit(), tree);
    }

    private void replace(int start, int end, String text) {
        String file = getCurrentPath().getCompilationUnit().getSourceFile().getName().substring(1);
        unseeded.computeIfAbsent(file, any -> new TreeMap<>(Comparator.comparing((int[] stretch) -> -stretch[0])))
                .put(new int[] {start, end}, text);
    }
}
