"""Each control, from its event to the frame that shows Python's answer."""

from statistics import median, quantiles
from urllib.parse import urlencode

from lab.lesson.small.table import OPENING
from tests.browser.course import covering_routes
from tests.browser.hosting import hosted
from tests.browser.install import launch_chromium
from tests.browser.lab_page import LAPTOP, LabPage

MOVES = 40
# Uses each match of the selector in turn: a slider is moved through `stops`, a box is given them,
# and anything else is clicked. The clock stops after the frame that follows Python's last reply.
TIME_MOVES = """async ([selector, stops, moves]) => {
  const root = document.documentElement;
  const idle = () => root.dataset.python === "idle" || new Promise(done => {
    const watch = new MutationObserver(() => {
      if (root.dataset.python === "idle") done(watch.disconnect());
    });
    watch.observe(root, {attributeFilter: ["data-python"]});
  });
  const painted = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  const times = [];
  for (let move = 0; move < moves; move++) {
    await new Promise(done => setTimeout(done, 60 + 7 * (move % 5)));
    const controls = document.querySelectorAll(selector);
    const control = controls[move % controls.length];
    const start = performance.now();
    if (stops) control.value = stops[move % stops.length];
    const event = !stops ? "click" : control.matches("select") ? "change" : "input";
    control.dispatchEvent(new MouseEvent(event, {bubbles: true, cancelable: true}));
    await null;
    await idle();
    await painted();
    times.push(performance.now() - start);
  }
  return times;
}"""


def slider(name):
    return f"[data-knob={name}] [type=range]"


SUPPORTS = list(range(4, 20))
TABLES = ["\n".join(OPENING.splitlines()[:lines]) for lines in range(4, 9)]
CONTROLS = [
    ("sort", "step=read", "#rules th button", None),
    ("min support", "step=table", slider("support"), SUPPORTS),
    ("min confidence", "step=table", slider("confidence"), list(range(16))),
    ("min lift", "step=table", slider("lift"), list(range(0, 30, 3))),
    ("rule length", "step=table", "#length", ["3", "4", "any", "2"]),
    ("IF filter", "step=table", "#if", ["s", "sn", "sneak", "", "m", "midi"]),
    ("choose a rule", "step=read", "#rules tbody tr", None),
    ("new baskets", "step=live", ".sample-bar button:nth-of-type(3)", None),
    ("check an answer", "step=quiz", "[data-option=if], [data-option=either]", None),
    ("toy shop", "step=numbers", slider("both"), list(range(20))),
    ("confidence plot, knob", "step=table&view=confidence", slider("confidence"), list(range(16))),
    ("support plot, knob", "step=table&view=support&confidence=0", slider("support"), SUPPORTS),
    ("lift map, choose", "step=table&view=map", ".cell", None),
    ("Apriori, step", "step=apriori&task=converse", ".apriori button:nth-of-type(n+3)", None),
    ("Apriori, knob", "step=apriori&task=converse&frame=3", slider("support"), SUPPORTS),
    ("bundle discount", "step=bundle&task=break-even", slider("discount"), list(range(30))),
    ("periods", "step=shelf-life&task=appears", "#after", ["june", "march", "september"]),
    ("shelf test, 10,000 an arm", "step=cause&task=causal", "#run", None),
    ("funnel, choose", "step=luck&task=trust&shuffled=1", ".stage select", ["1", "2", "3"]),
    ("itemsets, knob", "step=table&view=itemsets", slider("support"), SUPPORTS),
    ("itemsets, sort", "step=table&view=itemsets", "#itemsets th button", None),
    ("small table, type", "step=small-table&frame=99&rows=%2C", "#rows", TABLES),
    ("small table, step", "step=small-table", ".transport button:nth-of-type(3)", None),
    ("lattice, knob", "step=small-table&part=lattice", slider("min_count"), list(range(6))),
    ("FP-growth, step", "step=small-table&part=tree", ".transport button:nth-of-type(3)", None),
    ("a fresh practice table", "step=practice", ".practice .buttons button", None),
    ("mystery shop, another case", "step=mystery", ".score a", None),
]
TIME_SHUFFLES = """() => new Promise(done => {
  const start = performance.now();
  new PerformanceObserver(list => {
    if (list.getEntriesByName("luck-shown").length) done(performance.now() - start);
  }).observe({type: "mark"});
  document.querySelector("#shuffled").click();
})"""


# From following the link to a step that has not been seen, to the frame that shows it whole.
TIME_ARRIVAL = """async (hash) => {
  const painted = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  const start = performance.now();
  document.body.appendChild(Object.assign(document.createElement("a"), {href: hash})).click();
  do await painted();
  while (document.querySelector("[data-python=busy], [aria-busy=true]"));
  return performance.now() - start;
}"""


def first_draws(lab):
    """Each route in order, with a pause at each step as if to read it."""
    times = {}
    for route, steps in covering_routes():
        for step in steps:
            if step["id"] not in times:
                hash_ = "#" + urlencode(
                    {"route": route, "step": step["id"], **step.get("settings", {})}, True
                )
                times[step["id"]] = lab.page.evaluate(TIME_ARRIVAL, hash_)
                lab.page.wait_for_timeout(2200 if step["id"] == "wiring" else 300)
    return times


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def report(playwright, site):
    print(f"Controls, {MOVES} moves each\n\n| | median | p95 |\n|---|---|---|")
    with hosted(site) as address, launch_chromium(playwright) as browser:
        lab = LabPage(browser.new_page(viewport=LAPTOP, service_workers="block"), address)
        lab.open().page.wait_for_timeout(3000)  # a student reads before touching anything
        firsts = first_draws(lab)
        times = list(firsts.values())
        print(
            f"| first draw of {len(times)} steps | {median(times):.0f} ms | {p95(times):.0f} ms |"
        )
        slowest = sorted(firsts, key=firsts.get)[-4:]
        for step in dict.fromkeys([*slowest, "mystery"]):
            print(f"| first draw of {step} | {firsts[step]:.0f} ms | |")
        for name, link, selector, stops in CONTROLS:
            times = lab.open(link).page.evaluate(TIME_MOVES, [selector, stops, MOVES])
            print(f"| {name} | {median(times):.0f} ms | {p95(times):.0f} ms |", flush=True)
        shuffles = [
            lab.open(f"step=luck&task=trust&seed={seed}").page.evaluate(TIME_SHUFFLES)
            for seed in range(7)
        ]
        print(f"| 200 shuffles | {median(shuffles):.0f} ms | worst of 7: {max(shuffles):.0f} ms |")
