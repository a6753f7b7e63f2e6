import {
  audit,
  defineCommand,
  hasRole,
  languageOf,
  link,
  meantBy,
  refuse,
  series,
  type Thing,
} from "hearthwild";
import { feedbackSays as says } from "../common/sentences.ts";
import { type Note, openNotes, removeNote, SORTS, type Sort } from "./notes.ts";

const PAGE_SIZE = 10;

export const feedback = defineCommand({
  name: "@feedback",
  usage: ["@feedback [bug|typo|idea] [PAGE]", "@feedback close NUMBER…"],
  topic: "building",
  role: "builder",
  exact: true,
  help: "Lists what players have sent in with `bug`, `typo` and `idea`, newest first. Click a room to go there. Closing a note deletes it, and tells nobody.",
  run({ actor, args }) {
    const words = args.split(/[\s,]+/).filter((word) => word !== "");
    const [first = "", ...rest] = words;
    if (meantBy(languageOf(actor.world), first, ["close"]) && rest.length > 0)
      return close(actor, rest);
    const sort = meantBy(languageOf(actor.world), first, SORTS);
    const page = (sort ? rest : words).join(" ") || "1";
    if (!/^[1-9]\d{0,5}$/.test(page)) refuse(says.usage());
    list(actor, sort, Number(page));
  },
});

export function remindOfNotes(player: Thing): void {
  const count = hasRole(player, "builder") ? openNotes(player.world).length : 0;
  if (count > 0) player.tell(says.waiting({ count, command: link("@feedback") }), "system");
}

function list(reader: Thing, sort: Sort | undefined, page: number): void {
  const notes = openNotes(reader.world).filter((note) => !sort || note.sort === sort);
  const pages = Math.ceil(notes.length / PAGE_SIZE);
  if (page > pages) refuse(says.none());
  reader.tell(says.heading({ page, pages }));
  for (const note of notes.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)) show(reader, note);
  const next = link(["@feedback", sort ?? [], page + 1].flat().join(" "));
  if (page < pages) reader.tell(says.next({ command: next }));
}

function show(reader: Thing, { number, sort, at, author, room, words }: Note): void {
  reader.tell(
    says.entry({
      number,
      author,
      words,
      sort: says.sort({ sort }),
      date: new Date(at).toISOString().slice(0, 10),
      room: link(`@goto ${room.address}`, `${room.name} (${room.address})`),
      close: link(`@feedback close ${number}`, says.close()),
    }),
  );
}

function close(reader: Thing, typed: readonly string[]): void {
  const open = new Map(openNotes(reader.world).map((note) => [String(note.number), note]));
  const numbers = [...new Set(typed)];
  for (const number of numbers)
    removeNote(reader.world, open.get(number) ?? refuse(says.unknown({ number })));
  audit(reader, { action: "closefeedback", detail: numbers.join(", ") });
  reader.tell(says.closed({ numbers: series(numbers) }));
}
