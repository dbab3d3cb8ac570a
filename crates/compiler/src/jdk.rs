//! The names that a JDK and the test libraries have, which tell what we lack from what does not exist.
//!
//! `scripts/jdk-names` writes them. Each line is a name and the names in it: first the packages, then an empty
//! line, then the classes. A member is `field`, `$Class`, `method/2` or, with variable arguments, `method/2+`.

const JDK: &str = include_str!("jdk.txt");
/// The same for JUnit, AssertJ and Hamcrest.
const TEST_LIBRARIES: &str = include_str!("test-libraries.txt");

/// A public or protected member, declared or inherited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    /// `<init>` for a constructor.
    pub name: &'static str,
    pub kind: MemberKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemberKind {
    Field,
    Class,
    /// One for each overload. A method that is overridden counts once.
    Method {
        parameters: usize,
        is_variadic: bool,
    },
}

/// Every package that a JDK exports, such as `javax.swing`.
pub fn packages() -> impl Iterator<Item = &'static str> {
    package_lines().filter_map(|line| line.split(' ').next())
}

/// The simple names of a package's public top-level classes.
pub fn classes(package: &str) -> impl Iterator<Item = &'static str> {
    names_in(package_lines(), package)
}

/// The members that a class of our library has in a JDK, by its binary name, such as `java.util.Map$Entry`.
pub fn members(class: &str) -> impl Iterator<Item = Member> {
    let names = if class.starts_with("org.") { TEST_LIBRARIES } else { JDK };
    names_in(names.lines().rev().take_while(|line| !line.is_empty()), class).map(member)
}

fn package_lines() -> impl Iterator<Item = &'static str> {
    [JDK, TEST_LIBRARIES].into_iter().flat_map(|names| names.lines().take_while(|line| !line.is_empty()))
}

fn names_in(
    mut lines: impl Iterator<Item = &'static str>,
    owner: &str,
) -> impl Iterator<Item = &'static str> {
    let names = lines.find_map(|line| line.strip_prefix(owner)?.strip_prefix(' '));
    names.unwrap_or_default().split_terminator(' ')
}

fn member(entry: &'static str) -> Member {
    if let Some((name, count)) = entry.split_once('/') {
        let parameters = count.trim_end_matches('+').parse().expect("the script writes a count");
        return Member { name, kind: MemberKind::Method { parameters, is_variadic: count.ends_with('+') } };
    }
    match entry.strip_prefix('$') {
        Some(name) => Member { name, kind: MemberKind::Class },
        None => Member { name: entry, kind: MemberKind::Field },
    }
}
