import { stampsOf } from "./file-stamps.ts";
import { walkWorld } from "./walk-world.ts";

/** A text that changes whenever reading the world files could give another result. It opens none of them. */
export async function stampWorld(root: string): Promise<string> {
  const { files, faults } = await walkWorld(root);
  const stamps = [JSON.stringify(faults)];
  for await (const [file, { text }] of stampsOf(files)) stamps.push(file, text);
  return stamps.join("\0");
}
