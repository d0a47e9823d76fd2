// The buttons that lead to a move. Where there are many, they narrow it down: by action, and then argument by argument.

import { say } from "./api.js";
import { button, dialog, h, icon } from "./dom.js";
import { Picking, pickControls } from "./picks.js";
import { badges, everyPiece, picture } from "./pieces.js";

const FEW_MOVES = 4;
const MOST_MOVES = 8;
const MOST_VALUES = 24;

/** @param {Sitting} sitting @param {Move} move @param {Piece[]} pieces those on the table */
export function moveButton(sitting, move, pieces = []) {
  const meant = !move.action && pieces.find((each) => each.keys.includes(move.pieces[0]));
  const words = move.action
    ? [h("strong", {}, move.group), move.label && h("small", {}, move.label)]
    : [h("strong", {}, move.label), meant && badges(meant)];
  return h(
    `button.button.move.${meant ? meant.colour : move.colour}`,
    {
      type: "button",
      "data-id": move.move,
      "data-move": move.move,
      "data-featured": Boolean(move.colour) || sitting.choice.isBegun,
      onclick: () => sitting.play(move),
    },
    meant ? picture(meant) : icon(move.icon || "check"),
    h("span", {}, words, move.cost && h("span.cost", {}, move.cost)),
  );
}

/** @param {string} picture @param {string} label @param {() => unknown} onclick */
function leading(picture, label, onclick, colour = "") {
  return button(`move.${colour}`, picture || "play", `${label}…`, onclick, { "data-featured": Boolean(colour) });
}

/** @template T @param {T[]} items @param {(item: T) => string} by */
function grouped(items, by) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) groups.set(by(item), [...(groups.get(by(item)) ?? []), item]);
  return [...groups];
}

/** Figures that can do the same, such as walking to one place, may do it together. @param {Sitting} sitting @param {Move[]} moves */
function together(sitting, moves) {
  const { choice } = sitting;
  return grouped(
    moves.filter((move) => move.party),
    (move) => move.party,
  ).map(([party, [first]]) => {
    const able = choice.offered().filter((move) => move.party === party);
    const title = [first.group, ...first.args.slice(1).map((arg) => arg.label)].join(" → ");
    const begin = () => {
      const picking = new Picking(
        title,
        able.map((move) => move.args[0]),
        [1, able.length],
        (picked) => sitting.play(...picked.map((at) => able[at])),
      );
      picking.picked = [...able.keys()];
      choice.narrow({ picking, reading: undefined });
    };
    return able.length > 1 && leading("users", say("together", { move: title }), begin);
  });
}

/** @param {Sitting} sitting @param {Move[]} moves of one action @param {Set<string>} drawn */
function byArgument(sitting, moves, drawn) {
  const { choice } = sitting;
  const at = moves[0].args.findIndex((arg, index) => moves.some((move) => move.args[index]?.label !== arg.label));
  if (at < 0) return moves.slice(0, MOST_VALUES).map((move) => moveButton(sitting, move));
  const values = grouped(moves, (move) => move.args[at].label);
  const { title, number } = moves[0].args[at];
  /** @param {string} label @param {Move[]} own */
  const choose = (label, own) =>
    own.length === 1 && !own[0].args[at].key
      ? sitting.play(own[0])
      : choice.narrow({ action: own[0].action, args: new Map([...choice.args, [at, label]]) });
  const isOnTable = (/** @type {Move} */ move) =>
    move.pieces.some((key) => drawn.has(key) && !choice.pieces.flat().includes(key));
  if (moves.every(isOnTable) && (values.length > MOST_MOVES - 2 || number !== null))
    return h("p.wide", {}, say("tap_lit"));
  if (number !== null && values.length > MOST_MOVES + 2) {
    const allowed = values.map(([, [move]]) => move.args[at].number ?? 0).sort((one, other) => one - other);
    const done = (/** @type {number[]} */ [picked]) =>
      choose(
        String(picked),
        moves.filter((move) => move.args[at].number === picked),
      );
    const picking = Object.assign(new Picking(moves[0].group, null, [allowed[0], allowed[allowed.length - 1]], done), {
      allowed,
    });
    return pickControls(sitting, picking, drawn);
  }
  const heading = h(
    "p.wide",
    {},
    [moves[0].group, ...choice.args.values(), title && `${title}?`].filter(Boolean).join(" · "),
  );
  if (values.length > MOST_VALUES) {
    const list = /** @type {HTMLSelectElement} */ (
      h(
        "select",
        { "aria-label": title || moves[0].group },
        values.map(([label]) => h("option", {}, label)),
      )
    );
    return [heading, list, button("main", "check", say("done"), () => choose(...values[list.selectedIndex]))];
  }
  return [heading, values.map(([label, own]) => button("move", "", label || "–", () => choose(label, own)))];
}

