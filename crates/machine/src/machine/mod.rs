//! The state of a run: its frames, heap and console. Java calls never use Rust's stack, so a run can pause anywhere.

mod arrays;
mod console;
mod fault;
mod interpret;
mod memory;
mod objects;
mod slow;
mod stop;
mod throw;
mod trace;
mod warnings;

use std::{
    collections::{BTreeSet, HashMap},
    rc::Rc,
};

use sameseed_compiler::diagnostic::Diagnostic;
use sameseed_random::Random;

use self::console::Console;
use crate::{
    Clock, Draw, Limit, Outcome, Place, Settings, Status, Thrown,
    generator::Generator,
    heap::Heap,
    image::{Image, NO_CLASS},
    native::{Interrupt, Ref, Result, Text},
    op::{Address, ClassIndex, Register},
};

/// Every function has this many stack slots in reach, so that register accesses need no bounds check.
const WINDOW: usize = Register::MAX as usize + 1;

/// Only this many random draws are recorded.
const MAX_DRAWS: usize = 10_000;

/// What a call needs in order to return to its caller.
#[derive(Clone, Copy)]
struct Frame {
    /// The address of the instruction after the call.
    address: Address,
    base: u32,
    result: Register,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Initialization {
    Pending,
    Begun,
    Failed,
}

pub struct Machine {
    pub image: Rc<Image>,
    pub settings: Settings,
    pub heap: Heap,
    pub console: Console,
    pub outcome: Option<Outcome>,

    /// The address of the current instruction.
    address: Address,
    /// The index in `stack` of the current function's register 0.
    base: usize,
    stack: Vec<u64>,
    frames: Vec<Frame>,
    /// The hot loop makes calls up to this depth, and leaves a deeper one to the slow path.
    quick_depth: usize,
    /// The fuel that is left in this call of `step`.
    fuel: i64,
    pub steps: u64,
    pub visited: BTreeSet<Place>,
    pub warnings: Vec<Diagnostic>,

    statics: Vec<u64>,
    initializations: Vec<Initialization>,
    /// This cache and the next two hold `null` until an entry is first used.
    literals: Vec<Ref>,
    class_objects: Vec<Ref>,
    boxes: Vec<[Ref; 256]>,
    interned: HashMap<Text, Ref>,
    identity_hashes: HashMap<Ref, i32>,
    hash_source: Random,
    pub has_used_hash_seed: bool,

    /// The objects that the current instruction has allocated. They are roots, as they may not be in a register yet.
    new_objects: Vec<Ref>,
    /// For the running native method: the stack index of its arguments, and the class of its result.
    arguments: usize,
    pub result_class: ClassIndex,
    /// A buffer that every string concatenation reuses.
    scratch: Vec<u16>,

    time: i64,
    pub has_read_clock: bool,
    /// Whether the last step ended in order to get the current time from the host.
    is_time_fresh: bool,
    generator: Generator,
    pub draws: Vec<Draw>,
    draw_count: usize,
    /// The uncaught exception and its causes, which `Throwable.crash` adds one at a time.
    pub chain: Vec<Thrown>,
}

impl Machine {
    pub fn new(image: Rc<Image>, settings: Settings) -> Self {
        Self {
            settings,
            heap: Heap::new(settings.limits.memory),
            console: Console::default(),
            outcome: None,
            address: image.start,
            base: 0,
            stack: vec![0; WINDOW + 1024],
            frames: Vec::new(),
            quick_depth: warnings::SAFE_DEPTH.min(settings.limits.depth as usize),
            fuel: 0,
            steps: 0,
            visited: BTreeSet::new(),
            warnings: Vec::new(),
            statics: vec![0; image.statics.len()],
            initializations: vec![Initialization::Pending; image.classes.len()],
            literals: vec![Ref::NULL; image.literals.len()],
            class_objects: vec![Ref::NULL; image.classes.len()],
            boxes: vec![[Ref::NULL; 256]; image.boxes.len()],
            interned: HashMap::new(),
            identity_hashes: HashMap::new(),
            hash_source: Random::new(settings.hash_seed),
            has_used_hash_seed: false,
            new_objects: Vec::new(),
            arguments: 0,
            result_class: NO_CLASS,
            scratch: Vec::new(),
            time: 0,
            has_read_clock: false,
            is_time_fresh: false,
            generator: Generator::new(settings.seed),
            draws: Vec::new(),
            draw_count: 0,
            chain: Vec::new(),
            image,
        }
    }

