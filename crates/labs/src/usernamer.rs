//! A username from a first initial and a complete last name.

use sameseed_base::text::quoted;

use super::{Console, LabResult, Setup, Stop, notation::letters};

#[derive(Clone, Debug, PartialEq)]
pub struct Username {
    pub first_name: String,
    /// Every word after the first name, joined by single spaces.
    pub last_name: String,
    pub username: String,
}

pub(super) fn run(console: &mut Console, _: &Setup) -> Result<(), Stop> {
    console.print("Full name: ");
    let name = console.next_line()?;
    let words: Vec<_> = name.split_whitespace().collect();
    if words.len() < 2 {
        return Err(Stop::Refused(format!(
            "{} is only one name. Type a first and a last name, with a space between.",
            quoted(name)
        )));
    }

    let (first_name, last_names) = (words[0], &words[1..]);
    let username = format!("{}{}", letters(first_name)[0], last_names.concat()).to_lowercase();
    console.println("");
    console.print_value("Username", &username);

    let (first_name, last_name) = (first_name.into(), last_names.join(" "));
    console.report(LabResult::Usernamer(Username { first_name, last_name, username }));
    Ok(())
}
