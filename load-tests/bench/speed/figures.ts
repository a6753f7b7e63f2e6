export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;
}

export function p99(latencies: readonly number[]): number {
  return Math.round(percentile(latencies, 0.99));
}

export function toTenths(value: number): number {
  return Number(value.toFixed(1));
}

export function median(values: readonly number[]): number {
  return toTenths(percentile(values, 0.5));
}
