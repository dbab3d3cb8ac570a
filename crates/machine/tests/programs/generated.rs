//! Randomly generated programs, compared with the JDK.

use std::{fs, path::Path};

use crate::{assert_same_runs, case::Case, generator, seeds};

#[test]
fn generated_programs_run_as_on_the_jdk() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("generated");
    fs::create_dir_all(&folder).unwrap();
    let case = |seed| {
        // Each case is saved to a file and named after it, so that a failing one can be read.
        let (path, text) = (folder.join(format!("{seed}.java")), generator::program(seed));
        fs::write(&path, &text).unwrap();
        Case::new(path.to_string_lossy(), text)
    };
    assert_same_runs(&seeds("GENERATED", 60).map(case).collect::<Vec<_>>());
}
