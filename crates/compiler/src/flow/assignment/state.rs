//! What is known of the variables at one place in a method.

/// A set of small numbers.
#[derive(Clone, Default)]
pub struct Bits(Vec<u64>);

impl Bits {
    pub fn contains(&self, index: usize) -> bool {
        self.0.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    pub fn set(&mut self, index: usize, is_in: bool) {
        if self.contains(index) != is_in {
            self.0.resize(self.0.len().max(index / 64 + 1), 0);
            self.0[index / 64] ^= 1 << (index % 64);
        }
    }

    pub fn add_all(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }

    pub fn keep_only(&mut self, other: &Self) {
        self.0.truncate(other.0.len());
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= other);
    }
}

/// The default state is that of unreachable code, where Java counts every variable as both assigned and unassigned.
#[derive(Clone, Default)]
pub struct State {
    pub is_reached: bool,
    /// The variables that some path to here has not assigned.
    pub maybe_unassigned: Bits,
    /// The variables that some path to here has assigned.
    pub maybe_assigned: Bits,
}

impl State {
    pub fn start() -> Self {
        Self { is_reached: true, ..Self::default() }
    }

    /// Adds the paths that lead to `other`.
    pub fn join(&mut self, other: &Self) {
        self.is_reached |= other.is_reached;
        self.maybe_unassigned.add_all(&other.maybe_unassigned);
        self.maybe_assigned.add_all(&other.maybe_assigned);
    }

    pub fn set(&mut self, index: usize, is_assigned: bool) {
        self.maybe_unassigned.set(index, !is_assigned);
        self.maybe_assigned.set(index, is_assigned);
    }

    /// Carries this state through a `finally` block, which ends in `end`.
    pub fn pass_through(&mut self, end: &Self) {
        self.is_reached &= end.is_reached;
        self.maybe_unassigned.keep_only(&end.maybe_unassigned);
        self.maybe_assigned.add_all(&end.maybe_assigned);
    }
}

/// The states after a condition.
#[derive(Default)]
pub struct Branches {
    pub when_true: State,
    pub when_false: State,
}

impl Branches {
    pub fn swapped(self) -> Self {
        Self { when_true: self.when_false, when_false: self.when_true }
    }

    pub fn joined(mut self) -> State {
        self.when_true.join(&self.when_false);
        self.when_true
    }
}
