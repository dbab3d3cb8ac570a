//! Each lambda gets a class of its own, whose fields hold the values that the lambda captures.

use sameseed_compiler::{
    model::{LocalId, body::Lambda},
    source::Span,
};

use super::Emitter;
use crate::{
    image::{Field, MethodName},
    link::LambdaBody,
    op::{Op, Register},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Capture {
    This,
    Local(LocalId),
}

impl<'a> Emitter<'a> {
    /// Reads `this` or a local variable. If it belongs to the code around a lambda, the lambda captures it in a field.
    pub(super) fn read(&mut self, wanted: Capture, to: Register) {
        match (wanted, &mut self.captures) {
            (Capture::Local(local), _) if self.variables.contains_key(&local) => {
                self.copy(to, self.variables[&local].register);
            }
            (_, Some(captures)) => {
                let offset = captures.iter().position(|&capture| capture == wanted).unwrap_or_else(|| {
                    captures.push(wanted);
                    captures.len() - 1
                });
                self.emit(Op::GetField(to, 0, offset as u32));
            }
            (Capture::This, None) => self.copy(to, 0),
            (Capture::Local(_), None) => self.emit(Op::Constant(to, 0)),
        }
    }

    pub(super) fn lambda(&mut self, lambda: &'a Lambda, span: Span, to: Register) {
        let (body, captures) = self.lambda_body(lambda, span);
        let model = self.linker.model();
        let fields = captures.iter().map(|capture| match *capture {
            Capture::This => Field { name: "this".into(), is_reference: true },
            Capture::Local(local) => {
                Field { name: model[local].name.clone(), is_reference: model[local].ty.is_reference() }
            }
        });
        let class = self.linker.add_lambda(self.class, lambda.interface, body, fields.collect());
        let (object, done) = (self.temporary(), self.label());
        self.span = span;
        // One object serves every evaluation of a lambda that captures nothing.
        let shared = captures.is_empty().then(|| self.linker.add_static(true));
        if let Some(shared) = shared {
            self.emit(Op::GetStatic(object, shared));
            self.emit(Op::IfNotEqualK(object, 0, done));
        }
        self.emit(Op::New(object, class));
        let value = self.temporary();
        for (offset, capture) in (0..).zip(captures) {
            self.read(capture, value);
            self.emit(Op::PutField(value, object, offset));
        }
        if let Some(shared) = shared {
            self.emit(Op::PutStatic(object, shared));
        }
        self.bind(done);
        self.copy(to, object);
    }

    fn lambda_body(&mut self, lambda: &Lambda, span: Span) -> (LambdaBody, Vec<Capture>) {
        let name = self.function.name.clone().map(|name| {
            let around = match &*name.method {
                "<init>" => "new",
                "<clinit>" => "static",
                method => {
                    method.strip_prefix("lambda$").and_then(|rest| rest.split('$').next()).unwrap_or(method)
                }
            };
            MethodName { method: format!("lambda${around}${}", self.lambda_count).into(), ..name }
        });
        let function = self.linker.reserve_function();
        let mut inner = Emitter::new(self.linker, self.class, name, span);
        inner.is_initialized = self.is_initialized;
        inner.lambda_count = self.lambda_count + 1;
        inner.captures = Some(Vec::new());
        inner.temporary();
        // A method reference has no statement of its own, so its only one has the place of the whole.
        if lambda.body.statements.first().is_none_or(|first| first.span != span) {
            inner.step_through("lambda", &lambda.body);
        }
        inner.body(&lambda.body);
        self.lambda_count = inner.lambda_count;
        let captures = inner.captures.clone().unwrap_or_default();
        inner.finish(function);
        let model = self.linker.model();
        let parameters =
            lambda.body.parameters.iter().map(|&parameter| model[parameter].ty.clone()).collect();
        (LambdaBody { function, parameters }, captures)
    }
}
