//! What the commonest exceptions mean, in a beginner's words.

use crate::image::MethodName;

pub struct Facts<'a> {
    /// The exception's class, such as `java.lang.ArithmeticException`.
    pub class: &'a str,
    pub message: &'a str,
    /// The library method that the program called, if the exception came from the library.
    pub called: Option<&'a MethodName>,
    /// The source text of the expression that was `null`.
    pub culprit: Option<&'a str>,
    /// Whether the program itself created the exception with `new`.
    pub is_own: bool,
    /// Whether it came from `main` itself, in a run that was given no arguments.
    pub lacks_arguments: bool,
    /// Whether the program can open a file.
    pub uses_files: bool,
}

/// What the exception means, and what to try.
type Explanation = (String, String);

pub fn explain(facts: &Facts) -> Option<Explanation> {
    let name = facts.class.rsplit(['.', '$']).next()?;
    let called = facts.called.map_or("", |called| &called.method);
    let is_from = |class: &str| facts.called.is_some_and(|called| called.class.ends_with(class));
    Some(match name {
        "StackOverflowError" => say(
            "A method kept calling itself, directly or through others, until there was no room for more calls.",
            "Give it a case in which it returns without calling itself, and make sure that each call comes closer to that case.",
        ),
        _ if facts.is_own => say(
            format!("The program threw this `{name}` itself, and nothing caught it."),
            "See what led to the `throw`, or put the call in a `try` with a `catch` for it.",
        ),
        "ArithmeticException" if facts.message.contains("by zero") => say(
            "A whole number was divided by zero, with `/` or `%`.",
            "Test that the number on the right is not 0 first. A count of things is 0 when there are none.",
        ),
        "ArrayIndexOutOfBoundsException" if facts.lacks_arguments && facts.message.ends_with("length 0") => {
            let (meaning, advice) = bad_index(facts.message, "array", "elements", "length");
            say(meaning, advice + " If the array is `args`, give the program its arguments.")
        }
        "FileNotFoundException" | "NoSuchFileException"
            if !facts.message.ends_with(')') || facts.message.ends_with("or directory)") =>
        {
            say(
                "The program's folder has no file or folder with this name.",
                "Check the name, with its capital letters and its ending. Add the file to the program if it is missing.",
            )
        }
        "NoSuchElementException" if is_from("Scanner") && facts.uses_files => say(
            format!("`{called}()` found nothing more to read."),
            "If it reads a file, test with `hasNext()` or `hasNextLine()` before each read. If it reads the keyboard, give the program more input.",
        ),
        "FormatFlagsConversionMismatchException"
        | "IllegalFormatFlagsException"
        | "DuplicateFormatFlagsException"
        | "MissingFormatWidthException"
        | "IllegalFormatWidthException" => say(
            "What follows a `%` in the format is not something that `printf` knows.",
            "For a percent sign itself, write `%%`. Otherwise write a place such as `%d`, `%.2f` or `%-10s`.",
        ),
        "ArrayIndexOutOfBoundsException" => bad_index(facts.message, "array", "elements", "length"),
        "StringIndexOutOfBoundsException" if called == "substring" => say(
            "`substring` was asked for a part that is not inside the string.",
            "It needs `0 <= start <= end <= length()`. If a number came from `indexOf`, that gives -1 when it finds nothing.",
        ),
        "StringIndexOutOfBoundsException" => bad_index(facts.message, "string", "characters", "length()"),
        "IndexOutOfBoundsException" => bad_index(facts.message, "list", "elements", "size()"),
        "NegativeArraySizeException" => say(
            format!("An array cannot have {} elements.", facts.message),
            "Print the size just before this line, to see where it became negative.",
        ),
        "NullPointerException" => null(facts),
        "InputMismatchException" => say(
            format!("`{called}()` was given input that is not {}.", wanted_by(called)),
            format!(
                "Type {} there, or test with `has{}()` before reading.",
                wanted_by(called),
                called.replacen('n', "N", 1)
            ),
        ),
        "NoSuchElementException" if is_from("Scanner") => say(
            format!("`{called}()` found no more input to read."),
            "Give the program more input. Use one `Scanner` for `System.in`, and do not close it before the last read.",
        ),
        "NoSuchElementException" | "EmptyStackException" => say(
            format!("`{called}()` asked for an element when none was left."),
            "Test with `isEmpty()` or `hasNext()` first.",
        ),
        "IllegalStateException" if is_from("Scanner") => say(
            "The `Scanner` was used after it had been closed.",
            "Move `close()` to after the last read, outside any loop.",
        ),
        "NumberFormatException" if facts.message.ends_with("\"\"") || facts.message == "empty String" => say(
            "An empty string was turned into a number.",
            "After `nextInt()`, the first `nextLine()` gives only the rest of that line. Call it once more to skip that.",
        ),
        "NumberFormatException" => say(
            format!("`{called}` was given text that is not a number of its kind."),
            "Look at the text in the message. An `int` has no spaces, commas or decimal point, and is at most 2147483647.",
        ),
        "ClassCastException" => say(
            "An object was used as a class that it does not belong to.",
            "Test with `instanceof` before a cast. To be sorted, objects need `Comparable` or a `Comparator`.",
        ),
        "ArrayStoreException" => say(
            "An object was put into an array that was made for another class.",
            "Make the array with the class that all of its elements have in common.",
        ),
        "ConcurrentModificationException" => say(
            "A collection was changed while a loop was going through it.",
            "Use `removeIf` or the iterator's own `remove()`, or loop over a copy.",
        ),
        "UnsupportedOperationException" => say(
            format!(
                "This collection does not allow `{called}`. Those from `List.of` cannot change, and those from `Arrays.asList` cannot change their size."
            ),
            "Copy it first, as in `new ArrayList<>(list)`.",
        ),
        "IllegalArgumentException" if called.starts_with("next") => say(
            format!("`{called}` was given a range with no number in it."),
            "`nextInt(n)` gives a number from 0 to `n - 1`, so `n` must be at least 1.",
        ),
        "IllegalFormatConversionException" => say(
            "A value does not fit its place in the format.",
            "Use `%d` for an `int` or a `long`, `%f` for a `double`, and `%s` for anything. For a percent sign itself, write `%%`.",
        ),
        "MissingFormatArgumentException" => say(
            "The format has more `%` places than there are values after it.",
            "Give each place a value, after a comma and not a `+`. For a percent sign itself, write `%%`.",
        ),
        "UnknownFormatConversionException" => say(
            "A `%` in the format is not followed by a letter that `printf` knows.",
            "Write `%d`, `%.2f`, `%s` or `%n`. For a percent sign itself, write `%%`.",
        ),
        "IllegalFormatPrecisionException" => say(
            "A whole number cannot be printed with decimal places.",
            "Write `%d` for an `int`, or `%.2f` with a `double`.",
        ),
        "OutOfMemoryError" => say(
            "The program asked for more memory than it may have.",
            "Look for a very large array, or for a loop that keeps adding to a list or a string.",
        ),
        _ => return None,
    })
}

