"""A set's usual game in the app, with the same game beside it to tell what the app should be showing."""

from contextlib import contextmanager

from support.app import serving
from support.games import finish, usual_choices, usual_scenario

PHONE, TABLET = {"width": 375, "height": 667}, {"width": 1024, "height": 768}


class Sitting:
    def __init__(self, served, folder, seed):
        scenario, choices = usual_scenario(folder), usual_choices(folder)
        self.game, self.random_moves = scenario.start(seed), finish(scenario.start(seed), seed)
        self.shared = served.start(**choices)
        self.devices = dict(enumerate(self.shared.seated(), 1))

    @property
    def device(self):
        """That of a seat which may move; at the end, the first seat's."""
        return self.devices[(*self.game.to_act, 1)[0]]

    def play(self, move, seat):
        self.game.play(move, seat)
        return self.devices[seat].play(move, seat)

    def moments(self):
        """Plays a random game, and stops at its start, its middle and its end."""
        half = len(self.random_moves) // 2
        for name, moves in ("start", []), ("middle", self.random_moves[:half]), ("end", self.random_moves[half:]):
            for move, seat in moves:
                self.play(move, seat)
            yield name

    @contextmanager
    def page(self, browser, viewport=TABLET):
        """The device's screen, with any introduction closed. The page may raise no error."""
        errors = []
        with browser.new_context(locale="en", viewport=viewport, reduced_motion="reduce") as context:
            page = context.new_page()
            page.set_default_timeout(120_000)
            page.on("pageerror", errors.append)
            page.goto(self.device.url)
            page.wait_for_selector("main.table")
            page.keyboard.press("Escape")
            page.wait_for_selector("dialog", state="detached")
            yield page
        assert errors == []


@contextmanager
def sitting(home, folder, seed=1):
    with serving(home, folder, "--seed", seed) as served:
        yield Sitting(served, folder, seed)
