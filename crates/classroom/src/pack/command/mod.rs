//! `node grade.mjs`, the command of the plain and Gradescope packs. It marks as the class page does.

mod gradescope;
mod host;
mod jdk;
mod options;
mod results;

use sameseed_base::{encoding::decode, job};
use sameseed_compiler::source::SourceFile;

pub use self::host::{Executed, Execution, Host, User};
use self::{
    jdk::Jdk,
    options::{Options, USAGE},
    results::Results,
};
use super::{ASSIGNMENT, case_stems};
use crate::{
    assignment::{Assignment, Report, check, points},
    intake::{Upload, file_name},
    marks::{self, Marked},
    submissions::{self, Student, Work},
};

const FAILED: &str = "The checker failed on this program, so please mark it yourself.";

/// Returns the exit status. `failed` lists the students at whom an earlier attempt failed. See [`Host::begin`].
pub fn main(arguments: &[String], host: &dyn Host, failed: &[u32]) -> u8 {
    match Options::parse(arguments).and_then(|options| run(&options, host, failed)) {
        Ok(()) => 0,
        Err(message) => {
            host.log(&format!("{message}\n"));
            2
        }
    }
}

fn run(options: &Options, host: &dyn Host, failed: &[u32]) -> Result<(), String> {
    let assignment = load_assignment(host)?;
    if options.wants_help {
        host.print(&format!("{USAGE}\n"));
        return Ok(());
    }
    let jdk = match options.uses_jdk.then(|| Jdk::find(host, options.user)) {
        // On Gradescope, most students must still get their marks.
        Some(Err(cause)) if options.is_gradescope => {
            host.log(&format!("{cause}\n"));
            None
        }
        jdk => jdk.transpose()?,
    };
    if jdk.is_some() && options.user.is_none() {
        host.log(
            "With --jdk there is no sandbox: a student's program that runs on your JDK can read and change \
             your files.\n",
        );
    }
    let grader = Grader { host, assignment, jdk, failed };
    if options.is_gradescope {
        return gradescope::mark(&grader, options.paths[0], options.paths[1]);
    }
    let students = grader.read_class(options.paths[0], options.paths.get(1).copied())?;
    match options.only {
        Some(id) => grader.mark_only(&students, id),
        None => grader.mark_class(&students),
    }
}

/// A teacher may have corrected a case's files, so those come before the assignment's own copy.
fn load_assignment(host: &dyn Host) -> Result<Assignment, String> {
    let read = |name: &str| host.read(&format!("{}/{name}", host.folder()));
    let mut assignment: Assignment = job::decode(&read(ASSIGNMENT)?);
    for (stem, case) in
        case_stems(&assignment).into_iter().zip(assignment.cases.iter_mut().filter(|case| case.is_run()))
    {
        for (extension, text) in [("in", &mut case.input), ("ans", &mut case.expected)] {
            let bytes = read(&format!("{stem}.{extension}"))?;
            if bytes != text.as_bytes() {
                *text = decode(&bytes).text;
            }
        }
    }
    Ok(assignment)
}

struct Grader<'a> {
    host: &'a dyn Host,
    assignment: Assignment,
    jdk: Option<Jdk<'a>>,
    failed: &'a [u32],
}

/// One student's result.
struct Graded {
    marked: Marked,
    /// The mark out of the assignment's total.
    points: Option<f64>,
    /// `None` if there was no program to check.
    checked: Option<(Report, Vec<SourceFile>)>,
}