/** One tap for a question that comes several times. @param {Sitting} sitting @param {Move} move */
function repeated(sitting, move) {
  const { times = 0, label } = move;
  return times > 1 && button("move", "check", `${times}× ${label}`, () => sitting.play(...Array(times).fill(move)));
}

/** @param {Refusal} refusal */
function dimmed({ group, icon: name, text }) {
  return button("move.dimmed", name || "ban", group, () =>
    dialog(say("not_now", { move: group }), h("p", {}, text), [say("close")]),
  );
}

/** @param {Sitting} sitting */
export function drawMoves(sitting) {
  const { choice, scene } = sitting;
  const pieces = everyPiece(scene, false);
  const drawn = new Set([
    ...pieces.flatMap((each) => each.keys),
    ...scene.boards.flatMap((board) => board.cells.flatMap((cell) => cell.spot ?? [])),
  ]);
  if (choice.hinted)
    return [h("p.wide", {}, icon("lightbulb"), say("hinted")), moveButton(sitting, choice.hinted, pieces)];
  if (choice.picking) return pickControls(sitting, choice.picking, drawn);
  const moves = choice.reading && !choice.pieces.length ? [] : choice.moves();
  const actions = grouped(moves, (move) => move.action);
  const picks = scene.picks.filter(
    (pick) => !choice.isBegun || pick.items?.some(({ key }) => choice.pieces.flat().includes(key ?? "")),
  );
  const isBoardGame = actions.length === 1 && !choice.isBegun && scene.boards.some((board) => board.form !== "map");
  const fits =
    moves.length <=
    (actions.length > 1 && !choice.isBegun
      ? FEW_MOVES
      : scene.question && !choice.isBegun
        ? MOST_MOVES - 2
        : MOST_MOVES);
  /** @type {Child} */
  let buttons;
  if (isBoardGame && moves.every((move) => move.pieces.some((key) => drawn.has(key))))
    buttons = h("p.wide", {}, say("tap_lit"));
  else if (fits) {
    const parties = choice.isBegun ? together(sitting, moves) : [];
    const singles = moves.map((move) => [moveButton(sitting, move, pieces), repeated(sitting, move)]);
    buttons =
      moves.length > 1 && moves.every((move) => move.party === moves[0].party)
        ? [parties, singles]
        : [singles, parties];
  } else if (actions.length === 1)
    buttons = [
      together(sitting, moves).slice(0, moves.every((move) => move.party === moves[0].party) ? 1 : 0),
      byArgument(sitting, moves, drawn),
    ];
  else {
    buttons = actions.map(([action, own]) =>
      own.length === 1
        ? moveButton(sitting, own[0])
        : leading(own[0].icon, own[0].group, () => choice.narrow({ action }), own[0].colour),
    );
    if (choice.isBegun) buttons = [buttons, together(sitting, moves)];
  }
  const toPick = picks.map((pick) => {
    const begin = () => {
      const picking = Picking.of(sitting, pick);
      for (const keys of choice.pieces) picking.toggle(keys);
      choice.narrow({ picking, reading: undefined });
    };
    return leading("", [pick.group, pick.label].filter(Boolean).join(": "), begin);
  });
  const otherPasses =
    choice.isBegun || choice.reading ? [] : scene.moves.filter((move) => move.passes && move !== mainPass(scene));
  const refusals = choice.action ? [] : choice.reading || choice.pieces.length ? choice.refusals : scene.refusals;
  return [buttons, toPick, otherPasses.map((move) => moveButton(sitting, move)), refusals.map(dimmed)];
}

/** The last in the menu. It has a place of its own, which no other move ever takes. @param {Scene} scene */
export function mainPass(scene) {
  return scene.moves.findLast((move) => move.passes);
}
