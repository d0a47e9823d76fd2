// For a real table: what to do on it, corrections, and secrets that show only while a button is held.

import { say } from "./api.js";
import { button, dialog, h, icon } from "./dom.js";
import { whole } from "./pieces.js";

/** @param {string[]} steps */
function checklist(steps) {
  return h(
    "ul.steps",
    {},
    steps.map((text) => h("li", {}, h("label", {}, h("input", { type: "checkbox" }), h("span", {}, text)))),
  );
}

/** @type {{version: string, panel: HTMLElement} | undefined} */
let drawn;

/** It is kept from one drawing to the next, with its ticks. @param {Scene} scene @param {Keeper} keeper */
export function keeperSteps({ version }, { isSetup, steps }) {
  if (drawn?.version !== version) {
    const heading = h("h2", {}, icon("clipboard-list"), say(isSetup ? "keeper.setup" : "keeper.now"));
    drawn = {
      version,
      panel: h("section.keeper", {}, heading, steps.length ? checklist(steps) : h("p", {}, say("keeper.nothing"))),
    };
  }
  return drawn.panel;
}

/** @param {Sitting} sitting @param {Correction[]} corrections */
function correct(sitting, corrections) {
  const groups = [...new Set(corrections.map((each) => each.group))].map((group) => {
    const own = corrections.filter((each) => each.group === group);
    const buttons = own.map((each) => button("", "", each.label, () => sitting.play(each).then(() => box.close())));
    return h("details", {}, h("summary", {}, group), h("div.row", {}, buttons));
  });
  const box = dialog(say("keeper.correct"), say("close"), h("p", {}, say("keeper.correct_text")), groups);
}

/** @param {Secrets} secrets */
function overlay({ pieces, lines, prompt, moves }) {
  return h(
    "div.secrets",
    { role: "alert" },
    pieces.length + lines.length + moves.length === 0 && h("p", {}, say("keeper.no_secrets")),
    prompt && h("p", {}, prompt),
    h(
      "ol",
      {},
      moves.map((move) => h("li", {}, [move.group, move.label, move.cost].filter(Boolean).join(" · "))),
    ),
    h(
      "div.pieces",
      {},
      pieces.map((piece) => whole(null, piece, "")),
    ),
    lines.map((text) => h("p", {}, text)),
  );
}

/** @param {Sitting} sitting @param {Seats} who */
function holdButton(sitting, { seats: [seat], name }) {
  let held = false;
  const hide = () => {
    held = false;
    document.querySelector(".secrets")?.remove();
  };
  const peek = async () => {
    if (held) return;
    held = true;
    // On the window, as the button may be drawn anew while it is held.
    for (const end of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(end, hide, { once: true });
    const secrets = await sitting.ask("private", { seat }).catch(() => null);
    if (held && secrets && !document.querySelector(".secrets")) document.body.append(overlay(secrets));
  };
  return button("hold", "eye", say("keeper.hold", { name }), () => {}, {
    onpointerdown: peek,
    onkeydown: (/** @type {KeyboardEvent} */ event) => [" ", "Enter"].includes(event.key) && peek(),
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
  });
}

/** @param {Sitting} sitting @param {Seats} who */
function secretMove(sitting, { seats: [seat], name }) {
  const number = /** @type {HTMLInputElement} */ (h("input", { type: "number", min: 1, required: true }));
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    sitting.change("play", { seat, secret: Number(number.value) });
  };
  return h(
    "form.secret",
    { onsubmit },
    h("label", {}, say("keeper.secret", { name }), number),
    h("button.button", {}, say("play")),
  );
}

/** @param {Sitting} sitting @param {Keeper} keeper */
export function keeperTools(sitting, keeper) {
  return h(
    "div.tools",
    {},
    keeper.private.map((who) => [holdButton(sitting, who), secretMove(sitting, who)]),
    button("", "clipboard-list", say("keeper.layout"), () =>
      dialog(say("keeper.layout"), say("close"), checklist(keeper.layout)),
    ),
    keeper.corrections.length > 0 &&
      button("", "wrench", say("keeper.correct"), () => correct(sitting, keeper.corrections)),
  );
}
