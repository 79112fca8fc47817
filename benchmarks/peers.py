"""Lesson 01's picture of three distances, wired to a slider with other tools."""

SCENE = """
import ipywidgets, numpy as np
NAMES = ["Euclidean", "Manhattan", "Chebyshev"]
slider = ipywidgets.FloatSlider(5, min=0, max=10, step=0.1)

def routes(x):
    gaps, turn = np.abs([x - 1, 4]), 1 + np.sign(x - 1) * min(abs(x - 1), 4)
    lines = [([1, x], [2, 6]), ([1, x, x], [2, 2, 6]), ([1, turn, x], [2, 2 + abs(turn - 1), 6])]
    return lines, [np.hypot(*gaps), gaps.sum(), gaps.max()]

def plot(figure, x):
    plane, chart = figure.subplots(1, 2)
    plane.set(xlim=(0, 10), ylim=(0, 10), aspect="equal")
    plane.set(title="Three routes", xlabel="x", ylabel="y")
    chart.set(ylim=(0, 21), title="Three distances")
    lines, heights = routes(x)
    lines = [plane.plot(*line, label=name)[0] for line, name in zip(lines, NAMES)]
    plane.grid()
    plane.legend(loc="upper left")
    bars = chart.bar(NAMES, heights)
    return lines, bars, [chart.text(i, h, f"{h:.2f}", ha="center") for i, h in enumerate(heights)]
"""

PEERS = {
    "interact": """
import matplotlib.pyplot as plt

@ipywidgets.interact(x=slider)
def redraw(x):
    plot(plt.figure(figsize=(7.6, 3.7)), x)
    plt.show()
""",
    "ipympl": """
%matplotlib ipympl
import matplotlib.pyplot as plt
with plt.ioff():
    figure = plt.figure(figsize=(7.6, 3.7))
artists = plot(figure, slider.value)

def move(change):
    for line, bar, text, points, height in zip(*artists, *routes(change.new)):
        line.set_data(*points)
        bar.set_height(height)
        text.set(y=height, text=f"{height:.2f}")
    figure.canvas.draw_idle()

slider.observe(move, "value")
ipywidgets.VBox([slider, figure.canvas])
""",
    "bqplot": """
import bqplot.pyplot as bq
size = {"width": "380px", "height": "370px"}
plane = bq.figure(layout=size)
lines = [bq.plot(*line) for line in routes(slider.value)[0]]
bq.xlim(0, 10), bq.ylim(0, 10)
chart = bq.figure(layout=size)
bars = bq.bar(NAMES, routes(slider.value)[1], label_display=True)
bq.ylim(0, 21)

def move(change):
    points, bars.y = routes(change.new)
    for line, (xs, ys) in zip(lines, points):
        with line.hold_sync():
            line.x, line.y = xs, ys

slider.observe(move, "value")
ipywidgets.VBox([slider, ipywidgets.HBox([plane, chart])])
""",
}

# A round trip that moves one dot.
FLOOR = """
dot = ipywidgets.HTML()

def move(change):
    dot.value = f'<svg><circle cx="{change.new * 20}" r="9"/></svg>'

slider.observe(move, "value")
ipywidgets.VBox([slider, dot])
"""

SAME_PICTURE = "from lessons_lib.explorers.distances import three_routes\nthree_routes(b=(5, 6))"