    pub fn step(&mut self, fuel: u32) -> Status {
        let fuel = u64::from(fuel).min(self.settings.limits.steps.saturating_sub(self.steps)) as i64;
        let status = self.run(fuel);
        self.steps += (fuel - self.fuel) as u64;
        if self.outcome.is_none() {
            if self.has_printed_too_much() {
                self.stop(Some(Limit::Output));
            } else if self.steps >= self.settings.limits.steps {
                self.stop(Some(Limit::Steps));
            }
        }
        self.outcome.clone().map_or(status, Status::Ended)
    }

    /// Runs until the fuel is spent, the run is over, or the host is needed.
    fn run(&mut self, fuel: i64) -> Status {
        let image = self.image.clone();
        self.fuel = fuel;
        while self.fuel > 0 && self.outcome.is_none() && !self.has_printed_too_much() {
            self.interpret(&image);
            if self.fuel > 0
                && let Err(interrupt) = self.execute(&image)
                && let Some(status) = self.handle(interrupt)
            {
                return status;
            }
        }
        Status::Running
    }

    /// Returns a status if the interrupt ends the step.
    #[cold]
    fn handle(&mut self, interrupt: Interrupt) -> Option<Status> {
        match interrupt {
            Interrupt::Throw(exception, message) => self.raise(exception, message),
            Interrupt::Null => self.raise_null(),
            Interrupt::Wait(read) => return Some(Status::Waiting { read, place: self.place() }),
            Interrupt::Pause => return Some(Status::Running),
            Interrupt::Sleep(millis) => {
                self.address += 1;
                return (self.settings.clock == Clock::Host).then_some(Status::Sleeping { millis });
            }
            Interrupt::Exit(status) => self.outcome = Some(Outcome::Finished { status }),
            Interrupt::Unsupported(message) => {
                self.outcome = Some(Outcome::Unsupported { message, place: self.place() })
            }
        }
        None
    }

    /// Burns fuel for work that took time in proportion to `items`, such as characters compared or elements moved.
    pub fn burn(&mut self, items: usize) {
        const ITEMS_IN_A_STEP: usize = 8;
        self.fuel -= (items / ITEMS_IN_A_STEP).min(i32::MAX as usize) as i64;
    }

    pub fn set_time(&mut self, nanos: i64) {
        self.time = nanos;
    }

    /// Nanoseconds since 1970.
    pub fn now(&mut self) -> i64 {
        self.has_read_clock = true;
        match self.settings.clock {
            Clock::Frozen(millis) => millis.saturating_mul(1_000_000),
            Clock::Host => self.time,
        }
    }

    /// The time for a program that times itself. This ends the step first, so that the host can update the clock.
    pub fn fresh_time(&mut self) -> Result<i64> {
        self.is_time_fresh = self.settings.clock == Clock::Host && !self.is_time_fresh;
        if self.is_time_fresh { Err(Interrupt::Pause) } else { Ok(self.now()) }
    }

    /// The generator that every unseeded source of randomness uses.
    pub fn generator(&mut self) -> &mut Generator {
        &mut self.generator
    }

    /// Records a random draw, if the host asked for that. `describe` returns the call and its value, such as
    /// `nextInt(6)` and `3`.
    pub fn record_draw(&mut self, is_seeded: bool, describe: impl FnOnce() -> (String, String)) {
        if self.settings.records_draws && self.draw_count < MAX_DRAWS {
            let (call, value) = describe();
            self.draws.push(Draw { place: self.place(), call, value, is_seeded });
            self.draw_count += 1;
        }
    }
}

/// Ends the run in a state that only a bug in the compiler, library or machine can cause.
pub fn internal_error() -> Interrupt {
    Interrupt::Unsupported("Sameseed had an internal error. This is not a mistake in your program.".into())
}
