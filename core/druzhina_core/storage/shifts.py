"""What an import does to the encounters, kept so that it can be undone here and nowhere else (C8)."""

from msgspec.structs import asdict, replace
from sqlalchemy import select

from druzhina_core.campaign.entries import CampaignEntry, Course, Shift, Standing
from druzhina_core.play.history import History
from druzhina_core.play.versions import in_common
from druzhina_core.storage.encounters import Encounters, Stored, standing_of, undos_of
from druzhina_core.storage.schema import encounters

NOT_HERE = Standing(stray=True, shelved=True)


class Shifting:
    """Notes each encounter before it is changed, and tells afterwards how it has."""

    def __init__(self, store: Encounters) -> None:
        self._store = store
        self._noted: dict[int, Stored | Shift] = {}

    def note(self, encounter: int) -> None:
        if encounter not in self._noted:
            self._noted[encounter] = self._store.read(encounter, shelved=True)

    def note_new(self, encounter: int, standing: Standing, steps: tuple[str, ...]) -> None:
        self._noted[encounter] = Shift(encounter, NOT_HERE, standing, None, "".join(steps[-1:]))

    def shifts(self) -> list[Shift]:
        shifts = (one if isinstance(one, Shift) else self._since(one) for one in self._noted.values())
        return [one for one in shifts if one.course or one.before != one.after]

    def _since(self, old: Stored) -> Shift:
        new = self._store.read(old.row.id, shelved=True)
        keep = in_common(old.history.entries, new.history.entries)
        course = Course(keep, tuple(old.history.entries[keep:]), old.head, undos_of(old.row))
        moved = (old.history.entries, old.head) != (new.history.entries, new.head)
        return Shift(old.row.id, standing_of(old.row), standing_of(new.row), course if moved else None, _last_step(new))


def _last_step(stored: Stored) -> str:
    return "".join(stored.past.steps[-1:])


def mark_import(store: Encounters, entry: CampaignEntry, *, counts: bool) -> None:
    """An undo reverses the import's shifts, and a redo those of the undo."""
    shifting, fights = Shifting(store), set()
    for shift in store.journal.last_shifts(entry):
        query = select(encounters.c.uid).where(encounters.c.id == shift.encounter)
        if uid := store.database.connection.execute(query).scalar():
            fights.add(uid)
            shifting.note(shift.encounter)
            _reverse(store, shift)
    for row in (row for uid in fights for row in store.applied(uid)[1:]):
        shifting.note(row.id)
        store.take_back(row.id)
    store.journal.mark(entry, counts=counts, shifts=shifting.shifts())
    for uid in fights:
        store.journal.follow_fight(uid)


def _reverse(store: Encounters, shift: Shift) -> None:
    """The GM's own later steps are never lost: what the import brought then waits in the trash, unpaid."""
    stored = store.read(shift.encounter, shelved=True)
    standing, course = standing_of(stored.row), shift.course
    if _last_step(stored) == shift.last_step:
        if course and stored.head and not stored.damage:
            entries = [*stored.history.entries[: course.keep], *course.entries]
            store.rewrite(stored, History(entries), min(course.head, len(entries)))
            store.set_undos(shift.encounter, course.undos)
        if standing == shift.after or shift.before.shelved:
            store.update(shift.encounter, **asdict(shift.before))
    elif shift.before == NOT_HERE:
        store.update(shift.encounter, **asdict(replace(standing, trashed=True, stray=True)))
        if stored.row.paid:
            store.take_back(shift.encounter)
