"""`simulate`, for tests."""

import json

from support.sets import run


def simulated(*arguments, status=0):
    result = run(
        "simulate", *arguments, "--format", "json", *([] if {"--jobs", "--cluster"} & set(arguments) else ["--jobs", 1])
    )
    assert result.exit_code == status, result.output
    return json.loads(result.stdout)
