//! Searches for the edits that fix a program. An edit that helps without fixing it gives a new version, whose own edits
//! are then tried too. The version that looks most promising gets the next turn.

use std::{
    cell::Cell,
    collections::{HashMap, hash_map::Entry},
    ops::ControlFlow,
};

use sameseed_base::hash::hash_code_with;
use sameseed_compiler::source::SourceFile;
use sameseed_machine::Place;
use serde::{Deserialize, Serialize};

use super::{
    distance::{Change, Distance},
    experiment::{Confirmation, Experiments, change},
    fix::{Fix, Reach, applied},
    survey::{Survey, answers_warning},
};
use crate::{
    assignment::{Assignment, examiner::passes_all},
    edits::{Edit, Phrase, compiling_cost},
};

/// The most work that one search may do, in steps.
const BUDGET: u64 = 200_000_000;
/// After a fix, at most this much more goes to finding a single edit that does as well, or one on another line.
const BUDGET_AFTER_A_FIX: u64 = 25_000_000;
/// After a partial fix, there is already something to tell the student, so the search ends sooner.
const BUDGET_AFTER_A_PARTIAL_FIX: u64 = 120_000_000;
/// The most that tracing one version may take.
pub const SURVEY_BUDGET: u64 = 50_000_000;
const TURN: u64 = 1_500_000;
const MAX_EDITS: usize = 8;
const MAX_VERSIONS: usize = 200;
const MAX_LINES: usize = 3;
/// An edit is dropped unless it helps in one of this many failed cases.
const MAX_PROBES: usize = 6;
/// Two mistakes can cancel out in a case, so fixing one of them may make a few cases fail.
const MAX_NEWLY_FAILING: usize = 2;
/// Listing a version's edits takes about as long as compiling it this many times.
const LISTING_COST: u64 = 10;

/// The program with some edits made.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Version {
    edits: Vec<Edit>,
    /// A version with half the weight has twice as many of its edits tried.
    weight: f64,
    tried: usize,
    is_exhausted: bool,
    /// A hash of what it printed in every case. Of versions that behave alike, only the first is kept.
    behaviour: i32,
}

/// All that one slice of a search passes to the next.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Search {
    /// The first is the student's own.
    versions: Vec<Version>,
    /// Those that pass every case. The first is the likeliest, and any others are single edits on other lines.
    pub fixes: Vec<Fix>,
    /// The best that does not.
    pub partial_fix: Option<Fix>,
    /// How the student's own version does in the confirming cases.
    confirming: Option<Vec<Distance>>,
    pub spent: u64,
    spent_on_first: u64,
    budget: u64,
}

/// What stays the same through a search.
pub struct Setting<'a> {
    pub assignment: &'a Assignment,
    pub files: &'a [SourceFile],
    /// The cases that count.
    pub indexes: &'a [usize],
    /// The most steps that an edited program may take in a case.
    pub steps: u64,
    pub warned: &'a [Place],
    pub phrases: &'a [Phrase],
    pub confirmation: Confirmation,
    pub seeks_other_lines: bool,
}

impl Search {
    pub fn new(spent: u64) -> Self {
        Self {
            versions: vec![Version {
                edits: Vec::new(),
                weight: 1.0,
                tried: 0,
                is_exhausted: false,
                behaviour: 0,
            }],
            fixes: Vec::new(),
            partial_fix: None,
            confirming: None,
            spent,
            spent_on_first: 0,
            budget: BUDGET,
        }
    }

