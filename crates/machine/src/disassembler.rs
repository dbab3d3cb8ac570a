//! Lists a program's bytecode, with each operand resolved to a name.
//!
//! A [`Program`](crate::Program) keeps only the names that a run needs. The disassembler therefore links the
//! source itself, in the same way, and takes the other names from the linker. Nothing is stored for its sake.

use std::collections::{BTreeSet, HashMap};

use sameseed_compiler::{
    model::{
        ClassId, FieldId, MethodId,
        body::{Expression, ExpressionKind},
        walk::Visitor,
    },
    source::{FileId, SourceFile},
};

use crate::{
    Options, Refusal,
    compile::link_afresh,
    image::{Function, Part},
    link::{Job, Linker},
    op::{Address, ClassIndex, Op, Register},
};

/// Which functions to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// The program's own methods and lambdas. One that nothing calls is not compiled, and so is not listed.
    Program,
    /// Also the library methods that were linked, and the functions that the linker generates.
    WithLibrary,
}

/// Lists the bytecode that [`compile`](crate::compile) makes of `files`.
///
/// Each instruction is a line: its offset in its function, its source line, its name and its operands.
pub fn disassemble(files: &[SourceFile], listing: Listing) -> Result<String, Refusal> {
    let linker = link_afresh(files, Options::default())?;
    let (image, names) = (&linker.image, Names::new(&linker));
    let ends = image.functions.iter().skip(1).map(|next| next.start).chain([image.code.len() as Address]);
    let mut functions: Vec<_> = image.functions.iter().zip(ends).collect();
    let place = |function: &Function| image.places[function.start as usize];
    let own_place = |function: &Function| {
        Some(place(function)).filter(|place| place.file != FileId::LIBRARY && function.name.is_some())
    };
    functions.retain(|(function, _)| listing == Listing::WithLibrary || own_place(function).is_some());
    // The program's functions come first, in the order of the source. The others follow by name.
    functions.sort_by_key(|(function, _)| {
        (own_place(function).is_none(), own_place(function), &names.functions[&function.start])
    });
    let sections = functions.into_iter().map(|(function, end)| {
        let file = files.get(usize::from(place(function).file.0)).map_or("the library", |file| &file.name);
        let heading =
            format!("{} in {file}, registers: {}\n", names.functions[&function.start], function.registers);
        heading + &FunctionListing { names: &names, function, new_objects: Vec::new() }.body(end)
    });
    Ok(sections.collect::<Vec<_>>().join("\n"))
}

/// The names behind the numbers that instructions hold.
struct Names<'a> {
    linker: &'a Linker,
    /// Each function's name, by the address at which it starts.
    functions: HashMap<Address, String>,
    /// The class of each lambda, by the address at which its body starts.
    lambdas: HashMap<Address, ClassIndex>,
    /// `GetField` and `PutField` hold only an offset, so their fields are found from what the source uses there.
    field_uses: HashMap<FieldUse<'a>, BTreeSet<String>>,
}

/// What can be known of a field access both from the source and from the bytecode.
#[derive(PartialEq, Eq, Hash)]
struct FieldUse<'a> {
    /// The class whose code has the access.
    class: &'a str,
    line: u32,
    offset: u32,
    /// Whether it has a [`NullCheck`](crate::image::NullCheck): it is in the program, and not on `this`.
    has_null_check: bool,
}

impl<'a> Names<'a> {
    fn new(linker: &'a Linker) -> Self {
        let mut names =
            Self { linker, functions: HashMap::new(), lambdas: HashMap::new(), field_uses: HashMap::new() };
        // A function with no job of its own is a lambda's body, the start of the program, or a bridge.
        for function in &linker.image.functions {
            let name = match &function.name {
                Some(name) => format!("{}.{}", name.class, name.method),
                None if function.start == linker.image.start => "<start>".into(),
                None => "<bridge>".into(),
            };
            names.functions.insert(function.start, name);
        }
        for (job, &index) in &linker.functions {
            let name = match *job {
                Job::Method(method) => names.method(method),
                Job::Initializer(class) => format!("<initialize {}>", linker.model()[class].binary_name),
            };
            names.functions.insert(linker.addresses[index as usize], name);
        }
        for instance in &linker.instances {
            if let Some(body) = &instance.lambda {
                names.lambdas.insert(linker.addresses[body.function as usize], instance.index);
            }
        }
        for method in &linker.model().methods {
            let statements = method.body.iter().flat_map(|body| &body.statements);
            FieldSearch { names: &mut names, class: method.class }.statements(statements);
        }
        names
    }

