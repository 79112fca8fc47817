"""`lessons start`: give the learner their own copy of the lessons, and open it."""

import contextlib
from pathlib import Path

from lessons_lib.catalog import NOTEBOOKS, lesson_names


def copy_lessons(folder: Path) -> list[Path]:
    """Copy in each lesson or sheet that `folder` lacks, and say which. Nothing that is there is touched."""
    folder.mkdir(parents=True, exist_ok=True)
    added = []
    for original in sorted([*NOTEBOOKS.glob("*.ipynb"), *NOTEBOOKS.glob("*.md")]):
        content = original.read_bytes()
        with contextlib.suppress(FileExistsError), (folder / original.name).open("xb") as copy:
            copy.write(content)
            added.append(folder / original.name)
    return added


def launch(folder: Path) -> None:
    """Run JupyterLab on the first lesson until it is shut down. Only this computer can reach it, with the token."""
    from jupyterlab.labapp import main

    main(
        argv=[
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{lesson_names()[0]}.ipynb",
            "--ServerApp.ip=127.0.0.1",
            "--ServerApp.allow_root=True",  # as in a container
        ]
    )
