// The author's tools beside the table, in place of the app's file of this name.

import { say, tell } from "./api.js";
import { button, h, notify } from "./dom.js";
import { showPrinted, showSource, traced } from "./inspector.js";

// How often it asks whether a file has been saved.
const LOOK_MS = 100;

const panel = h("aside", { id: "studio", "aria-label": "Studio" });
document.head.append(h("link", { rel: "stylesheet", href: "studio.css" }));
setInterval(() => document.hidden || document.dispatchEvent(new Event("news")), LOOK_MS);
addEventListener("hashchange", () => panel.remove());

/** @type {{sitting: Sitting, news: string, refresh: (bench: Bench) => void, select: (key?: string) => void} | undefined} */
let tools;

/** @param {string} key @param {boolean} open @param {Child[]} content */
function section(key, open, ...content) {
  return h("details", { open }, h("summary", {}, say(key)), content);
}

/** @param {string} key @param {Record<string, unknown>} attributes */
function field(key, attributes = {}) {
  return /** @type {HTMLInputElement} */ (h("input", { "aria-label": say(key), placeholder: say(key), ...attributes }));
}

/** @param {string} key */
function list(key) {
  return /** @type {HTMLSelectElement} */ (h("select", { "aria-label": say(key) }));
}

/** What was chosen stays so. @param {HTMLSelectElement} select @param {string[][]} options each a value and a label */
function offer(select, options) {
  const chosen = select.value;
  select.replaceChildren(...options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)));
}

/** @param {string} key @param {() => Promise<unknown>} submit @param {Child[]} content */
function form(key, submit, ...content) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit().catch(tell);
  };
  return h("form.row", { onsubmit }, content, h("button.button", { type: "submit" }, say(key)));
}

/** @param {Sitting} sitting @param {HTMLElement} output */
function timeline(sitting, output) {
  const [steps, branches] = [h("ol.timeline"), h("div.row")];
  /** @param {Bench} bench */
  const refresh = (bench) => {
    const rows = [{ seat: null, text: say("studio.setup") }, ...bench.steps].map(({ seat, text }, to) => {
      const trace = async () => traced(sitting, output, await sitting.ask("trace", { step: to }));
      const label = seat && bench.seats.length > 1 ? `${seat}: ${text}` : text;
      return h(
        "li",
        { "data-later": to > bench.at },
        button("step", "", label, () => sitting.change("go", { to }), { "aria-current": to === bench.at && "step" }),
        button("", "", say("studio.trace"), () => trace().catch(tell)),
      );
    });
    steps.replaceChildren(...rows);
    steps.scrollTop = rows[bench.at].offsetTop - steps.clientHeight / 2;
    branches.replaceChildren(
      ...bench.branches.map((count, branch) =>
        button("", "route", say("studio.branch", { count }), () => sitting.change("go", { branch })),
      ),
    );
  };
  return { drawn: section("studio.timeline", true, steps, branches), refresh };
}

/** @param {Sitting} sitting */
function playtest(sitting) {
  const games = field("studio.games", { type: "number", min: 1, max: 1000, value: 20 });
  const [bar, report] = [
    /** @type {HTMLProgressElement} */ (h("progress", { hidden: true })),
    h("pre", { tabindex: 0 }),
  ];
  const run = async () => {
    let state = await sitting.ask("playtest", { games: games.valueAsNumber || 1 });
    for (; ; state = await sitting.ask("playtest")) {
      Object.assign(bar, { max: state.games, value: state.played, hidden: Boolean(state.report) });
      report.textContent = state.report || `${state.played}/${state.games}`;
      if (state.report) return;
      await new Promise((resume) => setTimeout(resume, 500));
    }
  };
  const stop = button("", "", say("cancel"), () => sitting.ask("playtest", { games: 0 }));
  return section("studio.playtest", false, form("start", run, games), h("div.row", {}, bar, stop), report);
}

/** @param {Sitting} sitting */
function build(sitting) {
  const [stopped, warnings, output, secrets] = [
    h("p.warning", { role: "alert" }),
    h("pre", { tabindex: 0 }),
    h("div.output"),
    h("dl"),
  ];
  const [view, card, zone] = [list("studio.view"), list("studio.card"), list("studio.zone")];
  const [move, effects, name] = [field("studio.move"), field("studio.effects"), field("studio.name")];
  const past = timeline(sitting, output);
  /** @type {Bench | undefined} */
  let latest;
  /** The very piece, where one was tapped on the table. */
  let tapped = "";
  const key = () => (tapped.startsWith(`${card.value}.`) ? tapped : card.value);
  const chosen = () => latest?.cards.find((each) => each.key === card.value);
  const offerZones = () => {
    const fitting = (latest?.zones ?? []).filter((each) => chosen()?.kinds.includes(each.kind));
    offer(
      zone,
      fitting.map((each) => [each.code, each.name]),
    );
  };
  /** @param {object} about */
  const whyNot = async (about) => traced(sitting, output, await sitting.ask("why_not", about));
  /** @param {string} word @param {() => Promise<unknown>} then */
  const action = (word, then) => button("", "", say(word), () => then().catch(tell));
  const record = async () => notify(say("studio.recorded", await sitting.ask("record", { name: name.value })));
  card.addEventListener("change", offerZones);
  view.addEventListener("change", () => sitting.change("look", { seat: view.selectedIndex }));

  panel.replaceChildren(
    stopped,
    warnings,
    past.drawn,
    section(
      "studio.card",
      true,
      card,
      h(
        "div.row",
        {},
        action("studio.source", () => showSource(sitting, { key: key() })),
        action("studio.why_not", () => whyNot({ key: key() })),
        action("studio.printed", () => showPrinted(sitting, key())),
      ),
      form("studio.put", () => sitting.change("arrange", { effects: `put ${chosen()?.code} in ${zone.value}` }), zone),
    ),
    output,
    section(
      "studio.try",
      false,
      form("studio.explain", () => whyNot({ move: move.value }), move),
      form("studio.arrange", () => sitting.change("arrange", { effects: effects.value }), effects),
    ),
    section("studio.secrets", false, view, secrets),
    section("studio.example", false, h("p", {}, say("studio.example_text")), form("studio.record", record, name)),
    playtest(sitting),
  );
  return {
    sitting,
    news: "",
    /** @param {Bench} bench */
    refresh(bench) {
      latest = bench;
      const next = bench.steps[bench.at]?.text;
      stopped.textContent = bench.stopped && `${next ? say("studio.stopped", { move: next }) : ""} ${bench.stopped}`;
      warnings.textContent = bench.warnings;
      past.refresh(bench);
      offer(
        card,
        bench.cards.map((each) => [each.key, each.name]),
      );
      offerZones();
      offer(
        view,
        [say("studio.mover"), ...bench.seats].map((each) => [each, each]),
      );
      view.selectedIndex = bench.seat;
      secrets.replaceChildren(...bench.secrets.flatMap((it) => [h("dt", {}, it.name), h("dd", {}, it.text)]));
    },
    select(piece = "") {
      const own = latest?.cards.find((each) => `${piece}.`.startsWith(`${each.key}.`));
      if (!own || piece === tapped) return;
      [tapped, card.value] = [piece, own.key];
      offerZones();
    },
  };
}

/** @param {Sitting} sitting */
export function drawExtras(sitting) {
  if (tools?.sitting !== sitting) tools = build(sitting);
  if (!panel.isConnected) document.body.append(panel);
  tools.select(sitting.choice.reading?.keys[0]);
  if (tools.news === sitting.scene.news) return;
  tools.news = sitting.scene.news;
  sitting.ask("bench").then(tools.refresh, tell);
}
