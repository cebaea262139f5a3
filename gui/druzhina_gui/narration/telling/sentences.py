"""Turns beats into sentences. Which phrase is used depends only on what the players know, so it tells no secret."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from string import Formatter
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.model.combatant import DEAD
from druzhina_core.model.encounter import Encounter
from druzhina_core.play.story.beats import Beat, When
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.pieces import Line, Part, Text, fill, join, line, strong
from druzhina_gui.narration.telling import phrases
from druzhina_gui.narration.telling.cast import Cast, listed
from druzhina_gui.narration.telling.phrases import Ways

_ENDINGS = ("fates", "cost")
_LOSSES = ("ambush_fall", "first_fall", "fall", "turning_fall", "last_blow", "fates")


class Sentence(Struct, frozen=True):
    beats: tuple[Beat, ...]
    line: Line


def sentences(beats: Sequence[Beat], state: Encounter) -> list[Sentence]:
    teller = _Teller(beats, state)
    runs = groupby(enumerate(beats), lambda pair: pair[1].kind if pair[1].kind in _ENDINGS else pair[0])
    groups = (tuple(beat for _, beat in run) for _, run in runs)
    return [Sentence(group, _capital(teller.word(group))) for group in groups]


def _capital(words: Line) -> Line:
    first = words[0]
    return (replace(first, text=terms.capital(first.text)), *words[1:]) if isinstance(first, Text) else words


class _Teller:
    def __init__(self, beats: Sequence[Beat], state: Encounter) -> None:
        # Python's own hash differs from run to run, and ids would tell of hidden combatants.
        first = next((one.name for beat in beats if beat.kind != "foes" for one in beat.who), "")
        self._seed = f"{state.title}/{first}"
        self._used = Counter[Ways]()
        self._last: When | None = None
        self._repeats = 0
        self._cast = Cast(beats, state)

    def word(self, beats: tuple[Beat, ...]) -> Line:
        beat = beats[0]
        if beat.kind == "note":
            return line(terms.sentence(beat.names[0]))
        if beat.kind in _ENDINGS:
            what = join("; ", map(self._fate, beats))
            return self._say(phrases.COST, beat, what=what) if beat.stance == "ours" else line(what, ".")
        if beat.kind == "duel_won":
            won = self._say(self._ways(beat), beat)
            lost = self._part("result", replace(beat, who=beat.others)) if beat.others else ""
            return fill(tr("{won}, while {lost}."), won=won, lost=lost) if lost else line(won, ".")
        return self._say(self._ways(beat), beat)

    def _fate(self, beat: Beat) -> Line:
        also = beat.number and not self._cast.only_counts(beat.who)  # They are "two more foes" already.
        return self._say(phrases.ALSO_DEAD if also else phrases.FATES[beat.status], beat)

    def _ways(self, beat: Beat) -> Ways:
        kind = beat.kind
        if kind == "battle_over" and not beat.names:
            return phrases.NO_VICTOR
        if kind == "unfinished" and beat.number:
            return phrases.BATTLE_GOES_ON
        if kind in phrases.UNAIDED and (beat.by is None or (kind == "first_blood" and beat.who[0].ours)):
            return phrases.UNAIDED[kind]
        if beat.status in DEAD and kind in phrases.FATAL:
            return phrases.FATAL[kind]
        return phrases.BY_STANCE.get((kind, beat.stance)) or phrases.SENTENCES[kind]

    def _say(self, ways: Ways, beat: Beat, **given: Part) -> Line:
        """The ways take turns, so that a story repeats none while it has another."""
        start = crc32(f"{self._seed}/{ways[0]}".encode(errors="replace")) >> 8
        way = ways[(start + self._used[ways]) % len(ways)]
        self._used[ways] += 1
        template = tr(way if isinstance(way, str) else way[len(beat.who) > 1])
        return fill(template, **{key: given.get(key) or self._part(key, beat) for key in _blanks(template)})

    def _part(self, key: str, beat: Beat) -> Part:
        dead = beat.status in DEAD
        match key:
            case "who" if beat.kind == "unmasking":
                return strong(beat.who[0].name)
            case "who" if beat.kind in _LOSSES:
                return self._cast.lost(beat.who, last=beat.kind == "last_blow")
            case "who":
                return self._cast.named(beat.who)
            case "by" if beat.by and beat.kind.startswith(("challenge", "ambush")):
                return self._cast.starter(beat.by)
            case "by" if beat.by:
                return strong(beat.by.name) if beat.kind in ("unmasking", "shield") else self._cast.named((beat.by,))
            case "when" if beat.when:
                return self._when(beat.when, exactly=beat.kind.startswith("turning"))
            case "deed":
                return self._say(phrases.DEEDS[beat.manner], beat)
            case "result" if not beat.who[1:] or beat.kind == "duel_won":
                return self._say(phrases.KILLED if dead else phrases.DOWN, beat)
            case "what" if beat.by:
                return fill(
                    tr("{deed}, and {result}"), deed=self._part("deed", beat), result=self._part("result", beat)
                )
            case "what" | "result":
                return self._say(phrases.KILLED_ALONE if dead else phrases.DOWN_ALONE, beat)
            case "severity":
                return terms.severity(beat.number)
            case "name":
                return beat.names[0].rstrip(".")
            case "names":
                return listed([strong(name) for name in beat.names])
        raise KeyError(key)

    def _when(self, when: When, *, exactly: bool) -> str:
        again, self._last = when == self._last, when
        self._repeats = self._repeats + 1 if again else 0
        in_fight = when.unit == "round"
        if again and (exactly or self._repeats == 1):
            return tr("in the same round") if in_fight else tr("on the same turn")
        if again:
            return tr("after that") if self._repeats % 2 else tr("then")
        if 0 < when.number <= len(ordinals := phrases.ROUNDS if in_fight else phrases.TURNS):
            return tr(ordinals[when.number - 1])
        return (tr("in round {n}") if in_fight else tr("on turn {n}")).format(n=when.number)


def _blanks(template: str) -> Iterator[str]:
    return (name for _, name, _, _ in Formatter().parse(template) if name)
