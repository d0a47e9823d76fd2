// What opens over the table: the menu and its pages, the opening, and the warnings.

import { say, tell } from "./api.js";
import { button, closeDialogs, dialog, h } from "./dom.js";
import { checkTable, correct } from "./keeper.js";
import { remember, remembered } from "./memory.js";
import { showPiece } from "./sheet.js";

/** Until a first game of it has ended on this device, unless the menu says otherwise. @param {Scene} scene */
export function wantsAdvice({ title }) {
  return (remembered(`advice ${title}`) ?? "on") !== "off";
}

/** @param {Scene} scene */
export function noteEnd({ title }) {
  if (!remembered(`advice ${title}`)) remember(`advice ${title}`, "off");
}

/** @param {Scene} scene */
export function showOpening({ subtitle, opening }) {
  if (!opening) return;
  const story = opening.story.map((text) => h("p.story", {}, text));
  const goal = opening.goal.length > 0 && [h("h3", {}, say("goal")), opening.goal.map((text) => h("p", {}, text))];
  dialog(subtitle, [story, goal, h("p.keyword", {}, say("how_to"))], [say("begin")]);
}

/** @param {Sitting} sitting @param {Correction} pass @param {Warning} warning @param {() => unknown} goOn */
export function warnOfPass(sitting, pass, { loses, winning, lines = [] }, goOn) {
  const content = [
    winning && h("p.warning", {}, say("could_win", { move: winning.group })),
    loses && h("p.warning", {}, say("would_lose")),
    lines.length > 0 && [
      h("p", {}, say("will_happen")),
      h(
        "ul",
        {},
        lines.map((line) => h("li", {}, line)),
      ),
    ],
  ];
  /** @type {[string, (() => unknown)?][]} */
  const buttons = [[say("not_yet")], [pass.group, goOn]];
  if (winning) buttons.push([winning.group, () => sitting.play(winning)]);
  dialog(`${pass.group}?`, content, ...buttons);
}

/** @param {() => unknown} goOn */
export function warnOfUndo(goOn) {
  dialog(`${say("undo")}?`, h("p", {}, say("undo_reveals")), [say("cancel")], [say("undo"), goOn]);
}

/** @param {Sitting} sitting */
export async function showHistory(sitting) {
  /** @type {{account: Told[], names: Record<string, string>} | undefined} */
  const history = await sitting.ask("history").catch(tell);
  if (!history) return;
  const turns = history.account.map(({ lines }) => {
    const keys = [...new Set(lines.flatMap((line) => line.keys))].filter(
      (key) => history.names[key] && !sitting.scene.curtain,
    );
    const named = keys.map((key) => button("named", "", history.names[key], () => showPiece(sitting, key)));
    return h(
      "li",
      {},
      lines.map(({ text }) => h("p", {}, text)),
      h("div.row", {}, named),
    );
  });
  dialog(say("log"), h("ol.history", {}, turns), [say("close")]);
  turns.at(-1)?.scrollIntoView({ block: "end" });
}

/** @param {Sitting} sitting */
async function showRules(sitting) {
  const chapters = /** @type {Chapter[]} */ ((await sitting.ask("rules")).chapters);
  const drawn = chapters.map(({ heading, text, items, numbered }) => [
    heading && h("h3", {}, heading),
    text && h("p", {}, text),
    items.length > 0 &&
      h(
        numbered ? "ol" : "ul",
        {},
        items.map(([name, about]) => h("li", {}, name && h("strong", {}, about ? `${name}: ` : name), about)),
      ),
  ]);
  dialog(say("rules"), drawn, [say("close")]);
}

/** @param {Sitting} sitting */
async function showLinks(sitting) {
  const links = /** @type {{name: string, url: string, code: string}[]} */ ((await sitting.ask("links")).links);
  const drawn = links.map(({ name, url, code }) =>
    h(
      "div.link",
      {},
      h("h3", {}, name),
      h("img", { src: code, alt: say("code_of", { name }) }),
      h("a", { href: url }, say("play_here", { name })),
    ),
  );
  dialog(say("devices"), [h("p", {}, say("devices_text")), h("div.row", {}, drawn)], [say("close")]);
}

/** @param {Sitting} sitting */
async function showStops(sitting) {
  /** @type {{watched: boolean, phases: (Named & {stop: string})[]}} */
  const { watched, phases } = await sitting.ask("stops");
  const labels = {
    "": say(watched ? "stop_might" : "stop_able"),
    ...(watched && { able: say("stop_able") }),
    always: say("stop_always"),
    never: say("stop_never"),
  };
  const rows = phases.map(({ id, name, stop }) => {
    const options = Object.entries(labels).map(([value, label]) =>
      h("option", { value: value || "usual", selected: value === stop }, label),
    );
    const list = /** @type {HTMLSelectElement} */ (h("select", {}, options));
    list.addEventListener("change", () =>
      sitting.ask("stops", { phase: id, stop: list.value.replace("usual", "") }).catch(tell),
    );
    return h("label.stop", {}, name, list);
  });
  dialog(say("stops"), [h("p", {}, say("stops_text"), " ", watched && say("stops_watched")), rows], [say("close")]);
}

/** @param {Sitting} sitting */
export function showMenu(sitting) {
  const { scene } = sitting;
  /** @param {string} picture @param {string} key @param {(sitting: Sitting) => unknown} open */
  const entry = (picture, key, open) =>
    button("", picture, say(key), async () => {
      closeDialogs();
      await Promise.resolve(open(sitting)).catch(tell);
    });
  const advise = () => {
    remember(`advice ${scene.title}`, wantsAdvice(scene) ? "off" : "on");
    sitting.redraw();
  };
  const entries = [
    entry("book-open", "rules", showRules),
    entry("scroll-text", "log", showHistory),
    !scene.curtain && entry("lightbulb", wantsAdvice(scene) ? "advice_off" : "advice_on", advise),
    scene.hasPasses && sitting.seats.length > 0 && entry("skip-forward", "stops", showStops),
    scene.canHide && entry("eye-off", "hide", () => sitting.sit([])),
    scene.keeper && [entry("clipboard-list", "keeper.layout", checkTable), entry("wrench", "keeper.correct", correct)],
    scene.lan && entry("qr-code", "devices", showLinks),
    scene.shared && entry("house", "home", () => location.assign("#")),
  ];
  dialog(`${scene.title} · ${scene.subtitle}`, h("div.menu", {}, entries), [say("close")]);
}
