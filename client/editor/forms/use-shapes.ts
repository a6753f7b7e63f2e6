import type { Shapes } from "../schema/shapes.ts";
import { useEditor } from "../state/editor.ts";

export function useShapes(): Shapes {
  const shapes = useEditor().shapes.value;
  if (!shapes) throw new Error("A field is drawn only once the game's schema has come.");
  return shapes;
}
