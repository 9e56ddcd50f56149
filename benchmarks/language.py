"""Invented English, German and French patent prose that translates word by word.

A sentence is a row of phrases: real function words, then a term of one or two invented words.
A patent draws its terms from one unbounded Zipf vocabulary and keeps returning to them, which is
what makes real patents compress well while their vocabulary still grows.
"""

import random
import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

LANGS = ("en", "de", "fr")


def _columns(rows: str) -> dict[str, list[str]]:
    cells = [row.strip().split("|") for row in rows.strip().replace(" ; ", "\n").splitlines()]
    return {lang: [row[column] for row in cells] for column, lang in enumerate(LANGS)}


# Commonest first. A slash separates the forms for the two genders that terms have.
LINKS = _columns("""
    of the|des/der|du/de la ; of|von|de ; and|und|et ; the|der/die|le/la ; in the|im/in der|dans le
    to the|zum/zur|au/à la ; a|ein/eine|un/une ; is|ist|est ; for|für/zur|pour/d' ; or|oder|ou
    with a|mit einem/mit einer|avec un/avec une ; and the|und der/und die|et le/et les ; in|in|en
    to|zu|à ; on the|auf dem/an der|sur le/sur la ; of a|eines/einer|d'un/d'une ; are|sind|sont
    by the|durch den/durch die|par le/par la ; from the|vom/aus der|à partir du/des ; as|als|comme
    which is|der/die|qui est ; can be|kann/wird|peut être ; having a|mit einem/mit|ayant un/à
    that the|dass der/dass die|que le/que la ; at least one|mindestens ein/eine|au moins un/une
    is arranged in the|ist im/liegt in der|est disposé dans le/se trouve dans la ; at|bei|à
    between the|zwischen den|entre les ; comprises a|umfasst einen/enthält eine|comprend un/une
    said|dem/der|ledit/ladite ; such as|wie|tel que/telle que ; is not|ist nicht|n'est pas
    the first|der erste/die erste|le premier/la première ; into the|in den/in die|dans les
    the second|der zweite/die zweite|le second/la deuxième ; about|etwa|environ ; when|wenn|lorsque
    so that the|so dass sich der/damit die|de sorte que le/afin que la ; each|jeder/jede|chaque
    is connected to the|verbunden ist mit dem/mit der|est relié au/est reliée à la
    may also be|kann auch|peut aussi être ; preferably|vorzugsweise|de préférence ; an|einen|un
    more than|mehr als|plus de ; through the|über den/über die|à travers le/par l'
    has been|wurde|a été ; these|diese|ces ; without|ohne|sans ; other|andere/weitere|d'autres
    during the|während des/bei der|pendant le/lors de la ; after|nach|après ; its|seine/ihre|son/sa
    is used for|dient zum/dient zur|sert à ; only|nur|seulement ; were|werden|ont été
""")
OPENERS = _columns("""
    The|Der/Die|Le/La ; A|Ein/Eine|Un/Une ; In the|Im/In der|Dans le/Dans la ; This|Dieser/Diese|Ce
    However, the|Jedoch ist der/Jedoch wird die|Cependant, le/Toutefois, la ; If the|Wenn der|Si le
    <figref>FIG. 1</figref> shows a|<figref>Fig. 1</figref> zeigt ein|La figure 1 montre un
    For example, a|Beispielsweise kann ein|Par exemple, un ; Thus, the|Somit wird die|Ainsi, la
    In <figref>FIG. 2</figref>, the|In <figref>Fig. 2</figref> ist der|Sur la figure 2, le
""")
BOILERPLATE = _columns(
    "The invention is not limited to these examples.|Die Erfindung ist nicht auf diese Beispiele "
    "beschränkt.|L'invention n'est pas limitée à ces exemples.\n"
    "Like parts have the same reference signs.|Gleiche Teile haben dieselben Bezugszeichen.|"
    "Les mêmes pièces portent les mêmes références.\n"
    "All percentages are by weight.|Alle Prozentangaben beziehen sich auf das Gewicht.|"
    "Tous les pourcentages sont donnés en poids."
)
DEPENDENT_CLAIM = {
    "en": "{} according to claim {}, wherein the {}",
    "de": "{} nach Anspruch {}, wobei die {}",
    "fr": "{} selon la revendication {}, dans lequel le {}",
}
# A word is an onset, one or more rimes, and an ending.
SOUNDS = {
    "en": (
        "b c d f h l m p r s t w sh th wh st sp cl gr fl",
        "ow eat ing ight ay ock old ead ip an ut ew ook ar it ound ic or ell ub eed at ov ish il",
        "- - - s ed ing er ly y ness",
    ),
    "de": (
        "b d f g h k l m r w z sch st pf kr schw ver ge aus zu",
        "eit ung ach ich ück eil aub änd ied olz erk ess uf ahr ör ind itz eig alt ühl eh ank ug",
        "- - e en er ung keit el ungen chen",
    ),
    "fr": (
        "b c d f j l m p r s t v ch qu dé ré pl tr é cou",
        "ouv ois aill eur ant ét ic oul ain onn èr iss uy ag ett ill anç ép our ass oin ur iq",
        "e e es é ée eau ement eux age ière",
    ),
}
LATIN_SOUNDS = ("p t m n s l pro poly di tri hydr", "ol in an et on im ur ox al en id er om ul")
COGNATE_ENDINGS = _columns("ate|at|ate ; ic|isch|ique ; or|or|eur ; ine|in|ine ; ation|ation|ation")
SIGN_FORMS = {"none": "", "plain": " {}", "bold": " <b>{}</b>", "bracketed": " ({})"}
SIGNS = {
    style: np.array(["", *(form.format(number) for number in range(1, 200))], dtype=object)
    for style, form in SIGN_FORMS.items()
}

