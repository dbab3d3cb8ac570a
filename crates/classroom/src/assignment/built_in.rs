//! The built-in assignments. Guess and six short exercises are here, and those with tests are in `exercises`.
//!
//! A case tests only what the task specifies, so numbers are whole and names are single words.

use sameseed_random::Random;
use serde::{Deserialize, Serialize};

use super::{
    Assignment, Case, Comparison, Marking, Order, Requirement, Rule,
    comparison::clamp::Bounds,
    default_time_limit,
    exercises::{self, Exercise},
    guess_games::{DEFAULT_GUESS_GAMES, GuessGame, guess_games},
    rules::{DEFAULT_DEDUCTION, Term},
};

/// How many times the range exercise runs for a case.
const RANGE_RUNS: usize = 40;
/// A right program takes a few thousand steps.
const SOLUTION_STEPS: u64 = 10_000;
/// A test plays many games, so it takes more.
const TEST_STEPS: u64 = 500_000;
/// The seed of the games that confirm a diagnosis of Guess.
const CONFIRMING_SEED: i32 = -7;
const TIME_LIMIT: u64 = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BuiltIn {
    Guess,
    Circler,
    Clamper,
    Range,
    Usernamer,
    Ticker,
    Crossworder,
    Hangman,
    Scramble,
    Mastermind,
    Platypotamus,
    Calendar,
    Array,
    Art,
    Geometry,
    Bank,
    DiceMatch,
    DiceCollect,
}

impl BuiltIn {
    pub const ALL: [Self; 18] = [
        Self::Guess,
        Self::Circler,
        Self::Clamper,
        Self::Range,
        Self::Usernamer,
        Self::Ticker,
        Self::Crossworder,
        Self::Hangman,
        Self::Scramble,
        Self::Mastermind,
        Self::Platypotamus,
        Self::Calendar,
        Self::Array,
        Self::Art,
        Self::Geometry,
        Self::Bank,
        Self::DiceMatch,
        Self::DiceCollect,
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|built_in| built_in.name().eq_ignore_ascii_case(name))
    }

    /// The name in the assignment's address.
    pub fn name(self) -> String {
        self.title().to_ascii_lowercase().replace(' ', "-")
    }

    pub fn title(self) -> &'static str {
        self.texts()[0]
    }

    pub fn summary(self) -> &'static str {
        self.texts()[1]
    }

    fn texts(self) -> [&'static str; 2] {
        match self {
            Self::Guess => ["Guess", "A guessing game whose output must match exactly."],
            Self::Circler => ["Circler", "The equation of a circle, with printf."],
            Self::Clamper => ["Clamper", "Keep a number between two limits, without using if."],
            Self::Range => ["Range", "A random number from a range that the user types."],
            Self::Usernamer => ["Usernamer", "A username from a full name."],
            Self::Ticker => ["Ticker", "Two scores in neat columns."],
            Self::Crossworder => ["Crossworder", "Two words that cross."],
            Self::Hangman => ["Hangman", "A word from a list, guessed letter by letter."],
            Self::Scramble => ["Scramble", "A word with its letters shuffled."],
            Self::Mastermind => ["Mastermind", "A secret code of four digits, with a clue after each guess."],
            Self::Platypotamus => ["Platypotamus", "Three games behind one menu."],
            Self::Calendar => ["Calendar", "Leap years, months and days of the week."],
            Self::Array => ["Array", "The biggest, the smallest and more, from an array."],
            Self::Art => ["Art", "A picture made of characters."],
            Self::Geometry => ["Geometry", "Five formulas, each with a worked example."],
            Self::Bank => ["Bank", "A balance, a fee and interest."],
            Self::DiceMatch => ["Dice match", "Three dice, rolled until their first total comes up again."],
            Self::DiceCollect => ["Dice collect", "Three dice, rolled until every total has come up."],
        }
    }

    pub fn assignment(self) -> Assignment {
        match self {
            Self::Guess => Self::guess(&guess_games(0, DEFAULT_GUESS_GAMES)),
            Self::Circler => circler(),
            Self::Clamper => clamper(),
            Self::Range => range(),
            Self::Usernamer => usernamer(),
            Self::Ticker => ticker(),
            Self::Crossworder => crossworder(),
            _ => self.with_tests(exercises::of(self).expect("every other assignment has tests")),
        }
    }

    fn with_tests(self, Exercise { class, task, materials, cases }: Exercise) -> Assignment {
        let rules =
            (self == Self::Array).then(|| Rule { requirement: avoids("sort"), deduction: DEFAULT_DEDUCTION });
        Assignment {
            materials,
            has_folder: true,
            rules: rules.into_iter().collect(),
            time_limit: default_time_limit(TEST_STEPS),
            solution_steps: TEST_STEPS,
            solution_class: class.into(),
            ..self.with(task, Comparison::Exact, cases, &[])
        }
    }

    /// The Guess assignment, with these games as its cases.
    pub fn guess(games: &[GuessGame]) -> Assignment {
        let task = "Read a seed and print it back. The secret is the first `nextInt(100) + 1` of a `Random` made from \
                    that seed.\n\nThen read guesses, and say whether to go higher or lower, until one is right. End \
                    with how many guesses it took. Copy the wording from the example run.";
        // No game has the seed -1, so `new Random()` cannot give the same secret as `new Random(seed)`.
        let game = |game: &GuessGame| Case {
            seeds: vec![-1],
            typed_at: game.typed_at(),
            ..case(&game.name, &game.input(), &game.answer())
        };
        let rules = [Requirement::OpeningComment, uses("Random"), avoids("Math.random")];
        let assignment =
            Self::Guess.with(task, Comparison::Verbatim, games.iter().map(game).collect(), &rules);
        let others = guess_games(CONFIRMING_SEED, 12).into_iter().skip(2);
        Assignment {
            marking: Marking::Rubric,
            confirming_cases: others.map(|other| game(&other)).collect(),
            ..assignment
        }
    }

    fn with(self, task: &str, comparison: Comparison, cases: Vec<Case>, rules: &[Requirement]) -> Assignment {
        let requirements = [Requirement::Named(self.title().into())].into_iter().chain(rules.iter().cloned());
        Assignment {
            id: self.name(),
            title: self.title().into(),
            task: task.into(),
            cases,
            comparison,
            rules: requirements
                .map(|requirement| Rule { requirement, deduction: DEFAULT_DEDUCTION })
                .collect(),
            time_limit: TIME_LIMIT,
            solution_steps: SOLUTION_STEPS,
            solution_class: self.title().into(),
            ..Assignment::default()
        }
    }
}

