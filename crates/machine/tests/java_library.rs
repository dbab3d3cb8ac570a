//! Tests of the Java library that cannot be written as a comparison with the JDK.

use sameseed_compiler::{check::Checker, model::MethodId, source::SourceFile};
use sameseed_machine::{
    Outcome, Run, Settings, Status, compile,
    library::{self, LIBRARY},
};

/// A method is otherwise checked only when a program reaches it.
#[test]
fn every_method_of_the_library_compiles() {
    let program = SourceFile { name: "Main.java".into(), text: "void main() {}".into() };
    let (mut checker, _) = Checker::check(LIBRARY, &[program]);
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

#[test]
fn what_would_differ_from_a_jdk_ends_the_run_as_not_supported() {
    let programs = [
        "IO.println(String.class.getDeclaredMethods().length);",
        "new URL(\"https://example.com/words.txt\").openStream();",
        "new File(\"words.txt\").createNewFile(); getClass().getResource(\"/words.txt\");",
        "new ObjectOutputStream(System.out).writeObject(new TreeSet<>());",
        "new ObjectOutputStream(System.out).writeObject(new Serializable() {});",
        "IO.println(Charset.forName(\"Big5\"));",
        "IO.println(\"a\".repeat(60).matches(\"(a|aa)+\\\\1b\"));",
        "var list = new ArrayList<>(List.of(1, 2)); list.stream().forEach(list::remove);",
        "try { var list = (ArrayList<Integer>) Arrays.asList(1); } catch (Exception e) { IO.println(e); }",
        "IO.println(BigInteger.TEN.pow(1_000_000_000));",
        "IO.println(new BigDecimal(\"1e99999999\").toPlainString());",
        "IO.println(new DecimalFormat(\"0.0E0\").format(1234));",
        "IO.println(new GregorianCalendar(1500, 0, 1).get(Calendar.DAY_OF_WEEK));",
    ];
    for body in programs {
        let file = SourceFile {
            name: "Main.java".into(),
            text: format!("void main() throws Exception {{ {body} }}"),
        };
        let mut run = Run::new(&compile(&[file]).expect(body), Settings::default());
        let status = std::iter::repeat_with(|| run.step(100_000)).find(|status| *status != Status::Running);
        assert!(matches!(status, Some(Status::Ended(Outcome::Unsupported { .. }))), "{body}: {status:?}");
    }
}
