/**
 * What `dialog.ask` throws when the player cancels. Unless it is caught, the conversation ends and
 * they are told so. Its earlier turns stand.
 */
export class Cancelled extends Error {}
