/** Why one server was not used, found by us and not by it. */
export class Obstacle extends Error {
  readonly cure: string;

  constructor(reason: string, cure: string) {
    super(reason);
    this.cure = cure;
  }
}
