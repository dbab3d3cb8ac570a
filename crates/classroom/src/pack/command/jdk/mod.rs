//! Runs a program that our own machine cannot, with plain `javac` and `java` on piped input. The usual checker judges
//! the output. A failure that this set-up could have caused leaves no mark.

mod source;

use sameseed_compiler::source::SourceFile;
use sameseed_machine::{Crash, Outcome, Thrown};

use super::{Executed, Execution, Host, User};
use crate::assignment::{
    Assignment, Case, Report, Verdict, check_runs,
    comparison::common_prefix_length,
    trial::{Conditions, Runner, Trial},
};

/// The Java that our own compiler follows. An older JDK may refuse a right program.
const OUR_VERSION: u32 = 25;
const SECONDS_TO_COMPILE: u32 = 60;
const SECONDS_TO_RUN: u32 = 20;
const MAX_OUTPUT: usize = 16 << 20;
/// These make a JDK on any computer behave as our own machine does.
const JAVA_OPTIONS: [&str; 7] = [
    "-Dfile.encoding=UTF-8",
    "-Dstdin.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
    "-Djava.awt.headless=true",
];
const UNCAUGHT: &str = "Exception in thread \"main\" ";

pub struct Jdk<'a> {
    host: &'a dyn Host,
    user: Option<User>,
    version: u32,
}

impl<'a> Jdk<'a> {
    pub fn find(host: &'a dyn Host, user: Option<User>) -> Result<Self, String> {
        let jdk = Self { host, user, version: 0 };
        let printed =
            jdk.execute_in_new_folder("javac", vec!["-version"], "").map(|run| run.stdout + &run.stderr);
        let version = printed.ok().and_then(|printed| {
            printed.split_once("javac ")?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
        });
        let missing = "--jdk needs a JDK, and javac could not be started. Install one, or leave --jdk out.";
        Ok(Self { version: version.ok_or(missing)?, ..jdk })
    }

    /// An error says why a JDK cannot give a mark.
    pub fn check(&self, assignment: &Assignment, files: &[SourceFile]) -> Result<Report, String> {
        if !assignment.has_only_input() {
            return Err("--jdk works only for assignments with no calls, tests, arguments or files.".into());
        } else if assignment.cases.iter().any(|case| !case.draws.is_empty() || case.seeds.len() > 1) {
            return Err("A JDK cannot be given the random numbers that the cases need.".into());
        }
        let folder = self.host.temporary_folder(self.user)?;
        let report = self.compile_and_check(assignment, files, &folder);
        _ = self.host.remove(&folder);
        report.map(|report| Report {
            reason: format!("{} It ran on JDK {}.", report.reason, self.version),
            ..report
        })
    }

    fn compile_and_check(
        &self,
        assignment: &Assignment,
        files: &[SourceFile],
        folder: &str,
    ) -> Result<Report, String> {
        // The `./` keeps a file's name from being read as an option.
        let paths: Vec<_> = files.iter().map(|file| format!("./{}", file.name)).collect();
        for (file, path) in files.iter().zip(&paths) {
            self.host.write(&format!("{folder}/{path}"), &file.text, false)?;
        }
        let mut args =
            vec!["-J-Duser.language=en", "-encoding", "UTF-8", "-proc:none", "-cp", ".", "-d", "."];
        args.extend(paths.iter().map(String::as_str));
        let compiled = self.execute("javac", args, folder, "", SECONDS_TO_COMPILE)?;
        if compiled.status != Some(0) {
            return self.refused(assignment, &compiled.stderr);
        }
        let program = Compiled {
            jdk: self,
            folder,
            main_class: source::main_class(&files[0]),
            doubt: source::doubt(files),
        };
        Ok(check_runs(assignment, files, &program))
    }

