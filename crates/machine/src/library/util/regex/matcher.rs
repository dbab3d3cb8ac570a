//! `Matcher`'s searches.

use std::cell::OnceCell;

use super::{
    pattern::{Anchoring, Pattern},
    translate::LINE_ENDS,
};
use crate::{
    library::lang::search,
    native::{Machine, Natives, Ref, Result, State, Text},
};

/// The limit on a text's length times its pattern's size, because a search cannot be interrupted.
const MAX_WORK: u64 = 1 << 27;

struct Subject {
    text: Text,
    /// `None` if the text has half of a surrogate pair.
    utf8: OnceCell<Option<Utf8>>,
}

impl State for Subject {
    fn bytes(&self) -> usize {
        self.utf8.get().and_then(Option::as_ref).map_or(0, |utf8| utf8.text.len() + 4 * utf8.offsets.len())
    }
}

struct Utf8 {
    text: String,
    /// The byte offset of each UTF-16 unit, and then of the end. Empty if the text is ASCII.
    offsets: Vec<u32>,
}

impl Utf8 {
    fn new(units: &[u16]) -> Option<Self> {
        let text = String::from_utf16(units).ok()?;
        let starts = text.char_indices().flat_map(|(start, c)| start..start + c.len_utf16());
        let offsets = starts.chain([text.len()]).map(|offset| offset as u32);
        Some(Self { offsets: if text.is_ascii() { Vec::new() } else { offsets.collect() }, text })
    }

    /// The byte offset of a UTF-16 index, or `None` between the halves of a surrogate pair.
    fn offset(&self, index: usize) -> Option<usize> {
        let offset = self.offsets.get(index).map_or(index, |offset| *offset as usize);
        self.text.is_char_boundary(offset).then_some(offset)
    }

    fn index(&self, offset: usize) -> i32 {
        self.offsets.binary_search(&(offset as u32)).unwrap_or(offset) as i32
    }
}

pub fn bind(natives: &mut Natives) {
    natives.bind("init(String)", |machine: &mut Machine, this: Ref, text: Text| {
        machine.set_state(this, Subject { text, utf8: OnceCell::new() })
    });
    natives.bind("search(Pattern,int,int)", search);
}

/// Returns the start and end of each group, or `None` if there is no match.
fn search(
    machine: &mut Machine,
    this: Ref,
    pattern: Ref,
    from: i32,
    anchoring: i32,
) -> Result<Option<Vec<i32>>> {
    let pattern = Pattern::of(machine, pattern)?;
    let anchoring = [Anchoring::Anywhere, Anchoring::AtStart, Anchoring::Whole][anchoring as usize];
    let subject = machine.state::<Subject>(this)?;
    let bounds = match &pattern.literal {
        Some(literal) => search_literal(&subject.text[from as usize..], literal, anchoring)
            .map(|offset| vec![from + offset as i32, from + (offset + literal.len()) as i32]),
        None => search_regex(subject, &pattern, from as usize, anchoring)?,
    };
    let end = match anchoring {
        Anchoring::AtStart if bounds.is_none() => from,
        _ => bounds.as_ref().map_or(subject.text.len() as i32, |bounds| bounds[1]),
    };
    // A repetition may run on past the match's end and fail, and we cannot tell how far.
    let beyond = if pattern.translation.is_open_ended { (subject.text.len() - end as usize) / 64 } else { 0 };
    machine.burn(((end - from) as usize + beyond) * (1 + pattern.translation.size));
    Ok(bounds)
}

fn search_literal(text: &[u16], literal: &[u16], anchoring: Anchoring) -> Option<usize> {
    match anchoring {
        Anchoring::Anywhere => search::find(text, literal),
        Anchoring::AtStart => text.starts_with(literal).then_some(0),
        Anchoring::Whole => (text == literal).then_some(0),
    }
}

fn search_regex(
    subject: &Subject,
    pattern: &Pattern,
    from: usize,
    anchoring: Anchoring,
) -> Result<Option<Vec<i32>>> {
    let translation = &pattern.translation;
    if subject.text.len() as u64 * translation.size as u64 > MAX_WORK {
        return Err(pattern.unsupported_on("such a long text"));
    }
    let split_pair = || pattern.unsupported_on("half of a character such as an emoji");
    let utf8 = subject.utf8.get_or_init(|| Utf8::new(&subject.text)).as_ref().ok_or_else(split_pair)?;
    let from = utf8.offset(from).ok_or_else(split_pair)?;
    if translation.needs_ascii && !utf8.offsets.is_empty() {
        return Err(pattern.unsupported_on("text that is not ASCII"));
    }
    if translation.has_dollar && utf8.text.ends_with(LINE_ENDS) {
        return Err(pattern.unsupported_on("text that ends with a line break"));
    }
    let (skipped, from) = if let Anchoring::Anywhere = anchoring { (0, from) } else { (from, 0) };
    let Some(groups) = pattern.compiled(anchoring)?.captures_at(&utf8.text[skipped..], from) else {
        return Ok(None);
    };
    let ends = |group: regex_lite::Match| [group.start(), group.end()].map(|end| utf8.index(skipped + end));
    let group = |number| groups.get(number).map_or([-1, -1], ends);
    Ok(Some((0..=translation.groups.len()).flat_map(group).collect()))
}
