"""The icons that looks can name. They are drawn with lines on a square of 24."""

import re
from functools import cache
from importlib import resources


def sprite() -> str:
    return (resources.files(__package__) / "icons.svg").read_text("utf-8")


@cache
def icons() -> dict[str, str]:
    """The SVG elements of each, by name."""
    return dict(re.findall(r'<symbol id="([\w-]+)"[^>]*>(.*?)</symbol>', sprite()))
