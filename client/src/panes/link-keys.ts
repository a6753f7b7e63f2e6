const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Left and Right move among the links of a list that is one stop for Tab. They begin at the newest. */
export function pressLinkKey(event: KeyboardEvent, list: HTMLElement): void {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const links = [...list.querySelectorAll<HTMLElement>(".link")];
  const at = links.indexOf(event.target as HTMLElement);
  (at < 0 ? links.at(-1) : links[at + step])?.focus();
}
