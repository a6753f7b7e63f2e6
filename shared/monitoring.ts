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

/** What `GET /admin/audit` answers: one page of the audit log. */
export interface AuditPage {
  /** Newest first. */
  readonly entries: readonly AuditEntry[];
  /** The `before` that gives the next older page, if there is one. */
  readonly next?: number;
}

/** A character who is in the world. */
export interface PlayerSummary {
  readonly name: string;
  readonly role: string;
  readonly room: string;
  readonly area: string;
  /** Absent while they are link-dead. */
  readonly address?: string;
  readonly muted: boolean;
}

/** What happened in the few seconds up to `at`. */
export interface ActivitySample {
  readonly at: number;
  readonly players: number;
  readonly commandsPerSecond: number;
  /** The slowest. Absent if there was none. */
  readonly tickMs?: number;
  readonly commitMs?: number;
}

/** A job that has not finished. */
export interface JobSummary {
  readonly id: string;
  readonly name: string;
  /** `unknown` means that the game has no job of this name now. */
  readonly state: "waiting" | "running" | "gave-up" | "unknown";
  /** Milliseconds since 1970. */
  readonly enqueuedAt: number;
  /** Those that have begun. */
  readonly tries: number;
  /** Why the latest failed try did. */
  readonly error?: string;
  /** The start of its payload, as JSON. */
  readonly payload: string;
}

/** The jobs that have not finished. */
export interface JobsOverview {
  /** How many are running, or will run by themselves. */
  readonly pending: number;
  /** How many have given up or are unknown, and so wait for an operator. */
  readonly stuck: number;
  /** The oldest 100 of those. */
  readonly oldestStuck: readonly JobSummary[];
}

/** What `GET /admin/overview` answers: who is playing, and the server's figures. */
export interface Overview {
  readonly title: string;
  readonly version: string;
  /** Why /health answers 503, if it does. */
  readonly trouble?: string;
  readonly uptimeSeconds: number;
  readonly sessions: number;
  readonly thingsLoaded: number;
  readonly frontierRooms: number;
  readonly memoryBytes: number;
  readonly players: readonly PlayerSummary[];
  readonly jobs: JobsOverview;
  /** The last ten minutes, oldest first. */
  readonly activity: readonly ActivitySample[];
}
