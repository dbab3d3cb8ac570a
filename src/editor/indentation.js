// Tab, and the command that indents a whole file.

import { indentLess, indentMore } from "@codemirror/commands";
import { forceParsing, indentRange, indentUnit } from "@codemirror/language";
import { EditorView, keymap } from "@codemirror/view";

/** How long re-indenting may spend on parsing the rest of the file, in milliseconds. */
const PARSING_TIME = 1000;

/** @type {import("@codemirror/view").Command} */
export function insertIndent(view) {
  const { state } = view;
  if (!state.selection.main.empty) return indentMore(view);
  view.dispatch(state.replaceSelection(state.facet(indentUnit)), {
    userEvent: "input",
    scrollIntoView: true,
  });
  return true;
}

/** @type {import("@codemirror/view").Command} */
export function reindent(view) {
  const { length } = view.state.doc;
  if (forceParsing(view, length, PARSING_TIME)) {
    view.dispatch({ changes: indentRange(view.state, 0, length), userEvent: "indent" });
  }
  return true;
}

/** One level is as wide as the file's first indented line. @param {string} text */
export function indentation(text) {
  const unit = text.match(/^(\t| {2,4}(?! ))/m)?.[0] ?? "    ";
  // Tab moves the focus, and does not indent, after Escape or when the user is only tabbing through the page.
  let tabMovesOn = false;
  let hasIndented = false;
  const reset = () => void (tabMovesOn = hasIndented = false);
  /** @param {import("@codemirror/view").Command} command */
  const unlessMovingOn = (command) => (/** @type {EditorView} */ view) =>
    !tabMovesOn && (hasIndented = command(view));
  return [
    indentUnit.of(unit),
    keymap.of([
      { key: "Tab", run: unlessMovingOn(insertIndent), shift: unlessMovingOn(indentLess) },
      { key: "Shift-Alt-f", run: reindent },
    ]),
    EditorView.domEventObservers({
      keydown({ key }) {
        if (key !== "Tab" && key !== "Shift") tabMovesOn = key === "Escape";
      },
      keyup({ key }) {
        tabMovesOn ||= key === "Tab" && !hasIndented;
      },
      mousedown: reset,
      blur: reset,
    }),
  ];
}
