//! The disassembler's listings. To update a snapshot, write the output of the `disassemble` example over it.

use std::fs;

use sameseed_compiler::source::SourceFile;
use sameseed_machine::{Listing, compile, disassemble};
use sameseed_testing::repository_path;

fn file(name: &str, text: &str) -> [SourceFile; 1] {
    [SourceFile { name: name.into(), text: text.into() }]
}

#[test]
fn fields_methods_lambdas_and_handlers_are_named() {
    let listing = disassemble(&file("Counter.java", include_str!("Counter.java")), Listing::Program).unwrap();
    assert_eq!(listing, include_str!("Counter.txt"));
}

#[test]
fn the_guide_shows_the_real_listing() {
    let source = include_str!("Sum.java");
    let listing = disassemble(&file("Sum.java", source), Listing::Program).unwrap();
    let guide = fs::read_to_string(repository_path("docs/compiler.md")).unwrap();
    assert!(guide.contains(source) && guide.contains(&listing), "docs/compiler.md should show\n{listing}");
}

#[test]
fn every_instruction_of_a_large_program_is_resolved() {
    let files = file("Tour.java", &fs::read_to_string(repository_path("tests/java/Tour.java")).unwrap());
    let [own, all] =
        [Listing::Program, Listing::WithLibrary].map(|listing| disassemble(&files, listing).unwrap());
    assert!(own.starts_with("Tour") && !own.contains(" in the library,"));
    assert!(all.starts_with(&own) && all.lines().count() > 4000);
    for function in all.split("\n\n") {
        let instructions: Vec<_> =
            function.lines().skip(1).filter(|line| !line.starts_with("  catch ")).collect();
        assert!(!instructions.is_empty(), "{function}");
        for (offset, line) in instructions.iter().enumerate() {
            assert!(line.starts_with(&format!("{offset:5}  line ")), "{function}");
            assert!(!line.contains("field #"), "a field has no name: {line}\n{function}");
            let target = line.rsplit_once("-> ").and_then(|(_, target)| target.parse::<usize>().ok());
            assert!(target.is_none_or(|target| target < instructions.len()), "{line}\n{function}");
        }
    }
}

#[test]
fn a_program_that_does_not_compile_is_refused_as_usual() {
    let files = file("Main.java", "void main() { int x = true; }");
    assert_eq!(disassemble(&files, Listing::Program).err(), Some(compile(&files).err().unwrap()));
}
