"""Writes Parquet from a table of another format."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from handrank.files.formats.spool import Spool, open_spool

_BATCHES_IN_GROUP = 100


@contextmanager
def writing(file: IO[bytes], names: Sequence[str], headed: bool) -> Iterator[Callable[[list[str], list[object]], None]]:
    """Gives a function that takes a row, as text and as values. Columns have `names` even if the input had none."""
    with open_spool() as spool:
        yield lambda texts, values: spool.add((texts, values), sum(map(len, texts)))
        types = _types(spool, len(names))
        schema = pa.schema([(name, kind or pa.string()) for name, kind in zip(names, types, strict=True)])
        with pq.ParquetWriter(file, schema) as writer:
            batches = spool.batches()
            while rows := list(chain.from_iterable(islice(batches, _BATCHES_IN_GROUP))):
                columns = [
                    [values[place] if kind else texts[place] or None for texts, values in rows]
                    for place, kind in enumerate(types)
                ]
                writer.write_table(pa.table(columns, schema=schema))


def _types(spool: Spool, width: int) -> list[Any]:
    """For each column, the type that all its values fit, or None if they are to be text."""
    types = [pa.null()] * width
    for rows in spool.batches():
        types = [kind and _widened(kind, [values[place] for _, values in rows]) for place, kind in enumerate(types)]
    for rows in spool.batches():  # a column that turned out to be floats may have begun with too long an integer
        types = [kind if kind and _fit(kind, rows, place) else None for place, kind in enumerate(types)]
    return [None if kind == pa.null() else kind for kind in types]


def _widened(kind: Any, values: list[object]) -> Any:
    held = set(map(type, values)) - {type(None)}
    if str in held or (len(held) > 1 and held != {int, float}):
        return None
    try:
        schemas = [pa.schema([("", each)]) for each in (kind, pa.array(values).type)]
        return pa.unify_schemas(schemas, promote_options="permissive").types[0]
    except (pa.ArrowException, OverflowError):
        return None


def _fit(kind: Any, rows: list[Any], place: int) -> bool:
    try:
        pa.array([values[place] for _, values in rows], kind)
    except pa.ArrowException:
        return False
    return True
