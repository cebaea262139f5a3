"""Whom an ability summons, how many, and for how long (S16). The ability carries its own copy of their sheet."""

from msgspec.structs import asdict, replace
from PySide6.QtWidgets import QSizePolicy, QWidget

from druzhina_core.model.sheet import Sheet, Summon, fold
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.stat_block import short_block
from druzhina_gui.panels.quick_add import sheets_by_name
from druzhina_gui.panels.sheet.folds import Entry, Fold, Folds, captioned_beside
from druzhina_gui.panels.sheet.inputs import DICE, Bound, Codec, Save
from druzhina_gui.panels.sheet.makers import Makers
from druzhina_gui.widgets.buttons import Button, Options
from druzhina_gui.widgets.fields import read_whole
from druzhina_gui.widgets.layouts import column
from druzhina_gui.widgets.paragraphs import Block, Paragraphs
from druzhina_gui.widgets.search_picker import SearchPicker

_ROUNDS = Codec(lambda rounds: str(rounds or ""), lambda text, field: read_whole(text, field, 0))


def summonable(desk: Desk) -> Options:
    """The encounter's own creatures, and then the bestiary. Those who summon cannot be summoned."""
    library = sheets_by_name(desk.campaign)
    present = dict.fromkeys(_unrolled(one.sheet, library) for one in desk.state.combatants.values() if not one.summoned)
    here = tr("{name} (this encounter)")
    options = [(here.format(name=one.name), one) for one in present if one not in library]
    options += [(one.name, one) for one in library]
    return [(title, sheet) for title, sheet in options if not any(one.summon for one in sheet.abilities)]


def _unrolled(sheet: Sheet, library: list[Sheet]) -> Sheet:
    """A copy that has only rolled its health is still the bestiary's creature."""
    namesakes = (one for one in library if one.name == sheet.name and sheet.health_dice)
    return next((one for one in namesakes if replace(one, max_health=sheet.max_health) == sheet), sheet)


class SummonChoice(QWidget):
    def __init__(self, make: Makers, caption: str, save: Save) -> None:
        super().__init__()
        self._desk, self._save = make.desk, save
        self._summon: Summon | None = None
        self.picker = SearchPicker(caption, lambda: summonable(self._desk), self._pick)
        self.picker.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.block = Paragraphs()
        self.refresh_button = Button(tr("Take the newer sheet"), lambda: self._pick(self._newer()))
        entries = [
            Entry("count", tr("How many"), make.typed("count", DICE)),
            Entry("rounds", tr("Rounds"), make.typed("rounds", _ROUNDS, tr("the whole fight"))),
        ]
        self.numbers = Folds(
            [Fold(caption, entries)],
            lambda changes: self._summon is not None and save(replace(self._summon, **changes)),
        )
        self.setLayout(
            column(captioned_beside(caption, self.picker), self.numbers, self.block, self.refresh_button, gap=3)
        )

    def bound(self) -> Bound:
        return Bound(self, self._show)

    def _show(self, summon: Summon | None, force: bool) -> None:
        self._summon = summon
        self.picker.show_value(summon and summon.sheet, summon.sheet.name if summon else tr("Choose"))
        self.numbers.show_values(asdict(summon) if summon else {}, force=force)
        lines = short_block(summon.sheet, self._desk.state.rules) if summon else []
        self.block.show_blocks([Block(one, rows=4) for one in lines])
        self.block.setVisible(bool(lines))
        self.refresh_button.setVisible(self._newer() is not None)

    def _newer(self) -> Sheet | None:
        """The bestiary's namesake, or else the encounter's, unless one of them is what the ability carries."""
        if not self._summon:
            return None
        carried = self._summon.sheet
        namesakes = [sheet for _, sheet in summonable(self._desk) if fold(sheet.name) == fold(carried.name)]
        return namesakes[-1] if namesakes and carried not in namesakes else None

    def _pick(self, sheet: Sheet | None) -> None:
        if sheet:
            self._save(replace(self._summon, sheet=sheet) if self._summon else Summon(sheet))
