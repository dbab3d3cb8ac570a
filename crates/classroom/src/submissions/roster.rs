//! Reads who is in the class from a list or a gradebook.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::{
    table::{HOW_TO_SAVE, Table, cell, is_heading},
    words::{self, folded, is_number, rotations},
};
use crate::intake::Upload;

/// In a table without headings, only this many columns are examined.
const MAX_COLUMNS: usize = 8;
const MAX_CELL: usize = 200;

pub struct Roster {
    pub table: Table,
    pub entries: Vec<RosterEntry>,
    /// The site whose downloads use the same ids as this roster. It is empty if there is none.
    pub site: &'static str,
    /// Whether it is GitHub Classroom's, whose students have no username until they have linked their accounts.
    pub is_github: bool,
}

#[derive(Default)]
pub struct RosterEntry {
    /// The index of this entry's row in the table.
    pub row: usize,
    pub username: String,
    pub id: String,
    pub name: String,
    /// Email addresses and further ids.
    pub aliases: Vec<String>,
    /// The name of the group with which the student sends their work. It may be empty.
    pub group: String,
    /// Whether Moodle says that the student has handed something in.
    pub has_submitted: bool,
    /// The first cell. Files may be named after it, even if we do not know what its column means.
    pub first: String,
    /// Whether the row may be a title or a total. Such a row can be matched with files, but never gets a zero.
    pub is_doubtful: bool,
}

impl RosterEntry {
    pub fn title(&self) -> &str {
        let all =
            [&self.username, &self.name].into_iter().chain(&self.aliases).chain([&self.id, &self.first]);
        all.map(String::as_str).find(|text| !text.is_empty()).unwrap_or_default()
    }

    /// Every name that this student's folder might have, in the form that [`folded`] gives.
    pub fn spellings(&self) -> Vec<String> {
        let names = [&self.username, &self.name].into_iter().chain(&self.aliases);
        names.flat_map(|name| rotations(&words::words(name))).collect()
    }
}

#[derive(Default)]
struct Columns {
    username: Option<usize>,
    ids: Vec<usize>,
    /// One column for the whole name, or two for the first and the last name.
    names: Vec<usize>,
    email: Option<usize>,
    group: Option<usize>,
}

impl Roster {
    pub fn read(upload: &Upload) -> Result<Self, String> {
        let table =
            Table::read(upload.bytes.as_ref().ok_or("The roster could not be read. Choose it again.")?)?;
        // Such a line could be one student's names and numbers, or several students.
        if let (None, [only]) = (table.header, &table.rows[..])
            && filled(only) > 2
        {
            return Err(format!("The roster is a single line with several cells. {HOW_TO_SAVE}"));
        }
        let columns = if table.header.is_some() { Columns::headed(&table) } else { Columns::guessed(&table) };
        let id = columns.ids.first().copied();
        let site = if id.is_some()
            && id == table.column("id")
            && table.column("section").is_some()
            && is_canvas(&table)
        {
            "canvas"
        } else if id.is_some_and(|id| mostly(&table, id, |cell| words::is("participant", cell))) {
            "moodle"
        } else {
            ""
        };
        let is_github = table.column("githubusername").is_some() && table.column("identifier").is_some();
        let mut entries = entries(&table, &columns, site);
        // The identifier is whatever the teacher listed: usually a name, and sometimes an address or a number.
        for entry in entries.iter_mut().filter(|entry| is_github && !entry.id.is_empty()) {
            entry.is_doubtful = false;
            if entry.name.is_empty() || has_space(&entry.id) {
                entry.name.clone_from(&entry.id);
            }
        }
        if entries.iter().all(|entry| entry.is_doubtful) {
            return Err(format!("The roster has no students in it. {HOW_TO_SAVE}"));
        }
        Ok(Self { table, entries, site, is_github })
    }

    /// False if the text is empty, or if the file's encoding may have corrupted it.
    pub fn is_intact(&self, text: &str) -> bool {
        !text.is_empty() && !text.contains(['?', '\u{fffd}']) && (text.is_ascii() || !self.table.is_legacy)
    }

    /// Every name that any student's folder might have, in the form that [`folded`] gives.
    pub fn spellings(&self) -> HashSet<String> {
        let sure = self.entries.iter().filter(|entry| !entry.is_doubtful);
        let all = sure.flat_map(|entry| entry.spellings().into_iter().chain([folded(&entry.id)]));
        all.filter(|name| name.len() > 2 || !name.is_empty() && !is_number(name)).collect()
    }
}

fn is_canvas(table: &Table) -> bool {
    table.column("sisloginid").is_some()
        || table.body().iter().take(3).any(|row| folded(cell(row, 0)) == "pointspossible")
}

fn mostly(table: &Table, column: usize, test: impl Fn(&str) -> bool) -> bool {
    table.body().iter().filter(|row| test(cell(row, column))).count() * 2 > table.body().len()
}

fn filled(row: &[String]) -> usize {
    row.iter().filter(|cell| !cell.trim().is_empty()).count()
}

fn has_space(cell: &str) -> bool {
    cell.contains([' ', ','])
}

fn has_digit(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
}

fn is_capital(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
}

impl Columns {
    fn headed(table: &Table) -> Self {
        let first = |word| table.columns(word).first().copied();
        let names = match (first("first"), first("last"), first("name")) {
            (Some(first), Some(last), _) | (Some(first), None, Some(last)) => vec![first, last],
            (first, last, whole) => whole.or(last).or(first).into_iter().collect(),
        };
        Self {
            username: first("username"),
            ids: table.columns("id"),
            names,
            email: first("email"),
            group: first("team"),
        }
    }

