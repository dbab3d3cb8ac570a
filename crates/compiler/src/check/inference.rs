//! Type inference. Each omitted type argument is an unknown that collects bounds, and is solved when it is needed.

use super::Checker;
use crate::{diagnostic::Diagnostic, model::Type, source::Span};

/// Subtyping with wildcards may never end, and a type can double in size with each call. Real programs stay
/// far below these limits.
const MAX_DEPTH: usize = 40;
const MAX_STEPS: usize = 3_000_000;
const MAX_PARTS: usize = 200;

#[derive(Default)]
pub(super) struct Unknowns {
    bounds: Vec<Bounds>,
    /// The bounds in the order that they were added, so that a failed attempt can be rolled back.
    trail: Vec<(u32, Bound)>,
    depth: usize,
    steps: usize,
}

#[derive(Default)]
struct Bounds {
    equal: Option<Type>,
    lower: Vec<Type>,
    upper: Vec<Type>,
    is_being_solved: bool,
}

enum Bound {
    Equal,
    Lower,
    Upper,
}

impl Unknowns {
    pub fn fresh(&mut self) -> Type {
        self.bounds.push(Bounds::default());
        Type::Unknown(self.bounds.len() as u32 - 1)
    }

    /// What `ty` stands for, if it is an unknown that equals another type.
    pub fn known<'a>(&'a self, mut ty: &'a Type) -> Type {
        while let Some(equal) = self.equal(ty) {
            ty = equal;
        }
        ty.clone()
    }

    /// Like [`Self::known`], but also replaces the unknowns inside `ty`.
    pub fn fill(&self, ty: &Type) -> Type {
        if !is_open(ty) {
            return ty.clone();
        }
        ty.replace(&|part| self.equal(part).map(|equal| self.fill(equal)))
    }

    /// The lower and upper bounds of an unknown.
    pub fn bounds_of(&self, unknown: u32) -> impl Iterator<Item = &Type> {
        let bounds = &self.bounds[unknown as usize];
        bounds.lower.iter().chain(&bounds.upper)
    }

    pub fn lower_bound(&self, unknown: u32) -> Option<&Type> {
        self.bounds[unknown as usize].lower.iter().find(|lower| !is_open(lower))
    }

    fn equal(&self, ty: &Type) -> Option<&Type> {
        let Type::Unknown(unknown) = ty else { return None };
        self.bounds[*unknown as usize].equal.as_ref()
    }

    fn of(&mut self, unknown: u32) -> &mut Bounds {
        &mut self.bounds[unknown as usize]
    }

    fn set_equal(&mut self, unknown: u32, ty: Type) {
        self.of(unknown).equal = Some(ty);
        self.trail.push((unknown, Bound::Equal));
    }

    fn roll_back(&mut self, length: usize) {
        for (unknown, bound) in self.trail.split_off(length) {
            let bounds = self.of(unknown);
            match bound {
                Bound::Equal => bounds.equal = None,
                Bound::Lower => _ = bounds.lower.pop(),
                Bound::Upper => _ = bounds.upper.pop(),
            }
        }
    }

    /// Whether `ty`, filled in, has more parts than `room`.
    fn exceeds(&self, ty: &Type, room: &mut usize) -> bool {
        let Some(left) = room.checked_sub(1) else { return true };
        *room = left;
        self.equal(ty).into_iter().chain(ty.parts()).any(|part| self.exceeds(part, room))
    }
}

/// Whether `ty` contains an unknown.
pub(super) fn is_open(ty: &Type) -> bool {
    ty.mentions(&|part| matches!(part, Type::Unknown(_)))
}

impl Checker {
    /// Runs `question`, and keeps the bounds that it adds only if it returns true.
    pub(super) fn attempt(&mut self, question: impl FnOnce(&mut Self) -> bool) -> bool {
        let length = self.unknowns.trail.len();
        let answer = question(self);
        if !answer {
            self.unknowns.roll_back(length);
        }
        answer
    }

    /// Runs `question`, and then discards the bounds that it added.
    pub(super) fn probe<T>(&mut self, question: impl FnOnce(&mut Self) -> T) -> T {
        let length = self.unknowns.trail.len();
        let answer = question(self);
        self.unknowns.roll_back(length);
        answer
    }

    /// Runs one step of comparing two types, within the limits on depth and steps.
    pub(super) fn relate(&mut self, question: impl FnOnce(&mut Self) -> bool) -> bool {
        self.unknowns.steps += 1;
        if self.unknowns.depth >= MAX_DEPTH || self.unknowns.steps > MAX_STEPS {
            self.give_up_on_types();
            return false;
        }
        self.unknowns.depth += 1;
        let answer = question(self);
        self.unknowns.depth -= 1;
        answer
    }

