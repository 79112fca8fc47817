"""A figure's still parts as SVG that can stand inside a web page."""

import io
import re
from xml.etree import ElementTree

import matplotlib
from matplotlib.figure import Figure

NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")


def backdrop(figure: Figure) -> str:
    """The SVG of all that is visible in the figure, without an outer `<svg>`."""
    drawing = ElementTree.fromstring(NOT_XML.sub(" ", _saved_with_real_text(figure)))
    for element in drawing.iter():
        element.tag = _without_namespace(element.tag)
        element.attrib = {_without_namespace(key): value for key, value in element.items()}
        if element.tag == "g":
            element.attrib.pop("id", None)  # every figure has a "figure_1"
        if element.tag == "style":
            element.clear()  # it would apply to the whole page
        if element.tag == "text":  # picture.js raises `--least` when the picture is small
            look = re.sub(r"[\d.]+px", r"max(\g<0>, var(--least))", element.get("style", ""))
            element.set("style", look)
    parts = [part for part in drawing if part.tag != "metadata"]
    return "".join(ElementTree.tostring(part, encoding="unicode") for part in parts)


def _saved_with_real_text(figure: Figure) -> str:
    # Not `rc_context`: on leaving, that would undo what a running cell had set in the meantime.
    file, usual = io.StringIO(), matplotlib.rcParams["svg.fonttype"]
    matplotlib.rcParams["svg.fonttype"] = "none"
    try:
        figure.savefig(file, format="svg", facecolor="none", bbox_inches=figure.bbox_inches)
    finally:
        matplotlib.rcParams["svg.fonttype"] = usual
    return file.getvalue()


def _without_namespace(name: str) -> str:
    return name.rpartition("}")[2]