    fn refused(&self, assignment: &Assignment, errors: &str) -> Result<Report, String> {
        let error = errors.lines().find(|line| line.contains(": error: ")).ok_or("javac did not finish.")?;
        let reason = format!("{}.", error.trim_start_matches(['.', '/', '\\']));
        if self.version < OUR_VERSION {
            Err(format!("JDK {} does not compile it, but JDK {OUR_VERSION} might. {reason}", self.version))
        } else if errors.contains("does not exist") || errors.contains("preview") {
            Err(format!("The program needs an extra library or a javac option. {reason}"))
        } else {
            Ok(Report {
                verdict: Verdict::DoesNotCompile,
                reason,
                mark: Some(assignment.marking.lowest()),
                ..Report::default()
            })
        }
    }

    /// Nothing that one run writes is there for the next to read.
    fn execute_in_new_folder(&self, program: &str, args: Vec<&str>, input: &str) -> Result<Executed, String> {
        let folder = self.host.temporary_folder(self.user)?;
        let executed = self.execute(program, args, &folder, input, SECONDS_TO_RUN);
        _ = self.host.remove(&folder);
        executed
    }

    fn execute(
        &self,
        program: &str,
        args: Vec<&str>,
        cwd: &str,
        input: &str,
        seconds: u32,
    ) -> Result<Executed, String> {
        self.host.execute(&Execution {
            program,
            args,
            cwd,
            input,
            seconds,
            max_buffer: MAX_OUTPUT,
            user: self.user,
        })
    }
}

struct Compiled<'a> {
    jdk: &'a Jdk<'a>,
    folder: &'a str,
    main_class: String,
    doubt: Option<String>,
}

impl Runner for Compiled<'_> {
    fn run(&self, Case { input, .. }: &Case, conditions: Conditions) -> Trial {
        let mut trial = self.run_piped(input);
        if conditions.ends_prompts {
            // The prompts are what is printed even without the last line of input.
            let all_but_last =
                input.trim_end_matches('\n').rfind('\n').map_or("", |newline| &input[..=newline]);
            let prompts = common_prefix_length(&self.run_piped(all_but_last).output, &trial.output);
            trial.output.insert(prompts, '\n');
            trial.answer_start = prompts + 1;
            trial.doubt = Some("But with piped input, we cannot be sure which part is a prompt.".into());
        }
        if let Some(exception) = trial.exception()
            && (exception.ends_with("Error") || exception == "NoSuchElementException")
        {
            trial.doubt =
                Some("But it might not do so on the student's own computer, or with typed input.".into());
        }
        trial.doubt = self.doubt.clone().or(trial.doubt.take());
        trial
    }
}

impl Compiled<'_> {
    fn run_piped(&self, input: &str) -> Trial {
        let args = [&JAVA_OPTIONS[..], &["-cp", self.folder, &self.main_class]].concat();
        let not_run =
            |message: String| Trial::of(String::new(), Outcome::Unsupported { message, place: None });
        let Executed { status, stdout, stderr, failure } =
            match self.jdk.execute_in_new_folder("java", args, input) {
                Ok(executed) => executed,
                Err(cause) => return not_run(cause),
            };
        let outcome = match (status.filter(|_| failure.is_none()), stderr.split_once(UNCAUGHT)) {
            // A slow computer, a long sleep or a window can keep a right program going.
            (None, _) => {
                return not_run(format!(
                    "A JDK did not finish running it within {SECONDS_TO_RUN} seconds and 16 MB of output."
                ));
            }
            (Some(1), Some((_, trace))) => Outcome::Crashed(crash(trace)),
            (Some(1), None) if stderr.lines().any(|line| line.starts_with("Error")) => {
                return not_run("A JDK could not start it.".into());
            }
            (Some(status), _) => Outcome::Finished { status },
        };
        Trial::of(stdout.replace("\r\n", "\n"), outcome)
    }
}

/// `trace` is what `java` prints about an uncaught exception, from its class on.
fn crash(trace: &str) -> Crash {
    let class = trace.split([':', '\r', '\n']).next().unwrap_or_default().into();
    let chain = vec![Thrown { class, heading: String::new(), stack: Vec::new() }];
    Crash { report: [UNCAUGHT, trace].concat(), chain, place: None, meaning: None, advice: None }
}
