import { LONGEST_LINE } from "./values.ts";

/** These need something after them. Any word that starts like one of the others will do for it: `endif`. */
const KEYWORD = /^(?:(if|elseif|while|switch) |(else|end|done|break|case|default))/i;

type Keyword =
  ("if" | "elseif" | "else" | "end") | ("while" | "switch" | "case" | "default" | "break" | "done");

/** A line, with the places that it may lead to. Places are counted from 0. */
export interface Line {
  readonly keyword: Keyword | "comment" | "statement";
  /** What follows the keyword, or the whole statement. */
  readonly text: string;
  /** For a branch or a case, the next one of its block, or else the block's last line. */
  next?: number;
  /** The `end` or the `done` of its block. A line that is in no block has none. */
  close?: number;
  /** For a `done`, its `while`. */
  loop?: number;
}

export interface Slip {
  /** Counted from 1. */
  readonly line: number;
  readonly message: string;
}

export interface Program {
  readonly lines: readonly Line[];
  /** The real server runs a script that has these as best it can, and so do we. */
  readonly slips: readonly Slip[];
}

interface Block {
  readonly start: number;
  readonly members: Line[];
  lastBranch: Line;
}

/** Finds the blocks of a script. Those that `end` closes and those that `done` closes need not nest in each other. */
export function parse(code: string): Program {
  const lines = code.split("\n").map(readLine);
  const slips: Slip[] = [];
  const open: Record<"end" | "done", Block[]> = { end: [], done: [] };
  const close = ({ members, lastBranch }: Block, at: number): void => {
    lastBranch.next = at;
    for (const member of members) member.close = at;
  };

  for (const [at, line] of lines.entries()) {
    const { keyword } = line;
    if (keyword === "comment" || keyword === "statement") continue;
    const closer = ["if", "elseif", "else", "end"].includes(keyword) ? "end" : "done";
    const block = open[closer].at(-1);
    if (["if", "while", "switch"].includes(keyword))
      open[closer].push({ start: at, members: [line], lastBranch: line });
    // Not for players, but for builders.
    else if (!block) slips.push({ line: at + 1, message: `This "${keyword}" is in no block.` });
    else if (keyword === closer) {
      close(block, at);
      if (lines[block.start]?.keyword === "while") line.loop = block.start;
      open[closer].pop();
    } else {
      block.members.push(line);
      if (keyword === "break") continue;
      block.lastBranch.next = at;
      block.lastBranch = line;
    }
  }

  for (const [closer, blocks] of Object.entries(open))
    for (const block of blocks) {
      close(block, lines.length);
      // Not for players, but for builders.
      const message = `This "${lines[block.start]?.keyword}" has no "${closer}".`;
      slips.push({ line: block.start + 1, message });
    }
  return { lines, slips: slips.sort((a, b) => a.line - b.line) };
}

function readLine(written: string): Line {
  const text = written.trimStart().slice(0, LONGEST_LINE);
  if (text === "" || text.startsWith("*")) return { keyword: "comment", text };
  const [found, opener, other] = KEYWORD.exec(text) ?? [];
  const keyword = (opener ?? other)?.toLowerCase() as Keyword | undefined;
  return keyword ? { keyword, text: text.slice(found?.length) } : { keyword: "statement", text };
}
