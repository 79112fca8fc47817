"""Ties the file, the learner's choices and the reports together."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from html import escape
from typing import Any

import ipywidgets as widgets
import pandas as pd

from lessons_lib.data.analysis import Column, describe_columns
from lessons_lib.data.analysis.features import MOST_FEATURES
from lessons_lib.data.analysis.looking import ID_LIKE
from lessons_lib.explorers.engine import choice, style
from lessons_lib.explorers.engine.cells import close_on_rerun
from lessons_lib.explorers.engine.controls import close_widget
from lessons_lib.explorers.engine.live import LiveOutput
from lessons_lib.explorers.engine.sheet import WIDTH
from lessons_lib.explorers.engine.still import stored_forms
from lessons_lib.explorers.table import report, steps
from lessons_lib.explorers.table.repeat import Choices, repeat_code
from lessons_lib.explorers.table.source import Source, parse_options
from lessons_lib.explorers.table.upload import Upload

TITLES = {
    "look": "What was read",
    "nearest": "The nearest rows",
    "gain": "Features ranked by gain",
    "model": "A model against a baseline",
    "clusters": "Clusters",
    "code": "Code that repeats this",
}
NOTHING = ""  # a menu entry's value: ipywidgets shows an empty menu for an entry whose value is None
HOW_TO_CHOOSE = "Click a feature to use it alone. To add or remove one, hold Ctrl (⌘ on a Mac) and click it."


class TableExplorer:
    """Shows the named `parts`. Each is worked out again only when a choice that it depends on changes.

    `reports` holds what is on screen, by part. A file can be chosen only if "look" is among the parts.
    """

    def __init__(self, parts: Sequence[str], path: str = "", options: str = "") -> None:
        self.table: pd.DataFrame | None = None
        self.reports: dict[str, report.Piece] = {}
        self._source, self._reading_code = Source(path), ""
        self._columns: list[Column] = []
        self._asked: dict[str, tuple[Any, ...]] = {}
        self._lock, self._changing = threading.RLock(), False

        self.upload = Upload(lambda name, content: self.open(Source(name, content)), self._say, self._refuse)
        self.status = widgets.HTML()
        self.views = {part: widgets.HTML() for part in parts}
        self.controls = _controls(path, options)
        self._output = LiveOutput([self._lay_out()])
        self.widget = self._output.widget

        self.controls["Path"].observe(lambda change: self.open(Source(change.new.strip().strip('"'))), "value")
        self.controls["Options"].observe(lambda _: self.read(), "value")
        self.controls["Read again"].on_click(lambda _: self.read())
        self.controls["Target"].observe(lambda change: self._retarget(change.old), "value")
        for label in ("Predict", "Features", "Row", "Shuffle", "Clusters"):
            self.controls[label].observe(lambda _: self.refresh(), "value")
        close_on_rerun(self.close)
        self.read()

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
            if self._changing or self.table is None:
                return
            jobs = {part: job for part, job in self._jobs().items() if part in self.views}
            stale = [part for part, job in jobs.items() if self._asked.get(part) != job[1:]]
            for part in stale:
                self.views[part].add_class("lesson-busy")
            for done, part in enumerate(stale):
                self._say(f"Working on step {done + 1} of {len(stale)}: {TITLES[part].lower()}")
                make, *chosen = jobs[part]
                try:
                    pieces = make(self.table, *chosen)
                except Exception as error:  # raised in a callback, it would show nowhere
                    pieces = [steps.explained(error)]
                self._asked[part] = jobs[part][1:]
                self._show(part, pieces)
            self._say("")

    def close(self) -> None:
        """Let go of the widgets, and of the table."""
        self._output.close()
        for widget in (self.status, *self.controls.values()):
            close_widget(widget)
        self.table, self._source = None, Source()

    @property
    def choices(self) -> Choices:
        labels = "Features", "Target", "Predict", "Row", "Shuffle", "Clusters"
        selected, target, kind, row, shuffle, k = (self.controls[label].value for label in labels)
        features = [column.name for column in self._columns if column.name in selected]  # in the table's order
        ids = [c.name for c in self._columns if c.fault == ID_LIKE and c.name not in (*features, target)]
        return Choices(features, ids, target or None, kind or None, row, shuffle, k)

    def _jobs(self) -> dict[str, tuple[Any, ...]]:
        """Each part's function, followed by the choices that it depends on."""
        features, ids, target, kind, row, shuffle, k = chosen = self.choices
        return {
            "nearest": (steps.nearest, features, target, row),
            "gain": (steps.gains, features + ids, target, kind),
            "model": (steps.model, features, target, kind, shuffle),
            "clusters": (steps.clusters, features, target, kind, k),
            "code": (lambda _, lines: [report.code(lines)], repeat_code(self._reading_code, chosen)),
        }

    def _read(self) -> None:
        self._say("Reading the table")
        for view in self.views.values():
            view.add_class("lesson-busy")
        try:
            options = parse_options(self.controls["Options"].value)
            table, notes = self._source.read(options)
            columns = describe_columns(table)
            if sum(not column.fault for column in columns) > MOST_FEATURES + 1:
                notes = (*notes, f"At most {MOST_FEATURES} features can be used, so only the first ones are chosen.")
            pieces = steps.look(table, columns, notes)
        except Exception as error:
            self._refuse(steps.explained(error).text)
            return
        is_new = columns != self._columns or len(table) - 1 != self.controls["Row"].max
        self.table, self._columns, self._reading_code = table, columns, self._source.code(options)
        self._asked.clear()
        self._show("look", pieces)
        self._results.layout.display = None
        if is_new:
            self._choose_afresh(len(table))

    def _refuse(self, reason: str) -> None:
        """Say why there is no table, and take away the results of the last one."""
        with self._lock:
            self.table = None
            self.reports.clear()
            for view in self.views.values():
                view.value = ""
            advice = report.sentence("If that names an option, type it into the Options box and press Enter.")
            self._show("look", [report.problem(reason), *[advice] * ("=" in reason)])
            self._results.layout.display = "none"
            self._say("")

    def _choose_afresh(self, rows: int) -> None:
        """Start with the last usable column as the target, and the other usable ones as features."""
        usable = self._usable()
        target = usable[-1] if len(usable) > 1 else NOTHING
        self.controls["Target"].options = [("(no target)", NOTHING), *self._menu()]
        self.controls["Target"].value = target
        self.controls["Row"].value, self.controls["Row"].max = 0, max(rows - 1, 0)
        self._offer_features(usable)

    def _retarget(self, old: str) -> None:
        """If every usable column was a feature, so is the old target. A learner's own selection is not added to."""
        with self._one_change() as is_first:
            if is_first:
                chosen, usable = self.controls["Features"].value, self._usable()
                swap = old in usable and {old, *chosen} >= set(usable) and self.choices.target is not None
                self._offer_features([*chosen, old] if swap else list(chosen))

    def _offer_features(self, wanted: list[str]) -> None:
        target, features = self.controls["Target"].value, self.controls["Features"]
        self.controls["Predict"].index = 0
        features.options = [(label, name) for label, name in self._menu() if name != target]
        features.value = [name for name in wanted if name != target][:MOST_FEATURES]

    def _usable(self) -> list[str]:
        return [column.name for column in self._columns if not column.fault]

    def _menu(self) -> list[tuple[str, str]]:
        return [(f"{c.name} ({c.fault})" if c.fault else c.name, c.name) for c in self._columns]

    @contextmanager
    def _one_change(self) -> Iterator[bool]:
        """Move several controls, and report once. Gives False to the observers that those moves set off."""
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
            self.views[part].remove_class("lesson-busy")

    def _say(self, doing: str) -> None:
        bar = f'<progress aria-label="Working"></progress> {escape(doing)}' if doing else "&nbsp;"
        self.status.value = f'<div role="status">{bar}</div>'

    def _lay_out(self) -> widgets.VBox:
        def row(*parts: Any) -> widgets.Box:
            inside = [self.controls[part] if isinstance(part, str) else part for part in parts]
            return widgets.Box(inside).add_class("lesson-table-controls")

        own = {"nearest": "Row", "model": "Shuffle", "clusters": "Clusters"}
        advice = widgets.HTML(HOW_TO_CHOOSE).add_class("lesson-advice")
        left = widgets.VBox([self.controls["Target"], self.controls["Predict"], advice])
        results = [row(left, "Features")]
        for part, view in self.views.items():
            results += [] if part == "look" else [row(own[part]), view] if part in own else [view]
        self._results = widgets.VBox(results)
        if "look" in self.views:
            top = [row("Path", self.upload), row("Options", "Read again"), self.status, self.views["look"]]
        else:
            top, self.upload.layout.display = [self.upload], "none"  # it still brings the style sheet
        return widgets.VBox([*top, self._results]).add_class("lesson-table")

    def _ipython_display_(self) -> None:
        self._output.show(*self.still())

    def still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """The reports in each form that a notebook stores, and their metadata."""
        shown = [self.reports[part] for part in self.views if part in self.reports]
        png = next((piece.png for piece in shown if piece.png), b"")
        forms, metadata = stored_forms(png, WIDTH, "") if png else ({}, {})
        forms["text/html"] = "".join(piece.html for piece in shown)
        forms["text/plain"] = "\n\n".join(piece.text for piece in shown)
        return forms, metadata

    def __repr__(self) -> str:
        return f"<TableExplorer: {', '.join(self.views)}>"


def _controls(path: str, options: str) -> dict[str, Any]:
    def box(label: str, value: str, example: str) -> widgets.Text:
        return widgets.Text(value, description=label, placeholder=example, continuous_update=False)

    controls = [
        box("Path", path, "birds.csv, then press Enter"),
        box("Options", options, "if asked for, such as decimal=','"),
        widgets.Button(description="Read again", tooltip="Read the file at this path again, after changing it"),
        choice("Target", []),
        choice("Predict", {"classes or numbers: guess": NOTHING, "classes": "classes", "numbers": "numbers"}),
        widgets.SelectMultiple(description="Features", rows=9),
        widgets.BoundedIntText(description="Row"),
        widgets.BoundedIntText(description="Shuffle", max=9999),
        widgets.BoundedIntText(3, description="Clusters", min=2, max=len(style.CLASS_COLOURS)),
    ]
    return {control.description: control for control in controls}
