//! Routes an arrow from each reference to its object. Of a few simple routes, it takes the shortest that crosses the
//! fewest figures.

use std::collections::HashMap;

use super::{Arrow, Figure, Rect};

type Point = (i32, i32);

/// Arrows that run side by side are this far apart, and there are this many such lanes.
const LANE_WIDTH: i32 = 5;
const LANES: i32 = 5;
/// How far an arrow stays from a figure that it passes.
const CLEARANCE: i32 = 9;
const HEAD_LENGTH: f64 = 8.0;
const CORNER_RADIUS: i32 = 6;
/// What a crossing and a bend cost, as a length.
const CROSSING: i32 = 2000;
const BEND: i32 = 25;
/// What it costs to cross another arrow, and to run along one, where the two could not be told apart.
const ARROW_CROSSING: i32 = 20;
const ARROW_OVERLAP: i32 = 300;
/// An arrow avoids only this many of the latest stretches of the others, so that a crowded diagram is still quick.
const AVOIDED_LEGS: usize = 30;

pub struct Target {
    pub figure: usize,
    /// How far below the figure's top an arrow from the side should end.
    pub y: i32,
    /// Whether it must end just there, because another height would mean a row of a grid.
    pub is_exact: bool,
}

/// One arrow's ends.
struct Ends {
    dot: Point,
    source: Rect,
    target: Rect,
    /// Where it would meet the target's side, and its top or bottom.
    side_y: i32,
    edge_x: i32,
    is_exact: bool,
    /// Whether no other box lies to the right of the dot, or below it.
    can_go_right: bool,
    can_go_down: bool,
}

/// Returns the arrows, and the corner of the room that they take.
pub fn draw(figures: &[Figure], targets: &HashMap<u32, Target>) -> (Vec<Arrow>, Point) {
    let (mut arrows, mut corner, mut arrivals) = (Vec::new(), (0, 0), HashMap::<u32, i32>::new());
    let mut legs = Vec::new();
    for figure in figures {
        for value in &figure.boxes {
            let Some((id, target)) = value.target.and_then(|id| Some((id, targets.get(&id)?))) else {
                continue;
            };
            let (rect, own) = (figures[target.figure].rect, value.rect);
            // Each further arrow to an object ends a little further along, so that they can be counted.
            let earlier = *arrivals.entry(id).and_modify(|count| *count += 1).or_default();
            let spread = if target.is_exact {
                earlier % 2 * 6
            } else {
                earlier * 11 % (rect.height - target.y - 4).max(1)
            };
            let ends = Ends {
                dot: own.moved(figure.rect.x, figure.rect.y).centre(),
                source: figure.rect,
                target: rect,
                side_y: rect.y + target.y + spread,
                edge_x: rect.x + rect.width / 3 + earlier * 13 % (rect.width / 2).max(1),
                is_exact: target.is_exact,
                can_go_right: figure.boxes.iter().all(|other| other.rect.y != own.y || other.rect.x <= own.x),
                can_go_down: figure.boxes.len() > 1 && figure.boxes.iter().all(|other| other.rect.y == own.y),
            };
            let others = &legs[legs.len().saturating_sub(AVOIDED_LEGS)..];
            let routes = (0..LANES).flat_map(|lane| ends.routes(lane));
            let route = routes.min_by_key(|route| cost(route, figures, others)).unwrap_or_default();
            legs.extend(legs_of(&route));
            corner = route.iter().fold(corner, |(right, bottom), &(x, y)| (right.max(x), bottom.max(y)));
            arrows.push(arrow(route, value.is_changed));
        }
    }
    (arrows, corner)
}

