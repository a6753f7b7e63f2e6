import { DOUBLE_MS, FINGER_PIXELS, type Spot } from "./presses.ts";

/**
 * Covers the spot of a tap for as long as another there would only double it. What has come to lie
 * beneath is then plainly out of reach: it does not light up, and a program that drives the page waits.
 */
export class TapShield {
  readonly #element = document.createElement("div");
  #timer: number | undefined;

  constructor() {
    this.#element.addEventListener("pointerdown", ({ clientX, clientY }) =>
      this.cover({ x: clientX, y: clientY }),
    );
    // The focus stays where the first tap left it.
    this.#element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  cover({ x, y }: Spot): void {
    const element = this.#element;
    Object.assign(element.style, {
      position: "fixed",
      zIndex: "100",
      inset: "0",
      clipPath: `circle(${FINGER_PIXELS + 1}px at ${x}px ${y}px)`,
      touchAction: "manipulation",
    });
    if (!element.isConnected) document.body.append(element);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => element.remove(), DOUBLE_MS);
  }
}
