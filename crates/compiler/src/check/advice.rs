//! The messages for the commonest mistakes, each with what to try.

use super::{
    Checker,
    imports::{Lookup, dotted},
    scope::Entry,
};
use crate::{
    diagnostic::Diagnostic,
    jdk::{self, MemberKind},
    model::{ClassId, Method, MethodKind, Primitive, Type},
    source::Span,
    syntax::tree::{self, Member, Name},
};

/// The packages to search for a missing import, with the likeliest first.
pub(super) const USUAL_PACKAGES: [&str; 15] = [
    "java.util",
    "java.io",
    "java.text",
    "java.math",
    "java.time",
    "java.util.function",
    "java.util.stream",
    "java.nio.file",
    "java.nio.charset",
    "java.lang.reflect",
    "org.junit.jupiter.api",
    "org.junit.jupiter.params",
    "org.junit.jupiter.params.provider",
    "javax.swing",
    "org.junit",
];

pub(super) fn counted(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("one {noun}"),
        _ => format!("{count} {noun}s"),
    }
}

/// The name that `wrong` is most likely a misspelling of.
fn nearest<'a>(wrong: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let lower = wrong.to_lowercase();
    let max_distance = (wrong.len() / 3).min(2);
    names
        .filter(|name| {
            *name != wrong && name.len().abs_diff(wrong.len()) <= max_distance && name.len() <= 100
        })
        .map(|name| (strsim::osa_distance(&lower, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= max_distance)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}

pub(super) fn is_near(written: &str, name: &str) -> bool {
    written == name || nearest(written, [name].into_iter()).is_some()
}

/// Adds "Did you mean…?" to `error`, if one of `names` is close to `wrong`.
pub(super) fn suggest<'a>(
    error: Diagnostic,
    wrong: &str,
    names: impl Iterator<Item = &'a str>,
) -> Diagnostic {
    match nearest(wrong, names) {
        Some(name) if name.eq_ignore_ascii_case(wrong) => {
            error.advise(format!("Did you mean `{name}`? Upper and lower case differ in Java."))
        }
        Some(name) => error.advise(format!("Did you mean `{name}`?")),
        None => error,
    }
}

pub(super) fn import_advice(class: &str) -> Option<String> {
    let package =
        USUAL_PACKAGES.into_iter().find(|package| jdk::classes(package).any(|name| name == class))?;
    Some(format!("Add `import {package}.{class};` at the top of the file."))
}

pub(super) fn unknown_import(path: &str, last: &Name) -> Diagnostic {
    let error = Diagnostic::error(last.span, format!("There is no class `{path}` to import."));
    let (package, class) = path.rsplit_once('.').unwrap_or(("", path));
    if jdk::packages().any(|package| package == path) {
        error.advise(format!("That is a package. Write `import {path}.*;`."))
    } else if class.starts_with(char::is_lowercase)
        && jdk::members(package).any(|member| member.name == class)
    {
        error.advise(format!("That is a member of a class. Write `import static {path};`."))
    } else if let Some(advice) = import_advice(class) {
        error.advise(advice.replacen("Add", "Write", 1).replace(" at the top of the file", ""))
    } else {
        suggest(error.advise("If it is your own class, add its file."), class, jdk::classes(package))
    }
}

/// The error for a compact source file that has no `main`. `class` is the file's implicit class.
pub(super) fn outside_any_class(class: &tree::ClassDeclaration) -> Diagnostic {
    let stray = class.members.iter().find_map(|member| match member {
        Member::Field(field) => Some(&field.name),
        Member::Method(method) => Some(&method.name),
        _ => None,
    });
    match stray.filter(|_| class.members.iter().any(|member| matches!(member, Member::Class(_)))) {
        Some(Name { text, span }) => {
            Diagnostic::error(class.span, format!("`{text}`, on line {}, is outside any class.", span.line))
                .advise(
                    "Move it inside your class's braces. A file without a class needs its own `void main()`.",
                )
        }
        None => Diagnostic::error(class.span, "This file has no class, and no `main` method.")
            .advise("Add `void main() { … }`, or put a class around the methods."),
    }
}

/// Advice for a name from another language, or one that is missing its class, such as `println`.
fn common_mistake(name: &str) -> Option<String> {
    let right = match name {
        "bool" | "Bool" => "boolean",
        "str" => "String",
        "None" | "nil" => "null",
        "self" => "this",
        "print" | "println" | "printf" => return Some(format!("Write `System.out.{name}(…)`.")),
        _ if name.starts_with("assert") => {
            return Some(format!(
                "For JUnit's `{name}`, add `import static org.junit.jupiter.api.Assertions.*;` at the top of the file."
            ));
        }
        "sqrt" | "pow" | "abs" | "round" | "random" | "floor" | "ceil" | "sin" | "cos" | "tan" => {
            return Some(format!("If you mean Java's own, write `Math.{name}(…)`."));
        }
        _ => return None,
    };
    Some(format!("In Java, that is `{right}`."))
}

