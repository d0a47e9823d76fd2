"""The parts of a report's page, which needs no other file and runs no script."""

from collections.abc import Iterable
from html import escape
from importlib import resources

from ..engine.table.types import Json
from ..translation import say
from .wording import caution, conditions, percent, winners


def page(sort: str, found: Json, sections: dict[str, str]) -> str:
    title = escape(f"{found['set']} · {found['scenario_name']}")
    style = (resources.files(__package__) / "report.css").read_text("utf-8")
    body = "\n".join(
        f"<section><h2>{heading}</h2>{content}</section>" for heading, content in sections.items() if content
    )
    return f"""<!doctype html>
<html lang="{say("en")}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{sort}: {title}</title>
<style>{style}</style>
<main>
<h1>{title}</h1>
<p>{escape(conditions(found))}</p>
{body}
<p>{escape(caution())}</p>
</main>
</html>
"""


def bullets(items: list[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(item)}</li>' for item in items)}</ul>" if items else ""


def bar(share: float, label: str, low: float = 0, high: float = 0) -> str:
    whisker = f'<i style="left:{low:.1%};width:{high - low:.1%}"></i>' if high else ""
    return f'<td><div class="bar"><b style="width:{share:.1%}"></b>{whisker}</div></td><td class="figure">{label}</td>'


def table(rows: list[tuple[str, str]], head: str = "") -> str:
    return (
        f"<table>{head}{''.join(f'<tr><th scope=row>{escape(name)}</th>{cells}</tr>' for name, cells in rows)}</table>"
        if rows
        else ""
    )


def rates(found: Json) -> str:
    return table([(name, bar(own["rate"], percent(own), own["low"], own["high"])) for name, own in winners(found)])


def two_way_bar(share: float, low: float, high: float, label: str, stands_out: bool) -> str:
    """From the middle. The shares are from -1 to 1."""
    filled = f'<b style="margin-left:{(1 + min(0, share)) / 2:.1%};width:{abs(share) / 2:.1%}"></b>'
    whisker = f'<i style="left:{(1 + low) / 2:.1%};width:{(high - low) / 2:.1%}"></i>'
    classes = "bar two-way stands-out" if stands_out else "bar two-way"
    return f'<td><div class="{classes}">{filled}{whisker}</div></td><td class="figure">{label}</td>'


def paragraphs(texts: Iterable[str]) -> str:
    return "".join(f"<p>{escape(text)}</p>" for text in texts)
