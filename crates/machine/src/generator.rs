//! Extends `sameseed_random::Random` with the methods that only Java programs use, which its public API leaves out.

use sameseed_random::Random;

#[derive(Clone)]
pub struct Generator {
    pub random: Random,
    /// Gaussian values come in pairs.
    spare_gaussian: Option<f64>,
}

impl Generator {
    pub fn new(seed: i64) -> Self {
        Self { random: Random::new(seed), spare_gaussian: None }
    }

    /// `nextLong(origin, bound)`, for an `origin` below `bound`. `nextLong(bound)` is the same from 0.
    pub fn next_long_between(&mut self, origin: i64, bound: i64) -> i64 {
        let width = bound.abs_diff(origin);
        loop {
            let value = self.random.next_long();
            if width.is_power_of_two() {
                return origin + (value & (width - 1) as i64);
            }
            let bits = value as u64 >> 1;
            match width {
                ..=0x7fff_ffff_ffff_ffff if bits - bits % width + width <= 1 << 63 => {
                    return origin + (bits % width) as i64;
                }
                0x8000_0000_0000_0000.. if (origin..bound).contains(&value) => return value,
                _ => {}
            }
        }
    }

    /// `nextGaussian()`, by Marsaglia's polar method.
    pub fn next_gaussian(&mut self) -> f64 {
        if let Some(spare) = self.spare_gaussian.take() {
            return spare;
        }
        loop {
            let [x, y] = [(); 2].map(|()| 2.0 * self.random.next_double() - 1.0);
            let square = x * x + y * y;
            if square < 1.0 && square != 0.0 {
                let scale = (-2.0 * libm::log(square) / square).sqrt();
                self.spare_gaussian = Some(y * scale);
                return x * scale;
            }
        }
    }
}
