//! What the debugger says about a step.

use sameseed_compiler::source::FileId;
use sameseed_machine::{
    Place,
    debug::{Contents, Debugger, Object, Picture, Slot},
};

use super::{recorded, written};

const FIB: &str = "int fib(int n) {\nif (n < 2)\nreturn n;\nreturn fib(n - 1) + fib(n - 2);\n}\n\
                   void main() {\nint result = fib(3);\nIO.println(fib(1));\n}";
const SUM: &str = "void main() {\nint sum = 0, limit = 3;\nfor (int i = 0; i < limit; i++) {\nint square = i * i;\n\
                   sum += square;\n}\nIO.println(sum);\n}";

fn line(debugger: &mut Debugger, step: Option<u64>) -> u32 {
    debugger.moment(step.unwrap()).unwrap().place.line
}

fn lines(debugger: &mut Debugger) -> Vec<u32> {
    (0..debugger.step_count()).map(|step| line(debugger, Some(step))).collect()
}

fn last_picture(debugger: &mut Debugger) -> Picture {
    debugger.moment(debugger.step_count() - 1).unwrap().picture
}

fn listed<'a>(slots: impl Iterator<Item = &'a Slot>) -> String {
    slots.map(written).collect::<Vec<_>>().join(" ")
}

fn object_of<'a>(picture: &'a Picture, name: &str) -> &'a Object {
    let id = picture.roots().find(|slot| slot.name == name).unwrap().target();
    picture.objects.iter().find(|object| Some(object.id) == id).unwrap()
}

#[test]
fn a_step_is_a_statement_or_a_test_and_library_code_has_none() {
    let mut debugger = recorded("void main() {\nint n;\nfor (int i = 0; i < 1; i++)\nn = Math.abs(i);\n}");
    assert_eq!(lines(&mut debugger), [3, 3, 4, 3, 3, 5]);
    assert_eq!(listed(debugger.moment(2).unwrap().picture.roots()), "n=? i=0");
    let mut debugger = recorded(
        "record Point(int x) {}\nvoid main() {\nfor (var point : List.of(new Point(1)))\npoint.x();\n}",
    );
    assert_eq!(lines(&mut debugger), [3, 3, 4, 3, 5]);
}

#[test]
fn stepping_over_and_out_and_continuing_skip_what_they_should() {
    let mut debugger = recorded(FIB);
    let over = debugger.step_over(0);
    assert_eq!(line(&mut debugger, over), 8);
    let out = debugger.step_out(1);
    assert_eq!(out, over);
    assert_eq!(debugger.step_out(0), None);
    let breakpoint = [Place { file: FileId(0), line: 3 }];
    let hits: Vec<_> =
        std::iter::successors(Some(0), |&step| debugger.next_breakpoint(step, &breakpoint)).skip(1).collect();
    let arguments: Vec<_> = hits
        .iter()
        .map(|&step| written(debugger.moment(step).unwrap().picture.roots().last().unwrap()))
        .collect();
    assert_eq!(arguments, ["n=1", "n=0", "n=1", "n=1"]);
    assert_eq!(debugger.moment(over.unwrap()).unwrap().returned.as_deref(), Some("fib(3) returned 2"));

    let mut debugger =
        recorded("static int[] table = new int[2];\nstatic final int N = 1;\nvoid main() {\nint n = N;\n}");
    assert_eq!((debugger.first_step_of_main(), lines(&mut debugger)), (Some(1), vec![1, 4, 5]));
}

#[test]
fn a_condition_has_its_operands_filled_in() {
    let mut debugger = recorded(
        "boolean isOdd(int n) {\nreturn n % 2 == 1;\n}\nvoid main() {\nint i = 3; char c = 'a'; String s = null; double d = 0.5;\n\
         while (i < 3) {}\nif (c == 'b' || d * 2 >= i && isOdd(i)) {}\nif (s != null && s.isEmpty()) {}\n\
         if (!(isOdd(i) && i++ > 0)) {}\nif (isOdd(i)) {}\n}",
    );
    let conditions: Vec<_> =
        (0..debugger.step_count()).filter_map(|step| debugger.moment(step).unwrap().condition).collect();
    assert_eq!(
        conditions,
        [
            "3 < 3 is false",
            "'a' == 'b' || 1.0 >= 3.0 && … is false",
            "null != null && … is false",
            "!(true && 3 > 0) is false",
            "the condition is false",
        ]
    );
}

