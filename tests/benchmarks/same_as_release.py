"""Plays random rules and whole sets in the release and here, and tells where they differ.

    python tests/benchmarks/same_as_release.py --rules 2000 [FOLDER_WITH_MORE_SETS]

The release compiles each table. Here it is played twice: in the interpreter, and on the fast path. Moves, views, logs,
scores and the requirements that refusals name must be equal, and nothing may fail that did not fail in the release.
"""

import argparse
import json
import random
import sys
from collections import Counter
from pathlib import Path

from sides import CHECKOUT, side, unpacked_release

from support.random_rules import InFormatOne, random_options, random_table
from support.transcripts import is_fault, transcript
from vlastovka.compiler import compile_set
from vlastovka.runtime import Scenario


def promised(asked, answer):
    """The wording of a refusal or a fault may change, and so may what a guess makes up."""
    if is_fault(answer):
        return {"fault": True}
    if asked.startswith("try") and answer:
        return answer["requirement"]
    return None if asked == "guess" else json.dumps(answer)


def shown(scenario, players, guess, seeds, length):
    games = (transcript(scenario, players, seed, length, guess) for seed in seeds)
    return [[(asked, promised(asked, answer)) for asked, answer in game] for game in games]


def in_the_release(table, options, seeds, length):
    return shown(Scenario(table, *options), options[-1], Scenario._guess, seeds, length)


def here(table, options, seeds, length, is_fast):
    from support.both_paths import Held, guess  # the release has no such engine

    return shown(Held(table, *options, is_fast).scenario, options[-1], guess, seeds, length)


def options_of(table):
    """Each scenario, without variants and with some, for as many of 1 to 5 players as it allows."""
    rng = random.Random(0)
    for scenario in sorted(table["entries"]["scenario"]):
        for share in (0, 0.3, 0.3) if table["variants"] else (0,):
            variants = [name for name in sorted(table["variants"]) if rng.random() < share]
            for players in rng.sample(range(1, 6), 5):
                try:
                    Scenario(table, scenario, variants, players)
                except ValueError:
                    continue
                yield scenario, variants, players
                break


def cases(release, content, arguments):
    """The bundled sets are the release's own, since later ones may need later rules."""
    for folder in (content, CHECKOUT / "tests" / "sets", *arguments.folders):
        # The twins are written with words that the release lacks.
        files = sorted(each for each in folder.rglob("set.yaml") if "twins" not in each.parts)
        for file in files if arguments.games else ():
            table = release.apply(compile_set, [file.parent])
            for options in options_of(table):
                yield file.parent.name, (table, options, range(arguments.games), 200)
    for seed in range(arguments.first, arguments.first + arguments.rules):
        yield (
            f"random rules {seed}",
            (release.apply(random_table, [seed, InFormatOne]), random_options(seed), [seed], 40),
        )


def verdict(expected, got):
    for wanted, found in zip(expected, got, strict=True):
        if wanted != found:
            return "mended" if is_fault(wanted[1]) else f"differs at `{wanted[0]}`:\n  {wanted[1]}\n  {found[1]}"
    return "equal"


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folders", nargs="*", type=Path, help="more sets, besides the project's own")
    parser.add_argument("--games", type=int, default=2, help="of each scenario of each set")
    parser.add_argument("--rules", type=int, default=200, help="how many random rulesets")
    parser.add_argument("--first", type=int, default=0, help="the seed of the first of them")
    arguments, counts = parser.parse_args(), Counter()
    with unpacked_release() as folder, side(folder) as release:
        for name, case in cases(release, folder / "vlastovka" / "content", arguments):
            expected = release.apply(in_the_release, case)
            counts["answers"] += sum(map(len, expected))
            counts["faults in the release"] += sum(is_fault(answer) for game in expected for _, answer in game)
            for is_fast in (False, True):
                for found in map(verdict, expected, here(*case, is_fast)):
                    counts[f"games: {found.split()[0]}"] += 1
                    if found != "equal":
                        print(name, case[1], "fast" if is_fast else "interpreted", found, flush=True)
    print(*(f"{name}: {count:,}" for name, count in sorted(counts.items())), sep="\n")
    sys.exit(bool(counts["games: differs"]))


if __name__ == "__main__":
    main()
