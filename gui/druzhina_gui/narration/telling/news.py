"""What a recap says of the party between its stories. Who bought and carried what is the ledger's, and stays out."""

from collections import Counter
from collections.abc import Iterator

from druzhina_core.campaign import entries
from druzhina_core.campaign.entries import CampaignEntry
from druzhina_core.model.combatant import Status
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log.result_events import word_items
from druzhina_gui.narration.party_news import Levels, Names, word_entry
from druzhina_gui.narration.pieces import Line, fill, join, line, plain, strong
from druzhina_gui.narration.telling.cast import listed

_BOOKKEEPING = ("transfer", "spend", "gain", "rest", "write_off", "opening", "stay")
_FATES: dict[Status, str] = {
    "dead": later("{name} dies."),
    "revivable": later("{name} dies, but may yet return."),
    "captured": later("{name} is taken captive."),
}


def is_news(entry: CampaignEntry) -> bool:
    return entry.what not in _BOOKKEEPING or bool(entry.public and entry.reason)


def word_news(entry: CampaignEntry, names: Names, levels: Levels) -> Line:
    """Of the players' copy of an entry. Empty if it holds nothing to tell."""
    if entry.what == "award":
        gains = _xp(entry, names)
        return line(gains.removesuffix("."), terms.bracketed(entry.reason), ".") if gains else ()
    if entry.reason:
        return line(word_entry(entry, names, levels), ".")
    members = [one for one in entry.lines if one.kind == "party"]
    return join(" ", (*_comings(members, names), *(news for one in members for news in _changes(one, names, levels))))


def word_spoils(payout: CampaignEntry, names: Names) -> str:
    stayed = [one for one in payout.lines if not one.creates]
    loot = sum((+Counter(one.items) for one in stayed), Counter[str]())
    risen = (_level(one, names) for one in stayed if "level" in one.values)
    return terms.phrase(
        " ",
        _xp(payout, names),
        tr("Loot: {items}").format(items=word_items(loot)) + "." if loot else "",
        *map(plain, risen),
        *map(plain, _comings([one for one in payout.lines if one.kind == "party" and one.creates], names)),
    )


def _xp(entry: CampaignEntry, names: Names) -> str:
    gains = [(names(one.id), one.xp) for one in entry.lines if one.xp and not one.creates]
    if gains[1:] and len({xp for _, xp in gains}) == 1 and gains[0][1] > 0:
        return tr("{names} get {xp} XP each.").format(names=plain(listed([name for name, _ in gains])), xp=gains[0][1])
    return f"{tr('XP')}: {', '.join(f'{name} {terms.signed(xp)}' for name, xp in gains)}." if gains else ""


def _comings(members: list[entries.Line], names: Names) -> Iterator[Line]:
    come = [strong(names(one.id)) for one in members if one.place == "live" or (one.creates and not one.place)]
    gone = [strong(names(one.id)) for one in members if one.place not in (None, "live", "erased") and not one.creates]
    if come:
        yield fill(tr("{who} join the party.") if come[1:] else tr("{who} joins the party."), who=listed(come))
    if gone:
        yield fill(tr("{who} leave the party.") if gone[1:] else tr("{who} leaves the party."), who=listed(gone))


def _changes(one: entries.Line, names: Names, levels: Levels) -> Iterator[Line]:
    if one.creates or one.place:
        return
    if "level" in one.values and levels(one.id) != one.values["level"]:
        yield _level(one, names)
    if fate := _FATES.get(one.values.get("status", "active")):
        yield fill(tr(fate), name=strong(names(one.id)))


def _level(one: entries.Line, names: Names) -> Line:
    return fill(
        tr("{name} is now of level {level}."), name=strong(names(one.id)), level=terms.level(one.values["level"])
    )
