"""One plot. Its still parts are a matplotlib `Axes`; its moving parts go straight to matplotlib's renderer."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, Literal

import contourpy
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.lines import Line2D
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, IdentityTransform, ScaledTranslation

from lessons_lib.explorers.engine import lettering, style

Numbers = np.ndarray | Sequence[Any] | float
Span = tuple[float, float]
Dash = Literal["solid", "dashed", "dotted"]
Look = tuple[str, Any]  # a colour, and a marker shape or a Dash
PIXELS = IdentityTransform()
MARGIN = 0.05  # of each axis, on either side, so that a point on the edge shows whole
FAR = 1e6  # pixels: the renderer cannot fill shapes that reach further


class Panel:
    """Call `setup` once. Call the drawing methods for every picture; all take positions in the data's units."""

    def __init__(self, ax: Axes) -> None:
        self.ax = ax
        self.x: Span = (0, 1)
        self.y: Span = (0, 1)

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
        ax.set_title(title, fontsize=style.TEXT_SIZE + 1, color=style.INK, fontweight="bold", loc="left", pad=13)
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
        """A still legend under the plot, in several rows if need be. Each name has a colour, and a shape or a dash."""
        names, looks = zip(*(entries.items() if isinstance(entries, Mapping) else entries), strict=True)
        samples = [
            Line2D([], [], color=colour, linewidth=2, linestyle=look)
            if look in style.DASHES
            else Line2D([], [], color=colour, marker=look, linestyle="")
            for colour, look in looks
        ]
        figure: Any = self.ax.figure
        lengths, room = [len(name) + 5 for name in names], 20 + 110 * self.ax.get_position().width  # in letters
        drop = ScaledTranslation(0, -(0.42 if self.ax.get_xlabel() else 0.2), figure.dpi_scale_trans)  # in inches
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
        self.key(zip((lettering.shortened(name, 20) for name in names), looks, strict=False))

    def attach(self, renderer: Any) -> None:
        """Remember where the plot ended up. The sheet calls this after drawing the still parts."""
        self._transform: Any = self.ax.transData.frozen()
        self._renderer, self._box = renderer, self.ax.bbox.frozen()
        self._corners = self._box.get_points()
        self._pixels_per_point = renderer.points_to_pixels(1)
        self._pen = lru_cache(maxsize=128)(self._new_pen)

    def to_pixels(self, points: Numbers) -> np.ndarray:
        return self._transform.transform(np.asarray(points, float).reshape(-1, 2))

    def from_pixels(self, pixel: Numbers) -> np.ndarray:
        return self._transform.inverted().transform(pixel)

    def line(self, points: Numbers, colour: str, width: float = 2, dash: Dash = "solid", alpha: float = 1) -> None:
        """A line through the (x, y) points. A point of NaNs leaves a gap."""
        self._renderer.draw_path(self._pen(colour, width, dash, alpha), Path(self.to_pixels(points)), PIXELS)

    def curve(self, xs: Numbers, ys: Numbers, colour: str, **look: Any) -> None:
        """`line`, given all the xs and all the ys."""
        self.line(np.column_stack(np.broadcast_arrays(xs, ys)), colour, **look)

    def segments(self, starts: Numbers, ends: Numbers, colour: str, **look: Any) -> None:
        """A separate line from each start to its end."""
        self.line(np.stack(np.broadcast_arrays(starts, ends, np.nan), axis=-2), colour, **look)

    def fill(self, corners: Numbers, colour: str, alpha: float = 0.2, edge: float = 0) -> None:
        """A filled polygon, with an outline `edge` wide."""
        pixels = self.to_pixels(corners).clip(-FAR, FAR)
        polygon = Path(np.concatenate([pixels, pixels[:1]]), closed=True)
        self._renderer.draw_path(self._pen(colour, edge), polygon, PIXELS, to_rgba(colour, alpha))

    def box(self, corner: Numbers, opposite: Numbers, colour: str, alpha: float = 0.2, edge: float = 0) -> None:
        """A filled rectangle between two opposite corners."""
        (left, bottom), (right, top) = np.asarray(corner), np.asarray(opposite)
        self.fill([(left, bottom), (right, bottom), (right, top), (left, top)], colour, alpha, edge)

    def bars(self, heights: Numbers, colours: Sequence[str], digits: int = 2) -> None:
        """A bar at each of 0, 1, 2, ... with its height written on top."""
        for x, (height, colour) in enumerate(zip(np.asarray(heights, float), colours, strict=True)):
            self.box((x - 0.32, 0), (x + 0.32, height), colour, alpha=0.9)
            self.label((x, np.clip(height, 0, self.y[1])), f"{height:z.{digits}f}", offset=(0, 8))

    def dots(
        self, points: Numbers, colour: str, shape: str = "o", size: float = 7, hollow: bool = False, alpha: float = 1
    ) -> None:
        """A marker, `size` points across, at each (x, y) point that is in view."""
        pen = self._pen(*((colour, 1.5) if hollow else (style.PAPER, size / 12)), alpha=alpha, clip=False)
        scale = _placing(size * self._pixels_per_point, 0, 0)
        face = None if hollow else to_rgba(colour, alpha)
        self._renderer.draw_markers(pen, _marker(shape), scale, self._in_view(points), PIXELS, face)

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
        align: Literal["left", "centre", "right"] = "centre",
        size: float = style.TEXT_SIZE,
        bold: bool = False,
        halo: bool = False,
    ) -> None:
        """One line of text, `offset` points from `point` (or from each of several). A `halo` keeps it legible."""
        letters, width = lettering.outline(text, bold)
        left = offset[0] - size * width * {"left": 0, "centre": 0.5, "right": 1}[align]
        bottom = offset[1] - size * lettering.HEIGHT / 2
        unit = self._pixels_per_point
        place = _placing(size * unit, left * unit, round(bottom * unit) - 0.5)
        at = self._in_view(point)
        if halo:
            self._renderer.draw_markers(self._pen(style.PAPER, 2.5, clip=False), letters, place, at, PIXELS, None)
        self._renderer.draw_markers(self._pen(colour, 0, clip=False), letters, place, at, PIXELS, to_rgba(colour))

    def grid(self, size: int) -> np.ndarray:
        """A `size` by `size` grid of (x, y) points that covers the plot, one point a row, for `shade` and `regions`."""
        return np.stack(np.meshgrid(*self._grid_lines(size)), axis=-1).reshape(-1, 2)

    def shade(self, scores: Numbers, level: float, colour: str, alpha: float = 0.16) -> None:
        """Tint the part of the plot where `scores`, one for each point of a `grid`, are above `level`."""
        size = round(np.size(scores) ** 0.5)
        field = np.asarray(scores, float).reshape(size, size)
        contours = contourpy.contour_generator(*self._grid_lines(size), field, fill_type="ChunkCombinedCode")
        [corners], [joins] = contours.filled(level, np.inf)  # type: ignore[misc]
        if corners is not None:
            region = Path(self.to_pixels(corners), joins)
            self._renderer.draw_path(self._pen(colour, 0), region, PIXELS, to_rgba(colour, alpha))

    def regions(self, labels: Numbers) -> None:
        """Tint the plot by class, given the class (0, 1, 2, ...) of each point of a `grid`."""
        for label in np.unique(labels):
            self.shade(np.asarray(labels) == label, 0.5, style.CLASS_COLOURS[label])

    def _in_view(self, points: Numbers) -> Path:
        pixels, (low, high) = self.to_pixels(points), self._corners
        return Path(pixels[((low <= pixels) & (pixels <= high)).all(axis=1)])

    def _grid_lines(self, size: int) -> tuple[np.ndarray, np.ndarray]:
        return np.linspace(*self.ax.get_xlim(), size), np.linspace(*self.ax.get_ylim(), size)

    def _new_pen(self, colour: str, width: float, dash: Dash = "solid", alpha: float = 1, clip: bool = True) -> Any:
        pen = self._renderer.new_gc()
        pen.set_foreground(to_rgba(colour, alpha), isRGBA=True)
        pen.set_linewidth(width)
        pen.set_capstyle("butt" if dash == "dashed" else "round")
        if pattern := style.DASHES[dash]:
            pen.set_dashes(0, [length * max(width, 1.2) for length in pattern])
        if clip:
            pen.set_clip_rectangle(self._box)
        else:
            pen.set_snap(False)
        return pen


def _padded(span: Span) -> Span:
    margin = MARGIN * (span[1] - span[0])
    return span[0] - margin, span[1] + margin


@lru_cache(maxsize=512)
def _placing(scale: float, right: float, up: float) -> Affine2D:
    return Affine2D.from_values(scale, 0, 0, scale, right, up)


@cache
def _marker(shape: str) -> Path:
    marker = MarkerStyle(shape)
    return marker.get_path().transformed(marker.get_transform() + Affine2D().scale(0.85 if shape in "sD" else 1))
