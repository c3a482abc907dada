/** Move a picture's marks to new places. Each group is one path: 500 elements would drop frames. */

const TRAVEL_MS = 550;
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** Where each picture's marks are now, and the frame that will move them next.
 * @type {WeakMap<Element, {now: number[][], frame: number}>} */
const journeys = new WeakMap();

/** The outline of some marks. @param {number[][]} places @param {number} r */
const circles = (places, r) =>
  places
    .map(
      ([x, y]) =>
        `M${(x - r).toFixed(1)} ${y.toFixed(1)}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0z`,
    )
    .join("");

/** @param {Element} picture it holds a path for each group
 * @param {number[]} groups each mark's @param {number[][]} places an [x, y] for each mark
 * @param {number[]} radii each group's */
export function travel(picture, groups, places, radii) {
  const journey = journeys.get(picture) ?? { now: [], frame: 0 };
  journeys.set(picture, journey);
  cancelAnimationFrame(journey.frame);
  const from = journey.now;
  const started = performance.now();

  /** @param {number} share of the way there */
  const move = (share) => {
    journey.now = places.map((to, mark) =>
      to.map((end, axis) => end + (1 - share) * ((from[mark]?.[axis] ?? end) - end)),
    );
    for (const [group, path] of picture.querySelectorAll("path").entries()) {
      const members = journey.now.filter((_, mark) => groups[mark] === group);
      path.setAttribute("d", circles(members, radii[group]));
    }
  };
  const step = () => {
    const time = Math.min(1, (performance.now() - started) / TRAVEL_MS);
    move((1 - Math.cos(Math.PI * time)) / 2);
    if (time < 1 && picture.isConnected) journey.frame = requestAnimationFrame(step);
  };
  if (STILL.matches || !from.length) return move(1);
  journey.frame = requestAnimationFrame(step);
}
