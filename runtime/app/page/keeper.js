// For a real table: what is still to be done on it, a check of what lies there, and corrections.

import { say } from "./api.js";
import { button, closeDialogs, dialog, h, icon } from "./dom.js";

/** A tick is saved, and its step leaves the list. @param {Sitting} sitting @param {Keeper} keeper */
export function keeperSteps(sitting, { isSetup, steps }) {
  const tick = (/** @type {string[]} */ ids) => () => sitting.change("tick", { steps: ids });
  const items = steps.map(({ id, text }) =>
    h(
      "li",
      {},
      h("button.plain", { type: "button", "data-id": id, onclick: tick([id]) }, icon("square"), h("span", {}, text)),
    ),
  );
  return h(
    "section.keeper",
    {},
    h(
      "h3",
      {},
      icon("clipboard-list"),
      say(steps.length ? (isSetup ? "keeper.setup" : "keeper.now") : "keeper.nothing"),
    ),
    items.length > 0 && [
      h("ul.steps", {}, items),
      button("main", "check", say("keeper.all_done"), tick(steps.map(({ id }) => id))),
    ],
  );
}

/** @param {Sitting} sitting @param {Keeper} keeper */
export function secretButtons(sitting, keeper) {
  const looking = keeper.private.map(({ seats, name }) => {
    const title = say("keeper.secrets", { name });
    return button("", "eye", title, () =>
      dialog(title, h("p", {}, say("curtain_text")), [say("cancel")], [name, () => sitting.sit(seats)]),
    );
  });
  return [looking, sitting.scene.canHide && button("main", "eye-off", say("hide"), () => sitting.sit([]))];
}

/** @param {Sitting} sitting */
export async function checkTable(sitting) {
  /** @type {{index: number, name: string, place: string, state: string}[]} */
  const things = (await sitting.ask("laid")).things;
  const places = [...new Set(things.map((each) => each.place))].map((place) => {
    const own = things.filter((each) => each.place === place);
    const doubt = (/** @type {number} */ index) => () => sitting.change("tick", { doubt: index }).then(closeDialogs);
    return [
      h("h3", {}, place),
      h(
        "div.row",
        {},
        own.map(({ index, name, state }) => button("", "", state ? `${name} (${state})` : name, doubt(index))),
      ),
    ];
  });
  dialog(say("keeper.layout"), [h("p", {}, say("keeper.layout_text")), places], [say("close")]);
}

/** @param {Sitting} sitting */
export async function correct(sitting) {
  /** @type {Correction[]} */
  const corrections = (await sitting.ask("corrections")).corrections;
  const groups = [...new Set(corrections.map((each) => each.group))].map((group) => {
    const own = corrections.filter((each) => each.group === group);
    const buttons = own.map((each) => button("", "", each.label, () => sitting.play(each).then(closeDialogs)));
    return h("details", {}, h("summary", {}, group), h("div.row", {}, buttons));
  });
  dialog(say("keeper.correct"), [h("p", {}, say("keeper.correct_text")), groups], [say("close")]);
}
