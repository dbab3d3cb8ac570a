//! Prints the bytecode of a Java program. `docs/compiler.md` explains how to read it.

use std::{
    env, fs,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use sameseed_compiler::source::SourceFile;
use sameseed_machine::{Listing, disassemble};

const USAGE: &str = "Usage: disassemble [--library] FILE.java…";

fn main() -> ExitCode {
    match listing() {
        Ok(text) => {
            // A reader such as `head` may close the pipe early, which is not an error.
            io::stdout().write_all(text.as_bytes()).ok();
            ExitCode::SUCCESS
        }
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn listing() -> Result<String, String> {
    let (mut listing, mut files) = (Listing::Program, Vec::new());
    for argument in env::args().skip(1) {
        match argument.as_str() {
            "--library" => listing = Listing::WithLibrary,
            flag if flag.starts_with('-') => return Err(USAGE.into()),
            path => {
                let text = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
                let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy().into();
                files.push(SourceFile { name, text });
            }
        }
    }
    if files.is_empty() {
        return Err(USAGE.into());
    }
    disassemble(&files, listing).map_err(|refusal| {
        let lines = refusal.diagnostics.iter().map(|diagnostic| {
            let file = files.get(usize::from(diagnostic.span.file.0)).map_or("library", |file| &file.name);
            format!("{file}:{}: {}", diagnostic.span.line, diagnostic.message)
        });
        lines.collect::<Vec<_>>().join("\n")
    })
}
