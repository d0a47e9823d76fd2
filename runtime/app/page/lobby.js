// The start pages: which game, and how to play it.

import { ask, say, speak, wordsFor } from "./api.js";
import { button, h, icon, notify, show } from "./dom.js";

const LANGUAGES = ["cs", "en", "pl"];

/** @param {string} code */
function languageName(code) {
  return new Intl.DisplayNames([code.replace("_", "-")], { type: "language" }).of(code.replace("_", "-")) ?? code;
}

/** @param {string} path @param {object} body */
async function enter(path, body) {
  try {
    location.hash = `game=${(await ask(path, body)).token}`;
  } catch (problem) {
    notify(wordsFor(problem));
  }
}

/** @param {Cover} cover @param {string} [note] */
function lid(cover, note) {
  const words = [
    h("strong", {}, cover.name),
    h(cover.name ? "span" : "pre", {}, cover.text),
    note && h("small", {}, note),
  ];
  return [h("span.lid", {}, icon(cover.icon)), h("span.words", {}, words)];
}

/** @returns {Promise<Shelf>} */
async function loadShelf() {
  const shelf = await ask("sets", { language: document.documentElement.lang });
  const language = localStorage.getItem("language") ?? shelf.proposed.language;
  if (!language || language === document.documentElement.lang) return shelf;
  await speak(language);
  return ask("sets", { language });
}

export async function showShelf() {
  const title = h("h1", {}, h("img", { src: "/favicon.svg", alt: "" }), "Vlaštovka");
  if (!document.querySelector(".lobby")) show(h("main.lobby", { "aria-busy": "true" }, h("header", {}, title)));
  const { sets, saves } = await loadShelf();
  const language = document.documentElement.lang;
  /** @param {string} code */
  const switchTo = async (code) => {
    localStorage.setItem("language", code);
    await speak(code);
    showShelf();
  };
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const languages = LANGUAGES.map((code) =>
    button("", "", languageName(code), () => switchTo(code), { "aria-pressed": String(code === language), lang: code }),
  );
  const saved = saves.map((each) =>
    h(
      `button.box.${each.colour}`,
      { type: "button", onclick: () => enter("resume", { file: each.file }) },
      lid(each, `${dates.format(each.changed * 1000)} · ${say("moves")}: ${each.moves}`),
    ),
  );
  document.title = "Vlaštovka";
  show(
    h(
      "main.lobby",
      {},
      h("header", {}, title, h("nav.row", { "aria-label": say("language") }, languages)),
      h("h2", {}, say("choose_game")),
      h(
        "div.shelf",
        {},
        sets.map((each, index) => h(`a.box.${each.colour}`, { href: `#set=${index}` }, lid(each))),
      ),
      saved.length > 0 && [h("h2", {}, say("saved")), h("div.shelf.saves", {}, saved)],
    ),
  );
}

/** @param {"radio" | "checkbox"} type @param {string} name @param {string} label @param {boolean} checked @param {() => void} onchange */
function option(type, name, label, checked, onchange, { text = "", disabled = false } = {}) {
  const input = h("input", { type, name, checked, disabled, onchange, "data-id": `${name} ${label}` });
  return h("label.option", {}, input, h("span", {}, h("strong", {}, label), text && h("small", {}, text)));
}

/** @param {string} title @param {Child[]} children */
function group(title, ...children) {
  return h("fieldset", {}, h("legend", {}, title), children);
}

/** @param {Variant[]} variants @param {Variant} one @param {string[]} on @returns {string[]} */
function toggled(variants, one, on) {
  const others = variants.filter((each) => on.includes(each.id) && each !== one);
  if (on.includes(one.id)) return others.filter((each) => !each.requires.includes(one.id)).map((each) => each.id);
  const kept = others.filter((each) => !each.conflicts.includes(one.id) && !one.conflicts.includes(each.id));
  return [...new Set([...kept.map((each) => each.id), one.id, ...one.requires])];
}

