"""The party's screen: its members, their sheets and their items."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import asdict, replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from druzhina_core.campaign.changes import WriteOff
from druzhina_core.campaign.plans import new_id
from druzhina_core.model.party import Member
from druzhina_core.model.sheet import Sheet, fold
from druzhina_core.play.feats import Career
from druzhina_core.rules.base.costs import uses_spent
from druzhina_core.rules.roster.members import in_disguise_of, new_member, revealing
from druzhina_core.storage.careers import careers
from druzhina_gui.desk.action import Actions
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.printing import Printable
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.log.result_events import word_shortfall
from druzhina_gui.narration.party_news import marks_of, word_xp
from druzhina_gui.narration.pieces import Bar, Part, Text, join
from druzhina_gui.panels.library import LibraryScreen
from druzhina_gui.panels.sheet.editor import SheetEditor
from druzhina_gui.panels.sheet.inputs import LEVEL, WHOLE
from druzhina_gui.panels.sheet.panel import unused_fields
from druzhina_gui.panels.tables.cell_menu import in_groups
from druzhina_gui.panels.tables.creatures import PARTY_SIDE, with_token
from druzhina_gui.panels.unapplied import UnappliedBar, unapplied
from druzhina_gui.screens.party.blocks import Blocks, ties_of
from druzhina_gui.screens.party.forms import SHARE, SPEND, AwardForm, GainForm, LevelsForm, RestForm, StackForm
from druzhina_gui.screens.party.retainers import RetainerList
from druzhina_gui.screens.party.stacks import StacksView
from druzhina_gui.theme import GAP, ROOMY, px
from druzhina_gui.widgets.buttons import ENTER_KEYS, Button, IconButton, Options, commit_typing
from druzhina_gui.widgets.form import Form, FormPlace
from druzhina_gui.widgets.labels import LineLabel, label, tooltip
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row, scroll_to, scrolled
from druzhina_gui.widgets.rows.columns import Column
from druzhina_gui.widgets.rows.menu import Choices, attach_menu

_MOST_ROWS = 7
_AROUND, _ROOM_PER_ROW = 250, 64  # In a low window, fewer members leave room for the items.
_MOST_BLOCKS = 50


class PartyScreen(LibraryScreen[Member]):
    dispensable = ("state", "xp")  # The cards beside the table have both.

    def __init__(self, desk: Desk, actions: Actions) -> None:
        rules = desk.campaign.house_rules
        level = self.typed("level", LEVEL, lambda one: one.sheet.level)
        xp = self.typed("earned_xp", WHOLE, lambda one: one.earned_xp)
        health = self.typed("health", WHOLE, lambda one: one.vitals.health)
        columns: list[Column[Member]] = [
            Column(
                "name",
                tr("Name"),
                160,
                lambda one: with_token(one.sheet, PARTY_SIDE),
                stretch=1,
                order=lambda one: fold(one.sheet.name),
            ),
            Column("level", tr("Lvl"), 40, level.text, level, order=lambda one: one.sheet.level),
            Column("xp", tr("XP"), 90, lambda one: word_xp(one, rules()), xp, order=lambda one: one.earned_xp),
            Column("health", tr("Health"), 104, lambda one: Bar(one.vitals.health, one.sheet.max_health), health),
            Column("state", tr("State"), 130, self._state, stretch=3),
        ]
        empty = tr(
            "The party is empty. Add a hero here, paste your notes or a table, or apply the results of a fight: its heroes join by themselves."
        )
        super().__init__(desk, tr("Party"), desk.campaign.party, columns, tr("New hero"), empty)
        self._careers: dict[str, Career] = {}
        self.retainers = RetainerList(desk.guard, lambda guards: self.edit(self.shown, bodyguards=guards))
        self.editor = SheetEditor(desk, lambda changes: self.edit(self.shown, **changes), self._masters, self.retainers)
        self.stacks, self.blocks, self.forms = StacksView(desk), Blocks(self.open_editor, self._reveal), FormPlace()
        self.forms.released.connect(self._leave_form)
        attach_menu(self.stacks, self._stack_menu, desk.guard)
        self.shortfall = LineLabel()
        self.write_off = Button(tr("Write the shortfalls off"), lambda: desk.change(WriteOff()))
        why = tr("A shortfall is what was spent from results that were then taken back. Applying them again covers it.")
        self.write_off.setToolTip(tooltip(why))
        self.unapplied = UnappliedBar(desk)
        self.copy = IconButton("copy", tr("Duplicate"), self.duplicate)
        self.done = Button(tr("Done"), self.close_editor, "Esc")
        self.paste = actions.button("paste")
        self.rest_button = Button(tr("Rest"), self.rest, icon="tent")
        self.award_button = Button(tr("Award XP"), self.award, icon="star")
        ways = ((None, tr("Hand over"), "Enter"), (SHARE, tr("Split"), ""), (SPEND, tr("Spend"), ""))
        self.ways = {way: Button(text, partial(self.use_stack, way), key) for way, text, key in ways}
        self.stacks.selection_changed.connect(self._enable_ways)
        self.search.textChanged.connect(self._show_stacks)
        self._lay_out_page()

    def _lay_out_page(self) -> None:
        levels = Button(tr("Levels…"), lambda: self._open_form(LevelsForm(self.desk)), icon="trending-up")
        gain = Button(tr("Item"), self.gain, icon="plus")
        self.reading = scrolled(column(self.blocks))
        tools = row(self.copy, self.remove_button, STRETCH, self.done)
        self.editing = holder(column(tools, scrolled(column(self.editor, STRETCH)), margins=(10, 8)), "card")
        self.editing.hide()
        right = holder(column(self.reading, self.editing))
        right.setMinimumWidth(px(300))
        right.setMaximumWidth(px(400))
        top = row((self.search, 1), self.new, self.paste, self.rest_button, self.award_button, levels)
        left = column(
            self.view,
            row(label(tr("Who has what"), "title"), STRETCH, gain),
            (self.stacks, 1),
            row(*self.ways.values(), STRETCH),
            row((self.shortfall, 1), self.write_off),
            gap=GAP,
        )
        self.setLayout(column(top, self.unapplied, (row((left, 2), (right, 1), gap=ROOMY), 1), self.forms, gap=GAP))

    def _open_form(self, form: Form) -> None:
        self.forms.open_form(form)
        self.new.set_primary(False)  # Enter is the form's now.

    def _leave_form(self) -> None:
        (self.stacks if isinstance(self.forms.form, StackForm) else self.view).setFocus()
        self.new.set_primary(True)

    def choices(self, selected: Sequence[Member]) -> Choices:
        together = [
            (tr("Rest"), lambda: self._open_form(RestForm(self.desk, list(selected)))),
            (tr("Award XP"), lambda: self._open_form(AwardForm(self.desk, list(selected)))),
        ]
        if selected[1:]:
            return together
        one = selected[0]
        secret = [(tr("Reveal"), partial(self._reveal, one.id))] if one.vitals.hidden or one.vitals.alias else []
        own: Choices = [(tr("Edit"), self.open_editor), (tr("Duplicate"), self.duplicate), *secret]
        return in_groups(own, [*together, (tr("Give an item"), self.gain)])

    def _stack_menu(self) -> Choices:
        selected = self.stacks.selected()
        if not selected:
            return [(tr("Give the party an item"), self.gain)]
        ways = [(button.caption, partial(self.use_stack, way)) for way, button in self.ways.items()]
        return in_groups([] if selected[1:] else ways, self.stacks.corrections(), [(tr("Remove"), self.stacks.remove)])

    def columns_in_use(self) -> dict[str, bool]:
        return {"state": any(map(self._state, self.records.values()))}

    def searched_text(self, record: Member) -> str:
        return " ".join((record.sheet.name, record.vitals.alias, *(item.name for item in record.sheet.inventory)))

    def refresh(self) -> None:
        self._careers = careers(self.desk.campaign)
        super().refresh()
        self.view.rows.reread()  # A row names its master, its wards and its bodyguards.
        stash = self.desk.campaign.stash()
        self.view.fit_rows(3, min(_MOST_ROWS, max(3, (self.window().height() - px(_AROUND)) // px(_ROOM_PER_ROW))))
        self._show_stacks()
        self.shortfall.show_line(Text(word_shortfall(stash), "bad"))
        self.shortfall.setVisible(bool(stash.owed))
        self.write_off.setVisible(bool(stash.owed) or any(map(word_shortfall, self.records.values())))
        self.unapplied.show_listings(unapplied(self.desk))

    def show_editor(self, member: Member | None, *, force: bool) -> None:
        if member is None:
            self._hide_editor()
        if self.editing.isHidden():
            self.blocks.show_members(
                self.view.rows.rows[:_MOST_BLOCKS], self.records, self.desk.campaign.house_rules(), self._careers
            )
            if member and force and member.id in self.blocks.cards:
                scroll_to(self.blocks.cards[member.id])
        elif member:
            values = {
                **asdict(member.sheet),
                **asdict(member.vitals),
                "sheet": member.sheet,
                "stamina": member.stamina,
                "used": uses_spent(member.sheet, member.vitals.spent),
                "earned_xp": member.earned_xp,
                "master": member.master,
                "public_notes": member.public_notes,
            }
            hidden = unused_fields(self.desk.campaign.house_rules()) | {"health_dice", "tags"}
            self.retainers.setVisible("bodyguards" not in hidden)
            self.retainers.show_member(member, self.records, force)
            self.editor.show_values({key: values[key] for key in values.keys() - hidden}, force=force)

    def _state(self, member: Member) -> Part:
        return join(" ", (marks_of(member, self.desk.campaign.house_rules()), ties_of(member, self.records)))

    def printables(self) -> list[Printable]:
        from druzhina_gui.reports import printables

        return printables.party(self.desk.campaign)

    def _masters(self, field: str) -> Options:
        return [("—", ""), *((one.sheet.name, one.id) for one in self.records.values() if one != self.shown)]

    def new_record(self) -> None:
        if self.add(new_member(new_id(), Sheet(tr("New hero"), 10, kind="hero", trained=True))):
            self._name_the_new()

    def duplicate(self) -> None:
        """The same sheet, fresh: XP, items and wounds are the original's own."""
        if self.shown:
            copy = new_member(new_id(), replace(self.shown.sheet, inventory=()))
            if self.add(replace(copy, vitals=in_disguise_of(self.shown, copy.vitals))):
                self._name_the_new()

    def _reveal(self, member: str) -> None:
        self.edit(self.records[member], **revealing(self.records[member].vitals.hidden))

    def _name_the_new(self) -> None:
        self.open_editor()
        self.editor.start_typing_name()

    def open_editor(self, member: str = "") -> None:
        """By default, of the selected."""
        if member:
            self.view.select([member])
        if self.view.selected():
            self.reading.hide()
            self.editing.show()
            self.shown = None
            self.show_selection()

    def close_editor(self) -> None:
        """It stays open over a text that was refused."""
        if not self.editing.isHidden() and commit_typing(self.window()):
            self._hide_editor()

    def _hide_editor(self) -> None:
        if not self.editing.isHidden():
            if self.editing.isAncestorOf(self.window().focusWidget() or self):
                self.view.setFocus()
            self.editing.hide()
            self.reading.show()
            self.show_selection()

    def _chosen(self) -> list[Member]:
        """One selected row is only where the cursor stands."""
        return selected if len(selected := self.view.selected()) > 1 else []

    def rest(self) -> None:
        self._open_form(RestForm(self.desk, self._chosen()))

    def award(self) -> None:
        self._open_form(AwardForm(self.desk, self._chosen()))

    def gain(self) -> None:
        self._open_form(GainForm(self.desk, self.shown.id if self.shown else ""))

    def use_stack(self, way: str | None = None) -> None:
        for one in self.stacks.selected()[:1]:
            self._open_form(StackForm(self.desk, *one.id, one.count, way))

    def _show_stacks(self) -> None:
        self.stacks.show_holders(fold(self.search.text()).split())
        self._enable_ways()

    def _enable_ways(self) -> None:
        for button in self.ways.values():
            button.setVisible(bool(self.stacks.rows.rows))
            button.setEnabled(bool(self.stacks.selected()))

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.stacks.hasFocus():
            self.use_stack()
        elif event.key() in ENTER_KEYS and self.view.hasFocus():
            self.open_editor()
        elif event.key() == Qt.Key.Key_Escape and not self.editing.isHidden():
            self.close_editor()
        else:
            super().keyPressEvent(event)
