"""After a change to a message, run `python tests/support/messages.py` and translate what it leaves empty."""

import re
from string import Formatter

import pytest

from support.messages import TRANSLATED, templates
from vlastovka.runtime.translation import catalogue
from vlastovka.runtime.usage import NOT_A_NUMBER

pytestmark = pytest.mark.parametrize("language", TRANSLATED)


def test_each_message_is_translated_and_none_is_left_over(language):
    assert set(catalogue(language)) == set(templates())


def test_a_translation_keeps_the_values_and_the_quoted_words(language):
    def fixed(text):
        return {name for _, name, _, _ in Formatter().parse(text) if name}, set(re.findall("`[^`]*`", text))

    assert [english for english, text in catalogue(language).items() if fixed(english) != fixed(text)] == [NOT_A_NUMBER]
