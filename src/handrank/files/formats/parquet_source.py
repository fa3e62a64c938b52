"""A Parquet file as a table, and the same file again with columns added."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, count, islice, repeat
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from handrank.errors import FileError
from handrank.files.formats.records import lay_out
from handrank.files.formats.spool import Spool, open_spool
from handrank.files.formats.table_source import TableSource
from handrank.files.formats.values import distinct
from handrank.files.source import MAX_LINE_LENGTH, AddResult
from handrank.grammar import quoted

# One column of one row group may unpack to more bytes than this only at an ordinary ratio.
MAX_COLUMN_CHUNK, MAX_RATIO = 256_000_000, 100
_MAX_CELL_BYTES = 4 * MAX_LINE_LENGTH  # a character takes up to four
_BATCH_ROWS = 128  # a batch is small, since each row may be 1 MB long
_GROUP_ROWS, _GROUP_BYTES = 1 << 17, 1 << 26


class ParquetSource(TableSource):
    def __init__(self, file: IO[bytes], name: str, spool: Spool, players: int) -> None:
        super().__init__(name, "row", spool)
        self._file, self.copying = file, self._copying
        lay_out(self._records(), self, players)

    @contextmanager
    def _copying(self, out: IO[bytes], added: Sequence[str]) -> Iterator[AddResult]:
        """Gives a function that takes a row's number and its added values. Other rows are kept, with none.

        The columns never pass through Python, so their types and the file's metadata stay as they are.
        """
        schema = self._open().schema_arrow
        names = distinct([*schema.names, *added])[len(schema) :]
        types = [pa.int64() if name == "score" else pa.string() for name in added]
        for name, kind in zip(names, types, strict=True):
            schema = schema.append(pa.field(name, kind))
        with open_spool() as spool:

            def add(number: int, values: list[object]) -> None:
                while spool.rows < number - 1:
                    spool.add([None] * len(added))
                spool.add(values)

            yield add
            results = chain(chain.from_iterable(spool.batches()), repeat([None] * len(added)))
            with pq.ParquetWriter(out, schema) as writer:
                for table in self._groups():
                    columns = zip(*islice(results, len(table)), strict=True)
                    writer.write_table(pa.table([*table.columns, *map(pa.array, columns, types)], schema=schema))

    def _open(self, **options: Any) -> Any:
        return pq.ParquetFile(self._file, pre_buffer=False, **options)

    def _batches(self) -> Iterator[Any]:
        file = self._open()
        for group in range(file.num_row_groups):
            self._check_size(file.metadata, group)
            yield from filter(len, file.iter_batches(_BATCH_ROWS, [group], use_threads=False))

    def _groups(self) -> Iterator[Any]:
        batches, rows, size = [], 0, 0
        for batch in self._batches():
            batches.append(batch)
            rows, size = rows + len(batch), size + batch.nbytes
            if rows >= _GROUP_ROWS or size >= _GROUP_BYTES:
                yield pa.Table.from_batches(batches)
                batches, rows, size = [], 0, 0
        if batches:
            yield pa.Table.from_batches(batches)

    def _check_size(self, metadata: Any, number: int) -> None:
        group = metadata.row_group(number)
        for chunk in map(group.column, range(group.num_columns)):
            path, size = chunk.path_in_schema, chunk.total_uncompressed_size
            where = f"the column {quoted(path)} of {self.name}"
            list_items = chunk.num_values - group.num_rows  # equal items take no room in the file
            if max(size, 8 * list_items) > max(MAX_COLUMN_CHUNK, MAX_RATIO * chunk.total_compressed_size):
                raise FileError(f"{where} unpacks to over the limit of {MAX_COLUMN_CHUNK // 10**6} MB in one row group")
            too_long = size > _MAX_CELL_BYTES * max(group.num_rows, 1)
            # A dictionary's value is stored once, but unpacked for every row that has it.
            has_dictionary = chunk.has_dictionary_page and chunk.physical_type == "BYTE_ARRAY"
            if not too_long and size > MAX_LINE_LENGTH and has_dictionary:
                file = self._open(metadata=metadata, read_dictionary=[path])
                first = islice(file.iter_batches(1, [number], [path], use_threads=False), 1)
                too_long = any(
                    _longest_in_dictionary(column) > _MAX_CELL_BYTES for batch in first for column in batch.columns
                )
            if too_long:
                raise FileError(f"{where} has a cell that is longer than the limit of 1 MB")

    def _records(self) -> Iterator[dict[str, Any]]:
        try:
            file = self._open()
            index = _range_index(file)
            names = distinct([*file.schema_arrow.names, *index])
            for batch in self._batches():
                if batch.nbytes > MAX_LINE_LENGTH and _longest_list(batch) > MAX_LINE_LENGTH:
                    raise FileError(
                        f"{self.name} has a list that is longer than the limit of {MAX_LINE_LENGTH:,} items"
                    )
                for row in zip(*map(_values, batch.columns), *index.values(), strict=False):
                    yield dict(zip(names, row, strict=True))
        except FileError:
            raise
        except (pa.ArrowException, OSError, ValueError, OverflowError) as error:
            cause = quoted(str(error), 200)
            raise FileError(f"{self.name} is damaged, or cannot be read as Parquet: {cause}") from None


def _longest_in_dictionary(array: Any) -> int:
    """The size in bytes of the longest value in the array's dictionary, or 0 if it has none."""
    while pa.types.is_nested(array.type):
        array = array.field(0) if pa.types.is_struct(array.type) else array.values
    if not pa.types.is_dictionary(array.type):
        return 0
    return max((value.as_buffer().size for value in array.dictionary if value.is_valid), default=0)


