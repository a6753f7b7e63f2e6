// Commands, from RFC 854 and RFC 885. Each follows an IAC.
export const EOR = 239;
export const SE = 240;
export const ARE_YOU_THERE = 246;
export const ERASE_CHARACTER = 247;
export const ERASE_LINE = 248;
export const GA = 249;
export const SB = 250;
export const WILL = 251;
export const WONT = 252;
export const DO = 253;
export const DONT = 254;
export const IAC = 255;

// Options.
export const ECHO = 1;
export const SUPPRESS_GA = 3;
export const TTYPE = 24;
export const END_OF_RECORD = 25;
export const NAWS = 31;
export const CHARSET = 42;
export const MSSP = 70;
export const MCCP2 = 86;
export const GMCP = 201;
