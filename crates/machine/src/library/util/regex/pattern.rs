//! `Pattern`.

use std::{cell::OnceCell, rc::Rc};

use regex_lite::{Regex, RegexBuilder};

use super::translate::{Flags, PatternError, Translation, translate};
use crate::native::{Interrupt, Machine, Natives, Ref, Result, State, Text};

const CASE_INSENSITIVE: i32 = 2;
const LITERAL: i32 = 16;
const DOTALL: i32 = 32;

const MAX_LENGTH: usize = 2000;

/// Where a match must lie. The order is that of the constants in `Matcher.java`.
#[derive(Clone, Copy)]
pub enum Anchoring {
    Anywhere,
    AtStart,
    Whole,
}

pub struct Pattern {
    regex: Text,
    /// The text that the pattern matches, if it is a plain literal.
    pub literal: Option<Text>,
    pub translation: Translation,
    compiled: [OnceCell<Option<Regex>>; 3],
}

impl State for Rc<Pattern> {
    fn bytes(&self) -> usize {
        // This estimates the size of the compiled pattern.
        self.translation.size * (200 + 50 * self.translation.groups.len())
    }
}

impl Pattern {
    pub fn of(machine: &Machine, object: Ref) -> Result<Rc<Self>> {
        machine.state(object).cloned()
    }

    pub fn compiled(&self, anchoring: Anchoring) -> Result<&Regex> {
        let compiled = self.compiled[anchoring as usize].get_or_init(|| {
            let source = &self.translation.source;
            let source = match anchoring {
                Anchoring::Anywhere => source.clone(),
                Anchoring::AtStart => format!(r"\A(?:{source})"),
                Anchoring::Whole => format!(r"\A(?:{source})\z"),
            };
            RegexBuilder::new(&source).nest_limit(100).build().ok()
        });
        compiled.as_ref().ok_or_else(|| unsupported(&self.regex, ""))
    }

    pub fn unsupported_on(&self, text: &str) -> Interrupt {
        unsupported(&self.regex, &format!(" on {text}"))
    }
}

pub fn bind(natives: &mut Natives) {
    natives.bind("parse(String,int)", parse);
    natives.bind("looksAround()", |machine: &mut Machine, this: Ref| {
        Pattern::of(machine, this).map(|pattern| pattern.translation.looks_around)
    });
    natives.bind("isOpenEnded()", |machine: &mut Machine, this: Ref| {
        Pattern::of(machine, this).map(|pattern| pattern.translation.is_open_ended)
    });
    natives.bind("groupCount()", |machine: &mut Machine, this: Ref| {
        Pattern::of(machine, this).map(|pattern| pattern.translation.groups.len() as i32)
    });
    natives.bind("groupNumber(String)", |machine: &mut Machine, this: Ref, name: Text| -> Result<i32> {
        let groups = &Pattern::of(machine, this)?.translation.groups;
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
    let translation = if literal.is_some() {
        Ok(Translation::default())
    } else if flags & !(CASE_INSENSITIVE | DOTALL) != 0 || characters.len() > MAX_LENGTH {
        Err(PatternError::Unsupported)
    } else {
        machine.burn(100 * characters.len());
        translate(
            &characters,
            Flags { ignores_case: flags & CASE_INSENSITIVE != 0, dot_is_all: flags & DOTALL != 0 },
        )
    };
    match translation {
        Ok(translation) => {
            let pattern = Pattern { regex, literal, translation, compiled: Default::default() };
            machine.set_state(this, Rc::new(pattern)).map(|()| None)
        }
        Err(PatternError::Syntax(description, index)) => {
            machine.set_field(this, "faultIndex", index).map(|()| Some(description))
        }
        Err(PatternError::Unsupported) => Err(unsupported(&regex, "")),
    }
}
