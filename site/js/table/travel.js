/** Move a picture's circles to new places. 500 CSS transitions would take several frames to start. */

const TRAVEL_MS = 550;
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** Where each picture's circles are now, and the frame that will move them next.
 * @type {WeakMap<Element, {now: number[][], frame: number}>} */
const journeys = new WeakMap();

/** @param {Element} picture @param {number[][]} places an [x, y] for each circle */
export function travel(picture, places) {
  const journey = journeys.get(picture) ?? { now: [], frame: 0 };
  journeys.set(picture, journey);
  cancelAnimationFrame(journey.frame);
  const circles = picture.querySelectorAll("circle");
  const from = journey.now;
  const started = performance.now();

  /** @param {number} share of the way there */
  const move = (share) => {
    const last = journey.now;
    journey.now = places.map((to, mark) =>
      to.map((end, axis) => end + (1 - share) * ((from[mark]?.[axis] ?? end) - end)),
    );
    for (const [mark, [x, y]] of journey.now.entries()) {
      if (x !== last[mark]?.[0]) circles[mark].cx.baseVal.value = x;
      if (y !== last[mark]?.[1]) circles[mark].cy.baseVal.value = y;
    }
  };
  const step = () => {
    const time = Math.min(1, (performance.now() - started) / TRAVEL_MS);
    move((1 - Math.cos(Math.PI * time)) / 2);
    if (time < 1 && picture.isConnected) journey.frame = requestAnimationFrame(step);
  };
  if (STILL.matches || !from.length) return move(1);
  move(0);
  journey.frame = requestAnimationFrame(step);
}
