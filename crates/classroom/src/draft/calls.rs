//! Makes a draft's calls, by trying each on the solution.

use std::collections::BTreeSet;

use sameseed_compiler::{
    source::{FileId, SourceFile},
    syntax::{self, tree::ExpressionKind, walk::Parts},
    tokens::{self, Open, Token, Tokens},
};
use sameseed_machine::{Outcome, Place};

use super::{
    Draft,
    runs::{self, MAX_TEXT},
    solution::{Check, Solution},
    split,
};
use crate::{
    assignment::{
        Call, Case, CaseKind, Ending, MAX_SOLUTION_STEPS,
        comparison::excerpt,
        format::MAX_CASES,
        part::Compiled,
        trial::{Conditions, Runner, Trial},
    },
    declarations::{Declarations, is_static},
};

const ARBITRARY: &str = "Its result would be different on another computer. It may be an object with no \
    `toString`. End the call with a method that returns a number or a string instead.";

/// A call's check with the solution's run of it, or a sentence that says why the solution fails.
pub type Tried = Result<(Check, Trial), String>;

/// Each call of a field, as it was typed. Calls that take one line each need no separator between them.
pub fn split_calls(text: &str) -> Vec<String> {
    let lines_or_whole = |block: String| {
        let lines: Vec<_> = block.lines().filter(|line| tokens::code(line).next().is_some()).collect();
        let is_call = |code: &str| {
            let (statements, expression) = last_expression(code);
            !expression.is_empty() && parses(&format!("{statements}return {expression}\n;"))
        };
        let has_statements = lines.iter().any(|line| line.trim_end().ends_with(';'));
        match !has_statements && !is_call(&block) && lines.iter().all(|line| is_call(line)) {
            true => lines.into_iter().map(|line| format!("{line}\n")).collect(),
            false => Vec::from_iter((!lines.is_empty()).then_some(block.clone())),
        }
    };
    split(text).into_iter().flat_map(lines_or_whole).collect()
}

pub fn all(draft: &Draft, solution: &Solution) -> Result<Vec<Check>, String> {
    let mut checks = Vec::new();
    for (field, is_hidden) in [(&draft.calls, false), (&draft.hidden_calls, true)] {
        let typed = split_calls(field);
        if typed.len() > MAX_CASES {
            return Err(format!("That is too many calls: the limit is {MAX_CASES}. Remove some."));
        }
        for (typed, tried) in typed.iter().zip(try_all(solution, &typed, MAX_SOLUTION_STEPS, false)?) {
            let (check, _) = tried.map_err(|cause| {
                format!("The reference solution fails on {}. {cause}", excerpt(typed.trim()))
            })?;
            checks.push(Check { case: Case { is_hidden, ..check.case }, ..check });
        }
    }
    Ok(checks)
}

pub fn try_all(
    solution: &Solution,
    typed: &[String],
    steps: u64,
    is_traced: bool,
) -> Result<Vec<Tried>, String> {
    if typed.is_empty() {
        return Ok(Vec::new());
    }
    let files: Vec<SourceFile> =
        solution.files.iter().chain(solution.base.materials.given_java()).cloned().collect();
    let declarations = Declarations::of(&files);
    let readings: Vec<_> = typed.iter().map(|typed| readings(typed, &declarations)).collect();
    let cases = readings.iter().flatten().flatten().cloned().collect::<Vec<_>>();
    let try_one = |program: &Compiled, typed: &String, readings: Result<Vec<Case>, String>| {
        let conditions = Conditions { steps, ..runs::conditions(0) };
        let mut runs: Vec<_> = Vec::new();
        for case in readings? {
            let trial = program.run(&case, conditions);
            let compiles = !matches!(trial.outcome, Outcome::Uncompiled(_));
            runs.insert(if compiles { 0 } else { runs.len() }, (case, trial));
            if compiles {
                break;
            }
        }
        let (case, trial) = runs.swap_remove(0);
        let case = with_result(solution, case, &trial, steps)?;
        let is_same = |other: Trial| (&other.output, &other.value) == (&trial.output, &trial.value);
        if runs::depends_on_hashes(&trial, |hash_seed| {
            is_same(program.run(&case, Conditions { hash_seed, ..conditions }))
        }) {
            return Err(ARBITRARY.into());
        }
        Ok((Check { case, typed: typed.clone(), reason: String::new(), steps: trial.steps }, trial))
    };
    if cases.is_empty() {
        return Ok(readings.into_iter().filter_map(Result::err).map(Err).collect());
    }
    solution.compile(cases, is_traced, |program| {
        typed.iter().zip(readings).map(|(typed, readings)| try_one(program, typed, readings)).collect()
    })
}

