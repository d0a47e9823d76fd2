// The screen of a game: its bar, its panels and its dock, or the curtain that hides them.

import { say, wordsFor } from "./api.js";
import { drawDock } from "./dock.js";
import { button, dialog, h, icon, notify, show } from "./dom.js";
import { keeperSteps } from "./keeper.js";
import { drawPanel, mapColumns } from "./panels.js";

const MOST_PIPS = 12;

/** @param {Meter} meter */
function drawMeter({ label, text, most, icon: name, colour }) {
  const pips =
    most && most <= MOST_PIPS ? Array.from({ length: most }, (_, at) => h(at < Number(text) ? "i.full" : "i")) : [];
  const value = h("strong", {}, most ? say("of", { value: text, most }) : text);
  return h(
    `li.meter.${colour}`,
    {},
    icon(name),
    h("span", {}, h("small", {}, label), " ", value, pips.length > 0 && h("span.pips", {}, pips)),
  );
}

/** @param {Sitting} sitting */
async function showRules(sitting) {
  const chapters = /** @type {Chapter[]} */ ((await sitting.ask("rules")).chapters);
  const drawn = chapters.map(({ heading, text, items, numbered }) => [
    h("h3", {}, heading),
    text && h("p", {}, text),
    items.length > 0 &&
      h(
        numbered ? "ol" : "ul",
        {},
        items.map(([name, about]) => h("li", {}, name && h("strong", {}, `${name}: `), about)),
      ),
  ]);
  dialog(say("rules"), say("close"), drawn);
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
  dialog(say("devices"), say("close"), h("p", {}, say("devices_text")), h("div.row", {}, drawn));
}

/** @param {Sitting} sitting */
function drawBar(sitting) {
  const { title, subtitle, you, shared, lan, curtain, canUndo, moves, meters } = sitting.scene;
  /** @param {(sitting: Sitting) => Promise<void>} open */
  const opening = (open) => () => open(sitting).catch((problem) => notify(wordsFor(problem)));
  const tools = [
    !curtain && button("", "undo", say("undo"), () => sitting.change("undo"), { disabled: !canUndo }),
    !curtain &&
      button("", "lightbulb", say("hint"), () => sitting.hint(), { disabled: !moves.length || !sitting.seats.length }),
    button("", "book-open", say("rules"), opening(showRules)),
    lan && button("", "qr-code", say("devices"), opening(showLinks)),
    shared && h("a.button", { href: "#", title: say("home") }, icon("house"), h("span", {}, say("home"))),
  ];
  const heading = h("h1", {}, title, " ", h("small", {}, !curtain && you ? say("you", { name: you }) : subtitle));
  return h(
    "header.bar",
    {},
    heading,
    !curtain && meters.length > 0 && h("ul.meters", {}, meters.map(drawMeter)),
    h("nav.row", {}, tools),
  );
}

/** @param {Sitting} sitting */
function drawBanners(sitting) {
  const { author, fault, unsaved } = sitting.scene;
  const offer = [
    h("p", {}, say("changed")),
    button("main", "refresh-cw", say("restart"), () => sitting.change("restart")),
  ];
  /** @param {string} text @param {string} cause */
  const warn = (text, cause) => h("div.banner", { role: "alert" }, h("p", {}, text), h("pre", { tabindex: 0 }, cause));
  return [
    fault && warn(say("fault"), fault),
    unsaved && warn(say("unsaved"), unsaved),
    author &&
      h(
        "div.banner",
        { role: "status" },
        author.problems ? [h("p", {}, say("broken")), h("pre", { tabindex: 0 }, author.problems)] : offer,
      ),
  ];
}

/** @param {Sitting} sitting @param {Seats[]} curtain */
function drawCurtain(sitting, curtain) {
  const buttons = curtain.map(({ seats, name }) =>
    button("main", "eye", name, () => sitting.sit(seats), { "data-home": true }),
  );
  return h(
    "main.curtain",
    {},
    icon("eye-off"),
    h("h2", {}, say("curtain")),
    h("p", {}, say("curtain_text")),
    h("div.row", {}, buttons),
  );
}

/** A long table scrolls to the pieces that have moves, unless one of them shows already. @param {HTMLElement} table */
function bringMovesIntoSight(table) {
  const { top, bottom } = table.getBoundingClientRect();
  const ready = [...table.querySelectorAll("[data-state=ready]")];
  const boxes = ready.map((each) => each.getBoundingClientRect());
  if (!boxes.some((box) => box.top >= top && box.bottom <= bottom)) ready[0]?.scrollIntoView({ block: "center" });
}

let introduced = "";

/** @param {Sitting} sitting @param {boolean} isNew whether the game has changed since it was last drawn */
export function drawTable(sitting, isNew) {
  const scene = sitting.scene;
  const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));
  document.title = `${scene.title} · ${scene.subtitle}`;
  const columns = mapColumns();
  window.onresize = () => sitting.left.signal.aborted || columns === mapColumns() || drawTable(sitting, false);
  if (scene.curtain) {
    spoken.textContent = "";
    notify("");
    show(h("div.game.hidden", {}, drawBar(sitting), drawCurtain(sitting, scene.curtain)));
    return;
  }
  const panels = scene.panels.map((panel) => drawPanel(sitting, panel));
  const attributes = { "aria-label": say("table"), "data-scrolls": scene.keeper ? scene.version : "table" };
  const table = h(
    "main.table",
    attributes,
    drawBanners(sitting),
    scene.keeper && keeperSteps(scene, scene.keeper),
    panels,
  );
  show(h("div.game", {}, drawBar(sitting), table, drawDock(sitting)));
  if (scene.declined && !sitting.selected.length) notify(say("declined"));
  if (!isNew) return;
  spoken.textContent = [...scene.latest, scene.outcome?.verdict ?? scene.prompt].join(" ");
  notify(scene.notice);
  if (!scene.keeper) bringMovesIntoSight(table);
  if (scene.intro.length && introduced !== sitting.token) {
    introduced = sitting.token;
    dialog(
      scene.subtitle,
      say("begin"),
      scene.intro.map((text) => h("p.story", {}, text)),
    );
  }
}
