//! The linker. It compiles the code that is reachable from `main`, and nothing else.

mod classes;
mod dispatch;
mod reflection;

use std::collections::HashMap;

use sameseed_compiler::{
    check::{Checker, Start},
    diagnostic::{Diagnostic, Severity},
    model::{ClassId, FieldId, MethodId, Model, Primitive, Type},
    source::{SourceFile, Span},
};

use self::dispatch::Instance;
pub use self::{dispatch::LambdaBody, reflection::Action};
use crate::{
    Refusal, builtin,
    emit::Emitter,
    image::{Function, Image, MethodName, NO_CLASS, NativeMethod, RuntimeClass},
    library::{self, LIBRARY},
    native::{Exception, Natives, Text},
    op::{Address, ClassIndex, Op},
};

/// The number by which a call refers to a function, until [`Linker::resolve`] replaces it with an address.
pub type FunctionIndex = u32;

/// A function that is still to be compiled.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Job {
    Method(MethodId),
    Initializer(ClassId),
}

pub struct Linker {
    pub checker: Checker,
    pub image: Image,
    pub is_traced: bool,
    /// The calls before this index in the code already hold addresses.
    resolved: usize,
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
}

/// Checks and links a program. Linking can refuse it too, if it is past a limit or the library has a bug.
pub fn link(files: &[SourceFile], start: Start, is_traced: bool) -> Result<Linker, Refusal> {
    let (checker, entry) = Checker::check_from(LIBRARY, files, start);
    let Some(entry) = entry else {
        return Err(Refusal { diagnostics: checker.diagnostics });
    };
    let mut linker = Linker::new(checker, is_traced);
    linker.add_program(entry);
    linker.resolve();
    if linker.checker.diagnostics.iter().any(|diagnostic| diagnostic.severity != Severity::Warning) {
        return Err(Refusal { diagnostics: linker.checker.diagnostics });
    }
    Ok(linker)
}

/// What [`Linker::resolve`] overwrites in a class.
pub struct Tables {
    methods: Vec<Option<FunctionIndex>>,
    initializer: Option<FunctionIndex>,
    supertype_count: usize,
}

impl Linker {
    pub fn new(checker: Checker, is_traced: bool) -> Self {
        let mut linker = Self {
            checker,
            image: Image { classes: vec![RuntimeClass::default()], ..Image::default() },
            is_traced,
            resolved: 0,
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
        };
        linker.add_machine_classes();
        linker
    }

    /// Compiles everything that `entry` can reach, and makes runs start there.
    pub fn add_program(&mut self, entry: MethodId) {
        self.image.start = self.image.code.len() as Address;
        Emitter::start(self, entry);
        while let Some(job) = self.jobs.pop() {
            let index = self.functions[&job];
            match job {
                Job::Method(method) => Emitter::method(self, index, method),
                Job::Initializer(class) => Emitter::initializer(self, index, class),
            }
            if self.jobs.is_empty() {
                self.dispatch();
            }
        }
    }

    /// Makes the image ready to run.
    pub fn resolve(&mut self) -> Vec<Tables> {
        let tables = |class: &RuntimeClass| Tables {
            methods: class.methods.clone(),
            initializer: class.initializer,
            supertype_count: class.supertypes.len(),
        };
        let tables = self.image.classes.iter().map(tables).collect();
        self.relate_arrays();
        self.resolve_calls();
        tables
    }

    /// Undoes [`Self::resolve`], so that another program can be added.
    pub fn reopen(&mut self, tables: Vec<Tables>) {
        for (class, tables) in self.image.classes.iter_mut().zip(tables) {
            (class.methods, class.initializer) = (tables.methods, tables.initializer);
            class.supertypes.truncate(tables.supertype_count);
        }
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
        let first = std::mem::replace(&mut self.resolved, self.image.code.len());
        for op in &mut self.image.code[first..] {
            if let Op::Call(.., function) | Op::CallOn(.., function) | Op::Forward(function) = op {
                resolve(function);
            }
        }
        for class in &mut self.image.classes {
            class.methods.iter_mut().chain([&mut class.initializer]).flatten().for_each(resolve);
        }
    }
}
