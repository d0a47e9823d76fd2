"""A review as JSON, as text, and as Markdown in which no author's text is markup."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass

from vlastovka.runtime.engine.table.wording import inert
from vlastovka.runtime.showing.markup import as_plain_markdown, as_safe_json

from ..diagnostics import Diagnostic, as_data
from ..formats import as_text as diagnostics_as_text
from ..formats import counted, in_repository
from ..messages import say, translated
from ..model import Json
from .changes import CODE, Change
from .git import Base
from .reviewing import Reviewed

LONGEST_VALUE = 200
SMALL_CHANGE = 0.1  # in a win rate. Games that could not show one are too few
MOST_CHANGES = 200  # of one set; the JSON has all
HEADING, ITEM, DETAIL = range(3)
Line = tuple[int, str]


@dataclass
class Review:
    ref: str
    base: Base
    sets: list[Reviewed]
    diagnostics: list[Diagnostic]
    language: str

    @property
    def passed(self) -> bool:
        return all(each.severity != "error" for each in self.diagnostics)


def as_json(review: Review) -> str:
    sets = [
        {
            "path": str(each.path),
            "name": each.name,
            "status": each.status,
            "examples": {"passed": sum(each.examples), "failed": each.examples.count(False)},
            "changes": [asdict(change) for change in each.changes],
            "scenarios": each.scenarios,
        }
        for each in review.sets
    ]
    diagnostics = [as_data(each) for each in review.diagnostics]
    return as_safe_json({"base": review.base.commit, "passed": review.passed, "sets": sets, "diagnostics": diagnostics})


def as_text(review: Review) -> str:
    marks = {HEADING: "\n", ITEM: "  ", DETAIL: "      "}
    lines = [_flat(review, each) for each in _opening(review)]
    lines += [marks[level] + _flat(review, text) for each in review.sets for level, text in _outline(each)]
    lines += ["", *filter(None, [diagnostics_as_text(review.diagnostics)]), _flat(review, _verdict(review))]
    return inert("\n".join(lines))


def as_markdown(review: Review) -> str:
    def plain(text: str) -> str:
        return as_plain_markdown(_flat(review, text))

    marks = {HEADING: "\n### {}\n", ITEM: "- {}", DETAIL: "  - {}"}
    lines = [f"## {'✅' if review.passed else '❌'} {plain(_verdict(review))}"]
    lines += [f"\n{plain(each)}" for each in _opening(review)]
    lines += [""] * bool(review.diagnostics)
    for each in review.diagnostics:
        label = plain(say("error") if each.severity == "error" else say("warning"))
        place = f"{in_repository(each.file)}:{each.line}"
        lines.append(f"- **{label}** {plain(f'{place}: {each.message} {each.help} [{each.code}]')}")
    lines += [marks[level].format(plain(text)) for each in review.sets for level, text in _outline(each)]
    return inert("\n".join(lines))


def _flat(review: Review, text: str) -> str:
    return " ".join(translated(text, review.language).split())


def _opening(review: Review) -> Iterator[str]:
    yield say("Compared with {ref} ({commit}).", ref=review.ref, commit=review.base.commit[:7])
    if not review.base.is_fork_point:
        yield say("This clone lacks the history that the two share, so what has changed there is shown too.")
    if not review.sets:
        yield say("The change touches no set.")


def _verdict(review: Review) -> str:
    verdict = say("Passed") if review.passed else say("Failed")
    return say("{verdict}: {errors}, {warnings}.", verdict=verdict, **counted(review.diagnostics))


def _outline(reviewed: Reviewed) -> Iterator[Line]:
    yield HEADING, f"{_short(reviewed.name)} ({reviewed.path})"
    statuses = {
        "new": say("It is new."),
        "deleted": say("It is deleted. Add-ons that rest on it will stop working."),
        "rules": say("These rules are touched. The sets that use them show what changes."),
        "invalid": say("It has errors, so it cannot be compared or played."),
        "invalid_before": say("It did not compile before, so there is nothing to compare it with."),
        "same": say("Nothing changes in meaning."),
    }
    if reviewed.moved_from:
        yield ITEM, say("It has moved from {path}.", path=reviewed.moved_from)
    if reviewed.status in statuses:
        yield ITEM, statuses[reviewed.status]
    if reviewed.examples:
        passed, failed = sum(reviewed.examples), reviewed.examples.count(False)
        yield ITEM, say("Examples: {passed} passed, {failed} failed.", passed=passed, failed=failed)
    for scenario in reviewed.scenarios:
        yield from _scenario(scenario)
    for change in reviewed.changes[:MOST_CHANGES]:
        yield from _change(change)
    if len(reviewed.changes) > MOST_CHANGES:
        yield ITEM, say("The JSON lists {count} more changes.", count=len(reviewed.changes) - MOST_CHANGES)


def _scenario(found: Json) -> Iterator[Line]:
    about = {"scenario": f"{found['id']} ({_short(found['name'])})", "games": found["games"]}
    if difference := found["difference"]:
        unclear = say("too few games to tell") if difference["smallest"] > SMALL_CHANGE else say("no clear change")
        verdicts = {"rise": say("a rise"), "drop": say("a drop"), "unclear": unclear}
        text = say(
            "Win rate of {scenario}: {before} → {after} in {games} games, {verdict} ({low} to {high} points).",
            **about,
            **{side: f"{found[side]['rate']:.0%}" for side in ("before", "after")},
            **{end: f"{round(difference[end] * 100):+}" for end in ("low", "high")},
            verdict=verdicts[difference["verdict"]],
        )
    else:
        shares = {key: f"{share:.0%}" for key, share in found["after"].items()}
        text = say("Win rate of {scenario}: {rate} in {games} games ({low} to {high}).", **about, **shares)
    yield ITEM, text
    if difference and difference["verdict"] == "unclear":
        points = round(100 * difference["smallest"])
        yield DETAIL, say("These games could show no change of less than {points} points.", points=points)
    for fault in found["faults"]:  # the diagnostics tell the causes
        yield (
            DETAIL,
            say("Seed {seed} does not end. Replay: {replay}", seed=fault["seed"], replay=fault["replay"] or "–"),
        )


def _change(change: Change) -> Iterator[Line]:
    what = f"{change.id} ({_short(change.name)})" if change.name else change.id
    headings = {
        "added": say("Added {what}", what=what),
        "removed": say("Removed {what}", what=what),
        "renamed": say("Renamed {old} to {what}", old=change.was, what=what),
        "changed": say("Changed {what}", what=what),
    }
    yield ITEM, headings[change.change]
    for each in change.fields:
        before, after = each["before"] or "", each["after"] or ""
        if each["field"] == "rules" and CODE not in (before, after):
            old, new = before.splitlines(), after.splitlines()
            for sign, lines, others in (("−", old, set(new)), ("+", new, set(old))):
                yield from ((DETAIL, f"rules: {sign} {_short(line)}") for line in lines if line not in others)
        elif change.change == "added" or before == after == CODE:
            yield DETAIL, f"{each['field']}: {_short(after)}"
        else:
            yield DETAIL, f"{each['field']}: {_short(before) or '–'} → {_short(after) or '–'}"


def _short(text: str) -> str:
    return text if len(text) <= LONGEST_VALUE else text[: LONGEST_VALUE - 1] + "…"
