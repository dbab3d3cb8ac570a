//! Values to pass for a parameter of each type, as Java source.

const MAX_LITERALS: usize = 14;
const WORDS: [&str; 8] =
    ["hello", "An Orange", "racecar", "the quick fox", "banana", "a", "Hello World", "ab"];
const NAMES: [&str; 4] = ["Ada", "Sam Lee", "Noor", "Tomas"];
const LISTS: [&[i32]; 7] =
    [&[3, 1, 2], &[5, 8, 2, 7], &[4], &[1, 2, 3, 4, 5], &[6, 6, 1], &[9, 7, 0, 7], &[2, 10]];

#[derive(Clone)]
pub struct Sample {
    pub text: String,
    /// Whether a task may well rule it out, as a negative number or an empty text. It is then proposed only if the
    /// solution has a line for it.
    pub is_unusual: bool,
}

/// The literals that a method tests a parameter against.
#[derive(Default)]
pub struct Literals {
    /// Whether an `if` asks about the parameter's sign.
    pub expects_negatives: bool,
    numbers: Vec<f64>,
    divisors: Vec<f64>,
    characters: Vec<String>,
    strings: Vec<String>,
}

impl Literals {
    pub fn add(&mut self, source: &str, is_divisor: bool) {
        fn add_new<T: PartialEq>(all: &mut Vec<T>, new: T) {
            if !all.contains(&new) && all.len() < MAX_LITERALS {
                all.push(new);
            }
        }
        let inside = source.get(1..source.len().saturating_sub(1)).unwrap_or_default().to_owned();
        match source.replace('_', "").trim_end_matches(['L', 'l', 'f', 'F', 'd', 'D']).parse::<f64>() {
            Ok(number) if number.abs() < 1e8 => {
                add_new(if is_divisor { &mut self.divisors } else { &mut self.numbers }, number)
            }
            _ if source.starts_with('\'') => add_new(&mut self.characters, inside),
            _ if source.starts_with('"') && !source.starts_with("\"\"\"") => {
                add_new(&mut self.strings, inside)
            }
            _ => {}
        }
    }

    /// The usual values, and then those at which a branch changes.
    fn numbers(&self, name: &str, is_whole: bool) -> Vec<f64> {
        let usual: &[f64] = match name.to_lowercase() {
            name if name.contains("year") => &[2024.0, 2023.0, 2000.0, 1900.0],
            _ if is_whole => &[3.0, 5.0, 2.0, 10.0, 7.0, 1.0, 12.0, 4.0],
            _ => &[2.5, 10.0, 4.0, 20.0, 0.5, 7.25],
        };
        let step = if is_whole { 1.0 } else { 0.5 };
        let edges = self.numbers.iter().flat_map(|edge| [*edge, edge - step, edge + step]);
        let multiples =
            self.divisors.iter().flat_map(|divisor| [*divisor, divisor * 3.0, divisor * 12.0 + 3.0]);
        let product = (self.divisors.len() > 1)
            .then(|| self.divisors.iter().product::<f64>())
            .filter(|product| *product < 1e4);
        let extra = edges
            .chain(multiples)
            .chain(product)
            .chain([-2.0])
            .filter(|_| usual[0] < 1000.0 || !self.numbers.iter().all(|&edge| edge == 0.0));
        usual.iter().copied().chain(extra).filter(|number| !is_whole || number.fract() == 0.0).collect()
    }

    fn texts(&self, name: &str) -> Vec<String> {
        let parts = || {
            self.strings
                .iter()
                .chain(self.characters.iter().filter(|c| *c != "\""))
                .filter(|part| !part.is_empty())
        };
        let mixed = parts().flat_map(|part| [part.clone(), format!("{part}at"), format!("go{part}{part}")]);
        let together: String = parts().map(String::as_str).collect();
        let is_name = ["name", "owner", "author"].iter().any(|word| name.to_lowercase().contains(word));
        let usual = if is_name { &NAMES[..] } else { &WORDS };
        usual.iter().map(|word| word.to_string()).chain(mixed).chain([together, String::new()]).collect()
    }
}

