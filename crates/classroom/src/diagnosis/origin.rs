//! Follows a wrong value back, through the statements that only pass it on, to the one that computed or chose it.

use std::fmt;

use sameseed_compiler::{
    source::{FileId, SourceFile},
    syntax::{
        self,
        tree::{Expression, ExpressionKind, Statement, StatementKind},
        walk::Parts,
    },
};
use sameseed_machine::{
    Options, Place, Status, compile_with,
    debug::{Debugger, Moment, Slot, Value},
};

use crate::{
    assignment::{
        Assignment, Case,
        examiner::Attempt,
        materials::names_in,
        part::{Part, Sources},
        trial::Conditions,
    },
    declarations::{Class, Declarations},
    playground::debugging::Goal,
    word_diff::{Alignment, words},
};

/// A longer run is not followed.
const MAX_STEPS: u32 = 3_000_000;
const MAX_HOPS: usize = 8;
/// How many steps back we look for the condition that led to a statement.
const MAX_STEPS_BACK: u64 = 30;

pub struct Origin {
    pub place: Place,
    role: Role,
}

enum Role {
    /// It computes the value, which is kept in the variable with this name, unless that is empty.
    Computes(String),
    /// It is a condition, and the program took a branch because of it.
    Chooses,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.place.line;
        match &self.role {
            Role::Computes(name) if name.is_empty() => {
                write!(f, "The wrong result comes from line {line}, so start there.")
            }
            Role::Computes(name) => {
                write!(f, "The wrong result uses `{name}`, which comes from line {line}, so start there.")
            }
            Role::Chooses => write!(
                f,
                "The condition on line {line} is the last that is tested before the wrong result, so start there."
            ),
        }
    }
}

impl Origin {
    pub fn of(
        assignment: &Assignment,
        files: &[SourceFile],
        index: usize,
        attempt: &Attempt,
    ) -> Option<Self> {
        let result = &attempt.result;
        let case = Case { input: result.input.clone(), ..assignment.cases.get(index)?.clone() };
        let mut debugger = record(assignment, files, &case, result.seed)?;
        let Goal::Failure(failure) = Goal::for_known_case(Some(&case), result) else { return None };
        let Some((step, _)) = failure.find(&debugger) else {
            // Something is missing from the end of the output.
            let end = debugger.step_count();
            return last_condition(&mut debugger, end, None);
        };
        let wrong_word =
            Alignment::new(&result.actual, &result.expected).first_wrong_word().map(|(word, _)| word);
        follow(&mut debugger, files, step, wrong_word.unwrap_or_default())
    }
}

fn record(assignment: &Assignment, files: &[SourceFile], case: &Case, seed: i32) -> Option<Debugger> {
    let sources = Sources::new(assignment, files, Part::of(case));
    let stepped: Vec<_> = (0..files.len() as u16).map(FileId).collect();
    let program =
        compile_with(&sources.files, Options { stepped: &stepped, ..sources.options(false) }).ok()?;
    let conditions = Conditions {
        seed,
        steps: MAX_STEPS.into(),
        output_limit: case.output_limit(),
        ..Conditions::default()
    };
    let mut run = conditions.start(&program);
    sources.prepare(&mut run, case);
    let (mut debugger, mut lines) = (Debugger::new(run), case.input.split_inclusive('\n'));
    loop {
        debugger.record(MAX_STEPS, 0);
        match debugger.status() {
            Status::Waiting { .. } => debugger.give_input(lines.next().map(String::from)),
            Status::Ended(_) => return Some(debugger),
            _ => return None,
        }
    }
}

fn follow(debugger: &mut Debugger, files: &[SourceFile], first: u64, wrong_word: &str) -> Option<Origin> {
    let (mut step, mut name, mut chosen_at) = (first, String::new(), first);
    let declarations = Declarations::of(files);
    for _ in 0..MAX_HOPS {
        let moment = debugger.moment(step)?;
        let (place, source) = (moment.place, &files.get(usize::from(moment.place.file.0))?.text);
        // The end of a method computes nothing, so look at what came just before it.
        if source.lines().nth(place.line as usize - 1)?.trim() == "}" && moment.condition.is_none() {
            step = step.checked_sub(1)?;
            continue;
        }
        let unit = syntax::parse(place.file, source).ok()?;
        let parts = Parts::of(&unit);
        let is_here = |statement: &&&Statement| {
            statement.span.line == place.line
                && moment.part.as_ref().is_none_or(|part| part.contains(&statement.span.start))
        };
        let Some(value) = parts.statements.iter().filter(is_here).find_map(|statement| value_of(statement))
        else {
            return Some(Origin {
                place,
                role: if moment.condition.is_some() { Role::Chooses } else { Role::Computes(name) },
            });
        };
        let inside = parts
            .expressions
            .iter()
            .filter(|part| value.span.start <= part.span.start && part.span.end <= value.span.end);
        let inside: Vec<_> = inside.copied().collect();
        let code = &source[value.span.start as usize..value.span.end as usize];
        if code.contains(".next") || code.contains("readLine") {
            // The input is right, so the program has chosen the wrong one of its values.
            return last_condition(debugger, chosen_at, None);
        }
        let after = debugger.step_over(step).unwrap_or(debugger.step_count());
        let depth = moment.picture.frames.len();
        let is_in_call = |debugger: &mut Debugger, step| {
            debugger.moment(step).is_some_and(|later| later.picture.frames.len() > depth)
        };
        if inside.iter().any(|part| computes(part, source, &declarations)) {
            return Some(Origin { place, role: Role::Computes(name) });
        } else if after > step + 1 && is_in_call(debugger, after - 1) && !is_literal(code, wrong_word) {
            (step, chosen_at) = (after - 1, after - 1);
            name.clear();
        } else if let Some((slot, written)) = wrong_slot(debugger, &moment, step, code, wrong_word) {
            (chosen_at, step, name) = (step, written, slot);
        } else {
            let own = Origin { place, role: Role::Computes(name) };
            let began = moment.picture.frames.last().map(|frame| frame.began);
            return last_condition(debugger, step, began).or(Some(own));
        }
    }
    None
}

