//! Many files at once: zips, limits, pairing and the CSV.

use std::{fs, process::Command};

use proptest::prelude::*;
use sameseed_base::job::Job;
use sameseed_classroom::{
    archive::{self, ZipEntry},
    assignment::guess_games,
    batch::{self, CheckClass, Summary},
    csv,
    intake::{IntakeError, Quota, Upload},
    output_check::{EXAMPLE, Mistake, OutputVerdict},
    output_files::{OutputFile, ReadUploads, check_drop},
};
use sameseed_testing::seeded;
use tempfile::TempDir;

/// A zip made by the JDK's `jar`, which deflates unless told otherwise.
fn zipped(files: &[(&str, &[u8])], options: &str) -> Vec<u8> {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let jar = Command::new("jar").args([options, "class.zip", "class"]).current_dir(&folder).status();
    assert!(jar.unwrap().success());
    fs::read(folder.path().join("class.zip")).unwrap()
}

fn entries(zip: &[u8]) -> Result<Vec<ZipEntry>, IntakeError> {
    archive::entries(zip, &mut Quota::default())
}

fn summaries(files: &[(&str, &str)], input: &str) -> Vec<Summary> {
    let files = files.iter().map(|&(name, text)| (name.into(), Ok(text.into()))).collect();
    CheckClass { outputs: OutputFile::pair(files).unwrap(), input: input.into() }.run(&mut |_| {}).summaries
}

#[test]
fn zips_are_read_without_their_folders_and_junk() {
    let files: [(&str, &[u8]); 3] =
        [("a/e.txt", EXAMPLE.as_bytes()), ("__MACOSX/a/._e.txt", b"x"), (".DS_Store", b"x")];
    for options in ["cfM", "cfM0"] {
        let zip = zipped(&files, options);
        let [entry] = &entries(&zip).unwrap()[..] else { panic!("one file") };
        assert_eq!((&*entry.name, entry.unpack(&zip).unwrap()), ("class/a/e.txt", EXAMPLE.into()));
    }
}

#[test]
fn limits_are_checked_before_unpacking() {
    assert_eq!(entries(&zipped(&[("bomb", &vec![0; 51 << 20])], "cfM")).unwrap_err(), IntakeError::TooLarge);
    let files = |count| archive::write(&vec![("a.txt".into(), String::new()); count]);
    assert_eq!(entries(&files(5000)).unwrap().len(), 5000);
    assert_eq!(entries(&files(5001)).unwrap_err(), IntakeError::TooManyFiles);
    assert_eq!(entries(&files(3)[..90]).unwrap_err(), IntakeError::DamagedZip);
}

#[test]
fn a_drop_is_refused_by_its_sizes_alone() {
    let files = |name: &str, size, count| check_drop(&vec![(name.into(), size); count]);
    assert_eq!(files("a.txt", 1, 5000), Ok(()));
    assert_eq!(files("a.txt", 1, 5001), Err(IntakeError::TooManyFiles));
    assert_eq!(files("a.txt", 1 << 20, 60), Err(IntakeError::TooLarge));
    assert_eq!(files("a.ZIP", 30 << 20, 2), Err(IntakeError::TooLarge));
    // Each of these files is refused on its own as too large, so it is never read.
    assert_eq!(files("a.txt", 30 << 20, 2), Ok(()));
}

#[test]
fn loose_and_zipped_files_are_read_in_the_encoding_that_they_mark() {
    let text = "\u{feff}é 61";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let upload = |name: &str, bytes: &[u8]| Upload { name: name.into(), size: 9, bytes: Some(bytes.into()) };
    let uploads = vec![
        upload("a.txt", text.as_bytes()),
        upload("b.txt", &little),
        upload(".DS_Store", b"litter"),
        upload("c.zip", &zipped(&[("c.txt", &big)], "cfM")),
    ];
    let outputs = ReadUploads(uploads).run(&mut |_| {}).unwrap();
    let read: Vec<_> =
        outputs.iter().map(|output| (&*output.name, output.text.as_deref().unwrap())).collect();
    assert_eq!(read, [("a.txt", "é 61"), ("b.txt", "é 61"), ("class/c.txt", "é 61")]);
}

#[test]
fn an_entry_that_lies_about_its_size_is_not_unpacked() {
    let mut zip = zipped(&[("bomb", &vec![0; 1 << 20])], "cfM");
    let record = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[record + 24..record + 28].copy_from_slice(&2000_u32.to_le_bytes());
    assert!(entries(&zip).unwrap()[0].unpack(&zip).unwrap_err().clause().contains("damaged"));
}

