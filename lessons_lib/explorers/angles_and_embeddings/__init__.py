"""Explorers for lesson 13: how alike are two meanings?"""

from lessons_lib.explorers.angles_and_embeddings.arrows import same_length, two_arrows
from lessons_lib.explorers.angles_and_embeddings.maps import notice_search, try_search, word_map

__all__ = ["notice_search", "same_length", "try_search", "two_arrows", "word_map"]
