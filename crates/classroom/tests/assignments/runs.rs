//! Runs with arguments and files, the comparisons that leave the wording free, and a task's Markdown.

use sameseed_base::job::Job;
use sameseed_classroom::{
    assignment::{BuiltIn, Verdict, markdown},
    draft::{Adjustment, Draft, join_files, split_files},
};

use crate::{
    calls::report,
    programs::{draft, job, made},
};

const COPY: &str = r#"import java.nio.file.*;
void main(String[] args) throws Exception {
    String text = Files.readString(Path.of(args[0]));
    Files.writeString(Path.of("out.txt"), text.toUpperCase());
    IO.println(args[1] + IO.readln());
}"#;

fn reading(body: &str) -> String {
    format!("void main() {{ int n = Integer.parseInt(IO.readln(\"\")); {body} }}")
}

#[test]
fn a_run_has_its_own_arguments_and_files_and_what_it_writes_is_compared() {
    let examples = "Args: a.txt \"b c\"\nd\n=== a.txt\nhello\n---\nargs: e.txt f\ng\n=== e.txt\nbye";
    let assignment = made(draft(COPY, examples)).assignment;
    assert_eq!(assignment.cases[0].expected, "b cd\n");
    assert_eq!(report(&assignment, COPY).verdict, Verdict::Matches);
    for (old, new, problem) in [
        ("toUpperCase", "toLowerCase", "The file `out.txt` is not right"),
        ("out.txt", "output.txt", "The program should write the file `out.txt`"),
        (
            "args[0]",
            "\"a.txt\"",
            "1 of 2 cases passed. In “Example 2”: The program crashed with `NoSuchFileException`",
        ),
    ] {
        let reason = report(&assignment, &COPY.replace(old, new)).reason;
        assert!(reason.contains(problem), "{reason}");
    }
    assert!(job(draft(COPY, "")).run(&mut |_| ()).unwrap_err().contains("`args: 3 4`"));
}

