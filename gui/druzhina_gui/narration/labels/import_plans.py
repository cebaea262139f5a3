"""Words for an import's plan: what changes, what it asks, and what each answer does."""

from collections.abc import Callable, Iterator
from textwrap import shorten

from druzhina_core.campaign.entries import PLAYED, CampaignEntry, Key, Kind, Standing
from druzhina_core.campaign.ledger import negated, summed
from druzhina_core.campaign.records import holdings
from druzhina_core.model.party import Member
from druzhina_core.storage.encounters import standing_of
from druzhina_core.transfer.fights import Step
from druzhina_core.transfer.planning import HolderChange, Plan
from druzhina_core.transfer.questions import Answer, Question, Topic
from druzhina_gui.i18n import later, plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.dates import word_day
from druzhina_gui.narration.labels.few_names import few_names
from druzhina_gui.narration.labels.moves import name_change
from druzhina_gui.narration.labels.terms import phrase

_LONGEST_NAME = 60
_SITUATIONS: dict[Topic, str] = {
    "diverged": later("“{name}” went one way here, and another way in the file."),
    "replayed": later("In the file, the last steps of “{name}” were undone and played anew."),
    "undone": later("In the file, the last steps of “{name}” are undone."),
    "taken_back": later("In the file, the results of “{name}” were taken back."),
    "paid_otherwise": later("In the file, “{name}” has not paid the party what it has paid here."),
    "erased_there": later("In the file, “{name}” is erased."),
    "erased_here": later("The file has “{name}”, which was erased here."),
    "play_undone": later("Undone in the file: {name}."),
    "sheet": later("{name}: the player's sheet and the campaign disagree."),
    "sheet_and_payout": later("{name}: one laptop took the player's sheet, while the other paid a reward."),
}
_OF_A_VERSION: dict[Answer, str] = {
    "both": later("Both versions are kept"),
    "theirs": later("The file's version is taken"),
    "ours": later("It stays as it is here"),
}
_ANSWERS: dict[tuple[Topic, Answer], str] = {
    ("diverged", "theirs"): later("The file's version is taken, and ours goes to the trash"),
    ("undone", "theirs"): later("They are undone here too"),
    ("taken_back", "theirs"): later("They are taken back here too"),
    ("paid_otherwise", "theirs"): later("It pays as in the file"),
    ("erased_there", "theirs"): later("It is erased here too"),
    ("erased_here", "theirs"): later("It is brought back"),
    ("erased_here", "ours"): later("It stays erased, and is left out"),
    ("play_undone", "theirs"): later("It is undone here too"),
    ("sheet", "ours"): later("The campaign's figures stay"),
    ("sheet", "theirs"): later("The sheet's figures are taken"),
    ("sheet_and_payout", "ours"): later("The campaign's figures stay"),
    ("sheet_and_payout", "theirs"): later("The sheet's figures are taken"),
    ("sheet_and_payout", "both"): later("The reward is added to the sheet's figures"),
}
_SHELVES: dict[Kind, str] = {
    **terms.COLLECTIONS,
    "rules": later("House rules"),
    "rolls": later("Saved rolls"),
    "nights": terms.COLLECTIONS["notes"],
    "closed": terms.COLLECTIONS["notes"],
}


def word_question(question: Question) -> str:
    name = _word_play(question.entry) if question.entry else question.subject
    sentences = [tr(_SITUATIONS[question.topic]).format(name=name)]
    if question.versions:
        ours, theirs = (
            f"{tr(terms.STAGES[one.stage])}, {plural('{n} step', '{n} steps', one.steps)}" for one in question.versions
        )
        sentences.append(tr("Here: {ours}. In the file: {theirs}.").format(ours=ours, theirs=theirs))
    sentences += [
        tr("In the campaign, {what}: {ours}; on the sheet: {theirs}.").format(
            what=one.name or tr("XP"), ours=terms.number(one.ours), theirs=terms.number(one.theirs)
        )
        for one in question.figures
    ]
    if question.topic in ("diverged", "replayed", "erased_here", "erased_there") and question.at_stake:
        sentences.append(tr("It has not paid the party the same there as here."))
    elif question.topic in ("sheet", "sheet_and_payout") and question.at_stake:
        sentences.append(tr("The results of a fight are yet to be applied, and the sheet may include them."))
    return " ".join(sentences)


def word_answer(question: Question, answer: Answer) -> str:
    return tr(_ANSWERS.get((question.topic, answer)) or _OF_A_VERSION[answer])


def word_answered(plan: Plan) -> list[str]:
    """Each question, with the answer that the plan goes by."""
    return [f"{word_question(one)} {word_answer(one, one.answer(plan.answers))}." for one in plan.questions]


def word_figures(plan: Plan) -> list[str]:
    return [
        f"{hero}, {one.name or tr('XP')}: {terms.number(one.ours)} → {terms.number(one.theirs)}."
        for hero, one in plan.figures
    ]


def word_left_out(plan: Plan) -> list[str]:
    """What the file has, and the plan passes over without a question."""
    titles = [_title(step) for step in plan.steps if step.match.undone_here]
    return [tr("Steps that were undone here stay undone: {names}.").format(names=few_names(titles))] * bool(titles)


