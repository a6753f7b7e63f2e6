const RING = "M12 3a9 9 0 1 0 .01 0";

/** Each tone has its own shape, so that colour alone tells nothing. */
export const GLYPHS = {
  good: `${RING}M8 12.5l3 3 5-6`,
  warning: "M12 4L2.5 20h19zM12 10v4.5M12 17.2v.1",
  bad: `${RING}M9 9l6 6M15 9l-6 6`,
  unknown: RING,
};
