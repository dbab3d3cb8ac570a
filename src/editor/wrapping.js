// A long line wraps, and its later rows start a little to the right of its first.

import { countColumn } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin } from "@codemirror/view";

const EXTRA_COLUMNS = 2;

/** @param {EditorView} view */
function hangingIndents({ state, viewportLineBlocks }) {
  const indent = (/** @type {{ from: number }} */ { from }) => {
    const { text } = state.doc.lineAt(from);
    const columns = countColumn(text, state.tabSize, text.length - text.trimStart().length) + EXTRA_COLUMNS;
    return Decoration.line({ attributes: { style: `--hang: ${columns}ch` } }).range(from);
  };
  return Decoration.set(viewportLineBlocks.map(indent));
}

export const wrapping = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      indents: hangingIndents(view),
      update(update) {
        if (update.docChanged || update.viewportChanged) this.indents = hangingIndents(update.view);
      },
    }),
    { decorations: (plugin) => plugin.indents },
  ),
];
