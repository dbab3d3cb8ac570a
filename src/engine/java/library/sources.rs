//! The library's Java files. Class `java.util.Map` is in `util/Map.java`.

macro_rules! sources {
    ($($path:literal)*) => {
        &[$(($path, include_str!(concat!($path, ".java")))),*]
    };
}

/// The source of a top-level class, such as `java.util.Map`.
pub fn source(class: &str) -> Option<&'static str> {
    let path = class.strip_prefix("java.")?.replace('.', "/");
    SOURCES.iter().find(|(known, _)| *known == path).map(|(_, text)| *text)
}

/// The full name of each top-level class.
pub fn classes() -> impl Iterator<Item = String> {
    SOURCES.iter().map(|(path, _)| format!("java.{}", path.replace('/', ".")))
}

const SOURCES: &[(&str, &str)] = sources! {
    "io/Serializable"

    "lang/Runnable"
};
