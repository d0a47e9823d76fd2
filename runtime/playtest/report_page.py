"""The findings of a playtest, as one page that needs no other file and runs no script."""

from collections import Counter
from html import escape
from importlib import resources

from ..engine.table.types import Json
from ..translation import say
from .wording import caution, conditions, fault, never_used, percent, winners

MOST_COLUMNS = 24


def as_page(found: Json) -> str:
    title, style = (
        escape(f"{found['set']} · {found['scenario_name']}"),
        (resources.files(__package__) / "report.css").read_text("utf-8"),
    )
    sections = {
        say("Games that did not end"): _list([fault(each) for each in found["faults"]]),
        say("Win rate"): _rates(found),
        say("Why it was lost"): _losses(found),
        say("Length in moves"): _lengths(found),
        **{heading: _list(names) for heading, names in never_used(found)},
        say("Cards"): _cards(found),
    }
    body = "\n".join(
        f"<section><h2>{heading}</h2>{content}</section>" for heading, content in sections.items() if content
    )
    return f"""<!doctype html>
<html lang="{say("en")}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{say("Playtest")}: {title}</title>
<style>{style}</style>
<main>
<h1>{title}</h1>
<p>{escape(conditions(found))}</p>
{body}
<p>{escape(caution())}</p>
</main>
</html>
"""


def _list(items: list[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(item)}</li>' for item in items)}</ul>" if items else ""


def _bar(share: float, label: str, low: float = 0, high: float = 0) -> str:
    whisker = f'<i style="left:{low:.1%};width:{high - low:.1%}"></i>' if high else ""
    return f'<td><div class="bar"><b style="width:{share:.1%}"></b>{whisker}</div></td><td class="figure">{label}</td>'


def _table(rows: list[tuple[str, str]], head: str = "") -> str:
    return (
        f"<table>{head}{''.join(f'<tr><th scope=row>{escape(name)}</th>{cells}</tr>' for name, cells in rows)}</table>"
        if rows
        else ""
    )


def _rates(found: Json) -> str:
    return _table([(name, _bar(own["rate"], percent(own), own["low"], own["high"])) for name, own in winners(found)])


def _losses(found: Json) -> str:
    total = sum(each["count"] for each in found["losses"])
    return _table([(each["name"], _bar(each["count"] / total, str(each["count"]))) for each in found["losses"]])


def _lengths(found: Json) -> str:
    least, most = found["moves"]["least"], found["moves"]["most"]
    step = (most - least) // MOST_COLUMNS + 1
    games: Counter[int] = Counter()
    for length, count in found["lengths"]:
        games[(length - least) // step] += count
    if not games:
        return ""
    heights = [games[index] / max(games.values()) for index in range(max(games) + 1)]
    columns = "".join(f'<b style="height:{height:.0%}"></b>' for height in heights)
    axis = "".join(f"<span>{each}</span>" for each in (least, say("(the median is {median})", **found["moves"]), most))
    label = say("Games by length")
    return f'<div class="columns" role="img" aria-label="{label}">{columns}</div><div class="axis">{axis}</div>'


def _cards(found: Json) -> str:
    def cells(card: Json) -> str:
        shares = [card["appeared"] / found["games"], card["used"] / found["games"], card["won"] / card["used"]]
        return "".join(_bar(share, f"{share:.0%}") for share in shares)

    titles = say("Seen in"), say("Used in"), say("Its user then won")
    headings = "".join(f"<th colspan=2>{each}</th>" for each in titles)
    cards = sorted((card for card in found["cards"] if card["used"]), key=lambda card: -card["used"])
    return _table([(card["name"], cells(card)) for card in cards], f"<tr><td></td>{headings}</tr>")
