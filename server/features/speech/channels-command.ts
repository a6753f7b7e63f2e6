import { defineCommand } from "../../engine/commands/command.ts";
import { firstWord } from "../../engine/commands/parser.ts";
import { ownValue } from "../../engine/core/json.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { cutShort, listOf } from "../../engine/text/english.ts";
import { link, prose, styled, text } from "../../engine/text/text.ts";
import { playersInWorld } from "../characters/find-player.ts";
import { usernameOf } from "../characters/player.ts";
import { type Channel, channelsOpenTo, isOn, showHistory } from "./channel.ts";
import { hearingOf } from "./hearing.ts";

const ACTIONS: Readonly<Record<string, (channel: Channel, actor: Thing) => void>> = {
  join: (channel, actor) => tune(channel, actor, true),
  leave: (channel, actor) => tune(channel, actor, false),
  history: showHistory,
  who(channel, actor) {
    const members = playersInWorld(actor.world).filter(
      (player) => player.session && isOn(channel, player),
    );
    const names = cutShort(members.map(usernameOf).sort(), String);
    actor.tell(`On ${channel.name}: ${listOf(names) || "nobody"}.`);
  },
};

export const channels = defineCommand({
  name: "channels",
  aliases: ["channel"],
  usage: ["channels", "channels join|leave|history|who NAME"],
  topic: "talking",
  help: "Lists the channels, which carry talk across the whole world. To speak on one, type its name and your words, as in `chat WORDS`.",
  run({ actor, args }) {
    const open = channelsOpenTo(actor);
    const [verb, name] = firstWord(args);
    if (verb === "" || verb === "list") return list(open, actor);
    const action =
      ownValue(ACTIONS, verb) ??
      refuse(`Type "channels", then ${listOf(Object.keys(ACTIONS), "or")}, then a channel's name.`);
    const names = open.map((each) => each.name);
    const channel =
      open.find((each) => each.name === name.toLowerCase()) ??
      refuse(`Name a channel: ${listOf(names, "or")}.`);
    action(channel, actor);
  },
});

function list(open: readonly Channel[], actor: Thing): void {
  actor.tell([styled("title", "Channels")]);
  for (const channel of open) {
    const [state, change] = isOn(channel, actor) ? ["on", "leave"] : ["off", "join"];
    const toggle = link(`channels ${change} ${channel.name}`);
    actor.tell(
      text`${styled("strong", channel.name)} (${state}): ${prose(channel.purpose)} ${toggle}`,
    );
  }
}

function tune(channel: Channel, actor: Thing, joining: boolean): void {
  const { name } = channel;
  if (isOn(channel, actor) === joining)
    refuse(`You are ${joining ? "already" : "not"} on ${name}.`);
  const hearing = hearingOf(actor);
  hearing.update({ channels: { ...hearing.state.channels, [name]: joining } });
  actor.tell(`You ${joining ? "join" : "leave"} ${name}.`);
}
