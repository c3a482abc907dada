/** Homework that was set in the page. It is a route whose id spells it out, so its link is all of it:
 * `set.TITLE.STEP STEP.SEED`, with `each` in place of the seed for a sample each.
 */
import { config } from "../config.js";
import { given } from "../link.js";
import { keep, record } from "./store.js";

export const LONGEST_TITLE = 80;
const SPELLING = new RegExp(`^set\\.(.{1,${LONGEST_TITLE}})\\.([^.]+)\\.(\\d{1,10}|each)$`);

/** @param {string} step */
const spelled = (step) => step.replace(/[. %]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

/** @param {string} title @param {string[]} steps @param {number | null} seed */
export const assignmentId = (title, steps, seed) =>
  `set.${title}.${steps.map(spelled).join(" ")}.${seed ?? "each"}`;

const taught = config.chapters.flatMap(({ steps, tools }) => (tools ? [] : steps));
export const handInStep = taught.find(({ stage }) => stage === "hand-in");

/** Steps that the lesson has since lost are left out. @param {string} id @returns {Route | undefined} */
function read(id) {
  const [, title, list = "", seed] = id.match(SPELLING) ?? [];
  const named = list.split(" ").flatMap((name) => {
    const known = [...taught.map((step) => step.id), ...Object.keys(config.moved)];
    const step = known.find((one) => spelled(one) === name);
    return step ? (taught.some(({ id }) => id === step) ? step : config.moved[step]) : [];
  });
  if (!named.length || !handInStep || Number(seed) > config.settings.seed.high) return undefined;
  const steps = [...new Set([...named, handInStep.id])];
  const set = { seed: seed === "each" ? null : Number(seed) };
  return { id, title, about: "", objectives: [], steps, minutes: 0, set };
}

/** @type {Map<string, Route | undefined>} */
const known = new Map();

/** The same id always gives the same object. @param {string | null} [id] */
export function assignment(id = given("route")) {
  if (id && !known.has(id)) known.set(id, read(id));
  return id ? known.get(id) : undefined;
}

/** The seeds that this student's answers count on. Two devices may each have dealt one.
 * @param {Route} route */
function seedsOf({ id, set }) {
  if (typeof set?.seed === "number") return [set.seed];
  return record()
    .all("note")
    .flatMap(({ name, value }) => (name === `sample/${id}/${value}` ? Number(value) : []));
}

/** The student's baskets for an assignment: those last worked on, or else the first dealt.
 * @param {Route} route @returns {number | undefined} */
export function assignedSeed(route) {
  const seeds = seedsOf(route);
  const worked = record()
    .all("attempt")
    .findLast(({ on, verdict }) => verdict !== "shown" && seeds.includes(on.seed));
  return worked?.on.seed ?? seeds[0];
}

/** What a file says of the route that it is for. @param {Route} route */
export const described = ({ id, title, steps, set }) => ({ id, title, steps, ...set });

/** Note the assignment in the record, so that a progress file can be marked against it too.
 * @param {Route} route @param {number} seed for a student who has yet to be dealt one */
export function takeUp(route, seed) {
  keep(`assignment/${route.id}`, JSON.stringify(described(route)));
  if (!seedsOf(route).length) keep(`sample/${route.id}/${seed}`, `${seed}`);
}

/** Whether an attempt counts towards a route. An assignment wants its own baskets, where they matter.
 * @param {Route} route @param {Attempt} attempt */
export const countsFor = (route, { on, variant }) =>
  !route.set || !("seed" in on) || !variant.includes(",") || seedsOf(route).includes(on.seed);
