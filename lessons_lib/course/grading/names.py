"""What a file's path says about whose it is. `people` then decides who that is."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile
from pathlib import PurePosixPath
from typing import NamedTuple

from lessons_lib.course.grading.exports import Entry

# byronada_LATE_41_9001_homework.ipynb: her number, and then the upload's
CANVAS = re.compile(r"([^\sA-Z]+?)(_LATE|_late)?_(\d+)_(?:(\d{3,})_(.+)|((?:link|text)\.html))")
# Ada Byron_501_assignsubmission_file_: her number in this assignment alone
MOODLE = re.compile(r"(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)")
# Week 1_abyron_attempt_2027-03-01-09-30-00_homework.ipynb, and a receipt that ends in 00.txt
BLACKBOARD = re.compile(r"(.+_.+)_attempt_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:_(.+)|\.txt)?")
USERNAME_ON_RECEIPT = re.compile(r"\((\S+)\)\s*$")
ABOUT_THE_WORK = re.compile(
    r"(?<![^\W_])(?:assignments?|attempt|copy|draft|exercises?|exports?|final|homework|hw|inbox"
    r"|lab|late|lesson|my|new|notebooks?|old|practice|solutions?|submissions?|submitted|untitled"
    r"|v(?=\d)|version|week|work)(?:[ _-]?\d{1,2})?(?![^\W_])|\(\d\)",
    re.IGNORECASE,
)


class Claim(NamedTuple):
    """`names` are the readings that the path allows. `label` is one that merges no two people."""

    label: str
    names: Sequence[str]
    place: str  # the file's path as the student handed it in
    platform: str = ""
    number: str = ""  # the platform's number for the student
    upload: int = 0  # Canvas numbers its uploads in order
    date: str = ""
    late: bool = False
    title: str = ""  # the platform's name for the assignment


def claims_of(
    entries: Sequence[Entry], lessons: Sequence[str], wrapped: bool = True
) -> list[Claim]:
    """A claim for each file of one export. If `wrapped`, the outer folders may be nobody's."""
    paths = [entry.path for entry in entries]
    claims = _by_canvas(paths) | _by_blackboard(entries) | _by_moodle(paths)
    claims |= _by_hand([path for path in paths if path not in claims], lessons, wrapped)
    return [claims[path] for path in paths]


def folded(name: str) -> str:
    """The same text for every way to type one name, in capitals or not."""
    return unicodedata.normalize("NFC", name.strip().casefold())


def _search(pattern: re.Pattern[str], parts: Sequence[str]) -> tuple[re.Match[str], str] | None:
    """The first part of a path that fits, and the rest of the path."""
    for position, part in enumerate(parts):
        if found := pattern.fullmatch(part):
            return found, "/".join(parts[position + 1 :])
    return None


def _shared_start(lists: Sequence[Sequence[str]]) -> list[str]:
    levels = takewhile(lambda level: len(set(level)) == 1, zip(*lists, strict=False))
    return [level[0] for level in levels]


def _place(*parts: str | None) -> str:
    return "/".join(filter(None, parts))


def _by_moodle(paths: Sequence[PurePosixPath]) -> dict[PurePosixPath, Claim]:
    claims = {}
    for path in paths:
        if hit := _search(MOODLE, path.parts):
            name, number, file = hit[0].groups()
            claims[path] = Claim(name, [name], _place(file, hit[1]), "Moodle", number)
    return claims


def _by_canvas(paths: Sequence[PurePosixPath]) -> dict[PurePosixPath, Claim]:
    claims, uploads = {}, defaultdict(set)
    for path in paths:
        zips = [n for n, part in enumerate(path.parts) if part.lower().endswith(".zip")]
        files = [n for n in [*zips, len(path.parts) - 1] if CANVAS.fullmatch(path.parts[n])]
        if files and (hit := _search(CANVAS, path.parts[files[0] :])):
            name, late, number, upload, file, page = hit[0].groups()
            place = _place(file or page, hit[1])
            claim = Claim(f"{name}_{number}", [name], place, "Canvas", number, int(upload or 0))
            claims[path] = claim._replace(late=bool(late))
            uploads[claim.upload].add(file)
    # Canvas never gives two files one number, so cs_101_2027_ada and cs_101_2027_bo are not its.
    return {path: claim for path, claim in claims.items() if len(uploads[claim.upload]) == 1}


