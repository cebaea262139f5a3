"""The party: those who last between encounters, and their stash."""

from typing import Any

from msgspec.structs import asdict, replace

from druzhina_core.campaign.changes import Edit, Rest, Transfer, WriteOff
from druzhina_core.campaign.plans import new_id
from druzhina_core.model.party import Member
from druzhina_core.model.sheet import Sheet, fold
from druzhina_core.rules.members import can_guard, new_member, retainer_name, wards_of
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.pieces import Bar, Part, Pill, Text, join, muted
from druzhina_gui.narration.result_events import word_items, word_shortfall
from druzhina_gui.panels.library import LibraryScreen
from druzhina_gui.panels.sheet.editor import SheetEditor
from druzhina_gui.panels.sheet.inputs import TEXT, WHOLE, Cell, ListInput
from druzhina_gui.panels.sheet.panel import unused_fields
from druzhina_gui.panels.unapplied import UnappliedBar, unapplied
from druzhina_gui.screens.party.retainers import RetainerList, word_absence
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button, Options, Picker
from druzhina_gui.widgets.fields import read_level, read_whole
from druzhina_gui.widgets.labels import LineLabel, tooltip
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row, scrolled
from druzhina_gui.widgets.rows.columns import Column, Typed


class PartyScreen(LibraryScreen[Member]):
    def __init__(self, desk: Desk) -> None:
        level: Typed[Member] = Typed(
            lambda one: terms.level(one.sheet.level), lambda one, text: self.edit(one, level=read_level(text))
        )
        xp: Typed[Member] = Typed(
            lambda one: str(one.earned_xp),
            lambda one, text: self.edit(one, earned_xp=read_whole(text, "earned_xp")),
        )
        health: Typed[Member] = Typed(
            lambda one: str(one.vitals.health),
            lambda one, text: self.edit(one, health=read_whole(text, "health")),
        )
        columns: list[Column[Member]] = [
            Column(
                "name", tr("Name"), 140, lambda one: one.sheet.name, stretch=1, order=lambda one: fold(one.sheet.name)
            ),
            Column(
                "kind", tr("Kind"), 70, lambda one: tr(terms.KINDS[one.sheet.kind]), order=lambda one: one.sheet.kind
            ),
            Column("level", tr("Lvl"), 44, level.text, level, order=lambda one: one.sheet.level),
            Column("xp", tr("XP"), 64, xp.text, xp, order=lambda one: one.earned_xp),
            Column("health", tr("Health"), 104, lambda one: Bar(one.vitals.health, one.sheet.max_health), health),
            Column("state", tr("State"), 200, self._state, stretch=3),
        ]
        empty = tr(
            "The party is empty. Add a hero here, or apply the results of a fight: its heroes join by themselves."
        )
        super().__init__(desk, tr("Party"), desk.campaign.party, columns, tr("New hero"), empty)
        self.retainers = RetainerList(desk.guard, lambda guards: self.edit(self.shown, bodyguards=guards))
        self.editor = SheetEditor(
            desk,
            lambda field, value: self.edit(self.shown, **{field: value}),
            self._masters,
            self.retainers,
        )
        cells = [Cell("name", TEXT, 7), Cell("count", WHOLE, 1)]
        self.stash = ListInput(
            tr("The party's stash"), cells, lambda: {"name": tr("item"), "count": 1}, desk.guard, self._save_stash
        )
        self.give = Picker(tr("Give to the selected"), self._stashed, self._give)
        self.give.show_value(None, tr("Give to the selected"))
        self.rest_button = Button(tr("Rest"), self.rest)
        self.rest_button.setToolTip(tr("Restores everyone's health and stamina. Wounds stay."))
        self.shortfall = LineLabel()
        self.write_off = Button(tr("Write the shortfalls off"), lambda: desk.change(WriteOff()))
        self.write_off.setToolTip(
            tooltip(
                tr(
                    "A shortfall is what was spent from results that were then taken back. Applying them again covers it."
                )
            )
        )
        self.unapplied = UnappliedBar(desk)
        below = scrolled(column(self.stash, row(self.give, (self.shortfall, 1), self.write_off), STRETCH))
        below.setFixedHeight(px(210))
        self.copy = Button(tr("Duplicate"), self.duplicate)
        self.lay_out([self.copy, self.rest_button], holder(column(self.unapplied, below)), self.editor)

    def searched_text(self, record: Member) -> str:
        return record.sheet.name

    def refresh(self) -> None:
        super().refresh()
        self.view.rows.reread()  # A row names its master, its wards and its bodyguards.
        stash = self.desk.campaign.stash()
        self.stash.show_records(stash.items, False)
        self.shortfall.show_line(Text(word_shortfall(stash), "bad"))
        self.write_off.setVisible(bool(stash.owed) or any(map(word_shortfall, self.records.values())))
        self.unapplied.show_listings(unapplied(self.desk))

    def show_editor(self, member: Member | None, *, force: bool) -> None:
        self.editor.setVisible(member is not None)
        self.copy.setEnabled(member is not None)
        self.give.setVisible(member is not None and bool(self.desk.campaign.stash().items))
        if member:
            values = {
                **asdict(member.sheet),
                **asdict(member.vitals),
                "earned_xp": member.earned_xp,
                "master": member.master,
            }
            hidden = unused_fields(self.desk.campaign.house_rules()) | {"health_dice", "tags"}
            self.retainers.setVisible("bodyguards" not in hidden)
            self.retainers.show_member(member, self.records, force)
            self.editor.show_values({key: values[key] for key in values.keys() - hidden}, force=force)

    def _state(self, member: Member) -> Part:
        vitals, master = member.vitals, self.records.get(member.master)
        guards = ", ".join(
            retainer_name(guard, self.records)
            + ("" if can_guard(guard, self.records) else f" ({word_absence(guard, self.records)})")
            for guard in vitals.bodyguards
        )
        wards = ", ".join(ward.sheet.name for ward in wards_of(member, self.records))
        parts: tuple[Part, ...] = (
            Pill(word_shortfall(member), "bad") if word_shortfall(member) else "",
            Pill(tr(terms.STATUSES[vitals.status]), "bad") if vitals.status != "active" else "",
            *(Pill(terms.wound(wound), "bad") for wound in vitals.wounds),
            *(Pill(terms.effect_name(effect), "effect") for effect in vitals.effects),
            muted(tr("master: {master}").format(master=master.sheet.name)) if master else "",
            muted(f"{tr('Bodyguards').lower()}: {guards}") if guards else "",
            muted(tr("guards: {wards}").format(wards=wards)) if wards else "",
        )
        return join(" ", parts)

    def _masters(self, field: str) -> Options:
        return [("—", ""), *((one.sheet.name, one.id) for one in self.records.values() if one != self.shown)]

    def new_record(self) -> None:
        if self.add(new_member(new_id(), Sheet(tr("New hero"), 10, kind="hero", trained=True))):
            self.editor.start_typing_name()

    def duplicate(self) -> None:
        """The same sheet, fresh: XP, items and wounds are the original's own."""
        if self.shown and self.add(new_member(new_id(), replace(self.shown.sheet, inventory=()))):
            self.editor.start_typing_name()

    def rest(self) -> None:
        if self.desk.change(Rest()):
            self.desk.notified.emit(tr("The party has rested. Wounds stay."), False)

    def _save_stash(self, records: list[dict[str, Any]]) -> bool:
        return self.desk.change(Edit("stash", "", {"items": records}))

    def _stashed(self) -> Options:
        parts = [
            (item.name, count) for item in self.desk.campaign.stash().items for count in dict.fromkeys((item.count, 1))
        ]
        return [(word_items({name: count}), (name, count)) for name, count in parts]

    def _give(self, part: tuple[str, int]) -> None:
        if self.shown:
            self.desk.change(Transfer("", self.shown.id, *part))
