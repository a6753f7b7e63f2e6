import type { Page } from "@playwright/test";

/** From now on, adds to `faults` whatever the page throws, and each breach of its security policy. */
export function collectFaults(page: Page, faults: string[]) {
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
}