def word_changes(plan: Plan) -> list[str]:
    """Of one of the app's own files."""
    changes = [*_word_encounters(plan), *_word_party(plan), *_word_records(plan)]
    nothing = (
        tr("With these answers, nothing changes.") if plan.questions else tr("Nothing here is new to the campaign.")
    )
    return changes or [tr("Only the campaign's history changes.") if plan.entries else nothing]


def _word_play(entry: CampaignEntry) -> str:
    return phrase(", ", name_change(entry), entry.reason, word_day(entry.at.date()) if entry.at else "")


def _title(step: Step) -> str:
    filed, row = step.match.filed, step.match.row
    return filed.title if filed else str(row.title) if row else ""


def _moved(mark: Callable[[Standing], bool], to: bool) -> Callable[[Step], bool]:
    def has_moved(step: Step) -> bool:
        row, after = step.match.row, step.standing
        return bool(row and after and mark(after) == to != mark(standing_of(row)))

    return has_moved


def _word_encounters(plan: Plan) -> Iterator[str]:
    def is_new(step: Step, *, deleted: bool) -> bool:
        filed = step.match.filed
        return step.action in ("add", "replace") and filed is not None and filed.deleted == deleted

    groups: tuple[tuple[str, Callable[[Step], bool]], ...] = (
        (tr("New encounters: {names}."), lambda step: is_new(step, deleted=False)),
        (tr("Brought up to date: {names}."), lambda step: step.action == "follow"),
        (tr("Into the archive: {names}."), _moved(lambda one: one.archived, True)),
        (tr("Out of the archive: {names}."), _moved(lambda one: one.archived, False)),
        (
            tr("Into the trash: {names}."),
            lambda step: is_new(step, deleted=True) or _moved(lambda one: one.trashed, True)(step),
        ),
        (tr("Out of the trash: {names}."), _moved(lambda one: one.trashed, False)),
        (tr("Erased: {names}."), lambda step: step.action == "erase"),
    )
    for words, belongs in groups:
        if titles := [_title(step) for step in plan.steps if belongs(step)]:
            yield words.format(names=few_names(titles))


def _word_party(plan: Plan) -> Iterator[str]:
    if come := [
        after.sheet.name + (f" ({tr('XP')} {terms.number(after.earned_xp)})" if after.earned_xp else "")
        for before, after in plan.party
        if before is None and isinstance(after, Member)
    ]:
        yield tr("Now in the party: {name}.").format(name=", ".join(come))
    yield from filter(None, map(_word_holder, plan.party))


def _word_holder(change: HolderChange) -> str:
    before, after = change
    if after is None:
        return tr("Leaves the party: {name}.").format(name=before.sheet.name) if isinstance(before, Member) else ""
    items = summed(holdings(after), negated(holdings(before) if before else {}))
    things = few_names([f"{name} {terms.signed(count)}" for name, count in items.items()])
    if not isinstance(after, Member):
        stash = terms.capital(tr("the party's stash"))
        return things and f"{stash}: {things}."
    if not isinstance(before, Member):
        return ""
    figures = (
        (tr("Name"), before.sheet.name, after.sheet.name),
        (tr("XP"), terms.number(before.earned_xp), terms.number(after.earned_xp)),
        (tr("Level"), terms.level(before.sheet.level), terms.level(after.sheet.level)),
        (tr("Health"), *(f"{one.vitals.health}/{one.sheet.max_health}" for one in (before, after))),
        (tr("Status"), *(tr(terms.STATUSES[one.vitals.status]) for one in (before, after))),
    )
    told = [f"{name} {old} → {new}" for name, old, new in figures if old != new]
    return f"{before.sheet.name}: {phrase(' · ', *told, things) or tr('changes to the sheet')}."


def _word_shelves(plan: Plan) -> Iterator[str]:
    """By name, where records have one."""
    names: dict[Key, str] = {}
    places: dict[Key, str] = {}
    for line in (line for entry in plan.archive.journal for line in entry.lines):
        name = next((line.values[field] for field in ("name", "title", "text") if field in line.values), None)
        if isinstance(name, str):
            names[line.key] = shorten(name.removesuffix("."), _LONGEST_NAME, placeholder="…")
    for line in (line for entry in plan.entries if entry.what not in ("starter", "merge") for line in entry.lines):
        if line.kind not in ("party", "stash"):
            places[line.key] = line.place or places.get(line.key, "live")
    shelves: dict[tuple[bool, str], list[str]] = {}
    for key, place in places.items():
        shelves.setdefault((place != "live", tr(_SHELVES[key[0]])), []).append(names.get(key, ""))
    for (removed, page), found in sorted(shelves.items()):
        words = tr("{page}, removed: {names}.") if removed else tr("{page}, new or changed: {names}.")
        quoted = [tr("“{name}”").format(name=one) for one in found]
        yield words.format(page=page, names=few_names(quoted) if all(found) else len(found))


def _word_records(plan: Plan) -> Iterator[str]:
    # What was spent, found or handed over shows in who holds what.
    if between := [name_change(one) for one in plan.entries if one.what in ("award", "rest")]:
        yield tr("Between fights: {names}.").format(names=few_names(between))
    yield from _word_shelves(plan)
    known = {entry.id for entry in plan.entries}
    edits = {
        one.id: one for one in plan.archive.journal if one.what not in (*PLAYED, "erasure") and one.id not in known
    }
    if undone := [name_change(edits[one.target]) for one in plan.entries if one.what == "undo" and one.target in edits]:
        yield tr("Undone in the file: {name}.").format(name=few_names(undone))
