"""Where a compilation gets its files. An editor puts its unsaved texts in front of the disk."""

from collections.abc import Iterable
from pathlib import Path

from ..diagnostics import Report, Source
from ..reading import folders
from ..reading.tree import Entries
from ..reading.yaml.file import read_yaml


class Files:
    def paths(self, folder: Path, report: Report) -> Iterable[Path]:
        return folders.source_files(folder, report)

    def source(self, path: Path, label: str) -> Source:
        return Source(folders.shown(path), label)

    def yaml(self, path: Path, source: Source, report: Report) -> Entries | None:
        return read_yaml(path, source, report)


DISK = Files()
