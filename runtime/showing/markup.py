"""Authors' text in formats where some signs would act."""

import html
import json
import re


def as_safe_json(data: object) -> str:
    """`##[` anywhere in a CI log is a command."""
    return json.dumps(data, indent=2).replace("##[", "#\\u0023[")


def as_plain_markdown(text: str) -> str:
    """One line in which Markdown finds nothing to act on, but for an id in backticks."""

    def escaped(found: re.Match[str]) -> str:
        sign = found.group()
        if len(sign) > 1:
            return sign
        if sign in "@#":  # GitHub links these even where they are escaped, but not across an invisible joiner
            return f"\\{sign}&#8288;"
        return html.escape(sign) if sign in "<>&" else f"\\{sign}"

    line = re.sub(r"`[\w.-]+`|[\\`*_{}\[\]<>&|~$@#!]|:(?=\S)|(?<=www)\.", escaped, " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", line)
