//! An assignment as a link holds it. Each version has types of its own, so the types that the code works with are free
//! to change. See `docs/formats.md`.

mod v1;
mod v2;
mod v2_checks;

pub(crate) use self::v1::{id_of_link as format_1_link_id, link_of as format_1_link, rule_share};
use super::{
    Assignment, Case, CaseKind, Comparison, MAX_TEST_STEPS, MAX_TIME_LIMIT, Requirement, Rule, is_own_id,
    marking::TOTALS, rules::is_name,
};
use crate::versioned::{self, Unreadable};

pub const MAX_BYTES: usize = 2 << 20;
pub const MAX_RUNS: usize = 100;
pub const MAX_CASES: usize = 500;
pub const MAX_CONFIRMING: usize = 60;
pub const MAX_POINTS: f64 = 10_000.0;
pub const MAX_RULES: usize = 50;
const GARBLED: &str = "The link's “task” is damaged or cut short. Ask for the link again.";
pub(crate) const NEWER: &str = "This assignment is from a newer version of this site. Reload the page.";

/// Packs a teacher's own assignment for a link. Returns `None` if it is too large.
pub fn pack(assignment: &Assignment) -> Option<String> {
    versioned::pack(2, &v2::Assignment::from(assignment), MAX_BYTES)
}

pub fn unpack(packed: &str) -> Result<Assignment, String> {
    let read = |json: String| match versioned::version(&json)? {
        1 => versioned::read::<v1::Assignment>(&json).map(Assignment::from),
        2 => versioned::read::<v2::Assignment>(&json).map(Assignment::from),
        _ => Err(Unreadable::Newer),
    };
    match versioned::unpack(packed, MAX_BYTES).and_then(read) {
        Ok(assignment) if could_come_from_the_form(&assignment) => Ok(assignment),
        Ok(_) | Err(Unreadable::Garbled) => Err(GARBLED.into()),
        Err(Unreadable::Newer) => Err(NEWER.into()),
    }
}

/// Anyone can forge a link, so we accept only the assignments that the form could have made.
fn could_come_from_the_form(assignment: &Assignment) -> bool {
    let is_plain = |Rule { requirement, deduction }: &Rule| {
        (0.0..=100.0).contains(deduction)
            && match requirement {
                Requirement::OpeningComment => true,
                Requirement::Named(class) => is_name(class),
                Requirement::Uses(term) | Requirement::Avoids(term) | Requirement::Once(term) => {
                    term.is_well_formed()
                }
            }
    };
    let is_sound = |case: &Case| {
        let has_file = |name: &str| assignment.materials.tests.iter().any(|test| test.file.name == name);
        (0.0..=MAX_POINTS).contains(&case.points)
            && case.typed_at.is_sorted()
            && case.typed_at.iter().all(|&at| case.expected.is_char_boundary(at))
            && !matches!(&case.kind, CaseKind::Test(test) if !has_file(&test.file))
    };
    is_own_id(&assignment.id)
        && assignment.cases.iter().chain(&assignment.confirming_cases).all(is_sound)
        && assignment.confirming_cases.len() <= MAX_CONFIRMING
        && assignment.call_tolerance.is_none_or(|tolerance| tolerance >= 0.0)
        && TOTALS.contains(&assignment.total)
        && (1..=MAX_CASES).contains(&assignment.cases.len())
        && assignment.cases_withheld <= MAX_CASES
        && !matches!(assignment.comparison, Comparison::Numbers(Some(..0.0)))
        && assignment.rules.len() <= MAX_RULES
        && assignment.rules.iter().all(is_plain)
        && (assignment.solution_class.is_empty() || is_name(&assignment.solution_class))
        && assignment.solution_steps <= MAX_TEST_STEPS
        && (1..=MAX_TIME_LIMIT).contains(&assignment.time_limit)
}
