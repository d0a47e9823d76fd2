"""The optional libraries, which only the command that needs them imports."""

import re

from .translation import say


def install_hint(needer: str, extra: str) -> str:
    """It names the libraries themselves, so that it works however Vlaštovka was installed."""
    from importlib.metadata import requires  # slow to import

    own = (each for each in requires("vlastovka") or () if re.search(f"extra == ['\"]{extra}['\"]", each))
    wanted = " ".join(f'"{each.partition(";")[0].strip()}"' for each in own)
    return say(
        "{needer} needs the extra `{extra}`. Run: pip install {wanted}", needer=needer, extra=extra, wanted=wanted
    )
