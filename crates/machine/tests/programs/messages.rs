//! The wording of compile errors. The cases in `wrong` check their lines against javac's.

use sameseed_compiler::{
    diagnostic::Diagnostic,
    source::{FileId, SourceFile},
    syntax::{self, MAX_DEPTH},
};

use crate::{case::Case, engine};

fn errors(text: &str) -> Vec<Diagnostic> {
    sameseed_machine::compile(&Case::new("", text).files)
        .err()
        .unwrap_or_else(|| panic!("{text} compiles"))
        .diagnostics
}

/// There must be one error, and its message or its advice must have `words`.
#[track_caller]
fn assert_says(text: &str, words: &str) {
    let errors = errors(text);
    assert_eq!(errors.len(), 1, "{text}\n{errors:?}");
    let said = format!("{} {}", errors[0].message, errors[0].advice.as_deref().unwrap_or_default());
    assert!(said.contains(words), "{text}\n{said}");
}

#[track_caller]
fn assert_statements_say(cases: &[(&str, &str)]) {
    for (statements, words) in cases {
        assert_says(&format!("void main() {{ int x = 0;\n{statements}\n}}"), words);
    }
}

#[test]
fn pasted_characters_are_named() {
    assert_statements_say(&[
        ("IO.println(“Hi”);", "curly quote"),
        ("IO.println(\"Hi”);", "curly quote"),
        ("x\u{a0}= 1;", "no-break space"),
        ("\u{200b}x = 1;", "zero-width space"),
        ("x = x – 1;", "Type `-`"),
        ("x = 1；", "Type `;`"),
    ]);
}

#[test]
fn typing_mistakes_say_what_to_type() {
    assert_statements_say(&[
        ("x = 1\nx = 2;", "`;` is missing at the end of this line"),
        ("IO.println(\"x is \" x);", "with `+`"),
        ("x = 2(x + 1);", "write `*`"),
        ("if (x => 1) x++;", "`>=`"),
        ("if (x > 0 && < 9) x++;", "each comparison in full"),
        ("if (x > 0 and x < 9) x++;", "`&&`"),
        ("if x > 0 {}", "`(` is missing after `if`"),
        ("If (x > 0) {}", "`if` in small letters"),
        ("if (x > 0) {} elif (x < 0) {}", "`else if`"),
        ("if (x > 0) {} else (x < 0) {}", "`else` takes no condition"),
        ("if (x > 0); { x++; } else {}", "`;` after the condition on line 2"),
        ("if (x > 0) x++; x--; else {}", "needs `{` and `}`"),
        ("x == 1;", "write `=`"),
        ("int my age = 1;", "cannot have spaces"),
        ("int class = 1;", "Java's own words"),
        ("x = Math.abs(int x);", "without its type"),
        ("long big = 3000000000;", "Put `L`"),
        ("x = 09;", "leading 0"),
        ("String s = 'yes';", "double quotes"),
        ("IO.println(\"/\\_\");", "`\\\\`"),
    ]);
}

#[test]
fn flow_errors_say_why() {
    assert_statements_say(&[
        ("double sum; sum += x;", "`double sum = 0;`"),
        ("String s; if (x > 0) s = \"\"; IO.println(s);", "might be skipped"),
        ("while (true) {} x++;", "never ends"),
        ("return; x++;", "The `return` before it"),
        ("Thread.sleep(1);", "`throws InterruptedException`"),
        ("final int y = 1; y++;", "`y` is `final`"),
        ("x++; Runnable r = () -> IO.println(x);", "`x` changes"),
    ]);
}

