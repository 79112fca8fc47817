"""Two shopping baskets that overlap, and the items that can be moved between them."""

from matplotlib.colors import to_rgba
from matplotlib.patches import Rectangle

from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Point,
    Reading,
    Readout,
    Sheet,
    plain_errors,
    style,
)
from lessons_lib.metrics import jaccard_distance

ONLY_A, BOTH, ONLY_B, SHELF = 1, 2, 3, 4
STARTS = {
    "tea": ONLY_A,
    "milk": BOTH,
    "bread": BOTH,
    "jam": ONLY_B,
    "eggs": ONLY_B,
    "rice": SHELF,
}


@plain_errors
def two_baskets() -> Explorer:
    """Drag each item into one basket, into both, or back to the shelf."""
    sheet = Sheet(1.9, 1, height=330)
    shop, chart = sheet.panels
    _set_up_shop(shop)
    chart.setup("Items", ["in only\none", "in either"], (0, len(STARTS) + 0.4))
    items = [
        Point(name, (place, len(STARTS) - row), shop, move="x", step=1, side=None, size=11)
        for row, (name, place) in enumerate(STARTS.items())
    ]

    def draw() -> Readout:
        for item in items:
            shop.label(item.xy, item.name, offset=(12, 0), align="left")
        a = {item.name for item in items if item.xy[0] in (ONLY_A, BOTH)}
        b = {item.name for item in items if item.xy[0] in (ONLY_B, BOTH)}
        in_one, in_either = len(a ^ b), len(a | b)
        chart.bars([in_one, in_either], [style.PURPLE, style.GREY], digits=0)
        if not in_either:
            return ["Both baskets are empty. They are the same, so we call their distance 0."]
        fraction = f"{in_one} / {in_either}"
        return [Reading("Jaccard distance", fraction, jaccard_distance(a, b), style.PURPLE)]

    return Explorer(
        sheet,
        items,
        draw,
        "Two overlapping baskets, A and B, with groceries in one, in both or on a shelf outside. "
        "Two bars count the items that are in only one basket, and the items that are in either.",
    )


def _set_up_shop(shop: Panel) -> None:
    top = len(STARTS) + 1.3
    shop.setup("Two baskets", (0.8, 4.5), (0.4, top))
    shop.ax.grid(False)
    shop.ax.set_yticks([])
    names = ["1: only A", "2: both", "3: only B", "4: shelf"]
    shop.ax.set_xticks([place + 0.2 for place in (ONLY_A, BOTH, ONLY_B, SHELF)], labels=names)
    for name, first, colour in [("A", ONLY_A, style.BLUE), ("B", BOTH, style.ORANGE)]:
        lift = 0.12 * first  # so that both outlines show where the baskets overlap
        corner, fill = (first - 0.3, 0.2 + lift), to_rgba(colour, 0.12)
        shop.ax.add_patch(Rectangle(corner, 2, top - 0.3, fc=fill, ec=colour, linewidth=1.8))
        middle = (ONLY_A if name == "A" else ONLY_B) + 0.2
        shop.ax.text(middle, top - 0.45, f"basket {name}", color=colour, ha="center", weight="bold")
