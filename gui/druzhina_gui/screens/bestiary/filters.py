"""Narrows the bestiary to one level and one tag."""

from collections.abc import Callable, Iterator

from druzhina_core.model.sheet import Sheet, fold
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Options, Picker
from druzhina_gui.widgets.search_picker import SearchPicker


class Filters:
    def __init__(self, sheets: Callable[[], Iterator[Sheet]], changed: Callable[[], object]) -> None:
        self._sheets, self._changed = sheets, changed
        self.level: Picker = Picker(tr("Level"), self._levels, lambda level: self._pick(self.level, level))
        self.tag: Picker = SearchPicker(tr("Tag"), self._tags, lambda tag: self._pick(self.tag, tag))
        self.tag.setMaximumWidth(px(170))
        self.clear()

    def clear(self) -> None:
        self.level.show_value(None, tr("Any level"))
        self.tag.show_value(None, tr("Any tag"))

    def admit(self, sheet: Sheet) -> bool:
        level, tag = self.level.value, self.tag.value
        return level in (None, sheet.level) and (tag is None or tag in map(fold, sheet.tags))

    def _levels(self) -> Options:
        levels = sorted({sheet.level for sheet in self._sheets()})
        return [(tr("Any level"), None), *((f"{tr('Lvl')} {terms.level(level)}", level) for level in levels)]

    def _tags(self) -> Options:
        tags = {fold(tag): tag for sheet in self._sheets() for tag in sheet.tags}
        return [(tr("Any tag"), None), *((tags[key], key) for key in sorted(tags))]

    def _pick(self, picker: Picker, value: object) -> None:
        picker.show_value(value)
        self._changed()
