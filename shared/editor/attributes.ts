export interface AttributeCalls {
  /** By name, the `type` that each is declared with. It says whether a `007` that is typed for one is text. */
  attributeTypes(ask: object): { readonly types: Readonly<Record<string, string>> };
}
