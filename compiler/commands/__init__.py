"""The authors' commands."""

from .authoring import compile_, explain, new, schema
from .checking import test, validate
from .editing import lsp
from .listing import list_
from .reviewing import check

COMMANDS = [validate, test, check, compile_, new, list_, schema, explain, lsp]
