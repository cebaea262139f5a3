"""A sheet's abilities. Every change saves the whole list."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar

from msgspec import to_builtins
from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from druzhina_core.campaign.changes import Put
from druzhina_core.campaign.plans import unknown_conditions
from druzhina_core.model.resource_edits import following
from druzhina_core.model.resources import STAMINA, Resource
from druzhina_core.model.sheet import Ability, Sheet, fold
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.panels.sheet import ability_edits as edits
from druzhina_gui.panels.sheet.ability_card import AbilityCard, ability_is_plain
from druzhina_gui.panels.sheet.ability_folds import starting_points, summons
from druzhina_gui.panels.sheet.folds import Values, order_tabs, start_typing
from druzhina_gui.panels.sheet.inputs import Bound, small_button
from druzhina_gui.panels.sheet.makers import Makers
from druzhina_gui.panels.sheet.resource_list import deeds
from druzhina_gui.panels.sheet.summon_form import summonable
from druzhina_gui.widgets.buttons import Options, drop_down
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import STRETCH, column, row
from druzhina_gui.widgets.search_picker import SearchPopup


class AbilityList(QWidget):
    copied: ClassVar[Sequence[Ability]] = ()  # Shared by every editor, in whichever campaign is opened next.
    copied_resources: ClassVar[Sequence[Resource]] = ()  # Of the sheet that they came from.

    def __init__(self, make: Makers, save: Callable[[Values], bool], sheet: Callable[[], Values]) -> None:
        """`sheet` gives the rest of the form's values."""
        super().__init__()
        self._make, self._save_fields, self._sheet = make, save, sheet
        self.abilities: Sequence[Ability] = ()
        self.cards: list[AbilityCard] = []
        title = terms.field_name("abilities")
        self.add_button = small_button("+", f"{title}: {tr('Add')}", self._offer)
        self._body = column(row(label(title, "heading"), STRETCH, self.add_button), gap=6)
        self.setLayout(self._body)

    def bound(self) -> Bound:
        return Bound(self, self._show)

    def _show(self, abilities: Sequence[Ability], force: bool) -> None:
        self.abilities = abilities
        while len(self.cards) < len(abilities):
            index = len(self.cards)
            parts = lambda: edits.part_names(self.abilities)  # noqa: E731
            save, commands = partial(self._change, index), partial(self._commands, index)
            self.cards.append(AbilityCard(self._make, save, commands, parts, self._sheet))
            self._body.addWidget(self.cards[-1])
        for card, ability in zip(self.cards, abilities, strict=False):
            card.unfolded = card.unfolded and not force
            card.show_ability(ability, force=force)
        for index, card in enumerate(self.cards):
            card.setVisible(index < len(abilities))

    def _resources(self) -> Sequence[Resource]:
        own: Sequence[Resource] = self._sheet().get("resources", ())
        return own

    def _save(self, abilities: Sequence[Ability], needed: Sequence[Resource] = ()) -> bool:
        """Those of the needed resources that the sheet lacks are made in the same step."""
        own = {fold(one.name): one.name for one in self._resources()}
        spelt = {one.name: own.get(fold(one.name), one.name) for one in needed}
        abilities = [replace(one, costs=following(one.costs, spelt)) for one in edits.with_named_parts(abilities)]
        new = [one for one in needed if fold(one.name) not in own]
        resources = {"resources": [*self._resources(), *new]} if new else {}
        return self._save_fields(to_builtins({"abilities": abilities, **resources}))

    def _change(self, index: int, changes: Values, needed: Sequence[Resource] = ()) -> bool:
        def save() -> bool:
            seen_to = {**changes, "unread": False}
            edited = edits.with_form_values(self.abilities[index], seen_to)
            return self._save(edits.replaced(self.abilities, index, edited), needed)

        return index < len(self.abilities) and self._make.desk.guard(save)

    def _rearrange(self, abilities: Sequence[Ability], focus: int) -> None:
        if self._save(abilities):
            self._show(self.abilities, True)  # The cards stay in their places, and now hold other abilities.
            (self.cards[min(focus, len(abilities) - 1)].menu if abilities else self.add_button).setFocus()

    def _commands(self, index: int) -> Options:
        own = self.abilities
        options: list[tuple[str, Any]] = [("", None)]
        if own[index].unread:
            options.append((tr("Remove the mark “see the text”"), lambda: self._change(index, {})))
        if index:
            options.append((tr("Move up"), lambda: self._rearrange(edits.moved(own, index, -1), index - 1)))
        if index < len(own) - 1:
            options.append((tr("Move down"), lambda: self._rearrange(edits.moved(own, index, 1), index + 1)))
        return [
            *options,
            (tr("Duplicate"), lambda: self._add([own[index]])),
            (tr("Copy for another sheet"), lambda: self._copy(index)),
            (tr("Remove"), lambda: self._rearrange(edits.replaced(own, index, None), index)),
        ]

    def _copy(self, index: int) -> None:
        AbilityList.copied = edits.with_parts(self.abilities, index)
        AbilityList.copied_resources = self._resources()
        self._make.desk.notified.emit(tr("Copied. To paste it, press + beside another sheet's abilities."), False)

    def _offer(self) -> None:
        drop_down(self.add_button, self._additions(), lambda run: run())

    def _additions(self) -> Options:
        between = (cost.name for one in self.abilities if one.when == "between" for cost in one.costs)
        bonus = max((one.bonus for one in self.abilities if one.is_blow), default=0)
        points = starting_points(self._make, next((name for name in between if name != STAMINA), ""), bonus)
        options: list[tuple[str, Any]] = [(title, partial(self._add, [one], [deeds()])) for title, one in points]
        options.insert(-2, (tr("Summons…"), self._choose_summoned))
        if names := edits.part_names(self.abilities):
            blows = [one.name for one in self.abilities if one.is_blow] or names
            routine = Ability(tr("routine"), 0, "", routine=(blows[0], blows[-1]))
            options.append((tr("Routine: several in one turn"), partial(self._add, [routine])))
        if self.copied:
            paste = tr("Paste “{name}”").format(name=terms.weapon(self.copied[-1].name))
            options += [("", None), (paste, partial(self._add, self.copied, self.copied_resources))]
        return options

    def _choose_summoned(self) -> None:
        SearchPopup(self.add_button, summonable(self._make.desk), lambda sheet: self._add([summons(sheet)]), None)

    def _add(self, new: Sequence[Ability], resources: Sequence[Resource] = ()) -> None:
        """They bring those of the resources that they cost."""
        desk, spent = self._make.desk, {cost.name for one in new for cost in one.costs}
        if unknown := unknown_conditions(desk.campaign.library, [Sheet("", 1, abilities=tuple(new))]):
            desk.change(Put(tuple(unknown)))
        if self._save(edits.extended(self.abilities, new), [one for one in resources if one.name in spent]):
            card = self.cards[len(self.abilities) - 1]
            card.unfolded = not ability_is_plain(card.ability)
            card.show_ability(card.ability, force=True)
            order_tabs(self)
            start_typing(card)
