//! Data files in the editor, in links and in zips.

use sameseed_base::job::{FileJob, Job};
use sameseed_classroom::{
    ClassroomRoute,
    intake::Upload,
    playground::{EditorFile, EditorProgram, OpenFiles, UnpackProgram, ZipProgram},
};

const STORED: &str = include_str!("../../../../tests/fixtures/program-format-2.txt");

fn scores() -> EditorProgram {
    EditorProgram::read(STORED).unwrap()
}

#[test]
fn format_2_is_written_only_for_data_files() {
    let mut program = scores();
    assert_eq!(program.files[1], EditorFile::data("data/scores.txt", "Ann 91\nZoë 78\n"));
    assert_eq!(program.to_string(), STORED);
    program.files.pop();
    assert!(program.to_string().starts_with("Sameseed program, format 1\n"));
}

#[test]
fn a_stored_data_file_cannot_lie_outside_the_folder() {
    for name in ["../scores.txt", "/scores.txt", "", "Scores.java"] {
        assert_eq!(EditorProgram::read(&STORED.replace(" data/scores.txt\n", &format!(" {name}\n"))), None);
    }
}

#[test]
fn a_link_carries_data_files_and_arguments() {
    let link = include_str!("../../../../tests/fixtures/program-format-2.link.txt").trim();
    let Ok(ClassroomRoute::Java(link)) = link.parse() else { panic!("it is a link to the Java page") };
    assert_eq!(link.arguments, "80 \"top marks\"");
    assert_eq!(UnpackProgram(link.program.unwrap()).run(&mut |_| ()), Ok(scores()));
}

#[test]
fn a_downloaded_zip_opens_with_its_data_files() {
    let bytes = ZipProgram(scores().sources(""), scores().data()).write();
    let uploads = vec![Upload { name: "scores.zip".into(), size: bytes.len() as u64, bytes: Some(bytes) }];
    let files = OpenFiles { uploads, main_class: String::new() }.run(&mut |_| ()).files;
    assert_eq!(EditorProgram { files }.data(), scores().data());
}
