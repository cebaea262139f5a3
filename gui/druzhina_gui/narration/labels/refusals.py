"""Why something was not done, in one sentence."""

from druzhina_core.refusal import Reason, Refusal
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.settings import SETTINGS

MESSAGES = {
    Reason.EXPRESSION_EMPTY: later("Type a number or dice, such as 2d6+3."),
    Reason.EXPRESSION_TOO_LONG: later("An expression can have at most {limit} characters."),
    Reason.TOO_MANY_BRACKETS: later("Position {position}: at most {limit} levels of brackets."),
    Reason.TOO_MANY_DICE: later("A roll can have at most {limit} dice."),
    Reason.NUMBER_TOO_LARGE: later("Position {position}: numbers can go up to {limit}."),
    Reason.LEFTOVER_TEXT: later("Position {position}: cannot read “{text}”."),
    Reason.EXPECTED_VALUE: later("Position {position}: a number or dice should stand here."),
    Reason.UNCLOSED_BRACKET: later("Position {position}: this bracket is never closed."),
    Reason.BAD_DIE: later("Position {position}: a die needs 1 to {limit} sides."),
    Reason.NO_DICE: later("Position {position}: roll at least one die."),
    Reason.BAD_KEEP: later("Position {position}: keep 1 to {limit} of these dice."),
    Reason.DIVISION_BY_ZERO: later("Position {position}: this could divide by zero."),
    Reason.POOL_WITH_NUMBER: later("Position {position}: a pool adds only dice. Did you mean {suggestion}?"),
    Reason.POOL_MIXED: later("Position {position}: a pool only adds and subtracts pools, as in 7d+2d."),
    Reason.POOL_NOT_A_SUM: later("A pool counts successes, not points. Did you mean {suggestion}?"),
    Reason.NOT_FACES: later("Cannot read “{text}” as dice. Type the numbers that they show."),
    Reason.WRONG_DICE_COUNT: later("Wrong number of dice: {given} typed, {needed} needed."),
    Reason.NO_SUCH_FACE: later("A d{sides} cannot show {face}."),
    Reason.TOTAL_AS_FACE: later("A d{sides} cannot show {face}. For a total, type ={face}."),
    Reason.IMPOSSIBLE_TOTAL: later("This roll gives {low} to {high}, and cannot make {total}."),
    Reason.BAD_VALUE: later("{field}: this value cannot be used."),
    Reason.NOT_A_DATE: later("“{text}” is not a date. Write it as 19.12.2026."),
    Reason.LEVELS_OUT_OF_ORDER: later("Each level must take more XP than the one before."),
    Reason.NOT_A_NUMBER: later("{field}: a number is needed, not “{text}”."),
    Reason.OUT_OF_RANGE: later("{field}: the value must be {bound}."),
    Reason.TOO_LONG: later("{field}: too long. The limit is {limit} characters."),
    Reason.TOO_MANY: later("{field}: too many. The limit is {limit}."),
    Reason.NAME_NEEDED: later("Type a name."),
    Reason.TEXT_NEEDED: later("Type a few words, or press Esc."),
    Reason.NO_SUCH_COMBATANT: later("That combatant is no longer in the encounter."),
    Reason.NO_SUCH_SIDE: later("That side is no longer in the encounter."),
    Reason.NO_SUCH_EFFECT: later("That effect has already ended."),
    Reason.NO_ATTACK: later("{name}: there is no such attack on the sheet."),
    Reason.NO_SUCH_PART: later("“{name}” lists “{part}”, but the sheet has no ability of that name."),
    Reason.NOBODY_SELECTED: later("Select a row of the table first."),
    Reason.TOO_MANY_COMBATANTS: later("An encounter holds at most {limit} combatants."),
    Reason.SIDE_IN_USE: later("“{name}” is in use. Move or remove its members first."),
    Reason.LAST_SIDE: later("An encounter needs at least one side."),
    Reason.OWN_MASTER: later("Nobody can be their own master, directly or through others."),
    Reason.SELF_ATTACK: later("The attacker is selected. Select the target instead."),
    Reason.NOBODY_TO_FIGHT: later("Add someone who is not in reserve first."),
    Reason.NOBODY_CAN_ACT: later("Nobody is able to take this turn."),
    Reason.NOT_STARTED: later("The fight has not started yet."),
    Reason.ALREADY_STARTED: later("The fight has already started."),
    Reason.ALREADY_ENDED: later("The fight is over. Resume it from the Fight menu to go on."),
    Reason.NOT_ENDED: later("The fight is not over."),
    Reason.ONLY_AN_EXAMPLE: later(
        "This is an example, so its results stay out of your party. To try them, choose File → Open the examples."
    ),
    Reason.ALREADY_IN_FIGHT: later("{name} is already in the fight."),
    Reason.NO_SUCH_CUE: later("That cue is gone."),
    Reason.NOBODY_ACTS_LATER: later("Nobody else is left to act in this round."),
    Reason.HAS_NO_TURN_LEFT: later("{name} has no turn left in this round."),
    Reason.NO_COPIES: later("A group takes two or more copies of one creature, on one side."),
    Reason.GROUP_NAME_TAKEN: later("This side already has a group named “{name}”."),
    Reason.NOTHING_TO_TAKE: later("There is nothing to take, in the stash or from a friend."),
    Reason.NO_BODIES: later("There is no body to raise."),
    Reason.NOT_A_BODY: later("{name} cannot be raised: only the dead can, and never the summoned."),
    Reason.NOT_DYING: later("{name} is not dying."),
    Reason.NO_SUCH_RESOURCE: later("The sheet has no resource named “{name}”."),
    Reason.ITEM_IS_GONE: later("There is no “{name}” left to take."),
    Reason.SUMMONS_TOO_DEEP: later("“{name}” summons others, and so cannot be summoned."),
    Reason.NO_PROPOSAL: later("The app has no turn to play now."),
    Reason.NOT_IN_ORDER: later("{name} has not joined the fight yet."),
    Reason.RULE_IS_OFF: later("This rule is switched off in the house rules."),
    Reason.NO_QUESTION: later("No question is waiting for this answer."),
    Reason.NO_SUCH_OPTION: later("That is not one of the options."),
    Reason.NOTHING_TO_REOPEN: later("The last action had no rolls or choices to reopen."),
    Reason.NO_ARMIES: later("Raise the armies first."),
    Reason.NO_SUCH_ARMY: later("That army is no longer in the encounter."),
    Reason.NO_ENEMY_ARMY: later("{name} has no hostile army to fight. Add one, or make the sides hostile."),
    Reason.ARMY_HAS_FOUGHT: later("“{name}” has already fought, so it stays in the record."),
    Reason.NO_BATTLE: later("No battle is under way."),
    Reason.NO_DUEL_TO_REWARD: later("No army has won a duel in this battle turn."),
    Reason.NO_BATTLE_NUMBERS: later("Skill dice or armour are missing: {names}. Type them on the sheet."),
    Reason.BAD_BATTLE_NUMBERS: later("Type the skill dice and the armour, as 7 5: a pair for each, or one for all."),
    Reason.NO_DUEL: later("There is no such duel."),
    Reason.NO_ROOM_FOR_DUEL: later("A duel cannot start while another duel or a fight is under way."),
    Reason.DUEL_NEEDS_TWO: later("Choose at least two fighters."),
    Reason.CANNOT_DUEL: later("{name} is in no state to fight a duel."),
    Reason.BATTLE_NOT_OVER: later("Fates are rolled after the battle has ended."),
    Reason.NOT_IN_BATTLE: later("{name} takes no part in the battle."),
    Reason.ALL_HAVE_ROLLED: later("Everyone has rolled already."),
    Reason.CANNOT_GUARD: later("{name} cannot guard themselves, or the same character twice."),
    Reason.NOT_A_MINION: later("{name} is not the minion of a winning hero or zombie."),
    Reason.NOT_A_WINNER: later("{name} is not among the winners."),
    Reason.NO_SUCH_LOOT: later("That item is no longer in the loot."),
    Reason.FATES_PENDING: later("Roll the bodyguards' fates first ({name})."),
    Reason.ALREADY_APPLIED: later("The results are applied. Take them back before changing this encounter."),
    Reason.NOT_APPLIED: later("The results have not been applied."),
    Reason.PARTY_IS_EMPTY: later("The party is empty. Add heroes on the Party page."),
    Reason.PARTY_IS_HERE: later("The whole party is here already."),
    Reason.NO_SUCH_ENCOUNTER: later("There is no encounter {id} in {path}."),
    Reason.ENCOUNTER_UNREADABLE: later("The encounter “{title}” is damaged and cannot be read. A backup may have it."),
    Reason.RULE_FAILED: later(
        "The app failed on this question ({cause}). Cancel it with Esc; the fight itself is safe."
    ),
    Reason.UNSOUND_STEP: later("Not done: this would damage the campaign ({cause}). Nothing was changed."),
    Reason.OTHER_VERSION_APPLIED: later(
        "Another version of this fight, “{title}”, is applied. Take its results back first; it may be in the trash."
    ),
    Reason.NO_SUCH_RECORD: later("That entry is no longer in the campaign."),
    Reason.ENCOUNTER_DAMAGED: later(
        "The encounter “{title}” is damaged after step {steps}, and opens up to there. What it paid stays paid. A backup may have the rest."
    ),
    Reason.ENTRY_DAMAGED: later("Entry {number} of the campaign's journal is damaged."),
    Reason.RECORD_DAMAGED: later("The history of “{name}” is damaged. File → Restore a backup may bring it back."),
    Reason.RECORD_DIFFERS: later("“{name}” differs from what the campaign's journal adds up to."),
    Reason.LISTING_DIFFERS: later("The list of encounters disagrees with the journal of “{title}”."),
    Reason.PAYOUT_DIFFERS: later("The results of “{title}” are applied, but their payout does not count."),
    Reason.FILE_CHANGED: later("Another program has changed or replaced {path}. Nothing will be written over it."),
    Reason.FILE_GONE: later("{path} has been renamed, moved or deleted, so nothing can be saved in it."),
    Reason.FILE_OPEN_ELSEWHERE: later("{path} is open on the computer “{host}”, or was not closed there."),
    Reason.CHANGED_ELSEWHERE: later("Not saved: another program changed this encounter. Open it again."),
    Reason.FILE_MISSING: later("There is no file {path}."),
    Reason.FILE_FOREIGN: later("{path} is not a Druzhina campaign."),
    Reason.FILE_DAMAGED: later("{path} is damaged ({cause})."),
    Reason.FILE_TOO_NEW: later("{path} was saved by a newer Druzhina. Update the app to open it."),
    Reason.FILE_READ_ONLY: later("Not saved: {path} is read-only."),
    Reason.FILE_BUSY: later("Not saved: another program is holding {path}."),
    Reason.FILE_IN_USE: later("{path} is open in another Druzhina window."),
    Reason.FILE_LOCKED_FOR_WRITING: later(
        "{path} or its folder is read-only, so nothing could be saved. Copy it elsewhere."
    ),
    Reason.FILE_EXISTS: later("{path} already exists. Choose another name."),
    Reason.CANCELLED: later("Cancelled. Nothing was changed."),
    Reason.NO_HOSTILE_PAIR: later("There is nothing to forecast until two hostile sides have someone to fight with."),
    Reason.OBJECTIVE_ACHIEVED: later("There is nothing to forecast: an objective is already achieved."),
    Reason.FORECAST_FAILED: later("A forecast process stopped unexpectedly. Try again."),
    Reason.NOBODY_CAN_FIGHT: later("Nobody on the players' side can fight. Heal them, or let the party rest."),
    Reason.NO_FITTING_CREATURE: later("The bestiary has no creature that fits and deals damage."),
    Reason.NO_FITTING_LINE_UP: later("The bestiary has nothing else that fits here."),
    Reason.FOES_TOO_STRONG: later("Whatever fits leaves the party less than a 15% chance. Weaker foes are needed."),
    Reason.DISK_FULL: later("Not saved: the disk with {path} is full."),
    Reason.FILE_FAILED: later("Cannot use {path} ({cause})."),
    Reason.CANNOT_WRITE: later("Cannot write {path} ({cause})."),
    Reason.WOULD_OVERWRITE_CAMPAIGN: later("{path} holds a campaign or another database. Choose another name."),
    Reason.PRINTER_FAILED: later("The printer could not be started, or its file could not be written."),
    Reason.UNKNOWN_FORMAT: later("Cannot tell the format of {path}. Use one of: {formats}."),
    Reason.TOO_MANY_PAGES: later("A printout can have at most {limit} pages. Choose less, or save it as text."),
    Reason.PICTURE_CANNOT_READ: later("The picture cannot be read. {cause}"),
    Reason.PICTURE_NOT_COPIED: later("The clipboard has no picture. Copy one first."),
    Reason.PICTURE_NOT_ONE: later("A portrait takes one picture, not several files."),
    Reason.PICTURE_UNSUPPORTED: later("This picture is damaged, or is no PNG, JPEG or WebP."),
    Reason.PICTURE_TOO_LARGE: later("The picture is too large. The limit is {limit} MB."),
    Reason.PICTURE_TOO_MANY_PIXELS: later(
        "The picture is too large: {width}×{height}. The limit is {limit} megapixels."
    ),
    Reason.PICTURE_DAMAGED: later("The picture is damaged, and cannot be shown."),
    Reason.PORTRAITS_DAMAGED: later("Damaged portraits: {count}. Icons stand in for them."),
    Reason.IMPORT_CANNOT_READ: later("Cannot read {path} ({cause})."),
    Reason.IMPORT_EMPTY: later("There is nothing to import here."),
    Reason.IMPORT_TOO_LARGE: later("An import can be at most {limit} MB, unpacked."),
    Reason.IMPORT_TOO_MANY_ROWS: later("An import can have at most {limit} rows."),
    Reason.IMPORT_TOO_MANY_CELLS: later("An import can span at most {columns} columns and {limit} cells."),
    Reason.IMPORT_UNSUPPORTED: later(
        "This kind of file cannot be imported. Use text, Markdown, CSV, TSV, XLSX, ODS or JSON."
    ),
    Reason.IMPORT_OLD_OR_LOCKED: later("This file is in an old format or has a password. Save it as XLSX without one."),
    Reason.IMPORT_DAMAGED: later("The file is damaged and cannot be imported ({cause})."),
    Reason.IMPORT_BAD_ENCODING: later("Line {line} is damaged or in another encoding. Save the file as UTF-8."),
    Reason.IMPORT_BAD_QUOTE: later(
        "Row {row} has a quote that does not close at the end of its cell. Remove it, or save the table from a spreadsheet."
    ),
    Reason.IMPORT_BAD_JSON: later("The JSON is broken at line {line}, position {position}."),
    Reason.IMPORT_FOREIGN_JSON: later(
        "Druzhina does not know this kind of JSON. Copy the stat block as text from where it is shown, and paste that."
    ),
    Reason.IMPORT_FOREIGN_MARKUP: later(
        "XML and web pages cannot be imported. Copy the stat block as text from where it is shown, and paste that."
    ),
    Reason.IMPORT_NOT_UNDERSTOOD: later(
        "No creatures or items found. Paste a whole stat block with its armour class and hit points, a table with a header, or a list of names."
    ),
    Reason.IMPORT_NOTHING_IN_FOLDER: later(
        "No note or JSON file in this folder has a stat block, a hero or an encounter."
    ),
    Reason.IMPORT_TOO_MANY_FILES: later(
        "A folder can have at most {limit} files. Import the folders inside it one by one."
    ),
    Reason.IMPORT_BAD_YAML: later(
        "The YAML is broken at line {line}. Check the indents, and put text with a colon in quotes."
    ),
    Reason.IMPORT_YAML_TOO_COMPLEX: later(
        "A block of YAML can have at most {limit} characters, {levels} levels and {aliases} aliases, which must not swell it tenfold."
    ),
    Reason.IMPORT_NO_NAME_COLUMN: later("No column holds the names. Choose one, or give it the header “Name”."),
}
# Texts and lists that have a limit, and no label of their own among the fields.
LIMITED = {
    **dict.fromkeys(("names", "side_names"), later("Name")),
    **dict.fromkeys(("item", "drops"), later("Item")),
    **dict.fromkeys(("type", "damage_type", "harm_type"), later("Damage type")),
    **dict.fromkeys(("more_damage", "avoidable", "harm"), later("Damage")),
    **dict.fromkeys(("note", "remarks"), later("Notes")),
    "story": later("Story"),
    "mend": later("Healing"),
    "count_dice": later("Count"),
    "cures": later("Conditions"),
    "items": later("Items"),
    "place": later("Where"),
    "objective": later("Objective"),
    "routine": later("In one turn"),
    "sides": later("Sides"),
    "armies": later("Armies"),
    "units": later("Units"),
    "cues": later("Cues"),
    "conducts": later("Conduct"),
    "wound_table": later("Wounds"),
    "locations": later("Location"),
}
WRITE_FAILURES = {
    Reason.FILE_CHANGED,
    Reason.FILE_GONE,
    Reason.CHANGED_ELSEWHERE,
    Reason.FILE_DAMAGED,
    Reason.FILE_READ_ONLY,
    Reason.FILE_BUSY,
    Reason.DISK_FULL,
    Reason.FILE_FAILED,
}


def word_refusal(refusal: Refusal) -> str:
    details = dict(refusal.details)
    if "field" in details:
        setting = next((one for one in SETTINGS if one.field == details["field"]), None)
        field = str(details["field"])
        label = setting.label if setting else LIMITED.get(field)
        if field == "skill" and refusal.reason is Reason.TOO_LONG:  # The skill of a check, and not the skill dice.
            field = "skills"
        details["field"] = tr(label) if label else terms.field_name(field)
    if refusal.reason is Reason.POOL_NOT_A_SUM:
        details["suggestion"] = terms.dice(str(details["suggestion"]))
    return " ".join(tr(MESSAGES[refusal.reason]).format(**details).split())


def word_reset_settings() -> str:
    return tr("A saved setting was damaged, and is back to its default. The campaign itself is not affected.")
