"""Where a table comes from, and the lines of code that would read it again."""

import ast
import inspect
from typing import Any, NamedTuple

from lessons_lib.data import Reading, read_table
from lessons_lib.data.analysis import practice_table
from lessons_lib.data.tables import read_file

OPTIONS = [name for name, p in inspect.signature(read_table).parameters.items() if p.kind is p.KEYWORD_ONLY]


class Source(NamedTuple):
    """A path; or the name and content of an upload; or, with no name, the practice table."""

    name: str = ""
    content: bytes | None = None

    def read(self, options: dict[str, Any]) -> Reading:
        if not self.name:
            table = practice_table()
            return Reading(table, (f"This is the practice table: {len(table)} rows and {table.shape[1]} columns.",))
        if self.content is not None:
            return read_table(self.content, self.name, **options)
        return read_file(self.name, **options)

    def code(self, options: dict[str, Any]) -> str:
        if not self.name:
            return "table = analysis.practice_table()"
        arguments = ", ".join([repr(self.name), *(f"{name}={value!r}" for name, value in options.items())])
        advice = "" if self.content is None else "  # put the file beside this notebook"
        return f"table = load_table({arguments}){advice}"


def parse_options(text: str) -> dict[str, Any]:
    """The reader's options, typed as its messages write them. Nothing that is typed is run.

    >>> parse_options("decimal=',', skip=2")
    {'decimal': ',', 'skip': 2}
    """
    try:
        match ast.parse(f"options({text})", mode="eval").body:
            case ast.Call(func=ast.Name(), args=[], keywords=typed) if all(option.arg in OPTIONS for option in typed):
                return {str(option.arg): ast.literal_eval(option.value) for option in typed}
    except (SyntaxError, ValueError):
        pass
    raise ValueError(
        f"Write options with commas between them and quotes round text, like this: sheet='2024', skip=2."
        f" The options are {', '.join(OPTIONS)}."
    )
