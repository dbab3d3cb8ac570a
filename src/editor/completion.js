// Offers the compiler's suggestions for the word at the caret.

import { acceptCompletion, autocompletion, insertBracket, pickedCompletion } from "@codemirror/autocomplete";
import { keymap } from "@codemirror/view";
import { addImport } from "./imports.js";

/**
 * @typedef {object} Suggestion
 * @property {string} name
 * @property {"variable" | "field" | "method" | "class" | "package" | "keyword"} kind
 * @property {string} parameters such as `(int index)`, for a method
 * @property {string} type
 * @property {string | null} import the statement that the name needs
 */

const WORD = /[\p{L}\p{N}_$]*/u;
/** Among equal matches, the user's own variables come first. */
const BOOSTS = { variable: 3, field: 2, method: 1, keyword: 0, package: 0, class: -1 };

/**
 * @param {Suggestion} suggestion
 * @param {number} index
 * @returns {import("@codemirror/autocomplete").Completion}
 */
function option({ name, kind, parameters, type, import: statement }, index) {
  return {
    label: name,
    displayLabel: name + parameters,
    // CodeMirror would merge the overloads of a method, were it not for their different `apply`.
    apply(view, completion, from, to) {
      const addsParentheses = kind === "method" && view.state.sliceDoc(to, to + 1) !== "(";
      const takesArguments = parameters !== "()";
      const insert = addsParentheses && !takesArguments ? `${name}()` : name;
      const imports = view.state.changes(statement ? addImport(view.state, statement) : []);
      view.dispatch({
        changes: [imports, { from, to, insert }],
        selection: { anchor: from + insert.length + imports.newLength - imports.length },
        annotations: pickedCompletion.of(completion),
        userEvent: "input.complete",
      });
      // The parenthesis opens as if it were typed, so that a typed `)` then steps over its partner.
      if (addsParentheses && takesArguments) {
        view.dispatch(insertBracket(view.state, "(") ?? view.state.update(view.state.replaceSelection("(")));
      }
    },
    detail: type,
    boost: BOOSTS[kind],
    // The compiler has put them in order.
    sortText: String(index).padStart(5, "0"),
  };
}

/** @param {import("./index.js").Host["complete"]} complete */
export function completion(complete) {
  /** @type {import("@codemirror/autocomplete").CompletionSource} */
  async function suggest(context) {
    const { from, text } = context.matchBefore(WORD) ?? { from: context.pos, text: "" };
    if (!text && !context.explicit && context.state.sliceDoc(from - 1, from) !== ".") return null;
    /** @type {Suggestion[]} */
    const suggestions = JSON.parse(await complete(context.pos));
    const options = suggestions.map(option);
    // Once a whole name is typed the list closes, so that Enter starts a new line.
    const isWhole = (/** @type {string} */ word) =>
      suggestions.some(({ name, kind, import: lacks }) => name === word && kind !== "method" && !lacks);
    /** @type {(word: string) => import("@codemirror/autocomplete").CompletionResult} */
    const result = (word) => ({
      from,
      options: isWhole(word) ? [] : options,
      getMatch: (_, matched) => matched ?? [],
      update(_, __, ___, later) {
        const typed = later.matchBefore(WORD);
        return typed?.from === from ? result(typed.text) : null;
      },
    });
    return result(text);
  }
  return [
    autocompletion({
      override: [suggest],
      filterStrict: true,
      icons: false,
      activateOnTypingDelay: 0,
      maxRenderedOptions: 30,
    }),
    keymap.of([{ key: "Tab", run: acceptCompletion }]),
  ];
}
