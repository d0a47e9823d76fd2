"""Finds the line that is wrongly indented. YAML stumbles only at the next line that disagrees with it."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

KEY = re.compile(r"( *(?:- +)?)([\w.]+):(?: +(?!#)(\S)|\s|$)")


class Key(NamedTuple):
    line: int
    indent: int
    name: str
    opens: bool  # nothing follows its colon
    listed: bool  # it starts an item of a list


def misindented(lines: list[str], stumbled: int) -> Key | None:
    """The key above the line `stumbled` that is the likelier one to be out of place, if there is one."""
    matches = ((number, KEY.match(line)) for number, line in enumerate(lines, 1))
    keys = [Key(number, len(it[1]), it[2], not it[3], "-" in it[1]) for number, it in matches if it]
    index = next((index for index, key in enumerate(keys) if key.line == stumbled), 0)
    if not index or keys[index].listed:
        return None
    outer = next((at for at in reversed(range(index)) if keys[at].indent < keys[index].indent), None)
    if outer is None:
        return keys[0] if keys[0].indent > keys[index].indent == 0 else None
    if keys[outer].opens and (first := _too_deep(keys, outer, index)):
        return first
    return keys[outer] if _too_shallow(keys, outer, index) else None


def _too_deep(keys: list[Key], outer: int, index: int) -> Key | None:
    """The first key of a block, if it alone stands further in than the file's usual step."""
    steps = Counter(b.indent - a.indent for a, b in pairwise(keys) if a.opens and b.indent > a.indent)
    first, *rest = keys[outer + 1 : index + 1]
    step = keys[index].indent - keys[outer].indent
    usual = steps[step] >= max(steps.values(), default=0) or step == 2
    alone = rest and not first.listed and all(key.indent > first.indent for key in rest[:-1])
    return first if alone and usual else None


def _too_shallow(keys: list[Key], outer: int, index: int) -> bool:
    """Whether the lines around it, or its namesakes, say that the outer key belongs beside the one at `index`."""
    suspect, here = keys[outer], keys[index]
    before = next((key for key in reversed(keys[:outer]) if key.indent <= here.indent), None)
    if before is None or any(key.indent == here.indent for key in keys[outer + 1 : index]):
        return False
    if before.indent != here.indent:
        return before.opens and before.indent == suspect.indent and before == keys[outer - 1]
    after = next((key for key in keys[index + 1 :] if key.indent <= here.indent), None)
    if after and after.indent == here.indent:
        return True
    places = Counter((key.name, key.indent) for key in keys if key not in (suspect, here))
    votes = sum(places[key.name, here.indent] - places[key.name, suspect.indent] for key in (suspect, here))
    return votes > 0 or (votes == 0 and suspect.indent > 0)