#[test]
fn a_value_leads_to_the_step_that_set_it() {
    let mut debugger = recorded(
        "static int count;\nint one() {\nreturn 1;\n}\nvoid main() {\nint[] cells = new int[2];\nint n = one();\ncells[1] = 0;\n\
         var names = new ArrayList<Integer>();\nnames.add(one());\nfor (int i = 0; i < 99_999; i++) names.add(i);\n\
         var ages = new TreeMap<String, Integer>();\nages.put(\"a\", 1);\ncount = 0;\nint same = 2;\nsame = 2;\n}",
    );
    let (picture, last) = (last_picture(&mut debugger), debugger.step_count() - 1);
    let root = |name| picture.roots().find(|slot| slot.name == name).unwrap().cell;
    let inside = |name, index| object_of(&picture, name).slots().nth(index).unwrap().cell;
    let cells = [
        root("n"),
        inside("cells", 0),
        inside("cells", 1),
        inside("names", 0),
        inside("ages", 1),
        root("count"),
        root("same"),
    ];
    let lines = cells.map(|cell| {
        let step = debugger.last_write(last, cell);
        line(&mut debugger, step)
    });
    assert_eq!(lines, [7, 6, 8, 10, 13, 14, 16]);
}

#[test]
fn output_and_a_crash_lead_to_their_statements_and_not_into_a_call_that_has_returned() {
    let mut debugger = recorded(FIB);
    let step = debugger.printed(u64::MAX)[0].step;
    assert_eq!((line(&mut debugger, Some(step)), debugger.printed(step).len()), (8, 0));
    let mut debugger = recorded(
        "int two() {\nreturn 2;\n}\nvoid main() {\ntry {\nint n = new int[1][0].length / (two() - 2);\n} finally {\ntwo();\n}\n}",
    );
    let step = debugger.crash_step();
    assert_eq!(line(&mut debugger, step), 6);
}

#[test]
fn collections_show_their_contents_and_not_their_insides() {
    for (made, wanted) in [
        ("new ArrayList<>(List.of(3, 1))", "ArrayList 0=3 1=1"),
        ("new LinkedList<>(List.of(3, 1))", "LinkedList 0=3 1=1"),
        ("new ArrayDeque<>(List.of(3)); it.addFirst(1)", "ArrayDeque 0=1 1=3"),
        ("new Stack<Character>(); it.push('x')", "Stack 0='x'"),
        ("new PriorityQueue<>(List.of(3, 1))", "PriorityQueue 0=1 1=3"),
        ("List.of(\"a\\n\", 2.0)", "List 0=\"a\\n\" 1=2.0"),
        ("Arrays.asList(new BigDecimal(\"-0.05\"), BigInteger.TEN)", "List 0=-0.05 1=10"),
        ("new HashSet<>(List.of(3, 1))", "HashSet =1 =3"),
        ("new LinkedHashSet<>(List.of(3, 1))", "LinkedHashSet =3 =1"),
        ("new TreeSet<>(List.of(3, 1, 2))", "TreeSet =1 =2 =3"),
        ("EnumSet.of(DayOfWeek.MONDAY)", "EnumSet =MONDAY"),
        ("Set.of(1)", "Set =1"),
        ("new HashMap<>(Map.of(2, true, 1, false))", "HashMap =1 =2 =false =true"),
        ("new TreeMap<>(Map.of(2, 'b', 1, 'a'))", "TreeMap =1 =2 ='a' ='b'"),
        ("new Hashtable<>(Map.of(1, 5))", "Hashtable =1 =5"),
        ("Map.of(1, 5)", "Map =1 =5"),
        ("new HashMap<Integer, Integer>()", "HashMap "),
        ("Optional.of(1)", "Optional value=1"),
        ("new Scanner(\"\")", "Scanner "),
    ] {
        let picture = last_picture(&mut recorded(&format!("void main() {{ var it = {made}; }}")));
        let object = object_of(&picture, "it");
        assert_eq!(
            (format!("{} {}", object.class, listed(object.slots())), picture.objects.len()),
            (wanted.into(), 1)
        );
    }
}

