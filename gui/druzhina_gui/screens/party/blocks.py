"""The party's stat blocks."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from druzhina_core.model.encounter import Encounter
from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.party import Member, counted
from druzhina_core.play.feats import Career
from druzhina_core.rules.roster.members import as_combatant, can_guard, retainer_name, wards_of
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.careers import career_lines
from druzhina_gui.narration.labels.tokens import token_of
from druzhina_gui.narration.log.result_events import word_items
from druzhina_gui.narration.party_news import for_the_players, marks_of, word_xp
from druzhina_gui.narration.pieces import Bar, Line, join, line, muted
from druzhina_gui.panels.stat_block import blocks_of
from druzhina_gui.panels.tables.creatures import PARTY_SIDE
from druzhina_gui.screens.party.retainers import word_absence
from druzhina_gui.theme import GAP, ROOMY, TIGHT, px
from druzhina_gui.widgets.buttons import Button, IconButton
from druzhina_gui.widgets.labels import LineLabel, label, tooltip
from druzhina_gui.widgets.layouts import STRETCH, column, row
from druzhina_gui.widgets.paragraphs import Block, Paragraphs

_TOKEN_SIZE = 38


def ties_of(member: Member, party: Mapping[str, Member]) -> Line:
    """Their master, their bodyguards, and those whom they guard."""
    guards = ", ".join(
        retainer_name(guard, party)
        + (f" ({tr('wound')} {guard.wound})" if guard.wound else "")
        + ("" if can_guard(guard, party) else f" ({word_absence(guard, party)})")
        for guard in member.vitals.bodyguards
    )
    wards, master = ", ".join(ward.sheet.name for ward in wards_of(member, party)), party.get(member.master)
    ties = (
        tr("master: {master}").format(master=master.sheet.name) if master else "",
        guards and f"{tr('Bodyguards').lower()}: {guards}",
        wards and tr("guards: {wards}").format(wards=wards),
    )
    return join("; ", (muted(text) for text in ties if text))


class MemberBlock(QFrame):
    def __init__(self, edit: Callable[[], object], reveal: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("card")
        self.name, self.kind, self.body = label(style="title", wrap=True), LineLabel(12), Paragraphs()
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.token = LineLabel()
        self.token.setFixedSize(px(_TOKEN_SIZE + GAP), px(_TOKEN_SIZE + 2))
        self.edit = IconButton("pencil", tr("Edit"), edit)
        self.reveal = Button(tr("Reveal"), reveal, compact=True)
        self.reveal.repeats = False  # A double click must not give the name up too.
        for button in (self.edit, self.reveal):
            button.setFlat(True)
        head = row(self.token, (column(self.name, self.kind, gap=0), 1), self.reveal, self.edit, gap=TIGHT)
        self.setLayout(column(head, self.body, gap=TIGHT, margins=(ROOMY, GAP)))

    def show_member(
        self, member: Member, party: Mapping[str, Member], rules: HouseRules, career: Career | None
    ) -> None:
        sheet, vitals = member.sheet, member.vitals
        stamina = f"{terms.stamina(rules)} {member.stamina}/{sheet.max_stamina}" if sheet.max_stamina else ""
        figures = (Bar(vitals.health, sheet.max_health), stamina, line(f"{tr('XP')} ", word_xp(member, rules)))
        marks = marks_of(replace(member, vitals=replace(vitals, effects=())), rules)  # Effects are spelled out below.
        items = word_items(counted(sheet.inventory))
        own, _ = blocks_of(as_combatant(member), Encounter(rules=rules))
        if member.public_notes and sheet.notes.strip():  # The notes come last.
            own[-1] = replace(own[-1], line=line(own[-1].line, " ", for_the_players()))
        self.reveal.setVisible(vitals.hidden or bool(vitals.alias))
        self.reveal.setToolTip(tooltip(terms.revealing(vitals.hidden)))
        closing = (ties_of(member, party), line(muted(f"{tr('Items')}: "), items) if items else ())
        record = (Block(text, ruled=not at) for at, text in enumerate(career_lines(career) if career else ()))
        self.token.show_line(token_of(sheet, PARTY_SIDE, _TOKEN_SIZE))
        self.name.setText(sheet.name)
        self.name.setToolTip(tooltip(sheet.name))
        self.kind.show_line(muted(tr(terms.KINDS[sheet.kind])))
        head = Block(join("   ", (*figures, marks)))
        foot = (Block(text, ruled=True) for text in closing if text)
        self.body.show_blocks([head, *(replace(block, key=0) for block in own), *foot, *record])


class Blocks(QWidget):
    def __init__(self, edit: Callable[[str], object], reveal: Callable[[str], object]) -> None:
        super().__init__()
        self._edit, self._reveal = edit, reveal
        self.cards: dict[str, MemberBlock] = {}
        self._column = column(gap=8)
        self.setLayout(column(self._column, STRETCH))

    def show_members(
        self, members: Sequence[Member], party: Mapping[str, Member], rules: HouseRules, careers: Mapping[str, Career]
    ) -> None:
        if list(self.cards) != [one.id for one in members]:
            for card in self.cards.values():
                self._column.removeWidget(card)
                card.hide()
                card.deleteLater()
            self.cards = {
                one.id: MemberBlock(partial(self._edit, one.id), partial(self._reveal, one.id)) for one in members
            }
            for card in self.cards.values():
                self._column.addWidget(card)
        for one in members:
            self.cards[one.id].show_member(one, party, rules, careers.get(one.id))
