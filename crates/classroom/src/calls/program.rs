//! Writes the Java program that makes a list's calls and prints the value of each.
//!
//! The list may be pasted from the middle of a program, so we supply whatever it leaves undeclared. Each generator
//! becomes its own `new Random(seed)`, and a read of the seed is replaced by the page's seed.

use sameseed_base::text::quoted;
use sameseed_compiler::tokens;

use super::statements::{Kind, Statement};

const DRAWS: [&str; 8] =
    ["nextInt", "nextLong", "nextDouble", "nextFloat", "nextBoolean", "nextGaussian", "nextBytes", "setSeed"];
/// Common names for a `Scanner`. We need them because its `nextInt()` looks just like a draw.
const SCANNERS: [&str; 11] =
    ["in", "sc", "scnr", "kb", "kbd", "keyboard", "console", "reader", "stdin", "input", "userinput"];
const PRINTED_TYPES: [&str; 10] =
    ["int", "long", "double", "float", "boolean", "char", "short", "byte", "String", "var"];

/// A line of the program.
pub(super) struct Line<'a> {
    pub java: String,
    pub from: Option<&'a Statement>,
}

pub(super) struct Written<'a> {
    pub lines: Vec<Line<'a>>,
    /// Sentences that tell the user what was supplied or left out.
    pub notes: Vec<String>,
}

pub(super) fn write(seed: i64, statements: &[Statement], times: usize) -> Result<Written<'_>, String> {
    let mut writer = Writer::new(seed, statements);
    for statement in statements {
        let line_count = writer.body.len();
        writer.add(statement)?;
        if writer.body.len() == line_count {
            writer.fill_empty_body();
        }
    }
    let Writer { mut setup, mut body, notes, .. } = writer;

    let plain = |java: &str| Line { java: java.into(), from: None };
    if times > 1 {
        body.insert(0, plain(&format!("for (int repeat = 0; repeat < {times}; repeat++) {{")));
        body.push(plain("}"));
    }
    let start =
        ["import java.util.*;", "", "public class Calls {", "public static void main(String[] args) {"];
    let mut lines = Vec::from(start.map(plain));
    lines.append(&mut setup);
    lines.append(&mut body);
    lines.extend(["}", "}"].map(plain));

    let mut depth = 0_usize;
    for line in lines.iter_mut().filter(|line| !line.java.is_empty()) {
        depth = depth.saturating_sub(usize::from(line.java == "}"));
        line.java.insert_str(0, &"    ".repeat(depth.min(8)));
        depth += usize::from(line.java.ends_with('{'));
    }
    Ok(Written { lines, notes })
}

#[derive(Default)]
struct Writer<'a> {
    seed: i64,
    /// The lines that run once, however often the body repeats.
    setup: Vec<Line<'a>>,
    body: Vec<Line<'a>>,
    notes: Vec<String>,
    scanners: Vec<&'a str>,
    /// The names of the generators. A call with no receiver goes to the first.
    generators: Vec<&'a str>,
    /// The variables of each open block.
    scopes: Vec<Vec<&'a str>>,
    has_drawn: bool,
}

impl<'a> Writer<'a> {
    fn new(seed: i64, statements: &'a [Statement]) -> Self {
        let mut writer = Self { seed, scopes: vec![Vec::new()], ..Self::default() };
        let (mut declared, mut needs_generator, mut needs_seed) = (Vec::new(), false, false);
        for statement in statements {
            let words = statement.words();
            if let Kind::Variable { ty, name, .. } = statement.kind() {
                let made = |class| ty == class || words.windows(2).any(|pair| pair == ["new", class]);
                writer.scanners.extend(made("Scanner").then_some(name));
                writer.generators.extend(made("Random").then_some(name));
                declared.push(name);
            }
            needs_seed |= words.contains(&"seed") && !declared.contains(&"seed");
            for (receiver, has_arguments) in calls(&words) {
                match receiver {
                    None => needs_generator = true,
                    Some(name) if declared.contains(&name) => {}
                    Some(name) => {
                        declared.push(name);
                        let is_input = !has_arguments && (is_scanner_name(name) || is_seed(statement));
                        if is_input { writer.scanners.push(name) } else { writer.supply_generator(name) }
                    }
                }
            }
        }
        if let [first, .., last] = writer.scopes[0][..] {
            writer.notes.push(format!(
                "`{first}` and `{last}` are different generators, so each is its own `new Random({seed})`. \
                 Declare one to give it another seed."
            ));
        }
        if needs_generator && writer.generators.is_empty() {
            writer.supply_generator("random");
        }
        if needs_seed {
            let ty = if i32::try_from(seed).is_ok() { "int" } else { "long" };
            writer.setup.push(Line { java: format!("{ty} seed = {};", literal(seed)), from: None });
            writer.scopes[0].push("seed");
        }
        writer
    }

