/** Which baskets are this student's: the class's seed, and the numbers that they were dealt. */
import { config, defaults } from "../config.js";
import { cameByLink, change, given, pin } from "../link.js";
import { assignedSeed, assignment, takeUp } from "./assignment.js";
import { keep, own, recall, record } from "./store.js";

const DEALT = /** @type {const} */ (["draw", "mystery", "exercise"]);
const anyNumber = () => 1 + Math.floor(Math.random() * 999999);

/** An assignment's own seed outranks the class's, and picks its mystery shop too.
 * @param {"seed" | "mystery"} name */
function ofClass(name) {
  const route = assignment();
  const assigned = route && (name === "seed" ? assignedSeed(route) : route.set?.seed);
  return assigned?.toString() ?? recall(`class/${name}`) ?? own.note(`class/${name}`);
}

export const classSeed = () => Number(ofClass("seed") ?? config.settings.seed.default);

/** A seed or a shop in a link from outside is the class's. A link that names none keeps the class's. */
export function followClass() {
  if (given("embed")) return;
  const [route, fromOutside] = [assignment(), cameByLink()];
  if (route) takeUp(route, anyNumber());
  // An address that a classmate copied holds their baskets.
  if (route && fromOutside) pin({ seed: null, mystery: null });
  for (const name of fromOutside ? /** @type {const} */ (["seed", "mystery"]) : []) {
    const number = given(name) ?? "";
    if (/^\d+$/.test(number) && Number(number) <= config.settings[name].high)
      keep(`class/${name}`, number);
  }
  if (given("seed") === null && classSeed() !== config.settings.seed.default)
    pin({ seed: classSeed() });
  if (given("mystery") === null && ofClass("mystery")) pin({ mystery: `${ofClass("mystery")}` });
}

/** The mystery shop that this student will be given, dealt now if need be. */
export function comingMystery() {
  if (!recall("mystery")) keep("mystery", String(anyNumber()));
  return `${given("mystery") ?? recall("mystery")}`;
}

/** @param {typeof DEALT[number]} name @param {string} [number] */
export function dealNumber(name, number = String(anyNumber())) {
  keep(name, number);
  change({ [name]: number });
}

/** Go on with the numbers that were last worked on, not ones that were only dealt or looked at. */
export function resumeWork() {
  const worked = record()
    .all("attempt")
    .filter(({ verdict }) => verdict !== "shown");
  for (const name of DEALT) {
    const latest = worked.findLast(({ on }) => name in on);
    if (latest) keep(name, `${latest.on[name]}`);
  }
  change(defaults(["seed", ...DEALT]));
}
