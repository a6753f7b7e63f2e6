import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const underlined = (colour: string, style = "wavy") => ({
  backgroundImage: "none",
  paddingBottom: "0",
  textDecoration: `underline ${style} var(${colour})`,
  textDecorationSkipInk: "none",
  textUnderlineOffset: "3px",
});

/** Text stands only on page, paper and raised, on which each of the palette's colours has AA contrast in both themes. */
const LOOK = EditorView.theme({
  "&": { color: "var(--ink)", fontSize: "0.8125rem", flex: "1", minWidth: "0", minHeight: "0" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontVariantLigatures: "none", lineHeight: "1.65" },
  ".cm-content": { padding: "0.5rem 0", caretColor: "var(--accent)", outline: "none" },
  ".cm-line": { padding: "0 0.5rem 0 0.25rem" },
  ".cm-line::selection, .cm-line ::selection": {
    background: "var(--highlight)",
    color: "var(--strong)",
  },
  ".cm-gutters": { background: "none", border: "none", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2rem", padding: "0 0.4rem" },
  ".cm-placeholder": { color: "var(--muted)" },
  "&.cm-focused .cm-matchingBracket": {
    background: "var(--raised)",
    outline: "1px solid var(--edge)",
  },
  "&.cm-focused .cm-nonmatchingBracket": { background: "none" },
  ".cm-specialChar": { color: "var(--bad)" },
  ".code-serial, .code-serial *": { color: "var(--muted)", fontStyle: "italic" },
  ".cm-lintRange-error": underlined("--bad"),
  ".cm-lintRange-warning": underlined("--warning"),
  ".cm-lintRange-info": underlined("--muted", "dotted"),
  ".cm-lintPoint:after": { borderBottomColor: "var(--bad)" },
  ".cm-diagnostic": { padding: "0.35rem 0.6rem", margin: "0", borderLeft: "none" },
  ".cm-diagnostic-error": { color: "var(--bad)" },
  ".cm-diagnostic-warning": { color: "var(--warning)" },
  ".cm-tooltip": {
    maxWidth: "24rem",
    border: "1px solid var(--edge)",
    borderRadius: "8px",
    background: "var(--paper)",
    boxShadow: "0 4px 12px -4px var(--backdrop)",
    color: "var(--ink)",
    font: "0.9375rem / 1.35 var(--serif)",
  },
  ".cm-tooltip-section:not(:first-child)": { borderTop: "1px solid var(--rule)" },
  ".code-tip, .cm-tooltip.cm-completionInfo": { padding: "0.35rem 0.6rem", whiteSpace: "pre-line" },
  ".cm-tooltip.cm-completionInfo": { maxWidth: "16rem" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    minWidth: "11rem",
    maxWidth: "22rem",
    maxHeight: "none",
    padding: "0.25rem",
    font: "0.8125rem var(--mono)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": {
    padding: "0 0.5rem",
    borderRadius: "5px",
    lineHeight: "26px",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    background: "var(--accent)",
    color: "var(--on-accent)",
  },
  ".cm-completionMatchedText": { fontWeight: "800", textDecoration: "none" },
  ".cm-completionDetail": { fontStyle: "normal", fontWeight: "300" },
});

const COLOURS = HighlightStyle.define([
  {
    tag: [
      tags.definition(tags.propertyName),
      tags.function(tags.propertyName),
      tags.function(tags.variableName),
    ],
    color: "var(--exit)",
  },
  { tag: tags.keyword, color: "var(--magic)" },
  { tag: [tags.string, tags.special(tags.string), tags.regexp], color: "var(--item)" },
  { tag: [tags.number, tags.bool, tags.null, tags.labelName, tags.typeName], color: "var(--npc)" },
  { tag: [tags.punctuation, tags.operator, tags.meta], color: "var(--muted)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

export const THEME: Extension = [LOOK, syntaxHighlighting(COLOURS)];
