//! `Pattern`.

use std::rc::Rc;

use super::{
    parse::{self, CASE_INSENSITIVE, COMMENTS, DOTALL, LITERAL, MULTILINE, PatternError, UNICODE_CASE},
    program::Program,
};
use crate::native::{Interrupt, Machine, Natives, Ref, Result, State, Text};

const MAX_LENGTH: usize = 2000;

#[derive(Default)]
pub struct Pattern {
    regex: Text,
    /// The text that the pattern matches, if it is a plain literal. It then has no program.
    pub literal: Option<Text>,
    pub program: Program,
    /// Each group's name, from group 1.
    groups: Vec<Option<String>>,
}

impl State for Rc<Pattern> {
    fn bytes(&self) -> usize {
        32 * self.program.instructions.len() + 32 * self.program.classes.len() * self.program.largest_class
    }
}

impl Pattern {
    pub fn of(machine: &Machine, object: Ref) -> Result<Rc<Self>> {
        machine.state(object).cloned()
    }

    pub fn unsupported_on(&self, text: &str) -> Interrupt {
        unsupported(&self.regex, &format!(" on {text}"))
    }
}

pub fn bind(natives: &mut Natives) {
    let about = |fact: fn(&Pattern) -> bool| {
        move |machine: &mut Machine, this: Ref| Pattern::of(machine, this).map(|pattern| fact(&pattern))
    };
    natives.bind("parse(String,int)", parse);
    natives.bind("looksBack()", about(|pattern| pattern.program.looks_back));
    natives.bind("looksAhead()", about(|pattern| pattern.program.looks_ahead));
    natives.bind("groupCount()", |machine: &mut Machine, this: Ref| {
        Pattern::of(machine, this).map(|pattern| pattern.groups.len() as i32)
    });
    natives.bind("groupNumber(String)", |machine: &mut Machine, this: Ref, name: Text| -> Result<i32> {
        let groups = &Pattern::of(machine, this)?.groups;
        Ok(groups
            .iter()
            .position(|known| *known == Some(name.to_string()))
            .map_or(-1, |index| index as i32 + 1))
    });
}

fn unsupported(regex: &Text, circumstance: &str) -> Interrupt {
    let start = Text::from(&regex[..regex.len().min(80)]);
    Interrupt::Unsupported(format!("The regular expression `{start}` is not supported here{circumstance}."))
}

fn parse(machine: &mut Machine, this: Ref, regex: Text, flags: i32) -> Result<Option<&'static str>> {
    let characters = char::decode_utf16(regex.iter().copied()).map(|c| c.ok()).collect::<Option<Vec<_>>>();
    let characters = characters.ok_or_else(|| unsupported(&regex, ""))?;
    machine.burn(characters.len());
    let literal = match (flags, &characters[..]) {
        (LITERAL, _) => Some(regex.clone()),
        (0, ['\\', c]) if c.is_ascii_punctuation() => Some(regex[1..].into()),
        (0, all) if !all.iter().any(|c| r"\^$.|?*+()[{".contains(*c)) => Some(regex.clone()),
        _ => None,
    };
    let known = CASE_INSENSITIVE | COMMENTS | MULTILINE | LITERAL | DOTALL | UNICODE_CASE;
    let parsed = match literal {
        Some(_) => {
            return machine
                .set_state(this, Rc::new(Pattern { regex, literal, ..Pattern::default() }))
                .map(|()| None);
        }
        None if flags & !known != 0 || characters.len() > MAX_LENGTH => Err(PatternError::Unsupported),
        None => parse::parse(&characters, flags),
    };
    match parsed {
        Ok((node, groups)) => {
            let program = Program::new(&node, groups.len()).ok_or_else(|| unsupported(&regex, ""))?;
            machine.burn(100 * (characters.len() + program.instructions.len()));
            machine.set_state(this, Rc::new(Pattern { regex, literal, program, groups })).map(|()| None)
        }
        Err(PatternError::Syntax(description, index)) => {
            machine.set_field(this, "faultIndex", index).map(|()| Some(description))
        }
        Err(PatternError::Unsupported) => Err(unsupported(&regex, "")),
    }
}