    fn supply_generator(&mut self, name: &'a str) {
        self.setup.push(Line { java: format!("Random {name} = new Random({}L);", self.seed), from: None });
        self.generators.push(name);
        self.scopes[0].push(name);
    }

    fn add(&mut self, statement: &'a Statement) -> Result<(), String> {
        let words = statement.words();
        let has = |wanted: &[&str]| words.windows(wanted.len()).any(|some| some == wanted);
        if has(&["Math", ".", "random"]) {
            return Err(about(
                statement,
                "uses Math.random(), which takes no seed. Write nextDouble() instead.",
            ));
        }
        if has(&["new", "Random", "(", ")"]) {
            return Err(about(statement, "takes no seed. Write new Random(seed) instead."));
        }
        if has(&["class"]) || has(&["void"]) {
            return Err(about(
                statement,
                "starts a whole program. Paste only its calls, or run it on the Java page.",
            ));
        }
        if words.first() == Some(&"import") {
            return Ok(());
        }

        let reads = words.iter().any(|word| self.scanners.contains(word));
        let is_read = reads && has(&["."]) && !has(&["Scanner"]) && !has(&["close"]);
        self.has_drawn |= !reads && calls(&words).next().is_some();
        match statement.kind() {
            Kind::Control(_) if reads => {
                return Err(about(
                    statement,
                    "reads input, but this page cannot give it any. Write a number \
                    in its place.",
                ));
            }
            Kind::Control(end) => self.control(statement, end),
            Kind::Variable { ty, name, .. } if is_read && is_seed(statement) => {
                self.notes
                    .push(format!("Line {} reads the seed, so `{name}` is {}.", statement.line, self.seed));
                let java = self.assignment(&ty, name, Some(&literal(self.seed)));
                self.push(statement, java);
            }
            _ if is_read => {
                self.notes.push(format!("Line {} reads input, so it is left out.", statement.line))
            }
            _ if reads => {}
            Kind::Variable { ty, name, value } => self.variable(statement, &ty, name, value),
            Kind::Expression => self.expression(statement, &words),
        }
        Ok(())
    }

    fn control(&mut self, statement: &'a Statement, end: &str) {
        self.has_drawn = true;
        let java = self.with_generator(&statement.text) + end;
        match java.as_str() {
            "{" => self.scopes.push(Vec::new()),
            "}" if self.scopes.len() > 1 => _ = self.scopes.pop(),
            _ => {}
        }
        match self.body.last_mut() {
            Some(header) if java == "{" && !header.java.ends_with([';', '{', '}']) => header.java += " {",
            _ => self.push(statement, java),
        }
    }

    /// A statement that is left out may be the whole body of an `if` or a loop. The next one must not take its place.
    fn fill_empty_body(&mut self) {
        if let Some(header) = self.body.last_mut().filter(|line| !line.java.ends_with([';', '{', '}'])) {
            header.java += " { }";
        }
    }

