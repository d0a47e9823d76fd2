// The moves that are not listed in full: a field for a number, and tick boxes for several items or their order.

import { h, icon } from "./dom.js";

/** What was entered outlasts a redraw, as when another seat moves. @type {Map<string, Draft>} */
let drafts = new Map();

/** @typedef {{ number: string, ticked: number[] }} Draft */

/** @param {Picking} pick */
function range({ least, most }) {
  return least < most ? `${least}–${most}` : String(least);
}

/** @param {Picking} pick @param {Draft} draft */
function numberField(pick, draft) {
  return h(
    "label",
    {},
    h("input", {
      type: "number",
      required: true,
      min: pick.least,
      max: pick.most,
      value: draft.number,
      "data-id": `number ${pick.move}`,
      oninput: (/** @type {Event} */ event) => (draft.number = /** @type {HTMLInputElement} */ (event.target).value),
    }),
    range(pick),
  );
}

/** An order is that in which the boxes are ticked. @param {Picking} pick @param {Draft} draft @param {HTMLElement} send */
function tickBoxes(pick, draft, send) {
  const items = pick.items ?? [];
  const places = items.map(() => h("strong"));
  const update = () => {
    send.toggleAttribute("disabled", draft.ticked.length < pick.least || draft.ticked.length > pick.most);
    if (!pick.ordered) return;
    for (const [at, place] of places.entries()) place.textContent = String(draft.ticked.indexOf(at) + 1 || "");
  };
  /** @param {number} at */
  const toggle = (at) => () => {
    draft.ticked = draft.ticked.includes(at) ? draft.ticked.filter((each) => each !== at) : [...draft.ticked, at];
    update();
  };
  update();
  return items.map(({ label }, at) => {
    const box = { type: "checkbox", checked: draft.ticked.includes(at), "data-id": `item ${at} ${pick.move}` };
    return h("label", {}, h("input", { ...box, onchange: toggle(at) }), label, places[at]);
  });
}

/** @param {Sitting} sitting @param {Picking} pick @param {Draft} draft */
function form(sitting, pick, draft) {
  const { items } = pick;
  const send = h("button.button.main", { type: "submit", "data-id": `send ${pick.move}` }, icon("check"), pick.group);
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const words = items ? draft.ticked.map((at) => items[at].word).join(" ") || "nothing" : Number(draft.number);
    drafts.clear();
    sitting.play({ ...pick, move: `${pick.move} ${words}` });
  };
  const legend = [pick.group, pick.label, items && range(pick)].filter(Boolean).join(" · ");
  const fields = items ? tickBoxes(pick, draft, send) : numberField(pick, draft);
  return h("form", { onsubmit }, h("fieldset.pick", {}, h("legend", {}, legend), fields, send));
}

/** @param {Sitting} sitting */
export function pickForms(sitting) {
  const earlier = drafts;
  drafts = new Map();
  return sitting.scene.picks.map((pick) => {
    const key = JSON.stringify(pick);
    const draft = earlier.get(key) ?? { number: String(pick.least), ticked: [] };
    drafts.set(key, draft);
    return form(sitting, pick, draft);
  });
}
