"""The chronicle as the players know it. It replays each night's encounters, to judge what they saw."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from druzhina_core.campaign.entries import CampaignEntry
from druzhina_core.campaign.entries import Line as Posting
from druzhina_core.campaign.nights import Night, Note
from druzhina_core.refusal import Refusal
from druzhina_core.storage.chronicle import Changed, Chronicle, Fought, Happening, as_one_edit
from druzhina_core.storage.disguises import Disguises
from druzhina_gui.i18n import tr
from druzhina_gui.narration.chronicle import Told, ToldNight
from druzhina_gui.narration.pieces import Line, line
from druzhina_gui.narration.players.encounter import SeenEncounter
from druzhina_gui.narration.players.fields import public
from druzhina_gui.narration.telling.news import is_news, word_news, word_spoils

_PUBLIC_VALUES = ("level", "status", "wounds")
_ABOUT_AN_ITEM = ("transfer", "spend", "gain")  # The subject of any other entry may be a true name.


class _Seen(Struct, frozen=True):
    happening: Happening
    names: Mapping[str, str] = {}  # By a member's id, as the players called them then.
    levels: Mapping[str, float | None] = {}  # Before it.
    story: Line = ()


class SeenChronicle:
    def __init__(self, chronicle: Chronicle) -> None:
        self._chronicle = chronicle
        self._disguises = Disguises(chronicle.campaign)

    def recap(self, night: Night) -> ToldNight:
        seen = (one for raw in self._chronicle.happenings(night) for one in self._as_seen(raw))
        passages = map(_passage, _without_gaps(seen))
        return ToldNight(public(night), self._chronicle.day_of(night), tuple(one for one in passages if one.line))

    def _as_seen(self, one: Happening) -> Iterator[_Seen]:
        if isinstance(one, Note):
            yield from [_Seen(public(one))] if one.public else ()
        elif isinstance(one, Fought):
            yield from self._fought(one)
        elif one.entry.what != "payout":  # Its encounter is gone, and with it the means to judge it.
            yield from self._changed(one)

    def _fought(self, fought: Fought) -> Iterator[_Seen]:
        try:
            seen = SeenEncounter(self._chronicle.campaign.open(fought.encounter))
        except Refusal:
            yield _Seen(public(fought), story=line(tr("Its story cannot be read.")))
            return
        known = ((key, alias) for key, alias in seen.members().items() if not self._disguises.of(key).hidden)
        names = {key: alias or self._name(key) for key, alias in known}
        payout = fought.payout and public(fought.payout, lines=_lines(fought.payout, names))
        if seen.state.sides:
            story = line(tr("To be continued.")) if fought.goes_on else seen.story()
            yield _Seen(public(fought, payout=payout), names, story=story)

    def _changed(self, changed: Changed) -> Iterator[_Seen]:
        entry = changed.entry
        if not is_news(entry):
            return
        names = {one.id: name for one in entry.lines if one.kind == "party" and (name := self._name_in(entry, one))}
        if not (lines := _lines(entry, names)):
            return
        raised = (one.id for one in lines if "level" in one.values)
        levels = {key: self._chronicle.level_before(key, entry) for key in raised}
        subject, reason = entry.subject if entry.what in _ABOUT_AN_ITEM else "", entry.reason if entry.public else ""
        for part in _without_unseen_hands(public(entry, lines=lines, subject=subject, reason=reason)):
            yield _Seen(public(changed, entry=part), names, levels)

    def _name_in(self, entry: CampaignEntry, posting: Posting) -> str:
        """Empty for one who was hidden then, or is now. A line can sum up several edits, a disguise among them."""
        then, now = self._disguises.of(posting.id, entry), self._disguises.of(posting.id)
        if (
            then.hidden
            or now.hidden
            or (posting.values.get("hidden") if posting.creates else "hidden" in posting.values)
        ):
            return ""
        return then.alias or str(posting.values.get("alias", "")) or self._name(posting.id)

    def _name(self, member: str) -> str:
        return self._disguises.of(member).alias or self._chronicle.name_of(member)


def _passage(seen: _Seen) -> Told:
    one, names = seen.happening, seen.names.__getitem__
    if isinstance(one, Note):
        return Told(one, line(one.text))
    if isinstance(one, Fought):
        return Told(one, seen.story, one.title, word_spoils(one.payout, names) if one.payout else "")
    return Told(one, word_news(one.entry, names, seen.levels.get))


def _lines(entry: CampaignEntry, names: Mapping[str, str]) -> tuple[Posting, ...]:
    return tuple(
        public(one, values={key: one.values[key] for key in _PUBLIC_VALUES if key in one.values})
        for one in entry.lines
        if one.kind == "stash" or one.id in names
    )


def _without_gaps(seen: Iterable[_Seen]) -> Iterator[_Seen]:
    """Edits that only a secret stood between are told as one, in an order that no secret edit can sway."""
    runs = groupby(seen, lambda one: isinstance(one.happening, Changed) and one.happening.entry.what == "edit")
    for edits, group in runs:
        run = list(group)
        if edits:
            summed = as_one_edit(one.happening for one in run)
            names = {key: name for one in reversed(run) for key, name in one.names.items()}
            levels = {key: level for one in reversed(run) for key, level in one.levels.items()}
            lines = tuple(sorted(summed.entry.lines, key=lambda one: names.get(one.id, "")))
            run = [_Seen(replace(summed, entry=replace(summed.entry, lines=lines)), names, levels)]
        yield from run


def _without_unseen_hands(entry: CampaignEntry) -> list[CampaignEntry]:
    """What is handed to someone unseen is simply spent, and what comes from them is gained."""
    gives = [one.items.get(entry.subject, 0) < 0 for one in entry.lines]
    if entry.what != "transfer" or (any(gives) and not all(gives)):
        return [entry]
    return [replace(entry, what="spend" if any(gives) else "gain", lines=(one,)) for one in entry.lines]