#[test]
fn answers_only_ignores_what_is_the_same_in_every_case() {
    let solution = reading(
        r#"IO.println("Step 1: " + n + " squared is " + n * n + ", which is " + (n % 2 == 0 ? "even" : "odd"));"#,
    );
    let with = |examples| Draft { comparison: "answers".into(), ..draft(&solution, examples) };
    let assignment = made(with("3\n---\n4\n---\n1\n---\n10")).assignment;
    for (body, verdict) in [
        (
            r#"IO.println("Square (2 decimals)"); IO.println(n * n + ".00 " + (n % 2 == 0 ? "EVEN" : "ODD") + "!");"#,
            Verdict::Matches,
        ),
        (r#"IO.println(n + "^2 = " + n * n + (n % 2 == 0 ? " even" : " odd"));"#, Verdict::Matches),
        (r#"IO.println((n % 2 == 0 ? "even " : "odd ") + n * n);"#, Verdict::Differs),
        (r#"IO.println(n * n + " even odd");"#, Verdict::Differs),
        (r#"IO.println(n * 2 + (n % 2 == 0 ? " even" : " odd"));"#, Verdict::Differs),
        (r#"IO.println(n * n + " " + n * 3 + (n % 2 == 0 ? " even" : " odd"));"#, Verdict::Differs),
        ("", Verdict::Differs),
    ] {
        assert_eq!(report(&assignment, &reading(body)).verdict, verdict, "{body}");
    }
    assert!(job(with("3")).run(&mut |_| ()).unwrap_err().contains("too few cases"));
    assert!(made(with("3\n---\n4")).warnings[0].contains("so few examples"));
}

#[test]
fn a_repeated_label_is_wording_but_a_repeated_answer_is_not() {
    let fizz = |line: &str, word: &str| {
        reading(&format!("for (int i = 1; i <= n; i++) IO.println(i % 3 == 0 ? {word} : {line});"))
    };
    let solution = fizz("\"Number \" + i", "i % 2 == 0 ? \"Buzz\" : \"Fizz\"");
    let assignment =
        made(Draft { comparison: "answers".into(), ..draft(&solution, "7\n---\n10\n---\n14") }).assignment;
    assert_eq!(report(&assignment, &solution.replace("Number ", "Now at ")).verdict, Verdict::Matches);
    assert_eq!(report(&assignment, &solution.replace("i % 2 == 0", "i % 2 == 1")).verdict, Verdict::Differs);
}

#[test]
fn contains_looks_for_whole_phrases_in_order() {
    let draft = Draft {
        comparison: "contains".into(),
        ..draft(&reading(r#"IO.println("Hi\nThe total is " + n + " cents");"#), "5")
    };
    let by_default = made(draft.clone());
    assert_eq!(by_default.assignment.cases[0].run_details().unwrap().phrases, ["The total is 5 cents"]);
    let adjustments = Adjustment::Phrases.set("", &by_default.rows[0].key, "total | 5");
    let assignment = made(Draft { adjustments, ..draft }).assignment;
    for (output, passes) in [
        ("TOTAL: 5.", true),
        ("total=5.00", true),
        ("5 total", false),
        ("total 15", false),
        ("total -5", false),
        ("total 5.5", false),
        ("subtotal 5", false),
    ] {
        assert_eq!(
            report(&assignment, &reading(&format!("IO.println(\"{output}\");"))).verdict == Verdict::Matches,
            passes,
            "{output}"
        );
    }
}

#[test]
fn an_example_run_shows_the_input_where_it_is_typed() {
    let assignment =
        made(draft("void main() { IO.println(\"Hi \" + IO.readln(\"Name? \")); }", "Al")).assignment;
    assert_eq!(assignment.cases[0].in_terminal().unwrap(), [["Name? ", "Al\n"], ["Hi Al\n", ""]]);
    assert!(
        BuiltIn::Guess.assignment().cases[0].in_terminal().unwrap().concat().concat().contains("100: 10\n")
    );
}

#[test]
fn pasted_classes_become_the_files_that_java_needs() {
    let pasted = "import java.util.*;\npublic class A { List<B> b; }\nclass Helper {}\n/** B. */\npublic class B { Set<A> a; }\nimport java.io.*;\npublic class C {}\n=== in/data.txt ===\r\n1\r\n";
    let files = split_files(pasted, "");
    assert_eq!(
        files.iter().map(|file| &*file.name).collect::<Vec<_>>(),
        ["A.java", "B.java", "C.java", "in/data.txt"]
    );
    assert_eq!(files[1].text, "import java.util.*;\n/** B. */\npublic class B { Set<A> a; }\n");
    assert_eq!(split_files(&join_files(&files), ""), files);
}

#[test]
fn a_task_can_neither_run_nor_load_anything() {
    let task = "# T\n<script>x</script>\n\n<img src=x onerror=y> [a](javascript:z) [b](https://b.example \"t\") ![c](https://c.example/c.png)\n\n|h|\n|-:|\n|`<i>`|\n\n```\"x\n<b>\n```";
    let html = markdown::to_html(task);
    assert!(
        ["<script", "<img", "javascript", "style=", "<i>", "<b>"].iter().all(|markup| !html.contains(markup)),
        "{html}"
    );
    assert!(
        ["<h3>T</h3>", "&lt;script&gt;", "href=\"https://b.example\">b</a>", "c.png\">c</a>", "<td>"]
            .iter()
            .all(|part| html.contains(part)),
        "{html}"
    );
    assert_eq!(
        markdown::to_html(&markdown::of_plain("1. a*b*c\n    # `x*y`")),
        "<p>1. a*b*c<br />\n# <code>x*y</code></p>\n"
    );
}

#[test]
fn an_answer_that_is_made_of_the_input_is_not_taken_for_an_echo() {
    let printing =
        |what: &str| reading(&format!("String b = IO.readln(), c = IO.readln(); IO.println({what});"));
    let draft = draft(&printing(r#"c + " " + b + " " + n"#), "1\n2\n3\n---\n7\n5\n6\n---\n9\n8\n4");
    let assignment = made(Draft { comparison: "answers".into(), ..draft }).assignment;
    let outputs = [
        r#"n + " " + b + " " + c + " reversed: " + c + " " + b + " " + n"#,
        r#"n + " " + b + " " + c"#,
        "n",
        r#""""#,
    ];
    assert_eq!(outputs.map(|what| report(&assignment, &printing(what)).mark), [100, 0, 0, 0].map(Some));
}
