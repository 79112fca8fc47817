"""Shows a learner the library's real code, so that no second copy of it can drift."""

import inspect
from collections.abc import Callable
from typing import Any

from IPython.display import display


def show_source(*functions: Callable[..., Any]) -> None:
    """Show the code of each function or class, as it stands in the library."""
    code = "\n\n".join(inspect.getsource(function) for function in functions)
    display({"text/markdown": f"```python\n{code}```", "text/plain": code}, raw=True)
