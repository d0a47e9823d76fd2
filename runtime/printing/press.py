"""Runs Typst in a folder of its own, which holds the templates, the data, and copies of pictures and fonts."""

import json
import shutil
from collections.abc import Iterator
from contextlib import suppress
from importlib import resources
from pathlib import Path
from typing import Any

import typst

from ..engine.table.types import Json
from ..engine.table.wording import Words
from ..showing.icons import icons
from ..showing.looks import Looks
from ..sources import Compiled
from ..translation import say
from .art import BLURRED_PPI, prepared

MOST_GLYPHS_TOLD = 20
USUAL_PICTURE_MM = (57, 45)  # on a card without a layout


class Unprintable(Exception):
    """Its text has a line for each fault, with the place where the thing is written."""


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts(part)


def _pictures_on(face: Json) -> Iterator[tuple[str, tuple[float, float]]]:
    """Each with the area that it covers."""
    for box in face["boxes"] or ():
        names = (box["art"], *(each.get("picture") for each in box["content"]))
        yield from ((name, (box["area"][2], box["area"][3])) for name in names if name)
    if face["art"] and face["boxes"] is None:
        yield face["art"], USUAL_PICTURE_MM if face["form"] == "front" else face["mm"]
    for inner in (*face.get("cells", ()), *(face["sides"] if face["form"] == "die" else ())):
        yield from _pictures_on(inner)


class Press:
    def __init__(self, folder: Path, compiled: Compiled, words: Words, **style: object) -> None:
        self.folder, self.compiled, self.words = folder, compiled, words
        self.warnings: list[str] = []
        for template in (resources.files(__package__) / "typst").iterdir():
            (folder / template.name).write_bytes(template.read_bytes())
        (folder / "fonts").mkdir()
        families = {
            name: self._install(font, str(number)) for number, (name, font) in enumerate(compiled.fonts.items())
        }
        self.style: Json = {"paper": "a4", "bleed": 0, "ink": True, "title": words.name_of("set"), "ratios": {}} | style
        self.style |= {"language": words.language[:3].rstrip("-_"), "note": words.interface("print.cut")}
        self.style |= {"icons": icons(), "outlines": words.catalogue.table.get("icons", {}), "fonts": families}
        self.style["font"] = Looks(words).of("set").get("font")
        self.fonts = typst.Fonts(include_system_fonts=False, font_paths=[folder / "fonts"])

    def _install(self, font: Path, number: str) -> Json | None:
        """Typst knows a font by what its file says of it, and an author by the file's name."""
        (own := self.folder / "fonts" / number).mkdir()
        shutil.copyfile(font, own / f"font{font.suffix}")
        found = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[own]).fonts()
        return {"font": found[0].family, "weight": found[0].weight, "style": found[0].style} if found else None

    def _compiler(self, template: str, data: Json) -> Any:
        (self.folder / "data.json").write_text(json.dumps(self.style | data), "utf-8")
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

    def _fault(self, key: str, problem: str, severity: str = "error") -> str:
        steps = key.split(".")
        known = (self.compiled.places.get(".".join(steps[:size])) for size in range(len(steps), 0, -1))
        return f"{next(filter(None, known), self.compiled.places.get('set', key))}: {severity}: {problem}"

    def prove(self, faces: list[Json], booklet: Json | None, pictures: dict[str, Path]) -> None:
        """Gives each face the `size` at which its text fits. Raises Unprintable if anything would be lost."""
        faults = [*self._glyph_faults(faces, booklet, self.words.all_texts()), *self._picture_faults(faces, pictures)]
        for name in (name for name, font in self.style["fonts"].items() if not font):
            faults.append(
                self._fault("set", say("`{file}` is no font, or is damaged.", file=self.compiled.fonts[name].name))
            )
        if faults := faults or [*self._fit(faces, booklet)]:
            raise Unprintable("\n".join(dict.fromkeys(faults)))

    def _picture_faults(self, faces: list[Json], pictures: dict[str, Path]) -> Iterator[str]:
        uses: dict[str, list[tuple[str, tuple[float, float]]]] = {}
        for face in faces:
            for name, mm in _pictures_on(face):
                uses.setdefault(name, []).append((face["key"], mm))
        for name, own in uses.items():
            with suppress(OSError, ValueError):  # the trial below then fails
                self._prepare(name, pictures[name], own)
        for name in self._failing("pictures", sorted(uses)):
            problem = say(
                "`{file}` cannot be printed. Save it as PNG, JPEG or an SVG that needs no other file.",
                file=pictures[name].name,
            )
            yield from (self._fault(key, problem) for key, _ in uses[name])

    def _prepare(self, name: str, path: Path, uses: list[tuple[str, tuple[float, float]]]) -> None:
        if name.endswith(".svg"):
            shutil.copyfile(path, self.folder / name)
            return
        raw, about = prepared(path, (max(mm[0] for _, mm in uses), max(mm[1] for _, mm in uses)))
        (self.folder / name).write_bytes(raw)
        self.style["ratios"][name] = about["ratio"]
        if about["ppi"] < BLURRED_PPI and self.style["ink"]:
            problem = say(
                "`{file}` will print blurred, at {ppi} dpi. Use a larger picture.", file=path.name, ppi=about["ppi"]
            )
            self.warnings.append(self._fault(uses[0][0], problem, "warning"))

    def _fit(self, faces: list[Json], booklet: Json | None) -> Iterator[str]:
        measuring = self._compiler("measure.typ", {"faces": faces, "booklet": booklet})
        sizes, aid = json.loads(measuring.query("<sizes>", "value", one=True))
        for face, size in zip(faces, sizes, strict=True):
            face["size"] = size
            if size is None or (isinstance(size, list) and None in size):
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
        return bytes(
            self._compiler("shop.typ" if self.style["paper"] == "cards" else "box.typ", data).compile(
                format="pdf", timestamp=0, pdf_tags=False
            )
        )

    def pngs(self, template: str, data: Json, ppi: float) -> list[bytes]:
        found = self._compiler(template, data).compile(format="png", ppi=ppi)
        return found if isinstance(found, list) else [found]
