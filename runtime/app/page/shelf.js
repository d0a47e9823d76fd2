// The start page: the games to choose from, and the saved ones.

import { ask, LANGUAGES, Refused, say, speak, tell } from "./api.js";
import { addIcons, button, dialog, h, icon, show, tool } from "./dom.js";
import { remember, remembered } from "./memory.js";

/** @param {string} code */
export function languageName(code) {
  const tag = code.replace("_", "-");
  return new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? code;
}

/** @param {string} path @param {object} body */
export async function enter(path, body) {
  await ask(path, body).then(({ token }) => {
    location.hash = `game=${token}`;
  }, tell);
}

/** @returns {Promise<Shelf>} */
export async function loadShelf() {
  const shelf = await ask("sets", { language: document.documentElement.lang });
  const language = remembered("language") ?? shelf.proposed.language;
  if (!language || language === document.documentElement.lang) return shelf;
  await speak(language);
  return ask("sets", { language });
}

/** @param {Cover} cover @param {Child[]} words */
function lid(cover, ...words) {
  addIcons({ [cover.icon]: cover.outline });
  return [h("span.lid", {}, icon(cover.icon)), h("span.words", {}, words)];
}

/** @param {string} file */
export async function download(file) {
  const address = URL.createObjectURL(new Blob([(await ask("export", { file })).text], { type: "application/json" }));
  h("a", { href: address, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** @param {Saved} save */
function rename({ file, own }) {
  const input = /** @type {HTMLInputElement} */ (
    h("input", { value: own, maxlength: 80, "aria-label": say("rename") })
  );
  const store = () => ask("rename", { file, name: input.value }).then(() => showShelf(), tell);
  const box = dialog(say("rename"), input, [say("cancel")], [say("done"), store]);
  input.addEventListener(
    "keyup",
    ({ key }) => key === "Enter" && input.value !== own && store().then(() => box.close()),
  );
  input.focus();
}

function importGame() {
  const input = /** @type {HTMLInputElement} */ (h("input", { type: "file", accept: ".json,application/json" }));
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    try {
      if (file) await ask("add", { name: file.name, text: await file.text() });
      showShelf();
    } catch (problem) {
      if (!(problem instanceof Refused)) throw problem;
      dialog(say("not_imported"), h("p", {}, problem.message), [say("close")]);
    }
  });
  input.click();
}

/** @param {Saved} save */
function savedGame(save) {
  const { file, own, name, scenario, players, bots, progress, moves, changed } = save;
  const when = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  const facts = [
    `${say("players")}: ${players}`,
    bots > 0 && `${say("bots")}: ${bots}`,
    progress || `${say("moves")}: ${moves}`,
  ];
  const words = [
    h("strong", {}, own || scenario),
    h("span", {}, own ? `${name} · ${scenario}` : name),
    h("small", {}, facts.filter(Boolean).join(" · ")),
    h("small", {}, when.format(changed * 1000)),
  ];
  return h(
    `li.save.${save.colour}`,
    {},
    h("button.box", { type: "button", onclick: () => enter("resume", { file }) }, lid(save, words)),
    h(
      "span.tools",
      {},
      tool("notebook-pen", say("rename"), () => rename(save)),
      tool("arrow-down", say("export"), () => download(file).catch(tell)),
      tool("x", say("delete"), () => ask("delete", { file }).then(() => showShelf(save), tell)),
    ),
  );
}

/** @param {Saved} [deleted] the one that can be brought back */
export async function showShelf(deleted) {
  const title = h("h1", {}, h("img", { src: "favicon.svg", alt: "" }), "Vlaštovka");
  if (!document.querySelector(".lobby")) show(h("main.lobby", { "aria-busy": "true" }, h("header", {}, title)));
  const { sets, saves, volatile } = await loadShelf();
  if (location.hash.length > 1) return;
  /** @param {string} code */
  const switchTo = async (code) => {
    remember("language", code);
    await speak(code);
    showShelf();
  };
  const languages = LANGUAGES.map((code) => {
    const attributes = { "aria-pressed": String(code === document.documentElement.lang), lang: code };
    return button("", "", languageName(code), () => switchTo(code), attributes);
  });
  const covers = sets.map((each, index) =>
    h(
      `a.box.${each.colour}`,
      { href: `#set=${index}` },
      lid(each, h("strong", {}, each.name), h(each.name ? "span" : "pre", {}, each.text)),
    ),
  );
  const restore = () => ask("restore", { file: deleted?.file }).then(() => showShelf(), tell);
  document.title = "Vlaštovka";
  show(
    h(
      "main.lobby",
      {},
      h("header", {}, title, h("nav.row", { "aria-label": say("language") }, languages)),
      h("h2", {}, say("choose_game")),
      h("div.shelf", {}, covers),
      h("header", {}, h("h2", {}, say("saved")), button("", "arrow-up", say("import"), importGame)),
      volatile && h("div.banner", { role: "alert" }, say("not_stored")),
      deleted &&
        h(
          "div.banner.row",
          { role: "status" },
          h("p", {}, say("deleted", { name: deleted.own || deleted.scenario })),
          button("main", "undo", say("restore"), restore),
        ),
      h("ul.shelf.saves", {}, saves.map(savedGame)),
    ),
  );
}
