"""The chronicle as words: each game night, with a line or two for all that happened in it."""

from collections.abc import Iterator
from datetime import date

from msgspec import Struct

from druzhina_core.campaign.nights import Night, Note
from druzhina_core.model.combatant import Status
from druzhina_core.model.party import Member
from druzhina_core.model.sheet import fold
from druzhina_core.play.digest import Digest, DuelTold, Fate, Hurt
from druzhina_core.storage.chronicle import Changed, Chronicle, Fought, Happening
from druzhina_gui.i18n import later, plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.dates import word_day, word_span
from druzhina_gui.narration.log.battle_events import word_fate
from druzhina_gui.narration.log.result_events import word_items
from druzhina_gui.narration.party_news import (
    for_the_players,
    word_entry,
    word_own_entry,
    word_payout,
    word_postings,
)
from druzhina_gui.narration.pieces import Line, Pill, join, line, muted, strong

_MOST_KINDS = 6
_FATES: dict[Status, str] = {
    "dead": later("Killed: {names}"),
    "revivable": later("Dead, may return: {names}"),
    "dying": later("Dying: {names}"),
    "captured": later("Captured: {names}"),
    "fled": later("Fled: {names}"),
}


class Told(Struct, frozen=True):
    happening: Happening
    line: Line
    title: str = ""  # In a recap, of the encounter whose story the line is,
    spoils: str = ""  # and what it brought the party.


class ToldNight(Struct, frozen=True):
    night: Night
    day: date | None
    told: tuple[Told, ...]

    @property
    def title(self) -> str:
        night = self.night
        number = tr("Night {n}").format(n=night.number) if night.number else ""
        nameless = tr("Between games") if night.is_timed else tr("Undated") if night.start else tr("Before play")
        return terms.phrase(" · ", number, night.title) or nameless

    @property
    def about(self) -> str:
        span = word_span(self.night.seconds) if self.night.seconds >= 60 else ""
        return terms.phrase(", ", word_day(self.day) if self.day else "", span)


def tell(chronicle: Chronicle, hero: str = "") -> Iterator[ToldNight]:
    """Newest first, and each read only when it is reached. For a hero, only nights that concern them."""
    member = chronicle.campaign.library.get(("party", hero))
    xp = member.earned_xp if isinstance(member, Member) else 0
    for night in reversed(chronicle.nights or ([Night()] if hero else [])):
        told = []
        for one in reversed(chronicle.happenings(night, hero)):
            told.append(Told(one, _word_for_hero(chronicle, one, hero, xp) if hero else _word(chronicle, one)))
            entry = one.entry if isinstance(one, Changed) else one.payout if isinstance(one, Fought) else None
            xp -= sum(posting.xp for posting in entry.lines) if entry else 0
        if (news := tuple(one for one in reversed(told) if one.line)) or not hero:
            yield ToldNight(night, chronicle.day_of(night), news)


def _word(chronicle: Chronicle, one: Happening) -> Line:
    def level_before(member: str) -> float | None:
        return chronicle.level_before(member, one.entry) if isinstance(one, Changed) else None

    names = chronicle.name_of
    if isinstance(one, Note):
        return join(" ", (one.text, for_the_players() if one.public else ""))
    if isinstance(one, Changed):
        return word_entry(one.entry, names, level_before)
    cost = [_word_hurt(hurt) for hurt in one.digest.ours] if one.digest else []
    gain = [word_payout(one.payout, names)] if one.payout else []
    return join("\n", (_headline(one), word_digest(one.digest) if one.digest else "", _muted(cost), _muted(gain)))


def _word_for_hero(chronicle: Chronicle, one: Happening, hero: str, xp: int) -> Line:
    if isinstance(one, Note):
        return ()
    if isinstance(one, Changed):
        return word_own_entry(one.entry, xp, lambda member: chronicle.level_before(member, one.entry))
    name = fold(chronicle.name_of(hero))
    cost = [_word_hurt(hurt) for hurt in one.digest.ours if fold(hurt.name) == name] if one.digest else []
    return join("\n", (_headline(one), _muted(cost), word_postings(one.payout, xp) if one.payout else ""))


def _muted(sentences: list[str]) -> Line:
    text = terms.phrase(" ", *sentences)
    return line(muted(text)) if text else ()


def _headline(one: Fought) -> Line:
    if one.goes_on or one.stage == "running":
        return line(strong(one.title), " ", Pill(tr("to be continued"), "accent"))
    return join(" ", (strong(one.title), Pill(tr("results not applied"), "bad") if one.unapplied else ""))


def word_digest(digest: Digest) -> str:
    length = (
        plural("{n} battle turn", "{n} battle turns", digest.battle_turns) if digest.battle_turns else "",
        plural("{n} round", "{n} rounds", digest.rounds) if digest.rounds else "",
    )
    goes_without_saying = digest.victors and digest.reason != "objective"
    sentences = (
        terms.phrase(", ", *length),
        "" if goes_without_saying else terms.capital(tr(terms.END_REASONS[digest.reason])),
        tr("Victory: {sides}.").format(sides=", ".join(digest.victors)) if digest.victors else "",
        *map(_word_duel, digest.duels),
        *(word_fates(status, [one for one in digest.foes if one.status == status]) for status in _FATES),
        digest.note,
    )
    return " ".join(one if one[-1] in ".!?…" else f"{one}." for one in sentences if one)


def word_fates(status: Status, fates: list[Fate]) -> str:
    rest = sum(one.count for one in fates[_MOST_KINDS:])
    names = word_items({one.name: one.count for one in fates[:_MOST_KINDS]}) + (f" +{rest}" if rest else "")
    return names and tr(_FATES[status]).format(names=names)


def _word_duel(duel: DuelTold) -> str:
    fighters = " — ".join(map(", ".join, duel.sides))
    if duel.winners:
        return tr("Duel ({fighters}): {winners} won.").format(fighters=fighters, winners=", ".join(duel.winners))
    return tr("Duel ({fighters}): no winner.").format(fighters=fighters)


def _word_hurt(hurt: Hurt) -> str:
    listed = ", ".join(terms.wound(one) if one.location else terms.severity(one.severity) for one in hurt.wounds)
    wounds = listed and (tr("wounds — {wounds}") if hurt.wounds[1:] else tr("a wound — {wounds}")).format(wounds=listed)
    own = terms.phrase("; ", tr(terms.STATUSES[hurt.status]) if hurt.status != "active" else "", wounds)
    guards = (tr("Bodyguard {name}: {fate}.").format(name=name, fate=word_fate(face)) for name, face in hurt.guards)
    return " ".join((*([f"{hurt.name}: {own}."] if own else []), *guards))
