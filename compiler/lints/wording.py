"""Cards whose rules the players are not told."""

from ..declarations.texts import Texts
from ..messages import say
from ..model import Model


def lint_wording(model: Model, texts: Texts) -> None:
    for kind, among in model.entries.items():
        for entry in among.values() if kind != "scenario" else ():
            if "rules" in entry.written and not any(
                f"{entry.text_key}.text" in found for found in texts.found.values()
            ):
                message = say("`{name}` has rules but no text, so the paper and the app would differ.", name=entry.name)
                model.report.warning(entry.name.at, "no-text", message, say("Add `text`, saying what its rules do."))
