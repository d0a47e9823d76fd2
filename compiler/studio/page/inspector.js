// Shows a trace, the source that its lines lead to, and a card as it is printed.

import { say, tell } from "./api.js";
import { dialog, h } from "./dom.js";

/** @param {Sitting} sitting @param {object} place a piece's key, or a file and a line */
export async function showSource(sitting, place) {
  /** @type {{file: string, url: string, line: number, first: number, lines: string[]}} */
  const { file, url, line, first, lines } = await sitting.ask("source", place);
  const drawn = lines.map((text, at) =>
    h(first + at === line ? "mark" : "span", {}, `${String(first + at).padStart(4)}  ${text}\n`),
  );
  const link = h("a", { href: `vscode://file${new URL(url).pathname}:${line}` }, say("studio.edit"));
  dialog(`${file}:${line}`, [h("pre.source", {}, drawn), link], [say("close")]);
  document.querySelector("mark")?.scrollIntoView({ block: "center" });
}

/** @param {Sitting} sitting @param {HTMLElement} output @param {{lines: string[]}} trace */
export function traced(sitting, output, { lines }) {
  const drawn = lines.map((text) => {
    const [, indent, words, file, line] = text.match(/^( *)(.*?)(?: {2}\(([^()]+):(\d+)\))?$/) ?? [];
    const onclick = () => showSource(sitting, { file, line: Number(line) }).catch(tell);
    const link = file && h("button.link", { type: "button", onclick }, `${file}:${line}`);
    return h("p", { "--depth": indent.length }, words, " ", link);
  });
  output.replaceChildren(...drawn);
  output.scrollIntoView({ block: "nearest" });
}

/** @param {Sitting} sitting @param {string} key */
export async function showPrinted(sitting, key) {
  const sides = /** @type {string[]} */ ((await sitting.ask("printed", { key })).sides);
  const pictures = sides.map((src) => h("img.printed", { src, alt: say("studio.printed") }));
  dialog(say("studio.printed"), h("div.row", {}, pictures), [say("close")]);
}
