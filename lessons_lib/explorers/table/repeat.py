"""Code that repeats what the table explorer did. Every name from a file goes in through `repr`, so it stays text."""

from typing import NamedTuple


class Choices(NamedTuple):
    """`ids` are the ID-like columns that are not features. They are ranked, to show what they would have scored."""

    features: list[str]
    ids: list[str]
    target: str | None
    kind: str | None
    row: int
    shuffle: int
    k: int


def repeat_code(reading: str, chosen: Choices) -> str:
    """`reading` is the line that makes `table`."""
    lines = [
        f"from lessons_lib.data import analysis{', load_table' * reading.startswith('table = load_table')}",
        "",
        reading,
        f"features = {chosen.features!r}",
        f"near = analysis.nearest_rows(table, features, row={chosen.row})",
        f"clusters = analysis.find_clusters(table, features, k={chosen.k})",
        "print('nearest rows:', near.rows, 'at distances', near.distances.round(2))",
        "print(f'SSE of the clusters: {clusters.sse:.1f}')",
    ]
    if chosen.target is not None:
        target = repr(chosen.target) + (f", kind={chosen.kind!r}" if chosen.kind else "")
        ranked = f"features + {chosen.ids!r}" if chosen.ids else "features"
        lines += [
            f"ranking = analysis.rank_features(table, {ranked}, {target})",
            f"score = analysis.score_model(table, features, {target}, shuffle={chosen.shuffle})",
            "print('gains:', {gain.feature: round(gain.bits, 3) for gain in ranking.gains})",
            "measure = 'accuracy' if score.kind == 'classes' else 'RMSE'",
            "print(f'{measure}: model {score.model:.5g}, baseline {score.baseline:.5g}')",
        ]
    return "\n".join(lines)