/// The part of a simple statement whose value it prints, returns or stores.
fn value_of(statement: &Statement) -> Option<&Expression> {
    match &statement.kind {
        StatementKind::Return(value) => value.as_ref(),
        StatementKind::Variables(variables) => variables.last()?.value.as_ref(),
        StatementKind::Expression(Expression {
            kind: ExpressionKind::Assign { operator: None, value, .. },
            ..
        }) => Some(value),
        StatementKind::Expression(expression) => Some(expression),
        _ => None,
    }
}

/// Whether this makes a new value. Joining a value to a text only passes it on.
fn computes(expression: &Expression, source: &str, declarations: &Declarations) -> bool {
    let code = &source[expression.span.start as usize..expression.span.end as usize];
    match &expression.kind {
        ExpressionKind::Binary { .. } | ExpressionKind::Assign { .. } => !code.contains('"'),
        ExpressionKind::Increment { .. } | ExpressionKind::Conditional { .. } => true,
        ExpressionKind::Call(call) => {
            let name = &*call.name.text;
            let is_own =
                declarations.classes().flat_map(Class::methods).any(|method| &*method.name.text == name);
            !is_own
                && !name.starts_with("print")
                && !matches!(name, "format" | "toString" | "valueOf" | "get")
        }
        _ => false,
    }
}

/// Whether the wrong word stands in one of the code's own string literals.
fn is_literal(code: &str, wrong_word: &str) -> bool {
    code.split('"').skip(1).step_by(2).flat_map(words).any(|word| word == wrong_word)
}

/// The variable of this code that holds the wrong word, or else the one that was set last, with the step that set it.
fn wrong_slot(
    debugger: &mut Debugger,
    moment: &Moment,
    step: u64,
    code: &str,
    wrong_word: &str,
) -> Option<(String, u64)> {
    const MAX_SLOTS: usize = 24;
    if is_literal(code, wrong_word) {
        return None;
    }
    let picture = &moment.picture;
    let is_named = |slot: &&Slot| names_in(code).any(|name| name == slot.name);
    let locals =
        picture.frames.last()?.slots.iter().chain(picture.statics.iter().flat_map(|group| &group.slots));
    let mut slots = Vec::new();
    for variable in locals.filter(|slot| is_named(slot) || slot.name == "this") {
        let object = picture.objects.iter().find(|object| variable.value == Value::Reference(object.id));
        // The items of an array or a list have no declared type.
        let inner = object
            .into_iter()
            .flat_map(|object| object.slots())
            .filter(|slot| is_named(slot) || slot.ty.is_empty());
        let owner =
            |slot: &Slot| if variable.name == "this" { slot.name.clone() } else { variable.name.clone() };
        slots.extend([variable].into_iter().filter(is_named).chain(inner).map(|slot| (owner(slot), slot)));
    }
    let holds_word =
        |slot: &Slot| matches!(&slot.value, Value::Text(text) if words(text).any(|word| word == wrong_word));
    slots.sort_by_key(|(_, slot)| !holds_word(slot));
    let written = slots
        .into_iter()
        .take(MAX_SLOTS)
        .filter_map(|(name, slot)| Some((holds_word(slot), debugger.last_write(step, slot.cell)?, name)));
    written.max().map(|(_, written, name)| (name, written))
}

/// The last condition before a step. With `began`, only one of the call that began at that step counts.
fn last_condition(debugger: &mut Debugger, step: u64, began: Option<u64>) -> Option<Origin> {
    let mut moments =
        (step.saturating_sub(MAX_STEPS_BACK)..step).rev().filter_map(|step| debugger.moment(step));
    let is_in_call =
        |moment: &Moment| began.is_none() || moment.picture.frames.last().map(|frame| frame.began) == began;
    let found = moments.find(|moment| moment.condition.is_some() && is_in_call(moment))?;
    Some(Origin { place: found.place, role: Role::Chooses })
}
