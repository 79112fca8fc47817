"""What the property tests share: settings that make them repeatable and quick, and their inputs."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

repeatable = settings(derandomize=True, database=None, deadline=None, max_examples=50)

seeds = st.integers(0, 2**32 - 1)
numbers = st.floats(-1e6, 1e6, allow_subnormal=False)


def rows_of(count, elements=numbers, dtype=float):
    """`count` rows of one length."""
    return arrays(dtype, st.tuples(st.just(count), st.integers(1, 8)), elements=elements)


def groups(count):
    """`count` rows of class counts, none of them all zeros."""
    return rows_of(count, st.integers(0, 50), int).filter(lambda rows: rows.any(axis=1).all())
