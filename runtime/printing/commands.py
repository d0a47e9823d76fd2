"""`print`."""

import json
from contextlib import suppress
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import click

from ..command_line import (
    FILE,
    Failure,
    chooses_a_game,
    compiled_or_exit,
    failures_reported,
    game_options,
    scenario_in,
    sources,
)
from ..engine.errors import OptionError
from ..engine.referee import Facts
from ..engine.table.wording import inert
from ..extras import install_hint
from ..files import write_atomically
from ..sources import Compiled
from ..translation import say

if TYPE_CHECKING:
    from .art import Art
    from .box import Box
    from .output import Plates
    from .piles import Pile
    from .press import Press

BLEED_MM = 3


@click.command("print")
@click.argument("name", metavar="SET")
@click.option("-o", "--output", type=FILE, metavar="FILE.pdf", help="The booklet, the cards and the tokens.")
@click.option(
    "--pictures",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder for each piece as a PNG, and for a saved object for Tabletop Simulator.",
)
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter", "cards"], case_sensitive=False),
    default="a4",
    help="By default a4. `cards` gives each piece a page of its own, for a print shop.",
)
@click.option("--bleed", is_flag=True, help="Add 3 mm round each card, to be cut off.")
@click.option("--save-ink", is_flag=True, help="Outlines in place of filled areas, and no pictures.")
@click.option("--changed-since", "ref", metavar="REF", help="Only the pieces that differ from this git commit.")
@game_options
def print_(
    name: str,
    output: Path | None,
    pictures: Path | None,
    ref: str | None,
    paper: str,
    bleed: bool,
    save_ink: bool,
    seed: int | None,
    **options: Any,
) -> None:
    """Make a PDF to print and cut: the whole set, or with a game's options what that game needs."""
    try:
        from .art import Art
        from .press import Press, Unprintable
    except ImportError:
        raise Failure(install_hint("print", "print")) from None
    from .booklet import booklet
    from .output import Plates
    from .piles import differing

    if (output and output.suffix.lower() != ".pdf") or not (output or pictures):
        raise click.UsageError(say("Give -o with a name such as box.pdf, or --pictures with a folder."))
    with failures_reported(), TemporaryDirectory(prefix="vlastovka-") as scratch:
        compiled = compiled_or_exit(name)
        box = _box(compiled, art := Art(compiled.pictures), **options)
        piles = differing(box.piles, _earlier(name, ref, options)) if ref else box.piles
        if ref and not piles:
            click.echo(inert(say("No card differs from {ref}, so nothing is printed.", ref=ref)))
            return
        press = Press(Path(scratch), compiled, box.words, paper=paper, bleed=BLEED_MM * bleed, ink=not save_ink)
        plates = Plates(piles)
        book = booklet(box, plates, compiled) if output and not ref and paper != "cards" else None
        try:
            press.prove(plates.faces, book, art.files)
        except Unprintable as faults:
            click.echo(inert(str(faults)), err=True)
            raise SystemExit(1) from None
        if output:
            write_atomically(output, plates.pdf(press, book))
        if pictures:
            _export(pictures, plates, press)
    for warning in press.warnings:
        click.echo(inert(warning), err=True)
    left_out = [say("Left out: {what}", what=each) for each in box.left_out if not ref]
    click.echo(inert("\n".join([*(f"{pile.name}: {pile.size}" for pile in piles), *left_out])))


def _export(folder: Path, plates: "Plates", press: "Press") -> None:
    from .simulator import FILE, SavedObject

    saved = json.dumps(SavedObject(folder).whole(press.words.name_of("set"), plates.piles), indent=1)
    for file, content in chain(plates.pictures(press), [(FILE, saved.encode())]):
        with suppress(OSError):  # writing then says what is wrong
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / file, content)


def _box(compiled: Compiled, art: "Art", **options: Any) -> "Box":
    from ..showing.edition import Edition
    from ..showing.faces import Faces
    from .box import Box

    assert compiled.table
    chosen = Facts(scenario_in(compiled.table, **options))
    return Box(Faces(Edition(chosen, not chooses_a_game(options), compiled.own_variants), art.address))


def _earlier(name: str, ref: str, options: dict[str, Any]) -> "list[Pile]":
    from .art import Art

    # An OptionError means that it had no such scenario, variant or language.
    with sources().at_commit(name, ref) as compiled, suppress(OptionError):
        if compiled.table:
            return _box(compiled, Art(compiled.pictures), **options).piles
    click.echo(inert(say("This could not be printed at {ref}, so every piece is new.", ref=ref)), err=True)
    return []
