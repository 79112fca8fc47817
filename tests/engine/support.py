from lessons_lib.explorers.engine import Explorer, Points, Sheet, slider, style
from lessons_lib.explorers.engine.sheet import POINTS


def scatter(draw=list, starts=((1, 1), (2.345, 5), (9, 9))):
    """A small explorer that keeps the `frames` it would send."""
    sheet = Sheet(1)
    plane = sheet.panels[0].setup(equal=True)
    controls = [Points("point", starts, plane, colour=style.BLUE), slider("k", range(5), 2)]
    explorer = Explorer(sheet, controls, draw, "Three points")
    explorer.frames = []
    explorer.picture.line.send = explorer.frames.append
    explorer.refresh()
    return explorer


def colour_at(explorer, point):
    """The red, green and blue of the stored picture, at a point of its first panel."""
    x, y = explorer.sheet.panels[0].to_sheet(point)[0] * 2 / POINTS
    return explorer.sheet.image().getpixel((int(x), int(y)))
