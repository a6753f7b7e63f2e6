import { type Document, isCollection, Scalar, visit } from "yaml";
import { inQuotes } from "../features/checking/typed/in-quotes.ts";
import { Spelled } from "../features/checking/typed/spelling.ts";

/** A fault of syntax. */
export interface Slip {
  readonly offset: number;
  readonly message: string;
  /** All that follows it is misread. */
  readonly derails?: boolean;
}

/** What stands after the key or the dash of a line. */
const VALUE = /^ *(?:- +)*(?:[\p{L}\p{N}][\p{L}\p{N}_.-]*: +|- +)(\S.*)$/u;
/** Starts a list or a map in earnest, or a block of text, or is all in quotes. */
const NO_PLAIN_TEXT = /^(?:\{ *[^\s{}]+:|\[.*[\],]$|[[{]$|[|>][\d+-]*$|"[^"]*"$|'[^']*'$)/;
const MISREAD = /^[-?](?: |$)|^[&*!|>@`%,"'[\]{}]|: |:$/;

/** The slips that the parser notices only further on, or with no place at all. */
export function causesIn(document: Document.Parsed, text: string): Slip[] {
  const causes: Slip[] = [];
  const anchors = new Set<string>();
  const faultyLines = new Set(document.errors.map(({ pos }) => lineAround(text, pos[0])[0]));
  let unclosed: Slip | undefined;
  const derailing = (offset: number, problem: string): Slip => ({
    offset,
    message: `YAML syntax: ${problem} ${cureOfText(text, offset) ?? ""}`.trim(),
    derails: true,
  });

  visit(document, {
    Alias(_place, { source, range }) {
      if (anchors.has(source) || !range) return;
      const cure = cureOfText(text, range[0]) ?? `If it is text, ${inQuotes(`*${source}`)}.`;
      const message = `The YAML aliases in this file cannot be expanded: a * starts one, and no anchor has this name. ${cure}`;
      causes.push({ offset: range[0], message });
    },
    Value(_place, node, path) {
      if (node.anchor) anchors.add(node.anchor);
      if (faultyLines.size === 0) return;
      const [start = 0, end = 0] = node.range ?? [];
      const written = text.slice(start, end).trimEnd();
      const lineEnd = lineAround(text, end)[1];
      if (isCollection(node)) {
        if (node.flow && /^[[{]/.test(written) && !/[\]}]$/.test(written))
          unclosed ??= derailing(
            start,
            "This bracket is not closed. Close it, and indent each line up to there.",
          );
      } else if (node.type === Scalar.QUOTE_DOUBLE || node.type === Scalar.QUOTE_SINGLE) {
        if (written.length < 2 || written.at(-1) !== written[0])
          causes.push(derailing(start, "This quote is not closed. Close it."));
      } else if (path.some((outer) => isCollection(outer) && outer.flow)) {
        if (/^ *#.*[\]}]$/.test(text.slice(end, lineEnd)))
          causes.push(derailing(start, ofComment("takes the closing bracket with it")));
      } else if (isCutByComment(node) && faultyLines.has(lineEnd + 1))
        causes.push(derailing(start, ofComment("ends the text before its next line")));
    },
  });
  return unclosed && !causes.some(({ derails }) => derails) ? [...causes, unclosed] : causes;
}

/** The cure for a line whose value is likely a text that YAML cannot take as it stands. */
export function cureOfText(text: string, offset: number): string | undefined {
  const value = VALUE.exec(text.slice(...lineAround(text, offset)).trimEnd())?.[1];
  if (value === undefined || NO_PLAIN_TEXT.test(value) || !MISREAD.test(value)) return undefined;
  const curly = /^[“‘„«]/.test(value) ? " Curly quotes do not count." : "";
  return `If this is text, ${inQuotes(value)}.${curly}`;
}

function ofComment(harm: string): string {
  return `The # starts a comment, which ${harm}. Put the whole text in quotes.`;
}

function isCutByComment({ value }: Scalar): boolean {
  return value instanceof Spelled && value.spelling.cut?.by === "comment";
}

function lineAround(text: string, offset: number): [start: number, end: number] {
  const end = text.indexOf("\n", offset);
  return [offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1, end < 0 ? text.length : end];
}
