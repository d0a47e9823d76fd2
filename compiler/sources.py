"""Hands the runtime's commands what they need of sets, as the runtime never imports the compiler."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath

import click

from vlastovka.runtime.engine.table.wording import inert
from vlastovka.runtime.sources import Compiled
from vlastovka.runtime.translation import spoken_language

from .build import Build, build, nothing_found
from .declarations.layouts import fonts_of, written_layouts
from .diagnostics import in_language
from .examples.worked import worked_example
from .formats import as_text
from .messages import say, translated
from .reading import folders
from .reading.folders import RULESET, SET, file_stamps
from .reading.names import as_path, located


class SetSources:
    def bundled(self) -> list[str]:
        return list(folders.bundled(SET))

    def below(self, folder: str) -> list[str]:
        if folders.find(folder, SET) or not Path(folder).is_dir():
            return []
        return [str(each) for role, each in folders.below(Path(folder)) if role == SET]

    def compiled(self, name: str) -> Compiled:
        folder = folders.find(name, SET)
        return _described(self.built(folder) if folder else Build(nothing_found(name)), folder or Path(name))

    def built(self, folder: Path) -> Build:
        return build(folder, SET)

    @contextmanager
    def at_commit(self, name: str, ref: str) -> Iterator[Compiled]:
        from .review import git
        from .review.touched import sides

        try:
            if not (folder := folders.find(name, SET)):
                raise git.GitError(say("There is no set here."))
            root = git.repository_of(folder)
            with sides(root, git.commit_of(root, ref)) as (before, _):
                built = before.build(SET, PurePosixPath(folder.resolve().relative_to(root).as_posix()))
                yield _described(built, folder) if built else Compiled(None)
        except git.GitError as problem:
            raise click.UsageError(inert(translated(problem))) from None

    def stamps(self, folders: list[Path]) -> object:
        return file_stamps(set(folders))


def _described(built: Build, folder: Path) -> Compiled:
    errors = [in_language(each, spoken_language()) for each in built.report.diagnostics if each.severity == "error"]
    layers = [layer.folder for layer in built.model.layers] if built.model else [folder]
    found = Compiled(built.table, as_text(errors), list(dict.fromkeys(each.resolve() for each in layers)))
    if not built.table or not (model := built.model):
        return found
    things = [(key, each.name, each.layer_of("art"), each.written) for key, each in model.written_entries().items()]
    things += [
        (f"box.{name}", name, layer, each) for layer in model.layers for name, each in layer.section("box").items()
    ]
    things += [
        (f"{key}.{id_}", id_, layer, box)
        for layer, key, each in written_layouts(model)
        for id_, box in each.get("boxes", {}).items()
    ]
    found.places = {"set": str(model.top.header.at)} | {key: str(at) for key, at in model.positions.items()}
    for key, name, layer, written in things:
        found.places[key] = str(name.at)
        if "art" in written:
            found.pictures[key] = located(layer.folder, as_path(written["art"])).resolve()
    found.fonts = {name: path.resolve() for name, path in fonts_of(model).items()}
    bundled = folders.bundled(RULESET).values()
    found.own_variants = [name for name, each in model.variants.items() if each.layer.folder not in bundled]
    found.worked_example = partial(worked_example, built.table, built.examples)
    return found
