"""Warnings about what compiles, but cannot be what its author meant. Each file looks for one sort."""

from ..declarations.texts import Texts
from ..model import Json, Model
from .conditions import lint_conditions
from .moved import lint_moved
from .secrets import lint_secrets
from .setup_only import lint_setup_only
from .translations import lint_translations
from .triggers import lint_triggers
from .unused import lint_unused
from .variants import lint_variants
from .wording import lint_wording


def lint(model: Model, table: Json, texts: Texts) -> None:
    lint_conditions(model, table)
    lint_triggers(model, table)
    lint_moved(model, table)
    lint_setup_only(model, table)
    lint_secrets(model, table)
    lint_unused(model, table)
    lint_variants(model)
    lint_wording(model, texts)
    lint_translations(model, texts)
