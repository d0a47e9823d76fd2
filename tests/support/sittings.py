"""Sets in the app at chosen moments of a random game, on the device of a seat that may move."""

from contextlib import contextmanager
from itertools import count

from support.app import Answering, Client, serving
from support.games import finish, usual_scenario
from vlastovka.compiler.sources import SetSources
from vlastovka.runtime.app.host import Host
from vlastovka.runtime.app.library import Library
from vlastovka.runtime.app.rooms import Rooms
from vlastovka.runtime.files import save_game

PHONE, ON_ITS_SIDE, TABLET = ({"width": x, "height": y} for x, y in ((375, 667), (667, 375), (1024, 768)))
SCREENS = {"phone": PHONE, "side": ON_ITS_SIDE, "tablet": TABLET}
_files = count()


def moments(folder, seed=1):
    """A random game at its start, in its middle and at its end."""
    game = usual_scenario(folder).start(seed)
    moves, found = finish(game.copy(), seed), {"start": game.copy()}
    for name, part in ("middle", moves[: len(moves) // 2]), ("end", moves[len(moves) // 2 :]):
        for move, seat in part:
            game.play(move, seat)
        found[name] = game.copy()
    return found


def device_at(served, game, seat=None):
    """It is handed the game as a saved one. At the end, the device is the first seat's."""
    served.saves.mkdir(parents=True, exist_ok=True)
    save_game(game, served.saves / (file := f"{next(_files)}.json"))
    return Client(served, served.ask("resume", file=file)["token"]).seated()[(seat or (*game.to_act, 1)[0]) - 1]


@contextmanager
def page_of(browser, device=None, viewport=TABLET):
    """It may raise no error."""
    errors = []
    with browser.new_context(locale="en", viewport=viewport, reduced_motion="reduce") as context:
        page = context.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", errors.append)
        if device:
            sit_at(page, device)
        yield page
    assert errors == []


def sit_at(page, device):
    """With any opening closed."""
    page.evaluate("document.querySelector('main')?.remove()")
    page.goto(device.url)
    page.wait_for_selector("main.table")
    page.keyboard.press("Escape")
    page.wait_for_selector("dialog", state="detached")


def resize(page, viewport):
    page.set_viewport_size(viewport)
    page.evaluate("dispatchEvent(new Event('resize'))")


@contextmanager
def any_game(home):
    """A server for saved games, whatever their set."""
    with serving(home, "tic-tac-toe") as served:
        yield served


class Hosted(Answering):
    """The same requests with no server, and with bots that move when they are told to."""

    port = 0

    def __init__(self, saves, name, seed=1):
        self.saves = saves
        saves.mkdir(parents=True, exist_ok=True)
        self.host = Host(Library(SetSources(), [str(name)]), Rooms(saves), {}, seed)

    def post(self, path, **body):
        return self.host.answer(path, body)

    def let_bots_move(self):
        for room in self.host.rooms.open.values():
            while room.is_thinking and not room.unsaved:
                room.let_a_bot_move()