# P(rank > r) = (1 + r / ZIPF_SHIFT) ** -ZIPF_TAIL, so that types grow as tokens ** 0.6 or so.
ZIPF_TAIL, ZIPF_SHIFT = 0.75, 700
TABULATED_WORDS = 20_000


class Passage(NamedTuple):
    """Sentences in no language yet. `links` and `terms` have one entry a phrase."""

    links: np.ndarray
    terms: np.ndarray
    starts: np.ndarray


@cache
def _sounds(lang: str, cognate_ending: str | None) -> list[list[str]]:
    parts = (*LATIN_SOUNDS, cognate_ending) if cognate_ending else SOUNDS[lang]
    return [[sound.strip("-") for sound in part.split()] for part in parts]


def spell(rank: int, lang: str) -> str:
    """The word of that rank. Rarer words are longer, and every eleventh is a cognate."""
    if rank % 11:
        onsets, rimes, endings = _sounds(lang, None)
        scramble = (1_000_003, 2_000_003, 3_000_017)[LANGS.index(lang)]
    else:
        rank, scramble = rank // 11, 1_000_003
        onsets, rimes, endings = _sounds(lang, COGNATE_ENDINGS[lang][rank % 5])
    words, syllables = len(onsets) * len(rimes) * len(endings), 1
    while rank >= words // 10:
        words, syllables = words * len(rimes), syllables + 1
    code, onset = divmod(rank * scramble % words, len(onsets))
    word = onsets[onset]
    for _ in range(syllables):
        code, rime = divmod(code, len(rimes))
        word += rimes[rime]
    return word + endings[code]


@cache
def _common_words(lang: str) -> np.ndarray:
    return np.array([spell(rank, lang) for rank in range(TABULATED_WORDS)], dtype=object)


def _words(ranks: np.ndarray, lang: str) -> np.ndarray:
    words = _common_words(lang).take(ranks, mode="clip")
    rare = ranks >= TABULATED_WORDS
    words[rare] = [spell(rank, lang) for rank in ranks[rare].tolist()]
    return words


@cache
def _function_words(lang: str) -> np.ndarray:
    """The links and then the openers, with a column for each gender."""
    rows = [re.split("(?<!<)/", entry) for entry in LINKS[lang] + OPENERS[lang]]
    spaced = [[form if form.endswith("'") else form + " " for form in row] for row in rows]
    return np.array([(row[0], row[-1]) for row in spaced], dtype=object)


def _zipf(rng: np.random.Generator, choices: int, size: int, shift: int) -> np.ndarray:
    """Numbers below `choices`, with P(n) proportional to 1 / (n + shift)."""
    return (shift * (1 + choices / shift) ** rng.random(size) - shift).astype(np.intp)


