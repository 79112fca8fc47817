"""Where a table comes from, and the line of code that would read it again."""

import ast
import inspect
import io
import warnings
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from lessons_lib.data.analysis import practice_table
from lessons_lib.data.reader import file_content, read_table

_PARAMETERS = inspect.signature(read_table).parameters.values()
OPTIONS = [option.name for option in _PARAMETERS if option.kind is option.KEYWORD_ONLY]


class Loaded(NamedTuple):
    table: pd.DataFrame
    notes: tuple[str, ...]
    imports: list[str]  # what `code` needs, apart from pandas
    code: str


class Source(NamedTuple):
    """A path; or the name and content of an upload; or, with no name, the practice table."""

    name: str = ""
    content: bytes | None = None

    def load(self, options: dict[str, Any]) -> Loaded:
        if not self.name:
            table = practice_table()
            note = f"This is the practice table: {len(table)} rows and {table.shape[1]} columns."
            imports = ["from lessons_lib.data.analysis import practice_table"]
            return Loaded(table, (note,), imports, "table = practice_table()")
        content = file_content(self.name) if self.content is None else self.content
        table, notes = read_table(content, Path(self.name).name, **options)
        if (pandas_options := _how_pandas_reads(content, table)) is None:
            call, imports = "load_table", ["from lessons_lib.data import load_table"]
        else:
            call, imports, options = "pd.read_csv", [], pandas_options
        arguments = [repr(self.name), *(f"{name}={value!r}" for name, value in options.items())]
        advice = "" if self.content is None else "  # put the file beside this notebook"
        return Loaded(table, notes, imports, f"table = {call}({', '.join(arguments)}){advice}")


def _how_pandas_reads(content: bytes, table: pd.DataFrame) -> dict[str, str] | None:
    """The options with which pandas alone reads just this table, if the file is tidy enough."""
    has_semicolons = b";" in content.partition(b"\n")[0]
    options = {"sep": ";", "decimal": ","} if has_semicolons else {}
    try:
        with warnings.catch_warnings(action="ignore"):
            return options if pd.read_csv(io.BytesIO(content), **options).equals(table) else None
    except ValueError:
        return None


def parse_options(text: str) -> dict[str, Any]:
    """The reader's options, typed as its messages write them. Nothing that is typed is run.

    >>> parse_options("decimal=',', skip=2")
    {'decimal': ',', 'skip': 2}
    """
    try:
        match ast.parse(f"options({text})", mode="eval").body:
            case ast.Call(func=ast.Name(), args=[], keywords=typed):
                if all(option.arg in OPTIONS for option in typed):
                    return {str(option.arg): ast.literal_eval(option.value) for option in typed}
    except (SyntaxError, ValueError):
        pass
    raise ValueError(
        "Write options with commas between them and quotes round text, like this: "
        f"sheet='2024', skip=2. The options are {', '.join(OPTIONS)}."
    )
