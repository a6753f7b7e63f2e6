import type { PropertiesSpec } from "./specs.ts";

/** A way in which a material can suffer, stage by stage, as wood burns and iron rusts. */
export interface Harm {
  /** Each Thing's stage is stored under it. */
  readonly name: string;
  /** How a Thing looks at each stage, the mildest first: `["charred", "burnt black"]`. */
  readonly stages: readonly string[];
  /** What is made of one of these suffers it. One from a world file is named `area/key`. */
  readonly materials?: readonly string[];
  /** What has all these properties suffers it. With neither this nor `materials`, everything does. */
  readonly properties?: PropertiesSpec;
  /** A property of rooms, such as `damp`. What lies in such a room worsens by itself. */
  readonly where?: string;
  /** It passes by itself, once the Thing is out of such a room. */
  readonly fades?: boolean;
}
