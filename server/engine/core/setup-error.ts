/** A mistake that whoever runs the server can put right. It is shown as its message, with no stack. */
export class SetupError extends Error {
  readonly code: string;

  constructor(code: string, problem: string, cure: string) {
    super(`${problem} ${cure}`);
    this.code = code;
  }
}
