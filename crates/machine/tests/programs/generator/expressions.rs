//! Generates expressions, each of which can be used as an operand.

use super::*;

const ARITHMETIC: &[&str] = &["+", "-", "*", "/", "%", "+", "-", "*"];
const INTEGRAL: &[&str] = &["+", "-", "*", "/", "%", "+", "-", "*", "<<", ">>", ">>>", "&", "|", "^"];

impl Generator {
    /// An expression of exactly this type, and never a box.
    pub fn exact(&mut self, of: Type, depth: u32) -> String {
        if depth == 0 {
            return if self.below(4) == 0 {
                self.pick(of.literals).into()
            } else {
                self.variable(of, |it| !it.is_boxed)
            };
        }
        let depth = depth - 1;
        let methods: Vec<_> = self.methods.iter().filter(|method| method.result == of).cloned().collect();
        match self.below(12) {
            0 => self.exact(of, 0),
            1 => self.element(of, depth),
            2 | 3 => format!("({})", self.assignment(of, depth)),
            4 => format!(
                "({} ? {} : {})",
                self.operand(BOOLEAN, depth),
                self.exact(of, depth),
                self.operand(of, depth)
            ),
            5 if !methods.is_empty() => {
                let method = self.pick(&methods);
                self.call(&method, depth)
            }
            6 if depth > 0 => {
                let [first, second, other] = [(); 3].map(|()| self.exact(of, depth - 1));
                let (selector, shown) = (self.index(depth - 1), self.any(depth - 1));
                format!(
                    "(switch ({selector}) {{ case 0 -> {first}; case 1 -> {{ show({shown}); yield {second}; }} default -> {other}; }})"
                )
            }
            _ if of == BOOLEAN => self.condition(depth),
            _ if of == STRING => self.text(depth),
            _ => format!("(({}) {})", of.name, self.number(NUMBERS, depth + 1)),
        }
    }

    /// An expression of this type, or of its box.
    pub fn operand(&mut self, of: Type, depth: u32) -> String {
        if self.below(8) == 0 { self.variable(of, |it| it.is_boxed) } else { self.exact(of, depth) }
    }

    /// An expression of this type, its box, or a type that widens to it.
    pub fn assignable(&mut self, to: Type, depth: u32) -> String {
        match to {
            DOUBLE => self.number(NUMBERS, depth),
            FLOAT | LONG if self.below(2) == 0 => self.number(WHOLE, depth),
            INT => {
                let of = self.pick(&[BYTE, SHORT, CHAR, INT, INT]);
                self.operand(of, depth)
            }
            _ => self.operand(to, depth),
        }
    }

    pub fn any(&mut self, depth: u32) -> String {
        let of = self.pick(&TYPES);
        if self.below(2) == 0 { self.number(NUMBERS, depth) } else { self.operand(of, depth) }
    }

    /// A primitive, of whatever type promotion makes of operands of these types.
    fn number(&mut self, types: &[Type], depth: u32) -> String {
        let of = self.pick(types);
        if depth == 0 {
            return self.exact(of, 0);
        }
        let depth = depth - 1;
        match self.below(9) {
            0 | 1 => self.exact(of, depth),
            2 => format!("({} {})", self.pick(&["-", "+"]), self.operand(of, depth)),
            3 => format!("(~{})", self.number(WHOLE, depth)),
            4 => format!(
                "({} ? {} : {})",
                self.condition(depth),
                self.operand(of, depth),
                self.number(types, depth)
            ),
            5 | 6 => self.chain(WHOLE, INTEGRAL, depth),
            _ => self.chain(types, ARITHMETIC, depth),
        }
    }

    /// Operators without parentheses between them.
    fn chain(&mut self, types: &[Type], operators: &[&str], depth: u32) -> String {
        let of = self.pick(types);
        let mut text = self.operand(of, depth);
        for _ in 0..=self.below(2) {
            text += &format!(" {} {}", self.pick(operators), self.number(types, depth));
        }
        format!("({text})")
    }

