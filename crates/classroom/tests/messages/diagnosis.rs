//! The help that a student gets with a failed case.

use sameseed_classroom::{
    assignment::{Assignment, BuiltIn, Finding},
    diagnosis::diagnose,
    draft::split_files,
    edits::EditKind,
};

use crate::{
    snapshot::Snapshot,
    support::{assignment, main_of},
};

const TOTAL: &str = "var in = new Scanner(System.in);
int count = in.nextInt();
int total = 0;
for (int i = 0; i < count; i++) {
int score = in.nextInt();
total += score * score;
}
int shown = total;
IO.println(\"Total: \" + shown);
if (total % 7 == 3)
IO.println(\"Lucky\");
else
IO.println(\"Plain\");";
const SHAPES: &str = "public class Square {
int side;
Square(int side) { this.side = side; }
int area() { return side * side; }
int volume(int height) { return area() * height; }
public String toString() { return \"Side \" + side; }
}";
const HOPELESS: &str = "Integer.reverse(Integer.bitCount(side))";

fn help(assignment: &Assignment, source: &str) -> String {
    let Finding { title, evidence, advice, .. } = diagnose(assignment, &split_files(source, "")).unwrap();
    format!("{title}\n{evidence}\n{advice}")
}

fn changed(source: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(source.into(), |source, (right, wrong)| {
        assert!(source.contains(right), "{right}");
        source.replace(right, wrong)
    })
}

#[test]
fn diagnosis() {
    let mut snapshot = Snapshot::default();
    snapshot.heading("Runs");
    let total =
        assignment(&main_of(TOTAL), &[("examples", "2\n3 1\n---\n3\n4 9 5\n---\n1\n6\n---\n4\n2 8 7 3")]);
    let hopeless = ("score * score", "Integer.reverse(score) % 1000");
    let runs: [(&str, &[(&str, &str)]); 8] = [
        ("One mistake", &[("% 7 == 3", "% 7 != 3")]),
        ("One mistake that several lines could fix", &[("int shown = total", "int shown = total + 1")]),
        ("Two mistakes", &[("% 7 == 3", "% 7 != 3"), ("Total:", "Totl:")]),
        ("A mistake in a text, and one that no edit fixes", &[("Total:", "Totl:"), hopeless]),
        ("A crash, and a mistake that no edit fixes", &[("i < count", "i <= count"), hopeless]),
        (
            "A warning, and a mistake that no edit fixes",
            &[("int shown", "if (total < 0);\n{ total++; }\nint shown"), hopeless],
        ),
        ("A wrong value that no edit fixes", &[hopeless]),
        ("A wrong branch that no edit fixes", &[("total % 7 == 3", "Integer.toString(count).isBlank()")]),
    ];
    for (situation, changes) in runs {
        snapshot.add(situation, help(&total, &main_of(&changed(TOTAL, changes))));
    }

    snapshot.heading("Calls and tests");
    let calls = "new Square(3).volume(4)\nnew Square(5).volume(2)\nnew Square(3).area()\nnew Square(7).area()\n\"\" + new Square(2).toString()";
    let shapes = assignment(SHAPES, &[("calls", calls)]);
    let calls = [
        ("A method fails because one that it uses does", ("side * side", HOPELESS)),
        ("A method is a stub", ("side * side", "0")),
        ("There is no toString", ("public String toString()", "String describe()")),
        ("toString is misspelt", ("toString()", "tostring()")),
    ];
    for (situation, change) in calls {
        snapshot.add(situation, help(&shapes, &changed(SHAPES, &[change])));
    }
    let calendar = BuiltIn::Calendar.assignment();
    snapshot.add("A starter's method is untouched", help(&calendar, &calendar.starter()[0].text));

    snapshot.heading("The kinds of change");
    for [name, title, advice] in EditKind::ALL.map(EditKind::texts) {
        snapshot.add(name, format!("{title}\n{advice}"));
    }
    snapshot.assert_matches("diagnosis.txt");
}
