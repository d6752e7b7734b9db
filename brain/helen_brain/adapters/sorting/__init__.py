"""Sorts the sentences that no grammar knows, by their likeness to examples."""

from helen_brain.adapters.sorting.sorter import Sorter, sorter_of

__all__ = ["Sorter", "sorter_of"]
