"""A sheet's resources, and those to start from."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QSizePolicy, QWidget

from druzhina_core.model.resources import Costs, Refill, Resource, amount_of
from druzhina_core.model.sheet import Ability, fold
from druzhina_core.refusal import Reason, Refusal
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.resources import word_refill
from druzhina_gui.panels.sheet.folds import Values, order_tabs, start_typing
from druzhina_gui.panels.sheet.inputs import WHOLE, Bound, Save, small_button
from druzhina_gui.panels.sheet.line_menu import attach_line_menu
from druzhina_gui.panels.sheet.makers import WORD, Makers
from druzhina_gui.panels.sheet.typed_costs import is_among
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Options, Picker, drop_down
from druzhina_gui.widgets.labels import label, tooltip
from druzhina_gui.widgets.layouts import column, row

_REFILLS: tuple[tuple[Refill, int], ...] = (
    ("turn", 0),
    *(("turn", face) for face in range(2, 7)),
    ("fight", 0),
    ("rest", 0),
    ("never", 0),
)
_SLOTS = (4, 3, 3, 3, 2, 1, 1, 1, 1)


def mana() -> Resource:
    return Resource(tr("Mana"), 6)


def deeds() -> Resource:
    return Resource(tr("Deeds"), 3, "turn")


def ammunition() -> Resource:
    return Resource(tr("Arrows"), 20, "never")


def slots() -> list[Resource]:
    return [Resource(tr("Slot {circle}").format(circle=circle), most) for circle, most in enumerate(_SLOTS, 1)]


def patterns() -> list[Resource]:
    return [mana(), *slots(), ammunition(), deeds()]


def starting_resources(own: Sequence[Resource]) -> Options:
    """Those that the sheet lacks. Slots come a circle at a time."""
    kinds = {
        tr("Mana"): [mana()],
        tr("Slots of the next circle"): slots(),
        tr("Ammunition"): [ammunition()],
        tr("A boss's deeds"): [deeds()],
    }
    lacking = {title: [one for one in kind if not is_among(one.name, own)] for title, kind in kinds.items()}
    return [(title, kind[0]) for title, kind in lacking.items() if kind]


def word_payers(abilities: Sequence[Ability], names: Sequence[str]) -> str:
    """The abilities that cost any of these resources."""
    paying = (one for one in abilities if any(amount_of(one.costs, name) for name in names))
    return ", ".join(terms.weapon(one.name) for one in paying)


class RefillPicker(Picker):
    """Its value is a resource's `refill` and `recharge`."""

    def __init__(self, picked: Callable[[Any], object] | None = None) -> None:
        super().__init__(tr("Refill"), lambda: [(word_refill(Resource("", 0, *way)), way) for way in _REFILLS], picked)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_refill(self, resource: Resource) -> None:
        self.show_value((resource.refill, resource.recharge), word_refill(resource))


class ResourceLine(QWidget):
    def __init__(self, make: Makers, change: Callable[..., bool], set_left: Save, remove: Callable[[], object]) -> None:
        super().__init__()
        self.name = make.typed("name", WORD)(tr("Resource"), lambda name: change(name=name))
        self.left = make.typed("amount", WHOLE)(tr("What is left"), set_left)
        self.maximum = make.typed("maximum", WHOLE)(tr("Maximum"), lambda most: change(maximum=most))
        self.refill = RefillPicker(lambda way: change(refill=way[0], recharge=way[1]))
        self.remove = small_button("−", tr("Remove"), remove)
        self._of = label("/", "muted")
        for number in (self.left.widget, self.maximum.widget):
            number.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            number.setFixedWidth(px(44))
            number.setToolTip(tooltip(number.accessibleName()))
        top = row((self.name.widget, 1), self.left.widget, self._of, self.maximum.widget, self.remove, gap=3)
        self.setLayout(column(top, self.refill, gap=2))
        attach_line_menu(self, lambda: [(tr("Remove"), remove)])

    def show_resource(self, resource: Resource, spent: Costs | None, payers: str, force: bool) -> None:
        self.name.show(resource.name, force)
        self.maximum.show(resource.maximum, force)
        self.left.show(max(0, resource.maximum - amount_of(spent or (), resource.name)), force)
        for widget in (self.left.widget, self._of):
            widget.setVisible(spent is not None)
        self.refill.show_refill(resource)
        warning = tr("Remove it, and its cost from: {abilities}").format(abilities=payers)
        self.remove.setToolTip(tooltip(warning if payers else tr("Remove")))


class ResourceList(QWidget):
    """`sheet` gives the rest of the form's values, and `set_left` takes a resource and what is left of it."""

    def __init__(
        self, make: Makers, save: Save, sheet: Callable[[], Values], set_left: Callable[[Resource, int], bool]
    ) -> None:
        super().__init__()
        self._make, self._save, self._sheet, self._set_left = make, save, sheet, set_left
        self._resources: Sequence[Resource] = ()
        self.lines: list[ResourceLine] = []
        title = terms.field_name("resources")
        self.add_button = small_button("+", f"{title}: {tr('Add')}", self.offer)
        self._body = column(row((label(title, "caption"), 1), self.add_button), gap=5)
        self.setLayout(self._body)

    def bound(self) -> Bound:
        return Bound(self, self._show)

    def offer(self) -> None:
        taken = {fold(one.name) for one in self._resources}
        names = (f"{tr('Resource')} {number}".removesuffix(" 1") for number in count(1))
        other = Resource(next(name for name in names if fold(name) not in taken), 3)
        drop_down(self.add_button, [*starting_resources(self._resources), (tr("Another resource"), other)], self._add)

    def _show(self, resources: Sequence[Resource], force: bool) -> None:
        self._resources, sheet = resources, self._sheet()
        while len(self.lines) < len(resources):
            at = len(self.lines)
            self.lines.append(
                ResourceLine(self._make, partial(self._change, at), partial(self._leave, at), partial(self._remove, at))
            )
            self._body.addWidget(self.lines[-1])
        for line, one in zip(self.lines, resources, strict=False):
            line.show_resource(one, sheet.get("spent"), word_payers(sheet.get("abilities", ()), [one.name]), force)
        for index, line in enumerate(self.lines):
            line.setVisible(index < len(resources))

    def _add(self, new: Resource) -> None:
        if self._save([*self._resources, new]):
            order_tabs(self)
            start_typing(self.lines[len(self._resources) - 1])

    def _change(self, index: int, **changes: Any) -> bool:
        before, new, after = self._resources[:index], self._resources[index], self._resources[index + 1 :]
        new = replace(new, **changes)
        if fold(new.name) in (fold(one.name) for one in (*before, *after)):
            self._make.desk.notified.emit(tr("The sheet already has “{name}”.").format(name=new.name), True)
            return False
        return self._save([*before, new, *after])

    def _leave(self, index: int, left: int) -> bool:
        resource = self._resources[index]
        if not 0 <= left <= resource.maximum:
            raise Refusal(Reason.OUT_OF_RANGE, field="amount", bound=f"0…{resource.maximum}")
        return self._set_left(resource, left)

    def _remove(self, index: int) -> None:
        if self._save([one for at, one in enumerate(self._resources) if at != index]):
            self._show(self._resources, True)  # The lines stay in their places, and now hold other resources.
