/** Passes on what a game's function returned. An `async` one would go on outside its turn, so it ends the turn. */
export function synchronous<T>(result: T): T {
  if (!(result instanceof Promise)) return result;
  result.catch(() => undefined);
  throw new Error("A turn cannot be async. For slow work, use `converse` or `world.afterTurn`.");
}
