"""What is told about the word under the cursor."""

from ..language.functions import FUNCTIONS
from ..messages import translated
from ..model import Declaration, Entry, Field, Formula, Kind, Model, Part
from .completion import complete
from .mentions import declarations
from .places import Cursor, word_at
from .workspace import Workspace

LONGEST_CODE = 400


def hover(workspace: Workspace, cursor: Cursor, language: str) -> str | None:
    """Markdown."""
    line = workspace.line(cursor)
    start, end = word_at(line, cursor.column)
    word = line[start:end]
    if not word or cursor.path not in workspace.homes:
        return None
    if (found := workspace.meaning_at(cursor)) and (model := found[0].model):
        meaning = found[1]
        parts = [_code(heading(meaning) + _definition(meaning)), *_texts(model, meaning, language), meaning.about]
        return "\n\n".join(filter(None, parts))
    if word in FUNCTIONS and line[end : end + 1] == "(":
        return _code(f"{word}({FUNCTIONS[word][1]})")
    if line[end : end + 1] == ":":
        about = next((each.about for each in complete(workspace, cursor) if each.name == word), "")
        return translated(about, language).strip() or None
    return None


def heading(meaning: Declaration) -> str:
    """In the words of the language itself, so that it needs no translation."""
    match meaning:
        case Entry():
            return meaning.key
        case Field():
            return f"{meaning.key}: {meaning.type}"
        case Formula():
            params = ", ".join(
                f"{name}: {type_}" for name, type_ in meaning.params.items() if name not in ("me", "this")
            )
            return meaning.key + (f"({params})" if params else "") + (f": {meaning.type}" if meaning.type else "")
        case Part():
            return f"{meaning.name}: {meaning.belongs}"
        case Kind():
            return " is ".join(each.name for each in meaning.lineage())
    return meaning.name


def _definition(meaning: Declaration) -> str:
    code = (
        meaning.written.get("is" if isinstance(meaning, Formula) else "rules")
        if isinstance(meaning, Formula | Entry)
        else ""
    )
    return f"\n{code.strip()}" if code and len(code) <= LONGEST_CODE else ""


def _texts(model: Model, meaning: Declaration, language: str) -> list[str]:
    """Its name and text as players read them."""
    keys = [key for key, each in declarations(model).items() if each.name is meaning.name]
    texts = model.texts.get(model.top.language, {}) | model.texts.get(language, {})
    for key in keys:
        name, text = texts.get(f"{key}.name") or texts.get(key), texts.get(f"{key}.text", "")
        if name or text:
            return [f"**{name}**" if name else "", text]
    return []


def _code(text: str) -> str:
    return f"```text\n{text}\n```"
