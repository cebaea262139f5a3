"""Tells the GM what an import has brought."""

from PySide6.QtCore import QCoreApplication, QEvent

from druzhina_core.storage.importing import Imported
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.few_names import few_names


def word_import(done: Imported, party_changes: str) -> str:
    if not (done.count or done.entries or done.skipped):
        return tr("Nothing here is new to the campaign.")
    # The house rules and the stash have no names.
    skipped = few_names(done.skipped) if all(done.skipped) else len(done.skipped)
    sentences = (
        tr("Imported: {count}.").format(count=done.count),
        tr("Skipped as duplicates: {skipped}.").format(skipped=skipped) if done.skipped else "",
        f"{tr('Party')}: {party_changes}." if party_changes else "",
        tr("Replaced, and now in the trash: {n}.").format(n=done.replaced) if done.replaced else "",
        tr("File → Undo the last import takes it back.") if done.count or done.entries else "",
    )
    return " ".join(filter(None, sentences))


def notify_at_once(desk: Desk, message: str) -> None:
    """The notice takes its room now, or it would hide the new row that the table is about to scroll to."""
    desk.notified.emit(message, False)
    QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
