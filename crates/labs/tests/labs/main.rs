//! Tests of the labs: their examples, input and links, and their agreement with the same programs in Java.

mod examples;
mod guess;
mod input;
mod links;
mod results;
mod twins;

use sameseed_base::{query::LinkError, route};
use sameseed_labs::{Form, LabLink, Run};

/// Reads an address after `#/lab/`.
fn parse(address: &str) -> Result<LabLink, LinkError> {
    let (name, query) = route::split(address)?;
    LabLink::parse(&name, &query)
}

fn link(address: &str) -> LabLink {
    parse(address).unwrap_or_else(|error| panic!("{address} gives {error:?}"))
}

/// Opens an address and types the lines. Panics if any line is refused.
fn typed(address: &str, lines: &[&str]) -> Run {
    let (mut run, problem) = link(address).open();
    assert_eq!(problem, None, "{address}");
    for line in lines {
        run.enter(line).unwrap_or_else(|error| panic!("{address} refuses {line:?}: {error}"));
    }
    run
}

fn screen(run: &Run) -> String {
    run.whole_text(Form::Terminal)
}