def _longest_list(batch: Any) -> int:
    lists = (column for column in batch.columns if hasattr(column, "value_lengths"))
    return max((size or 0 for column in lists for size in column.value_lengths().to_pylist()), default=0)


def _range_index(file: Any) -> dict[str, Iterator[int]]:
    """pandas keeps an index of evenly spaced numbers only in the metadata. Its default index is not data."""
    try:
        [index] = file.schema_arrow.pandas_metadata["index_columns"]
        name, numbers = index["name"], range(index["start"], index["stop"], index["step"])
    except (TypeError, KeyError, ValueError):
        return {}
    if len(numbers) != file.metadata.num_rows or (name is None and numbers == range(len(numbers))):
        return {}
    return {"__index_level_0__" if name is None else str(name): count(numbers.start, numbers.step)}


def _values(column: Any) -> list[Any]:
    """A time that Python cannot hold, such as one with nanoseconds, is given as text."""
    if pa.types.is_float32(column.type):  # 0.1 would become 0.10000000149011612
        column = column.cast(pa.string()).cast(pa.float64())
    try:
        kind = _with_times(column.type, _in_microseconds)
        values: list[Any] = (column if kind == column.type else column.cast(kind)).to_pylist()
    except (ValueError, OverflowError):
        if getattr(column.type, "tz", None):  # The time is given in UTC, since Windows has no database of zones.
            texts = column.cast(pa.timestamp(column.type.unit)).cast(pa.string()).to_pylist()
            return [text and f"{text}Z" for text in texts]
        values = column.cast(_with_times(column.type, lambda _: pa.string())).to_pylist()
        if pa.types.is_duration(column.type):
            values = [value and f"{value} {column.type.unit}" for value in values]
    return values


def _with_times(kind: Any, change: Callable[[Any], Any]) -> Any:
    """The type, with each type of time in it changed."""
    if pa.types.is_temporal(kind):
        return change(kind)
    inner = [kind.field(place) for place in range(kind.num_fields)]
    changed = [field.with_type(_with_times(field.type, change)) for field in inner]
    if changed == inner:
        return kind
    if pa.types.is_map(kind):
        return pa.map_(*changed[0].type)
    return pa.struct(changed) if pa.types.is_struct(kind) else pa.large_list(changed[0])


def _in_microseconds(kind: Any) -> Any:
    if getattr(kind, "unit", None) != "ns":
        return kind
    if pa.types.is_timestamp(kind):
        return pa.timestamp("us", kind.tz)
    return pa.duration("us") if pa.types.is_duration(kind) else pa.time64("us")
