// The screen of a game: its bar, the score, the stage, the tray and the dock, or the curtain that hides them.

import { say } from "./api.js";
import { drawBoard, fit, zoomTool } from "./boards.js";
import { noteEnd, showMenu, showOpening } from "./dialogs.js";
import { drawDock, told } from "./dock.js";
import { all, button, h, icon, notify, show, tool } from "./dom.js";
import { drawExtras } from "./extras.js";
import { markFresh, showChanges, snapshot } from "./motion.js";
import { badges, closedPile, everyPiece, group, handle } from "./pieces.js";
import { showReasons } from "./sheet.js";

/** @typedef {import("./pieces.js").Pen} Pen */

const MOST_PIECES_TAPPED = 40;

/** By how much each number changed with the latest move. @type {Map<string, number>} */
let changes = new Map();

/** @param {Sitting} sitting @param {Meter} meter */
function drawMeter(sitting, { label, text, most, icon: name, colour, of }) {
  const change = (of && changes.get(String(of))) || 0;
  const content = [
    icon(name),
    h(
      "span",
      {},
      label && h("small", {}, label),
      " ",
      h("strong", {}, most ? `${text}/${most}` : text),
      change !== 0 && h("span.change", {}, change > 0 ? `+${change}` : `−${-change}`),
    ),
  ];
  return of
    ? h(
        `button.meter.${colour}`,
        { type: "button", "data-id": `meter ${of}`, onclick: () => showReasons(sitting, of) },
        content,
      )
    : h(`span.meter.${colour}`, {}, content);
}

/** @param {Pen} pen @param {Seat} seat @param {boolean} isMine */
function drawSeat(pen, seat, isMine) {
  const name = h(
    "span.name",
    {},
    icon(seat.bot ? "bot" : "user"),
    h("span.long", {}, seat.name),
    h("span.short", { "aria-hidden": "true" }, seat.number),
    (seat.bot || isMine) && h("small", {}, say(seat.bot ? "bot" : "you")),
  );
  return h(
    `div.piece.seat.seat-${((seat.number - 1) % 6) + 1}`,
    { "data-acts": seat.acts },
    handle(pen, seat, false, name, badges(seat)),
  );
}

/** @param {Sitting} sitting */
function drawBar(sitting) {
  const { title, subtitle, curtain, canUndo, moves, boards } = sitting.scene;
  const tools = !curtain && [
    boards.length > 0 && zoomTool(),
    tool("undo", say("undo"), () => sitting.undo(), { disabled: !canUndo }),
    tool("lightbulb", say("hint"), () => sitting.hint(), { disabled: !moves.length || !sitting.seats.length }),
  ];
  return h(
    "header.bar",
    {},
    h("h1", {}, title, " ", h("small", {}, subtitle)),
    h(
      "nav",
      {},
      tools,
      tool("menu", say("menu"), () => showMenu(sitting)),
    ),
  );
}

/** @param {Sitting} sitting */
function drawBanners(sitting) {
  const { author, fault, unsaved, volatile } = sitting.scene;
  /** @param {string} text @param {string} cause */
  const warn = (text, cause) => h("div.banner", { role: "alert" }, h("p", {}, text), h("pre", { tabindex: 0 }, cause));
  const offer = [
    h("p", {}, say("changed")),
    button("main", "refresh-cw", say("restart"), () => sitting.change("restart")),
  ];
  return [
    volatile && h("div.banner", { role: "alert" }, say("not_stored")),
    fault && warn(say("fault"), fault),
    unsaved && warn(say("unsaved"), unsaved),
    author && (author.problems ? warn(say("broken"), author.problems) : h("div.banner.row", { role: "status" }, offer)),
  ];
}

/** What all may know has happened is told here too, while the device changes hands. @param {Sitting} sitting @param {Seats[]} curtain */
function drawCurtain(sitting, curtain) {
  const { others, account, thinking } = sitting.scene;
  /** @param {string} style @param {string} key */
  const sitter =
    (style, key) =>
    (/** @type {Seats} */ { seats, name }) =>
      button(style, "eye", say(key, { name }), () => sitting.sit(seats), { "data-home": true });
  return h(
    "main.curtain",
    {},
    drawBanners(sitting),
    h("h2", {}, icon("eye-off"), say("curtain")),
    h("p", {}, say(thinking && !curtain.length ? "thinking" : "curtain_text")),
    h("div.row", {}, curtain.map(sitter("main", "i_am"))),
    account.length > 0 && h("div.news", { tabindex: 0, "data-ends": true }, told(account)),
    h("div.row", {}, others.map(sitter("", "look_as"))),
  );
}

