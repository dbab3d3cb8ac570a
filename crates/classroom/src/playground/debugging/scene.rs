//! Everything that the page shows for one step.

use sameseed_machine::{
    DataFile, Outcome, Place, Status, Stream, Tally,
    debug::{CallTree, Debugger, Moment, TraceTable},
};
use serde::{Deserialize, Serialize};

use super::diagram::{Diagram, Layout};
use crate::playground::{
    PartSource, Phase, RunReport, Transcript,
    assist::units_before,
    report::{self, Sources},
    tests_run,
};

/// The console shows this many of the latest prints, or fewer if they are long.
const MAX_PRINTS: usize = 200;
const MAX_CONSOLE_BYTES: usize = 20_000;
const OUTPUT_IS_CUT: &str = "… Earlier output is left out while you step.\n";

/// What is shown beside the code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tab {
    #[default]
    Variables,
    TraceTable,
    Calls,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub step: u64,
    /// The line that runs next, or at which the run ended.
    pub place: Option<Place>,
    /// The part of that line that runs next, in UTF-16 units from the start of the file.
    pub part: Option<[u32; 2]>,
    /// Such as `Line 4 runs next.` Code is between backticks.
    pub position: String,
    /// The value of the condition that is tested next, such as `3 < 3 is false`.
    pub condition: String,
    pub report: RunReport,
    pub diagram: Diagram,
    /// These two are made only for their own tabs.
    pub trace_table: Option<TraceTable>,
    pub call_tree: Option<CallTree>,
    /// These two are `None` if they are as in the last scene.
    pub console: Option<Transcript>,
    pub written: Option<Vec<DataFile>>,
}

/// The end of a run has no picture of its own. It shows the step that crashed, or else the last.
pub(super) fn pictured_step(debugger: &Debugger, step: u64) -> u64 {
    let count = debugger.step_count();
    if step < count { step } else { debugger.crash_step().unwrap_or(count.saturating_sub(1)) }
}

/// A table or a tree, which is kept for as long as it is about the same loop or call of the same recording.
type Kept<K, V> = Option<((K, u64), Option<V>)>;

/// Makes scenes, and remembers enough of the last one to keep the next steady and cheap.
#[derive(Default)]
pub(super) struct Stage {
    layout: Layout,
    print_count: Option<usize>,
    written: Vec<DataFile>,
    trace_table: Kept<(u64, usize, u32), TraceTable>,
    call_tree: Kept<(u64, usize), CallTree>,
}

impl Stage {
    pub fn scene(
        &mut self,
        debugger: &mut Debugger,
        sources: &Sources,
        step: u64,
        tab: Tab,
        width: i32,
    ) -> Scene {
        let (pictured, count) = (pictured_step(debugger, step), debugger.step_count());
        let moment = debugger.moment(pictured);
        let mut scene = match &moment {
            Some(moment) if step < count => paused(moment, sources),
            _ => ended(debugger, moment.as_ref().map(|moment| moment.place), sources),
        };
        scene.step = step;
        scene.console = self.console(debugger, sources, step);
        let written = debugger.written_files(step);
        scene.written = (written != self.written).then(|| written.clone());
        self.written = written;
        match tab {
            Tab::Variables => {
                scene.diagram =
                    moment.map(|moment| self.layout.draw(moment.picture, width)).unwrap_or_default()
            }
            Tab::TraceTable => {
                let key = debugger.current_loop(pictured);
                scene.trace_table = key
                    .and_then(|key| kept(&mut self.trace_table, (key, count), || debugger.trace_table(key)));
            }
            Tab::Calls => {
                let key = debugger.root_call(pictured);
                scene.call_tree =
                    key.and_then(|key| kept(&mut self.call_tree, (key, count), || debugger.call_tree(key)));
            }
        }
        scene
    }

    fn console(&mut self, debugger: &Debugger, sources: &Sources, step: u64) -> Option<Transcript> {
        let printed = debugger.printed(step);
        (self.print_count.replace(printed.len()) != Some(printed.len())).then_some(())?;
        let (mut transcript, mut bytes) = (Transcript::default(), 0);
        let latest = printed.iter().rev().take(MAX_PRINTS).take_while(|piece| {
            bytes += piece.text.len();
            bytes - piece.text.len() < MAX_CONSOLE_BYTES
        });
        let first = printed.len() - latest.count();
        if first > 0 {
            transcript.push(OUTPUT_IS_CUT, PartSource::Error(None));
        }
        for piece in &printed[first..] {
            let own = piece.place.filter(|place| usize::from(place.file.0) < sources.0.files.len());
            let source = match (piece.stream, own) {
                (None, _) => PartSource::Typed,
                // An assignment's call reports its value to the checker this way.
                (Some(Stream::Err), None) => continue,
                (Some(stream), _) => PartSource::Recorded { stream, step: piece.step as u32 },
            };
            transcript.push(&piece.text, source);
        }
        Some(transcript)
    }
}

fn kept<K: PartialEq, V: Clone>(
    kept: &mut Kept<K, V>,
    key: (K, u64),
    make: impl FnOnce() -> Option<V>,
) -> Option<V> {
    kept.take_if(|(known, _)| *known != key);
    kept.get_or_insert_with(|| (key, make())).1.clone()
}

fn paused(Moment { place, part, condition, returned, .. }: &Moment, sources: &Sources) -> Scene {
    let (line, text) =
        (sources.remark(Some(*place), "", None), &sources.0.files[usize::from(place.file.0)].text);
    let code = |text: &String| text.replace('`', "'");
    let mut position = format!("{} runs next", line.place_name);
    position += &condition.as_ref().map_or(".".into(), |condition| format!(": `{}`.", code(condition)));
    position.extend(returned.as_ref().map(|returned| format!(" `{}`.", code(returned))));
    Scene {
        place: line.place,
        part: part.as_ref().map(|part| [part.start, part.end].map(|byte| units_before(text, byte as usize))),
        position,
        condition: condition.clone().unwrap_or_default(),
        report: RunReport::new(Phase::Paused, "Paused"),
        ..Scene::default()
    }
}

fn ended(debugger: &Debugger, place: Option<Place>, sources: &Sources) -> Scene {
    let line = sources.remark(place, "", None);
    let at_line = |what: &str| line.place.map(|_| format!("{} {what}", line.place_name));
    let (report, position) = match debugger.status() {
        Status::Waiting { read, .. } => {
            (report::waiting(*read), at_line("is waiting for input. Type it in the console."))
        }
        Status::Ended(Outcome::Finished { .. }) if !debugger.tests().is_empty() => {
            let mut tally = Tally::default();
            debugger.tests().iter().for_each(|test| tally.add(&test.result.verdict));
            (tests_run::ended(tally, sources), None)
        }
        Status::Ended(outcome @ Outcome::Stopped { .. }) => {
            let headline = "Stopped, because the run is too long to record".into();
            (
                RunReport { headline, ..sources.ended(outcome) },
                at_line("is as far as this run could be recorded."),
            )
        }
        Status::Ended(outcome @ Outcome::Crashed(_)) => {
            (sources.ended(outcome), at_line("is where the program crashed."))
        }
        Status::Ended(outcome) => (sources.ended(outcome), None),
        Status::Running | Status::Sleeping { .. } => (RunReport::new(Phase::Paused, "Running"), None),
    };
    Scene {
        place: line.place.filter(|_| position.is_some()),
        position: position.unwrap_or_else(|| format!("{}.", report.headline)),
        report,
        ..Scene::default()
    }
}
