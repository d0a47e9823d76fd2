"""`--help` and the mistakes of a command line, in the user's language."""

import inspect
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import TypeVar

import click

from .translation import catalogue, spoken_language

Command = TypeVar("Command", bound=click.Command)
NOT_A_NUMBER = "{value!r} is not a valid {number_type}."  # the type is an English word, so translations leave it out
# Click marks its own words for gettext, and comes with no translations. These are the ones that our users can meet.
CLICKS_WORDS = (
    *("Usage:", "Options", "Commands", "required", "Aborted!", "Error: {message}", "file", "directory"),
    *("Show this message and exit.", "Try '{command} {option}' for help.", "Did you mean {possibility}?"),
    *("(Did you mean one of: {possibilities}?)", "No such command {name!r}.", "No such option {name!r}."),
    *("Missing argument", "Missing option", "Missing command.", "Invalid value for {param_hint}: {message}"),
    *("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"),
    *("Option {name!r} does not take a value.", "Option {name!r} requires an argument."),
    *("{value!r} is not one of {choices}.", NOT_A_NUMBER),
    *("[OPTIONS]", "COMMAND [ARGS]..."),
    *("{value} is not in the range {range}.", "{name} {filename!r} is a directory.", "{name} {filename!r} is a file."),
)
CLICKS_MODULES = (click.core, click.decorators, click.exceptions, click.formatting, click.parser, click.types)


def in_words(english: str) -> str:
    return english if spoken_language() == "en" else catalogue(spoken_language()).get(english, english)


@contextmanager
def click_translated() -> Iterator[None]:
    """gettext would take its language from the environment, which neither `--lang` nor Windows sets."""
    ours = {"_": in_words, "ngettext": lambda one, many, number: in_words(one if number == 1 else many)}
    before = [(vars(each), {key: vars(each)[key] for key in ours if key in vars(each)}) for each in CLICKS_MODULES]
    for names, theirs in before:
        names.update({key: ours[key] for key in theirs})
    try:
        yield
    finally:
        for names, theirs in before:
            names.update(theirs)


def with_help_translated(command: Command) -> Command:
    twin = copy(command)
    vars(twin)["_help_option"] = None  # click keeps the one that it has made, in the language of that time
    twin.help, twin.params = in_words(inspect.cleandoc(command.help or "")), [copy(each) for each in command.params]
    twin.options_metavar = in_words("[OPTIONS]")
    for option in twin.params:
        if isinstance(option, click.Option) and option.help:
            option.help = in_words(option.help)
    if isinstance(twin, click.Group):
        twin.subcommand_metavar = in_words("COMMAND [ARGS]...")
        twin.commands = {name: with_help_translated(each) for name, each in twin.commands.items()}
    return twin
