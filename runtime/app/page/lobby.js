// The choices before a game.

import { ask, say } from "./api.js";
import { addIcons, button, h, icon, show } from "./dom.js";
import { enter, languageName, loadShelf } from "./shelf.js";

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
  const wanted = {
    campaign: "",
    scenario: "",
    players: 0,
    variants: [],
    settings: {},
    bots: [],
    keeper: false,
    language: "",
  };
  Object.assign(wanted, (await loadShelf()).proposed, { language: document.documentElement.lang });
  /** @type {Choices} */
  let choices;
  // However often Start is tapped, these choices make one game.
  const once = String(Math.random());

  /** @param {Partial<Wanted>} change */
  async function reload(change) {
    choices = await ask("choices", { set, ...Object.assign(wanted, change) });
    addIcons({ [choices.icon]: choices.outline });
    const players = choices.players.includes(wanted.players) ? wanted.players : choices.players[0];
    choose({ scenario: choices.scenario, language: choices.language, players });
  }

  /** What this scenario cannot have stays wanted, for the next one that is looked at. */
  function start() {
    const variants = wanted.variants.filter((id) => choices.variants.some((each) => each.id === id));
    return enter("start", { set, ...wanted, variants, once });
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
      option("radio", "scenario", each.name, each.id === wanted.scenario && !wanted.campaign, () =>
        reload({ scenario: each.id, campaign: "" }),
      ),
    );
    const campaigns = choices.campaigns.map(({ id, name, text, first }) =>
      option("radio", "scenario", name, id === wanted.campaign, () => reload({ scenario: first, campaign: id }), {
        text,
      }),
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
          campaigns.length > 0 && group(say("campaign"), h("div.options", {}, campaigns)),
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
        button("main.start", "play", say("start"), start),
      ),
    );
  }

  await reload({});
}
