//! What a lab is given before it starts: its seed, and the values that it does not prompt for.

use super::Lab;
use crate::engine::{
    java::{Random, scanner},
    query::LinkError,
    seed::Seed,
    text::quoted,
};

#[derive(Debug)]
pub struct Setting {
    /// As in a link.
    pub name: &'static str,
    pub label: &'static str,
    /// Links leave it out, so it can never change.
    pub default: f64,
    /// Completes "it must be …".
    pub expected: &'static str,
    /// Judges a value, given those of the settings before this one.
    pub accepts: fn(f64, &[f64]) -> bool,
}

#[derive(Debug, thiserror::Error)]
#[error("{} cannot be {}: it must be {}.", setting.label, quoted(text), setting.expected)]
pub struct SettingError {
    setting: &'static Setting,
    text: String,
}

impl From<SettingError> for LinkError {
    fn from(SettingError { setting, text }: SettingError) -> Self {
        Self::Value { name: setting.name, value: text, expected: setting.expected.into() }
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
        Self { lab, seed: None, values: lab.settings().iter().map(|setting| setting.default).collect() }
    }

    pub fn lab(&self) -> Lab {
        self.lab
    }

    /// In the order of [`Lab::settings`].
    pub fn values(&self) -> &[f64] {
        &self.values
    }

    /// Reads one text for each of [`Lab::settings`]. A setting without a text takes its default.
    pub fn with_settings(mut self, texts: &[Option<String>]) -> Result<Self, SettingError> {
        let settings = self.lab.settings();
        self = Self { seed: self.seed, ..Self::new(self.lab) };
        if texts.iter().all(Option::is_none) {
            return Ok(self);
        }
        // One setting can make another's default unusable, so those are judged too.
        for (index, (setting, text)) in settings.iter().zip(texts).enumerate() {
            let text = text.clone().unwrap_or_else(|| setting.default.to_string());
            match scanner::double(text.trim()) {
                Ok(value) if (setting.accepts)(value, &self.values[..index]) => self.values[index] = value,
                _ => return Err(SettingError { setting, text }),
            }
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
