//! A platypotamus on a river bank, in a scene that the seed varies.

use super::{Console, LabResult, Setup, Stop};

pub const WIDTH: usize = 40;
/// The first row under water.
const RIVER: usize = 13;
const HEIGHT: usize = RIVER + 3;

const PLATYPOTAMUS: &str = r"                     ()____()
          _.-------._/      \
        .'   .    .          \_____
 .---. /   .    .          .' o  o `.
(#####(       .           (__________)
 `---' \                 __`._V__V_.'
        \   /`-.____.\   /
        |   |        |   |
~~~~~~~~/^^^\~~~~~~~~/^^^\~~~~~~~~~~~~~~";
const SUN: &str = " \\ | /\n-( O )-\n / | \\";
const MOON: &str = "  .-,\n ( (\n  `-'";
const EYES: [&str; 3] = ["@  @", "^  ^", "-  -"];

/// Places are columns of the printed picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub night: bool,
    /// The sun or the moon.
    pub light: usize,
    /// Birds or stars, each with its row.
    pub sky: Vec<(usize, usize)>,
    /// Awake, happy or asleep.
    pub eyes: usize,
    pub reeds: Vec<usize>,
    /// One to a row.
    pub fish: Vec<usize>,
}

pub(super) fn run(console: &mut Console, setup: &Setup) -> Result<(), Stop> {
    let mut random = setup.random();
    let night = random.next_boolean();
    let mut below = |bound| random.next_int_below(bound) as usize;
    let light = below(34);
    let sky = (0..6).map(|_| (below(38), below(4))).collect();
    let eyes = below(3);
    let reeds = (0..4).map(|_| 28 + below(12)).collect();
    let fish = (0..1 + below(3)).map(|_| below(35)).collect();
    let scene = Scene { night, light, sky, eyes, reeds, fish };

    for row in &paint(&scene)[..RIVER + scene.fish.len()] {
        console.println(String::from_iter(row).trim_end());
    }

    console.report(LabResult::Art(scene));
    Ok(())
}

/// Later stamps cover earlier ones.
fn paint(scene: &Scene) -> [[char; WIDTH]; HEIGHT] {
    let mut canvas = [[' '; WIDTH]; HEIGHT];
    let mut stamp = |left: usize, top: usize, sprite: &str| {
        for (row, line) in sprite.split('\n').enumerate() {
            for (column, byte) in line.bytes().enumerate() {
                canvas[top + row][left + column] = byte.into();
            }
        }
    };
    for &(column, row) in &scene.sky {
        stamp(column, row, if scene.night { "*" } else { "-v-" });
    }
    stamp(scene.light, 0, if scene.night { MOON } else { SUN });
    stamp(0, 4, PLATYPOTAMUS);
    stamp(23, 6, EYES[scene.eyes]);
    for &column in &scene.reeds {
        stamp(column, 10, "!\n|\n|");
    }
    for (row, &column) in scene.fish.iter().enumerate() {
        stamp(column, RIVER + row, if row == 1 { "<'))><" } else { "><(('>" });
    }
    canvas
}
