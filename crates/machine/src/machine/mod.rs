//! The state of a run: its frames, heap and console. Java calls never use Rust's stack, so a run can pause anywhere.

mod arrays;
mod console;
mod fault;
mod guard;
mod interpret;
mod memory;
mod objects;
mod slow;
mod snapshot;
mod stepper;
mod stop;
mod throw;
mod trace;
mod warnings;

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    rc::Rc,
};

use sameseed_compiler::diagnostic::Diagnostic;
use sameseed_random::Random;

pub use self::stepper::{Pause, SteppedCall, Stops, statement_marker};
use self::{console::Console, guard::Guard, stepper::Stepper};
use crate::{
    Clock, Draw, Limit, Outcome, Place, Settings, Status, TestResult, Thrown,
    folder::Folder,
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

#[derive(Clone)]
pub struct Machine {
    pub image: Rc<Image>,
    pub settings: Settings,
    pub heap: Heap,
    pub console: Console,
    pub outcome: Option<Outcome>,
    pub folder: Folder,
    pub refuses_files: bool,
    pub program_arguments: Vec<String>,
    /// For each file that has been opened to write and not closed, the line that opened it and how many of its
    /// writers hold text back.
    pub open_writers: BTreeMap<u32, (Option<Place>, i32)>,

    pub runs_disabled_tests: bool,
    pub test_results: Vec<TestResult>,
    /// The limits on the calls in progress, with the outermost first.
    guards: Vec<Guard>,
    /// What would have ended the run, had it not happened in a test.
    pub interruption: Option<Outcome>,
    /// The run is stopped at this many steps, unless a test is running.
    last_step: u64,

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
    /// What `steps` will be when that fuel is spent.
    steps_when_spent: u64,
    pub steps: u64,
    pub stepper: Stepper,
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
            folder: Folder::default(),
            refuses_files: false,
            program_arguments: Vec::new(),
            open_writers: BTreeMap::new(),
            runs_disabled_tests: false,
            test_results: Vec::new(),
            guards: Vec::new(),
            interruption: None,
            last_step: settings.limits.steps,
            steps_when_spent: 0,
            address: image.start,
            base: 0,
            stack: vec![0; WINDOW + 1024],
            frames: Vec::new(),
            quick_depth: warnings::SAFE_DEPTH.min(settings.limits.depth as usize),
            fuel: 0,
            steps: 0,
            stepper: Stepper::default(),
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
        let fuel = u64::from(fuel).min(self.deadline().saturating_sub(self.steps));
        self.steps_when_spent = self.steps + fuel;
        let status = self.run(fuel as i64);
        self.steps = self.steps_so_far();
        if self.outcome.is_none() {
            if self.has_printed_too_much() {
                self.reach_limit(Limit::Output);
            } else if self.steps >= self.deadline() {
                self.reach_deadline();
            }
        }
        self.outcome.clone().map_or(status, Status::Ended)
    }

    fn steps_so_far(&self) -> u64 {
        self.steps_when_spent.saturating_add_signed(-self.fuel)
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
                self.count_sleep(millis);
                return (self.settings.clock == Clock::Host).then_some(Status::Sleeping { millis });
            }
            Interrupt::Exit(status) => self.end(Outcome::Finished { status }),
            Interrupt::Limit(limit) => {
                self.end(Outcome::Stopped { limit: Some(limit), place: self.place(), is_in_loop: false })
            }
            Interrupt::Unsupported(message) => {
                self.end(Outcome::Unsupported { message, place: self.place() })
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