    fn condition(&mut self, depth: u32) -> String {
        let of = self.pick(NUMBERS);
        let comparison = self.pick(&["<", "<=", ">", ">=", "==", "!="]);
        match self.below(8) {
            0 => format!("(!{})", self.operand(BOOLEAN, depth)),
            1 | 2 => {
                let [a, b, c] = [(); 3].map(|()| self.operand(BOOLEAN, depth));
                let [first, second] =
                    [(); 2].map(|()| self.pick(&["&&", "||", "&&", "||", "&", "|", "^", "==", "!="]));
                format!("({a} {first} {b} {second} {c})")
            }
            3 => format!("((Object) {}).equals({})", self.any(depth), self.any(depth)),
            4 => format!("({} {comparison} {})", self.operand(of, depth), self.operand(of, depth)),
            _ => format!("({} {comparison} {})", self.operand(of, depth), self.number(NUMBERS, depth)),
        }
    }

    pub fn text(&mut self, depth: u32) -> String {
        let (text, other) = (self.exact(STRING, depth), self.any(depth));
        match self.below(4) {
            0 => format!("String.valueOf({other})"),
            1 => format!("cut({} + {} + {text})", self.number(NUMBERS, depth), self.number(NUMBERS, depth)),
            _ => format!("cut({text} + {other} + {})", self.any(depth)),
        }
    }

    /// An assignment without parentheses, so that it can be a statement. Its target is never a box.
    pub fn assignment(&mut self, of: Type, depth: u32) -> String {
        let target = if self.below(4) == 0 {
            self.element(of, depth)
        } else {
            self.variable(of, |it| !it.is_boxed && !it.is_final)
        };
        let step = self.pick(&["++", "--"]);
        match (self.below(6), of) {
            (0 | 1, _) => format!("{target} = {}", self.assignable(of, depth)),
            (_, BOOLEAN) => format!("{target} {}= {}", self.pick(&["&", "|", "^"]), self.operand(of, depth)),
            (_, STRING) => format!("{target} += {}", self.number(NUMBERS, depth)),
            (2, _) if self.below(2) == 0 => format!("{target}{step}"),
            (2, _) => format!("{step}{target}"),
            (3 | 4, _) if WHOLE.contains(&of) => {
                format!("{target} {}= {}", self.pick(INTEGRAL), self.number(WHOLE, depth))
            }
            _ => format!("{target} {}= {}", self.pick(ARITHMETIC), self.number(NUMBERS, depth)),
        }
    }

    /// A box takes only its own type, so there are fewer forms.
    pub fn box_assignment(&mut self, depth: u32) -> String {
        let of = self.pick(NUMBERS);
        let target = self.variable(of, |it| it.is_boxed && !it.is_final);
        match self.below(30) {
            0 => format!("{target} = null"),
            1..8 => format!("show({target}++)"),
            8..12 => format!("show(--{target})"),
            12..20 if [INT, LONG, FLOAT, DOUBLE].contains(&of) => {
                format!("{target} {}= {}", self.pick(ARITHMETIC), self.assignable(of, depth))
            }
            _ => format!("{target} = {}", self.operand(of, depth)),
        }
    }

    pub fn call(&mut self, method: &Method, depth: u32) -> String {
        let arguments: Vec<_> = method.parameters.iter().map(|&of| self.assignable(of, depth)).collect();
        format!("{}({})", method.name, arguments.join(", "))
    }

    /// An array index: usually from 0 to 2, and sometimes 3, which is out of bounds.
    pub fn index(&mut self, depth: u32) -> String {
        format!("at({})", self.number(WHOLE, depth))
    }

    fn element(&mut self, of: Type, depth: u32) -> String {
        format!("{}Array[{}]", of.name, self.index(depth))
    }

    /// Picks a variable. Local ones are more likely, so that operands and assignments often use the same variable.
    fn variable(&mut self, of: Type, fits: impl Fn(&Variable) -> bool) -> String {
        let names: Vec<_> =
            self.variables.iter().filter(|it| it.of == of && fits(it)).map(|it| it.name.clone()).collect();
        names[self.below(names.len()).max(self.below(names.len()))].clone()
    }
}
