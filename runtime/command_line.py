"""What the commands that run games share. They work on rule tables, and are handed a function that compiles a set."""

import re
import shlex
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click

from .bots import BOTS, DEFAULT_STRENGTH
from .campaigns import first_scenario
from .engine.errors import EngineFault, OptionError, RuleFault, TableError
from .engine.game import Scenario
from .engine.table.options import difficulty_steps, require_offered
from .engine.table.types import Json
from .engine.table.wording import inert
from .files import FileError, fresh_save_name, read_table, table_file
from .own_faults import in_words
from .sources import Compiled, Sources
from .translation import say, speaking, spoken_language, translated
from .usage import click_translated, with_help_translated

SOURCES = "vlastovka.sources"  # where the entry point puts them
Compiler = Callable[[str], Json]
FILE = click.Path(dir_okay=False, path_type=Path)


class Failure(click.ClickException):
    """Ends a command with status 1."""

    def __init__(self, problem: object) -> None:
        super().__init__(inert(legible(translated(problem))))


@contextmanager
def failures_reported() -> Iterator[None]:
    try:
        yield
    except EngineFault:
        raise
    except OptionError as problem:
        raise click.UsageError(inert(legible(translated(problem)))) from None
    except (FileError, TableError, RuleFault) as problem:
        raise Failure(problem) from None


class Commands(click.Group):
    """Commands that speak the user's language, and never end in a traceback."""

    def main(self, args: Sequence[str] | None = None, *others: Any, **more: Any) -> Any:
        typed = " ".join(sys.argv[1:] if args is None else args)
        asked = re.findall(r"(?:^| )--lang[ =](\S+)", typed)
        with speaking(asked[-1] if asked else None), click_translated():
            # Reading the translations takes a while, so it is left until they are needed.
            needs_help = spoken_language() != "en" and re.search(r"^$|(^| )(-h|--help)( |$)", typed)
            return click.Group.main(with_help_translated(self) if needs_help else self, args, *others, **more)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.Abort, click.exceptions.Exit, EOFError, OSError):
            raise  # click or `standard_streams` puts these in words
        except Exception as problem:
            raise Failure(in_words(problem)) from problem


def legible(text: object) -> str:
    """In an ASCII locale, Python keeps the accents of a file's name as escaped bytes. This reads them as UTF-8."""
    escaped = re.compile(r"[\udc80-\udcff]+")
    return escaped.sub(lambda found: found[0].encode("utf-8", "surrogateescape").decode("utf-8", "replace"), str(text))


def pasteable(words: Sequence[str]) -> str:
    """A command as it is typed in the user's shell: cmd on Windows, and a POSIX shell elsewhere."""
    return " ".join(map(_quoted_for_cmd if sys.platform == "win32" else shlex.quote, map(legible, words)))


def _quoted_for_cmd(word: str) -> str:
    """`subprocess.list2cmdline` would leave `&` and `^` bare, for cmd to act on."""
    if re.fullmatch(r"[\w+=:./\\-]+", word):
        return word
    # cmd expands %NAME% even in quotes. The program takes backslashes before a quote for escapes.
    parts = (re.sub(r'(\\+)(?="|\Z)', r"\1\1", part).replace('"', '""') for part in word.split("%"))
    return "^%".join(f'"{part}"' for part in parts)


def sources() -> Sources:
    found: Sources = click.get_current_context().meta[SOURCES]
    return found


def compiled_or_exit(name: str) -> Compiled:
    """A set with its pictures, or a table without any."""
    path = table_file(name)
    compiled = Compiled(read_table(path)) if path else sources().compiled(name)
    if compiled.table is None:
        click.echo(compiled.problems, err=True)
        raise SystemExit(1)
    return compiled


def table_of(name: str) -> Json:
    """SET is a compiled table, a folder or a bundled set's name."""
    compile_set: Compiler = click.get_current_context().obj
    path = table_file(name)
    return read_table(path) if path else compile_set(name)


def _settings(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    for each in given:
        if "=" not in each:
            raise click.BadParameter(say("write NAME=VALUE, such as rounds=4, not {each}.", each=repr(each)))
    return {name.strip(): value for name, _, value in (each.partition("=") for each in given)}


def game_options(command: Callable[..., None]) -> Callable[..., None]:
    options = [
        click.option("--scenario", metavar="ID", help="The scenario. By default the set's first."),
        click.option("--variant", "variants", metavar="ID", multiple=True, help="Switch a variant on. Repeatable."),
        click.option(
            "--difficulty",
            metavar="STEP",
            multiple=True,
            help="easier, harder, or a step that `vlastovka list SET` shows. Repeatable.",
        ),
        click.option("--players", type=int, metavar="N", help="By default the fewest allowed."),
        click.option(
            "--set",
            "settings",
            metavar="NAME=VALUE",
            multiple=True,
            callback=_settings,
            help="Change a setting. Repeatable.",
        ),
        click.option("--seed", type=int, metavar="N", help="The same seed gives the same shuffles."),
        click.option("--lang", "language", metavar="CODE", help="By default the set's own language."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


campaign_option = click.option("--campaign", metavar="ID", help="Play this campaign, one scenario after another.")


def chooses_a_game(options: dict[str, Any]) -> bool:
    """Whether any option of `scenario_in` is given, other than the language."""
    return any(value for key, value in options.items() if key != "language")


def scenario_of(name: str, **options: Any) -> Scenario:
    return scenario_in(table_of(name), **options)


def scenario_in(
    table: Json, difficulty: tuple[str, ...], variants: tuple[str, ...], campaign: str | None = None, **options: Any
) -> Scenario:
    """From the options that `game_options` and `campaign_option` add, but for the seed."""
    asked = [*variants, *difficulty_steps(table, difficulty)]
    if campaign is None:
        return Scenario(table, variants=asked, **options)
    return first_scenario(table, campaign, variants=asked, **options)


def bot_options(command: Callable[..., None]) -> Callable[..., None]:
    help_ = f"{' or '.join(BOTS)}, for one seat or for all. Repeatable."
    strength = click.option(
        "--strength",
        type=click.IntRange(1, 100),
        default=DEFAULT_STRENGTH,
        metavar="N",
        help=f"How much the planner thinks. By default {DEFAULT_STRENGTH}.",
    )
    return click.option("--bot", "bots", metavar="[SEAT=]NAME", multiple=True, help=help_)(strength(command))


def seated_bots(given: tuple[str, ...], players: int) -> dict[int, str]:
    """The name of each seat's bot. One that is given with its seat wins over one for all."""
    seated: dict[int, str] = {}
    for seat, _, name in sorted((each.rpartition("=") for each in given), key=lambda parts: bool(parts[0])):
        require_offered(say("bot"), name, BOTS)
        if seat.isascii() and seat.isdigit() and len(seat) < 4 and int(seat) > players:
            raise OptionError(
                say(
                    "There is no seat {seat} in a game for {players}. Choose a lower one, or add --players.",
                    seat=seat,
                    players=players,
                )
            )
        if seat:
            require_offered(say("seat"), seat, map(str, range(1, players + 1)))
        seated |= dict.fromkeys([int(seat)] if seat else range(1, players + 1), name)
    return seated


def user_folder(name: str) -> Path:
    folder = Path(click.get_app_dir("vlastovka")) / name
    with suppress(OSError):  # the first write then says what is wrong
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def fresh_save_path(scenario: str) -> Path:
    return user_folder("saves") / fresh_save_name(scenario)
