//! Runs a regular expression's program on a text, by backtracking.

use unicode_general_category::{GeneralCategory, get_general_category};

use super::{
    parse::Anchor,
    program::{Instruction, Program},
    set::{Case, Set},
};

/// The most instructions and characters in one search, which cannot be interrupted.
const MAX_WORK: usize = 100_000_000;
/// The most choices that a search can have left to try.
const MAX_CHOICES: usize = 2_000_000;
const UNSET: usize = usize::MAX;

/// Where a match must lie. The order is that of the constants in `Matcher.java`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchoring {
    Anywhere,
    AtStart,
    Whole,
}

/// The search is past one of its limits.
pub struct TooMuchWork;

enum Choice {
    Resume {
        index: usize,
        at: usize,
    },
    /// Gives back one character of a run that ends at `at` and must reach `least`.
    Shorten {
        index: usize,
        at: usize,
        least: usize,
    },
    Restore {
        slot: usize,
        value: usize,
    },
}

pub struct Search<'a> {
    program: &'a Program,
    text: &'a [u16],
    slots: Vec<usize>,
    choices: Vec<Choice>,
    pub work: usize,
    /// Whether the search looked at the end of the text, so that more text could change its result.
    pub hit_end: bool,
    /// Whether more text could undo the match.
    pub requires_end: bool,
}

impl<'a> Search<'a> {
    pub fn new(program: &'a Program, text: &'a [u16]) -> Self {
        let slots = vec![UNSET; program.slot_count];
        Self {
            program,
            text,
            work: slots.len(),
            slots,
            choices: Vec::new(),
            hit_end: false,
            requires_end: false,
        }
    }

    /// Returns the start and end of each group, with -1 for one that took no part.
    pub fn find(&mut self, from: usize, anchoring: Anchoring) -> Result<Option<Vec<i32>>, TooMuchWork> {
        let goal = (anchoring == Anchoring::Whole).then_some(self.text.len());
        let mut start = from;
        loop {
            if let Some(end) = self.run(0, start, goal)? {
                self.slots[..2].copy_from_slice(&[start, end]);
                return Ok(Some(
                    self.slots[..2 * (self.program.group_count + 1)]
                        .iter()
                        .map(|&slot| slot as i32)
                        .collect(),
                ));
            }
            match self.point_at(start).filter(|_| anchoring == Anchoring::Anywhere) {
                Some((_, next)) => start = next,
                None => return Ok(None),
            }
        }
    }

    /// The code point at an index, and the index after it.
    #[inline]
    fn point_at(&self, at: usize) -> Option<(u32, usize)> {
        match *self.text.get(at..)? {
            [high @ 0xd800..0xdc00, low @ 0xdc00..0xe000, ..] => {
                Some((0x10000 + (u32::from(high - 0xd800) << 10) + u32::from(low - 0xdc00), at + 2))
            }
            [unit, ..] => Some((unit.into(), at + 1)),
            [] => None,
        }
    }

    /// Moves past one character of a class.
    #[inline]
    fn take(&mut self, class: usize, at: usize) -> Option<usize> {
        let Some((point, next)) = self.point_at(at) else {
            self.hit_end = true;
            return None;
        };
        self.work += if point < 128 { 1 } else { self.program.largest_class };
        self.program.classes[class].contains(point).then_some(next)
    }

    fn set_slot(&mut self, slot: usize, at: usize) {
        self.choices.push(Choice::Restore { slot, value: std::mem::replace(&mut self.slots[slot], at) });
    }

    /// Runs from an instruction up to a `Match`, which must be at `goal` if there is one, and returns where that is.
    fn run(
        &mut self,
        mut index: usize,
        mut at: usize,
        goal: Option<usize>,
    ) -> Result<Option<usize>, TooMuchWork> {
        let floor = self.choices.len();
        loop {
            self.work += 1;
            if self.work > MAX_WORK || self.choices.len() > MAX_CHOICES {
                return Err(TooMuchWork);
            }
            let next = match self.program.instructions[index] {
                Instruction::Match if goal.is_none_or(|goal| goal == at) => {
                    self.drop_choices_above(floor);
                    return Ok(Some(at));
                }
                instruction => self.execute(instruction, index, at)?,
            };
            match next.or_else(|| self.backtrack(floor)) {
                Some(next) => (index, at) = next,
                None => return Ok(None),
            }
        }
    }

    /// Keeps only what undoes captures, which an enclosing search may still need.
    fn drop_choices_above(&mut self, floor: usize) {
        self.work += self.choices.len() - floor;
        self.choices.extract_if(floor.., |choice| !matches!(choice, Choice::Restore { .. })).for_each(drop);
    }

