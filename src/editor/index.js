// The code editor: CodeMirror, set up for a beginner's Java. scripts/bundle-editor.js makes one module of this folder,
// and src/ui/browser/editor.rs is its other end. Positions count UTF-16 units, and lines count from 1.

import { closeBrackets, closeBracketsKeymap, insertBracket } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, undo } from "@codemirror/commands";
import { java } from "@codemirror/lang-java";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { completion } from "./completion.js";
import { FillableView, filling } from "./filling.js";
import { indentation, insertIndent, reindent } from "./indentation.js";
import { marks, setMarks } from "./marks.js";
import { problems, setProblems } from "./problems.js";
import { colours } from "./styles.js";
import { wrapping } from "./wrapping.js";

/**
 * What the editor asks of the page.
 * @typedef {object} Host
 * @property {(text: string, isAllNew: boolean) => boolean} edit Returns false to refuse the change.
 * @property {(position: number) => Promise<string>} complete Gives a list of suggestions, as JSON.
 * @property {(lines: Uint32Array) => void} setBreakpoints
 */

/** @typedef {{ index: number, isJava: boolean }} FileKind */

/** Ctrl+Enter runs the program, and Ctrl+[ and Ctrl+] are a browser's Back and Forward on a Mac. */
const LEFT_TO_THE_PAGE = ["Mod-Enter", "Mod-[", "Mod-]"];

/**
 * @param {HTMLElement} parent
 * @param {string} attributes those of the text box, as JSON
 * @param {Host["edit"]} edit
 * @param {Host["complete"]} complete
 * @param {Host["setBreakpoints"]} setBreakpoints
 */
export const createEditor = (parent, attributes, edit, complete, setBreakpoints) =>
  new Editor(parent, JSON.parse(attributes), { edit, complete, setBreakpoints });

class Editor {
  /** The files that were shown before, each with its own undo history. @type {Map<string, EditorState>} */
  #others = new Map();
  /** The shown file's kind, as JSON. */
  #file = "";

  /**
   * @param {HTMLElement} parent
   * @param {Record<string, string>} attributes
   * @param {Host} host
   */
  constructor(parent, attributes, host) {
    this.host = host;
    this.attributes = attributes;
    this.view = new FillableView({
      parent,
      dispatchTransactions(transactions, view) {
        const last = transactions.findLast((transaction) => transaction.docChanged);
        const isAccepted = !last || host.edit(last.newDoc.toString(), transactions.some(replacesAll));
        view.update(isAccepted ? transactions : []);
      },
    });
    // Only the lines in view are in the document, so this is how a script reads the whole text.
    Object.defineProperty(this.view.contentDOM, "value", { get: () => this.view.state.doc.toString() });
  }

  /**
   * Shows a file. A text that did not come from this editor starts a new undo history.
   * @param {string} file a {@link FileKind}, as JSON
   * @param {string} text
   */
  show(file, text) {
    const isSameFile = file === this.#file;
    const known = isSameFile ? this.view.state : this.#others.get(file);
    const state = known?.doc.toString() === text ? known : this.#newState(JSON.parse(file), text);
    if (state === this.view.state) return;
    if (!isSameFile) this.#others.set(this.#file, this.view.state);
    this.#file = file;
    this.view.setState(state);
    if (!isSameFile) this.view.dispatch({ effects: EditorView.scrollIntoView(state.selection.main.head) });
  }

  /** @param {string} marked as JSON */
  mark(marked) {
    this.view.dispatch({ effects: setMarks.of(JSON.parse(marked)) });
  }

  /** @param {string} found as JSON */
  underline(found) {
    this.view.dispatch({ effects: setProblems.of(JSON.parse(found)) });
  }

  /** Centres a line that is out of view. It scrolls the editor alone, and never the page. @param {number} number */
  reveal(number) {
    const { view } = this;
    const { top, height } = view.lineBlockAt(this.#line(number).from);
    const room = view.scrollDOM.clientHeight - height;
    const offset = top + view.documentPadding.top - view.scrollDOM.scrollTop;
    if (offset < 0 || offset > room) view.scrollDOM.scrollTop += offset - Math.max(room, 0) / 2;
  }

  /** Puts the caret where a line's code starts. @param {number} number */
  goTo(number) {
    const { from, text } = this.#line(number);
    this.view.focus();
    const anchor = from + text.length - text.trimStart().length;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
  }

  /** Acts on one of the page's buttons: a command's name, or else a symbol to type. @param {string} key */
  press(key) {
    const { view } = this;
    view.focus();
    const command = { Undo: undo, Tab: insertIndent, Reindent: reindent }[key];
    if (command) return void command(view);
    view.dispatch(
      insertBracket(view.state, key) ??
        view.state.update(view.state.replaceSelection(key), {
          userEvent: "input.type",
          scrollIntoView: true,
        }),
    );
  }

  destroy() {
    this.view.destroy();
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }

  /**
   * @param {FileKind} file
   * @param {string} text
   */
  #newState({ isJava }, text) {
    const { "aria-placeholder": hint, ...attributes } = this.attributes;
    const forJava = [
      java(),
      colours,
      closeBrackets(),
      bracketMatching(),
      indentOnInput(),
      problems,
      completion(this.host.complete),
      keymap.of(closeBracketsKeymap),
      placeholder(hint),
    ];
    const usualKeys = defaultKeymap.filter(({ key }) => !LEFT_TO_THE_PAGE.includes(key ?? ""));
    return EditorState.create({
      doc: text,
      extensions: [
        isJava ? forJava : [],
        EditorView.contentAttributes.of({ tabindex: "0", ...attributes }),
        // The page opens a dropped file, so its text must not be pasted in as well.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        history(),
        search({ top: true }),
        filling,
        wrapping,
        indentation(text),
        marks(this.host.setBreakpoints),
        keymap.of([...usualKeys, ...historyKeymap, ...searchKeymap]),
      ],
    });
  }
}

/** Whether the user has typed or pasted over the whole text. @param {import("@codemirror/state").Transaction} change */
function replacesAll(change) {
  const { length } = change.startState.doc;
  let isWhole = false;
  change.changes.iterChangedRanges((from, to) => (isWhole ||= from === 0 && to === length));
  return isWhole && length > 0 && !change.isUserEvent("undo") && !change.isUserEvent("redo");
}
