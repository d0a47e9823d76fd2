// Beside or under the table: the question, what has happened or what is being read, and the moves.

import { say } from "./api.js";
import { showHistory, wantsAdvice } from "./dialogs.js";
import { button, h, icon, tool } from "./dom.js";
import { keeperSteps, secretButtons } from "./keeper.js";
import { drawMoves, mainPass } from "./moves.js";
import { picture, small } from "./pieces.js";
import { sheet } from "./sheet.js";

/** @param {Told[]} account */
export function told(account) {
  return h(
    "ol.account",
    {},
    account.map(({ lines }) =>
      h(
        "li",
        {},
        lines.map(({ text }) => h("span", {}, text, " ")),
      ),
    ),
  );
}

/** @param {Sitting} sitting */
function head(sitting) {
  const { scene, choice } = sitting;
  const { turn, thinking, prompt, outcome } = scene;
  const isMine = scene.moves.length > 0;
  const whose = thinking && !isMine ? say("thinking") : turn && say("turn", { name: turn });
  const title = choice.reading
    ? h(
        `h2.${choice.reading.colour}`,
        {},
        choice.reading.form !== "pile" && picture(choice.reading),
        h("span", {}, choice.reading.name, h("small", {}, choice.reading.sort)),
      )
    : h(
        "h2.turn",
        {},
        h(
          "span",
          {},
          outcome ? outcome.verdict : [whose && h("small", {}, whose), prompt || (isMine && say("your_move"))],
        ),
      );
  const canGoBack =
    choice.reading ||
    choice.isBegun ||
    choice.hinted ||
    (choice.picking && (choice.offered().length > 0 || scene.picks.length > 1));
  const pass = mainPass(scene);
  const passing =
    pass &&
    h(
      "button.button.pass",
      { type: "button", "data-id": "pass", "data-move": pass.move, onclick: () => sitting.play(pass) },
      pass.action ? pass.group : say("skip"),
    );
  return h("header", {}, canGoBack && tool("x", say("close"), () => choice.clear()), title, passing);
}

/** @param {Outcome} outcome */
function ending({ won, reasons, scores, story, campaign }) {
  return h(
    "div.outcome",
    {},
    reasons.map(({ who, text }) =>
      h(
        "p.why",
        {},
        icon("flag"),
        h("span", {}, h("b", {}, who ? say("why_lost_by", { name: who }) : say("why_lost")), " ", text),
      ),
    ),
    scores.length > 0 &&
      h(
        "p.why",
        {},
        icon(won ? "trophy" : "flag"),
        h("span", {}, scores.map(({ who, score }) => `${who}: ${score}`).join(" · ")),
      ),
    story && h("p.flavour", {}, story),
    campaign && h("p", {}, h("b", {}, campaign)),
  );
}

/** @param {Sitting} sitting */
function body(sitting) {
  const { scene, choice } = sitting;
  const { account, outcome, keeper, advice, about, version } = scene;
  const pen = { choice, lights: choice.lights(), region: "about" };
  const asked =
    about.length > 0 &&
    h(
      "div.pieces",
      {},
      about.map((piece) => small(pen, piece)),
    );
  if (choice.reading)
    return h("div.body", { tabindex: 0, "data-scrolls": `sheet ${choice.reading.id}` }, sheet(sitting, choice.reading));
  const isListing = Boolean(keeper?.steps.length);
  return h(
    "div.body",
    { tabindex: 0, "data-scrolls": `news ${version}`, "data-ends": !outcome && !isListing },
    outcome && ending(outcome),
    keeper && keeperSteps(sitting, keeper),
    account.length > 0 &&
      h(
        "button.plain.latest",
        { type: "button", title: say("log"), onclick: () => showHistory(sitting) },
        told(account),
      ),
    asked,
    advice && wantsAdvice(scene) && h("p.advice", {}, icon("lightbulb"), h("span", {}, advice)),
  );
}

/** @param {Sitting} sitting */
function buttons(sitting) {
  const { wish, outcome, shared, handTo, moves, keeper } = sitting.scene;
  const answer = (/** @type {boolean} */ agreed) => () => sitting.change("answer", { agreed });
  const handOver = handTo.map(({ name }) =>
    button(moves.length ? "" : "main", "eye-off", say("hand_to", { name }), () => sitting.sit([])),
  );
  if (wish) {
    const question = h(
      "p.wide.wish",
      { role: "alert" },
      wish.asked ? say("wish", { name: wish.by }) : say("wish_waiting"),
    );
    return [
      question,
      wish.asked ? button("main", "check", say("agree"), answer(true)) : handOver,
      button("", "x", say("decline"), answer(false)),
    ];
  }
  const again =
    outcome &&
    shared &&
    button("main.wide", "refresh-cw", say(outcome.next ? "go_on" : "again"), () => sitting.change("restart"));
  // The heading has made way for what is being read.
  const { question, prompt } = sitting.scene;
  const asked = question && sitting.choice.reading && h("p.wide", {}, prompt);
  return [
    again,
    asked,
    drawMoves(sitting),
    !sitting.choice.isBegun && [handOver, keeper && secretButtons(sitting, keeper)],
  ];
}

/** @param {Sitting} sitting */
export function drawDock(sitting) {
  const { version } = sitting.scene;
  const { action, pieces } = sitting.choice;
  return h(
    "aside.dock",
    { "aria-label": say("moves") },
    head(sitting),
    body(sitting),
    h(
      "div.moves",
      { tabindex: -1, "data-home": true, "data-scrolls": `moves ${version} ${action} ${pieces}` },
      buttons(sitting),
    ),
  );
}
