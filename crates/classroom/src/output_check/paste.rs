//! Finds the runs in a paste, and sets aside the lines that a shell or an IDE put around them.

use super::{
    escapes,
    input::Input,
    not_a_run,
    phrase::{self, CRASH, SEED_PROMPT},
    shell::{self, Line},
};

/// How a run was started.
#[derive(Debug)]
pub(super) struct Launch {
    /// Whether the program that was started is called Guess.
    pub names_guess: bool,
    /// The input, if it was given at the start, as a grader gives it.
    pub input: Option<Input>,
}

impl Launch {
    fn parse(line: &str) -> Self {
        Self { names_guess: line.contains("Guess"), input: Input::of_launch(line) }
    }
}

/// The text of one run of the program.
#[derive(Debug, Default)]
pub(super) struct PastedRun {
    pub text: String,
    /// Set if we know where the run starts. Every line from there on is the program's own.
    pub launch: Option<Launch>,
    /// Whether we know where the run ends, as from a shell's prompt. Every line up to there is the program's own.
    pub closed: bool,
    /// Whether someone stopped the program, as with Ctrl+C.
    pub is_cut_off: bool,
    /// The first of the game's lines that had escape codes, with the codes still in it.
    pub coloured: Option<String>,
}

impl PastedRun {
    /// A run whose input and whole output are known, so that none of its lines can be a shell's.
    pub(super) fn piped(input: &[i32], output: &str) -> Self {
        let launch = Launch { names_guess: true, input: Some(Input::of_numbers(input)) };
        let mut run = Self { launch: Some(launch), closed: true, ..Self::default() };
        for raw in output.trim_end_matches('\n').lines() {
            run.push_line(raw, escapes::without_codes(raw).as_deref());
        }
        run
    }

    /// Adds a line of output. `plain` is the same line without its escape codes, if it has any.
    fn push_line(&mut self, raw: &str, plain: Option<&str>) {
        if self.coloured.is_none() && plain.is_some_and(phrase::mentions_guessing) {
            self.coloured = Some(raw.into());
        }
        self.text.push_str(plain.unwrap_or(raw));
        self.text.push('\n');
    }

    /// Whether the input was given at the launch, as a grader gives it.
    pub(super) fn is_scripted(&self) -> bool {
        self.launch.as_ref().is_some_and(|launch| launch.input.is_some())
    }
}

/// How a terminal shows Ctrl+C.
const STOP: &str = "^C";
const WIN_END: &str = "GUESSES!!";

#[derive(Default)]
pub(super) struct Paste<'a> {
    pub runs: Vec<PastedRun>,
    pub set_aside: Vec<&'a str>,
    /// The lines since the last launch, prompt or exit.
    pending: Vec<&'a str>,
    launch: Option<&'a str>,
}

/// Removes differences that the student's program never causes: line endings, byte-order marks and the shell's own
/// colours.
pub(super) fn normalized(text: &str) -> String {
    let changes = [
        ("\u{feff}", ""),
        // Bash writes this as it starts a command.
        ("\u{1b}[?2004l\r", ""),
        ("\r\r\n", "\n"),
        ("\r\n", "\n"),
        ("\r", "\n"),
        // DrJava copies a box in place of each typed line, which leaves the piped form.
        (" [DrJava Input Box]\n", ""),
    ];
    let text = changes.iter().fold(text.into(), |text: String, (from, to)| text.replace(from, to));
    let is_shells = |plain: &String| {
        lines_of(plain).iter().any(|(kind, line)| *kind != Line::Other || shell::is_upper_prompt(line))
    };
    text.split_inclusive('\n')
        .map(|line| escapes::without_codes(line).filter(is_shells).unwrap_or_else(|| line.into()))
        .collect()
}

/// True if the win is followed at once by the end of the text, or by a shell's prompt.
pub(super) fn lacks_last_newline(text: &str) -> bool {
    text.ends_with(WIN_END)
        || text
            .lines()
            .filter_map(|line| line.split_once(WIN_END))
            .any(|(_, rest)| Line::of(rest) != Line::Other)
}

impl<'a> Paste<'a> {
    pub(super) fn read(text: &'a str) -> Self {
        let lines = lines_of(text);
        let has_launch = lines.iter().any(|(kind, _)| *kind == Line::Launch);
        let paste = Self::scan(&lines, has_launch);
        // If no launch is followed by a run, the output may have gone to a file that a later command printed.
        if has_launch && paste.runs.is_empty() { Self::scan(&lines, false) } else { paste }
    }

