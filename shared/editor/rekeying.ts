export interface RekeyingCalls {
  /** As `@rekey`. With `area/key` as `to`, the definition moves to that area. It answers the whole new key. */
  rekey(ask: { readonly key: string; readonly to: string }): { readonly key: string };
}
