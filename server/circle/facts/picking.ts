/** How any lock of Circle's is picked, unless it is pickproof. */
export const PICKING = { difficulty: 24, bareHanded: true } as const;
