import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../src/theme/icon.tsx";
import { useEditor } from "../state/editor.ts";
import type { Notice } from "../state/notices.ts";
import { Worded } from "../ui/worded.tsx";
import "./toasts.css";

const LINGER_MS = 4000;

/** The live regions are always there, since a screen reader reads only what is added to one. */
export function Toasts(): JSX.Element {
  const { notices, selection } = useEditor();
  const [all, opened] = [notices.all.value, selection.value?.key];
  // A refusal does not say what it is about, so beside something else it would mislead.
  useEffect(() => {
    const stale = notices.all.peek().filter(({ tone, actions }) => tone === "bad" && !actions);
    for (const notice of stale) setTimeout(() => notices.dismiss(notice), LINGER_MS);
  }, [opened]);
  const box = useRef<HTMLElement>(null);
  const home = useRef<HTMLDivElement>(null);
  // All that is outside an open dialog can be neither pressed nor read out, so they move into it.
  useLayoutEffect(() => {
    const moveTo = (parent: Element | null): void => {
      if (box.current && box.current.parentElement !== parent) parent?.prepend(box.current);
      if (box.current?.isConnected) box.current.showPopover();
    };
    const dialog = all.length > 0 && [...document.querySelectorAll(":modal")].at(-1);
    moveTo(dialog || home.current);
    if (!dialog) return;
    const closing = new MutationObserver(() => moveTo(home.current));
    closing.observe(dialog, { attributeFilter: ["open"] });
    return () => closing.disconnect();
  }, [all]);
  const toasts = (areBad: boolean): JSX.Element[] =>
    all
      .filter(({ tone }) => (tone === "bad") === areBad)
      .map((notice) => <Toast key={notice.message} notice={notice} />);
  return (
    <div ref={home} class="shell-toasts-home">
      <section ref={box} popover="manual" class="shell-toasts" aria-label="Notices">
        <div role="status" aria-atomic="false">
          {toasts(false)}
        </div>
        <div role="alert" aria-atomic="false">
          {toasts(true)}
        </div>
      </section>
    </div>
  );
}

function Toast({ notice }: { notice: Notice }): JSX.Element {
  const { notices } = useEditor();
  const act = (run: () => void): void => {
    if (!notices.all.peek().includes(notice)) return;
    notices.dismiss(notice);
    run();
  };
  return (
    <div class="shell-toast">
      <p class="lamp" data-tone={notice.tone}>
        <Worded text={notice.message} />
      </p>
      {notice.actions?.map(({ label, run }) => (
        <button key={label} type="button" class="quiet" onClick={() => act(run)}>
          {label}
        </button>
      ))}
      <IconButton icon="close" label="Dismiss" onClick={() => notices.dismiss(notice)} />
    </div>
  );
}
