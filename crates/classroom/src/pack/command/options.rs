//! The command's arguments.

use super::User;

pub const USAGE: &str = "Usage: node grade.mjs [--only ID] [--jdk] SUBMISSIONS [ROSTER]

  SUBMISSIONS  the course site's download, zipped or not, a folder for each student, or one program
  ROSTER       one username on each line, or a gradebook's CSV
  --only ID    mark one student, by their id or username, and write no file
  --jdk        use your own JDK, without a sandbox, for programs that the checker cannot run";

#[derive(Default)]
pub struct Options<'a> {
    pub wants_help: bool,
    pub only: Option<&'a str>,
    pub uses_jdk: bool,
    /// Whom the JDK runs as. Only `run_autograder` gives this.
    pub user: Option<User>,
    /// Whether `paths` are one submission and the file for its results, and not a class and its roster.
    pub is_gradescope: bool,
    pub paths: Vec<&'a str>,
}

impl<'a> Options<'a> {
    pub fn parse(arguments: &'a [String]) -> Result<Self, String> {
        let (mut options, mut rest) = (Self::default(), arguments.iter().map(String::as_str));
        while let Some(argument) = rest.next() {
            match argument {
                "--help" | "-h" => options.wants_help = true,
                "--only" => options.only = Some(rest.next().ok_or(USAGE)?),
                "--jdk" => options.uses_jdk = true,
                "--as" => {
                    let ids = rest.next().and_then(|ids| ids.split_once(':'));
                    options.user = Some(
                        ids.and_then(|(user, group)| user.parse().ok().zip(group.parse().ok()))
                            .ok_or(USAGE)?,
                    );
                }
                "--gradescope" => options.is_gradescope = true,
                _ if argument.starts_with("--") => {
                    return Err(format!("There is no option {argument}.\n\n{USAGE}"));
                }
                _ => options.paths.push(argument),
            }
        }
        let least = if options.is_gradescope { 2 } else { 1 };
        if options.wants_help || (least..=2).contains(&options.paths.len()) {
            Ok(options)
        } else {
            Err(USAGE.into())
        }
    }
}
