"""Runs Typst in a folder of its own, which holds the templates, the data, and copies of pictures and fonts."""

import json
import shutil
from collections.abc import Iterator
from importlib import resources
from pathlib import Path
from typing import Any

import typst

from ..engine.table.types import Json
from ..showing.icons import icons
from ..showing.looks import PICTURE_TYPES
from ..sources import Compiled
from ..translation import say

MOST_GLYPHS_TOLD = 20


class Unprintable(Exception):
    """Its text has a line for each fault, with the place where the thing is written."""


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts(part)


class Press:
    def __init__(self, folder: Path, compiled: Compiled, style: Json) -> None:
        self.folder, self.compiled, self.style = folder, compiled, style
        for template in (resources.files(__package__) / "typst").iterdir():
            (folder / template.name).write_bytes(template.read_bytes())
        (folder / "fonts").mkdir()
        for number, font in enumerate(compiled.fonts):
            shutil.copyfile(font, folder / "fonts" / f"{number:04}{font.suffix}")
        self.fonts = typst.Fonts(include_system_fonts=False, font_paths=[folder / "fonts"])

    def _compiler(self, template: str, data: Json) -> Any:
        (self.folder / "data.json").write_text(json.dumps(self.style | {"icons": icons()} | data), "utf-8")
        return typst.Compiler(self.folder / template, self.folder, self.fonts, ignore_system_fonts=True)

    def _can_print(self, **data: object) -> bool:
        """A PDF for archives may lack no glyph, so making one is a test of the fonts too."""
        try:
            self._compiler("probe.typ", {"letters": [], "pictures": []} | data).compile(
                pdf_standards="a-3b", timestamp=0
            )
        except typst.TypstError:
            return False
        return True

    def _failing(self, part: str, items: list[str]) -> Iterator[str]:
        if items and not self._can_print(**{part: items}):
            middle = len(items) // 2
            yield from (
                items
                if not middle
                else (each for half in (items[:middle], items[middle:]) for each in self._failing(part, half))
            )

    def _fault(self, key: str, problem: str) -> str:
        steps = key.split(".")
        known = (self.compiled.places.get(".".join(steps[:size])) for size in range(len(steps), 0, -1))
        return f"{next(filter(None, known), self.compiled.places.get('set', key))}: error: {problem}"

    def prove(self, faces: list[Json], booklet: Json | None, pictures: dict[str, Path], texts: dict[str, str]) -> None:
        """Gives each face the `size` at which its text fits. Raises Unprintable if anything would be lost."""
        for name, path in pictures.items():
            if path.is_file() and Path(name).suffix in PICTURE_TYPES:
                shutil.copyfile(path, self.folder / name)
        faults = [*self._glyph_faults(faces, booklet, texts)]
        for name in self._failing("pictures", sorted({each["art"] for each in faces if each["art"]})):
            problem = say(
                "`{file}` cannot be printed. Save it as PNG, JPEG or an SVG that needs no other file.",
                file=pictures[name].name,
            )
            faults += [self._fault(each["key"], problem) for each in faces if each["art"] == name]
        if faults := faults or [*self._fit(faces, booklet)]:
            raise Unprintable("\n".join(dict.fromkeys(faults)))

    def _fit(self, faces: list[Json], booklet: Json | None) -> Iterator[str]:
        measuring = self._compiler("measure.typ", {"faces": faces, "booklet": booklet})
        sizes, aid = json.loads(measuring.query("<sizes>", "value", one=True))
        for face, size in zip(faces, sizes, strict=True):
            face["size"] = size
            if size is None:
                title = face["title"][:60]
                problem = say("“{title}” does not fit at a readable size. Shorten its text or its name.", title=title)
                yield self._fault(face["key"], problem)
        if booklet:
            booklet["aid"]["size"] = aid
            if aid is None:
                problem = say("The actions and steps do not fit on the one-page aid. Shorten their texts.")
                yield self._fault("set", problem)

    def _glyph_faults(self, faces: list[Json], booklet: Json | None, texts: dict[str, str]) -> Iterator[str]:
        letters = sorted({letter for text in _texts([faces, booklet]) for letter in text if not letter.isspace()})
        for _, letter in zip(range(MOST_GLYPHS_TOLD), self._failing("letters", letters), strict=False):
            problem = say(
                "No font has “{letter}” ({code}). Remove it, or put a font that has it into the set's folder `fonts`.",
                letter=letter,
                code=f"U+{ord(letter):04X}",
            )
            keys = [key for key, text in texts.items() if letter in text]
            yield from (self._fault(key, problem) for key in keys or ["set"])

    def pdf(self, data: Json) -> bytes:
        return bytes(self._compiler("box.typ", data).compile(format="pdf", timestamp=0, pdf_tags=False))

    def pngs(self, template: str, data: Json, ppi: float) -> list[bytes]:
        found = self._compiler(template, data).compile(format="png", ppi=ppi)
        return found if isinstance(found, list) else [found]
