"""What people are told outside the game's own words. A message is English text that can be had in other languages."""

import errno


class Message(str):
    """It remembers how it was made."""

    template: str
    values: dict[str, object]
    versions: dict[str, str]  # of one that rules or sets word themselves


def say(template: str, /, **values: object) -> Message:
    """The template is the key in `locale/*.po`. A value that is a message is translated with it."""
    message = Message(template.format_map(values))
    message.template, message.values, message.versions = template, values, {}
    return message


def listed(parts: list[str], separator: str = ", ") -> Message:
    template = separator.join(f"{{part_{index}}}" for index in range(len(parts)))
    return say(template, **{f"part_{index}": part for index, part in enumerate(parts)})


def either(parts: list[str]) -> str:
    return parts[0] if len(parts) == 1 else say("{one} or {other}", one=listed(parts[:-1]), other=parts[-1])


def reason_of(problem: OSError) -> str:
    """The system's own words are English, so those that people often meet are said again."""
    usual = {
        errno.ENOENT: say("No such file or directory"),
        errno.EACCES: say("Permission denied"),
        errno.ENOSPC: say("No space left on device"),
        errno.EISDIR: say("Is a directory"),
        errno.EADDRINUSE: say("Address already in use"),
    }
    return usual.get(problem.errno or 0) or problem.strerror or str(problem)


def told(problem: object) -> str:
    """The text of an exception, as the message that it was raised with."""
    first = problem.args[0] if isinstance(problem, Exception) and problem.args else problem
    return first if isinstance(first, Message) else str(problem)