    fn method(&self, id: MethodId) -> String {
        let model = self.linker.model();
        if model[model[id].class].instance_initializer == Some(id) {
            return format!("{}.<instance initializer>", model[model[id].class].binary_name);
        }
        let parameters: Vec<_> =
            model[id].parameters.iter().map(|ty| model.describe(&model.erase(ty))).collect();
        format!("{}.{}({})", model[model[id].class].binary_name, model[id].name, parameters.join(", "))
    }

    fn field(&self, id: FieldId) -> String {
        let model = self.linker.model();
        format!("{}.{}", model[model[id].class].binary_name, model[id].name)
    }

    fn static_field(&self, index: u32) -> String {
        let mut fields = self.linker.fields.iter();
        let found = fields.find(|&(&id, &slot)| slot == index && self.linker.model()[id].is_static());
        // The only statics that no source declares hold the lambdas that capture nothing.
        found.map_or_else(|| "<cached lambda>".into(), |(&id, _)| self.field(id))
    }

    fn native(&self, index: u32) -> String {
        let found = self.linker.natives.iter().find(|&(_, &native)| native == index);
        self.method(*found.expect("the linker records every native that it binds").0)
    }

    fn class(&self, class: ClassIndex) -> &str {
        &self.linker.image.class(class).name
    }

    fn literal(&self, index: u32) -> String {
        format!("{:?}", self.linker.image.literals[index as usize].to_string())
    }

    /// A concatenation as Java would write it, with its values in the registers from `first` on.
    fn template(&self, index: u32, first: Register) -> String {
        let mut registers = first..;
        let parts = self.linker.image.templates[index as usize].iter().map(|part| match part {
            Part::Text(text) => format!("{:?}", text.to_string()),
            Part::Primitive(_) | Part::String => format!("r{}", registers.next().unwrap_or_default()),
        });
        parts.collect::<Vec<_>>().join(" + ")
    }
}

/// Fills in [`Names::field_uses`] from the code of `class`.
struct FieldSearch<'a, 'n> {
    names: &'n mut Names<'a>,
    class: ClassId,
}

impl<'a> Visitor<'a> for FieldSearch<'a, '_> {
    fn expression(&mut self, expression: &'a Expression) {
        let linker = self.names.linker;
        let used = match &expression.kind {
            ExpressionKind::Field { object: Some(object), field } => {
                linker.fields.get(field).map(|&offset| (object, offset, self.names.field(*field)))
            }
            ExpressionKind::Unbox(object) => expression
                .ty
                .primitive()
                .map(|primitive| (object, 0, format!("java.lang.{}.value", primitive.box_name()))),
            ExpressionKind::New(new) => {
                self.expressions(new.presets.iter().map(|(_, value)| value));
                None
            }
            _ => None,
        };
        if let Some((object, offset, name)) = used {
            let class = &linker.model()[self.class];
            let has_null_check = !class.is_in_library() && !matches!(object.kind, ExpressionKind::This);
            let key =
                FieldUse { class: &class.binary_name, line: expression.span.line, offset, has_null_check };
            self.names.field_uses.entry(key).or_default().insert(name);
        }
        expression.visit_parts(self);
    }
}

struct FunctionListing<'a> {
    names: &'a Names<'a>,
    function: &'a Function,
    /// The objects that `New` has made and whose hidden fields are being set, with the innermost last.
    new_objects: Vec<(Register, ClassIndex)>,
}