const NO_NETWORK: &str = "Programs here have no network and no database. A JDK will run it.";

pub(super) fn lacking_class(name: &str, span: Span) -> Diagnostic {
    let is = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    let advice = if is(&["swing", ".awt.", "applet", "javafx"]) {
        "Only console programs run here, without windows. A JDK will run it."
    } else if is(&[".net.", ".sql."]) {
        NO_NETWORK
    } else if is(&["junit", "assertj", "hamcrest"]) {
        "We have only the parts of this library that courses use most. Run this test with a JDK."
    } else {
        "It is part of Java, so a JDK will have it."
    };
    Diagnostic::unsupported(span, format!("`{name}` is not supported here.")).advise(advice)
}

pub(super) fn lacking_member(owner: &str, member: &str, span: Span) -> Diagnostic {
    Diagnostic::unsupported(span, format!("`{member}` of `{owner}` is not supported here.")).advise(
        if matches!(owner, "Socket" | "URL" | "URLConnection" | "URI") {
            NO_NETWORK
        } else {
            "Check its spelling. If that is right, run the program with a JDK."
        },
    )
}

impl Checker {
    pub(super) fn unknown_class(&mut self, path: &[Name]) -> Diagnostic {
        let name = dotted(path);
        let error =
            Diagnostic::error(path[path.len() - 1].span, format!("There is no class called `{name}`."));
        if path.len() > 2 && self.is_other_library(&name) {
            return Diagnostic::unsupported(
                error.span,
                format!("`{name}` is from a library that we do not have."),
            );
        }
        if let Some(advice) = import_advice(&name).or_else(|| common_mistake(&name)) {
            return error.advise(advice);
        }
        let own = self.model.own_classes().map(|class| &*self.model[class].name);
        let primitives = Primitive::ALL.map(Primitive::name);
        let names = own
            .chain(primitives)
            .chain(["java.lang", "java.util"].into_iter().flat_map(jdk::classes).map(|name| name as &str));
        suggest(error.advise("Check its spelling. If it is your own class, add its file."), &name, names)
    }

    /// The error for a `path` that is neither a variable nor a class.
    pub(super) fn unknown_name(&mut self, path: &[Name]) -> Diagnostic {
        if path.len() > 1 && jdk::packages().any(|package| package == dotted(&path[..path.len() - 1])) {
            return self.unknown_class(path);
        }
        let Name { text: name, span } = &path[0];
        let error = Diagnostic::error(*span, format!("`{name}` has not been declared."));
        let mut in_scope: Vec<&str> =
            vec!["System", "Math", "String", "Integer", "Double", "true", "false", "null"];
        for (entry, _) in self.context.scope.entries() {
            match entry {
                Entry::Local(local) => in_scope.push(&self.model[local].name),
                Entry::Class(class) => {
                    in_scope.extend(self.model[class].fields.iter().map(|&field| &*self.model[field].name))
                }
                _ => {}
            }
        }
        let elsewhere = self
            .model
            .recent_locals()
            .iter()
            .rev()
            .find(|local| local.name == *name && local.span.file == span.file);
        let advice = if let Some(local) = elsewhere {
            let line = local.span.line;
            format!(
                "The `{name}` of line {line} exists only inside its own braces or loop. Declare it before those, or pass it as a parameter."
            )
        } else if let Some(advice) = import_advice(name) {
            advice
        } else if let Some(field) = self
            .model
            .own_classes()
            .flat_map(|class| &self.model[class].fields)
            .map(|&field| &self.model[field])
            .find(|field| field.name == *name && !field.is_hidden)
        {
            let class = &self.model[field.class].name;
            match field.is_static() {
                true => format!("It belongs to `{class}`, so write `{class}.{name}`."),
                false => format!(
                    "It belongs to the objects of `{class}`, so one of those and a dot must come first."
                ),
            }
        } else if self
            .context
            .scope
            .classes()
            .flat_map(|(class, _)| &self.model[class].methods)
            .any(|&method| self.model[method].name == *name)
        {
            format!("To call the method, write `{name}()`.")
        } else {
            let usual = format!(
                "Declare it before this line, with its type, as in `int {name} = 0;`. Text needs double quotes."
            );
            return suggest(error.advise(usual), name, in_scope.into_iter());
        };
        error.advise(advice)
    }

