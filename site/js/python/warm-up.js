/** Run the commonest requests once, while the student is still reading.
 *
 * The first use of each then answers as fast as later ones. It also leads Chromium to save the
 * machine code that it has made for Python, which start-up alone seldom does. A reload uses that.
 */
import { settingPairs } from "../link.js";
import { isIdle, send } from "./engine.js";

const PAUSE_MS = 40;
const REQUESTS = [
  "evidence.of_toy",
  "evidence.receipts",
  "table.caption",
  "pictures.lift_map",
  "apriori.run",
];
const ROUNDS = 3;

let started = false;

export async function warmUp() {
  if (started) return;
  started = true;
  for (const ask of Array(ROUNDS).fill(REQUESTS).flat()) {
    await new Promise((rested) => setTimeout(rested, PAUSE_MS));
    if (isIdle()) await send({ ask, link: settingPairs(["seed"]) });
  }
}
