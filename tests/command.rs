//! The `sameseed` command, as a terminal runs it.
#![cfg(not(target_arch = "wasm32"))]

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use tempfile::TempDir;

const GUESS: &str = include_str!("java/Guess.java");
const GUESSES: &str = "0 10 20 30 40 50 60 65 64 63 62 61\n";
const TRANSCRIPT: &str = include_str!("fixtures/guess-seed-0.piped.txt");

#[derive(Debug)]
struct Ending {
    status: i32,
    output: String,
    errors: String,
}

/// Runs the command in a folder that holds only `files`.
fn sameseed(arguments: &str, files: &[(&str, &[u8])], input: &str) -> Ending {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_sameseed"));
    command.args(arguments.split_whitespace()).current_dir(&folder);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let ended = child.wait_with_output().unwrap();
    let [output, errors] = [ended.stdout, ended.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ending { status: ended.status.code().unwrap(), output, errors }
}

fn run_main(options: &str, statements: &str) -> Ending {
    let source = format!("void main() {{\n{statements}\n}}");
    sameseed(&format!("run {options} Main.java"), &[("Main.java", source.as_bytes())], "")
}

#[test]
fn the_lab_and_the_java_program_print_the_same_game() {
    for arguments in ["lab guess", "lab GUESS", "run Guess.java"] {
        let ending = sameseed(arguments, &[("Guess.java", GUESS.as_bytes())], GUESSES);
        assert_eq!((ending.status, &*ending.output, &*ending.errors), (0, TRANSCRIPT, ""), "{arguments}");
    }
}

#[test]
fn a_source_file_runs_however_windows_saved_it() {
    let marked = format!("\u{feff}{}", GUESS.replace('\n', "\r\n"));
    let utf_16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes(), &utf_16] {
        assert_eq!(sameseed("run Guess.java", &[("Guess.java", bytes)], GUESSES).output, TRANSCRIPT);
    }
}

#[test]
fn a_seed_decides_what_an_unseeded_program_draws() {
    let draw = "IO.println(new Random().nextInt(100) + 1);";
    assert_eq!(run_main("--seed 0", draw).output, "61\n");
    assert_eq!(
        run_main("--seed -1", draw).output,
        run_main("", &draw.replace("Random()", "Random(-1)")).output
    );
}

#[test]
fn the_exit_status_says_how_a_program_ended() {
    for (statements, status, error) in [
        ("System.exit(7);", 7, ""),
        ("int zero = 0; IO.println(1 / zero);", 1, "ArithmeticException"),
        ("int n = 1", 65, "Main.java:2: error"),
        ("new javax.swing.JFrame();", 69, "Main.java:2: not supported"),
    ] {
        let ending = run_main("", statements);
        assert!(ending.status == status && ending.errors.contains(error), "{statements}: {ending:?}");
    }
    assert_eq!(run_main("--check", "System.exit(7);").status, 0);
}

#[test]
fn a_line_is_given_with_its_own_file() {
    for (statement, words) in [
        ("int n = true;", "Dog.java:3: error: "),
        ("if (age > 1);", "Dog.java:3: warning: "),
        ("new javax.swing.JFrame();", "Dog.java:3: not supported: "),
        (r#"String.format("%a", 1.0);"#, "Dog.java:3: not supported: "),
        ("age /= 0;", "\tat Dog.bark(Dog.java:3)\n\tat Main.main(Main.java:1)\n"),
    ] {
        let dog = format!("class Dog {{\nstatic void bark(int age) {{\n{statement}\n}} }}");
        let files = [("Main.java", &b"void main() { Dog.bark(2); }"[..]), ("Dog.java", dog.as_bytes())];
        let ending = sameseed("run Main.java Dog.java", &files, "");
        assert!(ending.errors.contains(words), "{statement}: {ending:?}");
    }
}

#[test]
fn wrong_arguments_are_named() {
    let large = vec![b' '; 600_000];
    for (arguments, status, cause) in [
        ("", 2, "Usage"),
        ("play", 2, "'play'"),
        ("run", 64, "<FILE>"),
        ("run --seed tiger Main.java", 64, "'tiger'"),
        ("run Missing.java", 64, "Missing.java could not be read"),
        ("run scores.txt", 64, "None of these is a Java file"),
        ("run Large.java", 69, "500"),
        ("lab gues", 2, "no lab called “gues”"),
        ("lab clamper low=1", 2, "clamper lo=0 hi=100"),
        ("lab array seed=1.5", 2, "“1.5”"),
        ("lab guess", 1, "The input ended"),
    ] {
        let ending = sameseed(arguments, &[("scores.txt", b"7"), ("Large.java", &large)], "");
        assert!(ending.status == status && ending.errors.contains(cause), "{arguments}: {ending:?}");
    }
}

#[test]
fn help_and_version_go_to_standard_output() {
    for (arguments, text) in [
        ("--version", concat!("sameseed ", env!("CARGO_PKG_VERSION"))),
        ("--help", "Run a lab"),
        ("run --help", "--seed"),
        ("lab --help", "dice-collect seed=0"),
    ] {
        let ending = sameseed(arguments, &[], "");
        assert!(ending.status == 0 && ending.output.contains(text), "{arguments}: {ending:?}");
    }
}

#[test]
fn a_program_gets_its_arguments_and_a_copy_of_its_data_files() {
    let folder = TempDir::new().unwrap();
    let source = "void main(String[] args) throws IOException {
        Files.writeString(Path.of(args[0]), Files.readString(Path.of(args[0])) + args[1]); }";
    fs::write(folder.path().join("Main.java"), source).unwrap();
    fs::write(folder.path().join("in.txt"), "7").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_sameseed"));
    command.args(["run", "--save", "out", "Main.java", "in.txt", "--", "in.txt", "-x y"]);
    assert!(command.current_dir(&folder).status().unwrap().success());
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!([read("in.txt"), read("out/in.txt")], ["7", "7-x y"]);
}

#[test]
fn a_program_cannot_read_a_file_that_it_was_not_given() {
    let source = b"void main() { IO.print(new File(\"scores.txt\").exists()); }";
    let files: [(&str, &[u8]); 2] = [("Main.java", source), ("scores.txt", b"7")];
    assert_eq!(sameseed("run Main.java", &files, "").output, "false");
    assert_eq!(sameseed("run Main.java scores.txt", &files, "").output, "true");
}

#[test]
fn the_test_command_lists_each_test_and_says_in_its_status_how_they_ended() {
    let test = |options: &str, members: &str| {
        let source = format!("import org.junit.jupiter.api.*;\nclass SumTest {{ {members} }}");
        sameseed(&format!("test {options} src"), &[("src/test/SumTest.java", source.as_bytes())], "")
    };
    let members = "@Test void adds() {}\n@Disabled @Test void carries() { Assertions.assertEquals(10, 0); }";
    let ending = test("", members);
    assert!(ending.status == 0 && ending.output.ends_with("1 passed, 0 failed, 1 skipped\n"), "{ending:?}");
    let ending = test("--disabled", members);
    assert_eq!(ending.status, 1);
    for words in ["SumTest: adds()", "expected: <10> but was: <0>", "SumTest.java:3", "1 passed, 1 failed"] {
        assert!(ending.output.contains(words), "{words} {ending:?}");
    }
    assert_eq!(test("", "void adds() {}").status, 64);
    assert_eq!(test("", "@Test void adds() { int x = true; }").status, 65);
}
