import { createNoise2D } from "simplex-noise";

/** A series of draws, each from 0 up to but not including 1. */
export type Draw = () => number;

/** Smooth chance, from about -1 to 1. */
export type Field = (x: number, y: number) => number;

/** Chance that depends only on the seed, a purpose and a place, and so not on who came first. */
export function drawsAt(seed: number, purpose: string, x = 0, y = 0): Draw {
  let state = stir(stir(stir(stir(seed) ^ (seed / 2 ** 32)) ^ x) + y);
  for (let index = 0; index < purpose.length; index += 1)
    state = stir(state ^ purpose.charCodeAt(index));
  return () => {
    state = stir(state + 0x9e3779b9);
    return state / 2 ** 32;
  };
}

export function pickOne<T>(draw: Draw, choices: readonly T[]): T | undefined {
  return choices[Math.floor(draw() * choices.length)];
}

/** Simplex noise whose largest features are `span` cells across. Each further octave adds finer ones. */
export function noiseField(seed: number, purpose: string, span: number, octaves = 1): Field {
  const draw = drawsAt(seed, purpose);
  const noise = createNoise2D(draw);
  // Simplex noise is zero at the origin, which would give every world the same middle.
  const [shiftX, shiftY] = [draw() * 256, draw() * 256];
  return (x, y) => {
    let sum = 0;
    for (let octave = 0, size = 1; octave < octaves; octave += 1, size /= 2)
      sum += size * noise(x / (span * size) + shiftX, y / (span * size) + shiftY);
    return octaves > 1 ? sum * 0.8 : sum;
  };
}

/** 0 up to `from`, 1 beyond `to`, and a smooth rise between. */
export function ramp(value: number, from: number, to: number): number {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

export function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

function stir(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return (second ^ (second >>> 15)) >>> 0;
}
