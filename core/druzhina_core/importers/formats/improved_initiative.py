"""Files of the Improved Initiative tracker: stat blocks, characters, saved encounters and backups."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from druzhina_core.importers import values
from druzhina_core.importers.formats.improved_initiative_blocks import as_list, current_health, is_set, read_stat_block
from druzhina_core.importers.found import Character, Found, FoundEncounter, Problem, ProblemKind
from druzhina_core.importers.grid import MAX_ROWS
from druzhina_core.importers.prose.entry import Entry, text_of
from druzhina_core.importers.text import one_line
from druzhina_core.model.encounter import MAX_COMBATANTS
from druzhina_core.model.sheet import Sheet
from druzhina_core.progress import PROGRESS_STEP, Progress, no_progress
from druzhina_core.refusal import Reason, Refusal

_OLD_PREFIX = "ImprovedInitiative."
_PLAYERS = "PlayerCharacters"  # Before characters were persistent.
_SHELVES = {"Creatures", "PersistentCharacters", _PLAYERS, "SavedEncounters", "AutoSavedEncounters", "Spells"}
_TELLTALE = {"HP", "AC", "Abilities", "InitiativeModifier", "Challenge", "Player", "Actions", "StatBlock", "Combatants"}


def read_improved_initiative(value: Any, progress: Progress = no_progress) -> Found:
    entries = _entries(value)
    if sum(1 + len(_combatants(item)) for _, item in entries) > MAX_ROWS:
        raise Refusal(Reason.IMPORT_TOO_MANY_ROWS, limit=MAX_ROWS)
    reader = _Reader()
    for index, (key, item) in enumerate(entries):
        if index % PROGRESS_STEP == 0 or _combatants(item):
            progress(index, len(entries))
        reader.add(index + 1, key, item)
    progress(len(entries), len(entries))
    return reader.found()


def _entries(value: Any) -> list[tuple[str, Any]]:
    """Each entry with its key in a backup, or with "" elsewhere."""
    if isinstance(value, dict) and any(map(_is_backup_key, value)):
        return list(_backup_entries(value))
    items = as_list(value)
    if value == []:
        raise Refusal(Reason.IMPORT_EMPTY)
    if not any(isinstance(item, dict) and (item.keys() & _TELLTALE or item.keys() == {"Name"}) for item in items):
        raise Refusal(Reason.IMPORT_FOREIGN_JSON)
    return [("", item) for item in items]


def _is_backup_key(key: str) -> bool:
    shelf, _, identifier = key.partition(".")
    return key.startswith(_OLD_PREFIX) or (shelf in _SHELVES and bool(identifier))


def _backup_entries(backup: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, item in backup.items():
        short = key.removeprefix(_OLD_PREFIX)
        shelf, _, identifier = short.partition(".")
        # The rest is indexes and settings, and old copies of what the tracker has since moved to a new key.
        if shelf in _SHELVES and identifier and (short == key or short not in backup):
            yield short, _decoded(item)


def _decoded(item: Any) -> Any:
    try:
        return msgspec.json.decode(item) if isinstance(item, str) else item
    except (ValueError, msgspec.DecodeError, RecursionError):
        return item


def _is_encounter(item: Any) -> bool:
    return isinstance(item, dict) and ("Combatants" in item or "Creatures" in item)


def _combatants(item: Any) -> list[Any]:
    return as_list(item.get("Combatants", item.get("Creatures"))) if _is_encounter(item) else []


def _name(item: dict[str, Any], key: str = "Name") -> str:
    return one_line(text_of(item.get(key)))


class _Reader:
    def __init__(self) -> None:
        self.creatures: list[Sheet] = []
        self.party: list[Character] = []
        self.encounters: list[FoundEncounter] = []
        self.problems: list[Problem] = []
        self.spells = 0

    def found(self) -> Found:
        general = []
        if self.spells:
            general.append(Problem(ProblemKind.SPELLS_SKIPPED, value=str(self.spells)))
        if self.creatures and not any(sheet.xp_value for sheet in self.creatures):
            general.append(Problem(ProblemKind.MISSING_COLUMN, field="xp_value", used="0"))
        # Six copies of one goblin have the same problem once.
        problems = dict.fromkeys([*general, *self.problems])
        return Found(tuple(self.creatures), tuple(self.party), tuple(self.encounters), tuple(problems))

    def add(self, number: int, key: str, item: Any) -> None:
        shelf, _, identifier = key.partition(".")
        if shelf == "Spells":
            self.spells += 1
        elif _is_encounter(item) or (shelf.endswith("Encounters") and isinstance(item, dict)):
            self.add_encounter(number, _name(item) or one_line(text_of(identifier)), item)
        elif character := self.character(number, item, player=shelf == _PLAYERS):
            if character.player:
                self.party.append(character)
                return
            self.creatures.append(character.sheet)
            if character.health != character.sheet.max_health:  # The bestiary keeps no wounds.
                entry = Entry(number, character.sheet.name, self.problems)
                entry.report(ProblemKind.LEFT_OUT, "CurrentHP", str(character.health))

    def add_encounter(self, number: int, title: str, item: dict[str, Any]) -> None:
        if len(combatants := _combatants(item)) > MAX_COMBATANTS:
            raise Refusal(Reason.TOO_MANY_COMBATANTS, limit=MAX_COMBATANTS)
        characters = (self.character(number, combatant) for combatant in combatants)
        if Entry(number, title, self.problems).fits({"title": title}):
            self.encounters.append(FoundEncounter(title, tuple(one for one in characters if one)))

    def character(self, number: int, item: Any, player: bool = False) -> Character | None:
        """From a bare stat block, or from a character or combatant that holds one."""
        block = _decoded(item.get("StatBlock", item.get("Statblock", item))) if isinstance(item, dict) else None
        if not isinstance(block, dict):
            Entry(number, "", self.problems).report(ProblemKind.NOT_A_CREATURE, value=text_of(item))
            return None
        alias = _name(item, "Alias")
        name = _name(item) or _name(block) or alias
        entry = Entry(number, name, self.problems)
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
