// Text that replaces a selection, or that arrives all at once, as from dictation or a script that fills the text box.

import { isolateHistory } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";

/** Whether the browser's selection is the whole text box, which CodeMirror may not have heard yet. @param {EditorView} view */
function isAllChosen({ contentDOM }) {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  return (
    range?.startContainer === contentDOM &&
    range.endContainer === contentDOM &&
    range.endOffset - range.startOffset === contentDOM.childNodes.length
  );
}

/** An update that came before CodeMirror had heard of a script's selection would put the old selection back. */
export class FillableView extends EditorView {
  /** @param {readonly import("@codemirror/state").Transaction[]} transactions */
  update(transactions) {
    const state = transactions.at(-1)?.state ?? this.state;
    const isOwnChange = transactions.some(({ docChanged, selection }) => docChanged || selection);
    const isBehind = !isOwnChange && this.hasFocus && isAllChosen(this);
    const selectAll = isBehind ? [state.update({ selection: { anchor: 0, head: state.doc.length } })] : [];
    super.update([...transactions, ...selectAll]);
  }
}

/**
 * The browser would put such text in the document, from where CodeMirror would work out the change. That goes wrong
 * for lines that are out of view, and the browser adds inline styles, which the security policy refuses.
 */
export const filling = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { state } = view;
    if (inputType !== "insertText" || !data || view.composing) return false;
    const { from, to } = isAllChosen(view) ? { from: 0, to: state.doc.length } : state.selection.main;
    const isKey = data.length === 1;
    if (isKey && from === to) return false;
    const insert = state.toText(data);
    const change = state.update({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      userEvent: isKey ? "input.type" : "input.paste",
      annotations: isKey ? [] : isolateHistory.of("full"),
      scrollIntoView: true,
    });
    // A bracket or a quote goes around the selection.
    const isHandled =
      isKey &&
      state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, data, () => change));
    if (!isHandled) view.dispatch(change);
    return true;
  },
});
