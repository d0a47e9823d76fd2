"""The authors' commands."""

from .authoring import compile_, explain, list_, new, schema
from .checking import test, validate
from .editing import lsp

COMMANDS = [validate, test, compile_, new, list_, schema, explain, lsp]
