//! Warnings about what a run has done that works here, but may not on a JDK.

use sameseed_compiler::{diagnostic::Diagnostic, source::Span};

use super::Machine;
use crate::{Outcome, Place, outcome::commonest};

/// A JDK's usual stack holds about this many calls, and more if they are small.
pub const SAFE_DEPTH: usize = 10_000;
/// This many of the innermost calls are enough to show which line repeats.
const CALLS_EXAMINED: usize = 100;

impl Machine {
    pub(super) fn warn_of_depth(&mut self) {
        let calls = self.addresses().filter_map(|address| self.place_of(address)).take(CALLS_EXAMINED);
        self.warn(
            commonest(calls),
            "This call went more than 10,000 calls deep. On a JDK, that may crash with a `StackOverflowError`.",
            "Use a loop, or make each call do a larger share of the work.",
        );
    }

    pub fn warn_of_second_reader(&mut self) {
        self.warn(
            self.place(),
            "This reads the input with a second `Scanner` or reader. That works when you type, but fails when the input \
             comes from a file or a test script, because the first one has already taken it all.",
            "Make one `Scanner`, and use it for every read.",
        );
    }

    pub fn warn_of_outside_path(&mut self) {
        self.warn(
        self.place(),
        "This path is outside the program's folder. A program here can use only the files in its own folder.",
        "Add the file to the program, and use just its name, as in `new File(\"scores.txt\")`.",
    );
    }

    /// Ends the run, and warns of text that never reached its file.
    pub fn finish(&mut self, outcome: Outcome) {
        let unflushed = self.open_writers.values().find(|&&(_, holders)| holders > 0);
        if let (Some(&(place, _)), Outcome::Finished { .. } | Outcome::Crashed(_)) = (unflushed, &outcome) {
            self.warn(
            place,
            "The file that is opened here was never closed, so the last text that was written to it is lost.",
            "Call `close()` on the writer when you have finished, or open it in `try (…)`.",
        );
        }
        self.outcome = Some(outcome);
    }

    /// Each message is given once, at the first line that earns it.
    fn warn(&mut self, place: Option<Place>, message: &str, advice: &str) {
        if let Some(Place { file, line }) = place
            && self.warnings.iter().all(|warning| warning.message != message)
        {
            self.warnings
                .push(Diagnostic::warning(Span { file, line, ..Span::default() }, message).advise(advice));
        }
    }
}
