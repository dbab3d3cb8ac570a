//! Programs that are very deep, very long or circular. Each must run or be refused, quickly and on a small stack.

use sameseed_machine::{Limits, Settings};

use crate::{assert_no_faults, assert_same_runs, case::Case, engine};

/// Each shape is `[before, open, middle, close, after]`, where `open` and `close` are repeated. `#` is the
/// number of the repetition, and `@` that of the next.
const SHAPES: &[[&str; 5]] = &[
    ["void main() { IO.println(", "(", "1", ")", "); }"],
    ["void main() { int x = 1; IO.println(", "x + (", "1", ")", "); }"],
    ["void main() { int x = 1; IO.println(", "x + ", "1", "", "); }"],
    ["void main() { IO.println(", "1 + ", "1", "", "); }"],
    ["void main() { int x = 1; IO.println(", "\"a\" + x + ", "1", "", "); }"],
    ["void main() { boolean b = true; if (", "b && ", "b", "", ") IO.println(); }"],
    ["void main() { int x = 1; IO.println(", "- ", "x", "", "); }"],
    ["void main() { boolean b = true; if (", "!", "b", "", ") IO.println(); }"],
    ["void main() { int x = 1; IO.println(", "(long) ", "x", "", "); }"],
    ["void main() { int x = 1; IO.println(", "x = ", "2", "", "); }"],
    ["void main() { int x = 1; IO.println(", "x += ", "2", "", "); }"],
    ["void main() { int x = 1; IO.println(", "x == # ? \"a\" : ", "null", "", "); }"],
    ["void main() { IO.println(", "Math.abs(", "1", ")", "); }"],
    ["<T> T same(T t) { return t; } void main() { IO.println(", "same(", "1", ")", "); }"],
    ["void main() { IO.println(", "List.of(", "1", ")", "); }"],
    ["void main() { IO.println(", "new ArrayList<>(", "List.of(1)", ")", "); }"],
    ["void main() { IO.println(\"a\"", ".trim()", "", "", "); }"],
    ["class N { N n = this; } void main() { N n = new N()", ".n", "", "", "; }"],
    ["void main() { int[] a = {0}; IO.println(", "a[", "0", "]", "); }"],
    ["void main() { Object o = ", "new Object[] {", "", "}", "; }"],
    ["void main() { Object o = new int", "[1]", "", "", "; }"],
    ["void main() { ", "List<", "String", ">", " list = null; }"],
    ["void main() { ", "List<? extends ", "String", ">", " list = new ArrayList<>(); }"],
    ["void main() { Object o = ", "(Supplier<Object>) () -> ", "1", "", "; }"],
    ["void run(Runnable r) { r.run(); } void main() { ", "run(() -> { ", "", "}); ", "}"],
    [
        "<T> T get(Function<T, T> f) { return null; } void main() { Object o = ",
        "get(x# -> ",
        "null",
        ")",
        "; }",
    ],
    ["void main() { int x = 1; IO.println(", "switch (x) { default -> ", "1", "; }", "); }"],
    ["void main() { ", "{ ", "", "} ", "}"],
    ["void main() { int x = 1; ", "if (x > 0) ", "x++;", "", " }"],
    ["void main() { int x = 1; ", "if (x == -#) x++; else ", "x--;", "", " }"],
    ["void main() { int x = 1; ", "while (x > 0) ", "x--;", "", " }"],
    ["void main() { final int y; ", "for (int i# = 0; i# < 1; i#++) ", ";", "", " y = 1; }"],
    ["void main() { int x = 1; ", "do ", "x++;", " while (x < 0);", " }"],
    ["void main() { ", "label#: ", ";", "", " }"],
    ["void main() { int x = 1; ", "switch (x) { case 1: ", "x++;", " }", " }"],
    ["void main() { int x = 1; ", "try { ", "if (x > 0) return;", " } finally { x++; }", " }"],
    ["void main() { int x = 1; ", "try { if (x < 0) return; } finally { ", "x++;", " }", " }"],
    ["void main() throws Exception { try (", "AutoCloseable r# = null; ", "", "", ") {} }"],
    ["void main() {} ", "class C# { ", "", "} ", ""],
    ["void main() { int x = 1; ", "new Object() { { ", "IO.println(x);", " } };", " }"],
    ["void main() { new C0(); } ", "class C# extends C@ {} ", "class C# {}", "", ""],
    [
        "void main() { I0 i = null; Object o = (Runnable) i; } ",
        "interface I# extends I@, J@ {} interface J# extends I@, J@ {} ",
        "interface I# {} interface J# {}",
        "",
        "",
    ],
    [
        "void main() { IO.println(C0.N); } ",
        "interface C# { int N = C@.N + 1; } ",
        "interface C# { int N = 0; }",
        "",
        "",
    ],
    ["void main() { m0(); } ", "void m#() { m@(); } ", "void m#() {}", "", ""],
    ["void main() { int x = 0; ", "x += #; ", "", "", "IO.println(x); }"],
    ["void main() { ", "int x# = #; ", "", "", "}"],
    ["void main() { switch (5) { ", "case #: ", "", "", "IO.println(); } }"],
    ["void main() { int[] a = {", "#, ", "", "", "}; IO.println(a.length); }"],
    ["void main() { IO.println(Arrays.asList(", "#, ", "0", "", ").size()); }"],
    ["void main() { IO.println(E.values().length); } enum E { ", "A#, ", "", "", "}"],
    ["void main() { final String s0 = \"ab\"; ", "final String s@ = s# + s#; ", "", "", "}"],
];

