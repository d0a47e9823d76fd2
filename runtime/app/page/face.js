// A card as its layout prints it. Every length is a share of the card's width, so it can be drawn at any size.

import { tell } from "./api.js";
import { all, h, icon } from "./dom.js";
import { richText } from "./pieces.js";

const MM_A_POINT = 0.3528;
const SHRINK = 0.94;
const MOST_SHRINKS = 20;

/** By the address of its file. @type {Map<string, FontFace>} */
const fonts = new Map();
/** By the scene and the piece. @type {Map<string, Promise<Face | null>>} */
let faces = new Map();

/** @param {string | null | undefined} address */
function family(address) {
  if (address && !fonts.has(address)) {
    fonts.set(address, new FontFace(`own-${fonts.size}`, `url("${encodeURI(address)}")`));
    document.fonts.add(/** @type {FontFace} */ (fonts.get(address)));
  }
  return (address && fonts.get(address)?.family) || "Palatino";
}

/** @param {Fact} fact */
function drawFact({ label, chips }) {
  const drawn = chips.map(({ text, icon: name, colour }) =>
    h("span.chip", { "data-plain": !colour, "--colour": colour }, icon(name), text),
  );
  return [label && `${label} `, drawn.map((each) => [each, " "])];
}

/** @param {Face} face @param {FaceBox} box */
function drawBox(face, box) {
  const content = box.content.map(({ spans, flavour, detail, picture, facts }) => {
    if (picture) return h("img", { src: picture, alt: "", "--focus": face.focus.map((each) => `${each}%`).join(" ") });
    if (picture === null) return h("span.sign", {}, icon(face.icon ?? "") || [...face.title][0]);
    return h(
      flavour || detail ? "p.aside" : "p",
      {},
      spans ? richText(spans) : (facts?.map(drawFact) ?? flavour ?? detail),
    );
  });
  const [x, y, wide, high] = box.area;
  const style = {
    ...{ "--x": x, "--y": y, "--wide": wide, "--high": high, "--round": box.round, "--type": box.points * MM_A_POINT },
    ...{ "--pen": box.colour ?? "var(--ink)", "--fill": box.fill ?? "none", "--line": box.border ?? "transparent" },
    ...{ "--font": family(face.fonts[box.font ?? ""]), "data-align": box.align, "data-anchor": box.anchor },
    ...{ "data-bold": box.bold, "data-italic": box.italic, "data-inset": Boolean(box.fill || box.border) },
  };
  return h("div.face-box", style, box.art && h("img", { src: box.art, alt: "", "--focus": "center" }), content);
}

/** @param {HTMLElement} card */
function fitWords(card) {
  for (const box of all(".face-box:has(p)", card)) {
    for (let tries = 0; tries < MOST_SHRINKS; tries++) {
      if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) break;
      box.style.setProperty("--type", String(SHRINK * Number(box.style.getPropertyValue("--type"))));
    }
  }
}

/** It fills once the face has come. The sheet beside it has the same in words. @param {Sitting} sitting @param {string} key */
export function printedFace(sitting, key) {
  const [card, id] = [h("div.face", { "aria-hidden": "true" }), `${sitting.scene.news} ${key}`];
  if (!faces.has(id)) faces = new Map([[id, sitting.ask("face", { key }).then(({ face }) => face)]]);
  faces.get(id)?.then((face) => {
    if (!face) return;
    card.dataset.shape = face.shape;
    card.style.setProperty("--across", String(face.mm[0]));
    card.style.setProperty("--down", String(face.mm[1]));
    card.append(...face.boxes.map((box) => drawBox(face, box)));
    document.fonts.ready.then(() => fitWords(card));
  }, tell);
  return card;
}
