/** One act of moderation. */
export interface AuditEntry {
  /** Counts up from 1, with no gaps. */
  readonly number: number;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly actor: string;
  readonly action: string;
  readonly target?: string;
  readonly detail?: string;
}

/** `GET /admin/audit` */
export interface AuditPage {
  /** Newest first. */
  readonly entries: readonly AuditEntry[];
  /** The `before` that gives the next older page, if there is one. */
  readonly next?: number;
}