impl Ends {
    fn routes(&self, lane: i32) -> Vec<Vec<Point>> {
        let Self { dot: dot @ (x, y), source, target, side_y, edge_x, .. } = *self;
        let (far, near) = (CLEARANCE + lane * LANE_WIDTH, CLEARANCE + lane * LANE_WIDTH);
        let (above, below) = (target.y - near - 3, target.bottom() + near + 3);
        let (top, bottom, left) = ((edge_x, target.y), (edge_x, target.bottom()), (target.x, side_y));
        let (mut routes, add) =
            (Vec::new(), |is_possible: bool, route: &[Point]| is_possible.then(|| route.to_vec()));
        let (out, before) = (source.right() + far, target.x - near - 3);
        if self.can_go_right || !self.can_go_down {
            let is_level = if self.is_exact {
                (y - side_y).abs() < 8
            } else {
                target.y + 5 < y && y < target.bottom() - 5
            };
            let low = if self.is_exact { side_y } else { side_y.max(y.min(target.bottom() - 12)) };
            let round = out.max(target.right() + far + 3);
            routes.extend([
                add(is_level && target.x > x, &[dot, (target.x, y)]),
                add(out + CLEARANCE < target.x, &[dot, (out, y), (out, side_y), left]),
                add(out + CLEARANCE < target.x, &[dot, (out, y), (out, low), (target.x, low)]),
                add(!self.is_exact && edge_x > out && y < above, &[dot, (edge_x, y), top]),
                add(!self.is_exact && edge_x > out && y > below, &[dot, (edge_x, y), bottom]),
                add(!self.is_exact && above > 0, &[dot, (out, y), (out, above), (edge_x, above), top]),
                add(!self.is_exact, &[dot, (out, y), (out, below), (edge_x, below), bottom]),
                add(
                    above > 0 && before > 0,
                    &[dot, (out, y), (out, above), (before, above), (before, side_y), left],
                ),
                add(true, &[dot, (round, y), (round, side_y), (target.right(), side_y)]),
            ]);
        }
        if self.can_go_down {
            let (under, is_next_level) = (
                source.bottom() + CLEARANCE + lane * LANE_WIDTH,
                (1..30).contains(&(target.y - source.bottom())),
            );
            let lowest = under.max(below);
            routes.extend([
                add(is_next_level, &[dot, (x, source.bottom()), (target.centre().0, target.y)]),
                add(target.y > under + CLEARANCE, &[dot, (x, under), (edge_x, under), top]),
                add(true, &[dot, (x, lowest), (edge_x, lowest), bottom]),
                add(before > 0, &[dot, (x, under), (before, under), (before, side_y), left]),
            ]);
        }
        routes.into_iter().flatten().collect()
    }
}

fn legs_of(route: &[Point]) -> impl Iterator<Item = Rect> {
    route.windows(2).map(|pair| {
        let ((x1, y1), (x2, y2)) = (pair[0], pair[1]);
        Rect { x: x1.min(x2), y: y1.min(y2), width: (x1 - x2).abs(), height: (y1 - y2).abs() }
    })
}

fn cost(route: &[Point], figures: &[Figure], others: &[Rect]) -> i32 {
    let leg_cost = |leg: Rect| {
        let crossings = figures.iter().filter(|figure| figure.rect.overlaps(leg)).count() as i32;
        let reach = LANE_WIDTH - 1;
        let around = Rect {
            width: leg.width + 2 * reach,
            height: leg.height + 2 * reach,
            ..leg.moved(-reach, -reach)
        };
        let meeting = |other: &Rect| {
            let is_along = leg.width + other.width == 0 || leg.height + other.height == 0;
            if is_along { ARROW_OVERLAP } else { ARROW_CROSSING }
        };
        let meetings: i32 = others.iter().filter(|other| around.overlaps(**other)).map(meeting).sum();
        leg.width.max(leg.height) + BEND + CROSSING * crossings + meetings
    };
    legs_of(route).map(leg_cost).sum()
}

/// The point that is `distance` from one point towards another, but no more than halfway.
fn towards((x, y): Point, (other_x, other_y): Point, distance: f64) -> (f64, f64) {
    let (dx, dy) = (f64::from(other_x - x), f64::from(other_y - y));
    let share = (distance / (dx * dx + dy * dy).sqrt()).min(0.5);
    (f64::from(x) + dx * share, f64::from(y) + dy * share)
}

fn arrow(mut route: Vec<Point>, is_changed: bool) -> Arrow {
    route.dedup();
    let point = |(x, y): (f64, f64)| format!("{} {}", x.round() as i32, y.round() as i32);
    let (start, tip, before) = (route[0], route[route.len() - 1], route[route.len().saturating_sub(2)]);
    let mut line = format!("M{} {}", start.0, start.1);
    for bend in route.windows(3) {
        let [from, to] = [bend[0], bend[2]].map(|end| point(towards(bend[1], end, CORNER_RADIUS.into())));
        line += &format!("L{from}Q{} {} {to}", bend[1].0, bend[1].1);
    }
    let (dx, dy) = (f64::from(before.0 - tip.0), f64::from(before.1 - tip.1));
    let scale = HEAD_LENGTH / (dx * dx + dy * dy).sqrt().max(1.0);
    let (back, wing) = (
        (f64::from(tip.0) + dx * scale, f64::from(tip.1) + dy * scale),
        (dy * scale / 2.0, -dx * scale / 2.0),
    );
    let wings = [1.0, -1.0].map(|side| point((back.0 + side * wing.0, back.1 + side * wing.1)));
    Arrow {
        line: format!("{line}L{}", point(back)),
        head: format!("M{} {}L{}L{}Z", tip.0, tip.1, wings[0], wings[1]),
        is_changed,
    }
}
