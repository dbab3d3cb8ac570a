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

/// The random parts of the picture. Positions are columns of the printed text, counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub night: bool,
    /// The column of the sun or the moon.
    pub light: usize,
    /// The column and row of each bird or star.
    pub sky: Vec<(usize, usize)>,
    /// An index into `EYES`: awake, happy or asleep.
    pub eyes: usize,
    pub reeds: Vec<usize>,
    /// The column of the fish in each row of the river.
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

/// Draws the scene from back to front, so later sprites cover earlier ones.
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
