"""Tells the GM what an import has brought."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QEvent

from druzhina_core.model.party import Member
from druzhina_core.transfer.importing import Imported
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.few_names import few_names
from druzhina_gui.narration.labels.terms import phrase


def word_import(done: Imported) -> str:
    plan = done.plan
    if not (done.entry or plan.skipped):
        return tr("Nothing was imported.") if plan.questions else tr("Nothing here is new to the campaign.")
    # The house rules and the stash have no names.
    skipped = few_names(plan.skipped) if all(plan.skipped) else len(plan.skipped)
    members = [(before, after) for before, after in plan.party if isinstance(after, Member)]
    joined = [after.sheet.name for before, after in members if before is None]
    changed = [_with_gain(before, after) for before, after in members if isinstance(before, Member)]
    brought = _brought(done)
    return phrase(
        " ",
        tr("Imported: {count}.").format(count=brought) if brought else "",
        tr("Now in the party: {name}.").format(name=few_names(joined)) if joined else "",
        tr("Updated in the party: {names}.").format(names=few_names(changed)) if changed else "",
        word_new_conditions(plan.conditions),
        tr("Skipped as duplicates: {skipped}.").format(skipped=skipped) if plan.skipped else "",
        tr("Replaced, and now in the trash: {n}.").format(n=plan.replaced) if plan.replaced else "",
        tr("File → Undo the last import takes it back.") if done.entry else "",
    )


def _brought(done: Imported) -> str:
    """All but the party's members, who are named."""
    kinds = Counter(kind for kind, _ in done.plan.records if kind != "party")
    creatures, items, fights = kinds.pop("bestiary", 0), kinds.pop("items", 0), len(done.encounters)
    others = kinds.total() if done.plan.records or fights else len(done.plan.entries)
    return phrase(
        ", ",
        plural("{n} creature", "{n} creatures", creatures) if creatures else "",
        plural("{n} encounter", "{n} encounters", fights) if fights else "",
        plural("{n} item", "{n} items", items) if items else "",
        plural("{n} campaign record", "{n} campaign records", others) if others else "",
    )


def _with_gain(before: Member, after: Member) -> str:
    gain = after.earned_xp - before.earned_xp
    return after.sheet.name + (f" ({terms.signed(gain)} {tr('XP')})" if gain else "")


def word_new_conditions(names: Sequence[str]) -> str:
    return tr("New conditions in the campaign: {names}.").format(names=few_names(names)) if names else ""


def notify_at_once(desk: Desk, message: str) -> None:
    """The notice takes its room now, or it would hide the new row that the table is about to scroll to."""
    desk.notified.emit(message, False)
    QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
