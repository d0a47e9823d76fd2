"""The set that is being written: its latest build, its sources, and effects that are lowered against it."""

from pathlib import Path

from vlastovka.runtime.app.library import Library
from vlastovka.runtime.engine.errors import OptionError
from vlastovka.runtime.engine.table.types import Code, Json

from ..build import Build
from ..diagnostics import Report, Source, Span
from ..language.effects import lower_effects
from ..language.scope import Scope
from ..messages import say, translated
from ..model import Model
from ..reading import folders
from ..reading.tree import Text
from ..sources import SetSources


class _KeptBuilds(SetSources):
    latest: Build
    good: Build

    def built(self, folder: Path) -> Build:
        self.latest = super().built(folder)
        if self.latest.table:
            self.good = self.latest
        return self.latest


class Workshop(Library):
    seconds_between_looks = 0.0

    def __init__(self, name: str) -> None:
        self.builds, self.name, self.folder = _KeptBuilds(), name, folders.find(name, folders.SET)
        super().__init__(self.builds, [name])

    @property
    def model(self) -> Model:
        """Of the last build without errors."""
        assert self.builds.good.model
        return self.builds.good.model

    def lowered(self, effects: str) -> list[Code]:
        """As an example's `given`. Raises OptionError with what is wrong."""
        model, text = self.model, Text.written(effects, Span(Source("studio", "studio", effects)))
        report, rules = model.report, list(model.rules)
        model.report = own = Report()
        try:
            code = lower_effects(Scope.of(model, model.top, "examples.studio", {}).but(example=True), text)
            lays_a_rule = model.rules != rules
        finally:
            model.report, model.rules[:] = report, rules
        if errors := [each for each in own.diagnostics if each.severity == "error"]:
            raise OptionError(f"{translated(errors[0].message)} {translated(errors[0].help)}")
        if lays_a_rule:
            raise OptionError(translated(say("A lasting rule cannot be laid here. Write it on a card.")))
        return code

    def place_of(self, key: str) -> Json | None:
        """Where an entry or an action is written."""
        model = self.model
        entries = (each for of_kind in model.entries.values() for each in of_kind.values())
        at = next((each.name.at for each in entries if each.text_key == key), model.positions.get(key))
        return {"file": at.source.label, "line": at.line} if at else None

    def source(self, file: str) -> Source | None:
        """By its label or its path. Only a file that the compiler has read is found."""
        spans = [*self.model.positions.values(), *(each.name.at for each in self.model.written_entries().values())]
        return next((at.source for at in spans if file in (at.source.label, at.source.path)), None)
