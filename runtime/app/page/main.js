// Chooses the screen by the address: the shelf of games, one set's choices, or a game.

import { Refused, speak } from "./api.js";
import { closeDialogs, h, show } from "./dom.js";
import { showChoices } from "./lobby.js";
import { remember, remembered } from "./memory.js";
import { showShelf } from "./shelf.js";
import { Sitting } from "./sitting.js";
import { drawTable } from "./table.js";

/** @type {Sitting | null} */
let sitting = null;

async function route() {
  sitting?.leave();
  closeDialogs();
  const address = new URLSearchParams(location.hash.slice(1));
  const [key, game, set] = ["key", "game", "set"].map((name) => address.get(name));
  if (key) {
    remember("key", key);
    history.replaceState(null, "", location.pathname);
  }
  try {
    await speak(remembered("language") ?? navigator.language.slice(0, 2));
    if (game) sitting = new Sitting(game, drawTable);
    else await (set ? showChoices(Number(set)) : showShelf());
  } catch (problem) {
    if (!(problem instanceof Refused)) throw problem;
    show(h("main.curtain", {}, h("h1", {}, "Vlaštovka"), h("pre", {}, problem.message)));
  }
}

const icons = new DOMParser().parseFromString(await (await fetch("icons.svg")).text(), "image/svg+xml");
document.body.append(h("div", { hidden: true }, icons.documentElement));
addEventListener("hashchange", route);
// An author may have mended a set meanwhile.
addEventListener("focus", () => document.querySelector(".box pre") && route());
route();
