//! Turns a task's Markdown into HTML that can neither run anything nor load anything.

use pulldown_cmark::{CodeBlockKind, CowStr, Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

const WRAPPED_LINE: usize = 60;

/// Raw HTML stays text, and a picture becomes a link to it.
pub fn to_html(task: &str) -> String {
    let parser = || Parser::new_ext(task, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH);
    let level_of =
        |event| if let Event::Start(Tag::Heading { level, .. }) = event { Some(level) } else { None };
    let top = parser().filter_map(level_of).min().map_or(1, |level| level as usize);
    // The page's own headings are above the task's.
    let lowered =
        |level: HeadingLevel| HeadingLevel::try_from(level as usize - top + 3).unwrap_or(HeadingLevel::H6);
    let mut are_links = Vec::new();
    let events = parser().into_offset_iter().filter_map(|(event, bytes)| match event {
        // A long line was wrapped to fit its editor, but a short one was ended on purpose.
        Event::SoftBreak
            if task[..bytes.start].rsplit('\n').next().is_some_and(|line| line.len() < WRAPPED_LINE) =>
        {
            Some(Event::HardBreak)
        }
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
        Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
        Event::Start(Tag::Heading { level, .. }) => Some(Event::Html(format!("<{}>", lowered(level)).into())),
        Event::End(TagEnd::Heading(level)) => Some(Event::Html(format!("</{}>", lowered(level)).into())),
        // A block's language would become a class, and so pick one of the page's styles.
        Event::Start(Tag::CodeBlock(_)) => Some(Event::Start(Tag::CodeBlock(CodeBlockKind::Indented))),
        // An aligned column would get a `style` attribute, which the security policy refuses.
        Event::Start(Tag::Table(_)) => Some(Event::Start(Tag::Table(Vec::new()))),
        Event::Start(Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. }) => {
            let is_link = is_web_address(&dest_url) && !are_links.contains(&true);
            are_links.push(is_link);
            is_link.then(|| Event::Start(Tag::Link { link_type, dest_url, title: "".into(), id: "".into() }))
        }
        Event::End(TagEnd::Link | TagEnd::Image) => are_links.pop()?.then_some(Event::End(TagEnd::Link)),
        other => Some(other),
    });
    let mut written = String::new();
    html::push_html(&mut written, events);
    // Text is escaped, so this can only be one of our own links. Following it must not leave the student's work.
    written.replace("<a href=", "<a target=\"_blank\" rel=\"noopener noreferrer\" href=")
}

fn is_web_address(address: &CowStr) -> bool {
    let lower = address.to_ascii_lowercase();
    ["https://", "http://", "mailto:"].iter().any(|scheme| lower.starts_with(scheme))
}

/// Markdown that shows plain text as it is, apart from the code between its backticks.
pub fn of_plain(text: &str) -> String {
    let escaped = |text: &str| {
        let escape = |c: char| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c]);
        let lines = text.split('\n').map(|line| line.chars().flat_map(escape).collect::<String>());
        lines.collect::<Vec<_>>().join("  \n")
    };
    let paragraph = |text: &str| -> String {
        let lines: Vec<_> = text.lines().map(str::trim_start).collect();
        let part = |(index, part)| if index % 2 == 0 { escaped(part) } else { format!("`{part}`") };
        lines.join("\n").split('`').enumerate().map(part).collect()
    };
    text.split("\n\n").map(paragraph).collect::<Vec<_>>().join("\n\n")
}
