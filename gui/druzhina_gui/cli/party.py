"""druzhina party"""

from argparse import ArgumentParser

from druzhina_gui.cli.common import Arguments, json_number, offer_json, offer_out, open_campaign, print_json, write_out
from druzhina_gui.i18n import later, tr

NAME = "party"
ABOUT = later("show or print the party and its stash")


def add_arguments(parser: ArgumentParser) -> None:
    offer_json(parser)
    offer_out(parser)


def run(arguments: Arguments) -> None:
    from druzhina_core.campaign.records import holdings
    from druzhina_core.model.party import counted
    from druzhina_gui.narration.labels import terms
    from druzhina_gui.narration.log.result_events import word_items, word_shortfall

    with open_campaign(arguments) as campaign:
        members, stash = list(campaign.party.all().values()), campaign.stash()
        unapplied = [one.title for one in campaign.listings() if one.unapplied]
        if arguments.out:
            from druzhina_gui.reports.party import party_report

            write_out(party_report(campaign), arguments)
    if arguments.json:
        listed = [
            {
                "name": one.sheet.name,
                "level": json_number(one.sheet.level),
                "xp": one.earned_xp,
                "health": one.vitals.health,
                "max_health": one.sheet.max_health,
                "status": one.vitals.status,
                "items": holdings(one),
            }
            for one in members
        ]
        print_json({"members": listed, "stash": holdings(stash)})
    if arguments.json or arguments.out:
        return
    for one in members:
        facts = (
            f"{tr('Lvl')} {terms.level(one.sheet.level)}",
            f"{tr('XP')} {terms.number(one.earned_xp)}",
            f"{tr('Health').lower()} {one.vitals.health}/{one.sheet.max_health}",
            tr(terms.STATUSES[one.vitals.status]) if one.vitals.status != "active" else "",
            word_items(counted(one.sheet.inventory)),
            word_shortfall(one),
        )
        print(f"{one.sheet.name}: {'; '.join(filter(None, facts))}")
    if not members:
        print(tr("The party is empty."))
    if stashed := "; ".join(filter(None, (word_items(counted(stash.items)), word_shortfall(stash)))):
        print(tr("The party's stash"), stashed, sep=": ")
    if unapplied:
        print(tr("Results not applied yet: {titles}").format(titles=", ".join(unapplied)))