fn with_result(solution: &Solution, mut case: Case, trial: &Trial, steps: u64) -> Result<Case, String> {
    let CaseKind::Call(Call { ending, .. }) = &mut case.kind else { return Ok(case) };
    case.expected = match (trial.thrown(), solution.fault_in(trial, steps)) {
        _ if trial.unanswered.is_some() => {
            return Err(
                "It reads input, but a call cannot be given any. Check it with an example input or a \
                JUnit test instead."
                    .into(),
            );
        }
        (Some(thrown), _) => {
            *ending = Ending::Throws;
            thrown
        }
        (None, Some(fault)) => return Err(fault),
        _ if *ending == Ending::Prints => trial.output.clone(),
        _ if trial.value.is_empty() => {
            return Err("It ends the program before it returns a value. Check it \
            with an example input instead."
                .into());
        }
        _ => trial.value.clone(),
    };
    if case.expected.len() > MAX_TEXT {
        return Err("Its result is too long: the limit is 20 KB. Use a call with a shorter result.".into());
    }
    Ok(Case { draws: trial.draws.clone(), ..case })
}

/// The call as one that has a value, and as one that is `void`. Only compiling tells which it is.
fn readings(typed: &str, declarations: &Declarations) -> Result<Vec<Case>, String> {
    if typed.len() > MAX_TEXT {
        return Err(
            "The call is too long: the limit is 20 KB. Shorten it, or write it as a JUnit test.".into()
        );
    }
    let code: String = Tokens::new(typed, Open::Nothing)
        .map(|(token, text)| if token == Token::Comment { " " } else { text })
        .collect();
    let qualified = qualified(&code, declarations);
    let (statements, expression) = last_expression(&qualified);
    let group = subject(&code, declarations);
    // A comparison promises only the sign of its result.
    let is_comparison = matches!(&*group, "compareTo" | "compare") && is_only_call(expression, &group);
    let value =
        if is_comparison { format!("java.lang.Integer.signum({expression})") } else { expression.into() };
    let bodies = [
        (format!("{statements}return {value};"), Ending::Returns),
        (format!("{statements}{expression}; return null;"), Ending::Prints),
    ];
    let error = parse_error(&bodies[0].0);
    let lines: Vec<_> = code.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let case = |(body, ending)| Case {
        name: lines.join(" "),
        group: group.clone(),
        kind: CaseKind::Call(Call { body, ending }),
        ..Case::default()
    };
    let cases: Vec<_> = bodies.into_iter().filter(|(body, _)| parses(body)).map(case).collect();
    if cases.is_empty() {
        Err(format!("The call is not valid Java. {}", error.unwrap_or_default()))
    } else {
        Ok(cases)
    }
}

/// Whether an expression's value is what it gets from calling this method.
fn is_only_call(expression: &str, method: &str) -> bool {
    let unit = syntax::parse(FileId(0), &format!("class Calls {{ Object value = {expression}; }}"))
        .unwrap_or_default();
    let outermost = Parts::of(&unit).expressions.first().map(|expression| &expression.kind);
    matches!(outermost, Some(ExpressionKind::Call(call)) if *call.name.text == *method)
}

fn parse_error(body: &str) -> Option<String> {
    match syntax::parse(FileId(0), &format!("class Calls {{ Object call() {{\n{body}\n}} }}")) {
        Ok(unit) => (unit.classes.len() > 1 || unit.classes[0].members.len() > 1)
            .then(|| "Its `{` and `}` do not match.".into()),
        Err(error) => Some(error.message),
    }
}

