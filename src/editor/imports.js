/**
 * The change that adds an import: after the last one, or else after the package's line, or else at the top.
 * @param {import("@codemirror/state").EditorState} state
 * @param {string} statement such as `import java.util.List;`
 */
export function addImport(state, statement) {
  const text = state.doc.toString();
  const last = [...text.matchAll(/^[ \t]*(import|package)\s[^;\n]*;.*/gm)].at(-1);
  if (!last) return { from: 0, insert: `${statement}\n\n` };
  return { from: last.index + last[0].length, insert: `${last[1] === "package" ? "\n" : ""}\n${statement}` };
}
