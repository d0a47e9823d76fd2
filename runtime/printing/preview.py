"""One card as it will be printed."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ..engine.errors import OptionError
from ..engine.referee import Facts
from ..showing.edition import Edition
from ..showing.faces import Faces
from ..sources import Compiled
from ..translation import say
from .art import Art
from .press import Press, Unprintable

PPI = 200


def pictures_of(compiled: Compiled, facts: Facts, entry: str) -> list[bytes]:
    """Its face and its back. Raises OptionError with whatever would stop `print`."""
    if entry not in facts.catalogue.entries:
        raise OptionError(say("There is no such card."))
    art, edition = Art(compiled.pictures), Edition(facts, whole=False)
    faces = Faces(edition, art.address)
    component = faces.component_of(entry.partition(".")[0])
    sides = [
        faces.front(entry, component, facts.words.name_of("set")),
        faces.back(entry, component),
    ]
    with TemporaryDirectory(prefix="vlastovka-") as scratch:
        press = Press(Path(scratch), compiled, facts.words)
        try:
            press.prove(sides, None, art.files)
        except Unprintable as faults:
            raise OptionError(str(faults)) from None
        return press.pngs("pictures.typ", {"faces": dict(enumerate(sides)), "pages": [[0], [1]], "across": 1}, PPI)
