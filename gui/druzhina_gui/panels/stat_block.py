"""The actor's stat block, in view for the whole fight, and a line about the target beneath it."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from druzhina_core.model.combatant import Combatant
from druzhina_core.model.commands import Use
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.terms import total
from druzhina_core.rules.base.modifiers import defence_of, wound_terms
from druzhina_gui.desk.aiming import likely_target, proposing, use_ability
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.proposing import proposal, wish_ability
from druzhina_gui.desk.screen import Screen
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import effect_details, word_defences, word_skills
from druzhina_gui.narration.labels.moves import names_of
from druzhina_gui.narration.labels.stat_block import IN_COLUMNS, sections_of, stats_of, word_level
from druzhina_gui.narration.labels.terms import phrase
from druzhina_gui.narration.pieces import Line, Text, join, line, muted, strong
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row, scrolled
from druzhina_gui.widgets.paragraphs import Block, Paragraphs

KEYED_ABILITIES = 9
_TALLEST = 270


def blocks_of(one: Combatant, state: Encounter, chosen: int | None = None) -> tuple[list[Block], dict[int, int]]:
    """With the index of each ability, by its place among them. `chosen` is the one being used."""
    stats = stats_of(one.sheet, state.rules, one, IN_COLUMNS)
    numbers = (f"{name.lower()} {value}" for name, value in stats.numbers.values())
    about = phrase(" · ", word_level(one.sheet), *numbers, stats.skills)
    blocks = [Block(line(muted(text))) for text in (about, stats.defences) if text]
    places = {}
    for heading, indexes in sections_of(one.sheet, one.spent):
        blocks += [Block(heading, ruled=True, rows=4)] if heading else []
        for index in indexes:
            name, *rest = stats.abilities[index]
            name = replace(name, tone="accent") if index == chosen and isinstance(name, Text) else name
            rows = 8 if one.sheet.abilities[index].unread else 4  # Its text is all that tells the rest.
            places[len(blocks)] = index
            blocks.append(Block((name, *rest), index + 1 if index < KEYED_ABILITIES else -1, True, rows))
    if one.wounds:
        penalty = total(wound_terms(one.wounds, state.rules.wound_roll_penalty))
        cost = tr("{n} to attacks, parries and checks").format(n=terms.signed(penalty)) if penalty else ""
        about = phrase(": ", ", ".join(map(terms.wound, one.wounds)), cost)
        blocks.append(Block(line(strong(tr("Wounds"), "bad"), muted(f" {about}")), ruled=True, rows=3))
    for effect in one.effects:
        about = phrase(". ", effect_details(effect, state), effect.text)
        blocks.append(Block(line(strong(terms.effect_name(effect), "accent"), muted(f" {about}")), ruled=True, rows=3))
    if notes := one.sheet.notes.strip():
        blocks.append(Block(line(notes), ruled=True))
    return blocks, places


def target_line(targets: list[Combatant], state: Encounter) -> Line:
    if not targets:
        return line(muted(tr("No target is selected.")))
    if targets[1:]:
        return line(muted(f"{tr('Targets')}: "), strong(names_of(tuple(one.id for one in targets), state)))
    (one,) = targets
    facts = (f"{tr('Defence').lower()} {total(defence_of(one))}", word_defences(one.sheet), word_skills(one.sheet))
    return line(muted(f"{tr('Target')}: "), join(" · ", (strong(one.name), *map(muted, filter(None, facts)))))


class StatBlock(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._abilities: dict[int, int] = {}
        self.name = LineLabel(14)
        self.edit = Button(tr("Edit"), self._edit, compact=True)
        self.edit.setFlat(True)
        self.body = Paragraphs(self._use)
        self.area = scrolled(column(self.body, STRETCH, gap=0))
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.card = holder(column(row(self.name, self.edit), self.area, gap=0, margins=(8, 3)), "card")
        self.target = Paragraphs()
        self.setLayout(column(self.card, self.target, gap=4))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        desk.selection_changed.connect(self.refresh_if_shown)

    def refresh(self) -> None:
        state, pending = self.desk.state, self.desk.pending
        actor = state.combatants.get(state.actor or 0)
        self.card.setVisible(actor is not None)
        command = pending.command if pending else None
        aimed = command.targets if isinstance(command, Use) else self._aim(actor)
        targets = [state.combatants[who] for who in aimed if who != state.actor and who in state.combatants]
        self.target.show_blocks([Block(target_line(targets, state), rows=4)])
        if actor:
            blocks, self._abilities = blocks_of(
                actor, state, command.ability if isinstance(command, Use) and command.user == actor.id else None
            )
            self.name.show_line(strong(actor.name))
            self.body.show_blocks(blocks)
            self._fit()

    @handler(nothing)
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _aim(self, actor: Combatant | None) -> tuple[int, ...]:
        """As the strip has it. A row that is still selected from the last turn is no target."""
        desk = self.desk
        if actor is None or desk.pending or desk.selected_in_this_turn():
            return desk.selection
        if proposing(desk):
            return tuple(proposal(desk).shares)
        return tuple(filter(None, [likely_target(desk.state, actor.id)]))

    def _fit(self) -> None:
        self.area.setFixedHeight(min(self.body.heightForWidth(self.width() - px(20)), px(_TALLEST)))

    def _use(self, block: int) -> None:
        actor = self.desk.state.combatants.get(self.desk.state.actor or 0)
        if actor and 0 <= (index := self._abilities.get(block, -1)) < len(actor.sheet.abilities):
            use = wish_ability if proposing(self.desk) else use_ability
            self.desk.guard(lambda: use(self.desk, index))

    def _edit(self) -> None:
        self.desk.select([self.desk.state.actor or 0])
        self.desk.window.show_side_page("sheet")
