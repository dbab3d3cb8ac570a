//! A port of `java.util.Random`.
//!
//! The same seed and the same calls give exactly the values that Java gives, on every platform. The crate has
//! no dependencies, and never reads a clock or any other source of entropy.

#![warn(missing_docs)]

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const INCREMENT: u64 = 0xB;
const STATE_BITS: u32 = 48;

/// The generator of `java.util.Random`: the same seed and calls give the same values.
///
/// Like Java's generator, it is predictable. Do not use it for passwords or keys.
///
/// ```
/// let mut random = sameseed_random::Random::new(0);
/// assert_eq!(random.next_int(), -1155484576);
/// ```
#[derive(Clone, Debug)]
pub struct Random {
    /// Java's 48 bits, held at the top of the word so that overflow does the masking.
    state: u64,
}

impl Random {
    /// `new Random(seed)`.
    pub fn new(seed: i64) -> Self {
        Self { state: (seed as u64 ^ MULTIPLIER) << (64 - STATE_BITS) }
    }

    /// `nextInt()`.
    pub fn next_int(&mut self) -> i32 {
        self.next_bits(32)
    }

    /// `nextInt(bound)`: from 0 up to, but not including, `bound`.
    ///
    /// # Panics
    ///
    /// If `bound` is not positive, where Java throws `IllegalArgumentException`.
    #[inline]
    pub fn next_int_below(&mut self, bound: i32) -> i32 {
        assert!(bound > 0, "bound must be positive");
        if bound & (bound - 1) == 0 {
            return ((i64::from(bound) * i64::from(self.next_bits(31))) >> 31) as i32;
        }
        self.unbiased_remainder(bound)
    }

    /// `nextInt(origin, bound)` of JDK 17 and later: from `origin` up to, but not including, `bound`.
    ///
    /// When the width is a power of two, this is not `origin + nextInt(width)`.
    ///
    /// # Panics
    ///
    /// If `origin` is not below `bound`, where Java throws `IllegalArgumentException`.
    pub fn next_int_between(&mut self, origin: i32, bound: i32) -> i32 {
        assert!(origin < bound, "bound must be greater than origin");
        let width = bound.abs_diff(origin);
        if width.is_power_of_two() {
            return origin + (self.next_int() & (width - 1) as i32);
        }
        if let Ok(width) = i32::try_from(width) {
            return origin + self.unbiased_remainder(width);
        }
        loop {
            let value = self.next_int();
            if (origin..bound).contains(&value) {
                return value;
            }
        }
    }

    /// `nextLong()`.
    pub fn next_long(&mut self) -> i64 {
        let high = i64::from(self.next_int()) << 32;
        high.wrapping_add(self.next_int().into())
    }

    /// `nextDouble()`: from 0 up to, but not including, 1.
    pub fn next_double(&mut self) -> f64 {
        let high = i64::from(self.next_bits(26)) << 27;
        (high + i64::from(self.next_bits(27))) as f64 / (1_u64 << 53) as f64
    }

    /// `nextFloat()`: from 0 up to, but not including, 1.
    pub fn next_float(&mut self) -> f32 {
        self.next_bits(24) as f32 / (1 << 24) as f32
    }

    /// `nextBoolean()`.
    pub fn next_boolean(&mut self) -> bool {
        self.next_bits(1) != 0
    }

    /// Returns a uniform value below `bound`. A draw in the last, incomplete block of `bound` values is
    /// rejected, because it would favour small results.
    #[inline]
    fn unbiased_remainder(&mut self, bound: i32) -> i32 {
        loop {
            let bits = self.next_bits(31);
            let remainder = bits % bound;
            if bits - remainder <= i32::MAX - (bound - 1) {
                return remainder;
            }
        }
    }

    #[inline]
    fn next_bits(&mut self, bits: u32) -> i32 {
        self.state = self.state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT << (64 - STATE_BITS));
        (self.state >> (64 - bits)) as i32
    }
}
