//! Draws a step's variables and objects as boxes and arrows, for an SVG whose text is 14 units high.

mod arrows;
mod figures;
mod layout;
mod order;

use sameseed_machine::debug::Cell;
use serde::{Deserialize, Serialize};

pub use self::layout::Layout;

/// The size of a value's text, and so the number of units in an `em`.
pub const TEXT_SIZE: i32 = 14;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagram {
    pub width: i32,
    pub height: i32,
    /// The static fields, the calls from the outermost in, and then the objects.
    pub figures: Vec<Figure>,
    pub arrows: Vec<Arrow>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn centre(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    fn moved(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }
}

/// A call, a class's static fields, or an object. Its labels and boxes are placed from its own corner.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Figure {
    pub rect: Rect,
    /// Its CSS classes.
    pub class: String,
    /// What a screen reader calls it.
    pub name: String,
    pub labels: Vec<Label>,
    pub boxes: Vec<ValueBox>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Label {
    pub x: i32,
    /// The middle of the text.
    pub y: i32,
    pub text: String,
    pub style: LabelStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum LabelStyle {
    Title,
    /// A variable's name, which ends at its place.
    Name,
    /// Small text that starts at its place, is centred on it, or ends there.
    Note,
    Index,
    Aside,
    Text,
}

impl LabelStyle {
    pub fn class(self) -> &'static str {
        ["title", "name", "small", "small middle", "small end", "text"][self as usize]
    }
}

/// The box of one value.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ValueBox {
    pub rect: Rect,
    /// It is empty for a reference, which has a dot and an arrow.
    pub text: String,
    /// Its CSS classes.
    pub class: String,
    /// How a sentence names it, such as `sum` or `[2]`.
    pub name: String,
    /// All that the box and its arrow show, in words.
    pub description: String,
    pub cell: Cell,
    pub target: Option<u32>,
    pub is_changed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrow {
    /// SVG paths.
    pub line: String,
    pub head: String,
    pub is_changed: bool,
}
