"""Reads one YAML file into a tree. No scalar is interpreted here, so `No` and `010` stay as typed."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from ...diagnostics import Report, Source, Span
from ...messages import say
from ..text_file import Unreadable, decode, span_at
from ..tree import Entries, Items, Text, entries, items
from .indentation import misindented

DEEPEST = 40
MOST_VALUES = 1_000_000
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
BAD_INDENT = re.compile(r"^ *([\t\xa0])[^\S\n]*\S", re.MULTILINE)
GLUED_KEY = re.compile(r" *(?:- )?[\w.]+:\xa0")
# A value with no quotes, or one that goes on after them.
UNQUOTED = re.compile(r"""\s*(?:- )?(\w+): +([^"'|>].*|(?:"[^"]*"|'[^']*') *[^\s#].*)""")


def read_yaml(path: Path, source: Source, report: Report) -> Entries | None:
    """The file's top-level mapping, or None after reporting why there is none."""
    try:
        decode(path, source)
        _check_indentation(source)
        tree = _Composer(source, report).compose()
        if isinstance(tree, Entries):
            return tree
        if not tree:
            return entries(Span(source))
        fix = say("Start each part of the file with the name of a section and a colon.")
        raise Unreadable(tree.at, "wrong-type", say("This file is not made of named sections."), fix)
    except Unreadable as problem:
        report.error(*problem.args)
        report.excused.update(re.findall(r"\b(\w++):", source.text))
        return None


def _check_indentation(source: Source) -> None:
    if found := BAD_INDENT.search(source.text):
        name = say("a tab") if found.group(1) == "\t" else say("a no-break space")
        at = span_at(source, found.start(1))
        raise Unreadable(
            at, "indentation", say("This line is indented with {name}.", name=name), say("Indent with ordinary spaces.")
        )


@dataclass
class _Open:
    """A list or mapping whose end has not yet been read."""

    node: Items | Entries
    anchor: str | None
    children: list[Any]
    values_before: int
    depth: int = 1


class _Composer:
    def __init__(self, source: Source, report: Report) -> None:
        self.source, self.report = source, report
        self.open: list[_Open] = []
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.values = 0
        self.documents: list[Any] = []

    def compose(self) -> Any:
        try:
            for event in iter(LOADER(self.source.text).get_event, None):
                self._take(event)
        except yaml.MarkedYAMLError as problem:
            raise self._syntax_error(problem) from None
        documents = [each for each in self.documents if each]
        if len(documents) > 1:
            fix = say("Remove the `---` above, or move what follows it to a file of its own.")
            raise Unreadable(documents[1].at, "yaml-syntax", say("A second document starts here."), fix)
        return documents[0] if documents else None

    def _span(self, event: Any) -> Span:
        start, end = event.start_mark, event.end_mark
        return Span._make((self.source, start.line + 1, start.column + 1, end.line + 1, end.column + 1, ""))

    def _take(self, event: Any) -> None:
        if isinstance(event, yaml.ScalarEvent):
            text = Text.written(event.value, self._span(event), event.style or "")
            self.values += 1
            if self.values > MOST_VALUES:
                self._check_limits(text.at, 0)
            self._close(text, event.anchor, 1, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            at = self._span(event)
            node = entries(at) if isinstance(event, yaml.MappingStartEvent) else items(at)
            self.open.append(_Open(node, event.anchor, [], self.values))
            self.values += 1
            self._check_limits(at, 0)
        elif isinstance(event, yaml.CollectionEndEvent):
            done = self.open.pop()
            if isinstance(done.node, Entries):
                self._fill(done.node, done.children)
            else:
                done.node.extend(done.children)
            self._close(done.node, done.anchor, self.values - done.values_before, done.depth)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                fix = say("Write `&{anchor}` on a value above. If this is text, put it in quotes.", anchor=event.anchor)
                raise Unreadable(
                    self._span(event), "yaml-syntax", say("Nothing is marked `&{anchor}`.", anchor=event.anchor), fix
                )
            node, values, depth = self.anchors[event.anchor]
            self.values += values
            self._check_limits(self._span(event), depth)
            self._close(node, None, values, depth)

    def _check_limits(self, at: Span, depth: int) -> None:
        if len(self.open) + depth > DEEPEST:
            raise self._too_deep(at)
        if self.values > MOST_VALUES:
            message = say(
                "With its aliases written out, the file has more than {limit} values.", limit=f"{MOST_VALUES:,}"
            )
            raise Unreadable(at, "limit", message, say("Use fewer aliases, or split the file."))

    def _too_deep(self, at: Span) -> Unreadable:
        return Unreadable(
            at, "limit", say("This is nested more than {limit} levels deep.", limit=DEEPEST), say("Flatten it.")
        )

    def _close(self, node: Any, anchor: str | None, values: int, depth: int) -> None:
        if anchor:
            self.anchors[anchor] = node, values, depth
        if self.open:
            parent = self.open[-1]
            parent.children.append(node)
            if depth >= parent.depth:
                parent.depth = depth + 1
        else:
            self.documents.append(node)

    def _fill(self, mapping: Entries, children: list[Any]) -> None:
        merged: list[Any] = []
        firsts: dict[Text, Span] = {}
        for key, value in zip(children[0::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                fix = say("If this is text that starts with a bracket, put all of it in quotes.")
                self.report.error(key.at, "yaml-syntax", say("A key must be a plain word."), fix)
            elif key == "<<" and not key.style:
                merged += value if isinstance(value, Items) else [value]
            elif key in mapping:
                self.report.duplicate(key.at, key, firsts[key])
            else:
                mapping[key], firsts[key] = value, key.at
        for other in merged:
            if isinstance(other, Entries):
                mapping.update({key: value for key, value in other.items() if key not in mapping})
            else:
                self.report.error(other.at, "wrong-type", say("`<<` takes a mapping."), say("Write `<<: *name`."))

    def _syntax_error(self, problem: yaml.MarkedYAMLError) -> Unreadable:
        unclosed = any(words in (problem.context or "") for words in ("flow", "quoted", "simple key"))
        mark = (problem.context_mark if unclosed else None) or problem.problem_mark
        line, column = (mark.line + 1, mark.column + 1) if mark else (1, 1)
        line = min(line, len(self.source.lines))
        written = UNQUOTED.match(self.source.lines[line - 1].rstrip())
        if "nesting depth" in str(problem.problem):  # the parser reads ahead, and may meet its own limit first
            return self._too_deep(Span(self.source, line, column, line, column + 1))
        for number in range(max(1, line - 1), line + 1):  # YAML may stumble only on the next line
            if glued := GLUED_KEY.match(self.source.lines[number - 1]):
                at = Span(self.source, number, glued.end(), number, glued.end() + 1)
                message = say("A no-break space follows this key's colon.")
                return Unreadable(at, "yaml-syntax", message, say("Type an ordinary space in its place."))
        at_its_key = re.fullmatch(r" *[\w.]*", self.source.lines[line - 1][: column - 1])
        if at_its_key and not unclosed and (key := misindented(self.source.lines, line)):
            message = say("This line is not indented like line {line}.", line=line)
            at = Span(self.source, key.line, key.indent + 1, key.line, key.indent + 1 + len(key.name))
            return Unreadable(at, "indentation", message, say("Line it up with the lines that it belongs with."))
        if written and not unclosed and column > written.start(2):
            quoted = written.group(2).replace("\\", "\\\\").replace('"', '\\"')
            message = say("YAML reads a sign in this value as its own.")
            fix = say('Put the value in quotes: {key}: "{quoted}"', key=written.group(1), quoted=quoted[:200])
        elif tight := re.match(r"\s*(?:- )?(\w+):(\S.*)", self.source.lines[line - 1]):
            message, fix = (
                say("A space must follow this key's colon."),
                say("Write {key}: {value}", key=tight.group(1), value=tight.group(2)[:200]),
            )
        elif "simple key" in (problem.context or ""):
            message, fix = (
                say("This line has no colon after its key."),
                say("Write it as `key: value`, or indent it further."),
            )
        elif unclosed:
            message = say("What is opened here is not closed properly.")
            fix = say("Add the missing bracket, quote or comma. Put text that holds `[`, `{{` or `: ` in quotes.")
        else:
            message = say("YAML cannot read this: {problem}.", problem=problem.problem)
            fix = say("Line it up with its neighbours, and put a space after each key's colon. Put odd text in quotes.")
        return Unreadable(Span(self.source, line, column, line, column + 1), "yaml-syntax", message, fix)