def _by_blackboard(entries: Sequence[Entry]) -> dict[PurePosixPath, Claim]:
    """The title and the username are joined by an underscore, and either may hold more."""
    hits = {entry.path: hit for entry in entries if (hit := _search(BLACKBOARD, entry.path.parts))}
    openings = [found[1].split("_") for found, _ in hits.values()]
    shared = _shared_start([words[:-1] for words in openings])
    # The title takes the first word, and reaches any shared one with a space or a digit in it.
    likely = max([1, *(n for n, word in enumerate(shared, 1) if re.search(r" |\d$", word))])
    cuts = list(range(1, max(len(shared), 1) + 1))
    for entry in entries:
        if entry.path in hits and not hits[entry.path][0][4]:
            first_line = entry.content.decode(errors="replace").partition("\n")[0]
            opening, named = hits[entry.path][0][1], USERNAME_ON_RECEIPT.search(first_line)
            if named and opening.endswith(f"_{named[1]}"):
                likely = len(opening.removesuffix(f"_{named[1]}").split("_"))
                cuts = [likely]
    claims = {}
    for (path, (found, rest)), words in zip(hits.items(), openings, strict=True):
        names = ["_".join(words[cut:]) for cut in cuts]
        claim = Claim("_".join(words[likely:]), names, _place(found[4], rest), "Blackboard")
        date = f"{found[2]} {found[3].replace('-', ':')}"
        claims[path] = claim._replace(date=date, title="_".join(words[:likely]))
    return claims


def _by_hand(
    paths: Sequence[PurePosixPath], lessons: Sequence[str], wrapped: bool
) -> dict[PurePosixPath, Claim]:
    """A student is named by a folder, or by the file, or by both."""
    folders = {path: [_name_in(part, lessons) for part in path.parent.parts] for path in paths}
    stems = {path: _name_in(path.stem, lessons) for path in paths}
    notebooks = [path for path in paths if path.suffix.lower() == ".ipynb"]
    shared = len(_shared_start(list(folders.values()))) if wrapped else 0
    neighbours, homes = defaultdict(set), defaultdict(list)
    for path in notebooks:
        neighbours[path.parent].add(folded(stems[path]))

    def claim(path: PurePosixPath) -> Claim:
        own = list(filter(None, folders[path][shared:]))
        around, stem = list(filter(None, folders[path][:shared])), stems[path]
        among_others = len(neighbours[path.parent] - {""}) > 1
        if own:
            parts = [*own, stem] if among_others else own
        elif among_others or any(any(folder[shared:]) for folder in folders.values()):
            parts = [stem]
        else:
            parts = [*around, stem] if stem else around[-1:]
        label = " ".join(filter(None, parts))
        names = dict.fromkeys(filter(None, [label, *around, *own, stem]))
        return Claim(label, list(names), path.as_posix())

    claims = {path: claim(path) for path in paths}
    for path in notebooks:
        for folder in path.parents:
            homes[folder].append(claims[path])
    for path in paths:
        # A module or a table goes with the notebook whose folder it is in.
        beside = next((homes[folder] for folder in path.parents if homes[folder]), [])
        is_work = path.suffix.lower() in (".ipynb", ".pdf", ".html", ".docx", ".zip")
        if not is_work and len({claim.label for claim in beside}) == 1:
            claims[path] = beside[0]._replace(place=path.as_posix())
    return claims


def _name_in(part: str, lessons: Sequence[str]) -> str:
    """What is left of a file's or folder's name without the words about the work.

    >>> parts = ["01_distances - Bo (1)", "hw2_j_li", "Week 1"]
    >>> [_name_in(part, ["01_distances"]) for part in parts]
    ['Bo', 'j_li', '']
    """
    topics = [lesson.partition("_")[2] for lesson in lessons]
    titles = "|".join(map(re.escape, [*lessons, *topics, ".zip"]))
    return ABOUT_THE_WORK.sub("", re.sub(titles, "", part, flags=re.IGNORECASE)).strip("._- ")
