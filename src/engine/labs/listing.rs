//! An array as `Arrays.toString` prints it. The screen needs only the ends of a long one,
//! so nothing else is reversed, sorted or formatted until the whole text is asked for.

use std::sync::Arc;

use crate::engine::text::grouped;

const MAX_SHOWN: usize = 200;
/// How many numbers show at each end of a long array.
const END: usize = 10;
/// Long loops take this many numbers a call, as a browser switches to optimised code only between calls.
pub(super) const BLOCK: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Drawn,
    Reversed,
    Sorted,
}

impl Order {
    /// The numbers must not be negative.
    pub fn arrange(self, numbers: &[i32]) -> Vec<i32> {
        match self {
            Self::Drawn => numbers.to_vec(),
            Self::Reversed => numbers.iter().rev().copied().collect(),
            Self::Sorted if numbers.len() <= MAX_SHOWN => smallest(numbers, numbers.len(), 1),
            Self::Sorted => counting_sort(numbers),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    numbers: Arc<Vec<i32>>,
    order: Order,
}

impl Listing {
    pub(super) fn new(numbers: Arc<Vec<i32>>, order: Order) -> Self {
        Self { numbers, order }
    }

    pub fn is_long(&self) -> bool {
        self.numbers.len() > MAX_SHOWN
    }

    /// For the screen.
    pub fn shortened(&self) -> String {
        let mut text = String::new();
        if !self.is_long() {
            self.write_whole(&mut text);
            return text;
        }
        let numbers = self.numbers.as_slice();
        let ends = match self.order {
            Order::Sorted => [smallest(numbers, END, 1), smallest(numbers, END, -1)].concat(),
            _ => [&numbers[..END], &numbers[numbers.len() - END..]].concat(),
        };
        let ends = self.order.arrange(&ends);
        write_list(&mut text, "[", &ends[..END], &format!(", … {} more …", grouped(numbers.len() - 2 * END)));
        write_list(&mut text, ", ", &ends[END..], "]");
        text
    }

    pub(super) fn write_whole(&self, text: &mut String) {
        write_list(text, "[", &self.order.arrange(&self.numbers), "]");
    }
}

/// Writes digits itself, last first, as `write!` would take several times as long over a million numbers.
fn write_list(text: &mut String, opening: &str, numbers: &[i32], closing: &str) {
    const WIDEST: usize = ", 2000000".len();
    let mut bytes = vec![b' '; numbers.len() * WIDEST];
    let mut start = bytes.len();
    for &number in numbers.iter().rev() {
        let mut rest = number as u32;
        loop {
            start -= 1;
            bytes[start] = b'0' + (rest % 10) as u8;
            rest /= 10;
            if rest == 0 {
                break;
            }
        }
        start -= 2;
        bytes[start] = b',';
    }
    text.push_str(opening);
    text.push_str(str::from_utf8(&bytes[start + 2..]).expect("digits are text"));
    text.push_str(closing);
}

/// An insertion sort that keeps only its first `count` numbers. A `sign` of -1 gives the biggest instead.
fn smallest(numbers: &[i32], count: usize, sign: i32) -> Vec<i32> {
    let mut kept = Vec::new();
    for block in numbers.chunks(BLOCK) {
        keep_smallest(&mut kept, block, count, sign);
    }
    kept
}

#[inline(never)]
fn keep_smallest(kept: &mut Vec<i32>, mut numbers: &[i32], count: usize, sign: i32) {
    let worst = |kept: &[i32]| kept.get(count - 1).map_or(i32::MAX, |last| last * sign);
    let mut worst_kept = worst(kept);
    while let &[number, ref rest @ ..] = numbers {
        numbers = rest;
        if number * sign < worst_kept {
            let mut place = kept.len();
            while place > 0 && kept[place - 1] * sign > number * sign {
                place -= 1;
            }
            kept.insert(place, number);
            kept.truncate(count);
            worst_kept = worst(kept);
        }
    }
}

/// Linear in time and memory, as no number is above twice the length.
fn counting_sort(numbers: &[i32]) -> Vec<i32> {
    let mut counts = vec![0_u32; numbers.iter().max().map_or(0, |biggest| *biggest as usize + 1)];
    for &number in numbers {
        counts[number as usize] += 1;
    }
    let mut sorted = Vec::with_capacity(numbers.len());
    for (number, &count) in counts.iter().enumerate() {
        for _ in 0..count {
            sorted.push(number as i32);
        }
    }
    sorted
}
