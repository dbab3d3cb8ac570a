//! Making exceptions, and finding their handlers.

use super::Machine;
use crate::{
    Outcome,
    heap::Data,
    native::{Exception, Ref, Text},
};

impl Machine {
    pub(super) fn raise(&mut self, exception: Exception, message: Option<Text>) {
        // A JDK's failed cast always has a message, which may name a class that we lack.
        let is_unknown = exception == Exception::ClassCast && message.is_none();
        let exception = self.new_exception(exception, message);
        self.set_field(exception, "isMessageUnknown", is_unknown).ok();
        self.throw(exception);
    }

    pub(super) fn raise_null(&mut self) {
        let check = self.null_check_at(self.address);
        let (is_known, message) =
            (check.is_some(), check.and_then(|check| check.message.as_deref()).map(Text::from));
        let exception = self.new_exception(Exception::NullPointer, message);
        self.set_field(exception, "isMessageUnknown", !is_known).ok();
        self.throw(exception);
    }

    /// Throws `ExceptionInInitializerError`, or `cause` itself if that is an `Error`.
    pub(super) fn fail_initializer(&mut self, cause: Ref) {
        let mut lineage =
            std::iter::successors(Some(self.heap.class(cause)), |&class| self.image.class(class).superclass);
        if lineage.any(|class| &*self.image.class(class).name == "java.lang.Error") {
            return self.throw(cause);
        }
        let error = self.new_exception(Exception::InInitializer, None);
        self.set_field(error, "cause", cause).ok();
        self.throw(error);
    }

    /// Creates an exception, even if the heap is full.
    fn new_exception(&mut self, exception: Exception, message: Option<Text>) -> Ref {
        self.burn(256);
        let trace = Data::State(Box::new(self.trace(Ref::NULL)));
        let object = self.allocate_past_limit(self.image.exceptions[exception as usize], trace);
        let message = message.map(|message| self.allocate_past_limit(self.image.string, Data::Text(message)));
        self.set_field(object, "detailMessage", message).ok();
        object
    }

    pub(super) fn throw(&mut self, exception: Ref) {
        self.note_thrown(exception);
        let class = self.heap.class(exception);
        let mut top = 0;
        loop {
            let function = self.image.function_at(self.address);
            self.fuel -= 1 + function.handlers.len() as i64;
            top = top.max(self.base + function.registers as usize);
            let mut handlers = function.handlers.iter();
            let handler = handlers.find(|handler| {
                handler.covers.contains(&self.address) && self.image.is_subtype(class, handler.class)
            });
            if let Some(handler) = handler {
                // Clear the registers of the `try` block and its calls, so that they do not keep garbage alive.
                let dead = &mut self.stack[self.base + usize::from(handler.register)..top];
                dead.fill(0);
                dead[0] = exception.0.into();
                self.address = handler.start;
                return;
            }
            let Some(frame) = self.frames.pop() else { break };
            (self.address, self.base) = (frame.address - 1, frame.base as usize);
        }
        // Nothing catches this only if it was thrown while an uncaught exception was being reported.
        let heading = self.class_name(exception).unwrap_or_default().to_string();
        let report = format!("Exception in thread \"main\" {heading}\n");
        self.chain = vec![self.thrown(exception, heading)];
        self.outcome = Some(Outcome::Crashed(self.crash(exception, report)));
    }
}