    fn variable(&mut self, statement: &'a Statement, ty: &str, name: &'a str, value: Option<&str>) {
        let is_new = !self.is_declared(name);
        let java = self.assignment(ty, name, value.map(|value| self.with_generator(value)).as_deref());
        let is_generator = self.generators.contains(&name);
        let has_plain_seed = !tokens::code(value.unwrap_or_default())
            .any(|(_, word)| DRAWS.contains(&word) || word != "seed" && self.is_declared(word));
        if is_generator && is_new && has_plain_seed && self.scopes.len() == 1 && self.is_seed_set_up() {
            // Create it in the setup, so that every repeat of the list continues with the same generator.
            self.setup.push(Line { java, from: Some(statement) });
        } else if is_generator || value.is_none() || !ty.is_empty() && !PRINTED_TYPES.contains(&ty) {
            self.push(statement, java);
        } else if is_new {
            self.push(statement, java);
            self.push(statement, format!("System.out.println({name});"));
        } else {
            self.push(statement, format!("System.out.println({});", java.trim_end_matches(';')));
        }
    }

    fn expression(&mut self, statement: &'a Statement, words: &[&str]) {
        let java = self.with_generator(&statement.text);
        let java = match words {
            // A print of only a string, or of nothing, is a prompt and has no value to list.
            ["System", ".", "out", ".", _, "(", ")"] => return,
            ["System", ".", "out", ".", _, "(", text, ")"] if text.starts_with('"') => return,
            ["System", ".", "out", ".", "printf", ..] => {
                java.replacen("printf", "println(String.format", 1) + ".strip());"
            }
            ["System", ".", "out", ".", "print", ..] => java.replacen("print", "println", 1) + ";",
            ["System", ".", "out", ..] | [.., "+", "+"] | [.., "-", "-"] => java + ";",
            _ if words.contains(&"setSeed") => java + ";",
            _ => format!("System.out.println({java});"),
        };
        self.push(statement, java);
    }

    /// Writes an assignment to a variable, as a declaration if the variable is new.
    fn assignment(&mut self, ty: &str, name: &'a str, value: Option<&str>) -> String {
        let target = match ty {
            _ if self.is_declared(name) && value.is_some() => name.into(),
            "" => format!("var {name}"),
            _ => format!("{ty} {name}"),
        };
        self.scopes.last_mut().expect("the outermost is never closed").push(name);
        value.map_or(format!("{target};"), |value| format!("{target} = {value};"))
    }

    fn is_declared(&self, name: &str) -> bool {
        self.scopes.iter().flatten().any(|other| *other == name)
    }

    fn is_seed_set_up(&self) -> bool {
        !self.body.iter().filter_map(|line| line.from).any(is_seed)
    }

    /// Adds a line to the setup if nothing has been drawn yet, and otherwise to the body.
    fn push(&mut self, statement: &'a Statement, java: String) {
        let lines = if self.has_drawn { &mut self.body } else { &mut self.setup };
        lines.push(Line { java, from: Some(statement) });
    }

    fn with_generator(&self, text: &str) -> String {
        let mut java = String::new();
        for (_, part) in tokens::Tokens::new(text, tokens::Open::Nothing) {
            if let Some(generator) = self.generators.first()
                && DRAWS.contains(&part)
                && !java.trim_end().ends_with('.')
            {
                java += &format!("{generator}.");
            }
            java += part;
        }
        java
    }
}

/// For each call of a generator's method, gives its receiver variable, if any, and whether it has arguments.
fn calls<'a>(words: &[&'a str]) -> impl Iterator<Item = (Option<&'a str>, bool)> {
    (0..words.len()).filter(|&at| DRAWS.contains(&words[at])).filter_map(|at| {
        let has_arguments = words.get(at + 2) != Some(&")");
        match words[..at] {
            [.., ")" | "]", "."] => None,
            [.., name, "."] => Some((Some(name), has_arguments)),
            _ => Some((None, has_arguments)),
        }
    })
}

fn is_scanner_name(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.contains("scan") || SCANNERS.contains(&name.as_str())
}

fn is_seed(statement: &Statement) -> bool {
    matches!(statement.kind(), Kind::Variable { name, .. } if name.to_ascii_lowercase().contains("seed"))
}

fn literal(seed: i64) -> String {
    format!("{seed}{}", if i32::try_from(seed).is_ok() { "" } else { "L" })
}

pub(super) fn about(statement: &Statement, problem: &str) -> String {
    format!("Line {}: {} {problem}", statement.line, quoted(&statement.text))
}
