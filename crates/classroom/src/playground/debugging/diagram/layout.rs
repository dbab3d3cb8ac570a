//! Places the figures: the calls in a column, and the objects beside them, each near the first one that leads to it.

use std::collections::HashMap;

use sameseed_machine::debug::{Contents, Object, Picture, Slot, Value};

use super::{
    Diagram, Figure, Rect,
    arrows::{self, Target},
    figures::{BOX_HEIGHT, Pen, TITLE_HEIGHT, grid_row_middle},
    order::ListOrder,
};

const MARGIN: i32 = 4;
/// The space between two figures, one above the other, and the space for an arrow between two.
const GAP: i32 = 10;
const ARROW_GAP: i32 = 28;
/// The space between the calls and the objects, in which arrows run up and down.
const GUTTER: i32 = 46;
/// Below this width, values are cut shorter, and wide objects go under the calls.
const NARROW: i32 = 480;

/// Remembers enough of the last diagram to keep everything in its place in the next.
#[derive(Default)]
pub struct Layout {
    room: i32,
    /// The objects, in the order in which they came into view.
    order: Vec<u32>,
    lists: HashMap<String, ListOrder>,
    /// The column of calls, as wide as it has ever been. Its height follows the calls, to leave no gap on a phone.
    column: Rect,
    is_stacked: bool,
}

impl Layout {
    pub fn draw(&mut self, mut picture: Picture, room: i32) -> Diagram {
        inline_empty_arguments(&mut picture);
        let picture = &picture;
        if std::mem::replace(&mut self.room, room) != room {
            (self.column, self.is_stacked) = Default::default();
        }
        let mut ids: Vec<_> = picture.objects.iter().map(|object| object.id).collect();
        ids.sort_unstable();
        self.order.retain(|id| ids.contains(id));
        ids.retain(|id| !self.order.contains(id));
        self.order.extend(ids);

        let diagram = self.arrange(picture);
        let has_links = picture.objects.iter().filter(|object| children_of(object).is_some()).count() > 1;
        if room < NARROW && (has_links || diagram.width > widest(room)) && !self.is_stacked {
            self.is_stacked = true;
            return self.arrange(picture);
        }
        diagram
    }

    fn arrange(&mut self, picture: &Picture) -> Diagram {
        let mut pen = Pen::new(picture, self.room < NARROW);
        let mut figures = self.column(picture, &pen);
        let (x, y) = match self.is_stacked {
            true => (MARGIN + 2 * GAP, self.column.bottom() + ARROW_GAP),
            false => {
                (self.column.right() + if self.room < NARROW { ARROW_GAP + GAP } else { GUTTER }, MARGIN)
            }
        };
        let right = widest(self.room) - MARGIN;
        pen.max_width = right - x;
        let objects =
            self.order.iter().filter_map(|&id| picture.objects.iter().find(|object| object.id == id));
        let waiting = objects.map(|object| (object, pen.object(object))).collect();
        let mut heap = Heap { waiting, placed: Vec::new(), right, lists: &mut self.lists };
        let roots: Vec<_> = picture.roots().filter_map(Slot::target).collect();
        let mut bottom = y;
        while let Some(index) = heap
            .waiting
            .iter()
            .position(|(object, _)| roots.contains(&object.id))
            .or((!heap.waiting.is_empty()).then_some(0))
        {
            bottom = heap.place(index, x, bottom) + GAP + GAP / 2;
        }

        let mut targets = HashMap::new();
        for (object, figure) in heap.placed {
            let target = |y, is_exact| Target { figure: figures.len(), y, is_exact };
            match &object.contents {
                Contents::Grid { rows, .. } => {
                    targets.extend(
                        rows.iter()
                            .enumerate()
                            .map(|(index, (id, _))| (*id, target(grid_row_middle(index), true))),
                    );
                    targets.insert(object.id, target(TITLE_HEIGHT / 2, true))
                }
                _ => targets.insert(object.id, target(TITLE_HEIGHT / 2, false)),
            };
            figures.push(figure);
        }
        let (arrows, mut corner) = arrows::draw(&figures, &targets);
        for figure in &figures {
            corner = (corner.0.max(figure.rect.right()), corner.1.max(figure.rect.bottom()));
        }
        Diagram { width: corner.0 + MARGIN, height: corner.1 + MARGIN, figures, arrows }
    }

