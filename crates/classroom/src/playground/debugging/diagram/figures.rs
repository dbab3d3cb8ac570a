//! Draws each call and object by itself, with its corner at the origin.

use std::collections::HashMap;

use sameseed_base::text::{counted, grouped};
use sameseed_machine::debug::{Contents, Frame, Group, Object, Picture, Row, Slot, Value};

use super::{Figure, Label, LabelStyle, Rect, ValueBox};

pub const TITLE_HEIGHT: i32 = 22;
pub const BOX_HEIGHT: i32 = 25;
/// The height of a line of small text.
const STRIP: i32 = 15;
const PADDING: i32 = 7;
const ROW_HEIGHT: i32 = BOX_HEIGHT + 4;
const MIN_BOX_WIDTH: i32 = 28;
const MAX_NAME: usize = 18;

/// A monospaced character is 0.6 of its size wide, or a little less. One of an East Asian script is twice that.
fn width_of(text: &str, size: i32) -> i32 {
    let columns: i32 = text.chars().map(|c| if c >= '\u{2e80}' { 2 } else { 1 }).sum();
    (columns * size * 61 + 99) / 100
}

fn cut(text: &str, length: usize) -> String {
    if text.chars().count() > length {
        text.chars().take(length - 1).chain(['…']).collect()
    } else {
        text.into()
    }
}

/// The objects of a picture and the rows of its grids, each with what a screen reader calls it.
fn names_of(picture: &Picture) -> HashMap<u32, String> {
    let mut names = HashMap::new();
    for (number, object) in (1..).zip(&picture.objects) {
        let name = format!("{} #{number}", object.class);
        if let Contents::Grid { rows, .. } = &object.contents {
            names.extend(
                rows.iter().enumerate().map(|(index, (id, _))| (*id, format!("row {index} of {name}"))),
            );
        }
        names.insert(object.id, name);
    }
    names
}

pub struct Pen {
    names: HashMap<u32, String>,
    /// The most characters in a value's box.
    max_text: usize,
    /// A row of items wraps at this width.
    pub max_width: i32,
}

impl Figure {
    fn titled(title: &str, name: String, class: &str) -> Self {
        let mut figure = Self { name, class: class.into(), ..Self::default() };
        figure.label(PADDING, TITLE_HEIGHT / 2 + 1, &cut(title, 2 * MAX_NAME), LabelStyle::Title);
        figure.rect.height = TITLE_HEIGHT;
        figure
    }

    /// Adds a label, and widens the figure to hold it.
    fn label(&mut self, x: i32, y: i32, text: &str, style: LabelStyle) {
        let reach = match style {
            LabelStyle::Title => width_of(text, 13),
            LabelStyle::Note => width_of(text, 11),
            LabelStyle::Text => width_of(text, 14),
            LabelStyle::Name | LabelStyle::Index | LabelStyle::Aside => 0,
        };
        self.rect.width = self.rect.width.max(x + reach + PADDING);
        self.labels.push(Label { x, y, text: text.into(), style });
    }

    fn note(&mut self, text: &str) {
        self.label(PADDING, self.rect.height + STRIP / 2, text, LabelStyle::Note);
        self.rect.height += STRIP + 2;
    }

    fn note_rest(&mut self, shown: usize, length: usize) {
        if length == 0 {
            self.note("empty");
        } else if length > shown {
            self.note(&format!("… {} more", grouped(length - shown)));
        }
        self.name += &format!(", {}", counted(length, "item", "items"));
    }

    fn add(&mut self, value: ValueBox) {
        self.rect.width = self.rect.width.max(value.rect.right() + PADDING);
        self.boxes.push(value);
    }

    /// Moves the names and the boxes to the right edge of a wider figure, so that the arrows of a column start in line.
    pub fn widen(&mut self, width: i32) {
        let shift = width - PADDING - self.boxes.iter().map(|value| value.rect.right()).max().unwrap_or(0);
        self.boxes.iter_mut().for_each(|value| value.rect.x += shift);
        for label in &mut self.labels {
            match label.style {
                LabelStyle::Name => label.x += shift,
                LabelStyle::Aside => label.x = width - PADDING,
                _ => {}
            }
        }
        self.rect.width = width;
    }
}

impl Pen {
    pub fn new(picture: &Picture, is_narrow: bool) -> Self {
        Self { names: names_of(picture), max_text: if is_narrow { 12 } else { 24 }, max_width: i32::MAX }
    }

    fn text_of(&self, slot: &Slot) -> String {
        match &slot.value {
            Value::Text(text) => cut(text, self.max_text),
            Value::Null => "null".into(),
            Value::Unset => "?".into(),
            Value::Reference(id) if self.names.contains_key(id) => String::new(),
            Value::Reference(_) => "…".into(),
        }
    }

