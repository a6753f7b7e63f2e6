import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** Holds the view to axe's usual rules and WCAG 2.2's, and to a name for each tab stop. */
export async function expectAccessible(page: Page, view: string) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
    .analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft([...faults, ...(await page.evaluate(namelessStops))], view).toEqual([]);
}

/** Axe asks a name only of controls. The keyboard also stops at whatever scrolls. */
function namelessStops() {
  const scrolls = (each: Element) =>
    getComputedStyle(each).overflowY === "auto" && each.scrollHeight > each.clientHeight;
  return [...document.querySelectorAll("body *:not(button, input, .xterm *)")]
    .filter((each) => each.matches("[tabindex='0']") || scrolls(each))
    .filter((each) => !each.matches("[aria-label], [aria-labelledby], [tabindex='-1']"))
    .map((each) => `nameless tab stop: ${each.tagName}.${each.className}`);
}

/** Holds the view to the width of the screen, and its controls to the size of a finger. */
export async function expectFit(page: Page, view: string) {
  expect.soft(await page.evaluate(misfits), view).toEqual([]);
}

function misfits() {
  const shown = (selector: string) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const nameOf = (each: Element) => each.ariaLabel ?? `${each.className} ${each.textContent}`;
  // A link in a sentence is as large as its words, as WCAG allows.
  const small = shown("button:not(p .link), input, [role=button]").filter((each) => {
    const { width, height } = (each.closest("label") ?? each).getBoundingClientRect();
    return Math.min(width, height) < 43.9;
  });
  const wide = shown("html, body, body :not(svg *, .xterm *, .scroller, .scroller *)").filter(
    (each) =>
      (getComputedStyle(each).overflowX === "auto" && each.scrollWidth > each.clientWidth) ||
      each.getBoundingClientRect().right > document.documentElement.clientWidth + 0.5,
  );
  return [
    ...small.map((each) => `small: ${nameOf(each)}`),
    ...wide.map((each) => `wide: ${nameOf(each).slice(0, 60)}`),
  ];
}
