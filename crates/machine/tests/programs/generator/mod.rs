//! Generates a well-typed, terminating program from a seed. The program prints its values with their static types.

mod expressions;
mod statements;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Type {
    name: &'static str,
    boxed: &'static str,
    literals: &'static [&'static str],
}

const BYTE: Type =
    Type { name: "byte", boxed: "Byte", literals: &["(byte) 1", "(byte) -128", "(byte) 127", "(byte) -7"] };
const SHORT: Type = Type {
    name: "short",
    boxed: "Short",
    literals: &["(short) 2", "(short) -32768", "(short) 32767", "(short) -300"],
};
const CHAR: Type = Type {
    name: "char",
    boxed: "Character",
    literals: &["'a'", "'0'", "'\\1'", "'\\uffff'", "'\\u8000'", "'é'"],
};
const INT: Type = Type {
    name: "int",
    boxed: "Integer",
    literals: &[
        "0",
        "1",
        "(-1)",
        "2",
        "3",
        "7",
        "31",
        "32",
        "128",
        "1000",
        "65536",
        "16777217",
        "0x7fffffff",
        "0x80000000",
    ],
};
const LONG: Type = Type {
    name: "long",
    boxed: "Long",
    literals: &["1L", "(-1L)", "63L", "4294967296L", "9007199254740993L", "Long.MAX_VALUE", "Long.MIN_VALUE"],
};
const FLOAT: Type = Type {
    name: "float",
    boxed: "Float",
    literals: &["0.1f", "(-0f)", "1.5f", "(-300.7f)", "16777216f", "3e38f", "1e-40f"],
};
const DOUBLE: Type = Type {
    name: "double",
    boxed: "Double",
    literals: &[
        "0.1",
        "0.0",
        "(-2.5)",
        "3.0",
        "1e10",
        "1e19",
        "123456.789",
        "1e308",
        "4.9e-324",
        "Double.NaN",
    ],
};
const BOOLEAN: Type = Type { name: "boolean", boxed: "Boolean", literals: &["true", "false"] };
const STRING: Type =
    Type { name: "String", boxed: "String", literals: &["\"\"", "\"a\"", "\"Aa\"", "\"BB\"", "\"-12\""] };

const TYPES: [Type; 9] = [BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE, BOOLEAN, STRING];
const NUMBERS: &[Type] = &[BYTE, SHORT, CHAR, INT, INT, LONG, FLOAT, DOUBLE];
const WHOLE: &[Type] = &[BYTE, SHORT, CHAR, INT, INT, LONG];

/// The `calls` counter limits recursion, so any method may call any other.
const HELPERS: &str = r#"
static int calls = 60;
static Main self = new Main();
static int at(long index) { return index == 1000 ? 3 : (int) Math.abs(index % 3); }
static String cut(String s) { return s == null || s.length() < 30 ? s : s.substring(s.length() - 20); }
static void show(Object value) { System.out.println(value == null ? "null" : value.getClass().getName() + " " + value); }
"#;

#[derive(Clone)]
struct Variable {
    name: String,
    of: Type,
    is_boxed: bool,
    is_final: bool,
}

#[derive(Clone)]
struct Method {
    name: String,
    result: Type,
    parameters: Vec<Type>,
}

struct Generator {
    rng: ChaCha8Rng,
    names: u32,
    variables: Vec<Variable>,
    methods: Vec<Method>,
    /// The labels of the enclosing loops.
    loops: Vec<String>,
    /// What the method being written returns, where a `return` is allowed.
    result: Option<Type>,
}

pub fn program(seed: u64) -> String {
    let rng = ChaCha8Rng::seed_from_u64(seed);
    Generator { rng, names: 0, variables: Vec::new(), methods: Vec::new(), loops: Vec::new(), result: None }
        .class()
}

impl Generator {
    fn class(&mut self) -> String {
        let mut text = format!("public class Main {{{HELPERS}");
        for of in TYPES {
            text += &self.fields(of);
        }
        self.methods = (0..4).map(|_| self.signature()).collect();
        for method in self.methods.clone() {
            text += &self.method(&method);
        }
        text += "public static void main(String[] args) {\n";
        text += &self.body();
        for variable in &self.variables {
            text += &format!("show({});\n", variable.name);
        }
        text + "}\n}\n"
    }

    /// Declares a field of each kind with this type, and a `show` method that prints the type's name.
    fn fields(&mut self, of: Type) -> String {
        let Type { name, boxed, .. } = of;
        let [a, b, c, d, e, f, g] = [(); 7].map(|()| self.pick(of.literals));
        for (place, is_boxed) in
            [("{}Static", false), ("self.{}Field", false), ("{}Box", true), ("{}Constant", false)]
        {
            let is_final = place.ends_with("Constant");
            self.variables.push(Variable { name: place.replace("{}", name), of, is_boxed, is_final });
        }
        format!(
            "static {name} {name}Static = {a}; {name} {name}Field = {b}; static {boxed} {name}Box = {c};\n\
             static final {name} {name}Constant = {d}; static {name}[] {name}Array = {{{e}, {f}, {g}}};\n\
             static void show({name} value) {{ System.out.println(\"{name} \" + value); }}\n"
        )
    }

    fn signature(&mut self) -> Method {
        let parameters = (0..self.below(4)).map(|_| self.pick(&TYPES)).collect();
        Method { name: self.name("m"), result: self.pick(&TYPES), parameters }
    }

    fn method(&mut self, method: &Method) -> String {
        let outside = self.variables.len();
        self.result = Some(method.result);
        let parameters: Vec<_> = method
            .parameters
            .iter()
            .map(|&of| format!("{} {}", of.name, self.declare(of, false, false)))
            .collect();
        let spent = self.pick(method.result.literals);
        let (body, result) = (self.body(), self.assignable(method.result, 2));
        self.variables.truncate(outside);
        self.result = None;
        format!(
            "static {} {}({}) {{\nif (--calls < 0) return {spent};\n{body}return {result};\n}}\n",
            method.result.name,
            method.name,
            parameters.join(", ")
        )
    }

    /// Some local variables, then statements that each survive an exception.
    fn body(&mut self) -> String {
        let mut text = String::new();
        for _ in 0..5 {
            text += &self.declaration(0);
        }
        for _ in 0..7 {
            let statement = self.block(2);
            text +=
                &format!("try {statement} catch (RuntimeException e) {{ show(e.getClass().getName()); }}\n");
        }
        text
    }

    fn declare(&mut self, of: Type, is_boxed: bool, is_final: bool) -> String {
        let name = self.name("v");
        self.variables.push(Variable { name: name.clone(), of, is_boxed, is_final });
        name
    }

    fn name(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    fn below(&mut self, bound: usize) -> usize {
        self.rng.random_range(0..bound)
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}