fn say(meaning: impl Into<String>, advice: impl Into<String>) -> Explanation {
    (meaning.into(), advice.into())
}

fn bad_index(message: &str, holder: &str, items: &str, size: &str) -> Explanation {
    let numbers =
        message.strip_prefix("Index ").and_then(|rest| rest.split_once(" out of bounds for length "));
    let numbers =
        numbers.and_then(|(index, length)| Some((index.parse::<i64>().ok()?, length.parse::<i64>().ok()?)));
    let in_general = format!("An index must be at least 0 and less than `{size}`.");
    match numbers {
        None => say(format!("An index is outside the {holder}."), in_general),
        Some((index, 0)) => say(
            format!("The {holder} is empty, so it has nothing at index {index}."),
            format!("Test that `{size}` is more than 0 first, and see why it has no {items}."),
        ),
        Some((index, length)) => say(
            format!(
                "The {holder} has nothing at index {index}: its {items} are numbered from 0 to {}.",
                length - 1
            ),
            if index == length {
                format!("The last index is `{size} - 1`. In a loop, use `<` and not `<=`.")
            } else {
                in_general
            },
        ),
    }
}

fn null(facts: &Facts) -> Explanation {
    match (facts.called, facts.culprit) {
        (Some(called), _) => say(
            format!("`{}` met `null` where it needs an object.", called.method),
            "See which of the values that it was given has not been set.",
        ),
        (None, Some(call)) if call.ends_with(')') => say(
            format!("`{call}` returned `null`, which is no object, and the program used it as one."),
            "Keep the result in a variable, and test it with `!= null` first.",
        ),
        (None, Some(element)) if element.ends_with(']') => say(
            format!("`{element}` is `null`: no object has been put there."),
            "A new array of objects is full of `null`. Give each element its own object before using it.",
        ),
        (None, culprit) => say(
            format!(
                "{} is `null`: it refers to no object.",
                culprit.map_or("A value on this line".into(), |name| format!("`{name}`"))
            ),
            "Give it an object first, as with `new`. If a constructor should, see that it assigns the field and does not declare a new variable.",
        ),
    }
}

/// Describes the input that this `Scanner` method accepts.
fn wanted_by(method: &str) -> &'static str {
    match method {
        "nextDouble" | "nextFloat" | "nextBigDecimal" => "a number",
        "nextBoolean" => "`true` or `false`",
        "next" => "of the pattern asked for",
        _ => "a whole number in its range",
    }
}
