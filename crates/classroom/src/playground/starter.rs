//! Writes the starter file for each lab: its class, its steps as comments, and a sample run. It never contains a
//! solution.

use sameseed_base::job::{Job, Progress};
use sameseed_labs::{Form, Lab, Run, Setup};
use serde::{Deserialize, Serialize};

use super::EditorProgram;

const SCANNER: &str = "Scanner in = new Scanner(System.in);";
const RANDOM: &str = "Random random = new Random();";

/// Writes the starter for the lab with this name.
#[derive(Serialize, Deserialize)]
pub struct WriteStarter(pub String);

impl Job for WriteStarter {
    const NAME: &'static str = "starter";
    type Output = Result<EditorProgram, String>;

    fn run(self, _: Progress) -> Self::Output {
        let lab = Lab::named(&self.0).ok_or("There is no such lab.")?;
        Ok(EditorProgram::typed(&source(lab)))
    }
}

fn source(lab: Lab) -> String {
    let Starter { given, steps, input } = Starter::of(lab);
    let mut source = String::new();
    if lab == Lab::Guess || given.contains(&RANDOM) {
        source += "import java.util.Random;\n";
    }
    if given.contains(&SCANNER) {
        source += "import java.util.Scanner;\n";
    }
    if !source.is_empty() {
        source += "\n";
    }
    source += &format!("public class {lab:?} {{\n    public static void main(String[] args) {{\n");
    for line in given {
        source += &format!("        {line}\n");
    }
    for step in steps {
        source += &format!("\n        // TODO: {step}\n");
    }

    let mut run = Run::with(Setup::new(lab));
    let lines: Vec<_> = input.lines().map(String::from).collect();
    run.feed(&lines).expect("an example is good input");
    let seed = if lab.is_seeded() { " with seed 0" } else { "" };
    source += &format!("    }}\n}}\n\n// A run of the lab{seed}:\n//\n");
    for line in run.whole_text(Form::Terminal).lines() {
        source += format!("// {line}").trim_end();
        source += "\n";
    }
    source
}

struct Starter {
    /// The lines that `main` starts with.
    given: &'static [&'static str],
    steps: &'static [&'static str],
    /// What is typed in the run that is shown.
    input: &'static str,
}

impl Starter {
    fn of(lab: Lab) -> Self {
        let starter = |given, steps, input| Self { given, steps, input };
        match lab {
            Lab::Guess => starter(
                &[SCANNER][..],
                &[
                    "Read the seed, and print it back.",
                    "Make a Random from it, and pick a secret from 1 to 100.",
                    "Read guesses and give clues until one is right.",
                ][..],
                "0\n50\n75\n61",
            ),
            Lab::Circler => starter(
                &[SCANNER],
                &[
                    "Read ax, ay, bx and by as doubles.",
                    "Find the centre and the radius.",
                    "Print the equation: up to six decimals, no trailing zeros.",
                ],
                "0\n0\n1\n0",
            ),
            Lab::Clamper => starter(
                &[SCANNER, "final double LOW = 0, HIGH = 100;"],
                &["Read a double.", "Clamp it with Math.min and Math.max, and no if."],
                "130",
            ),
            Lab::Range => starter(
                &[SCANNER],
                &["Read low and high as ints.", "Call Math.random() once, and scale it to include both."],
                "20\n29",
            ),
            Lab::Usernamer => starter(
                &[SCANNER],
                &["Read the full name as one line.", "Print its first initial and last name, in lower case."],
                "Robin Steele",
            ),
            Lab::Ticker => starter(
                &[SCANNER],
                &["Read two names as lines, then two scores.", "Print both rows with one printf."],
                "Heffalumps\nWoozles\n17\n9",
            ),
            Lab::Crossworder => starter(
                &[SCANNER],
                &[
                    "Read the two words.",
                    "Find the first letter of the vertical word that is in both.",
                    "Print the words crossing there.",
                ],
                "coffee\nsuffering",
            ),
            Lab::Array => starter(
                &[SCANNER, RANDOM],
                &[
                    "Read n, and pick n random numbers from 0 to 2n.",
                    "Print the biggest, smallest, reverse, total and average.",
                    "Sort the numbers, with no built-in sort.",
                ],
                "5",
            ),
            Lab::Calendar => starter(
                &[SCANNER],
                &[
                    "Read a date as year-month-day.",
                    "Write a method for each fact about it, and print the month.",
                    "Read a second date or an empty line, and count the days.",
                ],
                "2024-02-09\n2024-03-01",
            ),
            Lab::Art => {
                starter(&[], &["Draw something better than a face. It need not match the lab's."], "")
            }
            Lab::Geometry => starter(
                &["double width = 8, height = 5;", "double base = 6, altitude = 4;", "double radius = 3;"],
                &["Print each equation, and then an example with these values."],
                "",
            ),
            Lab::Bank => starter(
                &[RANDOM],
                &[
                    "Pick the balance: nextDouble() * 10000.",
                    "Pick the rate: nextDouble() * 0.1.",
                    "Pick the minimum: nextInt(51) * 100.",
                    "Below the minimum, take a $100 fee.",
                    "At twice the minimum or more, double the rate.",
                    "Add the interest.",
                ],
                "",
            ),
            Lab::DiceMatch => starter(
                &[RANDOM],
                &[
                    "Roll three dice for the base, each nextInt(6) + 1.",
                    "Roll until that total comes up again. Count higher and lower rolls.",
                ],
                "",
            ),
            Lab::DiceCollect => starter(
                &[RANDOM],
                &[
                    "Roll three dice, each nextInt(6) + 1, until 3 to 18 have all come up.",
                    "Print each total's count and percentage.",
                ],
                "",
            ),
        }
    }
}
