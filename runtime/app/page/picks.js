// Picking several things, an order or a number. Things are tapped where they lie, or in the dock.

import { say } from "./api.js";
import { button, h, tool } from "./dom.js";

/** @typedef {{ label: string, key?: string | null }} Item */

export class Picking {
  /** @param {string} title @param {Item[] | null} items none for a number @param {[number, number]} range
   * @param {(picked: number[]) => unknown} done given the items' positions, or the number */
  constructor(title, items, range, done) {
    this.title = title;
    this.items = items;
    this.least = range[0];
    this.most = range[1];
    this.done = done;
    this.picked = items ? [] : [this.least];
    this.ordered = false;
    /** Where not every number in the range is allowed. @type {number[] | undefined} */
    this.allowed = undefined;
    /** @type {Pick_ | undefined} */
    this.source = undefined;
  }

  /** @param {Sitting} sitting @param {Pick_} pick */
  static of(sitting, pick) {
    const { items, least, most, ordered } = pick;
    const title = [pick.group, pick.label].filter(Boolean).join(": ");
    const picking = new Picking(title, items, [least, most], (picked) => {
      const words = items ? picked.map((at) => items[at].word).join(" ") || "nothing" : picked[0];
      return sitting.play({ ...pick, move: `${pick.move} ${words}` });
    });
    return Object.assign(picking, { ordered, source: pick });
  }

  /** Of like copies, each tap takes one more, and then none. False for a piece that cannot be picked. @param {string[]} keys */
  toggle(keys) {
    const own = (this.items ?? []).flatMap((item, at) => (item.key && keys.includes(item.key) ? [at] : []));
    const next = own.find((at) => !this.picked.includes(at));
    this.picked = next === undefined ? this.picked.filter((at) => !own.includes(at)) : [...this.picked, next];
    return own.length > 0;
  }

  lights() {
    /** @type {Map<string, "chosen" | "target" | "ready">} */
    const lit = new Map((this.items ?? []).map(({ key }) => [key ?? "", "target"]));
    for (const at of this.items ? this.picked : []) lit.set(this.items?.[at].key ?? "", "chosen");
    return lit;
  }
}

/** @param {Picking} picking @param {HTMLElement} send */
function stepper(picking, send) {
  const { least, most, allowed } = picking;
  const attributes = {
    type: "number",
    min: least,
    max: most,
    value: picking.picked[0],
    "aria-label": picking.title,
    "data-id": "number",
  };
  const input = /** @type {HTMLInputElement} */ (h("input", attributes));
  const update = () => {
    picking.picked = [input.valueAsNumber];
    const fits = input.value !== "" && input.checkValidity() && (!allowed || allowed.includes(input.valueAsNumber));
    send.toggleAttribute("disabled", !fits);
  };
  /** @param {1 | -1} way */
  const step = (way) => () => {
    const now = input.valueAsNumber || 0;
    const next = allowed ? (way > 0 ? allowed.find((it) => it > now) : allowed.findLast((it) => it < now)) : now + way;
    input.valueAsNumber = Math.max(least, Math.min(most, next ?? now));
    update();
  };
  input.addEventListener("input", update);
  input.addEventListener("keydown", ({ key }) => key === "Enter" && send.click());
  return h(
    "div.stepper",
    {},
    tool("minus", say("less"), step(-1)),
    input,
    tool("plus", say("more"), step(1)),
    h("small", {}, `${least}–${most}`),
  );
}

/** @param {Sitting} sitting @param {Picking} picking @param {Set<string>} drawn the keys of the pieces on the table */
export function pickControls(sitting, picking, drawn) {
  const { items, picked, least, most } = picking;
  const disabled = Boolean(items) && (picked.length < least || picked.length > most);
  const send = button("main", "check", picking.title, () => picking.done(picking.picked), {
    disabled,
    "data-id": "send",
  });
  if (!items) return [stepper(picking, send), send];
  const toggles = items.map(({ label, key }, at) => {
    const place = picked.indexOf(at) + 1;
    const toggle = () => {
      picking.picked = place ? picked.filter((each) => each !== at) : [...picked, at];
      sitting.redraw();
    };
    const attributes = { "aria-pressed": String(place > 0), "data-id": `item ${at}` };
    return (
      (place || !drawn.has(key ?? "")) &&
      button(
        "item",
        place ? "check" : "square",
        picking.ordered && place ? `${place}. ${label}` : label,
        toggle,
        attributes,
      )
    );
  });
  const count = least < most ? `${least}–${most}` : least;
  return [
    h("p.wide", {}, say(picking.ordered ? "pick_in_order" : "pick_some", { count })),
    send,
    toggles.filter(Boolean),
  ];
}
