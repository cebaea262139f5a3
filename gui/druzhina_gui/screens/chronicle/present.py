"""The panel beside the chronicle: the party as it is now, its stash, and the loose ends."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QFrame

from druzhina_core.campaign.changes import Put
from druzhina_core.model.commands import AddAsLeft
from druzhina_core.model.party import Member, counted
from druzhina_core.play.digest import as_left
from druzhina_core.play.feats import Career
from druzhina_core.storage.careers import careers
from druzhina_core.storage.chronicle import Chronicle, LooseEnd
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.chronicle import word_fates
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.careers import career_lines, honours
from druzhina_gui.narration.log.result_events import word_items, word_shortfall
from druzhina_gui.narration.party_news import marks_of, word_xp
from druzhina_gui.narration.pieces import Part, join, line, muted
from druzhina_gui.panels.tables.cell_menu import cell_choices
from druzhina_gui.panels.tables.creatures import PARTY_SIDE, with_token
from druzhina_gui.panels.tables.fitting import ColumnFitter
from druzhina_gui.theme import TIGHT, px
from druzhina_gui.widgets.buttons import Options
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import column
from druzhina_gui.widgets.paragraphs import Block, Paragraphs
from druzhina_gui.widgets.rows.columns import Column, Picked
from druzhina_gui.widgets.rows.menu import attach_menu
from druzhina_gui.widgets.rows.view import RowView

_MOST_MEMBERS = 8
_WINDOW_PER_ROW = 100  # In a low window, fewer members leave room for the loose ends.


class Present(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        rules = desk.campaign.house_rules
        columns: list[Column[Member]] = [
            Column("hero", tr("Name"), 130, lambda one: with_token(one.sheet, PARTY_SIDE, 22), stretch=1),
            Column("level", tr("Lvl"), 30, lambda one: terms.level(one.sheet.level)),
            Column("xp", tr("XP"), 70, lambda one: word_xp(one, rules())),
            Column("marks", "", 80, lambda one: marks_of(one, rules())),
        ]
        nobody = tr("The party is empty.")
        self.party = RowView(tr("Party"), columns, desk.guard, row_height=28, text_size=12, empty=nobody)
        self._fitter = ColumnFitter(self.party, "xp")
        self.stash, self.record, self._record_title = Paragraphs(), Paragraphs(), label(tr("Record"), "title")
        menu: Picked[LooseEnd] = Picked(self._ways, lambda end: [], lambda end, run: run(), one_click=True)
        ends: list[Column[LooseEnd]] = [Column("end", "", 100, _loose_end, menu, stretch=1)]
        none = tr("Captives and those who fled will be listed here.")
        self.ends = RowView(tr("Loose ends"), ends, desk.guard, row_height=44, text_size=12, text_rows=2, empty=none)
        self.ends.on_delete = lambda: desk.change(Put(tuple(one.closed() for one in self.ends.selected())))
        attach_menu(self.ends, lambda: cell_choices(self.ends, lambda end: {"end": ""}), desk.guard)
        now, stash, loose = (
            label(text, "title") for text in (tr("The party now"), tr("The party's stash"), tr("Loose ends"))
        )
        self.setLayout(
            column(
                now, self.party, self._record_title, self.record, stash, self.stash, loose, (self.ends, 1), gap=TIGHT
            )
        )
        self.setMinimumWidth(px(270))
        self.setMaximumWidth(px(380))

    def show_campaign(self, chronicle: Chronicle, hero: str) -> None:
        campaign = chronicle.campaign
        self._show_record(careers(campaign), campaign.party.all(), hero)
        self.party.set_rows(list(campaign.party.all().values()))
        self.party.rows.reread()  # The table of levels may have changed.
        self._fitter.fit({"marks": any(marks_of(one, campaign.house_rules()) for one in self.party.rows.rows)})
        self.party.fit_rows(2, min(_MOST_MEMBERS, self.window().height() // px(_WINDOW_PER_ROW)))
        stash = campaign.stash()
        held = join("; ", (word_items(counted(stash.items)), word_shortfall(stash)))
        self.stash.show_blocks([Block(held or line(muted("—")), rows=6)])
        self.ends.set_rows(chronicle.loose_ends())

    def _show_record(self, known: Mapping[str, Career], party: Mapping[str, Member], hero: str) -> None:
        """The chosen hero's, or else the party's best."""
        named = [(one.sheet.name, known[key]) for key, one in party.items() if key in known]
        lines = (career_lines(known[hero]) if hero in known else []) if hero else honours(named)
        self.record.show_blocks([Block(one, rows=3) for one in lines])
        for widget in (self._record_title, self.record):
            widget.setVisible(bool(lines))

    def _ways(self, end: LooseEnd) -> Options:
        desk = self.desk
        ahead = [one for one in desk.campaign.listings() if one.status != "finished" and not one.archived]
        ways: list[tuple[str, Callable[[], object]]] = [
            (tr("Add to a new encounter"), partial(self._add, end, None)),
            *((tr("Add to “{title}”").format(title=one.title), partial(self._add, end, one.id)) for one in ahead[::-1]),
            (tr("Open “{title}”").format(title=end.title), partial(desk.open, end.encounter)),
            (tr("Close: it is settled"), lambda: desk.change(Put((end.closed(),)))),
        ]
        return ways

    def _add(self, end: LooseEnd, encounter: int | None) -> None:
        combatants = as_left(self.desk.campaign.open(end.encounter).state, end.fate)
        if self.desk.open(encounter) if encounter else self.desk.new_encounter():
            self.desk.do(AddAsLeft(combatants, self.desk.state.foes_side, end.id))


def _loose_end(end: LooseEnd) -> Part:
    return line(word_fates(end.fate.status, [end.fate]), muted(" ▾"), "\n", muted(end.title))
