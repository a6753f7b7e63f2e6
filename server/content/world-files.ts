import equal from "fast-deep-equal";
import { z } from "zod";
import { type Definitions, NO_AREA, type Spot } from "../engine/compiler/definitions.ts";
import { isJsonObject, type Json, type JsonObject } from "../engine/core/json.ts";
import type { Rules } from "../engine/modules/rules.ts";
import type { Path } from "../engine/schema/conform.ts";
import type { DefinitionType } from "../engine/schema/definition-type.ts";
import { key as keySchema } from "../engine/schema/marks.ts";
import { describeIssue, describeMismatch } from "../engine/schema/mismatch.ts";
import { didYouMean } from "../engine/text/suggest.ts";
import { definitionTypes } from "../features/blueprint/definition-types.ts";
import { type AttributeTypes, asTyped, type Reader } from "../features/checking/typed/as-typed.ts";
import type { Read } from "../features/checking/typed/spelling.ts";
import { documentSchema } from "./document-schema.ts";
import { type Finding, formatLocation, IN_GAME, type Location } from "./finding.ts";
import type { YamlFile } from "./yaml-file.ts";

/** A file that can say where its values were written. */
export type Locator = Pick<YamlFile, "locate">;

interface FileSpot {
  readonly file: Locator;
  readonly path: Path;
}

/** Gathers the definitions of some documents of a world's files, and remembers where each was written. */
export class WorldFiles {
  readonly findings: Finding[] = [];

  readonly #definitions = new Map<string, JsonObject>();
  readonly #written = new Map<string, FileSpot>();
  readonly #sections: ReadonlyMap<string, DefinitionType>;
  readonly #areaFields: readonly string[];
  readonly #reader: Reader;

  constructor(rules: Rules, attributeTypes: AttributeTypes) {
    const types = definitionTypes(rules);
    this.#reader = { schema: documentSchema(types), attributeTypes };
    const area = types.get("area")?.schema;

    this.#sections = new Map(
      [...types.values()].filter(({ name }) => name !== "area").map((type) => [type.section, type]),
    );
    this.#areaFields = area instanceof z.ZodObject ? Object.keys(area.shape) : [];
  }

  get definitions(): Definitions {
    return this.#definitions;
  }

  addDocument(file: Locator, index: number, read: Read): void {
    const at = (...path: Path): FileSpot => ({ file, path: [index, ...path] });
    const warn = (path: Path, message: string): void =>
      void this.findings.push({ at: file.locate([index, ...path]), message, isWarning: true });
    const document = asTyped(read, { ...this.#reader, warn });
    if (document === null) return;
    if (!isJsonObject(document)) {
      this.#report(
        at(),
        `${describeMismatch("object", document)} A world file starts with \`area: KEY\`.`,
      );
      return;
    }

    // `$schema` is for editors.
    const { area: name, $schema: _schema, ...rest } = document;
    let area: string | undefined;
    if (name === undefined || name === null)
      this.#report(at(), 'This file names no area. Add a line such as "area: village".');
    else if (this.#isKey(name, at("area"))) area = String(name);
    if (area !== undefined && !this.#definitions.has(`area:${area}`))
      this.#define(`area:${area}`, {}, at());

    for (const [field, value] of Object.entries(rest)) {
      const type = this.#sections.get(field);
      if (!type && !this.#areaFields.includes(field)) {
        this.#report(
          at(field),
          `Unknown key "${field}". ${didYouMean(field, ["area", ...this.#areaFields, ...this.#sections.keys()])}`,
        );
      } else if (area !== undefined && value !== null && value !== undefined) {
        if (type) this.#addSection(type, area, value, at(field));
        else this.#addAreaField(area, field, value, at(field));
      }
    }
  }

  /** Where a definition, or part of one, is written. */
  locate({ definition, path, atKey }: Spot): Location {
    const areaField = this.#written.get(`${definition} ${path[0]}`);
    if (areaField) return areaField.file.locate([...areaField.path, ...path.slice(1)], atKey);
    const written = this.#written.get(definition);
    return written ? written.file.locate([...written.path, ...path], atKey) : IN_GAME;
  }

  #addSection(type: DefinitionType, area: string, section: Json, { file, path }: FileSpot): void {
    if (!isJsonObject(section)) {
      this.#report({ file, path }, describeMismatch("object", section));
      return;
    }
    for (const [name, value] of Object.entries(section)) {
      const written = { file, path: [...path, name] };
      const key = `${type.name}:${area}/${name}`;

      if (!this.#isKey(name, written) || this.#isTaken(key, `${type.name} "${name}"`, written))
        continue;

      if (value !== null && !isJsonObject(value))
        this.#report(written, describeMismatch("object", value));
      this.#define(key, isJsonObject(value) ? value : {}, written);
    }
  }

  /** An area may be spread over several files, as long as they do not disagree. */
  #addAreaField(area: string, field: string, value: Json, written: FileSpot): void {
    const header = this.#definitions.get(`area:${area}`);
    if (
      equal(header?.[field], value) ||
      this.#isTaken(`area:${area} ${field}`, `"${field}" for the area "${area}"`, written)
    )
      return;
    this.#written.set(`area:${area} ${field}`, written);
    this.#definitions.set(`area:${area}`, { ...header, [field]: value });
  }

  #define(key: string, value: JsonObject, written: FileSpot): void {
    this.#definitions.set(key, value);
    this.#written.set(key, written);
  }

  #isKey(name: unknown, written: FileSpot): boolean {
    const issue = keySchema.safeParse(name).error?.issues[0];
    if (issue) this.#report(written, describeIssue(issue, name));
    return !issue;
  }

  #isTaken(claim: string, what: string, written: FileSpot): boolean {
    const first = this.#written.get(claim);
    if (first)
      this.#report(
        written,
        `Duplicate ${what}: it is also at ${formatLocation(first.file.locate(first.path, true))}. Rename or remove one.`,
      );
    return first !== undefined;
  }

  #report({ file, path }: FileSpot, message: string): void {
    this.findings.push({ at: file.locate(path, true), message });
  }
}

/** The key of the area that a document says it belongs to. One that names none is under `NO_AREA`. */
export function areaOfDocument({ value, spellings }: Read): string {
  const typed = spellings.find(({ path }) => path.length === 1 && path[0] === "area")?.text;
  const name = typed ?? (isJsonObject(value) ? value.area : undefined);
  return keySchema.safeParse(name).data ?? NO_AREA;
}
