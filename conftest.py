"""Doctests import every module, and the grading modules need the `instructor` extra."""

from importlib.util import find_spec

collect_ignore_glob = [] if find_spec("nbgrader") else ["lessons_lib/course/grading/*"]