#[test]
fn name_and_call_errors_give_their_usual_cause() {
    assert_statements_say(&[
        ("bool b;", "`boolean`"),
        ("println(x);", "`System.out.println(…)`"),
        ("IO.println(sqrt(x));", "`Math.sqrt(…)`"),
        ("Scanner in = Scanner(System.in);", "`new Scanner(…)`"),
        ("Scanner in = new Scanner();", "`new Scanner(System.in)`"),
        ("Double d = 1;", "`(double) (…)`"),
        ("x = new ArrayList().get(0);", "`ArrayList<Integer>`"),
        ("switch (x) { case 1 || 2: }", "`case 1, 2:`"),
        ("enum Side { LEFT } Side side = LEFT;", "`Side.LEFT`"),
        ("class Dog { void Dog(int age) {} } new Dog(1);", "has a return type"),
        ("class Pet { Pet(int age) {} } class Dog extends Pet {}", "`super(…)`"),
        ("class Scanner {} new Scanner(System.in);", "hides Java's"),
    ]);
    assert_says("public class Main {\n}\nstatic void greet() {}", "`greet`, on line 3, is outside any class");
    assert_says("class Main { Public static void f() {} }", "`public` in small letters");
}

const LOOPS: &str = "\
class Main {
    public static void main(String[] args) {
        for (int i = 0; i < 3; i++) {
            if (i > 0) {
                IO.println(i);
            }
            IO.println();
        }
        greet();
    }

    static void greet() {
        IO.println();
    }
}";

fn with_line(number: usize, text: &str) -> String {
    let mut lines: Vec<_> = LOOPS.lines().collect();
    lines[number - 1] = text;
    lines.join("\n")
}

#[test]
fn a_missing_brace_is_found_by_the_indentation() {
    for (opened, closed) in [(4, 6), (3, 8), (2, 10), (12, 14), (1, 15)] {
        let words = format!(
            "`{{` on line {opened} seems to have no `}}`. Going by the indentation, it belongs after line {}.",
            closed - 1
        );
        assert_says(&with_line(closed, ""), &words);
        assert_says(&with_line(closed, "").replace("    ", "\t").replace('\n', "\r"), &words);
    }
}

#[test]
fn a_surplus_brace_is_found_by_the_indentation() {
    assert_says(&with_line(4, "            if (i > 0)"), "Line 4 seems to lack the `{`");
    assert_says(&with_line(7, "            }"), "`}` on line 7 seems to be one too many");
    assert_says(&with_line(15, "}\n}"), "`}` on line 16 seems to be one too many");
}

#[test]
fn lines_are_counted_however_the_file_was_saved() {
    let text = "void main() {\n/* a\nb */ String s = \"\"\"\n  c\n  \"\"\";\n// d\ns = 1;\n}\n";
    for line_end in ["\n", "\r\n", "\r"] {
        assert_eq!(errors(&format!("\u{feff}{}\u{1a}", text.replace('\n', line_end)))[0].span.line, 7);
    }
}

#[test]
fn chains_count_toward_the_depth_in_any_position() {
    let parse = |value: String| syntax::parse(FileId(0), &format!("int x = {value};"));
    let chain = "+ 1".repeat(MAX_DEPTH as usize * 2 / 3);
    assert!(parse(format!("f(1 {chain}, 1 {chain})")).is_ok());
    assert!(parse(format!("(1 {chain}) {chain}")).is_err_and(|refusal| refusal.is_unsupported()));
}

#[test]
fn messages_name_the_real_mistake() {
    assert_says("public class Main { public static void mian(String[] args) {} }", "`mian`");
    assert_says(
        "public class Main { public static void main(String[] args) {} }\npublic class Dog {}",
        "only one public class",
    );
    assert_says(
        "public class Main { void main() { Object set = StandardCharsets.UTF_8; } }",
        "import java.nio.charset.StandardCharsets;",
    );
    assert_says("import org.junit.jupiter.api.Tset;\nclass Main { void main() {} }", "`Test`");
}

#[test]
fn a_line_in_another_file_is_given_with_its_file() {
    let (main, dog) = ("class Main { void main() { new Dog(3); } }", "\nclass Dog { void Dog(int age) {} }");
    let mut apart = Case::new("", main);
    apart.files.push(SourceFile { name: "Dog.java".into(), text: dog.into() });
    for (case, words) in [
        (apart, "The `Dog` on line 2 of Dog.java has a return type"),
        (Case::new("", format!("{main}{dog}")), "The `Dog` on line 2 has a return type"),
    ] {
        let answer = engine::compile(&case);
        assert!(answer.output.contains(words), "{answer}");
    }
}
