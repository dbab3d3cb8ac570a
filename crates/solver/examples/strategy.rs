//! Prints perfect play for classic Mastermind, in the format of `crates/solver/src/classic-strategy.txt`. Do
//! not regenerate that file: a changed search may break ties differently, and saved games depend on it.

use sameseed_solver::{Board, Code, Score, advise, strategy::position_of};

fn main() {
    print_positions(&[], &Board::CLASSIC.codes());
}

fn print_positions(history: &[(Code, Score)], possible: &[Code]) {
    if possible.len() <= 2 {
        return;
    }
    let guess = advise(Board::CLASSIC, history).guess;
    println!("{}{guess}", position_of(history));
    for score in (0..=4).flat_map(|correct| (0..=correct).map(move |placed| Score { correct, placed })) {
        let left: Vec<Code> = possible.iter().copied().filter(|code| code.score(guess) == score).collect();
        print_positions(&[history, &[(guess, score)]].concat(), &left);
    }
}
