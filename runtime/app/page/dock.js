// Beside the table: whose turn it is, the moves of what is selected, and the log.

import { say } from "./api.js";
import { button, h, icon } from "./dom.js";
import { keeperTools } from "./keeper.js";
import { pickForms } from "./picks.js";
import { everyPiece, whole } from "./pieces.js";

const FEW_MOVES = 6;

/** @param {Sitting} sitting @param {Move} move */
function moveButton(sitting, move) {
  const isAnswer = sitting.scene.question;
  return h(
    `button.button.move.${move.colour}`,
    {
      type: "button",
      "data-id": move.move,
      "data-move": move.move,
      "data-featured": Boolean(move.colour),
      onclick: () => sitting.play(move),
    },
    icon(move.icon || "play"),
    h(
      "span",
      {},
      h("strong", {}, isAnswer ? move.label : move.group),
      !isAnswer && move.label && h("small", {}, move.label),
    ),
    move.cost && h("span.cost", {}, move.cost),
  );
}

/** @param {Refusal[]} refusals */
function reasons(refusals) {
  return h(
    "ul.reasons",
    {},
    refusals.map((each) => h("li", {}, icon("ban"), h("span", {}, h("strong", {}, `${each.group}: `), each.text))),
  );
}

/** @param {Sitting} sitting */
function ofSelection(sitting) {
  const piece = everyPiece(sitting.scene.panels.flatMap((panel) => panel.pieces)).findLast(
    (each) => each.key === sitting.selected[0],
  );
  return [
    h(
      "div.selection",
      {},
      piece && whole(null, { ...piece, zones: [] }, ""),
      button("round", "x", say("close"), () => sitting.select([])),
    ),
    h(
      "div.moves",
      {},
      sitting.movesWith(sitting.selected).map((move) => moveButton(sitting, move)),
    ),
    sitting.refusals.length > 0 && [h("h3", {}, say("not_now")), reasons(sitting.refusals)],
  ];
}

/** With nothing selected: the moves that need no piece, and those that the rules give a colour. @param {Sitting} sitting */
function ofTable(sitting) {
  const { moves, question, refusals, panels } = sitting.scene;
  const isBoard = panels.some((panel) => ["grid", "stacks"].includes(panel.form));
  const shown = moves.filter(
    (move) => question || !move.pieces.length || move.colour || (moves.length <= FEW_MOVES && !isBoard),
  );
  const all = h(
    "div.moves",
    {},
    moves.map((move) => moveButton(sitting, move)),
  );
  return [
    sitting.hinted &&
      h("div.hinted", {}, h("h3", {}, icon("lightbulb"), say("hinted")), moveButton(sitting, sitting.hinted)),
    pickForms(sitting),
    shown.length < moves.length && !isBoard && h("p.advice", {}, say("tap")),
    h(
      "div.moves",
      {},
      shown.map((move) => moveButton(sitting, move)),
    ),
    shown.length < moves.length && h("details", { "data-id": "all" }, h("summary", {}, say("all_moves")), all),
    refusals.length > 0 && h("details", { "data-id": "refused" }, h("summary", {}, say("not_now")), reasons(refusals)),
  ];
}

/** @param {Sitting} sitting */
function wishToUndo(sitting) {
  const wish = sitting.scene.wish;
  /** @param {boolean} agreed */
  const answer = (agreed) => () => sitting.change("answer", { agreed });
  const buttons = [
    wish?.asked && button("main", "check", say("agree"), answer(true)),
    button("", "x", say("decline"), answer(false)),
  ];
  return (
    wish &&
    h(
      "div.wish",
      { role: "alert" },
      h("p", {}, wish.asked ? say("wish", { name: wish.by }) : say("wish_waiting")),
      h("div.row", {}, buttons),
    )
  );
}

/** @param {Sitting} sitting */
function ending(sitting) {
  const { outcome, shared } = sitting.scene;
  const again = shared && button("main", "refresh-cw", say("again"), () => sitting.change("restart"));
  return (
    outcome &&
    h(
      "div.outcome",
      {},
      icon(outcome.won ? "trophy" : "flag"),
      h("h2", {}, outcome.verdict),
      outcome.texts.map((text) => h("p.story", {}, text)),
      again,
    )
  );
}

/** @param {Sitting} sitting */
export function drawDock(sitting) {
  const { turn, thinking, prompt, handTo, moves, outcome, keeper, latest, earlier } = sitting.scene;
  const whose = thinking ? say("thinking") : turn && say("turn", { name: turn });
  const lines = [...earlier.map((text) => h("li", {}, text)), ...latest.map((text) => h("li.latest", {}, text))];
  return h(
    "aside.dock",
    {
      "aria-label": say("moves"),
      tabindex: 0,
      "data-home": true,
      "data-scrolls": `dock ${sitting.scene.version} ${sitting.selected}`,
    },
    ending(sitting),
    wishToUndo(sitting),
    !outcome &&
      (whose || prompt) &&
      h("h2.turn", {}, whose && h("small", {}, icon(thinking ? "bot" : "user"), whose), prompt),
    handTo.map((each) =>
      button(moves.length ? "" : "main", "eye-off", say("hand_to", { name: each.name }), () =>
        sitting.handOver([each]),
      ),
    ),
    sitting.selected.length ? ofSelection(sitting) : ofTable(sitting),
    keeper && keeperTools(sitting, keeper),
    lines.length > 0 && h("section.log", {}, h("h3", {}, say("log")), h("ol", { reversed: true }, lines.reverse())),
  );
}
