/** A mistake that whoever runs the server can put right. It is shown as its message, with no stack. */
export class SetupError extends Error {
  /** Names the mistake, for a program: `DATABASE_IN_USE`, say. */
  readonly code: string;

  /** The message is the problem and then its cure. */
  constructor(code: string, problem: string, cure: string) {
    super(`${problem} ${cure}`);
    this.code = code;
  }
}
