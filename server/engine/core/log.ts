/** The part of a structured logger that the engine uses. */
export interface Log {
  /** Notes something ordinary. */
  info(fields: object, message: string): void;
  /** Notes something that an operator should look at. */
  warn(fields: object, message: string): void;
  /** Notes a fault. Put what was thrown in the field `err`. */
  error(fields: object, message: string): void;
}