/** @param {Sitting} sitting */
function drawGame(sitting) {
  const { meters, supplies, seats, boards, groups, tray, present, ground, outcome } = sitting.scene;
  const lights = sitting.choice.lights();
  const isCrowded = everyPiece({ ...sitting.scene, boards: [] }, false).length > MOST_PIECES_TAPPED;
  const pen = (/** @type {string} */ region) => ({ choice: sitting.choice, lights, region, isCrowded });
  const shown = seats.filter((seat) => seats.length > 1 || seat.corner.length || seat.facts.length);
  const isMine = (/** @type {Seat} */ seat) => present.length < seats.length && present.includes(seat.number);
  const laid =
    groups.length > 0 &&
    h(
      "div.groups",
      { "data-scrolls": "groups", tabindex: 0 },
      groups.map((each) => group(pen("table"), each)),
    );
  return h(
    `div.game.${ground}`,
    {
      "data-over": Boolean(outcome),
      "data-board": boards.length > 0,
      "data-keeper": Boolean(sitting.scene.keeper?.steps.length),
    },
    drawBar(sitting),
    h(
      "main.table",
      { "aria-label": say("table") },
      h(
        "div.score",
        { "data-scrolls": "score" },
        meters.map((each) => drawMeter(sitting, each)),
        shown.map((seat) => drawSeat(pen("seat"), seat, isMine(seat))),
        supplies.map((each) => drawMeter(sitting, each)),
      ),
      drawBanners(sitting),
      h(
        "div.stage",
        {},
        boards.map((board) => drawBoard(pen("board"), board)),
        laid,
      ),
      tray.length > 0 &&
        h(
          "div.tray",
          { "data-scrolls": "tray", tabindex: 0 },
          tray.map((each) => (each.closed ? closedPile(pen("tray"), each) : group(pen("tray"), each))),
        ),
    ),
    drawDock(sitting),
  );
}

function fitAll() {
  for (const view of all(".view")) fit(view);
  // Of a long account, the end is what matters.
  for (const each of all("[data-ends] .account"))
    each.lastElementChild?.lastElementChild?.scrollIntoView({ block: "nearest" });
}

/** A stage that scrolls goes to what is lit, or else to what was last named, unless that shows already. @param {Scene} scene */
function bringIntoSight({ account, about }) {
  const named =
    about[0]?.id ??
    account
      .at(-1)
      ?.lines.at(-1)
      ?.keys.findLast((key) => !key.startsWith("seat."));
  for (const region of all(".groups, .view, .tray")) {
    const frame = region.getBoundingClientRect();
    const lit = all("[data-state=target]", region);
    const wanted = lit.length
      ? lit
      : all("[data-key]", region).filter((each) => each.dataset.key === named && !region.matches(".tray"));
    const isInside = (/** @type {DOMRect} */ box) =>
      box.top >= frame.top && box.bottom <= frame.bottom && box.left >= frame.left && box.right <= frame.right;
    if (!wanted.some((each) => isInside(each.getBoundingClientRect())))
      wanted[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/** The screens that have been told the opening of their game. @type {Set<string>} */
const opened = new Set();

/** @param {Sitting} sitting @param {Scene} [before] the last scene, if this one is new */
export function drawTable(sitting, before) {
  const { scene } = sitting;
  const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));
  document.title = `${scene.title} · ${scene.subtitle}`;
  drawExtras(sitting);
  if (scene.curtain) {
    spoken.textContent = "";
    notify("");
    return show(h("div.game.hidden", {}, drawBar(sitting), drawCurtain(sitting, scene.curtain)), fitAll);
  }
  const hasMoved = before && before.version !== scene.version;
  if (hasMoved) {
    const earlier = new Map((before.meters ?? []).map(({ of, text }) => [String(of), Number(text)]));
    changes = new Map(
      scene.meters.map(({ of, text }) => [String(of), Number(text) - (earlier.get(String(of)) ?? Number(text))]),
    );
  }
  const was = hasMoved && snapshot();
  show(drawGame(sitting), fitAll);
  if (hasMoved || sitting.choice.isBegun) bringIntoSight(hasMoved ? scene : { ...scene, account: [], about: [] });
  if (was) showChanges(was, scene.account);
  else markFresh();
  if (!before) return;
  spoken.textContent = [
    ...scene.account.flatMap(({ lines }) => lines.map((line) => line.text)),
    scene.outcome?.verdict ?? scene.prompt,
  ].join(" ");
  if (scene.declined) notify(say("declined"));
  if (scene.outcome) noteEnd(scene);
  const game = `${sitting.token} ${scene.subtitle} ${scene.present}`;
  if (scene.opening && !opened.has(game)) showOpening(scene);
  opened.add(game);
}
