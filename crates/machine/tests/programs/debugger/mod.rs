//! The debugger's engine.

mod jdi;
mod questions;
mod replay;

use sameseed_compiler::source::{FileId, SourceFile};
use sameseed_machine::{
    Entry, Options, Program, Refusal, Status, compile_with,
    debug::{Debugger, Slot, Value},
};

use crate::{case::Case, engine};

fn compile_from(files: &[SourceFile], start: Entry) -> Result<Program, Refusal> {
    let stepped: Vec<_> = (0..files.len() as u16).map(FileId).collect();
    compile_with(files, Options { start, stepped: &stepped, ..Options::default() })
}

fn compile(files: &[SourceFile]) -> Result<Program, Refusal> {
    compile_from(files, Entry::Main)
}

/// Records a case to its end.
fn record(case: &Case, program: &Program) -> Debugger {
    let mut debugger = Debugger::new(engine::start(case, program, engine::settings()));
    while *debugger.status() == Status::Running {
        debugger.record(1_000_000, 0);
    }
    debugger
}

fn recorded(text: &str) -> Debugger {
    let case = Case::new("", text);
    record(&case, &compile(&case.files).unwrap())
}

/// Such as `n=3`. Any other object than a string, a box or an enum's constant is `*`.
fn written(slot: &Slot) -> String {
    let value = match &slot.value {
        Value::Text(text) => text,
        Value::Null => "null",
        Value::Unset => "?",
        Value::Reference(_) => "*",
    };
    format!("{}={value}", slot.name)
}