    pub(super) fn unknown_field(&mut self, owner: &Type, name: &Name) -> Diagnostic {
        let (described, text) = (self.model.describe(owner), &*name.text);
        if self.jdk_members(owner, text).any(|(_, kind)| kind == MemberKind::Field) {
            return lacking_member(&described, text, name.span);
        }
        let error = Diagnostic::error(name.span, format!("`{described}` has no field called `{text}`."));
        if !self.methods_named(owner, text).is_empty() {
            return error.advise(format!("It is a method, so it needs parentheses: `{text}()`."));
        }
        self.suggest_member(error, owner, text)
    }

    pub(super) fn unknown_method(&mut self, owner: &Type, name: &Name) -> Diagnostic {
        let (described, text) = (self.model.describe(owner), &*name.text);
        let error = Diagnostic::error(name.span, format!("`{described}` has no method called `{text}`."));
        if self.field_named(owner, text).is_some() {
            return error.advise(format!("`{text}` is a field, so it takes no parentheses."));
        }
        if text == "nextString" || text == "nextChar" {
            return error
                .advise("`next()` reads a word, `nextLine()` a line, and `next().charAt(0)` a character.");
        }
        let is_imported = matches!(self.imported_class(&name.text), Lookup::Found(_));
        if is_imported || self.model.own_classes().any(|class| *self.model[class].name == *text) {
            return error.advise(format!("To make an object, write `new {text}(…)`."));
        }
        let is_own = owner.class().is_some_and(|class| !self.model[class].is_in_library());
        if let Some(advice) = common_mistake(text)
            .filter(|_| described == "System" || is_own && owner.class() == self.current_class())
        {
            return error.advise(advice);
        }
        self.suggest_member(
            error.advise("Check its spelling, and that it belongs to this class."),
            owner,
            text,
        )
    }

    fn suggest_member(&mut self, error: Diagnostic, owner: &Type, wrong: &str) -> Diagnostic {
        if is_near(wrong, "length") || is_near(wrong, "size") {
            if owner.element().is_some() {
                return error.advise("An array's length is `.length`, with no parentheses.");
            }
            if let Some(right) =
                ["length", "size"].into_iter().find(|name| !self.methods_named(owner, name).is_empty())
            {
                return error.advise(format!("Did you mean `{right}()`?"));
            }
        }
        let holders = self.member_holders(owner);
        let classes: Vec<_> =
            holders.iter().filter_map(Type::class).flat_map(|class| self.ancestors(class).to_vec()).collect();
        let mut names: Vec<&str> = Vec::new();
        for class in classes.into_iter().map(|class| &self.model[class]) {
            if class.is_in_library() {
                names.extend(jdk::members(&class.binary_name).map(|member| member.name as &str));
            } else {
                names.extend(class.methods.iter().map(|&method| &*self.model[method].name));
                names.extend(class.fields.iter().map(|&field| &*self.model[field].name));
            }
        }
        suggest(error, wrong, names.into_iter())
    }

    /// Such as `line 3`, or `line 3 of Dog.java` if that is not the file that is being checked.
    fn line_of(&self, span: Span) -> String {
        match self.file_names.get(usize::from(span.file.0)).filter(|_| span.file != self.unit().file) {
            Some(name) => format!("line {} of {name}", span.line),
            None => format!("line {}", span.line),
        }
    }

    /// Advice on a common reason why a call with `count` arguments matches no overload of `method`.
    pub(super) fn usual_cause(&self, method: &Method, count: usize) -> Option<String> {
        let (class, is_constructor) = (&self.model[method.class], method.kind == MethodKind::Constructor);
        let name = &class.name;
        let same_named = class.methods.iter().map(|&id| &self.model[id]).find(|other| other.name == *name);
        let extends_it = |around: ClassId| {
            self.model[around].superclass.as_ref().and_then(Type::class) == Some(method.class)
        };
        Some(match (&*class.binary_name, &*method.name) {
            ("java.util.Scanner", _) if is_constructor => "To read the keyboard, write `new Scanner(System.in)`.".into(),
            ("java.util.Collections", "sort" | "max" | "min") if count == 1 => {
                "It needs a list whose items are `Comparable`. Otherwise give a `Comparator` too, or use `Arrays` for an array.".into()
            }
            _ if !is_constructor || class.is_in_library() => return None,
            _ if same_named.is_some() => {
                format!("The `{name}` on {} has a return type, so it is no constructor. Remove that type.", self.line_of(same_named?.span))
            }
            _ if import_advice(name).is_some() && method.span == class.span => {
                format!("Your own class `{name}` hides Java's. If you mean Java's, give your class another name.")
            }
            _ if count == 0 && self.current_class().is_some_and(extends_it) => format!(
                "A subclass needs a constructor that starts with `super(…)`, with the arguments of `{}`.",
                self.describe_method(method)
            ),
            _ => return None,
        })
    }

