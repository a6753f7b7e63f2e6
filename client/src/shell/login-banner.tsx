import type { JSX } from "preact";
import "./login-banner.css";

const pine = (x: number, y: number, size: number): string =>
  `M${x} ${y - size * 3}l${size} ${size * 3}h${-size * 2}z`;

const PINES = [
  [38, 140, 13],
  [62, 142, 17],
  [88, 144, 10],
  [142, 148, 8],
  [214, 150, 6],
  [232, 150, 4],
  [420, 150, 7],
  [508, 148, 9],
  [556, 144, 16],
  [582, 142, 11],
  [606, 140, 18],
] as const;

/** A fire in the hills, above the login. */
export function LoginBanner({ title }: { title: string }): JSX.Element {
  return (
    <div class="login-banner" aria-hidden="true">
      <svg viewBox="0 0 640 160" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <path
          class="far"
          d="M0 104l70-34 46 24 58-18 70 36 44-12 46 14 52-8 70-28 40 16 62-36 82 44v58H0z"
        />
        <path class="middle" d="M0 118q90-20 190 8t260 0 190-12v46H0z" />
        <path class="near" d="M0 128q160 18 320 20t320-22v35H0z" />
        <path class="near" d={PINES.map(([x, y, size]) => pine(x, y, size)).join("")} />
        <path
          class="fire"
          d="M321 116c1 9 11 13 11 22a12 11 0 0 1-24 0c0-4 2-7 4-10 1 3 2 4 4 5-1-7 1-13 5-17z"
        />
        <path class="logs" d="M306 153l28-5M306 148l28 5" />
      </svg>
      <p>{title}</p>
    </div>
  );
}
