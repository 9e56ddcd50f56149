"""The rows of `stats` and `examples`. Only counts and bounded samples leave the SQL engine."""

from bipat.corpus.settings import Settings
from bipat.corpus.sql import Row
from bipat.measure import examples, funnel, profile, ratios, thresholds, words
from bipat.measure.funnel import Query
from bipat.quality.stats import Stats


def measure(query: Query, settings: Settings) -> dict[str, list[Row]]:
    stats = Stats([*funnel.count(query, settings.langs), *profile.counts(query)])
    stats.figures.extend([*ratios.of_alignment(stats), *ratios.of_pairs(stats)])
    figures = [*stats.figures, *thresholds.would_keep(query, stats, settings.curate)]
    for pair in stats.by("lang_pair", "pairs"):
        strata = list(words.strata(stats, pair))
        figures += words.figures(profile.sample(query, strata), strata)
    return {
        "stats": [figure._asdict() for figure in sorted(figures)],
        "examples": examples.draw(query, settings.langs),
    }
