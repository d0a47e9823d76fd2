// Maps, grids and stacks. A cell has a fixed place, and as much room as the screen and the zoom give it.

import { say } from "./api.js";
import { all, h, icon, svg, tool } from "./dom.js";
import { badges, chip, handle, lyingOn, picture } from "./pieces.js";

/** @typedef {import("./pieces.js").Pen} Pen */

/** The least and the greatest size of a cell, in pixels. A board that needs more than it has can be panned. */
const SIZES = {
  map: [112, 84, 330, 260],
  grid: [26, 26, 120, 120],
  tiles: [64, 64, 120, 120],
  hexes: [14, 25, 50, 88],
  stacks: [30, 26, 90, 90],
};
// With less room, what stands on a place is too small to tap, and is reached through the place.
const ROOMY_PLACE = [200, 150];
// With less, a cell has no room for its name.
const ROOMY_CELL = 52;
const ZOOMS = [1, 1.5, 2.2];
/** By the board's title. @type {Map<string, number>} */
const zooms = new Map();

/** @param {Pen} pen @param {Piece} piece */
function place(pen, piece) {
  const head = [picture(piece), h("span.name", {}, piece.name)];
  const signs = h("span.signs", {}, piece.marks.map(chip), badges(piece));
  return h(`div.piece.place.${piece.colour}`, {}, handle(pen, piece, false, head, signs), lyingOn(pen, piece, 1));
}

/** @param {Chip} drawn */
function disc({ text, icon: name, colour, seat }) {
  const sign = name && name !== "circle" ? icon(name) : text.length <= 2 ? text : "";
  return h(
    `span.disc.${seat ? `seat-${((seat - 1) % 6) + 1}` : colour}`,
    { role: "img", "aria-label": text, title: text },
    seat || sign,
  );
}

/** @param {Pen} pen @param {Cell} cell */
function square(pen, { piece, spot, name, discs = [], tile, tinted }) {
  if (!piece)
    return h(
      "div.piece.square.spot",
      {},
      handle(
        pen,
        /** @type {Piece} */ (/** @type {unknown} */ ({ id: spot, keys: [spot] })),
        true,
        h("span.unseen", {}, name),
      ),
    );
  const on = piece.zones.flatMap((zone) => zone.pieces);
  const isBare = !tile && !on.length && !piece.text.length;
  const content = [
    h(tile ? "span.name" : "span.spot-name", {}, `${piece.name} `),
    [...discs, ...piece.marks].map(disc),
    on.map((each) =>
      h(
        `span.token.${each.colour}`,
        { "data-piece": each.keys[0], title: each.name },
        picture(each),
        h("span.unseen", {}, each.name),
        each.owner && h(`span.owner.seat-${((each.owner - 1) % 6) + 1}`, {}, each.owner),
      ),
    ),
    badges(piece),
  ];
  // A tap on a cell means the one piece on it, if that has a move and the cell has none.
  const isLit = (/** @type {Piece} */ { keys }) => keys.some((key) => pen.lights.has(key));
  const meant = isLit(piece) ? piece : (on.find(isLit) ?? piece);
  return h(
    `div.piece.square.${tile || tinted ? `${tile ? "tile" : "tinted"}.${piece.colour}` : ""}`,
    { "data-piece": tile ? piece.keys[0] : "", "data-looks": JSON.stringify([piece.id, discs]) },
    handle(pen, meant, isBare || (meant === piece && pen.lights.get(piece.id) === "target" && !tile), content),
  );
}

/** @param {Pen} pen @param {Cell} cell @param {number} height */
function column(pen, { piece, pile = [] }, height) {
  const slots = Array.from({ length: height }, (_, level) => {
    const own = pile[height - 1 - level];
    return h("span.slot", { "data-looks": JSON.stringify([piece?.id, level, own?.colour]) }, own && disc(own));
  });
  return piece && h("div.piece.column", {}, handle(pen, piece, true, h("span.unseen", {}, piece.name), slots));
}

/** Dragging with a mouse pans, as a finger does by itself. Two fingers, or the wheel with Ctrl, zoom.
 * @param {HTMLElement} view @param {(by: number) => void} zoom */
