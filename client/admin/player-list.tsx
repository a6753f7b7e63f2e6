import type { PlayerSummary } from "hearthwild/protocol";
import type { JSX } from "preact";
import { TableCard } from "./table-card.tsx";

export function PlayerList({ players }: { players: readonly PlayerSummary[] }): JSX.Element {
  const rows = players.map(({ name, role, room, area, address, muted }) => (
    <tr key={name}>
      <td>
        <bdi class="name">{name}</bdi> {role !== "player" && <span class="tag">{role}</span>}{" "}
        {muted && <span class="tag failure">muted</span>}
      </td>
      <td class="words">
        <bdi>{room}</bdi>, <bdi class="note">{area}</bdi>
      </td>
      <td class="figures">{address ?? "link-dead"}</td>
    </tr>
  ));
  return (
    <TableCard
      title="Who is on"
      aside={<span class="badge">{players.length}</span>}
      columns={["Name", "Where", "Address"]}
      rows={rows}
      whenEmpty="Nobody is playing."
    />
  );
}
