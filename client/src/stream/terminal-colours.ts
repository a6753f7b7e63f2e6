/**
 * Reads colours from custom properties. The terminal takes few of the ways in which
 * a game may write one, so the browser works each out and paints it.
 */
export function colourReader(host: HTMLElement): (name: string) => string {
  const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  return (name) => {
    const probe = host.appendChild(document.createElement("span"));
    probe.style.color = `var(--${name})`;
    const { color } = getComputedStyle(probe);
    probe.remove();
    // A browser that guards against fingerprinting blurs what is read from a canvas.
    if (!canvas || color.startsWith("rgb")) return color;
    canvas.clearRect(0, 0, 1, 1);
    canvas.fillStyle = color;
    canvas.fillRect(0, 0, 1, 1);
    const bytes = [...canvas.getImageData(0, 0, 1, 1).data];
    return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
  };
}
