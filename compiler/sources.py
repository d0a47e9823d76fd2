"""Hands the runtime's commands what they need of sets, as the runtime never imports the compiler."""

from pathlib import Path

from vlastovka.runtime.sources import Compiled

from .build import Build, build, nothing_found
from .commands.checking import file_stamps
from .commands.options import users_language
from .formats import as_text
from .reading import folders
from .reading.folders import SET


class SetSources:
    def bundled(self) -> list[str]:
        return list(folders.bundled(SET))

    def compiled(self, name: str) -> Compiled:
        folder = folders.find(name, SET)
        built = build(folder, SET) if folder else Build(nothing_found(name))
        errors = [each._in(users_language()) for each in built.report.diagnostics if each.severity == "error"]
        layers = [layer.folder for layer in built.model.layers] if built.model else [folder or Path(name)]
        found = Compiled(built.table, as_text(errors), list(dict.fromkeys(each.resolve() for each in layers)))
        if built.table and built.model:
            for kind, among in built.model.entries.items():
                for id_, entry in among.items():
                    if art := built.table["entries"][kind][id_].get("art"):
                        found.pictures[entry.text_key] = (entry.layer.folder / art).resolve()
        return found

    def stamps(self, folders: list[Path]) -> object:
        return file_stamps(set(folders))
