import { defineCommand } from "../../engine/commands/command.ts";
import { firstWord } from "../../engine/commands/parser.ts";
import { ownValue } from "../../engine/core/json.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { shortSeries } from "../../engine/text/lists.ts";
import { fieldText } from "../../engine/text/own-texts.ts";
import { meantBy } from "../../engine/words/language.ts";
import { link, prose, series, styled } from "../../engine/words/spans.ts";
import { playerNameFor, playersKnownAs } from "../matching/find-in-world.ts";
import { type Channel, channelsOpenTo, isOn, showHistory } from "./channel.ts";
import { hearingOf } from "./hearing.ts";
import { channelSays } from "./speech-sentences.ts";

const ACTIONS: Readonly<Record<string, (channel: Channel, actor: Thing) => void>> = {
  join: (channel, actor) => tune(channel, actor, true),
  leave: (channel, actor) => tune(channel, actor, false),
  history: showHistory,
  who: showMembers,
};

export const channels = defineCommand({
  name: "channels",
  aliases: ["channel"],
  usage: ["channels", "channels join|leave|history|who NAME"],
  topic: "talking",
  quiet: true,
  help: "Lists the channels, which carry talk across the whole world. To speak on one, type its name and your words, as in `chat WORDS`.",
  run({ actor, args }) {
    const open = channelsOpenTo(actor);
    const [typed, name] = firstWord(args);
    const verb =
      meantBy(languageOf(actor.world), typed, ["list", ...Object.keys(ACTIONS)]) ?? typed;
    if (verb === "" || verb === "list") return list(open, actor);
    const action =
      ownValue(ACTIONS, verb) ??
      refuse(channelSays.usage({ actions: series(Object.keys(ACTIONS), "or") }));
    const names = open.map((each) => each.name);
    const channel =
      open.find((each) => each.name === name.toLowerCase()) ??
      refuse(channelSays.which({ channels: series(names, "or") }));
    action(channel, actor);
  },
});

function list(open: readonly Channel[], actor: Thing): void {
  actor.tell([styled("title", channelSays.title())]);
  for (const channel of open) {
    const [entry, change] = isOn(channel, actor)
      ? [channelSays.entryOn, "leave"]
      : [channelSays.entryOff, "join"];
    const toggle = link(`channels ${change} ${channel.name}`);
    const purpose = fieldText(actor.world, "command", channel.name, "purpose", channel.purpose);
    actor.tell(entry({ channel: channel.name, purpose: prose(purpose), toggle }));
  }
}

function showMembers(channel: Channel, actor: Thing): void {
  const members = playersKnownAs(actor, "").filter(
    (player) => player.session && isOn(channel, player),
  );
  const names = members.map((player) => playerNameFor(actor, player)).sort();
  const values = { channel: channel.name, players: shortSeries(names, String) };
  actor.tell(names.length > 0 ? channelSays.members(values) : channelSays.noMembers(values));
}

function tune(channel: Channel, actor: Thing, joining: boolean): void {
  const { name } = channel;
  if (isOn(channel, actor) === joining)
    refuse((joining ? channelSays.alreadyOn : channelSays.notOn)({ channel: name }));
  const hearing = hearingOf(actor);
  hearing.update({ channels: { ...hearing.state.channels, [name]: joining } });
  actor.tell((joining ? channelSays.joined : channelSays.left)({ channel: name }));
}
