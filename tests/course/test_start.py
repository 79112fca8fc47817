import json
import re
import sys
import urllib.error
import urllib.request

import pytest

from harness.lab import free_port, serving
from lessons_lib.catalog import lesson_names
from lessons_lib.course.cli import main


def test_start_adds_what_is_missing_and_overwrites_nothing(tmp_path):
    folder = tmp_path / "my course"
    main(["start", str(folder), "--no-launch"])
    assert sorted(path.stem for path in folder.glob("*.ipynb")) == lesson_names()
    assert (folder / "formulas.md").exists()
    mine, lost = (folder / f"{name}.ipynb" for name in lesson_names()[:2])
    original = lost.read_bytes()
    mine.write_text("my work")
    lost.unlink()
    main(["start", str(folder), "--no-launch"])
    assert (mine.read_text(), lost.read_bytes()) == ("my work", original)


def test_a_file_in_place_of_the_folder_gets_a_message(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(SystemExit, match="notes"):
        main(["start", str(tmp_path / "notes"), "--no-launch"])


def test_start_opens_lesson_00_on_loopback_with_a_token_whatever_the_users_settings(tmp_path):
    port, home = free_port(), tmp_path / ".jupyter"
    home.mkdir()
    careless = {
        "ServerApp": {"port": port, "ip": "127.0.0.2"},
        "IdentityProvider": {"token": ""},
        "LabApp": {"open_browser": False},
    }
    (home / "jupyter_server_config.json").write_text(json.dumps(careless))
    with serving([sys.executable, "-c", "from lessons_lib.course.cli import main; main(['start'])"], port, tmp_path):
        address = f"http://127.0.0.1:{port}/api/contents/00_start_here.ipynb?content=0"
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.urlopen(address)
        link = re.search(
            r"http://127\.0\.0\.1:\d+/lab/tree/00_start_here\.ipynb\?token=(\w+)",
            (tmp_path / ".server.log").read_text(),
        )
        assert link
        with urllib.request.urlopen(f"{address}&token={link[1]}") as response:
            assert json.load(response)["type"] == "notebook"