    pub(super) fn without_members(&self, ty: &Type, name: &Name) -> Diagnostic {
        let described = self.model.describe(ty);
        let error = Diagnostic::error(
            name.span,
            format!("A value of type `{described}` has no `{}`, nor anything else after a dot.", name.text),
        );
        match &*name.text {
            "equals" | "equalsIgnoreCase" => error.advise("Compare numbers and characters with `==`."),
            "compareTo" => error.advise("Compare numbers and characters with `<` and `>`."),
            "toString" | "length" | "charAt" => {
                error.advise("`String.valueOf(…)` turns it into a `String` first.")
            }
            _ => error,
        }
    }

    pub(super) fn type_mismatch(&self, from: &Type, to: &Type, span: Span) -> Diagnostic {
        let (given, wanted) = (self.model.describe(from), self.model.describe(&self.unknowns.fill(to)));
        if *from == Type::Void {
            return no_value(span);
        }
        let error =
            Diagnostic::error(span, format!("This is of type `{given}`, but `{wanted}` is needed here."));
        let unboxed = to.class().and_then(Primitive::in_box);
        let advice = match (from.primitive(), to.primitive()) {
            (Some(Primitive::Double), Some(Primitive::Float)) => {
                "Use `double`, or write `f` after the number, or cast with `(float)`.".into()
            }
            (Some(from), Some(to)) if from.is_numeric() && to.is_numeric() => format!(
                "Part of the value could be lost. Use `{given}` there too, or cast it: `({wanted}) (…)`."
            ),
            (Some(_), Some(Primitive::Boolean)) => "Compare it with something, as in `x != 0`.".into(),
            (None, Some(Primitive::Char)) if *from == Type::STRING => {
                "A `char` has single quotes, as in `'a'`. `.charAt(0)` takes the first from a `String`."
                    .into()
            }
            (None, Some(to)) if *from == Type::STRING && to.is_numeric() => format!(
                "`{}.parse{}(…)` reads a number from text.",
                to.box_name(),
                if to == Primitive::Int { "Int" } else { to.box_name() }
            ),
            (Some(Primitive::Char), None) if *to == Type::STRING => {
                "A `String` has double quotes, as in `\"a\"`. `String.valueOf(…)` makes one from a `char`."
                    .into()
            }
            (Some(_), None) if *to == Type::STRING => "`String.valueOf(…)` turns it into text.".into(),
            (Some(from), None) if unboxed.is_some_and(|to| from.widens_to(to)) => {
                format!(
                    "Java does not widen it by itself here. Cast it: `({}) (…)`.",
                    unboxed.map_or("", Primitive::name)
                )
            }
            (None, Some(_)) if *from == Type::Null => "Only an object's variable can be `null`.".into(),
            (None, _) if *from == Type::OBJECT => format!(
                "Cast it: `({wanted}) …`. If it comes from a list, give that a type, as in `ArrayList<{}>`.",
                self.model.describe(&to.boxed())
            ),
            _ if from.element() == Some(to) => {
                "This is the whole array. Take one element, with `[…]`.".into()
            }
            _ if to.element() == Some(from) => {
                "This is one value, and an array is needed. Look for a missing `[…]`.".into()
            }
            (None, None)
                if to
                    .class()
                    .zip(from.class())
                    .is_some_and(|(to, from)| to != from && self.model.inherits(to, from)) =>
            {
                format!("If the object really is a `{wanted}`, cast it: `({wanted}) …`.")
            }
            _ => "Change the value, or the type that was declared for it.".into(),
        };
        error.advise(advice)
    }

    pub(super) fn impossible_cast(&self, from: &Type, to: &Type, span: Span) -> Diagnostic {
        let (given, wanted) = (self.model.describe(from), self.model.describe(to));
        let error =
            Diagnostic::error(span, format!("A value of type `{given}` can never be cast to `{wanted}`."));
        if [from, to].contains(&&Type::STRING) {
            Diagnostic { message: error.message, ..self.type_mismatch(from, to, span) }
        } else {
            error
        }
    }
}

pub(super) fn no_value(span: Span) -> Diagnostic {
    Diagnostic::error(span, "This method is `void`, so it gives no value to use here.")
        .advise("Call it in a statement of its own, or give it a result type and a `return`.")
}

pub(super) fn needs_object(name: &str, class: &str, span: Span) -> Diagnostic {
    Diagnostic::error(span, format!("`{name}` is not static, so it needs an object, and there is none here."))
        .advise(format!(
            "Use it on an object, such as one made with `new {class}(…)`. If it is your own, you can declare it `static`."
        ))
}
