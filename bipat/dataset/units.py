"""What a dataset can choose from: the selected pairs of its tasks, with long claims as clauses.

units   a view of them, with their text
cards   a narrow table of them, on which every choice is made
extras  further keys of a unit: those of its single sentences, and of the claim it was cut from
"""

from collections.abc import Iterator

import pyarrow as pa

from bipat.dataset.keys import inner_keys
from bipat.dataset.recipe import Recipe
from bipat.dataset.tasks import Tasks
from bipat.dataset.work import Work, listed, rank
from bipat.export.formats import METADATA

UNIT = ", ".join(
    ["pair_id", "task", "src", "tgt", "src_key", "tgt_key", *METADATA, "ipc_section", "score"]
)


def gather(work: Work, recipe: Recipe, tasks: Tasks) -> dict[str, int]:
    """Gives the counts of what was selected, and of what the length limit did."""
    limit = recipe.token_limit
    work.run(f"""
        CREATE VIEW tasked AS
        SELECT *, {f"greatest(src_tokens, tgt_tokens) <= {limit}" if limit else "true"} AS fits
        FROM (SELECT *, {tasks.sql} AS task FROM selected) WHERE task IN {listed(tasks.names)};
        CREATE TABLE extras (pair_id BIGINT, key BIGINT);
        CREATE TABLE clauses AS SELECT {UNIT} FROM tasked LIMIT 0""")
    [counts] = work.rows(
        'SELECT count(*) AS selected, count(*) FILTER (NOT fits) AS "too long" FROM tasked'
    )
    work.run(f"""
        CREATE VIEW units AS SELECT {UNIT} FROM tasked WHERE fits UNION ALL FROM clauses;
        CREATE TABLE cards AS
        SELECT pair_id, task, src_key, tgt_key, src_ucid, tgt_ucid, family_id, date, ipc_section,
               {rank(recipe.seed, "pair_id")} AS rank
        FROM units""")
    work.insert_all("extras", sentences_within(work))
    return counts


def sentences_within(work: Work) -> Iterator[pa.Table]:
    for rows in work.batches("SELECT pair_id, src, tgt FROM units"):
        for side, lang in work.langs._asdict().items():
            places, keys = inner_keys(rows[side], lang)
            yield pa.table({"pair_id": rows["pair_id"].take(places), "key": keys})
