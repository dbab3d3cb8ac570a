//! The data behind the labs' pictures, and the shortening of long arrays.

use sameseed_base::{job::Job, text::grouped};
use sameseed_labs::{
    CompleteRun, Form, LabResult,
    experiment::{Experiment, Goal},
    range::DRAWS,
};
use sameseed_testing::jdk::Program;

use crate::{screen, typed};

#[test]
fn the_screen_shows_the_ends_of_each_whole_array() {
    for n in [1, 200, 201, 5000, 1_000_000] {
        let run = typed("array?seed=7", &[&n.to_string()]);
        assert_eq!(run.is_deferred(), n > 10_000);
        let transcript = CompleteRun::of(&run).run(&mut |_| {});
        let shown = transcript.text(Form::Terminal);
        let shown = shown.lines().filter_map(|line| Some(&line[line.find('[')?..]));
        let text = screen(&run);
        let expected = text.lines().filter_map(|line| line.split_once(": [")).map(|(_, list)| {
            let numbers: Vec<_> = list.split(", ").collect();
            if n <= 200 {
                return format!("[{list}");
            }
            format!(
                "[{}, … {} more …, {}",
                numbers[..10].join(", "),
                grouped(n - 20),
                numbers[n - 10..].join(", ")
            )
        });
        let shown: Vec<_> = shown.collect();
        assert_eq!(shown.len(), 3);
        assert_eq!(shown, expected.collect::<Vec<_>>());
        assert_eq!(transcript.is_shortened, n > 200);
    }
}

#[test]
fn many_draws_reach_every_bucket_of_a_range() {
    for (low, high, buckets) in [(5, 5, 1), (20, 29, 10), (1, 32, 32), (0, 32, 17), (i32::MIN, i32::MAX, 32)]
    {
        let run = typed("range?seed=0", &[&format!("{low} {high}")]);
        let Some(LabResult::Range(draw)) = run.result() else { panic!("no draw") };
        let bins = &draw.bins;
        assert_eq!(
            (bins.len(), bins[0].low, bins[buckets - 1].high),
            (buckets, low.into(), Some(high.into()))
        );
        assert!(bins.windows(2).all(|pair| pair[0].high == Some(pair[1].low - 1)));
        assert_eq!(bins.iter().map(|bin| bin.count).sum::<u32>(), DRAWS);
        assert!(bins.iter().all(|bin| is_likely(bin.count, bin.expected)));
    }
}

#[test]
fn every_crossing_is_offered_with_the_printed_one_first() {
    let run = typed("crossworder", &["coFfee suffering"]);
    let Some(LabResult::Crossworder(words)) = run.result() else { panic!("no words") };
    assert_eq!(words.crossings, [(2, 2), (2, 3), (3, 2), (3, 3), (4, 4), (5, 4)]);
}

#[test]
fn the_exact_means_are_16_and_338_45() {
    assert!((Goal::Match.exact_mean() - 16.0).abs() < 1e-9);
    assert!((Goal::Collect.exact_mean() - 338.45).abs() < 0.005);
}

#[test]
fn many_runs_agree_with_the_jvm_and_with_the_exact_odds() {
    let java = Program::compile("../../benches/Dice.java");
    for lab in ["dice-match", "dice-collect"] {
        let experiment = Experiment::of(typed(&format!("{lab}?seed=-61&runs=50000"), &[]).setup()).unwrap();
        let mut shares = Vec::new();
        let lengths = experiment.roll(&mut |share| shares.push(share));
        assert_eq!(shares, [0.4, 0.8]);

        let answer = java.run(&[lab, "-61", "50000"], "");
        assert_eq!(experiment.summary(&lengths).split(';').next(), answer.lines().nth(1));
        let bins = experiment.bins(&lengths);
        assert!((bins.iter().map(|bin| bin.expected).sum::<f64>() - 50_000.0).abs() < 1e-3);
        assert!(bins.iter().all(|bin| is_likely(bin.count, bin.expected)), "{bins:?}");
    }
}

/// Whether a count is within four standard deviations of its expected value.
fn is_likely(count: u32, expected: f64) -> bool {
    (f64::from(count) - expected).abs() <= 4.0 * expected.sqrt()
}
