/**
 * What `dialog.ask` throws when the player cancels. Unless it is caught, the conversation ends and
 * they are told so. Its earlier turns stand.
 *
 * @example
 * ```ts
 * const motto = await dialog.ask({ field: "motto", label: "Your motto?" }).catch((error) => {
 *   if (error instanceof Cancelled) return "None";
 *   throw error;
 * });
 * ```
 */
export class Cancelled extends Error {}
