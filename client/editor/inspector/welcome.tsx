import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Me } from "../../../shared/editor/viewing.ts";

/** The room of a builder who stands where they may not build. */
export function Welcome({ me: { room } }: { me: Me }): JSX.Element {
  const id = useId();
  return (
    <>
      <div class="inspector-title">
        <p class="heading">Where you stand</p>
        <h2>{room.name}</h2>
      </div>
      <div class="inspector-body">
        <div class="inspector-field">
          <label for={id}>Description</label>
          <textarea id={id} class="input" rows={10} readOnly value={room.description} />
        </div>
      </div>
      <div class="inspector-footer">
        <p id={`${id}-why`}>You may not build in this room. Open an area of yours, or start one.</p>
        <button type="button" class="primary" disabled aria-describedby={`${id}-why`}>
          Save
        </button>
      </div>
    </>
  );
}