    fn column(&mut self, picture: &Picture, pen: &Pen) -> Vec<Figure> {
        let mut figures: Vec<_> = picture.statics.iter().map(|group| pen.statics(group)).collect();
        for (index, frame) in picture.frames.iter().enumerate() {
            figures.extend((frame.calls_left_out > 0).then(|| Pen::left_out(frame.calls_left_out)));
            figures.push(pen.frame(frame, index + 1 == picture.frames.len()));
        }
        let width = figures.iter().map(|figure| figure.rect.width).fold(self.column.width, i32::max);
        let mut y = MARGIN;
        for figure in &mut figures {
            figure.widen(width);
            figure.rect = figure.rect.moved(MARGIN, y);
            y = figure.rect.bottom() + GAP;
        }
        self.column = Rect { x: MARGIN, y: 0, width, height: y - GAP };
        figures
    }
}

/// A diagram may be somewhat wider than its room, because shrinking it a little reads better than wrapping a row.
fn widest(room: i32) -> i32 {
    room + room * 2 / if room < NARROW { 5 } else { 10 }
}

/// Nearly every `main` has an empty `args`, which is not worth an arrow and a figure.
fn inline_empty_arguments(Picture { frames, objects, .. }: &mut Picture) {
    let is_empty = |object: &Object| matches!(&object.contents, Contents::Items(row) if row.length == 0);
    let main = frames.first_mut().filter(|frame| frame.title == "main");
    if let Some(args) = main.and_then(|main| main.slots.iter_mut().find(|slot| slot.name == "args"))
        && let Some(index) =
            objects.iter().position(|object| Some(object.id) == args.target() && is_empty(object))
    {
        args.value = Value::Text("[]".into());
        objects.remove(index);
    }
}