impl Grader<'_> {
    fn read_class(&self, path: &str, roster: Option<&str>) -> Result<Vec<Student>, String> {
        let read_roster = |path: &str| {
            let bytes = self.host.read(path)?;
            Ok::<_, String>(Upload {
                name: file_name(path).into(),
                size: bytes.len() as u64,
                bytes: Some(bytes),
            })
        };
        let (uploads, roster) = (self.uploads(path, roster)?, roster.map(read_roster).transpose()?);
        let class = submissions::read_class(uploads, roster.as_ref(), self.assignment.main_class())?;
        class.notes.iter().for_each(|note| self.host.log(&format!("{}\n", results::one_line(note))));
        Ok(class.students)
    }

    /// The files at `path`, as a browser would give them to the page. The pack's own files are left out, since the
    /// students' folders may have been put beside them.
    fn uploads(&self, path: &str, roster: Option<&str>) -> Result<Vec<Upload>, String> {
        let host = self.host;
        let cases =
            case_stems(&self.assignment).into_iter().flat_map(|stem| [format!("{stem}.in"), stem + ".ans"]);
        let in_pack = ["grade.mjs", "grader/", "README.txt"].map(String::from).into_iter().chain(cases);
        let mut own: Vec<_> = in_pack.map(|name| format!("{}/{name}", host.folder())).collect();
        own.extend([host.absolute(results::MARKS), host.absolute(results::OUTPUTS) + "/"]);
        own.extend(roster.map(|roster| host.absolute(roster)));
        let is_own =
            |file: &str| own.iter().any(|own| file == own || own.ends_with('/') && file.starts_with(own));

        let mut listed = host.list(path)?;
        listed.retain(|(file, _)| !is_own(file));
        submissions::check_drop(&listed)?;
        let top = host.absolute(path);
        let parent = top.len() - file_name(&top).len();
        let upload = |(file, size): (String, u64)| {
            let bytes = submissions::is_worth_reading(&file, size).then(|| host.read(&file).ok()).flatten();
            Upload { name: file[parent..].into(), size, bytes }
        };
        Ok(listed.into_iter().map(upload).collect())
    }

    fn mark_only(&self, students: &[Student], id: &str) -> Result<(), String> {
        let is_wanted = |student: &Student| {
            [&student.id, &student.username].iter().any(|name| name.to_lowercase() == id.to_lowercase())
        };
        if !students.iter().any(is_wanted) {
            return Err(format!(
                "Nobody in the submissions has the id or username {id}. Run without --only to \
                list everyone."
            ));
        }
        for (index, student) in students.iter().enumerate().filter(|(_, student)| is_wanted(student)) {
            self.host.print(&results::line(student, &self.grade(index, &student.work)));
        }
        Ok(())
    }

    /// Each row is written as soon as it is made, so a run that is stopped leaves its marks.
    fn mark_class(&self, students: &[Student]) -> Result<(), String> {
        let mut results = Results::start(self.host, students)?;
        let (mut unmarked, mut for_jdk) = (0, 0);
        for (index, student) in students.iter().enumerate() {
            let graded = self.grade(index, &student.work);
            results.add(student, &graded)?;
            self.host.log(&format!("[{}/{}] ", index + 1, students.len()));
            self.host.print(&results::line(student, &graded));
            unmarked += usize::from(graded.marked.mark.is_none());
            for_jdk += usize::from(graded.marked.needs_jdk && self.jdk.is_none());
        }
        self.host.log(&format!(
            "Wrote marks.csv, with marks out of {}, and each student's output in \
            outputs/. Please judge formatting and documentation yourself.\n",
            self.assignment.total
        ));
        if unmarked > 0 {
            self.host.log(&format!("Students for you to mark by hand: {unmarked}.\n"));
        }
        if for_jdk > 0 {
            self.host.log(&format!(
                "The checker cannot run {for_jdk} of those. Add --jdk to try them on your \
                own JDK. They will run without a sandbox.\n"
            ));
        }
        Ok(())
    }

    fn grade(&self, index: usize, work: &Work) -> Graded {
        let graded = |marked: Marked, checked| Graded {
            points: marked.mark.map(|mark| points(mark.into(), self.assignment.total)),
            marked,
            checked,
        };
        let files = match work {
            _ if self.failed.contains(&(index as u32)) => {
                return graded(Marked { reason: FAILED.into(), ..Marked::default() }, None);
            }
            Work::Sources(files) => files,
            _ => return graded(marks::mark(&self.assignment, work), None),
        };
        self.host.begin(index as u32);
        let files = marks::program_of(&self.assignment, files);
        let report = match (check(&self.assignment, &files), &self.jdk) {
            (report, Some(jdk)) if report.needs_jdk() => {
                jdk.check(&self.assignment, &files).unwrap_or_else(|cause| Report {
                    reason: format!("{} We could not mark it with a JDK either. {cause}", report.reason),
                    ..report
                })
            }
            (report, _) => report,
        };
        graded(Marked::of(&report, &files), Some((report, files)))
    }
}
