//! `Math` and `StrictMath`, with the same results on every platform.
//!
//! Where HotSpot has routines of its own, they nearly always round correctly, as `pxfm` does. Elsewhere it uses
//! fdlibm, from which `libm` descends.

use sameseed_base::printf::double_text;

use crate::native::{Exception, Machine, Natives, Result};

pub fn bind(natives: &mut Natives) {
    natives.bind("random()", random);

    natives.bind("pow(double,double)", |x: f64, y: f64| power(x, y, pxfm::f_pow));
    natives.bind("exp(double)", pxfm::f_exp);
    natives.bind("log(double)", pxfm::f_log);
    natives.bind("log10(double)", pxfm::f_log10);
    natives.bind("sin(double)", pxfm::f_sin);
    natives.bind("cos(double)", pxfm::f_cos);
    natives.bind("tan(double)", pxfm::f_tan);
    natives.bind("tanh(double)", pxfm::f_tanh);

    natives.bind("cbrt(double)", libm::cbrt);
    natives.bind("expm1(double)", libm::expm1);
    natives.bind("log1p(double)", libm::log1p);
    natives.bind("asin(double)", libm::asin);
    natives.bind("acos(double)", libm::acos);
    natives.bind("atan(double)", libm::atan);
    natives.bind("atan2(double,double)", libm::atan2);
    natives.bind("sinh(double)", libm::sinh);
    natives.bind("cosh(double)", libm::cosh);
    natives.bind("hypot(double,double)", libm::hypot);
    natives.bind("IEEEremainder(double,double)", libm::remainder);

    natives.bind("ceil(double)", f64::ceil);
    natives.bind("floor(double)", f64::floor);
    natives.bind("rint(double)", f64::round_ties_even);
    natives.bind("round(double)", round);
    natives.bind("min(double,double)", minimum);
    natives.bind("copySign(float,float)", f32::copysign);
    natives.bind("copySign(double,double)", f64::copysign);
    natives.bind("nextUp(float)", f32::next_up);
    natives.bind("nextUp(double)", f64::next_up);
    natives.bind("ulp(float)", |x: f32| match x.abs() {
        f32::INFINITY => f32::INFINITY,
        f32::MAX => f32::MAX - f32::MAX.next_down(),
        size => size.next_up() - size,
    });
    natives.bind("ulp(double)", |x: f64| match x.abs() {
        f64::INFINITY => f64::INFINITY,
        f64::MAX => f64::MAX - f64::MAX.next_down(),
        size => size.next_up() - size,
    });

    natives.bind("addExact(long,long)", |a: i64, b: i64| exact(a.checked_add(b)));
    natives.bind("subtractExact(long,long)", |a: i64, b: i64| exact(a.checked_sub(b)));
    natives.bind("multiplyExact(long,long)", |a: i64, b: i64| exact(a.checked_mul(b)));
}

pub fn bind_strict(natives: &mut Natives) {
    natives.bind("pow(double,double)", |x: f64, y: f64| power(x, y, libm::pow));
    natives.bind("exp(double)", libm::exp);
    natives.bind("tan(double)", libm::tan);
}

fn random(machine: &mut Machine) -> f64 {
    let value = machine.generator().random.next_double();
    machine.record_draw(false, || ("Math.random()".into(), double_text(value)));
    value
}

/// Adding a half first would round 0.49999999999999994 up.
fn round(x: f64) -> i64 {
    let whole = x as i64;
    let rest = x - whole as f64;
    whole.saturating_add(i64::from(rest >= 0.5) - i64::from(rest < -0.5))
}

fn power(x: f64, y: f64, general: fn(f64, f64) -> f64) -> f64 {
    match y {
        2.0 => x * x,
        // C defines these powers of 1 as 1, but Java defines them as NaN.
        _ if x.abs() == 1.0 && !y.is_finite() => f64::NAN,
        _ => general(x, y),
    }
}

/// Unlike `f64::min`, this propagates NaN, and puts -0.0 below 0.0.
fn minimum(a: f64, b: f64) -> f64 {
    if a.is_nan() || a < b || a == b && a.is_sign_negative() { a } else { b }
}

fn exact(value: Option<i64>) -> Result<i64> {
    value.ok_or_else(|| Exception::Arithmetic.with("long overflow"))
}
