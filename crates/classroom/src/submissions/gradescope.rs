//! Reads who sent each folder of a Gradescope export, from its `submission_metadata.yml`.

use std::collections::BTreeMap;

use yaml_rust2::{Yaml, YamlLoader};

pub const METADATA: &str = "submission_metadata.yml";
/// It holds the autograder's output for every submission too.
pub const MAX_METADATA: u64 = 100 << 20;

/// For each folder's name, the people who sent it. A group has several.
pub type Submitters = BTreeMap<String, Vec<Submitter>>;

#[derive(Clone)]
pub struct Submitter {
    pub name: String,
    pub id: String,
    pub email: String,
}

pub fn read(yaml: &str) -> Submitters {
    let text = |value: &Yaml| match value {
        Yaml::String(text) | Yaml::Real(text) => text.clone(),
        Yaml::Integer(number) => number.to_string(),
        _ => String::new(),
    };
    let submitter = |person: &Yaml| Submitter {
        name: text(&person[":name"]),
        id: text(&person[":sid"]),
        email: text(&person[":email"]),
    };
    let folder = |(name, about): (&Yaml, &Yaml)| {
        Some((text(name), about[":submitters"].as_vec()?.iter().map(submitter).collect()))
    };
    let documents = YamlLoader::load_from_str(yaml).unwrap_or_default();
    documents.iter().filter_map(Yaml::as_hash).flatten().filter_map(folder).collect()
}