    /// With `has_launch`, only what follows a launch or an IDE's exit line can be a run.
    fn scan(lines: &[(Line, &'a str)], has_launch: bool) -> Self {
        let mut paste = Self::default();
        let mut at_shell = has_launch;
        for &(kind, line) in lines {
            let kind = if kind == Line::Other && paste.repeats_prompt(line) { Line::Prompt } else { kind };
            match kind {
                Line::Other if !at_shell => paste.pending.push(line),
                Line::Other | Line::Remark => paste.set_aside.push(line),
                Line::Launch | Line::Prompt | Line::Exit => {
                    paste.close(Some(line));
                    paste.set_aside.push(line);
                    paste.launch = (kind == Line::Launch).then_some(line);
                    at_shell = has_launch && (kind == Line::Prompt || kind == Line::Exit && at_shell);
                }
            }
        }
        paste.close(None);
        paste.set_aside.retain(|line| !line.trim().is_empty());
        // Empty lines between runs are only separators. If the program prints them itself, the last run shows that.
        for run in paste.runs.iter_mut().rev().skip(1) {
            run.text.truncate(run.text.trim_end_matches('\n').len() + 1);
        }
        paste
    }

    /// Whether the line repeats the shell prompt that came before the launch command. This recognises prompts of any
    /// shape.
    fn repeats_prompt(&self, line: &str) -> bool {
        let prompt = self.launch.filter(|launch| launch.len() < 200).and_then(shell::launch_prompt);
        let has_ended =
            || self.pending.last().is_some_and(|last| phrase::is_win(last) || last.starts_with('\t'));
        prompt
            .filter(|prompt| !prompt.trim().is_empty())
            .is_some_and(|prompt| prompt.trim() == line.trim() || line.starts_with(prompt) && has_ended())
    }

    /// Turns the pending lines into runs, or sets them aside. `closer` is the line that ended them, or `None` at the
    /// end of the paste.
    fn close(&mut self, closer: Option<&str>) {
        let all = std::mem::take(&mut self.pending);
        let mut lines = &all[self.launch.map_or(0, |launch| launch_overflow(launch, &all))..];
        self.set_aside.extend(&all[..all.len() - lines.len()]);

        let mut closed = closer.is_some();
        if let Some(mut closer) = closer {
            if let [rest @ .., last] = lines
                && (shell::is_upper_prompt(last) || closer.contains("BUILD") && last.starts_with("--------"))
            {
                self.set_aside.push(last);
                (lines, closer) = (rest, if shell::is_upper_prompt(last) { last } else { closer });
            }
            if let [rest @ .., last] = lines
                && last.trim().is_empty()
            {
                if shell::follows_a_gap(closer) {
                    lines = rest;
                }
                // PowerShell leaves an empty line above its prompt only in some windows, so this one may or may not be
                // the program's.
                closed = !closer.starts_with("PS ");
            }
            // The gap above a banner differs from one IDE to the next.
            while Line::of(closer) == Line::Exit && lines.last().is_some_and(|last| last.trim().is_empty()) {
                lines = &lines[..lines.len() - 1];
            }
        }

        let text = lines.join("\n");
        let is_output = !text.trim().is_empty() && !not_a_run::is_not_output(&text);
        let is_whole_paste = closer.is_none() && self.runs.is_empty();
        if is_output && (self.launch.is_some() || is_whole_paste || phrase::mentions_guessing(&text)) {
            self.split(lines, closed, closer.is_some_and(shell::tells_of_a_stop));
        } else {
            self.set_aside.extend(lines);
        }
    }

    /// Splits lines into runs, since one run may follow another with nothing between them.
    fn split(&mut self, lines: &[&'a str], closed: bool, is_cut_off: bool) {
        let mut run = PastedRun { launch: self.launch.map(Launch::parse), ..PastedRun::default() };
        let opening = lines.iter().map(|line| phrase::letters(line)).find(|letters| !letters.is_empty());
        let (mut has_asked, mut has_ended) = (false, false);
        for &raw in lines {
            let plain = escapes::without_codes(raw);
            let line = plain.as_deref().unwrap_or(raw);
            let starts_again = (has_asked || run.is_cut_off) && line.starts_with(SEED_PROMPT)
                || has_ended && opening.as_deref() == Some(&phrase::letters(line));
            if starts_again {
                self.runs.push(std::mem::take(&mut run));
                (has_asked, has_ended) = (false, false);
            }
            if run.is_cut_off || line == STOP {
                run.is_cut_off = true;
                self.set_aside.push(raw);
                continue;
            }
            has_asked |= line.contains("Guess my");
            has_ended |= line.contains(CRASH) || phrase::is_win(line);
            run.push_line(raw, plain.as_deref());
        }
        self.runs.push(PastedRun { closed, is_cut_off: is_cut_off || run.is_cut_off, ..run });
    }
}

/// How many of the lines after a launch command are still part of that command.
fn launch_overflow(launch: &str, lines: &[&str]) -> usize {
    if launch.contains("jGRASP") {
        return usize::from(lines.first() == Some(&""));
    }
    // A terminal wraps a long command, and copying keeps the breaks.
    let is_wrapped = launch.len() >= 60 && !launch.trim_end_matches([' ', '\'', '"']).ends_with("Guess");
    let is_last_part = |line: &&str| {
        line.trim_end_matches([' ', '\'', '"']).ends_with("Guess") && line.contains(['/', '\\', '\''])
    };
    lines.iter().take(4).position(is_last_part).filter(|_| is_wrapped).map_or(0, |last| last + 1)
}

/// Splits the text into classified lines. A line is split in two where a program ended without a newline, and the
/// shell's prompt followed on the same line.
fn lines_of(text: &str) -> Vec<(Line, &str)> {
    let mut lines = Vec::new();
    for mut line in text.lines().map(shell::without_margin) {
        if let Some((own, rest)) = line.split_once(STOP).filter(|(own, _)| Line::of(own) == Line::Other) {
            lines.extend((!own.is_empty()).then_some((Line::Other, own)));
            lines.push((Line::Other, STOP));
            if rest.is_empty() {
                continue;
            }
            line = rest;
        }
        let end = [WIN_END, "and 100: "].iter().find_map(|last| Some(line.find(last)? + last.len()));
        let (own, rest) = line.split_at(end.unwrap_or(0));
        let kind = Line::of(rest);
        if own.is_empty() {
            lines.push((kind, line));
        } else if kind != Line::Other && rest != ">" || rest.starts_with(SEED_PROMPT) {
            lines.extend([(Line::Other, own), (kind, rest)]);
        } else {
            lines.push((Line::Other, line));
        }
    }
    lines
}
