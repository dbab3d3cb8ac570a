// Underlines what the compiler has found, except on the line that is still being typed.

import { linter, lintKeymap } from "@codemirror/lint";
import { StateEffect, StateField } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { addImport } from "./imports.js";

/** @typedef {import("@codemirror/state").EditorState} EditorState */
/** @typedef {{ from: number, to: number, isWarning: boolean, message: string, import: string | null }} Problem */

/** @type {import("@codemirror/state").StateEffectType<Problem[]>} */
export const setProblems = StateEffect.define();
const stopTyping = StateEffect.define();

/** A problem stays until the compiler has looked again, unless its own text is edited. */
const found = StateField.define({
  create: () => /** @type {Problem[]} */ ([]),
  update(problems, { changes, docChanged, effects }) {
    const given = effects.find((effect) => effect.is(setProblems));
    if (given || !docChanged) return given?.value ?? problems;
    return problems
      .filter(({ from, to }) => !changes.touchesRange(from, to))
      .map((problem) => ({ ...problem, from: changes.mapPos(problem.from), to: changes.mapPos(problem.to) }));
  },
});

/** The number of the line that was last typed in, for as long as the caret stays there. Otherwise 0. */
const typedLine = StateField.define({
  create: () => 0,
  update(typed, change) {
    const { number } = change.newDoc.lineAt(change.newSelection.main.head);
    if (change.docChanged) return change.isUserEvent("input.paste") ? 0 : number;
    return number === typed && !change.effects.some((effect) => effect.is(stopTyping)) ? typed : 0;
  },
});

/**
 * Whether a problem may be only that the typed line is not finished. The compiler can blame the next word for that.
 * @param {EditorState} state
 * @param {Problem} problem
 */
function isPremature(state, { from }) {
  if (state.field(typedLine) === 0) return false;
  const line = state.doc.line(state.field(typedLine));
  const isUnfinished = /[^;{}\s]\s*$/.test(line.text);
  return from >= line.from && (from <= line.to || (isUnfinished && !state.sliceDoc(line.to, from).trim()));
}

/** Code is between backticks. @param {string} message */
function render(message) {
  const paragraph = document.createElement("span");
  message.split("`").forEach((text, index) => {
    paragraph.append(index % 2 ? Object.assign(document.createElement("code"), { textContent: text }) : text);
  });
  return paragraph;
}

/**
 * @param {Problem} problem
 * @returns {import("@codemirror/lint").Diagnostic}
 */
function diagnostic({ from, to, isWarning, message, import: statement }) {
  const add = (/** @type {EditorView} */ view) => {
    view.dispatch({ changes: addImport(view.state, String(statement)) });
    view.focus();
  };
  return {
    from,
    to,
    severity: isWarning ? "warning" : "error",
    message,
    renderMessage: () => render(message),
    actions: statement ? [{ name: "Add the import", apply: add }] : [],
  };
}

export const problems = [
  found,
  typedLine,
  EditorView.focusChangeEffect.of((_, isFocused) => (isFocused ? null : stopTyping.of(null))),
  linter(
    ({ state }) =>
      state
        .field(found)
        .filter((problem) => problem.to <= state.doc.length && !isPremature(state, problem))
        .map(diagnostic),
    {
      delay: 0,
      needsRefresh: ({ startState, state }) =>
        startState.field(found) !== state.field(found) ||
        startState.field(typedLine) !== state.field(typedLine),
    },
  ),
  keymap.of(lintKeymap),
];
