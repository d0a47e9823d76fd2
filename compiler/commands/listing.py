"""`list`."""

from collections.abc import Iterator

import click

from vlastovka.runtime.command_line import failures_reported, table_of
from vlastovka.runtime.engine.referee import seat_counts
from vlastovka.runtime.engine.table.catalogue import Catalogue
from vlastovka.runtime.engine.table.options import Options, choose, offered_settings
from vlastovka.runtime.engine.table.wording import Words, inert
from vlastovka.runtime.translation import say

from ..reading import folders
from ..reading.folders import RULESET, SET


@click.command("list")
@click.argument("name", metavar="[SET]", required=False)
@click.option("--lang", "language", metavar="CODE", help="By default each set's own language.")
def list_(name: str | None, language: str | None) -> None:
    """Show the bundled sets and rules, or the scenarios, campaigns, variants and settings of one set."""
    with failures_reported():
        lines = _details(name, language) if name else _overview(language)
        click.echo(inert("\n".join(lines)))


def _overview(language: str | None) -> Iterator[str]:
    yield say("Sets:")
    for name, folder in folders.bundled(SET).items():
        table = table_of(str(folder))
        words = Words(Catalogue(table), language if language in table["texts"] else None)
        yield f"  {name:<18}{words.name_of('set')}. {words.say('set.description')}"
        yield f"  {'':<18}" + say("scenarios: {ids}", ids=", ".join(table["entries"]["scenario"]))
    yield say("Rules:") + f"\n  {', '.join(folders.bundled(RULESET))}"


def _details(name: str, language: str | None) -> Iterator[str]:
    table = table_of(name)
    catalogue, variants = Catalogue(table), table["variants"]
    words = Words(catalogue, language)

    def group(heading: str, section: str, notes: dict[str, str]) -> Iterator[str]:
        yield from [heading] * bool(notes)
        for id_, note in notes.items():
            yield f"  {id_:<21} {words.name_of(f'{section}.{id_}')}" + (f" ({note})" if note else "")

    def players(scenario: str) -> str:
        counts = seat_counts(catalogue, choose(catalogue, scenario, (), {}))
        return say("players: {counts}", counts=", ".join(map(str, counts)))

    yield f"{words.name_of('set')} ({', '.join(table['languages'])})"
    scenarios = sorted(table["entries"]["scenario"], key=lambda id_: id_ != table["default_scenario"])
    yield from group(say("Scenarios:"), "scenarios", {id_: players(id_) for id_ in scenarios})
    campaigns = {id_: ", ".join(each["scenarios"]) for id_, each in table.get("campaigns", {}).items()}
    yield from group(say("Campaigns:"), "campaigns", campaigns)
    offered = [id_ for id_, each in variants.items() if id_ not in table["difficulty"] and not each.get("part")]
    yield from group(say("Variants:"), "variants", dict.fromkeys(offered, ""))
    ways = {"easier": say("easier"), "harder": say("harder")}
    steps = {id_: ways[variants[id_]["difficulty"]] for id_ in table["difficulty"]}
    yield from group(say("Difficulty:"), "variants", steps)
    settings = offered_settings(catalogue, Options(table["default_scenario"], tuple(variants), {}, {}))
    needs = {id_: say("with {variant}", **each) if "variant" in each else "" for id_, each in settings.items()}
    yield from group(say("Settings:"), "settings", needs)
