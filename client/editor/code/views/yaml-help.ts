import {
  type Completion,
  type CompletionSource,
  insertCompletionText,
  startCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import type { SchemaPlace } from "../../schema/schema-place.ts";
import { wordAt } from "../yaml/places.ts";
import { looseValue, type Suggestion, suggest } from "../yaml/suggest.ts";
import type { YamlText } from "../yaml/yaml-text.ts";
import { tipAt } from "./mirror.ts";
import { completeScript } from "./script-help.ts";
import { Parsed } from "./serial-guard.ts";

export const ABOUT_SERIALS =
  "A serial says which Thing a placement is, so leave it with its lines. A new placement needs none, and a pasted copy is a new Thing.";

/** The definitions that a place may name, which match what is typed so far. */
export type FindReferences = (place: SchemaPlace, typed: string) => Promise<Completion[]>;

export function completeYaml(yaml: YamlText, findReferences: FindReferences): CompletionSource {
  return async (context) => {
    const { state, pos, explicit } = context;
    const offer = suggest(state.doc.toString(), pos, yaml.grammar);
    if (!offer) return null;
    if (offer.shape.hint("isCode")) return completeScript(context);
    const typed = state.sliceDoc(offer.from, pos);
    if (typed === "" && !explicit) return null;
    const options = offer.suggestions.map(completionOf);
    const place = offer.isKey ? offer.shape.keys : offer.shape;
    const references = place.hint("refersTo") ? await findReferences(place, typed) : undefined;
    // The server matches names too, so what it finds is not sifted again.
    const sifted = options.filter(({ label }) => label.startsWith(typed));
    const all = references ? [...sifted, ...references] : options;
    // A whole word needs no help, and Enter must then start a new line.
    const isDone =
      !explicit && !offer.isKey && all.some(({ label, apply }) => label === typed && !apply);
    return isDone ? null : { from: offer.from, options: all, filter: !references };
  };
}

function completionOf({ label, info, sequel }: Suggestion): Completion {
  const completion = { label, info: info?.replaceAll("`", "") };
  if (!sequel) return completion;
  const apply: Completion["apply"] = (view, _, from, to) => {
    const before = view.state.sliceDoc(view.state.doc.lineAt(from).from, from);
    const deeper = `\n${" ".repeat(before.length + 2)}`;
    const sequels = { colon: " ", map: deeper, list: `${deeper}- `, code: ` |${deeper}` };
    const isInBraces = /[^\s-]/.test(before);
    view.dispatch(
      insertCompletionText(view.state, `${label}:${isInBraces ? " " : sequels[sequel]}`, from, to),
    );
    if (sequel !== "code") startCompletion(view);
  };
  return { ...completion, apply };
}

export function describeOnHover(yaml: YamlText): Extension {
  return hoverTooltip(({ state }, offset) => {
    const document = state.field(Parsed);
    const word = wordAt(document, offset);
    if (!word) return null;
    if (word.path.at(-1) === "serial") return tipAt(word.from, word.to, ABOUT_SERIALS);
    const { description, forms } = yaml.grammar.shape.at(
      looseValue(() => document.toJS()),
      word.path,
    );
    const typed = state.sliceDoc(word.from, word.to);
    const isChoice = forms.length > 1 && forms.every((form) => "const" in form);
    const text = isChoice
      ? forms.find((form) => form.const === typed)?.description
      : word.isKey && description;
    return tipAt(word.from, word.to, text ? text.replaceAll("`", "") : undefined);
  });
}
