"""How widgets get on with the notebook's cells."""

from collections.abc import Callable
from typing import Any

from IPython import get_ipython

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

_made: dict[str, tuple[str, list[Callable[[], None]]]] = {}  # cell: (its latest run, how to free what that run made)


def close_on_rerun(close: Callable[[], None]) -> None:
    """Call `close` when a later run of the cell that is running now comes here again.

    ipywidgets alone would keep every old widget for ever.
    """
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    cell = request.get("metadata", {}).get("cellId")
    if cell is None:
        return
    run = request["header"]["msg_id"]
    last_run, closers = _made.get(cell, (run, []))
    while last_run != run and closers:
        closers.pop()()
    _made[cell] = run, [*closers, close]


def forget_output(widget: Any) -> None:
    """Take the widget's stored picture out of IPython's history, which from version 9 keeps every output for ever."""
    view = widget._repr_mimebundle_()[WIDGET_VIEW]
    for outputs in getattr(getattr(get_ipython(), "history_manager", None), "outputs", {}).values():
        outputs[:] = [output for output in outputs if output.bundle.get(WIDGET_VIEW) != view]


def leave_running_cell_alone(widget: Any) -> None:
    """Handle the widget's messages without IPython's end-of-cell hooks.

    From another thread, those would take away the pyplot figure that a running cell is still building.
    """
    widget.comm.handle_msg = widget._handle_msg
