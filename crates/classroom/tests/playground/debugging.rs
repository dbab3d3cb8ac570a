//! Stepping through a run as the page does it, and the diagrams that it gets.

use std::{cell::Cell, fs};

use sameseed_classroom::{
    ClassroomRoute,
    playground::{
        EditorProgram, Phase, Start,
        debugging::{
            DebugRequest, DebugSession, Failure, Goal, Scene, Subject,
            diagram::{Diagram, Rect},
        },
    },
};
use sameseed_compiler::source::FileId;
use sameseed_labs::Form;
use sameseed_machine::Place;
use sameseed_testing::repository_path;

#[derive(Default)]
struct Page {
    session: DebugSession,
    clock: Cell<f64>,
    width: i32,
    breakpoints: Vec<Place>,
    scene: Scene,
    console: String,
    last_step: u64,
}

impl Page {
    fn open(text: &str, width: i32) -> Self {
        let start = Start { files: EditorProgram::typed(text).sources(""), ..Start::default() };
        let mut page = Self { width, ..Self::default() };
        page.send(DebugRequest {
            start: Some(Subject::Run(start.into())),
            goals: vec![Goal::Main],
            ..DebugRequest::default()
        });
        page
    }

    fn send(&mut self, mut request: DebugRequest) -> &str {
        loop {
            (request.width, request.breakpoints) = (self.width, self.breakpoints.clone());
            let now = || self.clock.replace(self.clock.get() + 1.0);
            let reply = self.session.answer(std::mem::take(&mut request), &now).unwrap();
            self.last_step = reply.last_step;
            if let Some(scene) = reply.scene {
                scene.console.iter().for_each(|console| self.console = console.text(Form::Terminal));
                self.scene = scene;
            }
            if !reply.is_recording {
                return &self.scene.position;
            }
        }
    }

    fn go(&mut self, goal: Goal) -> &str {
        self.send(DebugRequest { goals: vec![goal], ..DebugRequest::default() })
    }
}

fn picture_program(name: &str) -> String {
    fs::read_to_string(repository_path("tests/java/pictures").join(name)).unwrap()
}

#[test]
fn a_run_waits_for_input_and_its_console_follows_the_step() {
    let mut page = Page::open(
        "void main() {\nString name = IO.readln(\"Name? \");\nif (name.length() < 3)\nIO.println(\"Short\");\n}",
        600,
    );
    assert_eq!((&*page.scene.position, page.last_step), ("Line 2 runs next.", 1));
    assert_eq!(page.go(Goal::Continue), "Line 2 is waiting for input. Type it in the console.");
    assert_eq!((page.scene.report.phase, &*page.console), (Phase::Waiting, "Name? "));
    let typed = DebugRequest { lines: vec!["Al".into()], ..DebugRequest::default() };
    assert_eq!(page.send(typed), "Line 3 runs next: `2 < 3 is true`.");
    assert_eq!(page.go(Goal::Continue), "Finished.");
    assert_eq!(page.console, "Name? Al\nShort\n");
    assert_eq!(page.go(Goal::Forward), "Finished.");
    assert_eq!(page.go(Goal::Step(0)), "Line 2 runs next.");
    assert_eq!(page.console, "");
}

#[test]
fn a_run_that_went_wrong_opens_where_it_did() {
    let mut page = Page::open(
        "void main() {\nIO.print(\"Sum: \");\nIO.println(5);\nIO.println(\"Done\");\nint n = 1 / 0;\n}",
        600,
    );
    assert_eq!(page.go(Goal::Failure(Failure::Ending)), "Line 5 is where the program crashed.");
    assert!(page.scene.report.has_crashed());
    let output =
        |wrong_from| Goal::Failure(Failure::Output { actual: "Sum: \n5\nDone\n".into(), wrong_from });
    assert!(page.go(output(6)).starts_with("Line 3 runs next. This line prints"));
    assert!(page.go(output(10)).starts_with("Line 4 "));
    assert!(page.go(output(13)).starts_with("Line 5 is where"));
}

#[test]
fn an_endless_loop_is_recorded_up_to_the_limit_and_a_breakpoint_stops_in_it() {
    let mut page = Page::open("void main() {\nint n = 0;\nwhile (true) {\nn++;\n}\n}", 600);
    assert!((50_000_000..51_000_000).contains(&page.last_step));
    assert!(page.go(Goal::Continue).ends_with("is as far as this run could be recorded."));
    page.go(Goal::Main);
    page.breakpoints = vec![Place { file: FileId(0), line: 4 }];
    page.go(Goal::Continue);
    assert_eq!(page.go(Goal::Continue), "Line 4 runs next.");
    assert_eq!(page.scene.diagram.figures[0].boxes[0].description, "int n = 1. ");
}

#[test]
fn in_every_diagram_figures_are_apart_and_each_reference_has_an_arrow() {
    let names =
        fs::read_dir(repository_path("tests/java/pictures")).unwrap().map(|entry| entry.unwrap().file_name());
    let mut texts: Vec<_> = names.map(|name| picture_program(name.to_str().unwrap())).collect();
    assert_eq!(texts.len(), 8);
    texts.push(
        "class Ring { Ring prev, next; Object item; }\nclass Fork { Fork a, b, c; }\nvoid main() {\nvar ring = new Ring();\n\
         ring.next = ring.prev = ring;\nvar fork = new Fork();\nfork.a = fork.c = new Fork();\nfork.a.b = fork;\n\
         var all = new ArrayList<Object>(List.of(ring, fork, new Fork[][] { { fork }, {} }));\nall.add(all);\n\
         ring.item = Map.of(all.get(0), all);\nfor (int i = 0; i < 45; i++) ring = ring.next = new Ring();\n}".into(),
    );
    for (text, width) in texts.iter().flat_map(|text| [(text, 300), (text, 640)]) {
        let mut page = Page::open(text, width);
        for step in 0..=page.last_step {
            page.go(Goal::Step(step));
            let Diagram { width, height, figures, arrows } = &page.scene.diagram;
            for (index, figure) in figures.iter().enumerate() {
                let Rect { x, y, .. } = figure.rect;
                assert!(x >= 0 && y >= 0 && figure.rect.right() <= *width && figure.rect.bottom() <= *height);
                assert!(
                    figures[..index].iter().all(|other| !other.rect.overlaps(figure.rect)),
                    "step {step} of {text}"
                );
            }
            let references =
                figures.iter().flat_map(|figure| &figure.boxes).filter(|value| value.target.is_some());
            assert_eq!(arrows.len(), references.count());
        }
    }
}

#[test]
fn a_list_reads_from_left_to_right_and_its_nodes_stay_in_place_while_it_is_reversed() {
    let mut page = Page::open(&picture_program("Reverse.java"), 800);
    let nodes = |page: &Page| {
        let nodes = page.scene.diagram.figures.iter().filter(|figure| figure.name.starts_with("Node"));
        let mut nodes: Vec<_> = nodes.map(|node| (node.rect.x, node.boxes[0].text.clone())).collect();
        nodes.sort();
        nodes.into_iter().map(|(_, value)| value).collect::<String>()
    };
    page.go(Goal::Over);
    while page.scene.step < page.last_step {
        assert_eq!(nodes(&page), "1234", "at {}", page.scene.position);
        page.go(Goal::Forward);
    }
}

#[test]
fn a_link_keeps_its_step_and_its_input() {
    let address = "#/java?seed=1&step=12&in=a+b&in=&program=packed";
    assert_eq!(address.parse::<ClassroomRoute>().unwrap().to_string(), address);
    assert!("#/java?step=0".parse::<ClassroomRoute>().is_err());
}
