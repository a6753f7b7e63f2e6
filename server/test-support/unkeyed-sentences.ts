import { parseAst } from "rolldown/parseAst";

/** Two words with a space between them, or one that ends a sentence or is put beside a value. */
const PROSE =
  /\p{L}{2}[,.:;!?]? +["(]?\p{L}|^\p{Lu}\p{Ll}+[.!?:]$|(^|\s)\p{L}{2,}[,.!?]? ¤|¤[,.:]? \p{L}{2}/u;

/** Calls whose words have keys, or are for authors, operators or the parser. */
const SAFE_CALLS =
  /^(defineSentences|smallWords|meantBy|link|describe|string|refine|regex|addIssue|note|audit|debug|info|warn|error|define(EngineCollection|Event|Harm)|(Type|Range|Syntax|Setup|Damaged)?Error)$/;

/** Fields that get their keys unasked, or that only authors read. */
const SAFE_FIELDS =
  /^(welcome|help|usage|aliases|purpose|summary|begins|ends|helpTopics|command|message|error|constraints)$/;

/** A comment that starts so lets through the statement or field on the next line. */
const WAIVER = "// Not for players";

/** Finds the English in some source that a game could not reword. @returns each as "line: words". */
export function unkeyedSentences(source: string): string[] {
  const lines = source.split("\n");
  const found: string[] = [];
  const visit = (node): void => {
    if (typeof node !== "object" || !node) return;
    if (isSafe(node)) return;
    if (node.type) {
      const line = source.slice(0, node.start).split("\n").length;
      if (lines[line - 2]?.trim().startsWith(WAIVER)) return;
      const words = wordsOf(node);
      if (PROSE.test(words)) found.push(`${line}: ${words}`);
    }
    Object.values(node).forEach(visit);
  };
  parseAst(source, { lang: "ts" }).body.forEach(visit);
  return found;
}

function wordsOf(node): string {
  if (node.type === "TemplateLiteral")
    return node.quasis.map(({ value }) => value.cooked).join("¤");
  return node.type === "Literal" && typeof node.value === "string" ? node.value : "";
}

function isSafe({ type, callee, key, id }): boolean {
  if (type === "CallExpression" || type === "NewExpression")
    return SAFE_CALLS.test(callee.name ?? callee.property?.name ?? "");
  if (type === "VariableDeclarator")
    return (
      /^(cure|cause)$/.test(id.name) || /HelpTopic/.test(JSON.stringify(id.typeAnnotation ?? ""))
    );
  return type === "TSLiteralType" || (type === "Property" && SAFE_FIELDS.test(key.name ?? ""));
}