fn parses(body: &str) -> bool {
    parse_error(body).is_none()
}

/// Splits a call into its statements and the expression at its end, without any `;` or `return` around that.
fn last_expression(code: &str) -> (&str, &str) {
    let code = code.trim_end().trim_end_matches(';');
    let (mut depth, mut end, mut start, mut is_block) = (0, 0, 0, false);
    for (token, text) in Tokens::new(code, Open::Nothing) {
        end += text.len();
        match text {
            "for" | "while" | "if" | "try" | "else" | "catch" | "finally" if depth == 0 => is_block = true,
            "(" | "{" | "[" => depth += 1,
            ")" | "}" | "]" => depth -= 1,
            _ => {}
        }
        if token == Token::Symbol && depth == 0 && (text == ";" || text == "}" && is_block) {
            (start, is_block) = (end, false);
        }
    }
    let expression = code[start..].trim_start();
    (&code[..start], expression.strip_prefix("return ").unwrap_or(expression))
}

/// Puts the class, or a new object, before each method that is called by its name alone.
fn qualified(code: &str, declarations: &Declarations) -> String {
    let (mut written, mut last, mut rest) = (String::new(), "", code);
    for (token, text) in Tokens::new(code, Open::Nothing) {
        rest = &rest[text.len()..];
        if token == Token::Word && !matches!(last, "." | "new" | ":") && rest.trim_start().starts_with('(') {
            let owner = declarations.classes().find_map(|class| {
                Some((
                    class,
                    class.methods().find(|method| *method.name.text == *text && method.result.is_some())?,
                ))
            });
            written.extend(owner.map(|(class, method)| match is_static(method) {
                true => format!("{}.", class.name()),
                false => format!("new {}().", class.name()),
            }));
        }
        written += text;
        last = if token == Token::Space { last } else { text };
    }
    written
}

/// The method that a call is about. A method with no arguments at the end of other statements only looks at what
/// they did, so it is the subject only if they call no method.
fn subject(code: &str, declarations: &Declarations) -> String {
    let names: BTreeSet<_> =
        declarations.classes().flat_map(|class| class.methods()).map(|method| &*method.name.text).collect();
    let is_class = |name: &str| declarations.class(name).is_some();
    // Each call of one of the solution's methods, with its depth in parentheses and whether it has arguments.
    let calls_in = |code: &str| {
        let (words, mut depth) = (tokens::code(code).map(|(_, text)| text).collect::<Vec<_>>(), 0);
        let mut calls = Vec::new();
        for three in words.windows(3) {
            depth += i32::from(three[0] == "(") - i32::from(three[0] == ")");
            if three[1] == "(" && (names.contains(three[0]) || is_class(three[0])) {
                calls.push((three[0].to_owned(), depth, three[2] != ")"));
            }
        }
        calls
    };
    let (statements, expression) = last_expression(code);
    let [before, at_end] = [statements, expression].map(calls_in);
    let outermost = |calls: &[(String, i32, bool)]| {
        calls.iter().filter(|(name, ..)| !is_class(name)).max_by_key(|(_, depth, _)| -depth).cloned()
    };
    let chosen = match (outermost(&before), outermost(&at_end)) {
        (Some(action), None | Some((_, _, false))) => Some(action),
        (_, last) => last,
    };
    chosen.or(at_end.into_iter().chain(before).next()).map_or("Other calls".into(), |(name, ..)| name)
}

/// The line at which the solution threw, if it did so on purpose.
pub fn deliberate_throw(solution: &Solution, trial: &Trial) -> Option<Place> {
    let Outcome::Crashed(crash) = &trial.outcome else { return None };
    let place = crash.chain.first()?.stack.iter().find_map(|line| line.place)?;
    let line = solution.files.get(usize::from(place.file.0))?.text.lines().nth(place.line as usize - 1)?;
    tokens::code(line).any(|(_, word)| word == "throw").then_some(place)
}