    /// Returns the next instruction and position, or `None` if this way of matching fails.
    #[inline]
    fn execute(
        &mut self,
        instruction: Instruction,
        index: usize,
        at: usize,
    ) -> Result<Option<(usize, usize)>, TooMuchWork> {
        let onward = |at| (index + 1, at);
        Ok(match instruction {
            Instruction::Class(class) => self.take(class, at).map(onward),
            Instruction::Run { class, min, max } => self.take_run(class, min, max, index + 1, at).map(onward),
            Instruction::Anchor(anchor) => self.holds(anchor, at).then(|| onward(at)),
            Instruction::Fork(first, second) => {
                self.choices.push(Choice::Resume { index: second, at });
                Some((first, at))
            }
            Instruction::Jump(target) => Some((target, at)),
            Instruction::Save(slot) => {
                self.set_slot(slot, at);
                Some(onward(at))
            }
            Instruction::Capture { group, start } => {
                self.set_slot(2 * group, self.slots[start]);
                self.set_slot(2 * group + 1, at);
                Some(onward(at))
            }
            Instruction::LeaveIfAt { slot, exit } => {
                Some(if self.slots[slot] == at { (exit, at) } else { onward(at) })
            }
            Instruction::BackReference(group, case) => self.take_again(group, case, at).map(onward),
            Instruction::Atomic { end } => self.run(index + 1, at, None)?.map(|at| (end, at)),
            Instruction::Ahead { end, is_negated } => {
                self.requires_end |= is_negated && at == self.text.len();
                (self.run(index + 1, at, None)?.is_some() != is_negated).then_some((end, at))
            }
            Instruction::Behind { end, is_negated, min, max } => {
                let found = (min..=max.min(at))
                    .find_map(|length| self.run(index + 1, at - length, Some(at)).transpose());
                (found.transpose()?.is_some() != is_negated).then_some((end, at))
            }
            Instruction::Match => None,
        })
    }

    fn take_run(&mut self, class: usize, min: u32, max: u32, index: usize, at: usize) -> Option<usize> {
        let least = (0..min).try_fold(at, |at, _| self.take(class, at))?;
        let (mut at, mut count) = (least, min);
        while count < max
            && let Some(next) = self.take(class, at)
        {
            (at, count) = (next, count + 1);
        }
        if at > least {
            self.choices.push(Choice::Shorten { index, at, least });
        }
        Some(at)
    }

    fn take_again(&mut self, group: usize, case: Case, at: usize) -> Option<usize> {
        let earlier = self.text.get(
            *self.slots.get(2 * group).filter(|_| group <= self.program.group_count)?
                ..self.slots[2 * group + 1],
        )?;
        let Some(again) = self.text.get(at..at + earlier.len()) else {
            self.hit_end = true;
            return None;
        };
        let same = earlier
            .iter()
            .zip(again)
            .take_while(|&(&first, &second)| {
                Set::Range(first.into(), first.into(), case).contains(second.into())
            })
            .count();
        self.work += same;
        (same == earlier.len()).then_some(at + same)
    }

    fn backtrack(&mut self, floor: usize) -> Option<(usize, usize)> {
        while self.choices.len() > floor {
            match self.choices.pop()? {
                Choice::Resume { index, at } => return Some((index, at)),
                Choice::Restore { slot, value } => self.slots[slot] = value,
                Choice::Shorten { index, at, least } => {
                    let is_pair =
                        at >= least + 2 && self.point_at(at - 2).is_some_and(|(_, next)| next == at);
                    let at = at - 1 - usize::from(is_pair);
                    if at > least {
                        self.choices.push(Choice::Shorten { index, at, least });
                    }
                    return Some((index, at));
                }
            }
        }
        None
    }

    fn holds(&mut self, anchor: Anchor, at: usize) -> bool {
        let is_break = |unit: &u16| matches!(unit, 0xa | 0xd | 0x85 | 0x2028 | 0x2029);
        let (before, after) = self.text.split_at(at);
        let splits_break = before.last() == Some(&0xd) && after.first() == Some(&0xa);
        let holds = match anchor {
            Anchor::Start => return at == 0,
            Anchor::LineStart => !after.is_empty() && !splits_break && before.last().is_none_or(is_break),
            Anchor::End => after.is_empty(),
            Anchor::LineEnd => !splits_break && after.first().is_none_or(is_break),
            Anchor::LastLineEnd => {
                after == [0xd, 0xa] || after.len() < 2 && !splits_break && after.iter().all(is_break)
            }
            Anchor::WordEdge | Anchor::NoWordEdge => {
                let is_edge = (at > 0 && self.is_word_at(at - 1)) != self.is_word_at(at);
                is_edge == (anchor == Anchor::WordEdge)
            }
        };
        if after.is_empty() || holds && anchor == Anchor::LastLineEnd {
            (self.hit_end, self.requires_end) = (true, true);
        }
        holds
    }

    /// Words are ASCII, but an accent belongs to the word if it follows any letter or digit.
    fn is_word_at(&mut self, at: usize) -> bool {
        let character = |unit: &u16| char::from_u32((*unit).into()).unwrap_or('?');
        let is_accent = |c: &char| get_general_category(*c) == GeneralCategory::NonspacingMark;
        match self.text.get(at).map(character) {
            Some(c) if c.is_ascii() => c.is_ascii_alphanumeric() || c == '_',
            Some(c) if is_accent(&c) => {
                let mut earlier = self.text[..at].iter().rev().map(character).inspect(|_| self.work += 1);
                earlier.find(|c| !is_accent(c)).is_some_and(char::is_alphanumeric)
            }
            _ => false,
        }
    }
}