/** @param {number} set */
export async function showChoices(set) {
  /** @type {Wanted} */
  const wanted = { scenario: "", players: 0, variants: [], settings: {}, bots: [], keeper: false, language: "" };
  Object.assign(wanted, (await loadShelf()).proposed, { language: document.documentElement.lang });
  /** @type {Choices} */
  let choices;

  /** @param {Partial<Wanted>} change */
  async function reload(change) {
    choices = await ask("choices", { set, ...Object.assign(wanted, change) });
    const players = choices.players.includes(wanted.players) ? wanted.players : choices.players[0];
    const variants = wanted.variants.filter((id) => choices.variants.some((each) => each.id === id && !each.always));
    choose({ scenario: choices.scenario, language: choices.language, players, variants });
  }

  /** @param {boolean} steps whether to list the steps of difficulty, or the others */
  function variantsOf(steps) {
    const listed = choices.variants.filter((each) => Boolean(each.difficulty) === steps);
    const options = listed.map((each) => {
      const toggle = () => choose({ variants: toggled(choices.variants, each, wanted.variants) });
      return option("checkbox", "variant", each.name, each.always || wanted.variants.includes(each.id), toggle, {
        text: each.text,
        disabled: each.always,
      });
    });
    const title = say(steps ? "difficulty" : "variants");
    return (
      options.length > 0 && h("details", { "data-id": title }, h("summary", {}, title), h("div.options", {}, options))
    );
  }

  /** @param {Partial<Wanted>} change */
  function choose(change) {
    Object.assign(wanted, change);
    const seats = Array.from({ length: wanted.players }, (_, index) => index + 1);
    const scenarios = choices.scenarios.map((each) =>
      option("radio", "scenario", each.name, each.id === wanted.scenario, () =>
        reload({ scenario: each.id, variants: [], settings: {} }),
      ),
    );
    const counts = choices.players.map((players) =>
      option("radio", "players", String(players), players === wanted.players, () => choose({ players, bots: [] })),
    );
    const bots = seats.map((number) => {
      const toggle = () => choose({ bots: seats.filter((seat) => wanted.bots.includes(seat) !== (seat === number)) });
      return option("checkbox", "bot", say("is_bot", { number }), wanted.bots.includes(number), toggle);
    });
    // A setting that ends in a number belongs to that seat.
    const inUse = choices.settings.filter(({ id }) => !(Number(id.match(/_(\d+)$/)?.[1]) > wanted.players));
    const settings = inUse.map(({ id, name, value, among }) => {
      const options = among.map((each) =>
        option("radio", id, each.name, each.id === (wanted.settings[id] ?? value), () =>
          choose({ settings: { ...wanted.settings, [id]: each.id } }),
        ),
      );
      return group(name, h("div.row", {}, options));
    });
    const places = ["on_screen", "at_table"].map((key, index) =>
      option("radio", "keeper", say(key), wanted.keeper === Boolean(index), () => choose({ keeper: Boolean(index) }), {
        text: say(`${key}_text`),
      }),
    );
    const languages = choices.languages.map((language) =>
      option("radio", "language", languageName(language), language === wanted.language, () => reload({ language })),
    );
    show(
      h(
        `main.lobby.${choices.colour}`,
        {},
        h(
          "header",
          {},
          h("h1", {}, h("span.lid", {}, icon(choices.icon)), choices.name),
          h("a.button", { href: "#" }, icon("house"), say("home")),
        ),
        h(
          "div.sheet",
          {},
          group(
            say("scenario"),
            scenarios.length > 1 && h("div.row", {}, scenarios),
            h("p.story", {}, choices.intro || choices.text || choices.scenarios[0].name),
          ),
          group(
            say("players"),
            counts.length > 1 && h("div.row", {}, counts),
            seats.length > 1 && h("div.row", {}, bots),
          ),
          settings,
          choices.keeper && group(say("where"), h("div.options", {}, places)),
          languages.length > 1 && group(say("language"), h("div.row", {}, languages)),
          variantsOf(true),
          variantsOf(false),
        ),
        button("main.start", "play", say("start"), () => enter("start", { set, ...wanted })),
      ),
    );
  }

  await reload({});
}