#[test]
fn the_picture_has_grids_nodes_inherited_fields_and_shared_objects() {
    let picture = last_picture(&mut recorded(
        "class Animal { String name = \"Rex\"; }\nclass Dog extends Animal { int tricks; }\nclass Node { int value; Node prev, next; }\n\
         void main() {\nvar dog = new Dog(); var node = new Node(); int[][] grid = { { 1 }, { 2, 3 } }; int[] row = grid[1];\n\
         int[][] twice = { row, row }; var same = dog;\nsame.tricks++;\n}",
    ));
    let Contents::Fields(groups) = &object_of(&picture, "dog").contents else { panic!("it has fields") };
    assert_eq!(
        groups.iter().map(|group| (&*group.class, listed(group.slots.iter()))).collect::<Vec<_>>(),
        [("Animal", "name=\"Rex\"".into()), ("Dog", "tricks=1".into())]
    );
    assert_eq!(object_of(&picture, "dog"), object_of(&picture, "same"));
    assert!(
        matches!(&object_of(&picture, "node").contents, Contents::Node { children, .. } if *children == [2])
    );
    let row = picture.roots().find(|slot| slot.name == "row").unwrap().target();
    assert!(
        matches!(&object_of(&picture, "grid").contents, Contents::Grid { rows, .. } if Some(rows[1].0) == row)
    );
    assert!(matches!(&object_of(&picture, "twice").contents, Contents::Items(_)));
    let all = picture.roots().chain(picture.objects.iter().flat_map(Object::slots));
    assert_eq!(listed(all.filter(|slot| slot.is_changed)), "tricks=1");
}

#[test]
fn a_loop_has_a_row_for_each_pass_during_it_and_after_it() {
    let mut debugger = recorded(SUM);
    let found = debugger.current_loop(5);
    assert_eq!((debugger.current_loop(0), debugger.current_loop(debugger.step_count() - 1)), (None, found));
    let table = debugger.trace_table(found.unwrap()).unwrap();
    assert_eq!((table.line, table.is_cut, table.columns.join(" ")), (3, false, "sum i square".into()));
    assert_eq!(
        table.rows.iter().map(|row| row.values.join(" ")).collect::<Vec<_>>(),
        ["0 0 ", "0 0 0", "1 1 1", "5 2 4"]
    );

    let mut debugger =
        recorded("void main() {\nint n = 0;\ndo {\nif (++n == 500) break;\n} while (true);\n}");
    let found = debugger.current_loop(1).unwrap();
    let table = debugger.trace_table(found).unwrap();
    assert_eq!((table.rows.len(), table.is_cut, &*table.rows[100].values[0]), (101, true, "100"));
}

#[test]
fn a_recursion_has_a_tree_of_its_calls() {
    let mut debugger = recorded(FIB);
    let root = debugger.root_call(5);
    assert_eq!(debugger.root_call(1), root);
    let tree = debugger.call_tree(root.unwrap()).unwrap();
    let calls: Vec<_> = tree
        .calls
        .iter()
        .map(|call| format!("{} {}={}", call.level, call.heading, call.result.as_ref().unwrap()))
        .collect();
    assert_eq!(calls, ["0 fib(3)=2", "1 fib(2)=1", "2 fib(1)=1", "2 fib(0)=0", "1 fib(1)=1"]);

    let mut debugger = recorded(&FIB.replace("fib(3)", "fib(20)"));
    let root = debugger.root_call(1).unwrap();
    let tree = debugger.call_tree(root).unwrap();
    assert_eq!((tree.calls.len(), tree.is_cut, tree.calls[0].result.as_deref()), (200, true, Some("6765")));
}
