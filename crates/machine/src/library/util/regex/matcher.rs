//! `Matcher`'s searches.

use super::{
    pattern::Pattern,
    search::{Anchoring, Search, TooMuchWork},
};
use crate::{
    library::lang::search,
    native::{Machine, Natives, Ref, Result, Text},
};

pub fn bind(natives: &mut Natives) {
    natives.bind("search(Pattern,String,int,int)", search);
}

/// Returns the start and end of each group, or `None` if there is no match.
fn search(
    machine: &mut Machine,
    this: Ref,
    pattern: Ref,
    text: Text,
    from: i32,
    anchoring: i32,
) -> Result<Option<Vec<i32>>> {
    let pattern = Pattern::of(machine, pattern)?;
    let anchoring = [Anchoring::Anywhere, Anchoring::AtStart, Anchoring::Whole][anchoring as usize];
    if let Some(literal) = &pattern.literal {
        let rest = &text[from as usize..];
        let found = match anchoring {
            Anchoring::Anywhere => search::find(rest, literal),
            Anchoring::AtStart => rest.starts_with(literal).then_some(0),
            Anchoring::Whole => (*rest == **literal).then_some(0),
        };
        machine.burn(
            literal.len() + if anchoring == Anchoring::Anywhere { found.unwrap_or(rest.len()) } else { 0 },
        );
        return Ok(found.map(|offset| vec![from + offset as i32, from + (offset + literal.len()) as i32]));
    }
    let mut search = Search::new(&pattern.program, &text);
    let found = search.find(from as usize, anchoring);
    machine.burn(4 * search.work);
    machine.set_field(this, "hitEnd", search.hit_end)?;
    machine.set_field(this, "requiresEnd", search.requires_end)?;
    found.map_err(|TooMuchWork| pattern.unsupported_on("this text, because matching it takes too long"))
}
