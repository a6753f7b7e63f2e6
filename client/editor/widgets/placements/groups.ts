import type { Json } from "../../../../shared/editor/values.ts";
import { RowKeys } from "../../values/row-keys.ts";
import { likenessOf } from "./alike.ts";

export interface Group {
  readonly key: number;
  /** Of its placements, in order. */
  readonly indexes: readonly [number, ...number[]];
}

/** Puts alike placements together. Those that the builder has touched stay apart, or a name that is being typed could join them to others. */
export class Groups {
  readonly #keys = new RowKeys();
  /** By the key of each row that is kept apart, the key of the first that it is with. */
  readonly #company = new Map<number, number | undefined>();

  of(list: readonly Json[], joinsAlike: boolean): Group[] {
    const keys = this.#keys.of(list);
    const groups = new Map<string | number, { key: number; indexes: [number, ...number[]] }>();
    keys.forEach((key, index) => {
      const sort = joinsAlike ? `${this.#company.get(key)} ${likenessOf(list[index] ?? "")}` : key;
      const group = groups.get(sort);
      if (group) group.indexes.push(index);
      else groups.set(sort, { key, indexes: [index] });
    });
    return [...groups.values()];
  }

  /** Call it with a list before that is shown. */
  keepApart(list: readonly Json[], indexes: readonly number[]): void {
    const keys = this.#keys.of(list);
    const members = indexes.flatMap((index) => keys[index] ?? []);
    for (const key of members) this.#company.set(key, members[0]);
  }
}
