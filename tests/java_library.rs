//! A method of the Java library is checked only when a program reaches it, so this checks them all.
#![cfg(not(target_arch = "wasm32"))]

use sameseed::engine::java::{check::Checker, library, model::MethodId, source::SourceFile};

#[test]
fn every_method_of_the_library_compiles() {
    let program = SourceFile { name: "Main.java".into(), text: "void main() {}".into() };
    let (mut checker, _) = Checker::check(&[program]);
    let mut classes: Vec<_> = library::classes().map(|name| checker.library_class(&name)).collect();
    while let Some(class) = classes.pop() {
        checker.load(class);
        classes.extend(&checker.model[class].member_classes);
    }
    let mut faults = Vec::new();
    // Checking a body adds the methods of its anonymous classes.
    let mut checked = 0;
    while checked < checker.model.methods.len() {
        let method = MethodId(checked as u32);
        checker.body(method);
        let class = &checker.model[checker.model[method].class].binary_name;
        let found = checker.diagnostics.drain(..);
        faults.extend(found.map(|fault| format!("{class}, line {}: {}\n", fault.span.line, fault.message)));
        checked += 1;
    }
    assert!(faults.is_empty(), "\n{}", faults.concat());
    assert!(checked > 1000, "only {checked} methods were found");
}
