"""What a browser test asks of any screen, and how it makes a move by taps."""

import pytest

from support.app import AXE, CHROMIUM

MOST_BUTTONS, LEAST_SIZE = 60, 40
needs_a_browser = pytest.mark.skipif(not CHROMIUM or not AXE.exists(), reason="needs Chromium and `npm install`")

# A control in a part that scrolls is first scrolled to, as a player would. The frame around those parts may not move.
FAULTS = """(least) => {
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const controls = [...within.querySelectorAll("button, a[href], select, summary, input:not(label *)")]
    .filter((each) => each.checkVisibility() && !each.closest("[inert]"));
  const isCell = (each) => each.matches(".cell > .piece > .handle");
  const faults = [];
  for (const each of controls) {
    const tell = (fault) => faults.push(`${fault}: ${each.dataset.id ?? each.textContent}`);
    each.scrollIntoView({block: "nearest", inline: "nearest"});
    const box = each.getBoundingClientRect();
    if (!isCell(each) && Math.min(box.width, box.height) < least - 0.5) tell(`${box.width}×${box.height}`);
    let [left, top, right, bottom] = [0, 0, innerWidth, innerHeight];
    const cutTo = (it) => {
      [left, top] = [Math.max(left, it.left), Math.max(top, it.top)];
      [right, bottom] = [Math.min(right, it.right), Math.min(bottom, it.bottom)];
    };
    for (let frame = each.parentElement; frame !== document.body; frame = frame.parentElement) {
      const [{overflowY}, room] = [getComputedStyle(frame), frame.getBoundingClientRect()];
      if (overflowY === "hidden" && (frame.scrollTop || frame.scrollLeft)) tell("cut off");
      if (overflowY !== "visible") cutTo(room);
    }
    const isOut = box.left < left - 1 || box.top < top - 1 || box.right > right + 1 || box.bottom > bottom + 1;
    // The account is a text that scrolls, and a button as a whole.
    if (isOut && !each.matches(".latest")) tell("cut off");
    cutTo(box);
    const spots = [[0.5, 0.5], [0.25, 0.25], [0.75, 0.25], [0.25, 0.75], [0.75, 0.75]];
    const hits = spots.map(([x, y]) => document.elementFromPoint(left + x * (right - left), top + y * (bottom - top)));
    if (!hits.every((hit) => each.contains(hit))) tell("covered");
  }
  const root = document.documentElement;
  const isTooTall = document.querySelector(".game") && root.scrollHeight > innerHeight;
  if (root.scrollWidth > innerWidth || isTooTall) faults.push("the page scrolls");
  return [faults, controls.filter((each) => !isCell(each)).length];
}"""


def misfits(page):
    faults, buttons = page.evaluate(FAULTS, LEAST_SIZE)
    return faults + [f"{buttons} buttons"] * (buttons > MOST_BUTTONS)


def barriers(page):
    """What axe finds serious."""
    if not page.evaluate("Boolean(window.axe?.run)"):
        page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    return [(each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"]) for each in serious]


def settle(page):
    page.wait_for_selector("body:not([aria-busy])")


def press(page, name):
    settle(page)
    page.locator("dialog[open]").or_(page.locator("body")).last.get_by_role(
        "button", name=name, exact=True
    ).first.click()


def tap(page, key):
    settle(page)
    page.locator(f'button[data-key="{key}"]:not([inert] *)').first.click()


def play(page, move, *keys):
    """By its button, after a tap on each piece."""
    for key in keys:
        tap(page, key)
    settle(page)
    page.locator(f'[data-move="{move}"]').click()
    settle(page)


def start(page, *choices):
    page.locator("a.box").click()
    for choice in choices:
        page.locator(".sheet").get_by_text(choice, exact=True).first.click()
    press(page, "Start")
