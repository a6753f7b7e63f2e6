/** The usual time for a double click. For a mouse the browser counts, by the player's own setting. */
export const DOUBLE_MS = 500;
/** On a control that is made for repeats, a slower second press is meant. */
const QUICK_DOUBLE_MS = 300;
export const FINGER_PIXELS = 30;
/** The keys that send a line or press a button. */
const SENDING_KEYS = ["Enter", " "];

export interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Press {
  /** Its place in a quick run of presses on one spot, or of one key. */
  readonly count: number;
  readonly time: number;
  readonly key?: string;
  readonly target?: EventTarget | null;
  readonly touch?: Spot;
}

interface LivePress {
  readonly count: number;
  readonly isQuick: boolean;
}

/**
 * Tells the second half of a double click, a double tap or a doubled key from a press of its own.
 * It goes by the gesture and not by the control, since by then another control may lie there.
 */
export class Presses {
  #last: Press = { count: 0, time: Number.NEGATIVE_INFINITY };
  /** The press that is under way, until something has acted on it. */
  #current: LivePress | undefined;
  #wasTaken = false;
  /** A second press was passed over, which a third would show to have been meant. */
  #owesOne = false;
  /** The control that this run of presses has last repeated. */
  #repeated: string | undefined;
  readonly #cover: (spot: Spot) => void;

  /** `cover` is told where a tap has acted, and so where the next would be a double. */
  constructor(page: EventTarget, cover: (spot: Spot) => void) {
    this.#cover = cover;
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
    ): void => page.addEventListener(type, listener as EventListener, { capture: true });
    let isMouse = true;
    on("pointerdown", (event) => {
      isMouse = event.pointerType === "mouse";
      if (!isMouse) this.#touch(event);
    });
    on("mousedown", ({ detail, timeStamp }) => {
      if (isMouse) this.#note({ count: detail, time: timeStamp });
    });
    on("keydown", (event) => this.#key(event));
    // A screen reader's click has no press of its own, and must not be taken for the last one.
    for (const type of ["click", "keyup"] as const)
      on(type, () => {
        const ended = this.#current;
        setTimeout(() => {
          if (this.#current === ended) this.#current = undefined;
        });
      });
  }

  /** Whether the press that is under way only doubles the one before. */
  isDouble(): boolean {
    const press = this.#take();
    if (press && this.#last.touch) this.#cover(this.#last.touch);
    return (press?.count ?? 1) > 1;
  }

  /** How often to act on a control that is made for repeats: two quick presses are one, but five are five. */
  repeats(control: string): number {
    const press = this.#take();
    const isSame = control === (this.#repeated ?? control);
    const owed = this.#owesOne && isSame ? 1 : 0;
    this.#repeated = control;
    this.#owesOne = isSame && press?.count === 2 && press.isQuick && !owed;
    return this.#owesOne ? 0 : 1 + owed;
  }

  #take(): LivePress | undefined {
    const press = this.#current;
    this.#current = undefined;
    this.#wasTaken = true;
    return press;
  }

  #touch({ clientX: x, clientY: y, timeStamp: time }: PointerEvent): void {
    const { touch } = this.#last;
    const isNear = touch !== undefined && Math.hypot(x - touch.x, y - touch.y) < FINGER_PIXELS;
    this.#note({ count: this.#countAt(time, isNear), time, touch: { x, y } });
  }

  #key({ key, repeat, target, timeStamp: time }: KeyboardEvent): void {
    // The first Escape may only have cleared the line.
    const sends = SENDING_KEYS.includes(key) || (key === "Escape" && this.#wasTaken);
    const isSame = sends && key === this.#last.key;
    // The focus falls to the input by itself, but it is taken to another control on purpose.
    const isUnmoved = target === this.#last.target || (target as Element).tagName === "INPUT";
    const count =
      isSame && repeat ? this.#last.count + 1 : this.#countAt(time, isSame && isUnmoved);
    this.#note({ count, time, key, target });
  }

  #countAt(time: number, isSame: boolean): number {
    return isSame && time - this.#last.time < DOUBLE_MS ? this.#last.count + 1 : 1;
  }

  #note(press: Press): void {
    if (press.count <= 1) {
      this.#owesOne = false;
      this.#repeated = undefined;
    }
    this.#current = { count: press.count, isQuick: press.time - this.#last.time < QUICK_DOUBLE_MS };
    this.#wasTaken = false;
    this.#last = press;
  }
}
