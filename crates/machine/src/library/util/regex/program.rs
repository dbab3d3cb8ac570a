//! Turns a parsed regular expression into the instructions that a search runs.

use super::{
    parse::{Anchor, Node},
    set::{Case, Set},
};

/// The most instructions, after counted repetitions of groups are written out.
const MAX_SIZE: usize = 20_000;

pub struct Class {
    ascii: u128,
    set: Set,
}

impl Class {
    #[inline]
    pub fn contains(&self, point: u32) -> bool {
        if point < 128 { self.ascii >> point & 1 != 0 } else { self.set.contains(point) }
    }
}

/// A `usize` is an index into the program's instructions, classes or slots.
#[derive(Clone, Copy)]
pub enum Instruction {
    Class(usize),
    /// Takes as many characters of a class as it can, and then gives them back one at a time.
    Run {
        class: usize,
        min: u32,
        max: u32,
    },
    Anchor(Anchor),
    /// Goes on at the first index, and at the second if that fails.
    Fork(usize, usize),
    Jump(usize),
    /// Keeps the position in a slot.
    Save(usize),
    /// Sets a group's two slots, to the position in the slot `start` and to the current one.
    Capture {
        group: usize,
        start: usize,
    },
    /// Leaves a loop whose last round matched nothing, which would otherwise never end.
    LeaveIfAt {
        slot: usize,
        exit: usize,
    },
    BackReference(usize, Case),
    /// These are followed by their own instructions, which end with a `Match` just before `end`.
    Atomic {
        end: usize,
    },
    Ahead {
        end: usize,
        is_negated: bool,
    },
    Behind {
        end: usize,
        is_negated: bool,
        min: usize,
        max: usize,
    },
    Match,
}

#[derive(Default)]
pub struct Program {
    pub instructions: Vec<Instruction>,
    pub classes: Vec<Class>,
    /// The start and end of each group come first.
    pub slot_count: usize,
    pub group_count: usize,
    /// About the most work that testing one character takes.
    pub largest_class: usize,
    /// Whether a match can depend on the text before it.
    pub looks_back: bool,
    /// Whether a match can depend on where the text ends.
    pub looks_ahead: bool,
}

impl Program {
    /// Returns `None` if the program is too large, or looks behind without a bound.
    pub fn new(node: &Node, group_count: usize) -> Option<Self> {
        let mut program = Self { slot_count: 2 * (group_count + 1), group_count, ..Self::default() };
        program.node(node, &mut 0)?;
        program.push(Instruction::Match);
        Some(program)
    }

    fn push(&mut self, instruction: Instruction) -> usize {
        self.instructions.push(instruction);
        self.instructions.len() - 1
    }

    /// Adds an instruction that is filled in later, when the index that it needs is known.
    fn reserve(&mut self) -> usize {
        self.push(Instruction::Match)
    }

    fn here(&self) -> usize {
        self.instructions.len()
    }

    fn save_in_new_slot(&mut self) -> usize {
        self.push(Instruction::Save(self.slot_count));
        self.slot_count += 1;
        self.slot_count - 1
    }

    fn class(&mut self, set: &Set, size: &mut usize) -> usize {
        *size += set.size() / 8;
        self.largest_class = self.largest_class.max(set.size());
        self.classes.push(Class { ascii: set.ascii_members(), set: set.clone() });
        self.classes.len() - 1
    }

