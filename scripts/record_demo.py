"""Record the README's animation from the real product: python -m scripts.record_demo"""

import io
import math
from pathlib import Path

from PIL import Image

from benchmarks.stopwatch import stock_lab

TARGET = Path(__file__).parent.parent / "docs" / "demo.gif"
FRAMES = 48


def main():
    code = "from lessons_lib.explorers import distances\ndistances.three_routes()"
    with stock_lab() as lab, lab.notebook(code) as tab:
        tab.run_all()
        explorer, mouse, frames = tab.explorer(), tab.page.mouse, []
        x, y = explorer.grip(1)
        mouse.move(x, y)
        mouse.down()
        for frame in range(FRAMES):
            angle = 2 * math.pi * frame / FRAMES
            mouse.move(x + 65 * (math.cos(angle) - 1), y - 90 * math.sin(angle))
            tab.page.wait_for_timeout(150)
            frames.append(Image.open(io.BytesIO(explorer.root.screenshot())).convert("RGB"))
    palette = frames[0].quantize(128, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(TARGET, save_all=True, append_images=rest, duration=90, loop=0)


if __name__ == "__main__":
    main()
