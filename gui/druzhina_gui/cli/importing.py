"""druzhina import"""

from argparse import ArgumentParser
from pathlib import Path
from typing import TYPE_CHECKING

from druzhina_core.refusal import Reason, Refusal
from druzhina_gui.cli.common import Arguments, campaign_path, json_number, offer_json, open_campaign, print_json
from druzhina_gui.i18n import later, tr

if TYPE_CHECKING:
    from druzhina_core.model.ability import Ability
    from druzhina_core.model.sheet import Sheet

NAME = "import"
ABOUT = later("import a table, stat blocks, a JSON file or a folder of notes")


def add_arguments(parser: ArgumentParser) -> None:
    offer_json(parser)
    parser.add_argument("source", metavar="F", type=Path)
    parser.add_argument("--dry-run", action="store_true", help=tr("only show what would be imported"))


def run(arguments: Arguments) -> None:
    from druzhina_core.exchange.sources import read_source
    from druzhina_core.model.house_rules import HouseRules
    from druzhina_core.transfer.comparison import compare
    from druzhina_core.transfer.importing import import_archive
    from druzhina_core.transfer.reading import read
    from druzhina_gui.examples.starter import awaited_conditions, install_conditions
    from druzhina_gui.narration.import_problems import word_problem
    from druzhina_gui.narration.terms import blank_encounter

    source = read_source(arguments.source)
    reading, skipped, conditions = None, [], []
    if campaign_path(arguments).exists():
        with open_campaign(arguments) as campaign:
            blank = blank_encounter(campaign.house_rules())
            reading = read(source, blank, campaign=campaign, awaited=awaited_conditions(campaign))
            skipped = compare(campaign, reading.archive).conflicts()
    reading = reading or read(source, blank_encounter(HouseRules()), awaited=awaited_conditions(None))
    titles = [one.title for one in reading.archive.encounters]
    if not (
        reading.sheets()
        or titles
        or reading.archive.items
        or reading.archive.journal
        or reading.archive.settings
        or reading.problems
    ):
        raise Refusal(Reason.IMPORT_EMPTY)
    if not arguments.dry_run:
        with open_campaign(arguments, write=True) as campaign:
            # Otherwise the library would take a condition from the first creature, with that one's length.
            if not reading.archive.journal and any(
                one.condition for sheet in reading.sheets() for one in sheet.abilities
            ):
                install_conditions(campaign)
            done = import_archive(campaign, reading.archive, "skip", source=arguments.source.absolute().name)
            skipped, conditions = done.skipped, done.conditions
    problems = [
        *map(word_problem, reading.problems),
        *(
            tr("Skipped, as the campaign already has it: {name}").format(name=name or tr("House rules"))
            for name in skipped
        ),
    ]
    if arguments.json:
        print_json(
            {
                "creatures": [_as_json(sheet) for sheet in reading.sheets()],
                "encounters": titles,
                "items": [{"name": one.name, "level": json_number(one.level)} for one in reading.items()],
                "problems": problems,
            }
        )
        return
    found = tr("Creatures: {creatures}. Encounters: {encounters}. Skipped as duplicates: {skipped}.")
    print(
        *problems, found.format(creatures=len(reading.sheets()), encounters=len(titles), skipped=len(skipped)), sep="\n"
    )
    if reading.items():
        print(tr("Items: {items}.").format(items=len(reading.items())))
    if conditions:
        print(tr("New conditions in the campaign: {names}.").format(names=", ".join(conditions)))
    if arguments.dry_run:
        print(tr("A dry run: nothing was imported."))


def _as_json(sheet: "Sheet") -> dict[str, object]:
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
    }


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
    }


def _whole_damage(attack: "Ability") -> str:
    return "+".join(part.dice for part in attack.parts).replace("+-", "-") or "0"
