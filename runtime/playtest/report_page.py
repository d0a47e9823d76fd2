"""The findings of a playtest, as a page."""

from collections import Counter

from ..engine.table.types import Json
from ..translation import say
from .pages import bar, bullets, page, paragraphs, rates, table
from .wording import doubts, fault, nearness, never_used, scores

MOST_COLUMNS = 24


def as_page(found: Json) -> str:
    sections = {
        say("Games that did not end"): bullets([fault(each) for each in found["faults"]]),
        say("Take these figures with care"): paragraphs(doubts(found)),
        say("Win rate"): rates(found),
        say("Scores"): paragraphs(scores(found)),
        say("Why it was lost"): _losses(found) + paragraphs(nearness(found)),
        say("Length in moves"): _lengths(found),
        **{heading: bullets(names) for heading, names in never_used(found)},
        say("Cards"): _cards(found),
    }
    return page(say("Playtest"), found, sections)


def _losses(found: Json) -> str:
    total = sum(each["count"] for each in found["losses"])
    return table([(each["name"], bar(each["count"] / total, str(each["count"]))) for each in found["losses"]])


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
        shares = [card["appeared"] / found["games"], card["used"] / found["games"], card["won"] / card["users"]]
        return "".join(bar(share, f"{share:.0%}") for share in shares)

    titles = say("Seen in"), say("Used in"), say("Its user then won")
    headings = "".join(f"<th colspan=2>{each}</th>" for each in titles)
    cards = sorted((card for card in found["cards"] if card["used"]), key=lambda card: -card["used"])
    return table([(card["name"], cells(card)) for card in cards], f"<tr><td></td>{headings}</tr>")
