import { commandNamed } from "../commands/commands.ts";
import type { Sort } from "../core/definition.ts";
import { COMMAND_VARIABLES, LETTERS } from "../fields/fill-in.ts";
import { STATEMENTS } from "../interpreter/statements.ts";
import type { Line } from "../language/program.ts";
import { type FieldUse, substitute } from "../language/substitution.ts";
import { splitWord } from "../language/values.ts";
import { commandMeantBy, FOR_STAFF, IDLE, MOBILES_CAN } from "../typing/verb-lists.ts";

/** tbaMUD has these fields, and we do not. Any other name that we do not know is a variable. */
const FIELDS_LACKED = /^(wait|oset)$/;
/** We can read these, but not set them on a player. */
const READ_ONLY = /^(class|level|stradd|saving_(para|rod|petri|breath|spell))$/;

/** What a line uses that tbaMUD runs and we do not, by name. */
export function lackedBy(line: Line, sort: Sort): string[] {
  if (line.keyword === "comment") return [];
  const fields = fieldsIn(line.text)
    .filter(({ name, argument }) => FIELDS_LACKED.test(name) || (argument && READ_ONLY.test(name)))
    .map(({ name, argument }) => (READ_ONLY.test(name) && argument ? `setting ${name}` : name));
  const word = sort === "mobile" ? strangeWordIn(line, sort) : undefined;
  const verb = word && commandMeantBy(word);
  const isLacked = verb && ![MOBILES_CAN, IDLE, FOR_STAFF].some((list) => list.includes(verb));
  return isLacked ? [...fields, verb] : fields;
}

/** The first word of a statement, unless it is one of the language's, or comes from a variable. */
export function strangeWordIn({ keyword, text }: Line, sort: Sort): string | undefined {
  if (keyword !== "statement") return undefined;
  const filled = substitute(text, ({ variable }) =>
    COMMAND_VARIABLES.includes(variable) ? `${LETTERS[sort]}${variable} ` : "%",
  );
  const word = splitWord(filled)[0].toLowerCase();
  const isKnown = /^(wait$|halt)|%/.test(word) || STATEMENTS.has(word) || commandNamed(word, sort);
  return isKnown || word === "" ? undefined : word;
}

function fieldsIn(text: string): FieldUse[] {
  const used: FieldUse[] = [];
  substitute(text, ({ fields }) => {
    used.push(...fields.flatMap((field) => [field, ...fieldsIn(field.argument)]));
    return "";
  });
  return used;
}
