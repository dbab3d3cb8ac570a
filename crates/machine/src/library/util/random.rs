//! `Random`. Each draw is recorded with its call and value.

use sameseed_base::printf::{double_text, float_text};

use crate::{
    generator::Generator,
    native::{Exception, Machine, Natives, Ref, Result, State},
};

const NOT_POSITIVE: &str = "bound must be positive";
const NOT_FINITE: &str = "bound must be finite and positive";
const EMPTY_RANGE: &str = "bound must be greater than origin";

/// The object's own generator. It is `None` until the object is given a seed, and the run's generator is used instead.
#[derive(Clone)]
struct Source(Option<Generator>);

impl State for Source {}

pub fn bind(natives: &mut Natives) {
    natives.bind("init()", |machine: &mut Machine, this: Ref| machine.set_state(this, Source(None)));
    natives.bind("setSeed(long)", |machine: &mut Machine, this: Ref, seed: i64| {
        machine.state_mut(this).map(|source| *source = Source(Some(Generator::new(seed))))
    });

    macro_rules! unbounded {
        ($($name:literal $next:ident $show:expr;)*) => {$(
            natives.bind(concat!($name, "()"), |machine: &mut Machine, this: Ref| {
                draw(machine, this, $name, [], $show, |generator| generator.random.$next())
            });
        )*};
    }
    unbounded! {
        "nextBoolean" next_boolean text;
        "nextInt" next_int text;
        "nextLong" next_long text;
        "nextFloat" next_float float_text;
        "nextDouble" next_double double_text;
    }
    natives.bind("nextGaussian()", |machine: &mut Machine, this: Ref| {
        draw(machine, this, "nextGaussian", [], double_text, Generator::next_gaussian)
    });

    natives.bind("nextInt(int)", |machine: &mut Machine, this: Ref, bound: i32| {
        require(bound > 0, NOT_POSITIVE)?;
        draw(machine, this, "nextInt", [bound], text, |generator| generator.random.next_int_below(bound))
    });
    natives.bind("nextInt(int,int)", |machine: &mut Machine, this: Ref, origin: i32, bound: i32| {
        require(origin < bound, EMPTY_RANGE)?;
        draw(machine, this, "nextInt", [origin, bound], text, |generator| {
            generator.random.next_int_between(origin, bound)
        })
    });
    natives.bind("nextLong(long)", |machine: &mut Machine, this: Ref, bound: i64| {
        require(bound > 0, NOT_POSITIVE)?;
        draw(machine, this, "nextLong", [bound], text, |generator| generator.next_long_between(0, bound))
    });
    natives.bind("nextLong(long,long)", |machine: &mut Machine, this: Ref, origin: i64, bound: i64| {
        require(origin < bound, EMPTY_RANGE)?;
        draw(machine, this, "nextLong", [origin, bound], text, |generator| {
            generator.next_long_between(origin, bound)
        })
    });

    macro_rules! fractions {
        ($($name:literal $java:literal $ty:ident $next:ident $show:ident;)*) => {$(
            let between = |Generator { random, .. }: &mut Generator, origin: $ty, bound: $ty| {
                let value = match bound - origin {
                    // The width overflowed, so the calculation uses half of each bound.
                    $ty::INFINITY => (random.$next() * (bound / 2.0 - origin / 2.0) + origin / 2.0) * 2.0,
                    width => random.$next() * width + origin,
                };
                if value < bound { value } else { bound.next_down() }
            };
            natives.bind(concat!($name, "(", $java, ")"), move |machine: &mut Machine, this: Ref, bound: $ty| {
                require(bound > 0.0 && bound.is_finite(), NOT_FINITE)?;
                draw(machine, this, $name, [bound], $show, |generator| between(generator, 0.0, bound))
            });
            let signature = concat!($name, "(", $java, ",", $java, ")");
            natives.bind(signature, move |machine: &mut Machine, this: Ref, origin: $ty, bound: $ty| {
                require(origin < bound && origin.is_finite() && bound.is_finite(), EMPTY_RANGE)?;
                draw(machine, this, $name, [origin, bound], $show, |generator| between(generator, origin, bound))
            });
        )*};
    }
    fractions! {
        "nextFloat" "float" f32 next_float float_text;
        "nextDouble" "double" f64 next_double double_text;
    }
}

fn text(value: impl ToString) -> String {
    value.to_string()
}

fn require(holds: bool, message: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Exception::IllegalArgument.with(message)) }
}

fn draw<T: Copy, const N: usize>(
    machine: &mut Machine,
    this: Ref,
    name: &str,
    arguments: [T; N],
    show: fn(T) -> String,
    next: impl FnOnce(&mut Generator) -> T,
) -> Result<T> {
    let (value, is_seeded) = match machine.state_mut(this)? {
        Source(Some(generator)) => (next(generator), true),
        Source(None) => (next(machine.generator()), false),
    };
    machine.record_draw(is_seeded, || (format!("{name}({})", arguments.map(show).join(", ")), show(value)));
    Ok(value)
}
