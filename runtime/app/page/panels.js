// Draws a panel in the form that the rules ask for: a map, a grid, stacks, or a row of pieces.

import { h, icon, svg } from "./dom.js";
import { layOut, passesThrough } from "./layout.js";
import { handle, picture, whole } from "./pieces.js";

const PLACE_WIDTH = 215;

export function mapColumns() {
  const room = innerWidth >= 900 ? innerWidth - 340 : innerWidth;
  return Math.max(2, Math.min(4, Math.floor(room / PLACE_WIDTH)));
}

/** @param {Sitting} sitting @param {Panel} panel @param {string} id */
function map(sitting, { pieces }, id) {
  const index = new Map(pieces.map((piece, at) => [piece.key, at]));
  const pairs = pieces.flatMap((piece, one) =>
    (piece.links ?? []).map((key) => [one, index.get(key) ?? one].sort((a, b) => a - b).join()),
  );
  const links = [...new Set(pairs)]
    .map((pair) => /** @type {[number, number]} */ (pair.split(",").map(Number)))
    .filter(([one, other]) => one !== other);
  const { columns, cells: cellOf } = layOut(
    `${sitting.token} ${id}`,
    pieces.map((piece) => piece.key),
    links,
    mapColumns(),
  );
  const cells = pieces.map((piece) => cellOf.get(piece.key) ?? /** @type {[number, number]} */ ([0, 0]));
  const rows = 1 + Math.max(...cells.map((cell) => cell[1]));
  const places = pieces.map((piece, at) =>
    h("div.cell", { "--x": cells[at][0] + 1, "--y": cells[at][1] + 1 }, whole(sitting, piece, id, false)),
  );
  const lines = svg("svg", { class: "links", "aria-hidden": "true" });
  const board = h("div.map", { "--columns": columns }, lines, places);
  const watcher = new ResizeObserver(() => {
    if (!board.isConnected) return watcher.disconnect();
    const centres = places.map((each) => [
      each.offsetLeft + each.offsetWidth / 2,
      each.offsetTop + each.offsetHeight / 2,
    ]);
    const paths = links.map(([one, other]) => {
      const [[x1, y1], [x2, y2]] = [centres[one], centres[other]];
      const middle = [(x1 + x2) / 2, (y1 + y2) / 2];
      // A link that would run under a third place bends round it, towards the middle of the map.
      if (cells.some((cell) => passesThrough(cells[one], cells[other], cell))) {
        const axis = Math.abs(x2 - x1) > Math.abs(y2 - y1) ? 1 : 0;
        const [size, count] = axis ? [board.offsetHeight, rows] : [board.offsetWidth, columns];
        middle[axis] += ((middle[axis] > size / 2 ? -1 : 1) * size) / count;
      }
      return svg("path", { d: `M${x1} ${y1}Q${middle.join(" ")} ${x2} ${y2}` });
    });
    lines.replaceChildren(...paths);
  });
  watcher.observe(board);
  return board;
}

/** @param {Sitting} sitting @param {Panel} panel @param {string} id */
function grid(sitting, { pieces, hexagons }, id) {
  const [across, down] = [pieces.map((piece) => piece.x ?? 0), pieces.map((piece) => piece.y ?? 0)].map((all) =>
    [...new Set(all)].sort((a, b) => a - b),
  );
  const rows = pieces.map((piece) => down.indexOf(piece.y ?? 0));
  // A hexagon is two columns wide, and each row starts one further to the right.
  const columns = pieces.map(
    (piece, at) => across.indexOf(piece.x ?? 0) * (hexagons ? 2 : 1) + (hexagons ? rows[at] : 0),
  );
  const left = Math.min(...columns);
  const squares = pieces.map((piece, at) => {
    const chips = piece.facts.flatMap((fact) => fact.chips);
    const content = chips.map((each) =>
      h(`span.${each.colour}`, {}, icon(each.icon), h(each.icon ? "span.unseen" : "span", {}, each.text)),
    );
    const position = { "--x": columns[at] - left + 1, "--y": rows[at] + 1 };
    return h(
      "div.cell.piece",
      position,
      handle(sitting, piece, id, true, h("span.unseen", {}, `${piece.name} `), content),
    );
  });
  const width = Math.max(...columns) - left + (hexagons ? 2 : 1);
  return h(hexagons ? "div.grid.hexagons" : "div.grid", { "--columns": width }, squares);
}

/** @param {Sitting} sitting @param {Panel} panel @param {string} id */
function stacks(sitting, { pieces }, id) {
  const piles = pieces.map((piece) => piece.zones[0]?.pieces ?? []);
  const height = Math.max(1, ...piles.map((pile, at) => Math.max(pile.length, pieces[at].room ?? 0)));
  const columns = pieces.map((piece, at) => {
    const slots = Array.from({ length: height }, (_, level) => piles[at][level]);
    const drawn = slots.map((each) =>
      h(`span.slot.${each?.colour ?? ""}`, {}, each && [picture(each), h("span.unseen", {}, ` ${each.name}`)]),
    );
    return h("div.piece", {}, handle(sitting, piece, id, true, h("strong", {}, piece.name), drawn));
  });
  return h("div.stacks", { "--columns": pieces.length }, columns);
}

/** @param {Sitting} sitting @param {Panel} panel @param {string} id */
function row(sitting, { pieces, form }, id) {
  return h(
    `div.pieces.${form === "list" ? form : ""}`,
    {},
    pieces.map((piece) => whole(sitting, piece, id)),
  );
}

/** @type {Record<string, typeof row | undefined>} */
const BOARDS = { map, grid, stacks };

/** @param {Sitting} sitting @param {Panel} panel */
export function drawPanel(sitting, panel) {
  const board = BOARDS[panel.form];
  return h(
    `section.panel.${board ? "board" : ""}`,
    {},
    h(board ? "h2.unseen" : "h2", {}, panel.title),
    (board ?? row)(sitting, panel, panel.title),
  );
}
