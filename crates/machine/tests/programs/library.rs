//! What the library declares, against what a JDK does.

use std::{fs, process::Command};

use sameseed_testing::repository_path;

const LIBRARY: &str = "crates/machine/src/library";

/// What a Java program prints about the library's folder.
fn report(program: &str) -> String {
    let output =
        Command::new("java").current_dir(repository_path("")).args([program, LIBRARY]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_signature_is_the_jdks_and_no_call_falls_to_another_overload() {
    let report = report("crates/machine/tests/programs/Signatures.java");
    let count = report.trim_end().strip_suffix(" members compared").and_then(|count| count.parse().ok());
    assert!(count > Some(3000), "{report}");
}

#[test]
fn the_jdks_names_cover_every_class() {
    // Vendors' builds differ in their packages, which come first.
    let members =
        |names: &str| names.lines().skip_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
    let listed = fs::read_to_string(repository_path("crates/compiler/src/jdk.txt")).unwrap();
    assert!(members(&listed) == members(&report("scripts/lib/JdkNames.java")), "run scripts/jdk-names");
}
