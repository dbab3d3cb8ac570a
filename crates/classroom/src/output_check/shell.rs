//! Recognises the lines that shells, IDEs and the JVM put around a program's output.
//!
//! A line is recognised only on good evidence, because setting aside the program's own line could hide a mistake.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line {
    /// A command or a banner that starts the program.
    Launch,
    /// A shell's prompt, with or without a command.
    Prompt,
    /// An IDE's message that the program has ended.
    Exit,
    /// A message from the JVM itself, which may appear anywhere.
    Remark,
    Other,
}

const LAUNCHES: [&str; 7] = [
    "----jGRASP exec: java ",
    "> Task :run",
    "--- exec",
    "[INFO] --- exec",
    "<terminated> ",
    "Guess.main(",
    "[Running] ",
];

const EXITS: [&str; 16] = [
    "Process finished with exit code",
    "----jGRASP",
    "BUILD SUCCESS",
    "BUILD FAIL",
    "BUILD STOPPED",
    "Java Result: ",
    "Command execution failed",
    "Deprecated Gradle features",
    "Disconnected from the target VM",
    "[Done] exited with code",
    "[Finished in ",
    "[Process completed]",
    "...Program finished with exit code",
    "=== Code Execution Successful",
    "** Process exited",
    "Press any key to continue . . .",
];

const REMARKS: [&str; 9] = [
    "Picked up JAVA_TOOL_OPTIONS",
    "Picked up _JAVA_OPTIONS",
    "NOTE: Picked up JDK_JAVA_OPTIONS",
    "OpenJDK 64-Bit Server VM warning",
    "Java HotSpot(TM)",
    "Note: ",
    "Connected to the target VM",
    "Listening for transport",
    "Welcome to DrJava",
];

impl Line {
    pub(super) fn of(line: &str) -> Self {
        let line = line.trim();
        let starts = |marks: &[&str]| marks.iter().any(|mark| line.starts_with(mark));
        if starts(&REMARKS)
            && (!line.starts_with("Note: ") || line.contains(".java") || line.contains("-Xlint"))
        {
            Self::Remark
        } else if starts(&LAUNCHES)
            || matches!(line, "run:" | "run-single:")
            || line.starts_with("> Task :") && line.ends_with(".main()")
            || launch_prompt(line).is_some()
        {
            Self::Launch
        } else if starts(&EXITS) || line.starts_with("[INFO] ") {
            Self::Exit
        } else if is_prompt(line) {
            Self::Prompt
        } else {
            Self::Other
        }
    }
}

/// If the line runs `java … Guess` or `run Guess`, returns the text before the command.
pub(super) fn launch_prompt(line: &str) -> Option<&str> {
    let mut end = 0;
    for word in line.split(' ') {
        let start = end;
        end += word.len() + 1;
        let word = word.trim_end_matches(['"', '\'']);
        let command = word.rsplit(['/', '\\', '>', '$', '"', '\'']).next().unwrap_or(word);
        if !matches!(command, "java" | "java.exe" | "javaw.exe" | "run") {
            continue;
        }
        let (before, arguments) = (&line[..start + word.len() - command.len()], line.get(end..)?);
        let is_path = before.ends_with("bin/") || before.ends_with("bin\\");
        let is_prose = before.chars().all(|c| c.is_ascii_alphanumeric() || " !,.'*=-".contains(c));
        let last = arguments.split(['<', '>', '|']).next()?.trim_end().rsplit(' ').next()?;
        let names_guess = last.contains("Guess") && !last.ends_with('!');
        let is_launch = if is_path || command != "run" && is_prompt(before.trim()) {
            !last.ends_with("-version")
        } else {
            names_guess && (before.trim().is_empty() || !is_prose)
        };
        return is_launch.then_some(before);
    }
    None
}

fn is_prompt(line: &str) -> bool {
    if matches!(line, "$" | "%" | ">")
        || line.starts_with(['➜', '❯', 'λ', '└', '╰'])
        || line.contains(" MINGW")
    {
        return true;
    }
    let Some(at) = line.find(['$', '%', '#', '>', '❯']) else { return false };
    let (place, rest) = line.split_at(at);
    let mut rest = rest.chars();
    let sign = rest.next();
    if sign == Some('>') && (place.starts_with("PS ") || place.contains(":\\")) {
        return true;
    }
    let is_place =
        place.contains(['@', '~']) && !place.contains('<') && !place.contains("~~") || place.starts_with('/');
    let is_plain_place = place.is_empty() || place.contains([':', '-', '/', ']']) && !place.contains(": ");
    matches!(rest.next(), None | Some(' ')) && (is_place || sign == Some('$') && is_plain_place)
}

/// Whether the line is an IDE's message that the program was stopped, and did not end by itself.
pub(super) fn tells_of_a_stop(line: &str) -> bool {
    ["code 130", "code 137", "code 143", "code -1", "code=null", "BUILD STOPPED", "ended by user"]
        .iter()
        .any(|mark| line.contains(mark))
}

/// Whether the line is the first of a two-line shell prompt.
pub(super) fn is_upper_prompt(line: &str) -> bool {
    line.starts_with(['┌', '╭']) || line.starts_with("~/") || line.contains(" via ☕")
}

/// Whether the tool that wrote `line` leaves an empty line above it.
pub(super) fn follows_a_gap(line: &str) -> bool {
    Line::of(line) == Line::Exit
        || is_upper_prompt(line)
        || line.contains(" MINGW")
        || line.starts_with(['❯', 'λ'])
        || line.contains(":\\") && !line.starts_with("PS ")
}

/// jGRASP draws a margin, which copying turns into four characters such as `ÏÏ§Ï`.
pub(super) fn without_margin(line: &str) -> &str {
    let mut rest = line.chars();
    match [rest.next(), rest.next(), rest.next(), rest.next()] {
        [Some('Ï' | '¼' | 'M'), _, Some('«' | '§' | '©'), _] => rest.as_str(),
        _ => line,
    }
}
