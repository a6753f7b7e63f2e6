import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { ReferencePicker } from "../search/reference-picker.tsx";
import { Button } from "../ui/button.tsx";
import { Chooser, type Offer } from "../ui/chooser.tsx";
import "./adder.css";

interface Props {
  readonly label: string;
  readonly offers: readonly Offer[];
  /** Whatever is typed is offered too. */
  readonly takesAny?: boolean;
  onAdd(name: string): void;
}

export function AddButton({ label, onPress }: { label: string; onPress(): void }): JSX.Element {
  return (
    <Button class="quiet form-add" glyph="plus" onPress={onPress}>
      {label}
    </Button>
  );
}

/** A button that offers what may be added. */
export function Adder({ label, offers, takesAny, onAdd }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="form-adder">
      <AddButton label={label} onPress={() => setOpen(true)} />
      {isOpen && (
        <Chooser
          title={label}
          label={takesAny ? "Key of the new entry" : "Find a field"}
          placeholder={takesAny ? "Type its key, then Enter" : "Find a field"}
          choices={offers}
          whenNew={takesAny ? (name) => ({ name, label: `Add "${name}"` }) : undefined}
          onChoose={onAdd}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}

/** Adds an entry to a record whose keys name definitions. */
export function KeyPicker({
  type,
  onAdd,
}: {
  type: string;
  onAdd(name: string): void;
}): JSX.Element {
  const id = useId();
  return (
    <div>
      <label class="unseen" for={id}>
        Add an entry
      </label>
      <ReferencePicker
        id={id}
        type={type}
        value=""
        placeholder={`Choose the ${type} to add`}
        onChange={(name) => name && onAdd(name)}
      />
    </div>
  );
}
