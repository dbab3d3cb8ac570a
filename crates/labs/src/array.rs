//! An array of random numbers: its extremes, total and average, reversed and sorted.

use sameseed_base::printf::fixed;

use super::{Console, LabResult, Setup, Stop};

const MAX_LENGTH: i32 = 1_000_000;
/// A slow phone fills and sorts this many numbers within a frame. Longer arrays are left to the worker.
const MAX_QUICK_LENGTH: i32 = 10_000;
const MAX_SAMPLE: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Array {
    pub length: usize,
    /// Up to `MAX_SAMPLE` evenly spaced elements of the unsorted array, for the picture.
    pub sample: Vec<i32>,
    pub average: f64,
}

pub(super) fn run(console: &mut Console, setup: &Setup) -> Result<(), Stop> {
    console.print("n: ");
    let n = console.next_int()?;
    if !(1..=MAX_LENGTH).contains(&n) {
        let fault = if n < 1 { "an array needs at least one number" } else { "that is over the limit" };
        return Err(Stop::Refused(format!("n cannot be {n}: {fault}. It must be from 1 to 1,000,000.")));
    }
    if n > MAX_QUICK_LENGTH {
        console.begin_long_work()?;
    }

    let mut random = setup.random();
    let numbers: Vec<i32> = (0..n).map(|_| random.next_int_below(2 * n + 1)).collect();
    let reversed: Vec<i32> = numbers.iter().rev().copied().collect();
    let sorted = counting_sort(&numbers);
    let total: i64 = numbers.iter().copied().map(i64::from).sum();
    let (length, average) = (numbers.len(), total as f64 / f64::from(n));

    console.println("");
    console.print_array("Numbers", &numbers);
    console.print_value("Biggest", &sorted[length - 1]);
    console.print_value("Smallest", &sorted[0]);
    console.print_array("Reversed", &reversed);
    console.print_value("Total", &total);
    console.print_value("Average", &fixed(average, 2));
    console.print_array("Sorted", &sorted);

    let count = length.min(MAX_SAMPLE);
    let sample = (0..count).map(|index| numbers[index * length / count]).collect();
    console.report(LabResult::Array(Array { length, sample, average }));
    Ok(())
}

/// The assignment forbids a built-in sort. Counting takes linear time, because no number is above twice the
/// array's length.
fn counting_sort(numbers: &[i32]) -> Vec<i32> {
    let mut counts = vec![0; 2 * numbers.len() + 1];
    for &number in numbers {
        counts[number as usize] += 1;
    }
    (0..).zip(counts).flat_map(|(number, count)| std::iter::repeat_n(number, count)).collect()
}
