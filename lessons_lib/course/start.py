"""`lessons start`: give the learner their own copy of the lessons, and open it."""

import contextlib
import secrets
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
    from jupyterlab.labapp import LabApp

    settings = {
        "ServerApp.root_dir": folder.resolve(),
        "LabApp.default_url": f"/lab/tree/{lesson_names()[0]}.ipynb",
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.allow_root": True,  # as in a container
        "IdentityProvider.token": secrets.token_hex(24),  # even if the user's own settings turn tokens off
    }
    server = LabApp.initialize_server([f"--{name}={value}" for name, value in settings.items()])
    server.identity_provider.token_generated = True  # or the link that it prints would leave the token out
    server.start()
