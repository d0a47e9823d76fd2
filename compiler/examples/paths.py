"""Where an author finds the files that a table knows only by their labels."""

import os
from pathlib import Path

from ..model import Model
from ..reading import folders


def paths_by_label(model: Model) -> dict[str, str]:
    """From the set's folder. Bundled files keep their labels, which are the same on every machine."""
    bundled = [each for role in (folders.SET, folders.RULESET) for each in folders.bundled(role).values()]
    paths = {at.source.label: at.source.path for at in model.positions.values()}
    own = Path(model.top.header.at.source.path).parent
    return {
        label: Path(os.path.relpath(path, own)).as_posix()
        for label, path in paths.items()
        if not any(Path(path).absolute().is_relative_to(folder) for folder in bundled)
    }
