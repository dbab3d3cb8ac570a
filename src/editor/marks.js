// Line numbers, breakpoints, and the lines that the page marks: a problem, a chosen line, the statement that runs next.

import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from "@codemirror/view";

/**
 * @typedef {object} Marks
 * @property {{ line: number, class: string, note?: string }[]} lines A note is shown after its line's text.
 * @property {[from: number, to: number] | null} [statement]
 */

/** @type {import("@codemirror/state").StateEffectType<Marks>} */
export const setMarks = StateEffect.define();

class LineClass extends GutterMarker {
  /** @param {string} name */
  constructor(name) {
    super();
    this.elementClass = name;
  }
}

const marked = StateField.define({
  create: () => ({ text: Decoration.none, gutter: /** @type {RangeSet<LineClass>} */ (RangeSet.empty) }),
  update({ text, gutter }, { changes, effects, newDoc }) {
    /** @type {Marks | undefined} */
    const given = effects.find((effect) => effect.is(setMarks))?.value;
    if (!given) return { text: text.map(changes), gutter: gutter.map(changes) };
    const lines = given.lines.filter(({ line }) => line >= 1 && line <= newDoc.lines);
    const decorations = lines.map(({ line, class: name, note }) =>
      Decoration.line({ class: name, attributes: note ? { "data-note": note } : {} }).range(
        newDoc.line(line).from,
      ),
    );
    const [from, to] = given.statement ?? [0, 0];
    if (from < to && to <= newDoc.length) {
      decorations.push(Decoration.mark({ class: "statement" }).range(from, to));
    }
    const classes = lines.map(({ line, class: name }) => new LineClass(name).range(newDoc.line(line).from));
    return { text: Decoration.set(decorations, true), gutter: RangeSet.of(classes, true) };
  },
  provide: (field) => [
    EditorView.decorations.from(field, ({ text }) => text),
    gutterLineClass.from(field, ({ gutter }) => gutter),
  ],
});

/** @param {import("@codemirror/state").EditorState} state */
function breakpointLines(state) {
  /** @type {Set<number>} */
  const lines = new Set();
  for (const cursor = state.field(marked).gutter.iter(); cursor.value; cursor.next()) {
    if (cursor.value.elementClass === "breakpoint") lines.add(state.doc.lineAt(cursor.from).number);
  }
  return lines;
}

/**
 * The page owns the breakpoints. It hears of each that is set, cleared or moved by an edit, and then marks them.
 * @param {import("./index.js").Host["setBreakpoints"]} setBreakpoints
 */
export function marks(setBreakpoints) {
  /**
   * @param {EditorView} view
   * @param {number} position
   */
  function toggle({ state }, position) {
    const [lines, { number }] = [breakpointLines(state), state.doc.lineAt(position)];
    if (!lines.delete(number)) lines.add(number);
    setBreakpoints(Uint32Array.from(lines));
    return true;
  }
  /** @param {EditorView} view */
  function toggleAtCaret(view) {
    const { number, from } = view.state.doc.lineAt(view.state.selection.main.head);
    const change = breakpointLines(view.state).has(number) ? "removed from" : "set on";
    view.dispatch({ effects: EditorView.announce.of(`Breakpoint ${change} line ${number}.`) });
    return toggle(view, from);
  }
  return [
    marked,
    lineNumbers({ domEventHandlers: { click: (view, line) => toggle(view, line.from) } }),
    keymap.of(["F9", "Mod-b"].map((key) => ({ key, run: toggleAtCaret }))),
    EditorView.updateListener.of(({ docChanged, startState, state }) => {
      if (docChanged && breakpointLines(startState).size > 0) {
        setBreakpoints(Uint32Array.from(breakpointLines(state)));
      }
    }),
  ];
}
