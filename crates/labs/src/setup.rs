//! What a lab is given before it starts: its seed, and the values that it does not prompt for.

use sameseed_base::{query::LinkError, scanner, seed::Seed, text::quoted};
use sameseed_random::Random;

use super::Lab;

#[derive(Debug)]
pub struct Parameter {
    /// As in a link.
    pub name: &'static str,
    pub label: &'static str,
    /// Links leave it out, so it can never change.
    pub default: f64,
    /// Judges a value, given those of the parameters before this one.
    pub check: fn(f64, &[f64]) -> Result<(), Unfit>,
}

impl Parameter {
    fn read(&'static self, text: String, earlier: &[f64]) -> Result<f64, ParameterError> {
        let reason = match scanner::double(text.trim()) {
            Ok(value) => match (self.check)(value, earlier) {
                Ok(()) => return Ok(value),
                Err(Unfit::Conflict(sentence)) => return Err(ParameterError::Conflict(sentence)),
                Err(Unfit::Expected(expected)) => format!("must be {expected}"),
            },
            Err(_) if text.trim().is_empty() => "must be a number".into(),
            Err(mismatch) => mismatch.problem.to_string(),
        };
        Err(ParameterError::Value { parameter: self, text, reason })
    }
}

/// Why a number will not do for a [`Parameter`].
pub enum Unfit {
    /// Completes "it must be …".
    Expected(&'static str),
    /// A sentence about two parameters, of which either may be the wrong one.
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
    /// Without one, a seeded lab draws from seed 0.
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

    /// In the order of [`Lab::parameters`].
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
        // One parameter can make another's default unusable, so those are judged too.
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