fn circler() -> Assignment {
    let task = "Read two points, A and B: `ax`, `ay`, `bx` and `by`, in that order. They are the ends of a circle's \
                diameter.\n\nPrint that circle's equation. For 0, 0, 1 and 0 it is `(x - 0.5)^2 + (y - 0)^2 = 0.5^2`. \
                Show at least one decimal of any number that is not whole.\n\nA run could look like this:\n\n```\nax? 0\nay? 0\nbx? 1\nby? 0\n(x - 0.5)^2 + (y - 0)^2 = 0.5^2\n```";
    let circle = |(name, [ax, ay, bx, by]): (&str, [f64; 4])| {
        let radius = ((bx - ax) * (bx - ax) + (by - ay) * (by - ay)).sqrt() / 2.0;
        case(
            name,
            &format!("{ax}\n{ay}\n{bx}\n{by}\n"),
            &format!("{} {} {radius}", (ax + bx) / 2.0, (ay + by) / 2.0),
        )
    };
    let cases = [
        ("the example", [0.0, 0.0, 1.0, 0.0]),
        ("whole numbers", [2.0, 3.0, 8.0, 11.0]),
        ("halves", [1.0, 2.0, 4.0, 9.0]),
        ("B before A", [17.0, 20.0, 5.0, 15.0]),
        ("a negative centre", [-7.0, -1.0, 2.0, -12.0]),
    ];
    let others =
        [[3.0, -4.0, 10.0, 20.0], [-9.0, 6.0, -2.0, 1.0], [40.0, 7.0, 11.0, 32.0], [5.0, 5.0, 5.0, 12.0]];
    Assignment {
        confirming_cases: others.map(|points| circle(("", points))).into(),
        ..BuiltIn::Circler.with(task, Comparison::Circle, cases.map(circle).into(), &[uses("equation")])
    }
}

fn clamper() -> Assignment {
    let task = "Choose a low and a high bound, and write them into your program.\n\nRead one number and print it, \
                clamped: a number below the low bound becomes that bound, one above the high bound becomes that one, \
                and any other stays as it is.\n\nA run could look like this:\n\n```\nNumber? 250\nClamped: 100\n```";
    let rules = [uses("Math.min"), uses("Math.max"), avoids("if")];
    BuiltIn::Clamper.with(task, Comparison::Clamp, Bounds::DEFAULT.cases(), &rules)
}

fn range() -> Assignment {
    let task = "Read two whole numbers, low and high. Print a random whole number from low to high. Both ends must \
                be able to come up, and negative numbers must work too.\n\nA run could look like this:\n\n```\nLow? 20\nHigh? 24\nYour number is 23\n```";
    let seeds = spread_seeds();
    let ends = |(name, low, high): (&str, i32, i32)| Case {
        seeds: seeds.clone(),
        ..case(name, &format!("{low}\n{high}\n"), &format!("{low} {high}"))
    };
    let cases = [("20 to 24", 20, 24), ("0 to 1", 0, 1), ("below zero", -7, -4), ("across zero", -2, 2)];
    let rules = [uses("Math.random"), avoids("Random")];
    Assignment {
        confirming_cases: [("", 1, 6), ("", 100, 102), ("", -3, 0)].map(ends).into(),
        other_order: Some(reversed(
            "max|high|hi\\b|upper|top|larg|big|great",
            "min|low|lo\\b|bottom|small|least",
        )),
        ..BuiltIn::Range.with(task, Comparison::Range, cases.map(ends).into(), &rules)
    }
}

