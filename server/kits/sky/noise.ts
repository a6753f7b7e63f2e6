/** A number above 0 and below 1 that follows from some integers, and from nothing else. */
export function hash(...integers: readonly number[]): number {
  let mixed = 1;
  for (const integer of integers) {
    mixed = (mixed + Math.imul(integer, 0x9e3779b9)) | 0;
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    mixed ^= mixed >>> 16;
  }
  return ((mixed >>> 0) + 0.5) / 2 ** 32;
}

/**
 * A number between 0 and 1 that drifts as the point moves, and is new after a whole step along any
 * axis. All values are about as likely, so that a climate's chances come true.
 */
export function drift(seed: number, point: readonly number[]): number {
  let [sum, squares] = [0, 0];
  for (let corner = 0; corner < 2 ** point.length; corner += 1) {
    const at = point.map((along, axis) => Math.floor(along) + ((corner >> axis) & 1));
    const weight = point.reduce(
      (all, along, axis) => all * (1 - Math.abs(along - (at[axis] ?? 0))),
      1,
    );
    sum += weight * bellCurve(seed, at);
    squares += weight ** 2;
  }
  // A blend of even draws would huddle in the middle. A blend of normal ones is normal, and this curve evens that out.
  return 1 / (1 + Math.exp((-1.702 * sum) / Math.sqrt(squares)));
}

function bellCurve(seed: number, at: readonly number[]): number {
  const radius = Math.sqrt(-2 * Math.log(hash(seed, 1, ...at)));
  return radius * Math.cos(2 * Math.PI * hash(seed, 2, ...at));
}