/// Checking these takes time that doubles with each repetition, so even a few may be refused.
const EXPONENTIAL_SHAPES: &[[&str; 5]] = &[
    [
        "int m(IntSupplier s) { return 1; } int m(Supplier<String> s) { return 2; } void main() { int n = ",
        "m(() -> ",
        "1",
        ")",
        "; }",
    ],
    ["void main() { var v0 = 1; ", "var v@ = Map.of(v#, v#); ", "", "", "}"],
];

const CIRCULAR_PROGRAMS: &[&str] = &[
    "class A<T extends U, U extends T> { T t; Object o = t.toString(); } void main() {}",
    "class A extends B.C {} class B extends A.D {} void main() {}",
    "interface I extends I.J { interface J extends I {} } void main() { I i = () -> {}; }",
    "interface N<Z> {} class C<X> implements N<N<? super C<C<X>>>> {} void main() { N<? super C<String>> n = new C<String>(); }",
    "interface L<T> {} class C implements L<L<? super C>> {} void main() { L<? super C> l = new C(); }",
    "class A<T> extends ArrayList<A<A<T>>> {} class B<T> extends ArrayList<B<B<T>>> {} void main() { var v = true ? new A<String>() : new B<String>(); v.get(0).get(0); }",
    "<T extends List<T>> T make() { return null; } void main() { make().get(0).get(0); var v = List.of(make(), make()); }",
    "<T extends Comparable<? super List<T>>> void m(T t) { m(t); m(null); } void main() {}",
    "<T> void grow(T t) { grow(List.of(t)); } void main() { grow(1); }",
    "class E<T extends E<? extends T>> { T t; } void main() { E<?> e = new E<>(); IO.println(e.t.t.t); }",
    "enum E { A(E.B), B(A); E(E e) { switch (e) { default: } } } void main() { E.values(); }",
    "record R(R r, List<R> all) {} void main() { var r = new R(null, new ArrayList<>()); r.all().add(r); IO.println(r); }",
    "void main() { var a = new RuntimeException(); var b = new RuntimeException(a); a.initCause(b); throw b; }",
    "class Bad extends Error { public String toString() { throw new Bad(); } } void main() { throw new Bad(); }",
    "void down() { try { down(); } finally { down(); } } void main() { down(); }",
    "void main() { IO.println(\"a\".repeat(60).matches(\"(a|aa)*(a*)*\\\\1b\")); }",
    "void main() { IO.println(BigInteger.TEN.pow(Integer.MAX_VALUE / 8)); }",
    "void main() { System.out.printf(\"%2000000000d%.2000000000f\", 1, 1.0); }",
    "void main() { IO.println(new int[50000][50000][50000].length); }",
    "void main() { String s = \"a\"; while (true) s += s; }",
    "void main() { int[] a = new int[1000000]; while (true) Arrays.sort(a.clone()); }",
    "void main() { String s = \"a\".repeat(1000000), t = s.substring(500000) + \"b\"; while (true) s.indexOf(t); }",
];

fn shaped([before, open, middle, close, after]: [&str; 5], count: usize) -> Case {
    let numbered =
        |part: &str, n: usize| part.replace('#', &n.to_string()).replace('@', &(n + 1).to_string());
    let opens: String = (0..count).map(|n| numbered(open, n) + "\n").collect();
    let text = format!("{before}{opens}{}{}{after}", numbered(middle, count), close.repeat(count));
    Case::new(format!("{count} times `{open}`"), text)
}

fn assert_survives(cases: &[Case]) {
    let limits = Limits { steps: 2_000_000, memory: 32 << 20, output: 1 << 20, ..Limits::default() };
    assert_no_faults(cases.iter().map(|case| {
        let ours = engine::run_with(case, Settings { limits, ..engine::settings() });
        (case, engine::has_failed(&ours).then(|| ours.to_string()))
    }));
}

#[test]
fn modest_depth_runs_as_on_the_jdk() {
    assert_same_runs(&SHAPES.iter().map(|&shape| shaped(shape, 7)).collect::<Vec<_>>());
}

/// The counts fall on both sides of the limit on nesting, whether a repetition costs one level or several.
#[test]
fn any_depth_or_length_runs_or_is_refused() {
    let counts = [40, 75, 95, 125, 190, 250, 390, 5000, 100_000];
    let cases: Vec<_> = counts
        .iter()
        .flat_map(|&count| SHAPES.iter().chain(EXPONENTIAL_SHAPES).map(move |&shape| shaped(shape, count)))
        .collect();
    assert_survives(&cases);
}

#[test]
fn circular_programs_and_endless_growth_terminate() {
    assert_survives(&CIRCULAR_PROGRAMS.iter().map(|&text| Case::new(text, text)).collect::<Vec<_>>());
}
