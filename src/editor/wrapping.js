// A long line wraps, and its later rows start a little to the right of its first.

import { countColumn } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin } from "@codemirror/view";

const indentation = Decoration.mark({ class: "indentation" });

/** @param {EditorView} view */
function hangingIndents({ state, viewportLineBlocks }) {
  const decorate = (/** @type {{ from: number }} */ { from }) => {
    const { text } = state.doc.lineAt(from);
    const length = text.length - text.trimStart().length;
    const line = Decoration.line({
      attributes: { style: `--columns: ${countColumn(text, state.tabSize, length)}` },
    });
    return length > 0 ? [line.range(from), indentation.range(from, from + length)] : [line.range(from)];
  };
  return Decoration.set(viewportLineBlocks.flatMap(decorate), true);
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
