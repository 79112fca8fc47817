"""Ties the file, the learner's choices and the reports together."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from html import escape
from typing import Any

import ipywidgets as widgets
import pandas as pd

from lessons_lib.data.analysis import ExaminedTable
from lessons_lib.data.analysis.columns import ID_LIKE
from lessons_lib.data.analysis.features import MOST_FEATURES
from lessons_lib.data.analysis.first_look import likely_target
from lessons_lib.explorers.engine.cells import close_on_rerun
from lessons_lib.explorers.engine.controls import close_widget
from lessons_lib.explorers.engine.live import LiveOutput
from lessons_lib.explorers.engine.sheet import WIDTH
from lessons_lib.explorers.engine.still import stored_forms
from lessons_lib.explorers.your_own_data import report, steps
from lessons_lib.explorers.your_own_data.controls import (
    NOTHING,
    make_controls,
    results_column,
    side_by_side,
)
from lessons_lib.explorers.your_own_data.first_look import first_look
from lessons_lib.explorers.your_own_data.repeat import Choices, repeat_code
from lessons_lib.explorers.your_own_data.source import Loaded, Source, parse_options
from lessons_lib.explorers.your_own_data.upload import Upload

TITLES = {
    "look": "What was read",
    "nearest": "The nearest rows",
    "gain": "Features ranked by gain",
    "model": "A model against a baseline",
    "clusters": "Clusters",
    "code": "Code that repeats this",
}


class TableExplorer:
    """Shows the named `parts`. Each is worked out again only when one of its own choices changes.

    `reports` holds what is on screen, by part. A file can be chosen only if "code" is a part.
    """

    def __init__(self, parts: Sequence[str], source: Source, options: str = "") -> None:
        self.reports: dict[str, report.Piece] = {}
        self._source = source
        self._loaded: Loaded | None = None
        self._examined = ExaminedTable(pd.DataFrame())
        self._asked: dict[str, Sequence[Any]] = {}  # the choices behind each report
        self._results: dict[str, Any] = {}  # from the steps that could be done
        self._lock, self._changing = threading.RLock(), False

        self.upload = Upload(self._open_upload, self._say, self._refuse)
        self.status = widgets.HTML()
        self.views = {part: widgets.HTML() for part in parts}
        self.controls = make_controls(source.name, options)
        self._column = results_column(self.controls, self.views)
        self._output = LiveOutput([self._lay_out()])
        self.widget = self._output.widget

        self.controls["Path"].observe(lambda change: self._open_path(change.new), "value")
        self.controls["Options"].observe(lambda _: self.read(), "value")
        self.controls["Read again"].on_click(lambda _: self.read())
        self.controls["Target"].observe(lambda change: self._retarget(change.old), "value")
        for label in ("Predict", "Features", "Row", "Shuffle", "Clusters"):
            self.controls[label].observe(lambda _: self.refresh(), "value")
        close_on_rerun(self.close)
        self.read()

    @property
    def table(self) -> pd.DataFrame | None:
        return None if self._loaded is None else self._loaded.table

    @property
    def choices(self) -> Choices:
        labels = "Features", "Target", "Predict", "Row", "Shuffle", "Clusters"
        selected, target, kind, row, shuffle, k = (self.controls[label].value for label in labels)
        columns = self._examined.columns.values()
        features = [column.name for column in columns if column.name in selected]
        ids = [c.name for c in columns if c.fault == ID_LIKE and c.name not in (*features, target)]
        return Choices(features, features + ids, target or None, kind or None, row, shuffle, k)

    def open(self, source: Source) -> None:
        """Go to another file, leaving behind the options that were meant for the last one."""
        with self._one_change() as is_first:
            if is_first:
                if self._source.name not in ("", source.name):
                    self.controls["Options"].value = ""
                if source.content is not None:
                    self.controls["Path"].value = ""
                self._source = source
                self._read()

    def read(self) -> None:
        with self._one_change() as is_first:
            if is_first:
                self._read()

    def refresh(self) -> None:
        """Bring every part up to date with the choices."""
        with self._lock:
            if self._changing or self._loaded is None:
                return
            jobs = {part: job for part, job in self._jobs().items() if part in self.views}
            stale = [part for part, (_, chosen) in jobs.items() if self._asked.get(part) != chosen]
            for part in stale:
                self.views[part].add_class("table-busy")
            for done, part in enumerate(stale):
                self._say(f"Working on step {done + 1} of {len(stale)}: {TITLES[part].lower()}")
                step, self._asked[part] = jobs[part]
                try:
                    self._results[part], pieces = step(self._examined, *self._asked[part])
                except Exception as error:  # raised in a callback, it would show nowhere
                    self._results[part], pieces = None, [steps.explained(error)]
                self._show(part, pieces)
            self._say("")

    def close(self) -> None:
        """Let go of the widgets, and of the table."""
        self._output.close()
        for widget in (self.status, self._column, *self.controls.values()):
            close_widget(widget)
        self._forget_table()
        self._source = Source()

    def _jobs(self) -> dict[str, tuple[Callable[..., steps.Outcome], Sequence[Any]]]:
        """Each part's function, and the choices that it depends on."""
        features, ranked, target, kind, row, shuffle, k = chosen = self.choices
        return {
            "nearest": (steps.nearest, [features, target, row]),
            "gain": (steps.gains, [ranked, target, kind, shuffle]),
            "model": (steps.model, [features, target, kind, shuffle]),
            "clusters": (steps.clusters, [features, target, kind, k]),
            "code": (self._code, [chosen]),
        }

    def _code(self, table: ExaminedTable, chosen: Choices) -> steps.Outcome:
        assert self._loaded is not None
        code = repeat_code(self._loaded, table, chosen, self._results)
        advice = "Scroll to read it, or click to select it all. It changes none of your variables."
        return code, [report.sentence(advice), report.code(code)]

    def _open_path(self, typed: str) -> None:
        self.open(Source(typed.strip().strip('"')))

    def _open_upload(self, name: str, content: bytes) -> None:
        self.open(Source(name, content))

    def _read(self) -> None:
        self._say("Reading the table")
        for view in self.views.values():
            view.add_class("table-busy")
        columns_before, rows_before = self._examined.columns, len(self._examined.table)
        self._forget_table()
        try:
            loaded = self._source.load(parse_options(self.controls["Options"].value))
            table = ExaminedTable(loaded.table)
            self._show("look", first_look(table, loaded.notes))
        except Exception as error:
            self._refuse(steps.explained(error).text)
            return
        self._loaded, self._examined = loaded, table
        self._column.layout.display = None
        if (table.columns, len(table.table)) != (columns_before, rows_before):
            self._choose_afresh()

    def _forget_table(self) -> None:
        self._loaded, self._examined = None, ExaminedTable(pd.DataFrame())
        self._asked.clear()
        self._results.clear()

    def _refuse(self, reason: str) -> None:
        """Say why there is no table, and take away the results of the last one."""
        with self._lock:
            self._forget_table()
            self.reports.clear()
            for view in self.views.values():
                view.value = ""
            pieces = [report.problem(reason)]
            if "=" in reason:
                pieces.append(report.sentence("Type an option into Options, and press Enter."))
            self._show("look", pieces)
            self._column.layout.display = "none"
            self._say("")

    def _choose_afresh(self) -> None:
        """Start with the likeliest target, and every other usable column as a feature."""
        self.controls["Target"].options = [("(no target)", NOTHING), *self._menu()]
        self.controls["Target"].value = likely_target(self._examined) or NOTHING
        self.controls["Row"].value = 0
        self.controls["Row"].max = len(self._examined.table) - 1
        self._offer_features(self._examined.usable)

    def _retarget(self, old: str) -> None:
        """If every usable column was a feature, the old target becomes one. Otherwise not."""
        with self._one_change() as is_first:
            if is_first:
                chosen, usable = self.controls["Features"].value, self._examined.usable
                had_all = old in usable and {old, *chosen} >= set(usable)
                swaps = had_all and self.choices.target is not None
                self._offer_features([*chosen, old] if swaps else list(chosen))

    def _offer_features(self, wanted: list[str]) -> None:
        target, features = self.controls["Target"].value, self.controls["Features"]
        self.controls["Predict"].index = 0
        features.options = [(label, name) for label, name in self._menu() if name != target]
        features.value = [name for name in wanted if name != target][:MOST_FEATURES]

    def _menu(self) -> list[tuple[str, str]]:
        columns = self._examined.columns.values()
        return [(f"{c.name} ({c.fault})" if c.fault else c.name, c.name) for c in columns]

    @contextmanager
    def _one_change(self) -> Iterator[bool]:
        """Move several controls, and report once. Observers that this sets off get False."""
        with self._lock:
            was_changing, self._changing = self._changing, True
            try:
                yield not was_changing
            finally:
                self._changing = was_changing
            self.refresh()

    def _show(self, part: str, pieces: list[report.Piece]) -> None:
        if part in self.views:
            self.reports[part] = report.card(TITLES[part], pieces)
            self.views[part].value = self.reports[part].html
            self.views[part].remove_class("table-busy")

    def _say(self, doing: str) -> None:
        bar = f'<progress aria-label="Working"></progress> {escape(doing)}' if doing else "&nbsp;"
        self.status.value = f'<div role="status">{bar}</div>'

    def _lay_out(self) -> widgets.VBox:
        look = [self.views["look"]] if "look" in self.views else []
        if "code" in self.views:
            file = side_by_side(self.controls["Path"], self.upload)
            options = side_by_side(self.controls["Options"], self.controls["Read again"])
            column = [file, options, self.status, *look, self._column]
        else:
            self.upload.layout.display = "none"  # it still brings the style sheet
            column = [self.upload, *(look or [self._column])]
        return widgets.VBox(column).add_class("table-explorer")

    def still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """The reports in each form that a notebook stores, and their metadata."""
        shown = [self.reports[part] for part in self.views if part in self.reports]
        png = next((piece.png for piece in shown if piece.png), b"")
        forms, metadata = stored_forms(png, WIDTH, "") if png else ({}, {})
        forms["text/html"] = "".join(piece.html for piece in shown)
        forms["text/plain"] = "\n\n".join(piece.text for piece in shown)
        return forms, metadata

    def _ipython_display_(self) -> None:
        self._output.show(*self.still())

    def __repr__(self) -> str:
        return f"<TableExplorer: {', '.join(self.views)}>"
