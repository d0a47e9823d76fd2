// A piece in full: its numbers, its words, what they mean, and what lies on it.

import { say, tell } from "./api.js";
import { dialog, h } from "./dom.js";
import { printedFace } from "./face.js";
import { chip, group, picture, richText } from "./pieces.js";

/** @param {Sitting} sitting @param {[string, string]} number its piece's key, and its name */
export async function showReasons(sitting, [key, name]) {
  /** @type {Reasons | undefined} */
  const reasons = await sitting.ask("reasons", { key, name }).catch(tell);
  if (!reasons) return;
  const { title, about, base, modifiers, changes } = reasons;
  /** @param {Reason[]} rows */
  const listed = (rows) =>
    h(
      "dl.reasons",
      {},
      rows.map(({ change, text }) => [h("dt", {}, change), h("dd", {}, text)]),
    );
  const content = [
    about && h("p", {}, about),
    modifiers.length > 0 && listed([{ change: String(base), text: say("unmodified") }, ...modifiers]),
    changes.length > 0 && [h("h3", {}, say("log")), listed(changes)],
    !modifiers.length && !changes.length && h("p", {}, say("unchanged")),
  ];
  dialog(title, content, [say("close")]);
}

/** Any piece that has been named, wherever it is. @param {Sitting} sitting @param {string} key */
export async function showPiece(sitting, key) {
  const answer = await sitting.ask("read", { key }).catch(tell);
  if (answer)
    dialog(
      answer.piece.name,
      [h(`div.portrait.${answer.piece.colour}`, {}, picture(answer.piece)), sheet(sitting, answer.piece, false)],
      [say("close")],
    );
}

/** @param {Child} content @param {(() => unknown) | null | undefined | ""} onclick */
function tappable(content, onclick) {
  return onclick ? h("button.plain", { type: "button", onclick }, content) : content;
}

/** @param {Sitting} sitting @param {Piece} piece @param {boolean} isOnTable whether what lies on it can be chosen */
export function sheet(sitting, piece, isOnTable = true) {
  /** @type {Fact[]} */
  const facts = [
    ...piece.corner.map((each) => ({ label: each.label, chips: [each], of: each.of, brief: true })),
    ...piece.facts,
  ];
  const rows = facts.map(({ label, chips, of }) => {
    const drawn = chips.map((each) =>
      tappable(
        chip(each),
        of?.[0] ? () => showReasons(sitting, of) : each.key && (() => showPiece(sitting, each.key ?? "")),
      ),
    );
    return h("li", {}, label && h("span.label", {}, label), drawn);
  });
  const keywords = new Map(
    facts.flatMap((fact) => fact.chips).flatMap(({ text, about }) => (about ? [[text, about]] : [])),
  );
  const pen = { choice: isOnTable ? sitting.choice : undefined, lights: sitting.choice.lights(), region: "sheet" };
  return h(
    `div.sheet-of.${piece.colour}`,
    {},
    piece.zones.map((zone) => group(pen, zone)),
    piece.text.length > 0 && h("p.text", {}, richText(piece.text)),
    h(
      "ul.facts",
      {},
      piece.marks.map((each) => h("li", {}, chip(each))),
      rows,
    ),
    [...keywords].map(([word, about]) => h("p.keyword", {}, h("b", {}, `${word}: `), about)),
    piece.covered && h("p.keyword", {}, h("b", {}, "?: "), say("unexplored")),
    !piece.keys.length && piece.form === "card" && h("p.keyword", {}, say("nameless")),
    piece.flavour && h("p.flavour", {}, piece.flavour),
    piece.isLaidOut && printedFace(sitting, piece.keys[0]),
  );
}
