import type { AuditPage } from "hearthwild/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pressable } from "../src/theme/press.ts";
import type { Api } from "./api.ts";
import { TableCard } from "./table-card.tsx";
import { usePolling } from "./use-polling.ts";

export function AuditLog({ api }: { api: Api }): JSX.Element {
  // The `before` of each page that led back to this one.
  const [trail, setTrail] = useState<readonly number[]>([]);
  const before = trail.at(-1);
  const { data, failure } = usePolling<AuditPage>(api, before ? `audit?before=${before}` : "audit");
  const next = data?.next === before ? undefined : data?.next;

  const rows = (data?.entries ?? []).map(({ number, at, actor, action, target, detail }) => (
    <tr key={number}>
      <td class="figures">
        <time>{new Date(at).toISOString().slice(0, 16).replace("T", " ")}</time>
      </td>
      <td>
        <bdi class="name">{actor}</bdi>
      </td>
      <td class="words">
        <strong>{action}</strong> <bdi class="name">{target}</bdi> <bdi>{detail}</bdi>
      </td>
    </tr>
  ));
  const paging = (
    <>
      <button
        type="button"
        class="plain"
        {...pressable(() => setTrail(trail.slice(0, -1)), !before)}
      >
        Newer
      </button>
      <button
        type="button"
        class="plain"
        {...pressable(() => next && setTrail([...trail, next]), !next)}
      >
        Older
      </button>
    </>
  );
  return (
    <TableCard
      title="Audit log"
      aside={paging}
      columns={["When (UTC)", "Who", "What"]}
      rows={failure ? [] : rows}
      whenEmpty={failure ?? (data ? "No act of moderation has been logged." : "Loading…")}
    />
  );
}