function panAndZoom(view, zoom) {
  view.addEventListener(
    "pointermove",
    (event) =>
      event.pointerType === "mouse" && event.buttons === 1 && view.scrollBy(-event.movementX, -event.movementY),
  );
  view.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoom(event.deltaY < 0 ? 1.1 : 1 / 1.1);
    },
    { passive: false },
  );
  let apart = 0;
  view.addEventListener(
    "touchmove",
    ({ touches: [one, other] }) => {
      const now = other ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) : 0;
      if (apart && now) zoom(now / apart);
      apart = now;
    },
    { passive: true },
  );
  view.addEventListener("touchend", () => {
    apart = 0;
  });
}

/** @param {Pen} pen @param {Board} board */
export function drawBoard(pen, { title, form, cells, columns, rows, links }) {
  const sort = cells.some((cell) => cell.tile) && form === "grid" ? "tiles" : form;
  const drawn = cells.map((cell) => {
    const content =
      form === "map" && cell.piece
        ? place(pen, cell.piece)
        : form === "stacks"
          ? column(pen, cell, rows)
          : square(pen, cell);
    return h("div.cell", { "--x": cell.x, "--y": cell.y }, content);
  });
  const lines = links.map((points) =>
    svg("polyline", { points: points.map(([x, y]) => `${x + 0.5},${y + 0.5}`).join(" ") }),
  );
  const roads = svg(
    "svg",
    { class: "links", viewBox: `0 0 ${columns} ${rows}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    lines,
  );
  const surface = h(`div.surface.${form}`, { "--columns": columns, "--rows": rows }, links.length > 0 && roads, drawn);
  const view = h(
    "div.view",
    { "data-scrolls": `board ${title}`, "data-sort": sort, "data-title": title, "data-size": `${columns} ${rows}` },
    surface,
  );
  /** @param {number} by */
  const zoom = (by) => {
    const [x, y] = [
      (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth,
      (view.scrollTop + view.clientHeight / 2) / view.scrollHeight,
    ];
    zooms.set(title, Math.max(1, Math.min(3, (zooms.get(title) ?? 1) * by)));
    fit(view);
    view.scrollTo(x * view.scrollWidth - view.clientWidth / 2, y * view.scrollHeight - view.clientHeight / 2);
  };
  panAndZoom(view, zoom);
  return h("section.board", { "aria-label": title }, view);
}

/** Goes round the steps of zoom. */
export function zoomTool() {
  return tool("search", say("zoom"), () => {
    for (const view of all(".view")) {
      const title = view.dataset.title ?? "";
      zooms.set(title, ZOOMS.find((each) => each > (zooms.get(title) ?? 1) + 0.01) ?? 1);
      fit(view);
      view.scrollTo((view.scrollWidth - view.clientWidth) / 2, (view.scrollHeight - view.clientHeight) / 2);
    }
  });
}

/** @param {HTMLElement} view */
export function fit(view) {
  const sort = /** @type {keyof typeof SIZES} */ (view.dataset.sort);
  const [columns, rows] = (view.dataset.size ?? "").split(" ").map(Number);
  const [leastWide, leastHigh, mostWide, mostHigh] = SIZES[sort];
  const { width, height } = view.getBoundingClientRect();
  let [wide, high] = [Math.min(mostWide, (width - 10) / columns), Math.min(mostHigh, (height - 10) / rows)];
  if (sort !== "map") {
    wide = Math.min(wide, (high * mostWide) / mostHigh);
    high = (wide * mostHigh) / mostWide;
  }
  const zoom = zooms.get(view.dataset.title ?? "") ?? 1;
  [wide, high] = [Math.max(leastWide, wide) * zoom, Math.max(leastHigh, high) * zoom];
  view.style.setProperty("--wide", `${Math.floor(wide)}px`);
  view.toggleAttribute("data-roomy", high >= ROOMY_CELL);
  view.style.setProperty("--high", `${Math.floor(high)}px`);
  for (const each of all(".place", view)) {
    const on = /** @type {HTMLElement | null} */ (each.querySelector(".on"));
    each.dataset.room = wide >= ROOMY_PLACE[0] && high >= ROOMY_PLACE[1] ? "much" : "little";
    const overflows = () =>
      all(".zone > .piece", each).some((it) => it.getBoundingClientRect().bottom > each.getBoundingClientRect().bottom);
    for (const less of ["little", "least"]) if (overflows()) each.dataset.room = less;
    if (on) on.inert = each.dataset.room !== "much";
  }
}
