//! Stack traces: where a run is, and where an exception was created.

use sameseed_compiler::source::FileId;

use super::Machine;
use crate::{
    Crash, Place, Thrown, TraceLine,
    explain::{Facts, explain},
    image::{MethodName, NullCheck},
    native::{Ref, State, Text},
    op::{Address, Op},
};

/// The most calls in a stack trace, as in a JDK.
const MAX_TRACE: usize = 1024;
/// What each call in a trace costs. A program that keeps catching its own stack overflow does little else.
const STEPS_FOR_A_CALL: i64 = 2;

/// The state of a `Throwable`: the instruction in progress in each call, with the innermost first.
#[derive(Clone)]
pub struct Trace(Vec<Address>);

impl State for Trace {
    fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

impl Machine {
    /// The instruction in progress in each call, with the innermost first.
    pub(super) fn addresses(&self) -> impl Iterator<Item = Address> {
        std::iter::once(self.address).chain(self.frames.iter().rev().map(|frame| frame.address - 1))
    }

    pub(super) fn place_of(&self, address: Address) -> Option<Place> {
        Some(self.image.places[address as usize]).filter(|place| place.file != FileId::LIBRARY)
    }

    /// The innermost running line that is in the program, not the library.
    pub fn place(&self) -> Option<Place> {
        self.addresses().find_map(|address| self.place_of(address))
    }

    /// The binary name of the innermost running class that is in the program.
    pub fn calling_class(&self) -> Option<&str> {
        let mut own = self.addresses().filter(|&address| self.place_of(address).is_some());
        own.find_map(|address| self.image.function_at(address).name.as_ref()).map(|name| &*name.class)
    }

    pub(super) fn null_check_at(&self, address: Address) -> Option<&NullCheck> {
        let checks = &self.image.function_at(address).null_checks;
        checks.binary_search_by_key(&address, |check| check.address).ok().map(|index| &checks[index])
    }

    /// Captures the stack. Unless `exception` is `null`, the calls that are constructing it are left out.
    pub fn trace(&mut self, exception: Ref) -> Trace {
        let bases =
            std::iter::once(self.base).chain(self.frames.iter().rev().map(|frame| frame.base as usize));
        let is_making = |&(address, base): &(Address, usize)| {
            let name = self.image.function_at(address).name.as_ref();
            !exception.is_null()
                && self.stack[base] == u64::from(exception.0)
                && name.is_none_or(|name| matches!(&*name.method, "<init>" | "fillInStackTrace"))
        };
        let addresses = self.addresses().zip(bases).skip_while(is_making).map(|(address, _)| address);
        let mut trace = Vec::with_capacity(MAX_TRACE.min(self.frames.len() + 1));
        trace.extend(addresses.take(MAX_TRACE));
        self.fuel -= STEPS_FOR_A_CALL * trace.len() as i64;
        Trace(trace)
    }

    fn addresses_of(&self, exception: Ref) -> &[Address] {
        self.state::<Trace>(exception).map_or(&[], |trace| &trace.0)
    }

    /// The calls that an exception's stack trace shows.
    pub fn calls(&self, exception: Ref) -> Vec<(&MethodName, Option<Place>)> {
        let (mut calls, mut is_hidden) = (Vec::new(), false);
        for &address in self.addresses_of(exception) {
            if let Op::CallNative(.., index) = self.image.code[address as usize] {
                calls.push((&self.image.natives[index as usize].name, None));
            }
            let function = self.image.function_at(address);
            calls.extend(
                function.name.as_ref().filter(|_| !is_hidden).map(|name| (name, self.place_of(address))),
            );
            is_hidden = function.hides_caller;
        }
        calls.truncate(MAX_TRACE);
        calls
    }

    /// The name of the file, without its folders.
    pub fn file_name(&self, place: Place) -> &str {
        let path = self.image.file_names.get(usize::from(place.file.0));
        path.and_then(|path| path.rsplit(['/', '\\']).next()).unwrap_or_default()
    }

    pub fn trace_lines(&self, exception: Ref) -> Vec<TraceLine> {
        let line = |(MethodName { class, method }, place): (&MethodName, Option<Place>)| {
            let text = match place {
                Some(place) => format!("{class}.{method}({}:{})", self.file_name(place), place.line),
                None if class.starts_with("java.") => format!("java.base/{class}.{method}(Unknown Source)"),
                None => format!("{class}.{method}(Unknown Source)"),
            };
            TraceLine { text, place }
        };
        self.calls(exception).into_iter().map(line).collect()
    }

    pub fn thrown(&self, exception: Ref, heading: String) -> Thrown {
        let class = self.class_name(exception).unwrap_or_default().into();
        Thrown { class, heading, stack: self.trace_lines(exception) }
    }

    /// Builds the crash report from `self.chain`, which starts with `exception`.
    pub fn crash(&mut self, exception: Ref, report: String) -> Crash {
        let chain = std::mem::take(&mut self.chain);
        let is_wrapper =
            self.class_name(exception).is_ok_and(|class| class == "java.lang.ExceptionInInitializerError");
        let cause = self.field(exception, "cause").ok().and_then(Ref::non_null);
        let exception = cause.filter(|_| is_wrapper).unwrap_or(exception);

        let calls = self.calls(exception);
        let in_library = calls.iter().take_while(|(_, place)| place.is_none()).count();
        let message = self.field::<Text>(exception, "detailMessage");
        let thrower = self.addresses_of(exception).first();
        let is_constructor_call =
            |&address: &Address| matches!(self.image.code[address as usize], Op::Call(..));
        let explanation = explain(&Facts {
            class: self.class_name(exception).unwrap_or_default(),
            message: &message.map(|message| message.to_string()).unwrap_or_default(),
            called: calls[..in_library].last().map(|&(name, _)| name),
            culprit: thrower.and_then(|&address| self.null_check_at(address)?.culprit.as_deref()),
            uses_files: self.image.natives.iter().any(|native| &*native.name.class == "java.io.Disk"),
            lacks_arguments: self.program_arguments.is_empty()
                && calls.first().is_some_and(|(name, _)| &*name.method == "main"),
            is_own: in_library == 0 && thrower.is_some_and(is_constructor_call),
        });
        let (meaning, advice) = explanation.unzip();
        Crash { report, chain, place: calls.get(in_library).and_then(|&(_, place)| place), meaning, advice }
    }
}
