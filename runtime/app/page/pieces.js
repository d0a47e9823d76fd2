// Draws a piece where it lies: a small card, a figure, a die or a stack. A tap on it opens its sheet.

import { say } from "./api.js";
import { h, icon } from "./dom.js";

const MOST_BADGES = 6;
// Deeper ones are reached through the sheet of what they lie on. So are all on a crowded table that have no move.
const DEEPEST_BUTTON = 1;

/** What drawing needs to know. Without a choice, nothing can be tapped.
 * @typedef {{ choice?: Choice, lights: Map<string, string>, region: string, isCrowded?: boolean }} Pen */

/** @param {Chip} chip */
export function chip({ text, icon: name, colour, seat }) {
  return h(
    `span.chip.${seat ? `seat-${((seat - 1) % 6) + 1}` : colour}`,
    { "data-plain": !colour && !seat },
    icon(name),
    text,
  );
}

/** @param {Chip} chip @param {string} label */
function badge({ text, icon: name, colour }, label = "") {
  const title = [label, text].filter(Boolean).join(" ");
  const times = text.match(/^(\d+)×/)?.[1];
  if (!name) return h("span.chip", { "data-plain": true }, title);
  return h(`span.badge.${colour}`, { role: "img", "aria-label": title, title }, times, icon(name));
}

/** @param {Chip} number @param {string} label */
function counter({ text, icon: name, colour }, label) {
  return h(
    `span.chip.${colour}`,
    { "data-plain": !colour, title: label },
    icon(name),
    h(name ? "span.unseen" : "span", {}, `${label}\u00a0`),
    h("b", {}, text),
  );
}

/** @param {Span[]} spans */
export function richText(spans) {
  return spans.map(([style, text]) =>
    style === "icon" ? icon(text) : style === "plain" ? text : h(style === "bold" ? "b" : "i", {}, text),
  );
}

/** What matters of a piece at a glance. @param {Piece} piece */
export function badges(piece) {
  const facts = piece.facts
    .filter((fact) => fact.brief)
    .flatMap(({ label, chips, of }) => {
      if (of) return [counter(chips[0], label)];
      if (chips.every((each) => each.icon)) return chips.map((each) => badge(each, label));
      return [
        h(
          "span.chip",
          { "data-plain": true },
          label && h("span.of", {}, `${label}\u00a0`),
          h("b", {}, chips.map((each) => each.text).join(", ")),
        ),
      ];
    });
  const owner = piece.owner && h(`span.owner.seat-${((piece.owner - 1) % 6) + 1}`, {}, icon("user"), piece.owner);
  const cover = piece.covered && h("span.cover", { role: "img", "aria-label": say("unexplored") }, "?");
  return h(
    "span.badges",
    {},
    cover,
    piece.corner.map((each) => counter(each, each.label)),
    facts.slice(0, MOST_BADGES),
    owner,
  );
}

/** @param {Piece} piece */
export function picture(piece) {
  if (piece.form === "die")
    return h(
      "span.picture",
      {},
      /^[1-6]$/.test(piece.face) ? icon(`dice-${piece.face}`) : h("b", {}, piece.face || "–"),
    );
  if (piece.form === "stack") return h("span.picture", {}, h("b", {}, piece.count));
  const drawn = piece.art ? h("img", { src: piece.art, alt: "" }) : icon(piece.icon);
  return h("span.picture", {}, drawn || h("span", { "aria-hidden": "true" }, [...piece.name][0]));
}

/** @param {Pen} pen @param {Piece} piece @param {boolean} isBare @param {Child[]} children */
export function handle({ choice, lights, region }, piece, isBare, ...children) {
  const lit = piece.keys.map((key) => lights.get(key));
  const state = ["chosen", "target", "ready"].find((each) => lit.includes(each));
  if (!choice) return h("span.handle", { "data-state": state }, children);
  const attributes = {
    type: "button",
    "data-id": `${region} ${piece.id}`,
    "data-key": piece.id,
    "data-state": state,
    "aria-pressed": String(state === "chosen" || choice.reading?.id === piece.id),
    onclick: () => choice.tap(piece, isBare),
  };
  return h(
    "button.handle",
    attributes,
    children,
    (state === "target" || state === "ready") &&
      h("span.unseen", {}, `, ${say(state === "target" ? "target" : "can_move")}`),
  );
}

