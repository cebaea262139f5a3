"""The chronicle's screen: a card for each game night, newest first."""

from collections.abc import Callable, Sequence
from itertools import islice

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent

from druzhina_core.campaign.changes import Discard, Put
from druzhina_core.campaign.nights import Night, Note, joined, split
from druzhina_core.campaign.plans import new_id
from druzhina_core.storage.campaign_journal import microseconds
from druzhina_core.storage.chronicle import Changed, Chronicle, Fought, Happening
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.printing import Printable
from druzhina_gui.desk.screen import Screen
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.chronicle import ToldNight, tell
from druzhina_gui.narration.pieces import line, muted, strong
from druzhina_gui.screens.chronicle.forms import EntryForm, NightForm
from druzhina_gui.screens.chronicle.present import Present
from druzhina_gui.theme import GAP, ROOMY
from druzhina_gui.widgets.buttons import Button, Options, Picker, popup
from druzhina_gui.widgets.cards import CardLine, Cards
from druzhina_gui.widgets.form import Form, FormPlace
from druzhina_gui.widgets.layouts import STRETCH, column, row
from druzhina_gui.widgets.pressing import is_press_of

_NIGHTS_AT_ONCE = 6
_EARLIER = "earlier"


def _key(one: Happening) -> tuple[int, object]:
    return one.when, one.encounter if isinstance(one, Fought) else one.id if isinstance(one, Note) else one.entry.id


class ChronicleScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._wanted = _NIGHTS_AT_ONCE
        self._places: list[tuple[ToldNight, Happening | None]] = []  # In step with the lines.
        self._nights: list[Night] = []
        self.view = self.main_view = Cards(tr("Chronicle"))
        self.view.opened.connect(self._open)
        self.view.pressed_button.connect(lambda place: self.recap())
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(lambda at: self._offer(self.view.viewport().mapToGlobal(at)))
        self.hero = Picker(tr("Whose chronicle"), self._heroes, self.narrow)
        self.hero.value = ""
        self.write = Button(tr("Write an entry"), self.write_entry, "L", primary=True, icon="feather")
        self.more = Button(
            tr("This night"), lambda: self._offer(self.more.mapToGlobal(self.more.rect().bottomLeft())), "▾"
        )
        self.forms = FormPlace()
        self.forms.released.connect(self.take_focus)
        self.forms.released.connect(lambda: self.write.set_primary(True))
        self.present = Present(desk)
        self.present.party.selection_changed.connect(self._follow_party)
        top, middle = row(self.hero, STRETCH, self.more, self.write), row((self.view, 2), (self.present, 1), gap=ROOMY)
        self.setLayout(column(top, (middle, 1), self.forms, gap=GAP))
        desk.campaign_changed.connect(self.refresh_if_shown)

    def refresh(self) -> None:
        hero = self.hero.value if self.hero.value in self.desk.campaign.party.all() else ""
        self.hero.show_value(hero)
        chronicle = Chronicle(self.desk.campaign)
        self._nights, self._places = chronicle.nights, []
        lines = []
        nights = list(islice(tell(chronicle, hero), self._wanted + 1))
        for told in nights[: self._wanted]:
            title = line(strong(told.title), muted(f"  {told.about}"))
            lines.append(CardLine(told.night.start, title, True, "" if hero else tr("Recap for the players")))
            self._places.append((told, None))
            for one in told.told:
                ruled = not (isinstance(one.happening, Changed) and isinstance(self._places[-1][1], Changed))
                marked = isinstance(one.happening, Note)
                lines.append(CardLine(_key(one.happening), one.line, ruled=ruled, marked=marked))
                self._places.append((told, one.happening))
        if nights[self._wanted :]:
            lines.append(CardLine(_EARLIER, line(muted(tr("Show earlier"))), heading=True, is_a_link=True))
        self.view.empty = tr(
            "The chronicle writes itself as you play: encounters, wounds, XP, loot and rests. You can add entries of your own."
        )
        self.view.show_lines(lines)
        self.more.setEnabled(bool(self._nights))
        self.present.show_campaign(chronicle, hero)
        self.present.party.select([hero])

    def printables(self) -> list[Printable]:
        from druzhina_gui.reports import printables

        return printables.chronicle(self.desk.campaign, self.hero.value, self.night)

    def narrow(self, hero: str) -> None:
        self.hero.value, self._wanted = hero, _NIGHTS_AT_ONCE
        self.refresh()
        self.view.scrollToTop()

    def show_records(self, keys: Sequence[str]) -> None:
        """A key is a place in the chronicle."""
        when = int(keys[0])
        self.hero.value = ""
        self._wanted = max(self._wanted, sum(night.until > when for night in Chronicle(self.desk.campaign).nights))
        self.refresh()
        lines = zip(self.view.lines, self._places, strict=False)
        near = [(one.id, happening) for one, (told, happening) in lines if told.night.since <= when < told.night.until]
        exact = [key for key, one in near if one and one.when == when and not isinstance(one, Fought)]
        self.view.select(exact[-1] if exact else near[0][0] if near else None)

    @property
    def _selected(self) -> tuple[ToldNight | None, Happening | None]:
        """With no selection, the last night."""
        place = self.view.place or 0
        return self._places[place] if place < len(self._places) else (None, None)

    @property
    def night(self) -> Night | None:
        told = self._selected[0]
        return told.night if told and told.night in self._nights else None

    @property
    def can_split(self) -> bool:
        one = self._selected[1]
        return bool(
            self.night and one and one.when > self.night.start and (not isinstance(one, Changed) or one.is_play)
        )

    @property
    def can_join(self) -> bool:
        return self.night in self._nights[1:]

    def split_night(self) -> None:
        if self.night and (one := self._selected[1]):
            self.desk.change(Put(tuple(split(self.night, one.when))))

    def join_nights(self) -> None:
        if self.night:
            self.desk.change(Put(tuple(joined(self.night))))

    def name_night(self) -> None:
        if self.night and (told := self._selected[0]):
            self._open_form(NightForm(self.desk, told))

    def recap(self) -> None:
        self.desk.window.open_print("chronicle", "recap")

    def write_entry(self) -> None:
        """After the selected line; with none, now."""
        now, (told, one) = self.desk.campaign.journal.clock(), self._selected
        places = [(tr("Now"), Note(new_id(), when=microseconds(now), at=now))]
        if told and self.night:
            within = Note(new_id(), when=one.when if one else self.night.end, at=one.at if one else None)
            place = tr("After the selected line") if one else told.title
            places.insert(int(self.view.place is None), (place, within))
        self._open_form(EntryForm(self.desk, places))

    def _open_form(self, form: Form) -> None:
        self.forms.open_form(form)
        self.write.set_primary(False)  # Enter is the form's now.

    def _open(self, place: int) -> None:
        one = self._selected[1]
        if self.view.lines[place].id == _EARLIER:
            self._wanted += 3 * _NIGHTS_AT_ONCE
            self.refresh()
            self.view.select(self.view.lines[place].id)
        elif isinstance(one, Fought):
            self.desk.open(one.encounter)
        elif isinstance(one, Note):
            self._open_form(EntryForm(self.desk, [("", one)]))
        elif one is None:
            self.name_night()

    def _remove_entry(self) -> None:
        if isinstance(note := self._selected[1], Note):
            self.desk.change(Discard((("notes", note.id),)))

    def _offer(self, at: QPoint) -> None:
        ways: list[tuple[str, Callable[[], object], object]] = [
            (tr("Open the encounter"), lambda: self._open(self.view.place or 0), isinstance(self._selected[1], Fought)),
            (tr("Write an entry"), self.write_entry, True),
            (tr("Remove the entry"), self._remove_entry, isinstance(self._selected[1], Note)),
            (tr("Recap for the players"), self.recap, self.night),
            (tr("Name or date this night"), self.name_night, self.night),
            (tr("Start a new night from this line"), self.split_night, self.can_split),
            (tr("Join this night to the one before"), self.join_nights, self.can_join),
        ]
        popup(self, at, [(text, run) for text, run, offered in ways if offered], self.desk.guard)

    def _heroes(self) -> Options:
        return [(tr("Everyone"), ""), *((one.sheet.name, one.id) for one in self.desk.campaign.party.all().values())]

    def _follow_party(self) -> None:
        self.narrow(next((one.id for one in self.present.party.selected()), ""))

    @handler(bool)
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and self._own_key(event):
            event.accept()
            return True
        return super().event(event)

    def _own_key(self, event: QEvent) -> Callable[[], None] | None:
        """L writes here what it writes in a fight's log."""
        if not isinstance(event, QKeyEvent) or self.forms.form:
            return None
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.view.hasFocus():
            return self._remove_entry
        return self.write_entry if is_press_of(event, "L") else None

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if run := self._own_key(event):
            self.desk.guard(run)
        else:
            super().keyPressEvent(event)
