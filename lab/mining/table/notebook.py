"""Rules and itemsets for a notebook: as pandas frames, and as tables to look at."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from lab.errors import LabError
from lab.mining.arrays import Array
from lab.wording import shorten

LONGEST_SIDE = 200
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def data_frame(columns: Mapping[str, Array]) -> Any:
    try:
        import pandas  # type: ignore[import-untyped]
    except ImportError:
        raise LabError("to_pandas needs pandas. Install it with: pip install pandas") from None
    return pandas.DataFrame(columns, copy=False)


def mlxtend_figures(ours: Mapping[str, Array], total: int) -> dict[str, Array]:
    """Rules' figures under mlxtend's names and in its order, with three that only it has."""
    both, ifs, thens = ours["count"], ours["antecedent_count"], ours["consequent_count"]
    excess = both * total - ifs * thens

    def excess_over(bottom: Array) -> Array:
        return np.asarray(np.divide(excess, bottom, out=np.zeros(len(both)), where=bottom != 0))

    return {
        "antecedent support": ifs / total,
        "consequent support": ours["base_rate"],
        **{name: ours[name] for name in ("support", "confidence", "lift")},
        "representativity": np.ones(len(both)),  # the share of baskets with no unknown cell
        **{name: ours[name] for name in ("leverage", "conviction")},
        "zhangs_metric": excess_over(np.maximum(both * (total - ifs), ifs * (thens - both))),
        "jaccard": ours["jaccard"],
        "certainty": excess_over(ifs * (total - thens)),
        "kulczynski": ours["kulczynski"],
    }


def html_table(caption: str, names: tuple[str, ...], entries: Iterable[object]) -> str:
    """A row for each entry, with a column for each of these attributes."""
    head = "".join(f"<th>{name}</th>" for name in names)
    rows = (f"<tr>{''.join(_cell(getattr(one, name)) for name in names)}</tr>" for one in entries)
    # The classes stop Jupyter from typesetting what stands between two dollar signs.
    return (
        f'<table class="tex2jax_ignore mathjax_ignore"><caption>{caption}</caption>'
        f"<thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody></table>"
    )


def _cell(value: frozenset[str] | float) -> str:
    if isinstance(value, frozenset):
        names = shorten(" + ".join(sorted(value)), LONGEST_SIDE).translate(_ESCAPES)
        return f'<td style="text-align: left">{names}</td>'
    return f"<td>{value:,}</td>" if isinstance(value, int) else f"<td>{value:.4f}</td>"
