import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import type { Problem } from "../../../shared/editor/values.ts";
import { Button, Tool } from "../ui/button.tsx";
import { Worded } from "../ui/worded.tsx";
import type { FieldProps } from "./field-props.ts";
import { focusAt } from "./focus.ts";
import type { Wiring } from "./inputs/input-props.ts";
import { Faults, Source } from "./notes.tsx";
import { Renamer } from "./renamer.tsx";
import { usePlace } from "./use-place.ts";
import "./forms.css";

interface Props {
  readonly field: FieldProps;
  /** A `group` has several controls, and a `switch` stands before its label. */
  readonly layout?: "control" | "group" | "switch";
  children(wiring: Wiring, problems: readonly Problem[]): ComponentChildren;
}

/** All that stands around a control: its label, what it inherits, its hint and its problems. */
export function FieldFrame({ field, layout = "control", children }: Props): JSX.Element {
  const { definition, path, label, schema, value, look, onRemove, onRename } = field;
  const id = useId();
  const { ref, problems } = usePlace<HTMLFieldSetElement & HTMLDivElement>(
    definition,
    path,
    layout === "group" ? "group" : "field",
  );
  const replaced = field.inherited?.inner ? undefined : field.inherited;
  const isInherited = replaced !== undefined && value === undefined;
  const hint = look ? "" : hintOf(field);
  const notes = [problems.length > 0 && "faults", isInherited && "source", hint && "hint"];
  const wiring: Wiring = {
    id,
    "aria-describedby":
      notes.flatMap((note) => (note ? `${id}-${note}` : [])).join(" ") || undefined,
    "aria-invalid": problems.some(({ isWarning }) => !isWarning) || undefined,
    "aria-required": field.isRequired || undefined,
  };
  const toggleOverride = (): void => {
    field.onChange(isInherited ? replaced.value : undefined);
    focusAt(definition, path);
  };
  const isGroup = layout === "group";
  const Box = isGroup ? "fieldset" : "div";
  const labelClass = look ? "unseen" : "form-label";
  return (
    <Box
      ref={ref}
      class="form-field"
      data-layout={layout}
      data-look={look}
      data-inherited={isInherited || undefined}
      aria-describedby={isGroup ? wiring["aria-describedby"] : undefined}
    >
      {isGroup ? (
        <legend id={`${id}-label`} class={labelClass}>
          {label}
        </legend>
      ) : (
        <label id={`${id}-label`} class={labelClass} for={id}>
          {label}
        </label>
      )}
      <div class="form-body">{children(wiring, problems)}</div>
      {!look && (
        <div class="form-tools">
          {isInherited && <Source id={`${id}-source`} inherited={replaced} />}
          {replaced && (
            <Button
              class="ui-link"
              aria-describedby={`${id}-label`}
              onPress={() => toggleOverride()}
            >
              {isInherited ? "Override" : "Reset to inherited"}
            </Button>
          )}
          {onRename && <Renamer name={label} onRename={onRename} />}
          {onRemove && <Tool glyph="remove" label={`Remove ${label}`} onPress={onRemove} />}
        </div>
      )}
      {!schema.hints?.isCode && <Faults id={`${id}-faults`} problems={problems} />}
      {hint && (
        <p id={`${id}-hint`} class="form-hint hint">
          <Worded text={hint} />
        </p>
      )}
    </Box>
  );
}

function hintOf({ schema: { description = "", hints } }: FieldProps): string {
  const names = (hints?.placeholders ?? []).filter((name) => !description.includes(`{${name}}`));
  if (names.length === 0) return description;
  const filled = `It may hold ${names.map((name) => `\`{${name}}\``).join(" ")}`;
  return description ? `${description.replace(/\.$/, "")}. ${filled}` : filled;
}
