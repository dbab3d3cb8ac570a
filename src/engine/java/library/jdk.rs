//! The names that a JDK has, which tell what we lack from what does not exist.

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
    std::iter::empty()
}

/// The simple names of a package's public top-level classes.
pub fn classes(_package: &str) -> impl Iterator<Item = &'static str> {
    std::iter::empty()
}

/// The members that a class of our library has in a JDK, by its binary name, such as `java.util.Map$Entry`.
pub fn members(_class: &str) -> impl Iterator<Item = Member> {
    std::iter::empty()
}
