"""The party: those who last between encounters, and their stash."""

from typing import Any

from msgspec.structs import asdict, replace

from druzhina_core.model.changes import checked
from druzhina_core.model.party import Member, with_items
from druzhina_core.model.sheet import Item, Sheet, fold
from druzhina_core.rules.arguments import named
from druzhina_core.rules.members import edited_member, new_member
from druzhina_core.rules.party import rested
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.library import new_id
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration import terms
from druzhina_gui.narration.pieces import Bar, Part, Pill, join, muted
from druzhina_gui.narration.result_events import word_items
from druzhina_gui.panels.library import LibraryScreen
from druzhina_gui.panels.sheet.editor import SheetEditor
from druzhina_gui.panels.sheet.inputs import TEXT, WHOLE, Cell, ListInput
from druzhina_gui.panels.sheet.panel import unused_fields
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button, Options, Picker
from druzhina_gui.widgets.fields import read_level, read_whole
from druzhina_gui.widgets.layouts import STRETCH, column, row, scrolled
from druzhina_gui.widgets.rows.columns import Column, Typed


class PartyScreen(LibraryScreen[Member]):
    def __init__(self, desk: Desk) -> None:
        level: Typed[Member] = Typed(
            lambda one: terms.level(one.sheet.level), lambda one, text: self._edit(one, "level", read_level(text))
        )
        xp: Typed[Member] = Typed(
            lambda one: str(one.earned_xp),
            lambda one, text: self._edit(one, "earned_xp", read_whole(text, "earned_xp")),
        )
        health: Typed[Member] = Typed(
            lambda one: str(one.condition.health),
            lambda one, text: self._edit(one, "health", read_whole(text, "health")),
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
            Column("health", tr("Health"), 104, lambda one: Bar(one.condition.health, one.sheet.max_health), health),
            Column("state", tr("State"), 200, self._state, stretch=3),
        ]
        empty = tr(
            "The party is empty. Add a hero here, or apply the results of a fight: its heroes join by themselves."
        )
        super().__init__(desk, tr("Party"), desk.campaign.party, columns, tr("New hero"), empty)
        self.editor = SheetEditor(
            desk.guard,
            lambda field, value: self.shown is not None and self._edit(self.shown, field, value),
            self._masters,
        )
        cells = [Cell("name", TEXT, 7), Cell("count", WHOLE, 1)]
        self.stash = ListInput(
            tr("The party's stash"), cells, lambda: {"name": tr("item"), "count": 1}, desk.guard, self._save_stash
        )
        self.give = Picker(tr("Give to the selected"), self._stashed, self._give)
        self.give.show_value(None, tr("Give to the selected"))
        self.rest_button = Button(tr("Rest"), self.rest)
        self.rest_button.setToolTip(tr("Restores everyone's health and stamina. Wounds stay."))
        below = scrolled(column(self.stash, row(self.give, STRETCH), STRETCH))
        below.setFixedHeight(px(210))
        self.lay_out([self.rest_button], below, self.editor)

    def searched_text(self, record: Member) -> str:
        return record.sheet.name

    def refresh(self) -> None:
        super().refresh()
        self.stash.show_records(self.desk.campaign.stash(), False)

    def show_editor(self, member: Member | None, *, force: bool) -> None:
        self.editor.setVisible(member is not None)
        self.give.setVisible(member is not None and bool(self.desk.campaign.stash()))
        if member:
            values = {
                **asdict(member.sheet),
                **asdict(member.condition),
                "earned_xp": member.earned_xp,
                "master": member.master,
            }
            hidden = unused_fields(self.desk.campaign.house_rules()) | {"health_dice", "tags"}
            self.editor.show_values({key: values[key] for key in values.keys() - hidden}, force=force)

    def _state(self, member: Member) -> Part:
        condition, master = member.condition, self.records.get(member.master)
        guards = ", ".join(guard.name for guard in condition.bodyguards)
        parts: tuple[Part, ...] = (
            Pill(tr(terms.STATUSES[condition.status]), "bad") if condition.status != "active" else "",
            *(Pill(terms.wound(wound), "bad") for wound in condition.wounds),
            muted(tr("minion: {master}").format(master=master.sheet.name)) if master else "",
            muted(f"{tr('Bodyguards').lower()}: {guards}") if guards else "",
        )
        return join(" ", parts)

    def _edit(self, member: Member, field: str, value: Any) -> bool:
        return self.desk.guard(
            lambda: self.save(edited_member(member, {field: value}, self.records, self.desk.campaign.house_rules()))
        )

    def _masters(self, field: str) -> Options:
        return [("—", ""), *((one.sheet.name, one.id) for one in self.records.values() if one != self.shown)]

    def new_record(self) -> None:
        if self.add(new_member(new_id(), Sheet(tr("New hero"), 10, kind="hero", trained=True))):
            self.editor.start_typing_name()

    def rest(self) -> None:
        rules = self.desk.campaign.house_rules()
        if self.save(*(rested(member, rules) for member in self.records.values())):
            self.desk.notified.emit(tr("The party has rested. Wounds stay."), False)

    def _save_stash(self, records: list[dict[str, Any]]) -> bool:
        return self.change(
            lambda campaign: campaign.set_stash(
                tuple(checked(Item(named(one["name"]), one["count"])) for one in records)
            )
        )

    def _stashed(self) -> Options:
        parts = [(item.name, count) for item in self.desk.campaign.stash() for count in dict.fromkeys((item.count, 1))]
        return [(word_items({name: count}), (name, count)) for name, count in parts]

    def _give(self, part: tuple[str, int]) -> None:
        member, (name, count) = self.shown, part
        assert member is not None

        def move(campaign: Campaign) -> None:
            with campaign.database.transaction():
                campaign.set_stash(with_items(campaign.stash(), {name: -count}))
                campaign.party.put(
                    replace(
                        member, sheet=replace(member.sheet, inventory=with_items(member.sheet.inventory, {name: count}))
                    )
                )

        self.change(move)