    fn guessed(table: &Table) -> Self {
        let is_varied = |column| {
            let values: HashSet<_> = table.body().iter().map(|row| cell(row, column)).collect();
            values.len() * 4 > table.body().len() * 3
        };
        let is_name = |cell: &str| is_capital(cell) && !has_digit(cell);
        let is_numbered = mostly(table, 0, |cell| is_number(cell) && cell.len() < 3)
            && mostly(table, 1, |cell| !cell.is_empty());
        let start = usize::from(is_numbered);
        let later = |from, test: &dyn Fn(&str) -> bool| {
            (from..MAX_COLUMNS).find(|&column| mostly(table, column, test) && is_varied(column))
        };
        let names = if mostly(table, start, has_space) {
            vec![start]
        } else if mostly(table, start, is_name) && mostly(table, start + 1, is_name) {
            vec![start, start + 1]
        } else {
            Vec::new()
        };
        let ids = later(start + 1, &|cell| is_number(cell) && cell.len() > 2).into_iter().collect();
        let email = later(start, &|cell| cell.contains('@'));
        if names.is_empty() {
            let names = later(start + 1, &|cell| is_name(cell) && has_space(cell)).into_iter().collect();
            return Self { username: Some(start), ids, names, email, group: None };
        }
        let is_username =
            |cell: &str| cell.contains(char::is_alphabetic) && !has_space(cell) && cell.chars().count() > 2;
        Self { username: later(start + names.len(), &is_username), ids, names, email, group: None }
    }

    fn entry(&self, row: &[String], site: &str) -> RosterEntry {
        let text = |column| cell(row, column).nfc().take(MAX_CELL).collect::<String>();
        let mut ids = self.ids.iter().map(|&column| text(column));
        let (username, mut id) =
            (self.username.map(text).unwrap_or_default(), ids.next().unwrap_or_default());
        let mut aliases = Vec::new();
        for address in self.email.map(text).iter().chain([&username]) {
            aliases.extend(
                address.split_once('@').into_iter().flat_map(|(user, _)| [user.into(), address.clone()]),
            );
        }
        aliases.extend(ids);
        if site == "moodle" && words::is("participant", &id) {
            aliases.push(id.clone());
            id.retain(|c| c.is_ascii_digit());
        }
        aliases.retain(|alias: &String| !alias.is_empty());
        let name = self.names.iter().map(|&column| text(column)).collect::<Vec<_>>().join(" ").trim().into();
        let group = self.group.map(text).unwrap_or_default();
        RosterEntry {
            username,
            id,
            name,
            aliases,
            group,
            has_submitted: false,
            first: text(0),
            ..RosterEntry::default()
        }
    }
}

fn entries(table: &Table, columns: &Columns, site: &str) -> Vec<RosterEntry> {
    let main = columns.username.or(columns.names.first().copied()).or(columns.ids.first().copied());
    let main = main.or(columns.email).unwrap_or(0);
    let usually = |test: fn(&str) -> bool| mostly(table, main, test);
    let (spaces, digits, capitals) = (usually(has_space), usually(has_digit), usually(is_capital));
    let most_rows = |test: &dyn Fn(&[String]) -> bool| {
        table.body().iter().filter(|row| test(row)).count() * 2 > table.body().len()
    };
    let is_hashed = |row: &[String]| row[0].trim_start().starts_with('#');
    let (is_wide, hashes) = (most_rows(&|row| filled(row) > 1), most_rows(&is_hashed));
    let courses = usually(|cell| words::is("course", cell));

    let status = table.column("status").filter(|_| site == "moodle");
    let (mut entries, mut seen) = (Vec::new(), HashSet::new());
    for (at, row) in table.rows.iter().enumerate() {
        let mut entry = RosterEntry { row: at, ..columns.entry(row, site) };
        entry.has_submitted = status.is_some_and(|status| cell(row, status).starts_with("Submitted"));
        let is_comment = is_hashed(row) && !(hashes && is_wide);
        let is_sites_own_row = !site.is_empty() && entry.id.is_empty() && is_about_columns(row);
        if table.header == Some(at) || is_comment || is_sites_own_row {
            continue;
        }
        let text = cell(row, main);
        let is_odd = has_space(text) && (!spaces && columns.username.is_some() || has_digit(text) && !digits);
        let is_title = match table.header {
            Some(header) => at < header,
            None => {
                at == 0
                    && (table.has_gap
                        || is_capital(text) && (!capitals || !courses && words::is("course", text)))
            }
        };
        let is_total = words::is("total", if text.is_empty() { &entry.first } else { entry.title() });
        entry.is_doubtful = if site.is_empty() {
            let is_nameless =
                text.is_empty() && (entry.name.is_empty() || filled(row) < 3) && entry.aliases.is_empty();
            let is_lone_cell = is_wide && filled(row) == 1;
            is_title || is_total || is_odd || is_nameless || is_heading(text) || is_lone_cell
        } else {
            !is_number(&entry.id) || words::is("total", &entry.name)
        };
        // Two rows with one name are two students, but two with one username or id are not.
        let identity = (entry.username.to_lowercase(), entry.id.clone());
        if identity == Default::default() || entry.is_doubtful || seen.insert(identity) {
            entries.push(entry);
        }
    }
    entries
}

/// True for the rows in which Canvas says how many points each assignment has, and how it is posted.
fn is_about_columns(row: &[String]) -> bool {
    matches!(&*folded(cell(row, 0)), "" | "pointspossible")
}