impl FunctionListing<'_> {
    /// The instructions up to the address `end`, and then the exception handlers.
    fn body(mut self, end: Address) -> String {
        let (image, start) = (&self.names.linker.image, self.function.start);
        let mut text = String::new();
        for address in start..end {
            let (op, line) = (image.code[address as usize], image.places[address as usize].line);
            let name: String = format!("{op:?}").chars().take_while(char::is_ascii_alphabetic).collect();
            let row =
                format!("{:5}  line {line:<4} {name:<17} {}", address - start, self.operands(op, address));
            text += row.trim_end();
            text += "\n";
            match op {
                Op::New(object, class) => self.new_objects.push((object, class)),
                Op::Move(_, from) => _ = self.new_objects.pop_if(|(object, _)| *object == from),
                _ => {}
            }
        }
        for handler in &self.function.handlers {
            let (from, to) = (handler.covers.start - start, handler.covers.end - start);
            let (class, target) = (self.names.class(handler.class), self.target(handler.start));
            text += &format!("  catch {class} from {from}..{to} into r{} {target}\n", handler.register);
        }
        text
    }

    fn target(&self, address: Address) -> String {
        format!("-> {}", address - self.function.start)
    }

    /// If a line uses several fields that [`FieldUse`] cannot tell apart, all of them are named.
    fn field(&self, object: Register, offset: u32, address: Address) -> String {
        let lambda = self.names.lambdas.get(&self.function.start).filter(|_| object == 0);
        let new = self.new_objects.last().filter(|(register, _)| *register == object).map(|(_, class)| class);
        if let Some(&class) = lambda.or(new) {
            return format!(
                "hidden field {}",
                self.names.linker.image.class(class).fields[offset as usize].name
            );
        }
        let class = self.function.name.as_ref().map_or("", |name| &name.class);
        let line = self.names.linker.image.places[address as usize].line;
        let has_null_check = self.function.null_checks.iter().any(|check| check.address == address);
        match self.names.field_uses.get(&FieldUse { class, line, offset, has_null_check }) {
            Some(fields) => fields.iter().map(String::as_str).collect::<Vec<_>>().join(" or "),
            None => format!("field #{offset}"),
        }
    }

    /// The match has no catch-all arm, so a new instruction does not compile until it is listed here.
    fn operands(&self, op: Op, address: Address) -> String {
        use Op::*;
        let names = self.names;
        match op {
            Visit | Uncompiled(_) => String::new(),
            StringEquals(a, b, c) => format!("r{a}, r{b}, r{c}"),
            Leave(a) | Return(a) | Throw(a) | InitializeNamed(a) | CheckNull(a) => format!("r{a}"),
            Move(a, b)
            | SquareRoot(a, b)
            | LongToInt(a, b)
            | LongToShort(a, b)
            | LongToChar(a, b)
            | LongToByte(a, b)
            | LongToFloat(a, b)
            | LongToDouble(a, b)
            | DoubleToInt(a, b)
            | DoubleToLong(a, b)
            | DoubleToFloat(a, b)
            | CloneArray(a, b)
            | Length(a, b)
            | StringHash(a, b)
            | StringLength(a, b) => format!("r{a}, r{b}"),
            AddInt(a, b, c)
            | SubtractInt(a, b, c)
            | MultiplyInt(a, b, c)
            | DivideInt(a, b, c)
            | RemainderInt(a, b, c)
            | ShiftLeftInt(a, b, c)
            | ShiftRightInt(a, b, c)
            | ShiftUnsignedInt(a, b, c)
            | AddLong(a, b, c)
            | SubtractLong(a, b, c)
            | MultiplyLong(a, b, c)
            | DivideLong(a, b, c)
            | RemainderLong(a, b, c)
            | ShiftLeftLong(a, b, c)
            | ShiftRightLong(a, b, c)
            | ShiftUnsignedLong(a, b, c)
            | And(a, b, c)
            | Or(a, b, c)
            | Xor(a, b, c)
            | AddDouble(a, b, c)
            | SubtractDouble(a, b, c)
            | MultiplyDouble(a, b, c)
            | DivideDouble(a, b, c)
            | RemainderDouble(a, b, c) => format!("r{a}, r{b}, r{c}"),
            Load(a, array, index)
            | LoadInt(a, array, index)
            | LoadDouble(a, array, index)
            | LoadReference(a, array, index)
            | Store(a, array, index)
            | StoreInt(a, array, index)
            | StoreDouble(a, array, index)
            | StoreReference(a, array, index)
            | CharAt(a, array, index) => format!("r{a}, r{array}[r{index}]"),
            AddIntK(a, b, k) | MultiplyIntK(a, b, k) | DivideIntK(a, b, k) | RemainderIntK(a, b, k) => {
                format!("r{a}, r{b}, {k}")
            }
            ShiftLeftIntK(a, b, k) | ShiftUnsignedIntK(a, b, k) | ShiftRightK(a, b, k) => {
                format!("r{a}, r{b}, {k}")
            }
            DivideByPower(a, b, k) | RemainderByPower(a, b, k) => format!("r{a}, r{b}, 2^{k}"),
            AddLongK(a, b, k)
            | MultiplyLongK(a, b, k)
            | DivideLongK(a, b, k)
            | RemainderLongK(a, b, k)
            | AndK(a, b, k)
            | XorK(a, b, k) => format!("r{a}, r{b}, {k}"),
            AddDoubleK(a, b, k) | MultiplyDoubleK(a, b, k) | DivideDoubleK(a, b, k) => {
                format!("r{a}, r{b}, {k:?}")
            }
            Constant(a, bits) => format!("r{a}, {}", constant(bits)),
            Literal(a, index) => format!("r{a}, {}", names.literal(index)),
            Concatenate(a, first, index) => format!("r{a}, {}", names.template(index, first)),

            Jump(to) => self.target(to),
            Enter(a, to) => format!("r{a} {}", self.target(to)),
            IfEqual(a, b, to)
            | IfNotEqual(a, b, to)
            | IfLess(a, b, to)
            | IfNotLess(a, b, to)
            | CountIfLess(a, b, to)
            | CountIfAtMost(a, b, to) => format!("r{a}, r{b} {}", self.target(to)),
            IfEqualK(a, k, to)
            | IfNotEqualK(a, k, to)
            | IfLessK(a, k, to)
            | IfGreaterK(a, k, to)
            | CountIfLessK(a, k, to) => format!("r{a}, {k} {}", self.target(to)),
            IfEqualDouble(a, b, wanted, to)
            | IfLessDouble(a, b, wanted, to)
            | IfAtMostDouble(a, b, wanted, to) => format!("r{a}, r{b}, {wanted} {}", self.target(to)),
            IfText(a, index, to) => format!("r{a}, {} {}", names.literal(index), self.target(to)),
            Switch { value, low, count } => format!("r{value}, {count} cases from {low}"),

            Call(a, first, to) | CallOn(a, first, to) => format!("r{a}, r{first}, {}", names.functions[&to]),
            CallVirtual(a, first, selector) => {
                format!("r{a}, r{first}, {}", names.method(names.linker.selectors[selector as usize].0))
            }
            CallNative(a, first, index) => format!("r{a}, r{first}, {}", names.native(index)),
            Forward(to) => names.functions[&to].clone(),

            ClassObject(a, class) | Initialize(a, class) | FailInitializer(a, class) | New(a, class) => {
                format!("r{a}, {}", names.class(class))
            }
            Cast(a, b, class) | InstanceOf(a, b, class) => format!("r{a}, r{b}, {}", names.class(class)),
            NewArray(a, first, count, class) => format!("r{a}, r{first}, {count}, {}", names.class(class)),
            Box(a, b, primitive) => format!("r{a}, r{b}, {}", primitive.name()),
            GetStatic(a, index) | PutStatic(a, index) => format!("r{a}, {}", names.static_field(index)),
            GetField(a, object, offset) | PutField(a, object, offset) => {
                format!("r{a}, r{object}, {}", self.field(object, offset, address))
            }
        }
    }
}

/// A constant has no type, so one that could well be a `double` is shown both ways.
fn constant(bits: u64) -> String {
    let double = f64::from_bits(bits);
    if double.is_normal() {
        format!("{} (as a double, {double:?})", bits as i64)
    } else {
        (bits as i64).to_string()
    }
}
