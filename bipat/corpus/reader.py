"""Reads a published run of a corpus, without a JVM. `bipat.open` returns one."""

from typing import TYPE_CHECKING, Any

import pyarrow as pa

from bipat.corpus import release
from bipat.corpus.contract import contract
from bipat.corpus.corpus import Corpus
from bipat.corpus.languages import stored_pair
from bipat.errors import UsageError

if TYPE_CHECKING:  # both are slow to import, and a command needs only one
    import duckdb
    import pyarrow.dataset as ds


class Published:
    """Every table as it was when one run was published, whatever is being built meanwhile."""

    def __init__(self, corpus: Corpus, run: str | None = None) -> None:
        self.corpus = corpus
        self.manifest = release.published(corpus, run)
        self.run: str = self.manifest["run"]
        self.langs: list[str] = self.manifest["settings"]["langs"]
        self.versions: dict[str, int] = self.manifest["tables"]

    def __repr__(self) -> str:
        return f"<bipat corpus {self.corpus.root.address}, run {self.run}>"

    def version(self, table: str) -> int | None:
        if table not in self.versions:
            raise UsageError(
                f"there is no table {table}; the tables are {', '.join(self.versions)}"
            )
        return None if table == "runs" else self.versions[table]  # a run is recorded after it

    def lang_pair(self, langs: str) -> str:
        """The stored name of a language pair that is given in either direction."""
        try:
            pair = stored_pair(langs)
        except ValueError:
            pair = langs
        if pair not in self.langs:
            raise UsageError(f"the corpus has no {langs}; it has {', '.join(self.langs)}")
        return pair

    def dataset(self, table: str = "pairs") -> "ds.Dataset":
        """A lazy Arrow dataset, which pandas, Polars and DuckDB can scan."""
        import pyarrow.dataset as ds

        version, terms = self.version(table), contract(table)
        partitions = pa.schema(terms.arrow.field(name) for name in terms.partition_by)
        return ds.dataset(
            [self.corpus.place(file).path for file in self.corpus.files(table, version)],
            schema=pa.schema(field.with_nullable(True) for field in terms.arrow),
            format="parquet",
            filesystem=self.corpus.root.filesystem,
            partitioning=ds.partitioning(partitions, flavor="hive"),
            partition_base_dir=(self.corpus.tables / table).path,
        )

    def table(
        self,
        table: str = "pairs",
        columns: list[str] | None = None,
        filter: "ds.Expression | None" = None,
        **equals: Any,
    ) -> pa.Table:
        """Rows as Arrow. A keyword gives a column's value, or a list. Filters are pushed down."""
        import pyarrow.dataset as ds

        dataset = self.dataset(table)
        for name in [*(columns or []), *equals]:
            if name not in dataset.schema.names:
                known = ", ".join(dataset.schema.names)
                raise UsageError(f"{table} has no column {name}; it has {known}")
        for name, value in equals.items():
            values: list[Any] = (
                list(value) if isinstance(value, list | tuple | set | range) else [value]
            )
            wanted = ds.field(name).isin(
                list(map(self.lang_pair, values)) if name == "lang_pair" else values
            )
            filter = wanted if filter is None else filter & wanted
        return dataset.to_table(columns=columns, filter=filter)

    def connect(self, *tables: str) -> "duckdb.DuckDBPyConnection":
        """A DuckDB connection with these tables, or all, as views."""
        import duckdb

        connection = duckdb.connect(config={"autoinstall_known_extensions": False})
        connection.execute("SET enable_progress_bar = false")
        for table in tables or self.versions:
            files = self.corpus.files(table, self.version(table))
            paths = [self.corpus.place(file).path for file in files]
            # DuckDB's own reader is the quicker, but takes a path for a glob and has no S3 of ours.
            if paths and self.corpus.root.is_local and not set("*?[=") & set(self.corpus.root.path):
                rows = connection.read_parquet(paths, hive_partitioning=True)
                rows.select(*contract(table).columns).create_view(table)
            else:
                connection.register(table, self.dataset(table))
        return connection
