"""`print`."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import click

from ..command_line import FILE, Failure, chooses_a_game, failures_reported, game_options, scenario_in, sources
from ..engine.errors import OptionError
from ..engine.referee import Facts
from ..engine.table.wording import inert
from ..extras import install_hint
from ..files import read_table, table_file, write_atomically
from ..sources import Compiled
from ..translation import say

if TYPE_CHECKING:
    from .box import Pile
    from .faces import Faces


@click.command("print")
@click.argument("name", metavar="SET")
@click.option("-o", "--output", type=FILE, metavar="FILE.pdf", help="The booklet, the cards and the tokens.")
@click.option(
    "--pictures",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder for each card as a PNG, and for sheets for Tabletop Simulator.",
)
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4", help="By default a4.")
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
        from .press import Press, Unprintable
    except ImportError:
        raise Failure(install_hint("print", "print")) from None
    from .booklet import booklet
    from .box import differing
    from .output import Plates

    if (output and output.suffix.lower() != ".pdf") or not (output or pictures):
        raise click.UsageError(say("Give -o with a name such as box.pdf, or --pictures with a folder."))
    path = table_file(name)
    with failures_reported(), TemporaryDirectory(prefix="vlastovka-") as scratch:
        compiled = Compiled(read_table(path)) if path else sources().compiled(name)
        if compiled.table is None:
            click.echo(compiled.problems, err=True)
            raise SystemExit(1)
        faces, piles = _box(compiled, **options)
        words = faces.words
        book = booklet(faces.edition, faces, piles) if output and not ref else None
        if ref and not (piles := differing(piles, _earlier(name, ref, options))):
            click.echo(inert(say("No card differs from {ref}, so nothing is printed.", ref=ref)))
            return
        style = {"paper": paper, "bleed": 3 * bleed, "ink": not save_ink, "title": words.name_of("set")}
        style |= {"language": words.language[:3].rstrip("-_"), "note": words.interface("print.cut")}
        press, plates = Press(Path(scratch), compiled, style), Plates(piles)
        try:
            press.prove(plates.faces, book, faces.files, words.all_texts())
        except Unprintable as faults:
            click.echo(inert(str(faults)), err=True)
            raise SystemExit(1) from None
        if output:
            write_atomically(output, plates.pdf(press, book))
        for file, picture in plates.pictures(press) if pictures else ():
            assert pictures
            with suppress(OSError):  # writing then says what is wrong
                (pictures / file).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(pictures / file, picture)
    click.echo(inert("\n".join(f"{pile.name}: {pile.size}" for pile in piles)))


def _box(compiled: Compiled, **options: Any) -> "tuple[Faces, list[Pile]]":
    from .box import piles
    from .edition import Edition
    from .faces import Faces

    assert compiled.table
    edition = Edition(Facts(scenario_in(compiled.table, **options)), whole=not chooses_a_game(options))
    faces = Faces(edition, compiled.pictures)
    return faces, piles(edition, faces)


def _earlier(name: str, ref: str, options: dict[str, Any]) -> "list[Pile]":
    # An OptionError means that it had no such scenario, variant or language.
    with sources().at_commit(name, ref) as compiled, suppress(OptionError):
        if compiled.table:
            return _box(compiled, **options)[1]
    click.echo(inert(say("This could not be printed at {ref}, so every piece is new.", ref=ref)), err=True)
    return []