    fn node(&mut self, node: &Node, size: &mut usize) -> Option<()> {
        *size += 1;
        if *size > MAX_SIZE {
            return None;
        }
        match node {
            Node::Set(set) => {
                let class = self.class(set, size);
                self.push(Instruction::Class(class));
            }
            Node::Anchor(anchor) => {
                let is_end = matches!(anchor, Anchor::End | Anchor::LastLineEnd | Anchor::LineEnd);
                *(if is_end { &mut self.looks_ahead } else { &mut self.looks_back }) = true;
                self.push(Instruction::Anchor(*anchor));
            }
            Node::Sequence(nodes) => nodes.iter().try_for_each(|node| self.node(node, size))?,
            Node::Choice(nodes) => self.choice(nodes, size)?,
            Node::Capture(group, node) => {
                let start = self.save_in_new_slot();
                self.node(node, size)?;
                self.push(Instruction::Capture { group: *group, start });
            }
            Node::BackReference(group, case) => _ = self.push(Instruction::BackReference(*group, *case)),
            Node::Repeat { node, min, max, is_greedy } => self.repeat(node, *min, *max, *is_greedy, size)?,
            Node::Atomic(inner) | Node::Look { node: inner, .. } => {
                let start = self.reserve();
                self.node(inner, size)?;
                let end = self.push(Instruction::Match) + 1;
                self.instructions[start] = match *node {
                    Node::Look { is_behind: true, is_negated, .. } => {
                        self.looks_back = true;
                        let (min, max) = lengths(inner)?;
                        Instruction::Behind { end, is_negated, min, max }
                    }
                    Node::Look { is_negated, .. } => {
                        self.looks_ahead = true;
                        Instruction::Ahead { end, is_negated }
                    }
                    _ => Instruction::Atomic { end },
                };
            }
        }
        Some(())
    }

    fn choice(&mut self, nodes: &[Node], size: &mut usize) -> Option<()> {
        let (last, others) = nodes.split_last()?;
        let mut exits = Vec::new();
        for node in others {
            let fork = self.reserve();
            self.node(node, size)?;
            exits.push(self.reserve());
            self.instructions[fork] = Instruction::Fork(fork + 1, self.here());
        }
        self.node(last, size)?;
        let end = self.here();
        exits.into_iter().for_each(|exit| self.instructions[exit] = Instruction::Jump(end));
        Some(())
    }

    fn repeat(
        &mut self,
        node: &Node,
        min: u32,
        max: Option<u32>,
        is_greedy: bool,
        size: &mut usize,
    ) -> Option<()> {
        if let (Node::Set(set), true) = (node, is_greedy) {
            let class = self.class(set, size);
            self.push(Instruction::Run { class, min, max: max.unwrap_or(u32::MAX) });
            return Some(());
        }
        (0..min).try_for_each(|_| self.node(node, size))?;
        let mut rounds = Vec::new();
        for _ in 0..max.map_or(1, |max| max - min) {
            let (fork, slot) = (self.reserve(), self.save_in_new_slot());
            self.node(node, size)?;
            rounds.push((fork, slot, self.reserve()));
            if max.is_none() {
                self.push(Instruction::Jump(fork));
            }
        }
        let exit = self.here();
        for (fork, slot, check) in rounds {
            self.instructions[fork] =
                if is_greedy { Instruction::Fork(fork + 1, exit) } else { Instruction::Fork(exit, fork + 1) };
            self.instructions[check] = Instruction::LeaveIfAt { slot, exit };
        }
        Some(())
    }
}

/// The fewest and the most UTF-16 units that a look-behind tries, counted as a JDK counts them.
fn lengths(node: &Node) -> Option<(usize, usize)> {
    match node {
        Node::Set(Set::Range(0x10000.., ..)) => Some((2, 2)),
        Node::Set(_) => Some((1, 1)),
        Node::Anchor(_) | Node::Look { .. } => Some((0, 0)),
        Node::Capture(_, node) | Node::Atomic(node) => lengths(node),
        Node::BackReference(..) => None,
        Node::Sequence(nodes) => nodes.iter().try_fold((0_usize, 0_usize), |(min, max), node| {
            lengths(node).and_then(|own| Some((min.checked_add(own.0)?, max.checked_add(own.1)?)))
        }),
        Node::Choice(nodes) => nodes.iter().try_fold((usize::MAX, 0), |(min, max), node| {
            lengths(node).map(|own| (min.min(own.0), max.max(own.1)))
        }),
        Node::Repeat { node, min, max, .. } => {
            let own = lengths(node)?;
            Some((own.0.checked_mul(*min as usize)?, own.1.checked_mul((*max)? as usize)?))
        }
    }
}
