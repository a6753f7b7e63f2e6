// Which folder may import which, for dependency-cruiser. docs/architecture.md explains the floors.

const PROTOCOL = "hearthwild/protocol";
const ENGINE = ["server/engine", PROTOCOL];
const FEATURES = ["server/features", ...ENGINE];
const STAFF = ["server/staff", ...FEATURES];
const CONTENT = ["server/content", ...STAFF];
const EDITOR = ["server/editor", "shared/editor", ...CONTENT];
const HOSTING = ["server/hosting", ...EDITOR];
const TRANSPORTS = ["server/transports", ...HOSTING];
const PUBLIC = ["hearthwild", "hearthwild/rpg", PROTOCOL];
const BELOW_SERVING = ["server/http", "server/storage", "games", ...PUBLIC, ...TRANSPORTS];

/** Of our own code, each folder imports itself and these. */
const MAY_IMPORT = {
  "server/cli": ["server/serving", "server/importing", "hearthwild/.*", ...BELOW_SERVING],
  "server/serving": ["hearthwild/(basic|circle|kits)", ...BELOW_SERVING],
  "server/importing": ["server/circle", ...CONTENT],
  "server/http": TRANSPORTS,
  "server/transports": HOSTING,
  "server/hosting": EDITOR,
  "server/editor": ["shared/editor", ...CONTENT],
  "server/content": STAFF,
  "server/storage": ["migrations", ...ENGINE],
  "server/staff": FEATURES,
  "server/features": ENGINE,
  "server/engine": [PROTOCOL],
  "server/index.ts": HOSTING,
  "server/testing": ["server/storage/memory-store.ts", ...HOSTING],
  "server/rulesets/[^/]+": PUBLIC,
  "server/kits/index.ts": ["server/kits"],
  "server/kits/(?!index.ts)[^/]+": PUBLIC,
  "server/circle": ["hearthwild/kits", ...PUBLIC],
  "games/[^/]+": ["hearthwild/(circle|kits)", ...PUBLIC],
  "client/editor": ["client/src", "shared/editor", PROTOCOL],
  "client/(?!editor)[^/]+": ["client/src", PROTOCOL],
  shared: [],
  migrations: [],
};

/** Within a floor, each folder imports only those after it. */
export const FROM_THE_TOP = {
  "server/staff": [
    ...["rollback", "personal", "mending", "repair", "scripting", "building"],
    ...["trail", "reports", "admission", "moderation", "retention", "limits"],
  ],
  "server/features": [
    ...["vars", "look-up", "instances"],
    ...["checking", "text-map", "frontier", "atlas", "areas", "effects", "players", "live-update"],
    ...[
      "renames",
      "placements",
      "shelf",
      "drafts",
      "travel",
      "views",
      "blueprint",
      "items",
      "speech",
      "spawning",
      "materials",
      "matching",
    ],
    ...["bodies", "space", "characters"],
  ],
  "server/engine": [
    "modules",
    "compiler",
    "stats",
    "kinds",
    "chains",
    "commands",
    "schema",
    "text",
    "core",
    "words",
  ],
};

/** Only these packages, and of Node's own only `zlib`, and `vm` to parse scripts. For the three lowest floors, that is what keeps I/O out. */
const ONLY_PACKAGES = {
  "server/(staff|features|engine)": [
    ...["zod", "yaml", "uuid", "ms", "fast-deep-equal", "fastest-levenshtein", "p-limit"],
    ...["pure-rand", "quick-lru", "simplex-noise", "unhomoglyph", "(node:)?(zlib|vm)"],
    ...["@formatjs/icu-messageformat-parser", "ipaddr\\.js"],
  ],
  "client/(src|admin)": ["preact", "@preact", "@xterm"],
  "client/editor": [
    ...["preact", "@preact", "@codemirror", "@lezer", "yaml", "fast-deep-equal"],
    // No package, but the scripts' API, which the editor reads as text for its completion.
    "script\\.d\\.ts",
  ],
  shared: ["zod"],
  migrations: ["kysely"],
};

export const TEST_CODE = "/test-support/|\\.test\\.ts$";

const OURS =
  "^(server|client|shared|games|migrations|load-tests|scripts|docs|e2e|dist|hearthwild)(/|$)";
const within = (folder) => (folder.startsWith("hearthwild") ? `^${folder}$` : `^${folder}(/|$)`);
const forbid = (name, from, to) => ({ name, severity: "error", from: { path: from }, to });

export const FORBIDDEN = [
  ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
    forbid("upward-import", `^(${folder})(/|$)`, {
      path: OURS,
      pathNot: ["^$1/", ...allowed.map(within)],
    }),
  ),
  forbid("folder-has-no-rule", `^(?!(${Object.keys(MAY_IMPORT).join("|")})(/|$))server/`, {}),
  ...Object.entries(FROM_THE_TOP).flatMap(([floor, folders]) =>
    folders.map((folder, place) => {
      const below = `^${floor}/(${folders.slice(place).join("|")})/`;
      return forbid("upward-import", `^${floor}/${folder}/`, {
        path: `^${floor}/`,
        pathNot: below,
      });
    }),
  ),
  ...Object.entries(ONLY_PACKAGES).map(([folder, packages]) => {
    const allowed = `(^|node_modules/)(${packages.join("|")})(/|$)`;
    return forbid("package-not-allowed", within(folder), { pathNot: [OURS, allowed] });
  }),
  forbid("imports-test-code", "^(server|client|shared|games|migrations)/", { path: TEST_CODE }),
];