/// Seeds whose first draws are spread evenly from 0 to 1, so that a right program is sure to print every value.
fn spread_seeds() -> Vec<i32> {
    let (mut seeds, mut source) = (vec![None; RANGE_RUNS], Random::new(0));
    while seeds.contains(&None) {
        let seed = source.next_int_below(i32::MAX);
        seeds[(Random::new(seed.into()).next_double() * RANGE_RUNS as f64) as usize].get_or_insert(seed);
    }
    seeds.into_iter().flatten().collect()
}

fn usernamer() -> Assignment {
    let task = "Read a first and a last name, typed on one line. Print a username: the first initial and the whole \
                last name, in lower case. Robin Steele is `rsteele`.\n\nA run could look like this:\n\n```\nYour name? Robin Steele\nYour username is rsteele\n```";
    let names = [
        ("Robin Steele", "rsteele"),
        ("Bo Li", "bli"),
        ("Maximilian Featherstonehaugh", "mfeatherstonehaugh"),
        ("Una McDonald", "umcdonald"),
        ("Ann Annable", "aannable"),
    ];
    let named = |(name, username): (&str, &str)| case(name, &format!("{name}\n"), username);
    let others = [("Zoe Quinn", "zquinn"), ("Christopher Ng", "cng"), ("Ida DeLacey", "idelacey")];
    let rules = [Requirement::Once(Term::java("scanning"))];
    Assignment {
        confirming_cases: others.map(named).into(),
        ..BuiltIn::Usernamer.with(task, Comparison::Username, names.map(named).into(), &rules)
    }
}

fn ticker() -> Assignment {
    let task = "Read two teams' names and their scores: both names first, or each name with its score.\n\nPrint a \
                row for each team: its name on the left of 15 columns, a `|`, and its score on the right of 4 columns.\n\nA run could look like this:\n\n```\nTeam? Heffalumps\nTeam? Woozles\nScore? 17\nScore? 9\nHeffalumps     |  17\nWoozles        |   9\n```";
    let game = |(name, one, other, score, other_score): (&str, &str, &str, i32, i32)| {
        let rows = format!("{one:15}|{score:4}\n{other:15}|{other_score:4}\n");
        case(name, &format!("{one}\n{other}\n{score}\n{other_score}\n"), &rows)
    };
    let games = [
        ("the example", "Heffalumps", "Woozles", 17, 9),
        ("short names", "Ox", "Emu", 0, 104),
        ("full columns", "Tyrannosauruses", "Thunderchickens", 1234, 5678),
    ];
    Assignment {
        confirming_cases: [("", "Badgers", "Kingfishers", 250, 31), ("", "Yaks", "Armadillos", 6, 6000)]
            .map(game)
            .into(),
        other_order: Some(Order { lines: vec![0, 2, 1, 3], prompts: None }),
        ..BuiltIn::Ticker.with(
            task,
            Comparison::Rows,
            games.map(game).into(),
            &[Requirement::Once(Term::java("formatting"))],
        )
    }
}

fn crossworder() -> Assignment {
    let task = "Read a vertical word, and then a horizontal one. Print them as in a crossword, crossing at any \
                letter that they share. Leave the empty squares as spaces, and draw no frame.\n\nA run could look like this:\n\n```\nDown? crab\nAcross? door\n   c\ndoor\n   a\n   b\n```";
    let pairs = [
        ("the example", "coffee", "suffering"),
        ("at the top", "java", "enjoy"),
        ("at the bottom", "moon", "nest"),
        ("at the far end", "crab", "door"),
        ("a repeated letter", "banana", "oak"),
    ];
    let words = |(name, down, across): (&str, &str, &str)| {
        let words = format!("{down}\n{across}\n");
        case(name, &words, &words)
    };
    Assignment {
        confirming_cases: [("", "planet", "sun"), ("", "fig", "orange"), ("", "window", "bread")]
            .map(words)
            .into(),
        other_order: Some(reversed("horizontal|across", "vertical|down")),
        ..BuiltIn::Crossworder.with(task, Comparison::Crossing, pairs.map(words).into(), &[])
    }
}

fn case(name: &str, input: &str, expected: &str) -> Case {
    Case { name: name.into(), input: input.into(), expected: expected.into(), ..Case::default() }
}

/// Allows two inputs in reverse order, if the prompts mention a word that starts like `first` before one that starts
/// like `last`.
fn reversed(first: &str, last: &str) -> Order {
    Order { lines: vec![1, 0], prompts: Some([first, last].map(|words| format!(r"(?i)\b({words})"))) }
}

fn uses(term: &str) -> Requirement {
    Requirement::Uses(Term::java(term))
}

fn avoids(term: &str) -> Requirement {
    Requirement::Avoids(Term::java(term))
}