    /// Goes on for about `length` steps, and returns whether the search is over. The result of a search does not
    /// depend on how it is sliced.
    pub fn advance(&mut self, setting: &Setting, length: u64) -> bool {
        let (end, mut listings) = (self.spent.saturating_add(length), HashMap::new());
        while let Some(index) = self.next_version() {
            if self.spent >= end {
                return false;
            }
            let (spent, start) = (Cell::new(self.spent), self.spent);
            let experiments =
                Experiments { assignment: setting.assignment, steps: setting.steps, spent: &spent };
            let listing = match listings.entry(index) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => entry.insert(self.list(setting, &experiments, index)),
            };
            match listing {
                Some((survey, edits)) => self.take_turn(setting, &experiments, index, survey, edits),
                None => self.versions[index].is_exhausted = true,
            }
            self.spent = spent.get();
            self.spent_on_first += if index == 0 { self.spent - start } else { 0 };
        }
        true
    }

    fn next_version(&self) -> Option<usize> {
        const HEAD_START: usize = 30;
        let has_first = !self.versions[0].is_exhausted;
        if self.spent >= self.budget {
            None
        } else if !self.fixes.is_empty() || has_first && 3 * self.spent_on_first < self.spent {
            // Most programs have one mistake, so the student's own version always gets a third of the work.
            has_first.then_some(0)
        } else {
            let priority = |version: &Version| version.weight * (version.tried + HEAD_START) as f64;
            let open = self.versions.iter().enumerate().filter(|(_, version)| !version.is_exhausted);
            open.min_by(|(_, one), (_, other)| priority(one).total_cmp(&priority(other)))
                .map(|(index, _)| index)
        }
    }

    fn list(
        &self,
        setting: &Setting,
        experiments: &Experiments,
        index: usize,
    ) -> Option<(Survey, Vec<Edit>)> {
        let (version, before) = (&self.versions[index], experiments.spent.get());
        let survey =
            Survey::of(experiments, applied(&version.edits, setting.files), setting.indexes, SURVEY_BUDGET);
        // A later slice lists the edits again, and that must not count.
        let cost = experiments.spent.get() - before + LISTING_COST * compiling_cost(setting.files);
        experiments.spent.set(before + if version.tried == 0 { cost } else { 0 });
        let is_answered = |line: &Place| version.edits.iter().any(|edit| edit.place == *line);
        let warned: Vec<_> = setting.warned.iter().copied().filter(|line| !is_answered(line)).collect();
        survey.map(|survey| {
            let edits = survey.edits(&warned, setting.phrases);
            (survey, edits)
        })
    }

    fn take_turn(
        &mut self,
        setting: &Setting,
        experiments: &Experiments,
        index: usize,
        survey: &Survey,
        edits: &[Edit],
    ) {
        let (end, version_count) = (experiments.spent.get() + TURN, self.versions.len());
        while experiments.spent.get() < end && self.versions.len() == version_count {
            let Some(edit) = edits.get(self.versions[index].tried) else {
                return self.versions[index].is_exhausted = true;
            };
            self.versions[index].tried += 1;
            let is_fixed = self.try_edit(setting, experiments, index, survey, edit);
            if is_fixed {
                return;
            }
        }
    }

    /// Returns whether the edit gives a fix.
    fn try_edit(
        &mut self,
        setting: &Setting,
        experiments: &Experiments,
        index: usize,
        survey: &Survey,
        edit: &Edit,
    ) -> bool {
        let (mut probes, must_pass_all) = (survey.failed_through(edit), !self.fixes.is_empty());
        let is_known_line =
            self.fixes.iter().any(|fix| fix.is_single() && fix.lines().any(|line| line == edit.place));
        if must_pass_all && (is_known_line || probes.len() < survey.failed.len()) {
            return false;
        }
        if probes.is_empty() {
            probes.extend(survey.failed.first().map(|(index, _)| *index));
        }
        probes.truncate(MAX_PROBES);
        let is_advised = answers_warning(edit, setting.warned) && !must_pass_all;
        let files = edit.apply(&survey.files);
        let Some((change, behaviour)) =
            measure(setting, experiments, survey, &files, &probes, is_advised, must_pass_all)
        else {
            return false;
        };

        let parent = &self.versions[index];
        let edits = [&parent.edits[..], std::slice::from_ref(edit)].concat();
        // A late edit is seldom right, and one that helps much and harms nothing usually is.
        let (lateness, harm) =
            ((1.0 + parent.tried as f64 / 10.0).sqrt(), if change.harms() { 3.0 } else { 1.0 });
        let factor = if is_advised { 0.2 } else { lateness * harm / (1.0 + 3.0 * change.gain()).powi(2) };
        let weight = (parent.weight * factor).max(0.1);
        if change.passes_all() {
            return self.judge_fix(setting, experiments, Fix::new(edits, files, weight));
        }
        if self.versions.iter().any(|version| version.behaviour == behaviour) {
            return false;
        }
        if index == 0 && change.helps() && !change.harms() {
            self.judge_partial_fix(setting, experiments, Fix::new(edits.clone(), files, weight), change);
        }
        if edits.len() < MAX_EDITS && self.versions.len() < MAX_VERSIONS {
            self.versions.push(Version { edits, weight, tried: 0, is_exhausted: false, behaviour });
        }
        false
    }

    /// How a version does in the confirming cases, compared with the student's own.
    fn confirm(&mut self, setting: &Setting, experiments: &Experiments, files: &[SourceFile]) -> Change {
        let distances = |files| setting.confirmation.distances(files, setting.steps, experiments.spent);
        change(self.confirming.get_or_insert_with(|| distances(setting.files)), &distances(files))
    }

    /// Takes a version that passes the cases of the search, and returns whether it is a fix.
    fn judge_fix(&mut self, setting: &Setting, experiments: &Experiments, mut fix: Fix) -> bool {
        let passes = |files: &[SourceFile]| {
            let (passes, cost) = passes_all(setting.assignment, files, 0, setting.steps).unwrap_or_default();
            experiments.spent.set(experiments.spent.get() + cost);
            passes
        };
        if !passes(&fix.files) {
            return false;
        }
        let confirmed = self.confirm(setting, experiments, &fix.files);
        if !confirmed.passes_all() {
            if confirmed.newly_passing > 0 && !confirmed.harms() {
                self.offer(Fix {
                    reach: Reach::OnlyTheseCases,
                    weight: fix.weight / confirmed.gain(),
                    ..fix
                });
            }
            return false;
        }
        fix.drop_needless(setting.files, |files| {
            passes(files) && self.confirm(setting, experiments, files).passes_all()
        });
        let is_first = self.fixes.is_empty();
        self.fixes.retain(Fix::is_single);
        self.fixes.push(fix);
        let wants_more =
            !self.fixes[0].is_single() || setting.seeks_other_lines && self.fixes.len() < MAX_LINES;
        if !wants_more {
            self.budget = 0;
        } else if is_first {
            self.budget = experiments.spent.get() + BUDGET_AFTER_A_FIX;
        }
        true
    }

    fn judge_partial_fix(&mut self, setting: &Setting, experiments: &Experiments, fix: Fix, change: Change) {
        // Many edits make a wrong number look more like the right one, or keep a program from reaching its crash.
        let edit = &fix.edits[0];
        let is_sure = |change: Change| {
            change.newly_passing > 0
                || change.helps() && edit.kind.is_about_text()
                || change.newly_finishing > 0 && edit.is_off_by_one(setting.files)
        };
        if is_sure(change) && self.partial_fix.as_ref().is_none_or(|best| fix.weight < best.weight) {
            let confirmed = self.confirm(setting, experiments, &fix.files);
            if is_sure(confirmed) && !confirmed.harms() {
                self.offer(Fix { reach: Reach::Part(change), ..fix });
            }
        }
    }

    fn offer(&mut self, fix: Fix) {
        if self.partial_fix.as_ref().is_none_or(|best| fix.weight < best.weight) {
            self.partial_fix = Some(fix);
            self.budget = self.budget.min(self.spent + BUDGET_AFTER_A_PARTIAL_FIX);
        }
    }
}

