//! Counts the steps of a program that was compiled for the debugger, pauses it, and reads its calls.

use std::rc::Rc;

use super::{Initialization, Machine};
use crate::{
    debug::info::{Site, SteppedFunction, Topic},
    native::{Interrupt, Ref},
    op::{ClassIndex, Op, Register},
};

/// A statement's marker has its site in this many low bits.
const SITE_BITS: u32 = 24;
/// This bit keeps a marker from looking like a reference to the collector.
const MARKER_BIT: u64 = 1 << 63;

/// What a call keeps in a register to say which statement it is in, and at which step that began.
#[inline(always)]
pub fn statement_marker(site: u32, step: Option<u64>) -> u64 {
    MARKER_BIT | step.map_or(0, |step| step + 1) << SITE_BITS | u64::from(site)
}

/// Where a run should pause.
#[derive(Clone)]
pub struct Stops {
    /// It always pauses before this step.
    pub step: u64,
    /// Before that, it pauses at the steps of calls that have fewer than this many calls around them,
    pub depth: usize,
    /// and at the sites that are marked here,
    pub sites: Rc<[bool]>,
    /// but not before this step.
    pub first: u64,
    /// It also pauses at this topic's probes, in calls that have fewer than `probe_depth` calls around them.
    pub topic: Option<Topic>,
    pub probe_depth: usize,
}

impl Stops {
    pub fn at(step: u64) -> Self {
        Self { step, depth: 0, sites: Rc::default(), first: 0, topic: None, probe_depth: usize::MAX }
    }
}

/// Why a run has paused.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    Step,
    Probe(u32),
}

#[derive(Clone)]
pub struct Stepper {
    /// How many steps have begun. While the run is paused before a step, this is that step's number.
    pub count: u64,
    pub stops: Stops,
    pub pause: Option<Pause>,
    /// The latest exception to be thrown through a stepped call, and the step that first threw it.
    pub thrown: Option<(Ref, u64)>,
}

impl Default for Stepper {
    fn default() -> Self {
        Self { count: 0, stops: Stops::at(u64::MAX), pause: None, thrown: None }
    }
}

impl Stepper {
    #[inline(always)]
    pub(super) fn pauses_at_step(&self, site: u32, depth: usize) -> bool {
        let stops = &self.stops;
        self.count >= stops.step
            || self.count >= stops.first
                && (depth < stops.depth || stops.sites.get(site as usize) == Some(&true))
    }

    #[inline(always)]
    pub(super) fn pauses_at_probe(&self, topic: Topic, depth: usize) -> bool {
        self.stops.topic == Some(topic) && depth < self.stops.probe_depth
    }
}

/// A call in progress of a function that is stepped through.
#[derive(Clone, Copy)]
pub struct SteppedCall<'a> {
    pub function: &'a SteppedFunction,
    /// The number of calls around it, including the library's.
    pub depth: usize,
    /// The statement that it is in, or is paused before.
    pub site: &'a Site,
    pub site_index: u32,
    /// The step at which its latest statement began.
    pub latest_step: Option<u64>,
    /// The first step after it was made. With `depth`, this tells it from every other call.
    pub began: u64,
    registers: &'a [u64],
}

impl SteppedCall<'_> {
    pub fn register(&self, register: Register) -> u64 {
        self.registers[usize::from(register)]
    }
}

impl Machine {
    /// Pauses at a step or after a probe. That burns no fuel, so a run is the same wherever it is paused.
    pub(super) fn pause(&mut self, pause: Pause) -> Interrupt {
        self.fuel += 1;
        self.stepper.pause = Some(pause);
        match pause {
            Pause::Step => self.stepper.stops.first = self.stepper.count + 1,
            Pause::Probe(_) => self.address += 1,
        }
        Interrupt::Pause
    }

    pub fn is_stepped(&self) -> bool {
        !self.image.debug.files.is_empty()
    }

    /// The call that has `depth` calls around it, if it is stepped through.
    pub fn stepped_call(&self, depth: usize) -> Option<SteppedCall<'_>> {
        let (address, base) = match self.frames.get(depth) {
            Some(frame) => (frame.address - 1, frame.base as usize),
            None if depth == self.frames.len() => (self.address, self.base),
            None => return None,
        };
        let (function, registers) = (self.image.function_at(address).stepped.as_ref()?, &self.stack[base..]);
        let [marker, began] = [0, 1].map(|offset| registers[usize::from(function.registers) + offset]);
        let site_index = match self.image.code[address as usize] {
            Op::Step(_, site) if self.stepper.pause == Some(Pause::Step) => site,
            _ => marker as u32 & ((1 << SITE_BITS) - 1),
        };
        let site = self.image.debug.sites.get(site_index as usize)?;
        let latest_step = ((marker & !MARKER_BIT) >> SITE_BITS).checked_sub(1);
        Some(SteppedCall { function, depth, site, site_index, latest_step, began, registers })
    }

    /// The innermost comes first.
    pub fn stepped_calls(&self) -> impl Iterator<Item = SteppedCall<'_>> {
        (0..=self.frames.len()).rev().filter_map(|depth| self.stepped_call(depth))
    }

    /// The step whose statement is running. It is an earlier one than the latest if the statement has made calls.
    pub fn running_step(&self) -> Option<u64> {
        self.stepped_calls().find_map(|call| call.latest_step)
    }

    pub(super) fn note_thrown(&mut self, exception: Ref) {
        if self.is_stepped() && self.stepper.thrown.is_none_or(|(earlier, _)| earlier != exception) {
            self.stepper.thrown = self.running_step().map(|step| (exception, step)).or(self.stepper.thrown);
        }
    }

    /// Whether the run has paused so that the host can set the clock.
    pub fn wants_time(&self) -> bool {
        self.is_time_fresh
    }

    pub fn static_slot(&self, index: u32) -> Option<u64> {
        self.statics.get(index as usize).copied()
    }

    /// Whether the class has begun to set its static fields, or has nothing to set.
    pub fn is_class_ready(&self, class: ClassIndex) -> bool {
        self.image.class(class).initializer.is_none()
            || self.initializations[class as usize] != Initialization::Pending
    }
}
