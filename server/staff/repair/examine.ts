import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Stats } from "../../engine/stats/stat.ts";
import { statOf } from "../../engine/stats/stat-value.ts";
import { counted } from "../../engine/words/english.ts";
import { link, styled, text } from "../../engine/words/spans.ts";
import { AllCurrencies } from "../../features/characters/currency.ts";
import { gaugesOf } from "../../features/characters/gauges.ts";
import { Player, playerHolding, usernameOf } from "../../features/characters/player.ts";
import { effectsOn } from "../../features/effects/affected.ts";
import { addressOf } from "../../features/frontier/frontier-room.ts";
import { instanceOf } from "../../features/instances/instance.ts";
import { parseCount } from "../../features/matching/phrase.ts";
import { homecoming } from "../../features/players/connecting.ts";
import { draftOf } from "../../features/space/draft-marks.ts";
import { Area, Room, roomOf } from "../../features/space/room.ts";
import { FurtherRows, type Row, showRows, thingRows } from "../building/commands/examine.ts";
import { liveSubject } from "../building/subjects/subject.ts";
import { auditRepair } from "./audit-repair.ts";
import { findById, findTarget } from "./find-target.ts";
import { howHeld, labelOf, placeOf } from "./labels.ts";
import type { Repair } from "./repairing.ts";

const PAGE_SIZE = 100;

export const examine: Repair = {
  namesIn: (args) => [readExamining(args).target],
  run({ world, actor, args }, build) {
    const { target: typed, number } = readExamining(args);
    const target = findTarget(actor, typed);
    const thing = target ?? findById(world, typed);
    if (!thing) return build();

    const page = number === undefined ? 1 : parseCount(number);
    const owner = playerHolding(thing);
    if (page === 1)
      showRows(actor, [
        ...rowsOf(thing, target !== undefined),
        ...world.use(FurtherRows)(actor, thing),
      ]);
    if (!thing.has(Room) && !thing.has(Area)) showContents(actor, thing, page);
    // Moderators read the log, so it names nothing that the character carries.
    const detail = owner === thing ? undefined : `#${thing.id}`;
    if (target) auditRepair(actor, { action: "inspect", concerns: [owner], detail });
  },
};

export function readExamining(args: string): { target: string; number?: string } {
  const [, target = "", number] = /^(.*?)(?:\s+page\s+(\d+))?$/i.exec(args) ?? [];
  return { target, number };
}

function rowsOf(thing: Thing, isPersonal: boolean): Row[] {
  const made = isPersonal ? thingRows(thing, liveSubject(thing)) : thingRows(thing);
  if (!thing.has(Player)) return [...made, ["place", placeOf(thing)]];
  const { world } = thing;
  const gauges = gaugesOf(thing).map(({ name, value, max }) => `${name} ${value} of ${max}`);
  const stats = [...world.use(Stats).values()].map((stat) => `${stat.name} ${statOf(thing, stat)}`);
  const effects = effectsOn(thing).map(
    ({ effect, stacks, secondsLeft }) =>
      `${effect.name}${stacks > 1 ? ` ×${stacks}` : ""} (${secondsLeft}s left)`,
  );
  return [
    ["character", usernameOf(thing)],
    ["place", whereaboutsOf(thing)],
    ...world.use(AllCurrencies).map((each): Row => [each.name, String(each.balanceOf(thing))]),
    ...made,
    ["gauges", gauges.join(", ")],
    ["stats", stats.join(", ")],
    ["effects", effects.join(", ")],
  ];
}

function whereaboutsOf(character: Thing): Row[1] {
  const room = roomOf(character) ?? homecoming(character);
  const place = link(`@goto ${addressOf(room)}`, labelOf(room));
  if (!character.parent) return text`offline, and comes back in ${place}`;
  const note = draftOf(room)
    ? ", a draft, which undoes all changes on leaving"
    : instanceOf(room) && ", an instance";
  return text`${character.isPlayed ? "playing" : "link-dead"} in ${place}${note || ""}`;
}

function showContents(admin: Thing, holder: Thing, page: number): void {
  const all = treeOf(holder, 1);
  const pages = Math.max(1, Math.ceil(all.length / PAGE_SIZE));
  if (page > pages) refuse(`That has only ${counted(pages, "page")}.`);
  if (all.length === 0 && !holder.has(Player)) return;
  const paging = pages > 1 ? `, page ${page} of ${pages}` : "";
  showRows(admin, [["holds", `${counted(all.length, "thing")}${paging}`]]);
  for (const [thing, depth] of all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)) {
    const id = link(`@examine #${thing.id}`, `#${thing.id}`);
    admin.tell(text`${"  ".repeat(depth)}${thing.name}${styled("muted", howHeld(thing))} ${id}`);
  }
  if (page < pages) admin.tell(text`More: ${link(`@examine #${holder.id} page ${page + 1}`)}`);
}

/** Each Thing is followed by what it holds. */
function treeOf(holder: Thing, depth: number): [Thing, number][] {
  return holder.children
    .filter(({ parent }) => parent === holder)
    .flatMap((thing): [Thing, number][] => [[thing, depth], ...treeOf(thing, depth + 1)]);
}
