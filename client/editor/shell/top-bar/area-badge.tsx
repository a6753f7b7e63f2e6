import type { JSX } from "preact";

export function AreaBadge({ isDraft }: { isDraft: boolean }): JSX.Element {
  return (
    <span class="shell-badge" data-draft={isDraft || undefined}>
      {isDraft ? "draft" : "open"}
    </span>
  );
}
