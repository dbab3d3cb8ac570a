//! The linker. It compiles the code that is reachable from `main`, and nothing else.
//!
//! It first links the base: the library code that every program with the same kind of entry reaches. The base
//! depends only on which parts of JUnit the program uses, so a [`Recompiler`](crate::Recompiler) can keep it, and
//! still make the same image.

mod class_file;
mod classes;
mod debug;
mod dispatch;
mod reflection;

use std::collections::HashMap;

use sameseed_compiler::{
    check::Checker,
    diagnostic::Diagnostic,
    model::{ClassId, FieldId, MethodId, Model, Primitive, Type},
    source::Span,
};

use self::dispatch::Instance;
pub use self::{dispatch::LambdaBody, reflection::Action};
use crate::{
    builtin,
    emit::Emitter,
    image::{Function, Image, MethodName, NO_CLASS, NativeMethod, RuntimeClass},
    library,
    native::{Exception, Natives, Text},
    op::{Address, ClassIndex, Op},
};

/// The number by which a call refers to a function, until [`Linker::add_program`] replaces it with an address.
pub type FunctionIndex = u32;

/// A function that is still to be compiled.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Job {
    Method(MethodId),
    Initializer(ClassId),
}

/// A `Linker<()>` has been parted from its checker, so that it can be kept and cloned.
#[derive(Clone)]
pub struct Linker<C = Checker> {
    pub checker: C,
    pub image: Image,
    pub is_traced: bool,
    pub addresses: Vec<Address>,
    pub functions: HashMap<Job, FunctionIndex>,
    jobs: Vec<Job>,
    classes: HashMap<Type, ClassIndex>,
    /// An instance field's offset, or a static one's index.
    pub fields: HashMap<FieldId, u32>,
    literals: HashMap<Text, u32>,
    pub natives: HashMap<MethodId, u32>,
    /// The methods that are called virtually, with their classes.
    pub selectors: Vec<(MethodId, ClassIndex)>,
    selector_indexes: HashMap<MethodId, u32>,
    pub instances: Vec<Instance>,
    /// The annotations that `Mirror.isUsed` has asked about, with the answers that the code depends on.
    assumptions: Vec<(ClassId, bool)>,
}

impl<C> Linker<C> {
    /// Returns the same linker with another checker, and the checker that it had.
    pub fn replace_checker<D>(self, checker: D) -> (Linker<D>, C) {
        let linker = Linker {
            checker,
            image: self.image,
            is_traced: self.is_traced,
            addresses: self.addresses,
            functions: self.functions,
            jobs: self.jobs,
            classes: self.classes,
            fields: self.fields,
            literals: self.literals,
            natives: self.natives,
            selectors: self.selectors,
            selector_indexes: self.selector_indexes,
            instances: self.instances,
            assumptions: self.assumptions,
        };
        (linker, self.checker)
    }

    /// Whether this base is the one that would be linked for the program in `model`.
    pub fn suits(&self, model: &Model) -> bool {
        self.assumptions.iter().all(|(class, is_used)| model.used_annotations.contains(class) == *is_used)
    }
}

impl Linker {
    /// Links the base. `launcher` is the class of the library at whose `main` the programs start, if they do.
    pub fn base(checker: Checker, launcher: Option<&str>) -> Self {
        let mut linker = Self {
            checker,
            image: Image { classes: vec![RuntimeClass::default()], ..Image::default() },
            is_traced: false,
            addresses: Vec::new(),
            functions: HashMap::new(),
            jobs: Vec::new(),
            classes: HashMap::new(),
            fields: HashMap::new(),
            literals: HashMap::new(),
            natives: HashMap::new(),
            selectors: Vec::new(),
            selector_indexes: HashMap::new(),
            instances: Vec::new(),
            assumptions: Vec::new(),
        };
        linker.add_machine_classes();
        let roots = [Some(linker.crash_method()), launcher.map(|class| linker.checker.library_main(class))];
        for root in roots.into_iter().flatten() {
            linker.function(root);
        }
        linker.run_jobs(false);
        linker
    }

    /// Compiles everything that `entry` can reach, and makes the image ready to run from there. If the program is
    /// past a limit, or the library has a bug, the checker's diagnostics say so.
    pub fn add_program(&mut self, entry: MethodId) {
        self.image.start = self.image.code.len() as Address;
        Emitter::start(self, entry);
        self.run_jobs(true);
        self.relate_arrays();
        self.resolve_calls();
    }

    /// Compiles the scheduled functions, and all that they reach. Those that depend on the program wait for it.
    fn run_jobs(&mut self, has_program: bool) {
        let mut waiting = Vec::new();
        while let Some(job) = self.jobs.pop() {
            let index = self.functions[&job];
            match job {
                Job::Method(method) if !has_program && self.is_reflective_call(method) => waiting.push(job),
                Job::Method(method) => Emitter::method(self, index, method),
                Job::Initializer(class) => Emitter::initializer(self, index, class),
            }
            if self.jobs.is_empty() {
                self.dispatch();
            }
        }
        self.jobs = waiting;
    }