    pub(super) fn within_size(&mut self, ty: Type) -> Type {
        if self.unknowns.exceeds(&ty, &mut { MAX_PARTS }) {
            self.give_up_on_types();
            return Type::Error;
        }
        ty
    }

    fn give_up_on_types(&mut self) {
        let span =
            self.current_class().map_or(Span { line: 1, ..Span::default() }, |class| self.model[class].span);
        self.report(Diagnostic::unsupported(
            span,
            "The generic types in this class are too involved to work out.",
        ));
    }

    pub(super) fn add_lower(&mut self, unknown: u32, ty: &Type) -> bool {
        let bounds = self.unknowns.of(unknown);
        if bounds.lower.contains(ty) {
            return true;
        }
        bounds.lower.push(ty.clone());
        let uppers = bounds.upper.clone();
        self.unknowns.trail.push((unknown, Bound::Lower));
        uppers.iter().all(|upper| self.is_subtype(ty, upper))
    }

    pub(super) fn add_upper(&mut self, unknown: u32, ty: &Type) -> bool {
        let bounds = self.unknowns.of(unknown);
        if bounds.upper.contains(ty) {
            return true;
        }
        bounds.upper.push(ty.clone());
        let lowers = bounds.lower.clone();
        self.unknowns.trail.push((unknown, Bound::Upper));
        lowers.iter().all(|lower| self.is_subtype(lower, ty))
    }

    pub(super) fn add_equal(&mut self, unknown: u32, ty: &Type) -> bool {
        let ty = self.within_size(ty.clone());
        let ty = self.unknowns.fill(&ty);
        if ty.mentions(&|part| *part == Type::Unknown(unknown)) {
            return false;
        }
        self.unknowns.set_equal(unknown, ty.clone());
        let bounds = self.unknowns.of(unknown);
        let (lowers, uppers) = (bounds.lower.clone(), bounds.upper.clone());
        lowers.iter().all(|lower| self.is_subtype(lower, &ty))
            && uppers.iter().all(|upper| self.is_subtype(&ty, upper))
    }

    /// Chooses a type for each unknown in `ty`.
    pub(super) fn solve(&mut self, ty: &Type) -> Type {
        if !is_open(ty) {
            return ty.clone();
        }
        self.solve_parts(ty);
        let ty = self.within_size(ty.clone());
        self.unknowns.fill(&ty)
    }

    fn solve_parts(&mut self, ty: &Type) {
        self.relate(|checker| {
            match checker.unknowns.known(ty) {
                Type::Unknown(unknown) => checker.solve_unknown(unknown),
                known => known.parts().iter().for_each(|part| checker.solve_parts(part)),
            }
            true
        });
    }

    /// This cannot fail, because each bound was checked against the others when it was added.
    fn solve_unknown(&mut self, unknown: u32) {
        let bounds = self.unknowns.of(unknown);
        if std::mem::replace(&mut bounds.is_being_solved, true) {
            return;
        }
        for lower in bounds.lower.clone() {
            // A bound that is itself an unknown has already passed on its own lower bounds.
            if !matches!(self.unknowns.known(&lower), Type::Unknown(_)) {
                self.solve_parts(&lower);
            }
        }
        self.unknowns.of(unknown).is_being_solved = false;
        if self.unknowns.of(unknown).equal.is_none() {
            let choice = self.choose(unknown);
            if !self.attempt(|checker| checker.add_equal(unknown, &choice)) {
                self.unknowns.set_equal(unknown, choice);
            }
        }
        self.solve_parts(&Type::Unknown(unknown));
    }

    fn choose(&mut self, unknown: u32) -> Type {
        let bounds = self.unknowns.of(unknown);
        let [lowers, uppers] = [bounds.lower.clone(), bounds.upper.clone()].map(|bounds| {
            let sized: Vec<_> = bounds.into_iter().map(|bound| self.within_size(bound)).collect();
            sized.iter().map(|bound| self.unknowns.fill(bound)).collect::<Vec<_>>()
        });
        let lowers: Vec<_> = lowers.into_iter().filter(|lower| !is_open(lower)).collect();
        if !lowers.is_empty() {
            return self.least_upper_bound(&lowers);
        }
        let (open, mut closed): (Vec<_>, Vec<_>) = uppers.into_iter().partition(is_open);
        closed.extend(open.iter().map(|upper| self.model.erase(upper)));
        self.greatest_lower_bound(&closed)
    }
}
