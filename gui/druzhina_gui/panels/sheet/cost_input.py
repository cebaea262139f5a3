"""An ability's cost as one line of text. A resource that the sheet lacks is made right under it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from druzhina_core.model.resources import STAMINA, Costs, Resource, amount_of, with_amount
from druzhina_core.model.sheet import fold
from druzhina_core.rules.base.arguments import named
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.resources import word_cost
from druzhina_gui.panels.sheet.folds import Values, captioned_beside, start_typing
from druzhina_gui.panels.sheet.inputs import Bound, small_button
from druzhina_gui.panels.sheet.makers import Makers
from druzhina_gui.panels.sheet.resource_list import RefillPicker, patterns, starting_resources
from druzhina_gui.panels.sheet.typed_costs import Reading, read_costs
from druzhina_gui.widgets.buttons import ENTER_KEYS, Button, Options, drop_down
from druzhina_gui.widgets.fields import Field, Input, read_whole
from druzhina_gui.widgets.layouts import STRETCH, captioned, column, holder, row, scroll_to

# The costs, and the resources to make with them in the same step.
SaveCosts = Callable[[Costs, Sequence[Resource]], bool]


class NewResource(QWidget):
    def __init__(self, create: Callable[[], object], cancel: Callable[[], object]) -> None:
        super().__init__()
        self._create, self._cancel = create, cancel
        self.name, self.maximum = Input(tr("New resource")), Input(tr("Maximum"), width=64)
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.refill = RefillPicker()
        self.create_button = Button(tr("Create"), create, "Enter", primary=True)
        fields = row((captioned(tr("New resource"), self.name), 1), captioned(tr("Maximum"), self.maximum), gap=3)
        buttons = row(self.create_button, STRETCH, Button(tr("Cancel"), cancel, "Esc"), gap=3)
        self.setLayout(column(fields, self.refill, buttons, gap=3))

    def suggest(self, resource: Resource) -> None:
        self.name.setText(resource.name)
        self.maximum.setText(str(resource.maximum))
        self.refill.show_refill(resource)

    def resource(self) -> Resource:
        return Resource(named(self.name.text()), read_whole(self.maximum.text(), "maximum"), *self.refill.value)

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._create()
        elif event.key() == Qt.Key.Key_Escape:
            self._cancel()
        else:
            super().keyPressEvent(event)


class CostInput(QWidget):
    def __init__(self, make: Makers, caption: str, save: SaveCosts, sheet: Callable[[], Values]) -> None:
        super().__init__()
        self._desk, self._save, self._sheet = make.desk, save, sheet
        self._costs: Costs = ()
        self._waiting: Reading | None = None  # What was typed, until each of its resources is there.
        self._made: list[Resource] = []
        self.field = Field(caption, lambda text: self._desk.guard(lambda: self._read(text)), tr("2 mana, 1 arrow"))
        self.field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.more = small_button(
            "▾", f"{caption}: {tr('Choose')}", lambda: drop_down(self.more, self._options(), self._pick)
        )
        self.offer = NewResource(lambda: self._desk.guard(self._create), self._cancel)
        self.offer.hide()
        line = captioned_beside(caption, holder(row((self.field, 1), self.more, gap=2)))
        self.setLayout(column(line, self.offer, gap=3))

    def bound(self) -> Bound:
        return Bound(self, self._show)

    def _show(self, costs: Costs, force: bool) -> None:
        if force or costs != self._costs:
            self._waiting = None
        self._costs = costs
        shown = self._waiting.costs if self._waiting else costs
        self.field.show_text(", ".join(word_cost(one, self._desk.state.rules) for one in shown), force=force)
        self.offer.setVisible(self._waiting is not None)

    def _own(self) -> Sequence[Resource]:
        own: Sequence[Resource] = self._sheet().get("resources", ())
        return own

    def _usual(self) -> str:
        """What a bare number spends."""
        if self._costs:
            return self._costs[0].name
        return self._own()[0].name if self._own() and self._sheet().get("max_stamina") is None else STAMINA

    def _read(self, text: str) -> bool:
        stamina = terms.stamina(self._desk.state.rules)
        return self._go_on(read_costs(text, self._own(), stamina, self._usual(), patterns()), [])

    def _go_on(self, reading: Reading, made: list[Resource]) -> bool:
        typing = self.field.hasFocus() or self.offer.isAncestorOf(self.window().focusWidget())
        if not reading.unknown and not self._save(reading.costs, made):
            return False
        self._waiting, self._made = reading if reading.unknown else None, made
        if typing:
            self.field.setFocus()  # Before the offer hides, and Qt sends the keyboard elsewhere.
        self._show(self._costs, False)
        if reading.unknown:
            self.offer.suggest(reading.unknown[0])
            scroll_to(self.offer)
            if typing:
                start_typing(self.offer.maximum)
        return True

    def _create(self) -> bool:
        """A name that is put right to one that the sheet has means that resource."""
        if not self._waiting:
            return False
        (guess, *rest), costs, new = self._waiting.unknown, self._waiting.costs, self.offer.resource()
        same = next((one for one in (*self._own(), *self._made) if fold(one.name) == fold(new.name)), None)
        amount, costs = amount_of(costs, guess.name), with_amount(costs, guess.name, 0)
        name = (same or new).name
        costs = with_amount(costs, name, amount_of(costs, name) + amount)
        return self._go_on(Reading(costs, tuple(rest)), self._made if same else [*self._made, new])

    def _cancel(self) -> None:
        self.field.setFocus()
        self._show(self._costs, True)

    def _options(self) -> Options:
        stamina = [] if self._sheet().get("max_stamina") is None else [Resource(STAMINA, 0)]
        own = [(terms.stamina(self._desk.state.rules), one) for one in stamina] + [
            (one.name, one) for one in self._own()
        ]
        new = [(f"+ {title}", one) for title, one in starting_resources(self._own())]
        return [*own, ("", None), *new]

    def _pick(self, resource: Resource) -> None:
        """One more of it."""
        costs = with_amount(self._costs, resource.name, amount_of(self._costs, resource.name) + 1)
        self._go_on(Reading(costs, ()), [] if resource.name == STAMINA else [resource])
