"""Files of the Improved Initiative tracker: stat blocks, characters, saved encounters and backups."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from druzhina_core.importers import values
from druzhina_core.importers.formats.fields import Fields, as_fields, as_items, decoded, name_of
from druzhina_core.importers.formats.findings import Findings
from druzhina_core.importers.formats.improved_initiative_blocks import current_health, is_set, read_stat_block
from druzhina_core.importers.found import Character, Document, FoundEncounter, Problem, ProblemKind
from druzhina_core.importers.prose.entry import Entry, text_of
from druzhina_core.importers.text import one_line
from druzhina_core.model.encounter import MAX_COMBATANTS
from druzhina_core.refusal import Reason, Refusal

_OLD_PREFIX = "ImprovedInitiative."
_PLAYERS = "PlayerCharacters"  # Before characters were persistent.
_SHELVES = {"Creatures", "PersistentCharacters", _PLAYERS, "SavedEncounters", "AutoSavedEncounters", "Spells"}
_TELLTALE = {"HP", "AC", "Abilities", "InitiativeModifier", "Challenge", "Player", "Actions", "StatBlock", "Combatants"}


def is_improved_initiative(value: Any) -> bool:
    keys = (as_fields(item).keys() for item in as_items(value))
    return _is_backup(value) or any(one & _TELLTALE or one == {"Name"} for one in keys)


def read_improved_initiative(documents: Sequence[Document], findings: Findings) -> None:
    for file, value in documents:
        entries = list(_backup_entries(value)) if _is_backup(value) else [("", "", item) for item in as_items(value)]
        sizes = [len(_combatants(item)) for *_, item in entries]
        findings.count(len(entries) + sum(sizes))
        if max(sizes, default=0) > MAX_COMBATANTS:
            findings.refuse(file, Refusal(Reason.TOO_MANY_COMBATANTS, limit=MAX_COMBATANTS))
            continue
        before, problems = len(findings.creatures), findings.problems_of(file)
        for done, (shelf, identifier, item) in enumerate(entries):
            findings.progress(done, len(entries))
            if shelf != "Spells":
                _add(shelf, identifier, item, done + 1, problems, findings)
        if (creatures := findings.creatures[before:]) and not any(sheet.xp_value for sheet in creatures):
            problems.insert(0, Problem(ProblemKind.MISSING_COLUMN, field="xp_value", used="0"))
        if spells := sum(shelf == "Spells" for shelf, *_ in entries):
            problems.insert(0, Problem(ProblemKind.SPELLS_SKIPPED, value=str(spells)))


def _is_backup(value: Any) -> bool:
    shelves = (_OLD_PREFIX, *(f"{shelf}." for shelf in _SHELVES))
    return any(key.startswith(shelves) for key in as_fields(value))


def _backup_entries(backup: Fields) -> Iterator[tuple[str, str, Any]]:
    """Each with its shelf and its identifier."""
    for key, item in backup.items():
        short = key.removeprefix(_OLD_PREFIX)
        shelf, _, identifier = short.partition(".")
        # The rest is indexes and settings, and old copies of what the tracker has since moved to a new key.
        if shelf in _SHELVES and identifier and (short == key or short not in backup):
            yield shelf, identifier, decoded(item)


def _combatants(item: Any) -> list[Any]:
    return as_items(as_fields(item).get("Combatants", as_fields(item).get("Creatures")))


def _add(shelf: str, identifier: str, item: Any, number: int, problems: list[Problem], findings: Findings) -> None:
    if isinstance(item, dict) and (item.keys() & {"Combatants", "Creatures"} or shelf.endswith("Encounters")):
        title = name_of(item, "Name") or one_line(text_of(identifier))
        if Entry(number, title, problems).fits({"title": title}):
            characters = (_character(combatant, number, problems) for combatant in _combatants(item))
            findings.encounters.append(FoundEncounter(title, tuple(filter(None, characters))))
    elif character := _character(item, number, problems, player=shelf == _PLAYERS):
        if character.player:
            findings.party.append(character)
            return
        findings.keep(character.sheet, "")
        if character.health != character.sheet.max_health:  # The bestiary keeps no wounds.
            entry = Entry(number, character.sheet.name, problems)
            entry.report(ProblemKind.LEFT_OUT, "CurrentHP", str(character.health))


def _character(item: Any, number: int, problems: list[Problem], player: bool = False) -> Character | None:
    """From a bare stat block, or from a character or combatant that holds one."""
    block = decoded(item.get("StatBlock", item.get("Statblock", item))) if isinstance(item, dict) else None
    if not isinstance(block, dict):
        Entry(number, "", problems).report(ProblemKind.NOT_A_CREATURE, value=text_of(item))
        return None
    alias = name_of(item, "Alias")
    name = name_of(item, "Name") or name_of(block, "Name") or alias
    entry = Entry(number, name, problems)
    if not name:
        entry.report(ProblemKind.NO_NAME, value=text_of(block))
        return None
    if player:
        block = {**block, "Player": "player"}
    if notes := block is not item and text_of(item.get("Notes") or item.get("CurrentNotes")):
        entry.kept.append(notes)
    sheet = read_stat_block(block, name, entry)
    if "MaxHP" in item:  # Older encounters keep a rolled maximum beside the stat block.
        maximum, _ = entry.read("MaxHP", item["MaxHP"], values.health, (sheet.max_health, ""), "")
        sheet = replace(sheet, max_health=maximum)
    for key in ("TemporaryHP", "Tags"):
        if block is not item and is_set(item.get(key)):
            entry.report(ProblemKind.LEFT_OUT, key, text_of(item[key]))
    health = current_health(item, sheet, entry)
    character = Character(sheet, health, alias, is_set(item.get("Hidden")), player=sheet.kind == "hero")
    return character if entry.fits(character) else None