    fn box_width<'a>(&self, slots: impl IntoIterator<Item = &'a Slot>) -> i32 {
        let width = |slot: &Slot| match slot.value {
            Value::Null => width_of("null", 11) + 5,
            _ => width_of(&self.text_of(slot), 14) + 10,
        };
        let widths = slots.into_iter().map(width);
        widths.fold(MIN_BOX_WIDTH, i32::max)
    }

    fn value_box(&self, slot: &Slot, name: &str, x: i32, y: i32, width: i32) -> ValueBox {
        let target = slot.target().filter(|id| self.names.contains_key(id));
        let (class, holds) = match (&slot.value, target) {
            (_, Some(id)) => ("", format!("points to {}", self.names[&id])),
            (Value::Text(text), _) => ("", format!("= {text}")),
            (Value::Null, _) => (" null", "= null".into()),
            (Value::Unset, _) => (" null", "has no value yet".into()),
            (Value::Reference(_), _) => ("", "points to an object that is not shown".into()),
        };
        let [changed, just_changed] = if slot.is_changed { [" just-set", ", just set"] } else { [""; 2] };
        ValueBox {
            rect: Rect { x, y, width, height: BOX_HEIGHT },
            text: self.text_of(slot),
            class: format!("value{class}{changed}"),
            name: name.into(),
            description: format!("{} {name} {holds}{just_changed}. ", slot.ty).trim_start().into(),
            cell: slot.cell,
            target,
            is_changed: slot.is_changed,
        }
    }

    /// Adds a row for each slot, with its name before it. The columns are as wide as those of `all`.
    fn add_rows(&self, figure: &mut Figure, slots: &[Slot], all: &[&Slot]) {
        let names = all.iter().map(|slot| width_of(&cut(&slot.name, MAX_NAME), 14)).max().unwrap_or(0);
        let (x, width) = (PADDING + names + 6, self.box_width(all.iter().copied()));
        for slot in slots {
            let y = figure.rect.height;
            figure.label(x - 6, y + BOX_HEIGHT / 2, &cut(&slot.name, MAX_NAME), LabelStyle::Name);
            figure.add(self.value_box(slot, &spoken_name(slot), x, y, width));
            figure.rect.height += ROW_HEIGHT;
        }
    }

    fn table(&self, mut figure: Figure, slots: &[Slot]) -> Figure {
        self.add_rows(&mut figure, slots, &Vec::from_iter(slots));
        figure.rect.height += 2;
        figure
    }

    pub fn statics(&self, Group { class, slots }: &Group) -> Figure {
        self.table(
            Figure::titled(&format!("static {class}"), format!("Static fields of {class}"), "statics"),
            slots,
        )
    }

    pub fn frame(&self, frame: &Frame, is_running: bool) -> Figure {
        let name = format!("Call of {}, at line {}", frame.title, frame.line);
        let mut figure =
            Figure::titled(&frame.title, name, if is_running { "call innermost" } else { "call" });
        let line = format!("line {}", frame.line);
        figure.label(figure.rect.width + width_of(&line, 11), TITLE_HEIGHT / 2 + 1, &line, LabelStyle::Aside);
        self.table(figure, &frame.slots)
    }

    pub fn left_out(count: usize) -> Figure {
        let text = format!("… {} more calls", grouped(count));
        let mut figure = Figure { name: text.clone(), class: "gap".into(), ..Figure::default() };
        figure.note(&text);
        figure
    }

    pub fn object(&self, object: &Object) -> Figure {
        let class = if object.is_changed { "object new" } else { "object" };
        let mut figure = Figure::titled(&object.class, self.names[&object.id].clone(), class);
        match &object.contents {
            Contents::Fields(groups) => self.add_fields(&mut figure, groups, &object.class),
            Contents::Node { slots, children } => self.add_node(&mut figure, slots, children),
            // References go down the page, so that each has its object beside it.
            Contents::Items(Row { slots, length }) if slots.iter().any(|slot| slot.target().is_some()) => {
                figure = self.table(figure, slots);
                figure.widen(figure.rect.width);
                figure.note_rest(slots.len(), *length);
            }
            Contents::Items(row) => self.add_items(&mut figure, row),
            Contents::Grid { rows, length } => self.add_grid(&mut figure, rows, *length),
            Contents::Entries { keys, values } => self.add_entries(&mut figure, keys, values),
            Contents::Text(text) => {
                figure.label(PADDING, TITLE_HEIGHT + 9, &cut(text, 2 * self.max_text), LabelStyle::Text);
                figure.name += &format!(", {text}");
                figure.rect.height += BOX_HEIGHT;
            }
        }
        figure
    }

    fn add_fields(&self, figure: &mut Figure, groups: &[Group], class: &str) {
        let all: Vec<_> = groups.iter().flat_map(|group| &group.slots).collect();
        let is_split = groups.len() > 1
            || groups.iter().any(|group| group.class != class && !group.slots[0].ty.is_empty());
        for group in groups {
            if is_split {
                figure.note(&format!("from {}", group.class));
            }
            self.add_rows(figure, &group.slots, &all);
        }
        figure.rect.height += 2;
        figure.widen(figure.rect.width);
    }

    /// A node's fields are side by side, with a tree's children at the two ends and a list's `next` at the right.
    fn add_node(&self, figure: &mut Figure, slots: &[Slot], children: &[usize]) {
        let (left, right) = children.split_at(children.len() / 2);
        let others = (0..slots.len()).filter(|index| !children.contains(index));
        let (mut x, y) = (4, TITLE_HEIGHT + STRIP - 5);
        for slot in left.iter().copied().chain(others).chain(right.iter().copied()).map(|index| &slots[index])
        {
            // A link is as wide when it is `null` as when it is not, so that the nodes stay in their places.
            let (name, null) = (cut(&slot.name, MAX_NAME / 2), Slot { value: Value::Null, ..slot.clone() });
            let width = self.box_width([slot, &null]).max(width_of(&name, 11) + 3);
            figure.label(x + width / 2, y - STRIP / 2, &name, LabelStyle::Index);
            figure.boxes.push(self.value_box(slot, &slot.name, x, y, width));
            x += width;
        }
        (figure.rect.width, figure.rect.height) = (figure.rect.width.max(x + 4), y + BOX_HEIGHT + 4);
    }

    fn add_items(&self, figure: &mut Figure, Row { slots, length }: &Row) {
        let width = self.box_width(slots);
        let has_indexes = slots.iter().any(|slot| !slot.name.is_empty());
        for line in slots.chunks(((self.max_width - 2 * PADDING) / width).max(1) as usize) {
            let y = figure.rect.height + if has_indexes { STRIP - 2 } else { 0 };
            for (x, slot) in (PADDING..).step_by(width as usize).zip(line) {
                figure.label(x + width / 2, y - STRIP / 2, &slot.name, LabelStyle::Index);
                figure.add(self.value_box(slot, &spoken_name(slot), x, y, width));
            }
            figure.rect.height = y + BOX_HEIGHT + PADDING;
        }
        figure.note_rest(slots.len(), *length);
    }

    fn add_grid(&self, figure: &mut Figure, rows: &[(u32, Row)], length: usize) {
        let (left, width) = (PADDING + 16, self.box_width(rows.iter().flat_map(|(_, row)| &row.slots)));
        let x_of = |column: usize| left + column as i32 * width;
        for column in 0..rows.iter().map(|(_, row)| row.slots.len()).max().unwrap_or(0) {
            figure.label(
                x_of(column) + width / 2,
                TITLE_HEIGHT + STRIP / 2 - 2,
                &column.to_string(),
                LabelStyle::Index,
            );
        }
        for (index, (_, row)) in rows.iter().enumerate() {
            let y = grid_row_middle(index) - BOX_HEIGHT / 2;
            figure.label(left - 9, y + BOX_HEIGHT / 2, &index.to_string(), LabelStyle::Index);
            for (column, slot) in row.slots.iter().enumerate() {
                figure.add(self.value_box(slot, &format!("[{index}][{column}]"), x_of(column), y, width));
            }
            if row.length > row.slots.len() {
                figure.label(x_of(row.slots.len()) + 3, y + BOX_HEIGHT / 2, "…", LabelStyle::Note);
            }
            figure.rect.height = y + BOX_HEIGHT + PADDING;
        }
        figure.note_rest(rows.len(), length);
    }

    fn add_entries(&self, figure: &mut Figure, keys: &Row, values: &[Slot]) {
        let [key_width, value_width] = [&keys.slots[..], values].map(|slots| self.box_width(slots).max(38));
        let x = PADDING + key_width;
        if !values.is_empty() {
            figure.label(PADDING + key_width / 2, TITLE_HEIGHT + STRIP / 2 - 2, "key", LabelStyle::Index);
            figure.label(x + value_width / 2, TITLE_HEIGHT + STRIP / 2 - 2, "value", LabelStyle::Index);
            figure.rect.height += STRIP - 2;
        }
        for (key, value) in keys.slots.iter().zip(values) {
            let (y, of_key) = (figure.rect.height, self.text_of(key));
            let mut key = self.value_box(key, "key", PADDING, y, key_width);
            key.class += " key";
            figure.add(key);
            figure.add(self.value_box(value, &format!("get({of_key})"), x, y, value_width));
            figure.rect.height += ROW_HEIGHT;
        }
        figure.rect.height += 2;
        figure.note_rest(values.len(), keys.length);
    }
}

/// How far below a grid's top an arrow to one of its rows ends.
pub fn grid_row_middle(index: usize) -> i32 {
    TITLE_HEIGHT + STRIP - 2 + index as i32 * BOX_HEIGHT + BOX_HEIGHT / 2
}

fn spoken_name(slot: &Slot) -> String {
    match slot.name.chars().next() {
        None => "item".into(),
        Some('0'..='9') => format!("[{}]", slot.name),
        Some(_) => slot.name.clone(),
    }
}
