//! Recognises things that people paste or drop instead of a run, and says what to bring instead.

pub(super) const NOT_GUESS: &str = "This does not look like a run of Guess.";
const BRING: &str = "Run the program, and paste the text that it prints.";

/// The message for a file that is clearly not a run, if it is one. Its bytes have already been decoded as text.
pub(super) fn file(text: &str) -> Option<String> {
    const PICTURES: [&str; 4] = ["GIF8", "RIFF", "II*\0", "MM\0*"];
    const INSIDE_PICTURES: [&str; 5] = ["PNG", "IHDR", "JFIF", "Exif", "ftyp"];
    let start = text.char_indices().nth(512).map_or(text, |(end, _)| &text[..end]);
    let is_binary = start.contains('\0');
    let kind = if text.trim().is_empty() {
        "empty"
    } else if start.starts_with("%PDF") {
        "a PDF, not plain text"
    } else if start.starts_with("{\\rtf") {
        "a rich text document, not plain text"
    } else if start.starts_with("PK\u{3}\u{4}") {
        "a Word document or a zip, not plain text"
    } else if is_binary && start.contains("java/lang/") {
        "a compiled Java class, not its output"
    } else if PICTURES.iter().any(|mark| start.starts_with(mark))
        || is_binary && (start.starts_with("BM") || INSIDE_PICTURES.iter().any(|mark| start.contains(mark)))
    {
        "a picture, not plain text"
    } else if is_binary {
        "not plain text"
    } else if is_source_file(text.trim()) {
        "Java source code, not its output"
    } else if start.starts_with("Tests from Sameseed") || start.starts_with("Tests for Guess, from Sameseed")
    {
        "the test pack's README"
    } else if start.starts_with("case=") {
        "a file of Moodle test cases"
    } else {
        return None;
    };
    Some(format!("This is {kind}. {BRING}"))
}

/// The message for a text in which no run was found.
pub(super) fn text(text: &str) -> String {
    let what = if text.contains(".java:") && text.contains("error") {
        "This is a compiler error, so the program never ran. Fix the first line that it names."
    } else if is_launch_error(text) {
        "Java could not start the program. Check that the file is Guess.java, with a class Guess and a main method."
    } else if is_source(text) {
        "This is Java source code, not its output."
    } else {
        NOT_GUESS
    };
    format!("{what} {BRING}")
}

/// Whether the text is source code or an error from Java's tools. Either can be mistaken for the program's output.
pub(super) fn is_not_output(text: &str) -> bool {
    is_source(text) || is_launch_error(text) || text.contains(": error: ")
}

/// Checks both the start and the end, because a paste may show the source before or after a real run.
fn is_source_file(text: &str) -> bool {
    let last = text.lines().next_back().unwrap_or("");
    ["import ", "package ", "/*", "//", "public ", "class "].iter().any(|mark| text.starts_with(mark))
        && ["}", "*/", "//"].iter().any(|mark| last.contains(mark))
}

fn is_source(text: &str) -> bool {
    ["System.out.print", "void main(", "import java.", "public class "].iter().any(|mark| text.contains(mark))
}

fn is_launch_error(text: &str) -> bool {
    ["Error: Could not find", "Error: Main method", "Error: LinkageError", "error: ", ": command not found"]
        .iter()
        .any(|mark| text.contains(mark) && !text.contains("GOT IT") && !text.contains("Seed value"))
}
