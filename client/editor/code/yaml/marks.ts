import { type Document, type ErrorCode, isScalar, Parser, Scalar, visit } from "yaml";

/** Something to say of a stretch of the text. */
export interface Mark {
  readonly from: number;
  readonly to: number;
  readonly severity: "error" | "warning" | "info";
  readonly message: string;
}

const IN_QUOTES = "put the whole text in quotes";
const CURES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "Indent with spaces, not tabs.",
  BAD_DQ_ESCAPE: "In double quotes a \\ starts an escape. Double it, or use single quotes.",
  BAD_INDENT: "Line this up with its neighbours, and close each bracket.",
  BLOCK_AS_IMPLICIT_KEY: `Check the indentation. If a text holds ": ", ${IN_QUOTES}.`,
  MULTILINE_IMPLICIT_KEY: 'Check the indentation, and that each key ends with ": ".',
  MISSING_CHAR: "Check that each quote and bracket is closed, and that each key has its colon.",
  MULTIPLE_DOCS: "This view holds one definition. Remove the line of dashes.",
  TAG_RESOLVE_FAILED: `A ! starts a YAML tag. If this is text, ${IN_QUOTES}.`,
};

/** Not YAML, but the parser would blame something else, or let it pass. */
const STRAY_TEXT: readonly (readonly [RegExp, string])[] = [
  [/^```.*/m, "This is a Markdown code fence. Remove it, and the one that closes it."],
  [
    /^ *(?:[\u00a0\u2000-\u200a\u3000]\s*(?:- |[^\s:]+:\s)|(?:-|(?:- )?[a-z][\w-]*:)[\u00a0\u2000-\u200a\u3000])/m,
    "This has a non-breaking or wide space where YAML needs a plain one. Type the space again.",
  ],
];

export function markOf(node: unknown, severity: Mark["severity"], message: string): Mark {
  const [from = 0, to = from] = Object(node).range ?? [];
  return { from, to, severity, message };
}

/** Why the text cannot be read. Only the first slip, since one often sets off several. */
export function syntaxMark(document: Document.Parsed, text: string): Mark | undefined {
  for (const [pattern, message] of STRAY_TEXT) {
    const found = pattern.exec(text);
    if (found)
      return markOf({ range: [found.index, found.index + found[0].length] }, "error", message);
  }
  const faults = [...document.errors, ...document.warnings];
  const fault = faults.find(({ code }) => code === "TAB_AS_INDENT") ?? faults[0];
  if (!fault) return keyMark(document);
  const cure = CURES[fault.code] ?? `Check the punctuation. If this is text, ${IN_QUOTES}.`;
  return markOf({ range: fault.pos }, "error", `This cannot be read as YAML. ${cure}`);
}

function keyMark(document: Document.Parsed): Mark | undefined {
  const marks: Mark[] = [];
  visit(document, {
    Alias(_, alias) {
      const message = `A * starts a YAML alias, and no anchor has this name. If this is text, ${IN_QUOTES}.`;
      if (!alias.resolve(document)) marks.push(markOf(alias, "error", message));
    },
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        const name = isScalar(key) ? (key.source ?? "") : undefined;
        if (name === undefined)
          marks.push(markOf(key, "error", `This is no key. If it is text, ${IN_QUOTES}.`));
        else if (seen.has(name) && name !== "<<")
          marks.push(markOf(key, "error", `"${name}" is here twice. Remove one, or join them.`));
        else seen.add(name);
      }
    },
  });
  return marks[0];
}

/** What YAML takes out of the text with no word of complaint. */
export function lossMarks(document: Document.Parsed, text: string): Mark[] {
  const marks: Mark[] = [];
  const aliased = new Set<string>();
  const cuts = new Set<number>();
  visit(document, { Alias: (_, { source }) => void aliased.add(source) });
  visit(document, {
    Scalar(place, scalar) {
      const { type, anchor, tag, range } = scalar;
      if (place === "key" || type !== Scalar.PLAIN || !range) return;
      const lost = tag === "!" ? "!" : anchor && !aliased.has(anchor) && `&${anchor}`;
      const message = `YAML leaves the ${lost} out of this text. To keep it, ${IN_QUOTES}.`;
      if (lost) marks.push(markOf(scalar, "warning", message));
      cuts.add(range[1] + text.slice(range[1]).search(/[^ \t]/));
    },
  });
  for (const range of commentsIn([...new Parser().parse(text)])) {
    const cut = `YAML takes all from the # on for a comment, which is not kept. To keep it, ${IN_QUOTES}.`;
    marks.push(
      cuts.has(range[0])
        ? markOf({ range }, "warning", cut)
        : markOf({ range }, "info", "The game does not keep comments."),
    );
  }
  return marks;
}

function commentsIn(token: unknown): [number, number][] {
  if (typeof token !== "object" || token === null) return [];
  const { type, offset, source } = token as { type?: string; offset: number; source: string };
  if (type === "comment") return [[offset, offset + source.length]];
  return Object.values(token).flatMap(commentsIn);
}