struct Heap<'a> {
    waiting: Vec<(&'a Object, Figure)>,
    placed: Vec<(&'a Object, Figure)>,
    /// The edge that figures should stay within.
    right: i32,
    lists: &'a mut HashMap<String, ListOrder>,
}

/// The nodes that a node leads on to, or `None` if it is not a node.
fn children_of(object: &Object) -> Option<Vec<Option<u32>>> {
    let Contents::Node { slots, children } = &object.contents else { return None };
    Some(children.iter().map(|&index| slots[index].target()).collect())
}

impl<'a> Heap<'a> {
    /// Places a waiting object, and all the waiting ones that it leads to. Returns their bottom edge.
    fn place(&mut self, index: usize, x: i32, y: i32) -> i32 {
        let (first, object) = (self.placed.len(), self.waiting[index].0);
        if let Some(children) = children_of(object) {
            let is_alike = |(other, _): &mut (&Object, Figure)| {
                other.class == object.class && children_of(other).is_some()
            };
            let nodes = self.waiting.extract_if(.., is_alike).collect();
            // The arrows from variables come down onto the nodes, so they need room above.
            if children.len() == 1 {
                self.place_list(nodes, x, y + ARROW_GAP)
            } else {
                self.place_trees(nodes, x, y + 2 * GAP)
            }
        } else {
            let (object, figure) = self.waiting.remove(index);
            self.put(object, figure, x, y);
        }
        let group = &self.placed[first..];
        let (right, own_bottom) = group.iter().fold((x, y), |(right, bottom), (_, figure)| {
            (right.max(figure.rect.right()), bottom.max(figure.rect.bottom()))
        });
        let links = group.iter().flat_map(|(_, figure)| {
            figure.boxes.iter().filter_map(|value| Some((value.target?, figure.rect.y + value.rect.y)))
        });
        let (links, is_one) = (links.collect::<Vec<_>>(), children_of(object).is_none());
        let next = self.waiting.iter().filter(|(other, _)| links.iter().any(|link| link.0 == other.id));
        let next_width = next.map(|(_, figure)| figure.rect.width).max().unwrap_or(0);
        let is_beside = is_one && right + ARROW_GAP + GAP + next_width <= self.right;
        let (x, mut next_y) =
            if is_beside { (right + ARROW_GAP + GAP, y) } else { (x + GAP, own_bottom + ARROW_GAP) };
        let mut bottom = own_bottom;
        for (id, link_y) in links {
            if let Some(index) = self.waiting.iter().position(|(other, _)| other.id == id) {
                bottom =
                    self.place(index, x, if is_beside { next_y.max(link_y - BOX_HEIGHT) } else { next_y });
                next_y = bottom + GAP;
            }
        }
        bottom.max(own_bottom)
    }

    fn put(&mut self, object: &'a Object, figure: Figure, x: i32, y: i32) {
        self.placed.push((object, Figure { rect: figure.rect.moved(x, y), ..figure }));
    }

    fn place_list(&mut self, mut nodes: Vec<(&'a Object, Figure)>, left: i32, mut y: i32) {
        let links: Vec<_> =
            nodes.iter().map(|(node, _)| (node.id, children_of(node).and_then(|next| next[0]))).collect();
        let order = self.lists.entry(nodes[0].0.class.clone()).or_default().arrange(&links);
        nodes.sort_by_key(|(node, _)| order.iter().position(|&id| id == node.id));
        let mut x = left;
        for (node, figure) in nodes {
            let Rect { width, height, .. } = figure.rect;
            if x > left && x + width > self.right {
                (x, y) = (left, y + height + 2 * ARROW_GAP);
            }
            self.put(node, figure, x, y);
            x += width + 2 * GAP + 2;
        }
    }

    /// Each node has a column of its own, in the order of an in-order walk, so that a left child is always to the left.
    fn place_trees(&mut self, mut nodes: Vec<(&'a Object, Figure)>, x: i32, y: i32) {
        let Rect { width, height, .. } =
            nodes.iter().map(|(_, figure)| figure.rect).max_by_key(|rect| rect.width).unwrap_or_default();
        let is_binary =
            nodes.iter().all(|(node, _)| children_of(node).is_some_and(|children| children.len() == 2));
        // Between two nodes on one level of a binary tree there is always a third, so columns can overlap by half.
        let pitch = if is_binary { width / 2 + 4 } else { width + 8 };
        let mut column = 0;
        while !nodes.is_empty() {
            let is_child = |id| {
                nodes.iter().any(|(parent, _)| children_of(parent).is_some_and(|all| all.contains(&Some(id))))
            };
            let root = nodes.iter().position(|(node, _)| !is_child(node.id)).unwrap_or(0);
            let mut walk = Vec::new();
            in_order(&mut nodes, root, 0, &mut walk);
            for (node, figure, level) in walk {
                self.put(node, figure, x + column * pitch, y + level * (height + ARROW_GAP));
                column += 1;
            }
            column += 1;
        }
    }
}

fn in_order<'a>(
    nodes: &mut Vec<(&'a Object, Figure)>,
    index: usize,
    level: i32,
    walk: &mut Vec<(&'a Object, Figure, i32)>,
) {
    let (node, figure) = nodes.remove(index);
    let children = children_of(node).unwrap_or_default();
    let (left, right) = children.split_at(children.len() / 2);
    let mut visit = |children: &[Option<u32>], walk: &mut Vec<_>| {
        for &child in children {
            if let Some(index) = nodes.iter().position(|(other, _)| Some(other.id) == child) {
                in_order(nodes, index, level + 1, walk);
            }
        }
    };
    visit(left, walk);
    walk.push((node, figure, level));
    visit(right, walk);
}
