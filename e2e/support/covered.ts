import { expect, type Page } from "@playwright/test";

/** Wants no two buttons on top of each other, which leaves one out of a finger's reach. */
export async function expectNoneCovered(page: Page, view: string) {
  expect.soft(await page.evaluate(overlaps), view).toEqual([]);
}

function overlaps() {
  /** The part that no scrolling ancestor cuts off. */
  const boxOf = (element: Element) => {
    const boxes = [element.getBoundingClientRect()];
    for (let above = element.parentElement; above?.matches(".app *"); above = above.parentElement)
      if (getComputedStyle(above).overflow !== "visible") boxes.push(above.getBoundingClientRect());
    return boxes;
  };
  const meet = (boxes: DOMRect[]) => {
    const edge = (side: "left" | "right" | "top" | "bottom") => boxes.map((box) => box[side]);
    const width = Math.min(...edge("right")) - Math.max(...edge("left"));
    return Math.min(width, Math.min(...edge("bottom")) - Math.max(...edge("top"))) > 2;
  };
  const layer = document.querySelector("dialog") ?? document;
  const buttons = [...layer.querySelectorAll("button:not(.stream *)")];
  const nameOf = (each: Element) => each.ariaLabel ?? each.textContent;
  return buttons.flatMap((one, index) =>
    buttons
      .slice(index + 1)
      .filter((other) => meet([...boxOf(one), ...boxOf(other)]))
      .map((other) => `overlap: ${nameOf(one)} and ${nameOf(other)}`),
  );
}
