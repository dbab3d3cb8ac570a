//! An array of random numbers: its extremes, total and average, reversed and sorted.

use std::sync::Arc;

use super::{
    Console, Outcome, Setup, Stop,
    listing::{BLOCK, Listing, Order},
};
use crate::engine::java::{Random, printf::fixed};

const MAX_LENGTH: i32 = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Array {
    pub numbers: Arc<Vec<i32>>,
    pub average: f64,
}

pub(super) fn run(console: &mut Console, setup: &Setup) -> Result<(), Stop> {
    console.print("n: ");
    let n = console.next_int()?;
    if !(1..=MAX_LENGTH).contains(&n) {
        let fault = if n < 1 { "an array needs at least one number" } else { "that is over the limit" };
        return Err(Stop::Refused(format!("n cannot be {n}: {fault}. It must be from 1 to 1,000,000.")));
    }

    let mut random = setup.random();
    let mut numbers = vec![0; n as usize];
    let mut figures = Figures { biggest: 0, smallest: i32::MAX, total: 0 };
    for block in numbers.chunks_mut(BLOCK) {
        figures = draw(block, &mut random, 2 * n + 1, figures);
    }
    let Figures { biggest, smallest, total } = figures;
    let average = total as f64 / f64::from(n);

    let numbers = Arc::new(numbers);
    let listing = |order| Listing::new(numbers.clone(), order);
    console.println("");
    console.print_listing("Numbers", listing(Order::Drawn));
    console.print_value("Biggest", &biggest);
    console.print_value("Smallest", &smallest);
    console.print_listing("Reversed", listing(Order::Reversed));
    console.print_value("Total", &total);
    console.print_value("Average", &fixed(average, 2));
    console.print_listing("Sorted", listing(Order::Sorted));

    console.report(Outcome::Array(Array { numbers, average }));
    Ok(())
}

struct Figures {
    biggest: i32,
    smallest: i32,
    total: i64,
}

#[inline(never)]
fn draw(mut unfilled: &mut [i32], random: &mut Random, bound: i32, so_far: Figures) -> Figures {
    let Figures { mut biggest, mut smallest, mut total } = so_far;
    // A slice pattern and plain comparisons: a build for size would make a call of each iterator step and `max`.
    while let [slot, rest @ ..] = unfilled {
        let number = random.next_int_below(bound);
        if number > biggest {
            biggest = number;
        }
        if number < smallest {
            smallest = number;
        }
        total += number as i64;
        (*slot, unfilled) = (number, rest);
    }
    Figures { biggest, smallest, total }
}