/// It is empty for a type that we have no values for.
pub fn samples(ty: &str, name: &str, literals: &Literals) -> Vec<Sample> {
    let usual = |text: String| Sample { text, is_unusual: false };
    let numbers = |is_whole: bool, write: &dyn Fn(f64) -> String| {
        let sample = |number: f64| Sample {
            text: write(number),
            is_unusual: number < 0.0 && !literals.expects_negatives,
        };
        literals.numbers(name, is_whole).into_iter().map(sample).collect()
    };
    match ty {
        "int" | "Integer" => numbers(true, &|number| format!("{}", number + 0.0)),
        "long" | "Long" => numbers(true, &|number| format!("{}L", number + 0.0)),
        "double" | "Double" => numbers(false, &|number| format!("{number:?}")),
        "float" | "Float" => numbers(false, &|number| format!("{number:?}f")),
        "boolean" | "Boolean" => ["true", "false"].map(String::from).map(usual).into(),
        "char" | "Character" => {
            let characters =
                ["a", "n", "e", "B", "7"].into_iter().chain(literals.characters.iter().map(String::as_str));
            characters.map(|c| usual(format!("'{c}'"))).collect()
        }
        "String" | "CharSequence" => literals
            .texts(name)
            .into_iter()
            .map(|text| Sample { is_unusual: text.is_empty(), text: format!("\"{text}\"") })
            .collect(),
        _ => collections(ty, name, literals).unwrap_or_default(),
    }
}

fn collections(ty: &str, name: &str, literals: &Literals) -> Option<Vec<Sample>> {
    if let Some(item) = ty.strip_suffix("[][]") {
        let row = |row: &[i32]| format!("{{{}}}", items(item, row).unwrap_or_default());
        let grids: [&[&[i32]]; 4] =
            [&[&[1, 2], &[3, 4]], &[&[5, 1, 3], &[2, 8, 2], &[7, 4, 6]], &[&[4, 0, 2], &[1, 9, 5]], &[&[7]]];
        let grid = |rows: &[&[i32]]| {
            format!("new {ty} {{{}}}", rows.iter().map(|cells| row(cells)).collect::<Vec<_>>().join(", "))
        };
        return items(item, &[1])
            .map(|_| grids.map(|rows| Sample { text: grid(rows), is_unusual: false }).into());
    }
    let (item, start, end) = match ty.strip_suffix('>').and_then(|ty| ty.split_once('<')) {
        None => (ty.strip_suffix("[]")?, format!("new {ty} {{"), "}"),
        Some(("List" | "ArrayList" | "Collection" | "Iterable", item)) => {
            (item, format!("new ArrayList<{item}>(List.of("), "))")
        }
        Some(("LinkedList" | "Queue" | "Deque", item)) => {
            (item, format!("new LinkedList<{item}>(List.of("), "))")
        }
        Some(("Set" | "HashSet", item)) => (item, format!("new HashSet<{item}>(List.of("), "))"),
        Some(_) => return None,
    };
    let edges: Vec<_> = literals
        .numbers(name, true)
        .into_iter()
        .skip(8)
        .filter(|number| *number >= 0.0)
        .map(|number| number as i32)
        .collect();
    let lists = LISTS.into_iter().chain(edges.chunks(3)).chain([&[-4, -1, -7][..], &[]]);
    let sample = |list: &[i32]| {
        Some(Sample {
            text: format!("{start}{}{end}", items(item, list)?),
            is_unusual: list.first().is_none_or(|&first| first < 0),
        })
    };
    lists.map(sample).collect()
}

/// A value of this type for each number, with commas between them.
fn items(ty: &str, numbers: &[i32]) -> Option<String> {
    let write: fn(i32) -> String = match ty {
        "int" | "Integer" => |number| number.to_string(),
        "long" | "Long" => |number| format!("{number}L"),
        "double" | "Double" => |number| format!("{:?}", f64::from(number) * 1.5),
        "boolean" | "Boolean" => |number| (number % 2 == 1).to_string(),
        "char" | "Character" => |number| format!("'{}'", char::from(b'a' + number.rem_euclid(26) as u8)),
        "String" => |number| format!("\"{}\"", WORDS[number.rem_euclid(WORDS.len() as i32) as usize]),
        _ => return None,
    };
    Some(numbers.iter().map(|&number| write(number)).collect::<Vec<_>>().join(", "))
}