/// Runs an edited program, first on the failed cases in `probes`. Returns how it compares with the surveyed version
/// and a hash of its results, or `None` as soon as it is clear that the edit is not worth keeping.
fn measure(
    setting: &Setting,
    experiments: &Experiments,
    survey: &Survey,
    files: &[SourceFile],
    probes: &[usize],
    is_advised: bool,
    must_pass_all: bool,
) -> Option<(Change, i32)> {
    let others = setting.indexes.iter().filter(|index| !probes.contains(index));
    let order: Vec<_> = probes.iter().chain(others).copied().collect();
    let patience = experiments.spent.get() + 3 * compiling_cost(files);
    let (mut change, mut behaviour, mut count) = (Change::default(), 0_i32, 0);
    let is_whole = experiments.run(files, false, &order, |index, distance, attempt| {
        let before = survey.distances[index];
        change.add(before, distance);
        count += 1;
        let is_refused = attempt.is_none() && distance != before && distance.fails;
        let texts = attempt.iter().flat_map(|attempt| [&attempt.result.actual, &attempt.result.problem]);
        behaviour = behaviour.wrapping_add(texts.fold(index as i32, |hash, text| hash_code_with(hash, text)));
        let is_useless = !change.helps() && (count >= probes.len() || experiments.spent.get() > patience);
        let is_harmful = change.newly_failing > MAX_NEWLY_FAILING || change.further > MAX_PROBES;
        match is_refused || must_pass_all && distance.fails || !is_advised && (is_useless || is_harmful) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    (is_whole && (is_advised || change.gain() > 0.0)).then_some((change, behaviour))
}
