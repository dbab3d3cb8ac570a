// CodeMirror's own style sheet, and the classes that style/classroom/editor.css colours.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";
import { StyleModule } from "style-mod";

// CodeMirror would add a <style> element, which the security policy refuses. The policy allows a constructed sheet.
// It comes first, so that ours override it.
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [sheet, ...document.adoptedStyleSheets];
StyleModule.mount = (_, modules) =>
  sheet.replaceSync(
    [modules]
      .flat()
      .map((module) => module.getRules())
      .join("\n"),
  );

export const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: [tags.keyword, tags.bool, tags.standard(tags.typeName)], class: "keyword" },
    { tag: tags.typeName, class: "type" },
    { tag: [tags.string, tags.character], class: "quoted" },
    { tag: tags.number, class: "number" },
    { tag: tags.comment, class: "comment" },
  ]),
);
