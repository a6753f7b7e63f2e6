/** The parameters of libpq that are followed, each with the variable that stands in for it. */
export const VARIABLES = {
  host: "PGHOST",
  hostaddr: "PGHOSTADDR",
  port: "PGPORT",
  dbname: "PGDATABASE",
  user: "PGUSER",
  password: "PGPASSWORD",
  passfile: "PGPASSFILE",
  require_auth: "PGREQUIREAUTH",
  channel_binding: "PGCHANNELBINDING",
  connect_timeout: "PGCONNECT_TIMEOUT",
  options: "PGOPTIONS",
  application_name: "PGAPPNAME",
  target_session_attrs: "PGTARGETSESSIONATTRS",
  sslmode: "PGSSLMODE",
  sslnegotiation: "PGSSLNEGOTIATION",
  sslrootcert: "PGSSLROOTCERT",
  sslcrl: "PGSSLCRL",
  sslcert: "PGSSLCERT",
  sslcertmode: "PGSSLCERTMODE",
  sslkey: "PGSSLKEY",
  sslpassword: undefined,
  ssl_min_protocol_version: "PGSSLMINPROTOCOLVERSION",
  ssl_max_protocol_version: "PGSSLMAXPROTOCOLVERSION",
  // These two are node-postgres's own.
  ssl: undefined,
  uselibpqcompat: undefined,
} as const;

export type Parameter = keyof typeof VARIABLES;
export type Parameters = Readonly<Partial<Record<Parameter, string>>>;

const TLS_VERSIONS = ["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"];

export const CHOICES: Readonly<Partial<Record<Parameter, readonly string[]>>> = {
  sslmode: ["disable", "allow", "prefer", "require", "verify-ca", "verify-full", "no-verify"],
  ssl: ["true", "1", "false", "0", "no-verify"],
  sslnegotiation: ["postgres", "direct"],
  ssl_min_protocol_version: TLS_VERSIONS,
  ssl_max_protocol_version: TLS_VERSIONS,
  channel_binding: ["disable", "prefer", "require"],
  target_session_attrs: ["any", "read-write", "read-only", "primary", "standby", "prefer-standby"],
};

/** To pass over one of these would mean another database, or less safety than was asked for. */
export const UNSUPPORTED: readonly RegExp[] = [
  /^(service|requirepeer|sslcrldir|replication)(?==.)/,
  /^(gssencmode=require|sslcertmode=require|requiressl=1)$/,
];

/** These tune what the server sets for itself, or has no use for. */
export const WITHOUT_EFFECT =
  /^(keepalives(_idle|_interval|_count)?|tcp_user_timeout|client_encoding|fallback_application_name|load_balance_hosts|sslcompression|sslsni|requiressl|gssencmode|gsslib|gssdelegation|krbsrvname)$/;