#[test]
fn a_file_takes_the_input_that_shares_its_name() {
    let [first, second, ..] = &guess_games(0, 4)[..] else { unreachable!() };
    let (answers, inputs) = ([first.answer(), second.answer()], [first.input(), second.input()]);
    let files: [(&str, &str); 7] = [
        ("cases/2.in", &inputs[0]),
        ("a/2.out", &answers[0]),
        ("b/1.in", &inputs[1]),
        ("b/1.out", &answers[1]),
        ("a/1.in", &inputs[0]),
        ("c.txt", &answers[1]),
        ("d.pdf", "%PDF-1.4"),
    ];
    let verdicts = |input| summaries(&files, input).iter().map(|file| file.verdict).collect::<Vec<_>>();
    assert_eq!(
        verdicts(""),
        [OutputVerdict::Matches, OutputVerdict::Matches, OutputVerdict::CantTell, OutputVerdict::CantTell]
    );
    assert_eq!(
        verdicts(&inputs[1]),
        [OutputVerdict::Matches, OutputVerdict::Matches, OutputVerdict::Matches, OutputVerdict::CantTell]
    );
}

#[test]
fn an_input_file_is_found_under_any_usual_name_and_reported_if_unreadable() {
    let case = &guess_games(0, 4)[0];
    for (input, output) in
        [("a.IN", "a.out"), ("a.in.txt", "a.out.txt"), ("A.in", "a.txt"), ("v1.0/a.in", "v1.0/a")]
    {
        let class = summaries(&[(input, &case.input()), (output, &case.answer())], "");
        assert_eq!(
            class.iter().map(|file| (&*file.name, file.verdict)).collect::<Vec<_>>(),
            [(output, OutputVerdict::Matches)]
        );
    }
    let files = vec![("a.in".into(), Err("It is damaged.".into())), ("a.out".into(), Ok(case.answer()))];
    let report = OutputFile::pair(files).unwrap()[0].or_input(&case.input()).report();
    assert_eq!(
        (report.verdict, &*report.reason),
        (OutputVerdict::CantTell, "Its input file, a.in, could not be read. It is damaged.")
    );
}

#[test]
fn the_commonest_mistake_comes_first() {
    let spaced = include_str!("../../../../tests/fixtures/guess-seed-1.txt").replace("is: ", "is:");
    let class = summaries(&[("a", EXAMPLE), ("b", &spaced), ("c", "")], "");
    assert_eq!(batch::commonest(&class), [(Mistake::Spacing, 2), (Mistake::NoPlusOne, 1)]);
    let overall = batch::overall(&class);
    assert_eq!(
        (overall.verdict, &*overall.reason),
        (OutputVerdict::Differs, "3 files checked: 0 matching, 2 differing, 1 undecided.")
    );
}

#[test]
fn a_possible_cause_is_listed_but_not_counted() {
    let unfinished = include_str!("../../../../tests/fixtures/guess-seed-0.txt")
        .replace("GOT IT IN 11 GUESSES!!", "Guess a higher number");
    let class = summaries(&[("a", &unfinished.replace("lower", "higher"))], "");
    assert_eq!(batch::commonest(&class), [(Mistake::WrongSecret, 1)]);
    assert!(class[0].possible_causes.contains(&Mistake::WrongBound), "{class:?}");
}

#[test]
fn names_stay_text_in_the_csv() {
    for (name, cell) in [
        ("=1+1.txt", "\"'=1+1.txt\""),
        (" @x", "\"' @x\""),
        ("-a", "\"'-a\""),
        ("007", "\"'007\""),
        ("a,\"b\"\n.txt", "\"a,\"\"b\"\"\n.txt\""),
    ] {
        let csv = csv::write(&summaries(&[(name, EXAMPLE)], ""));
        assert!(csv.contains(&format!("\r\n{cell},\"Differs\",\"no-plus-one spacing\",")), "{csv}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_zip_gives_its_text_or_a_refusal(at: prop::sample::Index, byte: u8) {
        let mut zip = archive::write(&[("a.txt".into(), "0 50")]);
        *at.get_mut(&mut zip) = byte;
        for entry in entries(&zip).unwrap_or_default() {
            prop_assert!(entry.unpack(&zip).ok().is_none_or(|bytes| bytes == b"0 50"));
        }
    }
}
