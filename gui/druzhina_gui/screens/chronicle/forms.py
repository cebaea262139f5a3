"""Writing in the chronicle, and naming a night."""

import re
from contextlib import suppress
from datetime import date

from msgspec.structs import replace

from druzhina_core.campaign.changes import Put
from druzhina_core.campaign.nights import Note, named
from druzhina_core.refusal import Reason, Refusal
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import DeskForm
from druzhina_gui.i18n import tr
from druzhina_gui.narration.chronicle import ToldNight
from druzhina_gui.widgets.buttons import Options, Picker
from druzhina_gui.widgets.fields import Input, check_box


class EntryForm(DeskForm):
    """`places` are the entry as it would stand at each place on offer."""

    def __init__(self, desk: Desk, places: Options) -> None:
        super().__init__(desk, tr("An entry in the chronicle"), tr("Save"))
        note: Note = places[0][1]
        self.text = Input(tr("What happened"), tr("A promise, a rumour, a name to remember"))
        self.text.setText(note.text)
        self.place = Picker(tr("Where"), lambda: places)
        self.place.show_value(note)
        self.public = check_box(tr("Tell the players in the recap"))
        self.public.setChecked(note.public)
        self.lay_out([(self.text, 1), *([self.place] if places[1:] else [])], self.public)

    def submit(self) -> bool:
        if not (text := self.text.text().strip()):
            raise Refusal(Reason.TEXT_NEEDED)
        return self.desk.change(Put((replace(self.place.value, text=text, public=self.public.isChecked()),)))


def read_day(text: str, near: date) -> date | None:
    """19.12.2026 or 2026-12-19; or 19.12, in the year that puts it closest to `near`."""
    if not text.strip():
        return None
    days = []
    if found := re.fullmatch(r"([0-9]{1,4})[-./ ]([0-9]{1,2})[-./ ]([0-9]{1,4})", text.strip()):
        day, month, year = map(int, found.groups()[:: -1 if len(found[1]) == 4 else 1])
        with suppress(ValueError):
            days.append(date(year + 2000 * (year < 100), month, day))
    elif found := re.fullmatch(r"([0-9]{1,2})[./ ]([0-9]{1,2})\.?", text.strip()):
        for year in range(near.year - 1, near.year + 2):
            with suppress(ValueError):
                days.append(date(year, int(found[2]), int(found[1])))
    if days:
        return min(days, key=lambda one: abs(one - near))
    raise Refusal(Reason.NOT_A_DATE, text=text)


class NightForm(DeskForm):
    def __init__(self, desk: Desk, told: ToldNight) -> None:
        super().__init__(desk, told.title, tr("Save"))
        self.night = night = told.night
        self._near = told.day or desk.campaign.journal.clock().date()
        self.name = Input(tr("Title"))
        self.name.setText(night.title)
        self.day = Input(tr("Date"), told.day.strftime("%d.%m.%Y") if told.day else tr("day.month.year"), 130)
        self.day.setText(night.day.strftime("%d.%m.%Y") if night.day else "")
        self.lay_out([(self.name, 1), self.day])

    def submit(self) -> bool:
        day = read_day(self.day.text(), self._near)
        return self.desk.change(Put(tuple(named(self.night, self.name.text(), day))))