class Topic:
    """The terms of one invention, and prose about it."""

    def __init__(self, rng: np.random.Generator, terms: int, field: int) -> None:
        """`field`, from 0 to 7, is the IPC section; a third of the words are peculiar to it."""
        self.rng = rng
        ranks = (ZIPF_SHIFT * rng.pareto(ZIPF_TAIL, (2, terms))).clip(max=1e12).astype(np.int64)
        peculiar, shape, signed, literal = rng.random((4, terms))
        self.heads, self.modifiers = np.where(peculiar < 1 / 3, ranks // 8 * 8 + field, ranks)
        self.compound, self.qualified = shape < 0.45, shape > 0.85
        self.signs = np.where(signed < 0.2, (signed * 999).astype(np.intp), 0)
        self.literals = np.flatnonzero(literal[3:] < 0.05) + 3
        self.signs[self.literals] = 0
        self._spelt: dict[str, np.ndarray] = {}

    def terms(self, lang: str) -> np.ndarray:
        if lang not in self._spelt:
            self._spelt[lang] = self._spell_terms(lang)
        return self._spelt[lang]

    def _spell_terms(self, lang: str) -> np.ndarray:
        terms = _words(self.heads, lang)
        for joined, chosen in ((True, self.compound), (False, self.qualified)):
            heads, modifiers = terms[chosen], _words(self.modifiers[chosen], lang)
            if lang == "fr":
                terms[chosen] = heads + (" de " if joined else " ") + modifiers
            else:
                terms[chosen] = modifiers + ("" if joined and lang == "de" else " ") + heads
        if lang == "de":
            parts = (term.rpartition(" ") for term in terms)
            terms[:] = [adjective + space + noun.capitalize() for adjective, space, noun in parts]
        terms[self.literals] = [_literal(rank, lang) for rank in self.heads[self.literals].tolist()]
        return terms

    def passage(self, sentences: int, phrases: float) -> Passage:
        """Sentences of `phrases` phrases on average, with the long tail of real ones."""
        spread = self.rng.gamma(3, max(phrases - 2, 0.1) / 3, sentences)
        lengths = 2 + self.rng.poisson(spread)
        starts, size = lengths.cumsum() - lengths, int(lengths.sum())
        links = _zipf(self.rng, len(LINKS["en"]), size, 3)
        links[starts] = len(LINKS["en"]) + _zipf(self.rng, len(OPENERS["en"]), sentences, 1)
        return Passage(links, _zipf(self.rng, len(self.heads), size, 2), starts)

    def write(
        self, passage: Passage, lang: str, signs: str, *, openers: bool = True, wrap: bool = False
    ) -> list[str]:
        """The passage's sentences as XML content. `wrap` breaks lines inside them."""
        links, terms, starts = passage
        if lang != "en":
            terms = self._translate_freely(terms, starts)
        pieces = np.empty((len(terms), 4), dtype=object)
        pieces[:, 0] = _function_words(lang)[links, self.heads[terms] % 2]
        pieces[:, 1] = self.terms(lang)[terms]
        pieces[:, 2] = SIGNS[signs][self.signs[terms]]
        pieces[:, 3] = " "
        if wrap:
            pieces[3::4, 3] = "\n"
        pieces[(links + terms) % 7 == 0, 3] = ", "
        pieces[starts - 1, 3] = ".\0"
        if not openers:
            pieces[starts, 0] = ""
        return "".join(pieces.ravel().tolist()).split("\0")[:-1]

    def title(self, passage: Passage, lang: str) -> str:
        sentence = self.write(passage, lang, "none", openers=False)[0]
        return _capitalised(re.sub("<.*?>", "", sentence[:-1]))

    def claims(self, passage: Passage, lang: str, signs: str, *, wrap: bool) -> list[str]:
        first, *others = self.write(passage, lang, signs, openers=False, wrap=wrap)
        subject, form = _capitalised(self.terms(lang)[0]), DEPENDENT_CLAIM[lang]
        dependent = (form.format(subject, 1 + n // 2, text) for n, text in enumerate(others))
        return [f"{subject}, {first}", *dependent]

    def paragraphs(self, passage: Passage, lang: str, signs: str, *, wrap: bool) -> list[str]:
        """Boilerplate and paragraph breaks fall in the same places in every language."""
        sentences = self.write(passage, lang, signs, wrap=wrap)
        layout, size = random.Random(int(passage.terms.sum())), len(sentences)
        for position in layout.sample(range(size), size // 70):
            sentences[position] = layout.choice(BOILERPLATE[lang])
        cuts = sorted({0, *layout.sample(range(size), size // 4), size})
        return [" ".join(sentences[start:end]) for start, end in pairwise(cuts)]

    def redraft(self, paragraphs: list[str], phrases: float) -> list[str]:
        """What a US filing makes of a translation: it cuts, moves, adds and merges."""
        size = len(paragraphs)
        cut = self.rng.integers(size)
        kept = paragraphs[:cut] + paragraphs[cut + size // 8 :]
        start = self.rng.integers(len(kept))
        moved = kept[start : start + size // 16]
        del kept[start : start + len(moved)]
        added = self.paragraphs(self.passage(2 + size // 2, phrases), "en", "bold", wrap=False)
        for block in (moved, added):
            start = self.rng.integers(len(kept) + 1)
            kept[start:start] = block
        kept[::4] = [paragraph.replace(". The ", ", and the ", 1) for paragraph in kept[::4]]
        return kept

    def _translate_freely(self, terms: np.ndarray, starts: np.ndarray) -> np.ndarray:
        """Swap some neighbours within a sentence, and use another term for a few."""
        luck = self.rng.random(len(terms))
        terms = np.where(luck < 0.04, (terms + 1) % len(self.heads), terms)
        luck[starts - 1] = luck[::2] = 0
        swapped = np.flatnonzero(luck > 0.75)
        terms[swapped], terms[swapped + 1] = terms[swapped + 1], terms[swapped]
        return terms


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def _literal(seed: int, lang: str) -> str:
    """A quantity, formula or symbol: the same in every language but for the decimal mark."""
    number, form = divmod(seed, 7)
    mark = "." if lang == "en" else ","
    if form < 3:
        return f"{number % 97}{mark}{number % 10} {('mm', '°C', '%')[form]}"
    if form == 3:
        return f"C<sub>{number % 9 + 1}</sub>H<sub>{number % 19 + 2}</sub>"
    if form == 4:
        return f"R<sup>{number % 9 + 1}</sup>"
    return f"<i>{spell(number * 11, 'en')}</i>" if form == 5 else str(number % 2000)
