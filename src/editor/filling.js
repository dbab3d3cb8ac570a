// Text that arrives all at once, from dictation or from a script that fills the text box.

import { EditorView } from "@codemirror/view";

/**
 * The browser would put such text in the document, from where CodeMirror would work out the change. That goes wrong
 * when the selection includes lines that are out of view, since those are not in the document.
 */
export const filling = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const range = getSelection()?.rangeCount ? getSelection()?.getRangeAt(0) : undefined;
    if (inputType !== "insertText" || !data || !range || view.composing || view.state.readOnly) return false;
    const isAllChosen =
      range.startContainer === view.contentDOM &&
      range.startOffset === 0 &&
      range.endContainer === view.contentDOM &&
      range.endOffset === view.contentDOM.childNodes.length;
    // One character is a key, which may close a bracket or start a completion.
    if (data.length === 1 && !isAllChosen) return false;
    const { from, to } = isAllChosen ? { from: 0, to: view.state.doc.length } : view.state.selection.main;
    const insert = view.state.toText(data);
    view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      userEvent: "input.paste",
      scrollIntoView: true,
    });
    return true;
  },
});
