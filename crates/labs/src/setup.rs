//! What a lab is given before it starts: its seed, and the values that it does not prompt for.

use sameseed_base::{query::LinkError, scanner, seed::Seed, text::quoted};
use sameseed_random::Random;

use super::Lab;

#[derive(Debug)]
pub struct Parameter {
    /// The parameter's name in a link.
    pub name: &'static str,
    pub label: &'static str,
    /// Links omit a value that equals the default, so changing a default would change existing links.
    pub default: f64,
    /// Validates a value. The slice holds the values of the parameters before this one.
    pub check: fn(f64, &[f64]) -> Result<(), InvalidValue>,
}

impl Parameter {
    fn read(&'static self, text: String, earlier: &[f64]) -> Result<f64, ParameterError> {
        let reason = match scanner::double(text.trim()) {
            Ok(value) => match (self.check)(value, earlier) {
                Ok(()) => return Ok(value),
                Err(InvalidValue::Conflict(sentence)) => return Err(ParameterError::Conflict(sentence)),
                Err(InvalidValue::Expected(expected)) => format!("must be {expected}"),
            },
            Err(_) if text.trim().is_empty() => "must be a number".into(),
            Err(mismatch) => mismatch.problem.to_string(),
        };
        Err(ParameterError::Value { parameter: self, text, reason })
    }
}

/// Why a number is invalid for a [`Parameter`].
pub enum InvalidValue {
    /// The valid values, as words that complete "it must be …".
    Expected(&'static str),
    /// A whole sentence saying that two parameters conflict. Either of them may be the wrong one.
    Conflict(String),
}

#[derive(Debug, thiserror::Error)]
pub enum ParameterError {
    #[error("{} cannot be {}: it {reason}.", parameter.label, quoted(text))]
    Value { parameter: &'static Parameter, text: String, reason: String },
    #[error("{0}")]
    Conflict(String),
}

impl From<ParameterError> for LinkError {
    fn from(error: ParameterError) -> Self {
        match error {
            ParameterError::Value { parameter, text, reason } => {
                Self::Value { name: parameter.name, value: text, reason }
            }
            ParameterError::Conflict(sentence) => Self::Parameters(sentence),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    lab: Lab,
    /// If this is `None`, a seeded lab uses seed 0.
    pub seed: Option<Seed>,
    values: Vec<f64>,
}

impl Setup {
    pub fn new(lab: Lab) -> Self {
        Self { lab, seed: None, values: lab.parameters().iter().map(|parameter| parameter.default).collect() }
    }

    pub fn lab(&self) -> Lab {
        self.lab
    }

    /// The parameters' values, in the order of [`Lab::parameters`].
    pub fn values(&self) -> &[f64] {
        &self.values
    }

    /// Reads one text for each of [`Lab::parameters`]. A parameter without a text takes its default.
    pub fn with_parameters(mut self, texts: &[Option<String>]) -> Result<Self, ParameterError> {
        let parameters = self.lab.parameters();
        self = Self { seed: self.seed, ..Self::new(self.lab) };
        if texts.iter().all(Option::is_none) {
            return Ok(self);
        }
        // One parameter's value can make another's default invalid, so defaults are validated too.
        for (index, (parameter, text)) in parameters.iter().zip(texts).enumerate() {
            let text = text.clone().unwrap_or_else(|| parameter.default.to_string());
            self.values[index] = parameter.read(text, &self.values[..index])?;
        }
        Ok(self)
    }

    pub(super) fn seed_value(&self) -> i32 {
        self.seed.as_ref().map_or(0, Seed::value)
    }

    /// `new Random(seed)`.
    pub(super) fn random(&self) -> Random {
        Random::new(self.seed_value().into())
    }
}
