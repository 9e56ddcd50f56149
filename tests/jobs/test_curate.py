import datetime
import random

import pyarrow as pa
from bipat.jobs import curate


def test_crowded_pairs_get_the_same_decisions(spark, monkeypatch):
    monkeypatch.setattr(curate, "LOTS", 4)
    monkeypatch.setattr(curate, "CROWD", 100)
    dice = random.Random(1)
    beads = [
        {
            "lang_pair": "de-en",
            "section": "claims",
            "section_pair_id": number,
            "patent": f"EP-{number}",
            "src_ucid": f"EP-{number}-B1",
            "date": datetime.date(2000 + number * 7 % 5, 1, 1),
            "position": position,
            "pair_id": pair_id,
            "src_key": pair_id // 2,
            "tgt_key": 0,
            "reason": dice.choice([None, None, None, "low score"]),
        }
        for number in range(100)
        for position, pair_id in enumerate(dice.choices(range(6), [40, 2, 1, 40, 1, 1], k=8))
    ]
    selected = sorted(
        (bead for bead in beads if not bead["reason"]),
        key=lambda bead: [bead[name] for name in curate.EARLIEST],
    )
    expected = set()
    for pair_id in range(6):
        copies = [bead for bead in selected if bead["pair_id"] == pair_id]
        first = next(bead for bead in selected if bead["src_key"] == pair_id // 2)
        patents = len({bead["patent"] for bead in copies})
        expected.add((copies[0]["src_ucid"], copies[0]["position"], patents, copies[0] is first))

    frame = spark.createDataFrame(pa.Table.from_pylist(beads))
    crowded = curate.crowded_pairs(frame)
    assert sorted(crowded) == [0, 3]
    decided = curate.deduplicate(frame, crowded).collect()
    kept = [row for row in decided if not row.reason]
    assert {(r.src_ucid, r.position, r.occurrences, r.representative) for r in kept} == expected
    assert sum(row.reason == "duplicate" for row in decided) == len(selected) - 6
    assert len(decided) == len(beads)
