//! `break`, `continue`, `yield`, `return` and `try`. A `finally` block is compiled once, and entered like a subroutine.

use sameseed_compiler::model::{
    Type,
    body::{Catch, Expression, JumpTarget, Statement},
};

use super::{Emitter, Label};
use crate::{
    debug::info::Probe,
    image::Handler,
    op::{Op, Register},
};

#[derive(Clone, Copy)]
pub enum Exit {
    Target {
        target: JumpTarget,
        end: Label,
        /// Where `continue` goes, if the target is a loop.
        next_iteration: Option<Label>,
        /// Where `yield` puts its value, if the target is a switch expression.
        result: Option<Register>,
    },
    Finally(Finally),
}

#[derive(Clone, Copy)]
pub struct Finally {
    start: Label,
    /// Holds the address at which to continue after the block.
    link: Register,
    /// Holds a pending return value or exception while the block runs.
    kept: Register,
}

impl<'a> Emitter<'a> {
    pub(super) fn leave(&mut self, wanted: JumpTarget, value: Option<&'a Expression>) {
        let (depth, end, result) = self.find_exit(|depth, exit| match exit {
            Exit::Target { target, end, result, .. } if target == wanted => Some((depth, end, result)),
            _ => None,
        });
        match value.zip(result) {
            Some((value, result)) if self.finallies_above(depth).is_empty() => self.value_into(value, result),
            Some((value, result)) => self.scoped(|this| {
                let register = this.value(value);
                let register = this.run_finallies(depth, Some(register));
                this.copy(result, register);
            }),
            None => _ = self.run_finallies(depth, None),
        }
        self.emit(Op::Jump(end));
    }

    pub(super) fn continue_loop(&mut self, wanted: JumpTarget) {
        let (depth, next_iteration) = self.find_exit(|depth, exit| match exit {
            Exit::Target { target, next_iteration, .. } if target == wanted => Some((depth, next_iteration?)),
            _ => None,
        });
        self.run_finallies(depth, None);
        self.emit(Op::Jump(next_iteration));
    }

    pub(super) fn return_statement(&mut self, value: Option<&'a Expression>) {
        self.scoped(|this| {
            let register = value.map(|value| this.value(value));
            let register = this.run_finallies(0, register);
            this.probe(Probe::Returned(value.map(|value| (register, value.ty.primitive()))));
            this.emit(Op::Return(register));
        });
    }

    fn find_exit<T>(&self, test: impl Fn(usize, Exit) -> Option<T>) -> T {
        let found = self.exits.iter().enumerate().rev().find_map(|(depth, &exit)| test(depth, exit));
        found.expect("the checker gives every jump a statement around it")
    }

    /// The `finally` blocks that a jump to the exit at `depth` passes through, with the innermost first.
    fn finallies_above(&self, depth: usize) -> Vec<Finally> {
        let finally = |exit: &Exit| if let Exit::Finally(finally) = *exit { Some(finally) } else { None };
        self.exits[depth..].iter().rev().filter_map(finally).collect()
    }

    /// Runs the `finally` blocks above `depth`. Returns the register that holds `value` afterwards.
    fn run_finallies(&mut self, depth: usize, mut value: Option<Register>) -> Register {
        for finally in self.finallies_above(depth) {
            if let Some(value) = &mut value {
                self.copy(finally.kept, *value);
                *value = finally.kept;
            }
            self.emit(Op::Enter(finally.link, finally.start));
        }
        value.unwrap_or(0)
    }

    pub(super) fn try_statement(
        &mut self,
        body: &'a [Statement],
        catches: &'a [Catch],
        finally: Option<&'a [Statement]>,
    ) {
        let Some(statements) = finally else {
            return self.try_catch(body, catches);
        };
        self.scoped(|this| {
            let finally = Finally { start: this.label(), link: this.temporary(), kept: this.temporary() };
            let (start, done) = (this.here(), this.label());
            this.exits.push(Exit::Finally(finally));
            this.try_catch(body, catches);
            this.exits.pop();
            this.emit(Op::Jump(done));
            this.catch_all(start, finally.kept);
            this.emit(Op::Enter(finally.link, finally.start));
            this.emit(Op::Throw(finally.kept));
            this.bind(finally.start);
            if catches.iter().any(|catch| this.is_generated(catch)) {
                this.without_steps(|this| this.block(statements));
            } else {
                this.block(statements);
            }
            this.emit(Op::Leave(finally.link));
            this.bind(done);
            this.emit(Op::Enter(finally.link, finally.start));
        });
    }

    /// Whether the checker wrote this `catch`, and any `finally` after it, to close a resource.
    fn is_generated(&self, catch: &Catch) -> bool {
        self.linker.model()[catch.local].name.is_empty()
    }

    fn try_catch(&mut self, body: &'a [Statement], catches: &'a [Catch]) {
        let start = self.here();
        self.block(body);
        let (covers, end) = (start..self.here(), self.label());
        for catch in catches {
            self.emit(Op::Jump(end));
            self.scoped(|this| {
                let (register, start) = (this.declare(catch.local), this.here());
                for &class in &catch.classes {
                    let class = this.linker.class(&Type::of(class));
                    this.function.handlers.push(Handler { covers: covers.clone(), class, register, start });
                }
                if this.is_generated(catch) {
                    this.without_steps(|this| this.block(&catch.body));
                } else {
                    this.block(&catch.body);
                }
            });
        }
        self.bind(end);
    }
}