    /// `Throwable.crash`, which reports an exception that nothing caught.
    pub fn crash_method(&mut self) -> MethodId {
        self.checker.load(ClassId::THROWABLE);
        let model = self.model();
        let crash = model[ClassId::THROWABLE].methods.iter().find(|&&method| &*model[method].name == "crash");
        *crash.expect("the library's Throwable has this method")
    }

    pub fn model(&self) -> &Model {
        &self.checker.model
    }

    pub fn refuse(&mut self, span: Span, message: impl Into<String>) {
        self.checker.diagnostics.push(Diagnostic::unsupported(span, message));
    }

    /// Adds the classes that the machine itself instantiates.
    fn add_machine_classes(&mut self) {
        self.instantiate(ClassId::OBJECT);
        self.image.string = self.instantiate(ClassId::STRING);
        for name in Exception::CLASSES {
            let class = self.checker.library_class(name);
            let class = self.instantiate(class);
            self.image.exceptions.push(class);
        }
    }

    pub fn need_box(&mut self, primitive: Primitive) {
        self.image.boxes[primitive as usize] = self.instantiate(primitive.box_class());
    }

    pub fn need_class_objects(&mut self) {
        let class = self.checker.library_class("java.lang.Class");
        self.image.class_class = self.instantiate(class);
    }

    pub fn function(&mut self, method: MethodId) -> FunctionIndex {
        self.schedule(Job::Method(method))
    }

    fn schedule(&mut self, job: Job) -> FunctionIndex {
        if let Some(&index) = self.functions.get(&job) {
            return index;
        }
        let index = self.reserve_function();
        self.functions.insert(job, index);
        self.jobs.push(job);
        index
    }

    pub fn reserve_function(&mut self) -> FunctionIndex {
        self.addresses.push(0);
        self.addresses.len() as FunctionIndex - 1
    }

    pub fn define_function(&mut self, index: FunctionIndex, function: Function) {
        self.addresses[index as usize] = function.start;
        self.image.functions.push(function);
    }

    pub fn literal(&mut self, text: Text) -> u32 {
        *self.literals.entry(text).or_insert_with_key(|text| {
            self.image.literals.push(text.clone());
            self.image.literals.len() as u32 - 1
        })
    }

    pub fn name_of(&self, method: MethodId) -> MethodName {
        let method = &self.model()[method];
        MethodName { class: self.model()[method.class].binary_name.clone(), method: method.name.clone() }
    }

    /// The index of a native method's Rust function.
    pub fn native(&mut self, method: MethodId) -> u32 {
        if let Some(&index) = self.natives.get(&method) {
            return index;
        }
        let (model, name) = (self.model(), self.name_of(method));
        let parameters: Vec<_> = model[method]
            .parameters
            .iter()
            .map(|parameter| model.describe(&model.erase(parameter)))
            .collect();
        let signature = format!("{}({})", name.method, parameters.join(","));
        let (result, span) = (model.erase(&model[method].result), model[method].span);
        let mut natives = Natives::looking_for(&signature);
        if self.model()[self.model()[method].class].is_in_library() {
            library::bind(&name.class, &mut natives);
            builtin::bind(&name.class, &mut natives);
        }
        if &*name.class == "java.lang.reflect.Mirror" {
            let call = self.model()[self.model()[method].class]
                .methods
                .iter()
                .find(|&&other| self.is_reflective_call(other));
            // Compiling this method also fills in the entries that the others read.
            self.function(*call.expect("the library's Mirror has this method"));
        }
        let Some(function) = natives.found() else {
            self.refuse(span, format!("The native method `{}.{signature}` is not supported.", name.class));
            return 0;
        };
        let result = match result {
            Type::Class(class, _) if &*self.model()[class].binary_name == "java.lang.Class" => {
                self.need_class_objects();
                NO_CLASS
            }
            Type::Class(class, _) => self.instantiate(class),
            Type::Array(_) => self.class(&result),
            _ => NO_CLASS,
        };
        let index = self.image.natives.len() as u32;
        self.image.natives.push(NativeMethod { name, function, result });
        self.natives.insert(method, index);
        index
    }

    fn resolve_calls(&mut self) {
        let resolve = |function: &mut Address| *function = self.addresses[*function as usize];
        for op in &mut self.image.code {
            if let Op::Call(.., function) | Op::CallOn(.., function) | Op::Forward(function) = op {
                resolve(function);
            }
        }
        for class in &mut self.image.classes {
            class.methods.iter_mut().chain([&mut class.initializer]).flatten().for_each(resolve);
        }
    }
}
