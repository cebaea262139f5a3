"""Adds the examples to a campaign, once for each language."""

from collections.abc import Callable
from typing import NamedTuple

from druzhina_core.model.commands import Create
from druzhina_core.storage.campaign import Campaign
from druzhina_gui.examples import battles, boss, skirmishes
from druzhina_gui.examples.script import Script
from druzhina_gui.examples.starter import install_starter
from druzhina_gui.i18n import language, later, tr
from druzhina_gui.preferences import holds_examples

# Key -> title, the foes' name, and the script.
_EXAMPLES: dict[str, tuple[str, str, Callable[[Script], None]]] = {
    "skirmish": (later("Ambush at the ford"), later("Orcs"), skirmishes.ambush_at_the_ford),
    "prepared": (later("Night camp"), later("The pack"), skirmishes.night_camp),
    "finished": (later("Tavern brawl"), later("Locals"), skirmishes.tavern_brawl),
    "battle": (later("Siege of the outpost"), later("Orcs"), battles.siege_of_the_outpost),
    "all_rules": (later("The chieftain's last stand"), later("Orcs"), battles.last_stand),
    "boss": (later("Lair in the marsh"), later("The marsh"), boss.lair_in_the_marsh),
}


class Examples(NamedTuple):
    ids: dict[str, int]
    added: int


def add_examples(campaign: Campaign, *, fresh_skirmish: bool = False, pay_out: bool = False) -> Examples:
    """Their results can be applied only in the examples' own campaign, or with `pay_out`."""
    apart = not (pay_out or holds_examples(campaign.path))
    setting = f"examples:{language()}"
    with campaign.all_or_nothing():
        install_starter(campaign)
        status = {listing.id: listing.status for listing in campaign.listings()}
        ids = {key: id for key, id in campaign.settings.get(setting, dict[str, int], {}).items() if id in status}
        if fresh_skirmish and status.get(ids.get("skirmish", 0)) != "running":
            ids.pop("skirmish", None)
        missing = [key for key in _EXAMPLES if key not in ids]
        for key in missing:
            title, foes, script = _EXAMPLES[key]
            ids[key], session = campaign.create(Create(tr(title), (tr("Heroes"), tr(foes)), example=apart))
            script(Script(session))
        campaign.settings.set(setting, ids)
    return Examples(ids, len(missing))


def demo_encounter(campaign: Campaign) -> int:
    """A skirmish in progress, even if the last demo was played to its end."""
    return add_examples(campaign, fresh_skirmish=True).ids["skirmish"]
