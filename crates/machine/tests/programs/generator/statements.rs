//! Statements. Each jump stands under an `if`, so javac finds all of them reachable.

use super::*;

const DEPTH: u32 = 2;

impl Generator {
    pub fn block(&mut self, depth: u32) -> String {
        let outside = self.variables.len();
        let statements: String = (0..=self.below(3)).map(|_| self.statement(depth)).collect();
        self.variables.truncate(outside);
        format!("{{\n{statements}}}")
    }

    pub fn declaration(&mut self, depth: u32) -> String {
        let of = self.pick(&TYPES);
        let (is_boxed, is_final) = (self.below(6) == 0, self.below(6) == 0);
        let (written, value) = match self.below(4) {
            _ if is_boxed => (of.boxed, self.exact(of, depth)),
            0 => ("var", self.exact(of, depth)),
            _ if depth == 0 => (of.name, self.exact(of, depth)),
            _ => (of.name, self.assignable(of, depth)),
        };
        let modifier = if is_final { "final " } else { "" };
        format!("{modifier}{written} {} = {value};\n", self.declare(of, is_boxed, is_final))
    }

    fn statement(&mut self, depth: u32) -> String {
        let of = self.pick(&TYPES);
        match self.below(if depth == 0 { 11 } else { 18 }) {
            0..4 => format!("show({});\n", self.any(DEPTH + 1)),
            4..7 => format!("{};\n", self.assignment(of, DEPTH)),
            7 => format!("{};\n", self.box_assignment(DEPTH)),
            8 => self.declaration(DEPTH),
            9 => {
                let method = self.pick(&self.methods.clone());
                format!("show({});\n", self.call(&method, 1))
            }
            10 => format!("if ({}) {};\n", self.operand(BOOLEAN, 1), self.jump()),
            11 => format!("if ({}) {}\n", self.operand(BOOLEAN, DEPTH), self.block(depth - 1)),
            12 => format!(
                "if ({}) {} else {}\n",
                self.operand(BOOLEAN, DEPTH),
                self.block(depth - 1),
                self.block(depth - 1)
            ),
            13 | 14 => self.repetition(depth - 1),
            15 => self.selection(depth - 1),
            _ => self.attempt(depth - 1),
        }
    }

    fn jump(&mut self) -> String {
        match (self.below(4), self.result) {
            (0 | 1, _) if !self.loops.is_empty() => {
                format!("{} {}", self.pick(&["break", "continue"]), self.pick(&self.loops.clone()))
            }
            (0..3, Some(result)) => format!("return {}", self.assignable(result, 1)),
            _ => "throw new IllegalStateException()".into(),
        }
    }

    fn repetition(&mut self, depth: u32) -> String {
        let (outside, form, label) = (self.variables.len(), self.below(4), self.name("loop"));
        let of = if form == 0 { self.pick(&TYPES) } else { self.pick(NUMBERS) };
        // Nothing else assigns the counter, so the loop ends.
        let counter = self.declare(of, false, true);
        let (name, test) = (of.name, self.exact(BOOLEAN, 1));
        self.loops.push(label.clone());
        let body = self.block(depth);
        self.loops.pop();
        self.variables.truncate(outside);
        match form {
            0 => format!("{label}: for ({name} {counter} : {name}Array) {body}\n"),
            1 => format!("{label}: for ({name} {counter} = 0; {counter} < 3; {counter}++) {body}\n"),
            2 => format!(
                "{{ {name} {counter} = 4; {label}: while (--{counter} > 0 && ({test} || {counter} > 2)) {body} }}\n"
            ),
            _ => {
                format!("{{ {name} {counter} = 0; {label}: do {body} while ({counter}++ < 2 && {test}); }}\n")
            }
        }
    }

    fn selection(&mut self, depth: u32) -> String {
        let (selector, mut labels) = match self.below(3) {
            0 => (self.index(DEPTH), vec!["case 0", "case 1", "case 2, 3", "default"]),
            1 => (self.operand(INT, 1), vec!["case -1, 1", "case 1000", "case 0x80000000, 7", "default"]),
            _ => (self.exact(STRING, 1), vec!["case \"\"", "case \"Aa\"", "case \"BB\", \"a\"", "default"]),
        };
        let (has_arrows, mut cases) = (self.below(2) == 0, String::new());
        for _ in 0..3 {
            let label = labels.swap_remove(self.below(labels.len()));
            let (arrow, end) = if has_arrows { (" ->", "") } else { (":", self.pick(&["", "break;"])) };
            cases += &format!("{label}{arrow} {} {end}\n", self.block(depth));
        }
        format!("switch ({selector}) {{\n{cases}}}\n")
    }

    fn attempt(&mut self, depth: u32) -> String {
        let mut text = format!("try {}", self.block(depth));
        let form = self.below(3);
        if form != 0 {
            let caught = self.pick(&[
                "ArithmeticException",
                "IllegalStateException | NullPointerException",
                "Exception",
            ]);
            text += &format!(" catch ({caught} {}) {}", self.name("e"), self.block(depth));
        }
        if form != 1 {
            text += &format!(" finally {}", self.block(depth));
        }
        text + "\n"
    }
}
