"""What `balance` has found: as plain data, for a terminal, and as a page."""

from collections.abc import Iterator
from html import escape

from ..engine.table.types import Json
from ..translation import say, translated
from . import pages
from .balance import Balance, Card
from .findings import heading, named
from .wording import caution, conditions, percent, winners

LOPSIDED = 0.1


def findings(balance: Balance) -> Json:
    facts, tally = balance.facts, balance.tally

    def measured(card: Card) -> Json:
        effect = balance.effect(card)
        figures = {"effect": effect["rate"], "low": effect["low"], "high": effect["high"]}
        how = {"seat": card.seat, "games": card.tally.games, "withheld": bool(card.job.withheld)}
        return named(facts, card.key) | figures | how | {"verdict": balance.verdict(card)}

    return heading(facts, balance.job, tally, balance.job.noted.start) | {
        "finished": balance.is_finished,
        "cards": sorted(map(measured, balance.measured()), key=lambda card: -card["effect"]),
        "needed": [
            named(facts, each.key) | {"problem": translated(each.problem)} for each in balance.cards if each.problem
        ],
    }


def _verdicts(found: Json) -> dict[str, list[str]]:
    headings = {
        "too_strong": say("Too strong, or needed to win"),
        "too_weak": say("Too weak, or too harsh"),
        "never_used": say("Never worth using"),
    }
    lists = {
        title: [_name(found, card) for card in found["cards"] if card["verdict"] == verdict]
        for verdict, title in headings.items()
    }
    lists[say("The game cannot be played without")] = [f"{each['name']}: {each['problem']}" for each in found["needed"]]
    return {title: names for title, names in lists.items() if names}


def _name(found: Json, card: Json) -> str:
    has_sides = any(each["seat"] != 1 for each in found["cards"])
    return say("{name} (seat {seat})", **card) if has_sides else str(card["name"])


def _points(share: float) -> str:
    return f"{round(100 * share):+}"


def _interval(card: Json) -> str:
    return say("{low} to {high}", low=_points(card["low"]), high=_points(card["high"]))


def _remarks(found: Json) -> Iterator[str]:
    cards = found["cards"]
    if not found["finished"]:
        yield say("This run was cut short. Some cards lack games, or are missing.")
    if not any(card["verdict"] for card in cards):
        yield say("No card stands out from the others.")
    if any(card["withheld"] for card in cards):
        yield say("The rivals share the cards. So a card stays in the game, and seat 1 uses it only when it must.")
    if not LOPSIDED <= found["win_rates"][0]["rate"] <= 1 - LOPSIDED:
        yield say("Seat 1 wins nearly always or hardly ever, which hides what cards do. Change the difficulty first.")
    elif unclear := [card["high"] - card["low"] for card in cards if not card["verdict"]]:
        points = round(50 * max(unclear))
        yield say("Effects of up to {points} points may be chance. More --games give a surer answer.", points=points)


def as_text(found: Json) -> str:
    lines = [f"{found['set']} · {found['scenario_name']}", conditions(found), ""]
    lines += [f"{name}: {percent(rate)}" for name, rate in winners(found)]
    lines += ["", say("What each card adds to the win rate, in points") + ":"]
    lines += [f"{say('effect'):>8}{say('95% interval'):>16}{say('games'):>8}"]
    for card in found["cards"]:
        lines += [f"{_points(card['effect']):>8}{_interval(card):>16}{card['games']:>8}  {_name(found, card)}"]
    for title, names in _verdicts(found).items():
        lines += ["", f"{title}:", *(f"  {name}" for name in names)]
    return "\n".join(" ".join(line.split("\n")) for line in (*lines, "", *_remarks(found), caution()))


def as_page(found: Json) -> str:
    reach = max((abs(card[end]) for card in found["cards"] for end in ("low", "high")), default=1)

    def row(card: Json) -> tuple[str, str]:
        label = f"<strong>{_points(card['effect'])}</strong> ({escape(_interval(card))})"
        share, low, high = (card[key] / reach for key in ("effect", "low", "high"))
        bar = pages.two_way_bar(share, low, high, label, bool(card["verdict"]))
        return _name(found, card), f'{bar}<td class="figure">{card["games"]}</td>'

    effect, games = f"{say('effect')} ({say('95% interval')})", say("games")
    head = f'<tr><td></td><th colspan=2>{effect}</th><th class="figure">{games}</th></tr>'
    sections = {
        **{title: pages.bullets(names) for title, names in _verdicts(found).items()},
        say("What each card adds to the win rate, in points"): pages.table([*map(row, found["cards"])], head)
        + pages.paragraphs(_remarks(found)),
        say("Win rate"): pages.rates(found),
    }
    return pages.page(say("Balance"), found, sections)
