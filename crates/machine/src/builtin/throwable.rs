//! The native methods of `java.lang.Throwable`: its stack trace, and ending a run when nothing catches it.

use crate::{
    Outcome,
    native::{Machine, Natives, Ref, Result, Text},
};

pub fn bind(natives: &mut Natives) {
    natives.bind("record()", |machine: &mut Machine, this: Ref| {
        let trace = machine.trace(this);
        machine.set_state(this, trace)
    });
    natives.bind("calls(Throwable,String)", calls);
    natives.bind("callParts()", call_parts);
    natives.bind("addToCrash(String)", |machine: &mut Machine, this: Ref, heading: Text| {
        let thrown = machine.thrown(this, heading.to_string());
        machine.chain.push(thrown);
    });
    natives.bind("endRun(String)", |machine: &mut Machine, this: Ref, report: Text| {
        let crash = machine.crash(this, report.to_string());
        machine.finish(Outcome::Crashed(crash));
    });
}

/// The lines of the stack trace. The last lines that it shares with `enclosing` become `... N more`.
fn calls(machine: &mut Machine, this: Ref, enclosing: Ref, indent: Text) -> Result<String> {
    let (own, theirs) = (machine.trace_lines(this), machine.trace_lines(enclosing));
    machine.burn(64 * (own.len() + theirs.len()));
    let common = own.iter().rev().zip(theirs.iter().rev()).take_while(|(own, theirs)| own == theirs).count();
    let lines = own[..own.len() - common].iter().map(|line| format!("{indent}\tat {}\n", line.text));
    Ok(lines.chain((common > 0).then(|| format!("{indent}\t... {common} more\n"))).collect())
}

/// Four strings for each call: its class, method, file and line. The last two are empty for a library call.
fn call_parts(machine: &mut Machine, this: Ref) -> Vec<Text> {
    let parts = machine.calls(this).into_iter().flat_map(|(name, place)| {
        let (file, line) =
            place.map_or(("", String::new()), |place| (machine.file_name(place), place.line.to_string()));
        [&name.class, &name.method, file, &line].map(Text::from)
    });
    parts.collect()
}