/** @param {Pen} pen @param {Piece} piece @param {number} depth @param {number} place its number in a row
 * @returns {HTMLElement} */
export function small(pen, piece, depth = 0, place = 0) {
  const isLit = piece.keys.some((key) => pen.lights.has(key));
  const isDeep = depth > DEEPEST_BUTTON || (depth > 0 && pen.isCrowded && !isLit);
  const own = isDeep || piece.form === "stack" ? { ...pen, choice: undefined } : pen;
  const name = piece.form === "stack" ? say("face_down") : piece.name;
  const title = h(
    "span.name",
    {},
    place > 0 && h("b.place", {}, place),
    piece.count > 1 && piece.form !== "stack" && `${piece.count}× `,
    name,
  );
  const face = piece.form === "die" && h("span.unseen", {}, ` ${piece.face} `);
  const says = piece.says && !depth && h("small.says", {}, richText(piece.text));
  const marks =
    piece.marks.length > 0 &&
    h(
      "span.marks",
      {},
      piece.marks.map((each) => badge(each)),
    );
  return h(
    `div.piece.${piece.form}.${piece.colour}`,
    {
      "data-piece": piece.keys[0],
      "data-turned": piece.turned,
      "data-unknown": !piece.keys.length,
      "data-deep": depth > DEEPEST_BUTTON,
    },
    handle(own, piece, false, picture(piece), h("span.words", {}, title, face, badges(piece), says), marks),
    lyingOn(pen, piece, depth + 1),
  );
}

/** @param {Pen} pen @param {Piece} piece @param {number} depth */
export function lyingOn(pen, { zones }, depth) {
  const pieces = zones.map(({ label, pieces }) =>
    h(
      "div.zone",
      { role: "group", "aria-label": label },
      pieces.map((each) => small(pen, each, depth)),
    ),
  );
  return zones.length > 0 && h("div.on", {}, pieces);
}

/** The pieces of a zone or a panel under their heading. @param {Pen} pen @param {Group} group */
export function group(pen, { label, pieces, numbered }) {
  let place = 1;
  const drawn = pieces.map((piece) => {
    place += piece.count;
    return small(pen, piece, 0, numbered && piece.form !== "stack" ? place - 1 : 0);
  });
  return h(
    "section.group",
    { "data-many": pieces.length > 4 },
    label && h("h2", {}, label),
    h("div.pieces", {}, drawn),
  );
}

/** A closed pile as one piece, whose sheet shows what is in it. @param {Group} pile @returns {Piece} */
export function asPile(pile) {
  const count = pile.pieces.reduce((sum, each) => sum + each.count, 0);
  const blank = {
    keys: [],
    marks: [],
    corner: [],
    facts: [],
    text: [],
    flavour: "",
    art: null,
    owner: null,
    turned: false,
    covered: false,
  };
  return {
    ...blank,
    id: `pile ${pile.label}`,
    name: pile.label,
    sort: "",
    form: "pile",
    face: String(count),
    icon: "",
    colour: "grey",
    count,
    zones: [{ ...pile, label: "" }],
  };
}

/** @param {Pen} pen @param {Group} pile */
export function closedPile(pen, pile) {
  const piece = asPile(pile);
  const isKnown = pile.pieces.some((each) => each.keys.length);
  const top = h("span.picture", {}, h("b", {}, piece.count));
  return h(
    "div.piece.pile.grey",
    { "data-unknown": !isKnown },
    handle(isKnown ? pen : { ...pen, choice: undefined }, piece, false, top, h("span.name", {}, piece.name)),
  );
}

/** With all that lie on them. @param {Scene} scene @returns {Piece[]} */
export function everyPiece({ boards, groups, tray, seats }, inPiles = true) {
  /** @param {Piece} piece @returns {Piece[]} */
  const within = (piece) => [piece, ...piece.zones.flatMap((zone) => zone.pieces.flatMap(within))];
  const onBoards = boards.flatMap((board) => board.cells.flatMap((cell) => cell.piece ?? []));
  const inGroups = [...groups, ...tray].flatMap((each) => (inPiles || !each.closed ? each.pieces : []));
  return [...[...onBoards, ...inGroups].flatMap(within), ...(inPiles ? seats.flatMap(within) : seats)];
}
