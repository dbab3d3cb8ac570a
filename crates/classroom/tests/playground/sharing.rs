//! Links, zips, and files as people save them.

use sameseed_base::job::{FileJob, Job};
use sameseed_classroom::{
    ClassroomRoute,
    intake::Upload,
    playground::{EditorFile, EditorProgram, OpenFiles, OpenedFiles, PackProgram, UnpackProgram, ZipProgram},
};

const SOURCE: &str = "class A {\n    // é\n}\n";

fn pets() -> EditorProgram {
    EditorProgram::read(include_str!("../../../../tests/fixtures/program-format-1.txt")).unwrap()
}

fn unpack(packed: &str) -> Result<EditorProgram, String> {
    UnpackProgram(packed.into()).run(&mut |_| ())
}

fn open(files: &[(&str, &[u8])]) -> OpenedFiles {
    let upload = |&(name, bytes): &(&str, &[u8])| Upload {
        name: name.into(),
        size: bytes.len() as u64,
        bytes: Some(bytes.into()),
    };
    OpenFiles { uploads: files.iter().map(upload).collect(), main_class: String::new() }.run(&mut |_| ())
}

#[test]
fn a_released_link_opens_whole() {
    let Ok(ClassroomRoute::Java(link)) =
        include_str!("../../../../tests/fixtures/program-format-1.link.txt").trim().parse()
    else {
        panic!("it is a link to the Java page");
    };
    assert_eq!(unpack(&link.program.unwrap()), Ok(pets()));
}

#[test]
fn a_link_that_is_cut_short_or_too_large_is_refused() {
    let packed = PackProgram(pets()).run(&mut |_| ());
    assert_eq!(unpack(&packed), Ok(pets()));
    for length in 0..packed.len() {
        assert!(unpack(&packed[..length]).unwrap_err().contains("cut short"));
    }
    let packed = PackProgram(EditorProgram::typed(&" ".repeat(600_000))).run(&mut |_| ());
    assert!(unpack(&packed).unwrap_err().contains("500 KB"));
}

#[test]
fn links_name_their_page_or_their_bad_part() {
    for link in ["#/java", "#/java?seed=tiger", "#/java?lab=dice-match&seed=-1&program=a-_"] {
        assert_eq!(link.parse::<ClassroomRoute>().unwrap().to_string(), link);
    }
    for (link, part) in [("#/java?lab=none", "lab"), ("#/java?seed=1.5", "seed"), ("#/java?sed=1", "sed")] {
        assert!(link.parse::<ClassroomRoute>().unwrap_err().to_string().contains(part));
    }
}

#[test]
fn a_file_opens_the_same_however_it_was_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{SOURCE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (windows, old_mac) =
        (format!("\u{feff}{}", SOURCE.replace('\n', "\r\n")), SOURCE.replace('\n', "\r"));
    for (name, bytes) in
        [("B.java", &utf16[..]), ("B.JAVA", windows.as_bytes()), ("B.java", old_mac.as_bytes())]
    {
        let files = vec![EditorFile { given_name: "B.java".into(), text: SOURCE.into(), is_data: false }];
        assert_eq!(
            open(&[(name, bytes), ("._B.java", b"\0")]),
            OpenedFiles { files, message: String::new() }
        );
    }
    assert_eq!(open(&[("B.java.txt", SOURCE.as_bytes())]).files, [EditorFile::typed(SOURCE)]);
}

#[test]
fn what_is_not_source_is_named_with_its_cause() {
    for (name, bytes, cause) in [
        ("A.class", &b"\xca\xfe"[..], "compiled code"),
        ("A.docx", b"PK", "not Java source"),
        ("A.java", b"c\0l\0", "not plain text"),
        ("A.zip", b"PK", "damaged"),
        ("A.java", &[b' '; 500_001], "500 KB"),
    ] {
        let OpenedFiles { files, message } = open(&[(name, bytes)]);
        assert!(files.is_empty() && message.contains(cause), "{message}");
    }
    let OpenedFiles { files, message } = open(&[("A.java", b"// caf\xe9 cr\xe8me"), ("A.class", b"")]);
    assert!(files[0].text == "// café crème" && message.contains("“A.class”"), "{message}");
    let OpenedFiles { files, message } =
        open(&[("lab1/A.java", b"void main() {}"), ("lab2/A.java", b"void main() {}")]);
    assert!(files.len() == 1 && message.contains("“A.java” (not part of this program)"), "{message}");
}

#[test]
fn a_downloaded_zip_opens_again() {
    let files = open(&[("program.zip", &ZipProgram(pets().sources(""), Vec::new()).write())]).files;
    let opened = EditorProgram { files };
    assert_eq!(opened.names(), ["Pets.java", "Dog.java"]);
    assert!(opened.files.iter().map(|file| &file.text).eq(pets().files.iter().map(|file| &file.text)));
}
