//! Writes a starter from a solution: its headings and their doc comments, with nothing of how it works.

use std::collections::HashSet;

use sameseed_compiler::{
    model::Primitive,
    source::{SourceFile, Span},
    syntax::tree::{
        ClassDeclaration, ClassKind, ExpressionKind, Member, Method, Modifiers, Name, StatementKind,
        TypeKind, Unit, Variable,
    },
};

use crate::{
    assignment::materials::names_in,
    declarations::{Class, Declarations},
};

const INDENT: &str = "    ";

/// Keeps the classes and methods that have one of these `names`, and the classes that their headings need.
pub fn of(solution: &[SourceFile], mut names: HashSet<String>) -> Vec<SourceFile> {
    let declarations = Declarations::of(solution);
    loop {
        let file = |(file, unit): &(&SourceFile, _)| {
            let classes =
                declarations.classes().filter(|class| class.file == *file && names.contains(class.name()));
            let code: Vec<_> = classes.map(|class| class_text(class, &names)).collect();
            let text = (!code.is_empty()).then(|| with_imports(unit, &code.join("\n")))?;
            Some(SourceFile { name: file.name.clone(), text })
        };
        let files: Vec<_> = declarations.0.iter().filter_map(file).collect();
        let count = names.len();
        let is_class = |name: &&str| name.starts_with(char::is_uppercase);
        names.extend(files.iter().flat_map(|file| names_in(&file.text)).filter(is_class).map(String::from));
        if names.len() == count {
            return files;
        }
    }
}

fn with_imports(unit: &Unit, code: &str) -> String {
    let dotted = |path: &[Name]| path.iter().map(|name| &*name.text).collect::<Vec<_>>().join(".");
    let mut head = if unit.package.is_empty() {
        String::new()
    } else {
        format!("package {};\n\n", dotted(&unit.package))
    };
    let is_used = |name: &str| names_in(code).any(|word| word == name);
    let imports = unit.imports.iter().filter(|import| {
        !import.is_static
            && (import.is_on_demand || import.path.last().is_some_and(|name| is_used(&name.text)))
    });
    let imports: String = imports
        .map(|import| {
            format!("import {}{};\n", dotted(&import.path), if import.is_on_demand { ".*" } else { "" })
        })
        .collect();
    head += &imports;
    format!("{head}{}{code}", if imports.is_empty() { "" } else { "\n" })
}

fn class_text(class: Class, names: &HashSet<String>) -> String {
    let tree = class.tree;
    let member = |member: &Member| match member {
        Member::Method(method) if is_kept(tree, method, names) => Some(method_text(class, method)),
        Member::Field(field) => field_text(class, field, names),
        Member::Class(inner)
            if names.contains(&*inner.name.text) && !inner.modifiers.contains(Modifiers::PRIVATE) =>
        {
            Some(class_text(Class { tree: inner, ..class }, names))
        }
        _ => None,
    };
    let members = constants_text(class).into_iter().chain(tree.members.iter().filter_map(member));
    let body = members.collect::<Vec<_>>().join("\n");
    if tree.kind == ClassKind::Implicit {
        return body;
    }
    let after_name = class.text(Span { start: tree.name.span.end, ..tree.span });
    let heading =
        class.text(Span { end: tree.name.span.end + after_name.find('{').unwrap_or(0) as u32, ..tree.span });
    let indented: String =
        body.split_inclusive('\n').flat_map(|line| [if line == "\n" { "" } else { INDENT }, line]).collect();
    format!("{}{} {{\n{indented}}}\n", doc_comment(class, tree.span), heading.trim())
}

fn constants_text(class: Class) -> Option<String> {
    let names: Vec<_> = class.tree.constants.iter().map(|constant| &*constant.name.text).collect();
    (class.tree.kind == ClassKind::Enum).then(|| format!("{};\n", names.join(", ")))
}

/// A method that no check names is the solution's own business, unless the class cannot do without it.
fn is_kept(class: &ClassDeclaration, method: &Method, names: &HashSet<String>) -> bool {
    let may_override = method.modifiers.contains(Modifiers::PUBLIC)
        && (class.superclass.is_some() || !class.interfaces.is_empty());
    match method.result {
        _ if method.modifiers.contains(Modifiers::PRIVATE) => false,
        None => class.kind == ClassKind::Class,
        Some(_) => names.contains(&*method.name.text) || may_override || method.body.is_none(),
    }
}

fn method_text(class: Class, method: &Method) -> String {
    let heading = format!("{}{}", doc_comment(class, method.span), class.heading(method));
    let Some(body) = &method.body else { return heading + ";\n" };
    let chained = body
        .statements
        .first()
        .filter(|first| matches!(first.kind, StatementKind::ConstructorCall { is_super: true, .. }));
    let result = method.result.as_ref().and_then(|result| match result.kind {
        TypeKind::Void => None,
        TypeKind::Primitive(Primitive::Boolean) => Some("return false;"),
        TypeKind::Primitive(Primitive::Char) => Some("return ' ';"),
        TypeKind::Primitive(_) => Some("return 0;"),
        _ => Some("return null;"),
    });
    let lines = chained
        .map(|first| class.text(first.span))
        .into_iter()
        .chain(["// Write your code here."])
        .chain(result);
    format!("{heading} {{\n{}}}\n", lines.map(|line| format!("{INDENT}{line}\n")).collect::<String>())
}

/// A field that a check names. It keeps its value only if that is a literal.
fn field_text(class: Class, field: &Variable, names: &HashSet<String>) -> Option<String> {
    let literal = field.value.as_ref().filter(|value| matches!(value.kind, ExpressionKind::Literal(_)));
    let modifiers = [
        (Modifiers::PUBLIC, "public "),
        (Modifiers::PROTECTED, "protected "),
        (Modifiers::STATIC, "static "),
        (Modifiers::FINAL, "final "),
    ];
    let has =
        |modifier| field.modifiers.contains(modifier) && (modifier != Modifiers::FINAL || literal.is_some());
    let modifiers: String =
        modifiers.into_iter().filter(|(modifier, _)| has(*modifier)).map(|(_, word)| word).collect();
    let value = literal.map_or_else(String::new, |value| format!(" = {}", class.text(value.span)));
    let is_kept = names.contains(&*field.name.text) && !field.modifiers.contains(Modifiers::PRIVATE);
    is_kept.then(|| format!("{modifiers}{} {}{value};\n", class.text(field.ty.span), field.name.text))
}

fn doc_comment(class: Class, declaration: Span) -> String {
    let before = class.text(Span { start: 0, end: declaration.start, ..declaration }).trim_end();
    let comment = before.rfind("/*").map(|start| &before[start..]);
    let comment =
        comment.filter(|comment| comment.starts_with("/**") && comment.find("*/") == Some(comment.len() - 2));
    let line = |line: &str| {
        format!("{}{}\n", if line.trim_start().starts_with('*') { " " } else { "" }, line.trim())
    };
    comment.unwrap_or_default().lines().map(line).collect()
}
