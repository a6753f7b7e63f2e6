const ARROWS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** Arrow keys move among the places on the map; Enter or Space walks to one. */
export function pressMapKey(event: KeyboardEvent, map: Element): void {
  const from = event.target;
  if (!(from instanceof SVGElement)) return;
  if (event.key === "Enter" || event.key === " ") {
    event.preventDefault();
    from.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  const [x, y] = centreOf(from);
  const ahead = [...map.querySelectorAll<SVGElement>("[role=button]")].flatMap((place) => {
    const [placeX, placeY] = centreOf(place);
    const along = (placeX - x) * arrow[0] + (placeY - y) * arrow[1];
    const across = Math.abs((placeX - x) * arrow[1] + (placeY - y) * arrow[0]);
    return along > 4 ? { place, cost: along + 2 * across } : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.place.focus();
}

function centreOf(element: Element): [x: number, y: number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
