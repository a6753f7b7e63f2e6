import type { ComponentChildren, JSX } from "preact";
import { parseKey } from "../values/keys.ts";

interface Props {
  readonly definition: string;
  readonly title: string;
  readonly children?: ComponentChildren;
}

export function Title({ definition, title, children }: Props): JSX.Element {
  const { type, id } = parseKey(definition);
  return (
    <div class="inspector-title">
      <p>
        <span class="heading">{type}</span>
        <span class="key" title={id}>
          {id}
        </span>
      </p>
      <h2>{title}</h2>
      {children}
    </div>
  );
}
