"""druzhina import"""

from argparse import ArgumentParser
from pathlib import Path
from typing import TYPE_CHECKING

from druzhina_core.refusal import Reason, Refusal
from druzhina_gui.cli.common import Arguments, campaign_path, json_number, offer_json, open_campaign, print_json
from druzhina_gui.i18n import later, tr

if TYPE_CHECKING:
    from druzhina_core.model.sheet import Ability, Sheet
    from druzhina_core.storage.campaign import Campaign
    from druzhina_core.transfer.files import Opened
    from druzhina_core.transfer.planning import Plan
    from druzhina_core.transfer.reading import Reading

NAME = "import"
ABOUT = later("import a table, stat blocks, a JSON file, a campaign or a folder of notes")


def add_arguments(parser: ArgumentParser) -> None:
    offer_json(parser)
    parser.add_argument("source", metavar="F", type=Path)
    parser.add_argument("--dry-run", action="store_true", help=tr("only show what would be imported"))


def run(arguments: Arguments) -> None:
    from druzhina_gui.narration.labels import import_plans
    from druzhina_gui.narration.labels.import_problems import word_problem

    reading, plan = _import(arguments)
    titles = [one.title for one in reading.archive.encounters]
    problems = [
        *map(word_problem, reading.problems),
        *import_plans.word_figures(plan),
        *import_plans.word_answered(plan),
        *import_plans.word_left_out(plan),
        *(
            tr("Skipped, as the campaign already has it: {name}").format(name=name or tr("House rules"))
            for name in plan.skipped
        ),
    ]
    if arguments.json:
        print_json(
            {
                "creatures": list(map(_as_json, reading.sheets(), _masters(reading))),
                "encounters": titles,
                "items": [{"name": one.name, "level": json_number(one.level)} for one in reading.items()],
                "problems": problems,
            }
        )
        return
    found = tr("Creatures: {creatures}. Encounters: {encounters}. Skipped as duplicates: {skipped}.")
    counts = (
        found.format(creatures=len(reading.sheets()), encounters=len(titles), skipped=len(plan.skipped)),
        tr("Items: {items}.").format(items=len(reading.items())) if reading.items() else "",
    )
    lines = (
        *problems,
        tr("To decide otherwise, import the file in the window.") if plan.questions else "",
        *(import_plans.word_changes(plan) if reading.archive.is_ours else counts),
        tr("New conditions in the campaign: {names}.").format(names=", ".join(plan.conditions)) * bool(plan.conditions),
        tr("A dry run: nothing was imported.") if arguments.dry_run else "",
    )
    print(*filter(None, lines), sep="\n")


def _import(arguments: Arguments) -> tuple["Reading", "Plan"]:
    """A campaign is made only once the file is known to hold something, and never by a dry run."""
    from tempfile import TemporaryDirectory

    from druzhina_core.storage.campaign import Campaign
    from druzhina_core.transfer.files import open_file
    from druzhina_core.transfer.importing import import_archive
    from druzhina_core.transfer.planning import Comparison

    source, reading = open_file(arguments.source), None
    exists = campaign_path(arguments).exists()
    if arguments.dry_run or not exists:
        with (
            TemporaryDirectory() as folder,
            open_campaign(arguments) if exists else Campaign(Path(folder, "empty")) as campaign,
        ):
            reading = _read(source, campaign)
            if arguments.dry_run:
                return reading, Comparison(campaign, reading.archive).plan()
    with open_campaign(arguments, write=True) as campaign:
        reading = reading or _read(source, campaign)
        with campaign.all_or_nothing():
            _install_conditions(campaign, reading)
            return reading, import_archive(campaign, reading.archive, source=arguments.source.absolute().name).plan


def _read(source: "Opened", campaign: "Campaign") -> "Reading":
    from druzhina_core.transfer.reading import read
    from druzhina_gui.examples.starter import awaited_conditions
    from druzhina_gui.narration.labels.terms import blank_encounter

    reading = read(
        source, blank_encounter(campaign.house_rules()), campaign=campaign, awaited=awaited_conditions(campaign)
    )
    archive = reading.archive
    if not (
        reading.sheets()
        or archive.encounters
        or archive.items
        or archive.journal
        or archive.settings
        or reading.problems
    ):
        raise Refusal(Reason.IMPORT_EMPTY)
    return reading


def _install_conditions(campaign: "Campaign", reading: "Reading") -> None:
    """Otherwise the library would take a condition from the first creature, with that one's length."""
    from druzhina_gui.examples.starter import install_conditions

    if not reading.archive.is_ours and any(one.condition for sheet in reading.sheets() for one in sheet.abilities):
        install_conditions(campaign)


def _masters(reading: "Reading") -> list[str]:
    """In step with its sheets. One of our own files gives a member's master by the id."""
    party = [filed.record for filed in reading.archive.party if not filed.deleted]
    names = {one.id: one.sheet.name for one in party}
    creatures = range(len(reading.sheets()) - len(party))
    return [*map(reading.master_of, creatures), *(names.get(one.master, "") for one in party)]


def _as_json(sheet: "Sheet", master: str) -> dict[str, object]:
    """The shape that the command line promises."""
    return {
        "name": sheet.name,
        "health": sheet.max_health,
        "defence": sheet.defence,
        "initiative": sheet.initiative,
        "level": json_number(sheet.level),
        "xp": sheet.xp_value,
        "attacks": [
            {"name": one.name, "bonus": one.bonus, "damage": _whole_damage(one)}
            for one in sheet.abilities
            if one.resolve == "attack" and not one.routine
        ],
        "abilities": list(map(_ability_as_json, sheet.abilities)),
        "resources": {one.name: one.maximum for one in sheet.resources},
        "kind": sheet.kind,
        "master": master or None,
        "stamina": sheet.max_stamina,
        "trained": sheet.trained,
        "parry": sheet.parry if sheet.trained or sheet.parry else None,
        "skill": sheet.skill,
        "armour": sheet.armour,
        "inventory": {one.name: one.count for one in sheet.inventory},
        "ignores": list(sheet.ignores),
        "immune": list(sheet.immune),
        "routine": list(_routine_of(sheet)),
    }


def _routine_of(sheet: "Sheet") -> tuple[str, ...]:
    """The first that takes its turn."""
    return next((one.routine for one in sheet.abilities if one.routine and not one.free), ())


def _ability_as_json(ability: "Ability") -> dict[str, object]:
    """A routine rolls nothing itself."""
    kind = "automatic" if ability.routine else ability.resolve
    checks = kind == "check" or (kind == "attack" and bool(ability.skill))
    return {
        "name": ability.name,
        "kind": kind,
        "bonus": ability.bonus if kind == "attack" else None,
        "damage": _whole_damage(ability) if ability.parts and not ability.routine else None,
        "skill": ability.skill if checks else None,
        "difficulty": ability.difficulty if checks else None,
        "healing": ability.healing or None,
    }


def _whole_damage(attack: "Ability") -> str:
    return "+".join(part.dice for part in attack.parts).replace("+-", "-") or "0"
