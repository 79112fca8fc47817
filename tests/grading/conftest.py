import pytest

from lessons_lib.course.cli import main


@pytest.fixture(scope="session")
def assigned(tmp_path_factory):
    """A course with lesson 01 assigned, for tests to copy."""
    course = tmp_path_factory.mktemp("assigned")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", "")  # as when the environment was not activated
        main(["assign", str(course), "1", "--seed", "7"])
    return course
