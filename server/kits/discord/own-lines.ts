import { DataRequested, Erasing, type Listen, Player, Renamed, type Thing } from "hearthwild";
import { type Line, Outbox } from "./outbox.ts";

/** Lines that wait for Discord are their speaker's data, even if the bridge has since been switched off. */
export function tendOwnLines(on: Listen, channel: string): void {
  const outboxOf = ({ world }: Thing): Outbox => new Outbox(world, channel);
  const linesOf = (player: Thing): Line[] =>
    outboxOf(player).lines.filter(({ speakerId }) => speakerId === player.id);

  on(Renamed, ({ player, former }) => {
    const name = player.require(Player).state.username;
    for (const line of linesOf(player))
      if (line.name === former) outboxOf(player).replace(line, { ...line, name });
  });
  on(Erasing, ({ player }) => {
    for (const line of linesOf(player)) outboxOf(player).replace(line, undefined);
  });
  on(DataRequested, ({ player, add }) => {
    const waiting = linesOf(player).map(({ words }) => words);
    if (waiting.length > 0) add(`hearthwild.discord/${channel}`, waiting);
  });
}
