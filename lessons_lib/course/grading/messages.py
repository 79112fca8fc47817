"""How code in the student's kernel tells the grader something: in an output of its own kind."""

from typing import Any

FOR_THE_GRADER = "application/x.lessons-grading+json"


def tell_grader(topic: str, text: str) -> None:
    from IPython.display import display  # loaded in a kernel already, and slow to load elsewhere

    display({FOR_THE_GRADER: {"topic": topic, "text": text}, "text/plain": ""}, raw=True)


def messages_in(cell: Any, topic: str) -> list[str]:
    sent = (output.get("data", {}).get(FOR_THE_GRADER) for output in cell.get("outputs", []))
    on_topic = (each for each in sent if isinstance(each, dict) and each.get("topic") == topic)
    return [f"{each.get('text')!s:.200}" for each in on_topic]
