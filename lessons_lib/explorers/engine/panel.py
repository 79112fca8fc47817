"""One plot. Its still parts are a matplotlib `Axes`; its moving parts are a list of marks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import contourpy
import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.path import Path
from matplotlib.transforms import Bbox, ScaledTranslation, Transform

from lessons_lib.explorers.engine import style
from lessons_lib.explorers.engine.digits import fitted_digits
from lessons_lib.explorers.engine.formulas import shortened
from lessons_lib.explorers.engine.marks import Align, Dash, Dots, Label, Mark, Pen, Shape

Numbers = np.ndarray | Sequence[Any] | float
Span = tuple[float, float]
Look = tuple[str, Any]  # a colour, and a marker shape or a Dash
MARGIN = 0.05  # of each axis, on either side, so that a point on the edge shows whole
FAR = 1e6  # points: a browser cannot fill shapes that reach further
SMOOTHNESS = 0.05  # points: a curve loses the corners that move it by less than this


class Panel:
    """Call `setup` once, and the drawing methods for every picture, in the data's units."""

    def __init__(self, ax: Axes) -> None:
        self.ax = ax
        self.x: Span = (0, 1)
        self.y: Span = (0, 1)
        self.marks: list[Mark] = []

    def setup(
        self,
        title: str = "",
        x: Span | Sequence[str] = (0, 10),
        y: Span = (0, 10),
        xlabel: str = "",
        ylabel: str = "",
        *,
        equal: bool = False,
        axes: bool = True,
    ) -> "Panel":
        """Set the title and ranges. Names for `x` make a bar chart, with its bars at 0, 1, 2, ...

        Use `equal` wherever distance is judged by eye, and `axes=False` for a diagram.
        """
        ax = self.ax
        ax.set_title(
            title,
            fontsize=style.TEXT_SIZE + 1,
            color=style.INK,
            fontweight="bold",
            loc="left",
            pad=13,
        )
        ax.set_xlabel(xlabel, fontsize=style.TEXT_SIZE, color=style.INK)
        ax.set_ylabel(ylabel, fontsize=style.TEXT_SIZE, color=style.INK)
        ax.tick_params(labelsize=style.TEXT_SIZE - 0.5, length=0, labelcolor=style.GREY)
        ax.spines[:].set_visible(False)
        ax.set(facecolor=style.PAPER, axisbelow=True, aspect="equal" if equal else "auto")
        ax.grid(color=style.FAINT, linewidth=0.7)
        if isinstance(x[0], str):
            ax.set_xticks(range(len(x)), labels=map(str, x), color=style.INK)
            ax.xaxis.grid(False)
            self.x = (-0.5, len(x) - 0.5)
        else:
            self.x = (float(x[0]), float(x[1]))
        self.y = y
        ax.set(xlim=_padded(self.x), ylim=_padded(self.y))
        if not axes:
            ax.set_axis_off()
        return self

    def key(self, entries: Mapping[str, Look] | Iterable[tuple[str, Look]]) -> None:
        """A still legend under the plot. Each name has a colour, and a shape or a dash."""
        names, looks = zip(
            *(entries.items() if isinstance(entries, Mapping) else entries), strict=True
        )
        samples = [
            Line2D([], [], color=colour, linewidth=2, linestyle=look)
            if look in style.DASHES
            else Line2D([], [], color=colour, marker=look, linestyle="")
            for colour, look in looks
        ]
        figure: Any = self.ax.figure
        lengths = [len(name) + 5 for name in names]  # in letters
        room = 20 + 110 * self.ax.get_position().width
        inches_down = 0.42 if self.ax.get_xlabel() else 0.2
        drop = ScaledTranslation(0, -inches_down, figure.dpi_scale_trans)
        self.ax.legend(
            samples,
            names,
            loc="upper center",
            bbox_to_anchor=(0.5, 0),
            bbox_transform=self.ax.transAxes + drop,
            ncols=len(names) if sum(lengths) <= room else max(1, int(room // max(lengths))),
            frameon=False,
            fontsize=style.TEXT_SIZE - 1,
            labelcolor=style.INK,
            columnspacing=1,
            handlelength=1.6,
            handletextpad=0.4,
            borderpad=0,
        )

    def class_key(self, names: Sequence[str]) -> None:
        """A `key` that names classes 0, 1, 2, ... Long names are cut short."""
        looks = zip(style.CLASS_COLOURS, style.CLASS_SHAPES, strict=True)
        short_names = [shortened(name, 20) for name in names]
        self.key(zip(short_names, looks, strict=False))

    def attach(self, figure_to_sheet: Transform) -> None:
        """Remember where the plot ended up. The sheet calls this once it is laid out."""
        transform: Any = self.ax.transData + figure_to_sheet
        self._transform = transform.frozen()
        self._inverse = self._transform.inverted()
        corners = np.sort(figure_to_sheet.transform(self.ax.bbox.get_points()), axis=0)
        self.plot_area = Bbox(corners)
        self._top_left, self._bottom_right = corners
        self._surroundings = tuple(self.plot_area.padded(10).extents)

    def to_sheet(self, points: Numbers) -> np.ndarray:
        """Where (x, y) points of the data lie, in points from the sheet's top left corner."""
        return self._transform.transform(np.asarray(points, float).reshape(-1, 2))

    def from_sheet(self, place: Numbers) -> np.ndarray:
        return self._inverse.transform(place)

    def line(
        self, points: Numbers, colour: str, width: float = 2, dash: Dash = "solid", alpha: float = 1
    ) -> None:
        """A line through the (x, y) points. A point of NaNs leaves a gap."""
        path = _simplified(Path(self.to_sheet(points)), self._surroundings)
        self.marks.append(Shape(path, Pen(colour, width, dash, alpha)))

    def curve(self, xs: Numbers, ys: Numbers, colour: str, **look: Any) -> None:
        """`line`, given all the xs and all the ys."""
        self.line(np.column_stack(np.broadcast_arrays(xs, ys)), colour, **look)

    def segments(self, starts: Numbers, ends: Numbers, colour: str, **look: Any) -> None:
        """A separate line from each start to its end."""
        self.line(np.stack(np.broadcast_arrays(starts, ends, np.nan), axis=-2), colour, **look)

    def fill(self, corners: Numbers, colour: str, alpha: float = 0.2, edge: float = 0) -> None:
        """A filled polygon, with an outline `edge` wide."""
        places = self.to_sheet(corners).clip(-FAR, FAR)
        if len(places):
            polygon = Path(np.concatenate([places, places[:1]]), closed=True)
            pen = Pen(colour, edge, fill=colour, fill_alpha=alpha)
            self.marks.append(Shape(polygon.cleaned(remove_nans=True), pen))

    def box(
        self, corner: Numbers, opposite: Numbers, colour: str, alpha: float = 0.2, edge: float = 0
    ) -> None:
        """A filled rectangle between two opposite corners."""
        (left, bottom), (right, top) = np.asarray(corner), np.asarray(opposite)
        self.fill([(left, bottom), (right, bottom), (right, top), (left, top)], colour, alpha, edge)

    def bars(self, heights: Numbers, colours: Sequence[str], digits: int = 2) -> None:
        """A bar at each of 0, 1, 2, ... with its height written on top."""
        bars = zip(np.asarray(heights, float).tolist(), colours, strict=True)
        for x, (height, colour) in enumerate(bars):
            self.box((x - 0.32, 0), (x + 0.32, height), colour, alpha=0.9)
            top = min(max(height, 0), self.y[1])
            text = f"{height:z.{fitted_digits(height, digits)}f}".replace("-", "−")
            self.label((x, top), text, offset=(0, 8))

    def dots(
        self,
        points: Numbers,
        colour: str,
        shape: str = "o",
        size: float = 7,
        hollow: bool = False,
        alpha: float = 1,
    ) -> None:
        """A marker, `size` points across, at each (x, y) point that is in view."""
        if hollow:
            pen = Pen(colour, 1.5, alpha=alpha)
        else:
            pen = Pen(style.PAPER, size / 12, alpha=alpha, fill=colour, fill_alpha=alpha)
        self.marks.append(Dots(self._in_view(points), shape, size, pen))

    def classes(self, points: Numbers, labels: Numbers, **look: Any) -> None:
        """`dots`, each in the colour and shape of its class: 0, 1, 2, ..."""
        for label in np.unique(labels):
            members = np.asarray(points)[np.asarray(labels) == label]
            self.dots(members, style.CLASS_COLOURS[label], style.CLASS_SHAPES[label], **look)

    def label(
        self,
        point: Numbers,
        text: str,
        colour: str = style.INK,
        *,
        offset: Span = (0, 0),
        align: Align = "centre",
        size: float = style.TEXT_SIZE,
        bold: bool = False,
        halo: bool = False,
    ) -> None:
        """One line of text, `offset` points from `point` (or from each of several).

        A `halo` keeps it legible over lines.
        """
        right, up = offset
        places = self._in_view(point) + np.array([right, -up])
        one_line = " ".join(text.splitlines())
        self.marks.append(Label(places, one_line, colour, align, size, bold, halo))

    def grid(self, size: int) -> np.ndarray:
        """`size` by `size` points that cover the plot, one a row, for `shade` and `regions`."""
        return np.stack(np.meshgrid(*self._grid_lines(size)), axis=-1).reshape(-1, 2)

    def shade(self, scores: Numbers, level: float, colour: str, alpha: float = 0.16) -> None:
        """Tint the plot where `scores`, one for each point of a `grid`, are above `level`."""
        size = round(np.size(scores) ** 0.5)
        field = np.asarray(scores, float).reshape(size, size)
        xs, ys = self._grid_lines(size)
        contours = contourpy.contour_generator(xs, ys, field, fill_type="ChunkCombinedCode")
        [corners], [joins] = contours.filled(level, np.inf)  # type: ignore[misc]
        if corners is not None:
            # A fill closes itself, and matplotlib simplifies only paths that are left open.
            open_joins = np.minimum(np.asarray(joins), Path.LINETO)
            region = _simplified(Path(self.to_sheet(corners), open_joins))
            self.marks.append(Shape(region, Pen(colour, 0, fill=colour, fill_alpha=alpha)))

    def regions(self, labels: Numbers) -> None:
        """Tint the plot by class, given the class (0, 1, 2, ...) of each point of a `grid`."""
        for label in np.unique(labels):
            self.shade(np.asarray(labels) == label, 0.5, style.CLASS_COLOURS[label])

    def _in_view(self, points: Numbers) -> np.ndarray:
        places = self.to_sheet(points)
        inside = (self._top_left <= places) & (places <= self._bottom_right)
        return places[inside.all(axis=1)]

    def _grid_lines(self, size: int) -> tuple[np.ndarray, np.ndarray]:
        return np.linspace(*self.ax.get_xlim(), size), np.linspace(*self.ax.get_ylim(), size)


def _padded(span: Span) -> Span:
    margin = MARGIN * (span[1] - span[0])
    return span[0] - margin, span[1] + margin


def _simplified(path: Path, clip: Any = None) -> Path:
    """The path without its gaps, what lies outside `clip`, and the corners that no one sees."""
    path.simplify_threshold = SMOOTHNESS
    return path.cleaned(remove_nans=True, clip=clip, simplify=len(path) > 16)
