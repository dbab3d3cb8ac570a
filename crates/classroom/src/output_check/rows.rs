//! Builds the table that shows a run beside what it should have been, one exchange in each row.

use sameseed_base::guess::{Clue, secret};

use super::{
    Row,
    dialogue::Exchange,
    judgement::Judgement,
    phrase::{GUESS_PROMPT, SEED_ECHO, SEED_PROMPT},
    report::clipped,
    segment::SegmentKind,
};

pub(super) const MAX_ROWS: usize = 100;
const MAX_ROW_LENGTH: usize = 600;

pub(super) fn rows(judgement: &Judgement) -> Vec<Row> {
    let dialogue = &judgement.dialogue;
    let mut rows: Vec<Row> = Vec::new();
    let mut is_over = false;
    for number in 0..MAX_ROWS {
        let exchange = dialogue.exchanges.get(number);
        is_over |= exchange.is_none() && number >= judgement.input.len();
        if is_over && exchange.is_none() {
            break;
        }
        let mut actual: String =
            exchange.iter().flat_map(|exchange| &exchange.0).map(|segment| &*segment.text).collect();
        if number + 1 == dialogue.exchanges.len() {
            actual.push_str(dialogue.crash.as_deref().unwrap_or(""));
        }
        let mut expected = String::new();
        if !is_over {
            expected.push_str(if number == 0 { SEED_PROMPT } else { GUESS_PROMPT });
            expected.extend(exchange.into_iter().flat_map(Exchange::typing).map(|segment| &*segment.text));
            if number == 0 {
                expected.extend(judgement.seed().map(|seed| format!("{SEED_ECHO}{seed}\n")));
            } else if let Some(clue) = clue(judgement, number) {
                expected.push_str(&format!("{}\n", clue.text(number)));
                is_over = clue == Clue::Correct;
            }
        }
        rows.push(Row {
            expected: clipped(&expected, MAX_ROW_LENGTH),
            actual: clipped(&actual, MAX_ROW_LENGTH),
        });
    }
    rows
}

/// The right answer to a guess. If the input is not known, the program's own answer is assumed to be right.
fn clue(judgement: &Judgement, number: usize) -> Option<Clue> {
    match judgement.input.first() {
        Some(&seed) => Some(Clue::of(secret(seed), *judgement.input.get(number)?)),
        None => match judgement.dialogue.exchanges.get(number)?.answer()?.kind {
            SegmentKind::Hint(clue) => clue.or(Some(Clue::Higher)),
            _ => Some(Clue::Correct),
        },
    }
}
