/** What the build writes into the page, and what the page stores. python/door.d.ts has the rest. */

type Facts = Record<string, string>;
/** New values for settings; null puts one back to its default. */
type Changes = Record<string, string | number | boolean | string[] | null>;
type Slide = "question" | "evidence" | "answer";
type Step = Door.Step;
type Task = Door.Task;
type Row = Door.Row;
type Ask = keyof Door.Requests;
type Args<Name extends Ask> = Door.Requests[Name]["args"];
type ValueOf<Name extends Ask> = Door.Requests[Name]["value"];

interface Reply<Value = unknown> {
  value?: Value;
  error?: Door.Refusal;
  /** The settings that Python read. A reply that Python never gave may depend on any. */
  uses?: string[];
  damaged?: string[];
}

interface Runtime {
  files: Record<string, { url: string; bytes: number }>;
  /** For a module of lab.page.views, the pack that must be downloaded first. */
  onDemand: Record<string, string>;
  lock: import("pyodide").Lockfile;
}

interface StepOutline {
  id: string;
  title: string;
  stage: string;
  settings: Changes;
  /** It has questions, and no minutes of a class. */
  selfStudy: boolean;
  tasks: string[];
}

interface Chapter {
  title: string;
  tools: boolean;
  url: string;
  steps: StepOutline[];
}

interface Route {
  id: string;
  title: string;
  about: string;
  objectives: string[];
  steps: string[];
  minutes: number;
  /** The route to take next. */
  next?: string;
  /** For homework that was set in the page. No seed means a sample for each student. */
  set?: { seed: number | null };
}

interface Term {
  id: string;
  name: string;
  also?: string;
  means: string;
}

interface Config {
  shop: string;
  runtime: Runtime;
  entries: Record<string, string>;
  settings: Record<string, Door.Setting>;
  chapters: Chapter[];
  firstChapter: Step[];
  routes: Route[];
  /** For a step that has gone, the one that takes its place. */
  moved: Record<string, string>;
  glossary: string;
  /** Where the list of the data sets that the site ships is. */
  dataSets: string;
  /** Where the questions that format version 1 answered are. */
  version1: string;
}

/** What the record needs of a task. */
type Question = Pick<
  Task,
  "id" | "print" | "input" | "ask" | "option" | "answer" | "predict" | "tag" | "rule" | "follows"
>;

/** The three kinds of entry in a student's record. docs/progress.md explains the fields. */
type Entry = Attempt | Writing | Note;

interface Stamped {
  id: string;
  at: number;
  name: string;
}

interface Attempt extends Stamped, Door.Checked {
  kind: "attempt";
  title: string;
  print: string;
  variant: string;
  asked: string;
  options: Record<string, string>;
  stakes: "" | "prediction" | "one try";
  picked: string;
  seen: boolean;
  unrecorded: number;
  /** The link's settings, where they are the answer. */
  screen?: string[][];
}

interface Writing extends Stamped {
  kind: "text";
  value: string;
  replaces: Record<string, number>;
}

interface Note extends Stamped {
  kind: "note";
  value: string;
}

/** A worker, and what it said before anyone listened. */
interface Spawned {
  worker: Worker;
  missed: Event[];
}

/** Set by python/head-start.js. */
interface Window {
  spawnPython(cache: RequestCache, script?: string): Spawned;
  firstPython?: Spawned;
}
