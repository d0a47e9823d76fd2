// Draws a piece: whole, as a card, a figure's sheet or a place; or small, where it lies on another.

import { say } from "./api.js";
import { h, icon } from "./dom.js";

/** @param {Chip} chip @param {string} label told to those who do not see the icon */
export function chip({ text, icon: name, colour }, label = "") {
  return h(
    `span.chip.${colour}`,
    { "data-plain": !colour },
    icon(name),
    label && h("span.unseen", {}, `${label} `),
    text,
  );
}

/** @param {Chip} chip */
function badge({ text, icon: name, colour }) {
  return h(`span.badge.${colour}`, { role: "img", "aria-label": text, title: text }, icon(name) || text.slice(0, 2));
}

/** @param {Piece} piece */
export function picture(piece) {
  const drawn = piece.art ? h("img", { src: piece.art, alt: "" }) : icon(piece.icon);
  return h("span.picture", {}, drawn || h("span", { "aria-hidden": "true" }, [...piece.name][0]));
}

/** The button that selects a piece. It shows whether the piece has moves, and what the one to it costs.
 * @param {Sitting | null} sitting @param {Piece} piece @param {string} id @param {boolean} atOnce @param {Child[]} children */
export function handle(sitting, piece, id, atOnce, ...children) {
  const key = piece.key;
  if (!sitting || !key) return h("span.handle", {}, children);
  const { selected, hinted } = sitting;
  const moves = selected.includes(key) ? [] : sitting.movesWith([...selected, key]);
  const isTarget = selected.length ? moves.length > 0 : Boolean(hinted?.pieces.includes(key));
  const isReady = !selected.length && !atOnce && moves.some((move) => move.pieces[0] === key);
  const costs = [...new Set(moves.map((move) => move.cost))];
  const attributes = {
    type: "button",
    "data-id": `${id} ${key}`,
    "data-key": key,
    "data-state": isTarget ? "target" : isReady && "ready",
    "aria-pressed": !atOnce && String(selected.includes(key)),
    onclick: () => sitting.tap(key, atOnce),
  };
  return h(
    "button.handle",
    attributes,
    children,
    isTarget && h("span.price", {}, icon("arrow-down"), selected.length > 0 && costs.length === 1 && costs[0]),
    (isTarget || isReady) && h("span.unseen", {}, `, ${say(isTarget ? "target" : "can_move")}`),
  );
}

/** @param {Piece} piece */
function owner({ owner: seat }) {
  return seat && h(`span.owner.seat-${((seat - 1) % 4) + 1}`, {}, icon("user"), seat);
}

/** @param {Piece} piece */
function cover(piece) {
  return piece.covered && h("span.cover", { role: "img", "aria-label": say("unexplored") }, "?");
}

/** What a player holds is drawn whole. @param {Sitting | null} sitting @param {Piece} piece @param {string} id */
function zones(sitting, piece, id) {
  const draw = piece.key?.startsWith("seat.") ? whole : small;
  return piece.zones.map(({ label, pieces }) =>
    h(
      "div.zone",
      { role: "group", "aria-label": label },
      pieces.map((each) => draw(sitting, each, id)),
    ),
  );
}

/** @param {Sitting | null} sitting @param {Piece} piece @param {string} id @returns {HTMLElement} */
function small(sitting, piece, id) {
  const badges = piece.facts.filter((fact) => fact.brief).flatMap((fact) => fact.chips.map(badge));
  const numbers = piece.corner.map((each) => chip(each, each.label));
  const details = h(
    "span.details",
    {},
    h("span.name", {}, piece.name),
    h("span.badges", {}, numbers, badges, owner(piece), cover(piece)),
  );
  return h(
    `div.piece.small.${piece.form}.${piece.colour}`,
    { "data-turned": Boolean(piece.turned), "data-unknown": !piece.key },
    handle(sitting, piece, id, false, picture(piece), details),
    zones(sitting, piece, id),
  );
}

/** @param {Sitting | null} sitting @param {Piece} piece @param {string} id @param {boolean} inFull @returns {HTMLElement} */
export function whole(sitting, piece, id, inFull = true) {
  const facts = piece.facts
    .filter((fact) => inFull || fact.brief)
    .map(({ label, chips }) =>
      h(
        "li",
        {},
        label && h("span.label", {}, label),
        chips.map((each) => chip(each)),
      ),
    );
  const corner = h(
    "span.corner",
    {},
    piece.corner.map((each) => chip(each, each.label)),
    piece.marks.map((each) => chip(each)),
    cover(piece),
  );
  return h(
    `div.piece.whole.${piece.form}.${piece.colour}`,
    { "data-turned": Boolean(piece.turned), "data-unknown": !piece.key },
    handle(sitting, piece, id, false, picture(piece), h("span.name", {}, piece.name), corner, owner(piece)),
    facts.length > 0 && h("ul.facts", {}, facts),
    piece.text && inFull && h("p.text", {}, piece.text),
    zones(sitting, piece, id),
  );
}

/** @param {Piece[]} pieces @returns {Piece[]} with those that lie on them */
export function everyPiece(pieces) {
  return pieces.flatMap((piece) => [piece, ...everyPiece(piece.zones.flatMap((zone) => zone.pieces))]);
}
