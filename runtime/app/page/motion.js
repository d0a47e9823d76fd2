// Shows what a new scene has changed: pieces slide from where they were, in the order of the account.

import { all } from "./dom.js";

const MOVE_MS = 380;
const LONGEST_MS = 1800;

/** Where everything is before the page is drawn anew. */
export function snapshot() {
  return {
    boxes: new Map(
      all(".game [data-piece]")
        .reverse()
        .map((each) => [each.dataset.piece, each.getBoundingClientRect()]),
    ),
    looks: new Set(all(".game [data-looks]").map((each) => each.dataset.looks)),
  };
}

/** The cells that the latest change was about. They stay marked until the next. @type {Set<string | undefined>} */
let fresh = new Set();

export function markFresh() {
  for (const each of all(".game [data-looks]")) each.toggleAttribute("data-fresh", fresh.has(each.dataset.looks));
}

/** @param {ReturnType<typeof snapshot>} before @param {Told[]} account */
export function showChanges({ boxes, looks }, account) {
  const changed = all(".game [data-looks]").filter((each) => looks.size && !looks.has(each.dataset.looks));
  if (changed.length || !looks.size) fresh = new Set(changed.map((each) => each.dataset.looks));
  markFresh();
  if (!boxes.size && !looks.size) return;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const named = account.flatMap(({ lines }) => lines.flatMap((line) => line.keys));
  const seen = new Set();
  const moved = all(".game [data-piece]").flatMap((element) => {
    const [key, now] = [element.dataset.piece ?? "", element.getBoundingClientRect()];
    const was = boxes.get(key);
    const isFirst = !seen.has(key) && seen.add(key);
    if (!isFirst || (was && Math.hypot(was.x - now.x, was.y - now.y) < 4)) return [];
    const from = was ? { translate: `${was.x - now.x}px ${was.y - now.y}px`, zIndex: 5 } : { opacity: 0, scale: 0.6 };
    return [{ element, from, rank: named.lastIndexOf(key) }];
  });
  const ranks = [...new Set(moved.map((each) => each.rank))].sort((one, other) => one - other);
  const gap = Math.min(MOVE_MS / 2, LONGEST_MS / ranks.length);
  for (const { element, from, rank } of moved) {
    // What lies on a moving piece goes with it.
    if (moved.some((other) => other.element !== element && other.element.contains(element))) continue;
    element.animate([{ ...from, offset: 0 }], {
      duration: MOVE_MS,
      delay: gap * ranks.indexOf(rank),
      easing: "ease-out",
      fill: "backwards",
    });
  }
  for (const each of changed) each.firstElementChild?.animate([{ scale: 0.5, offset: 0 }], MOVE_MS);
}
