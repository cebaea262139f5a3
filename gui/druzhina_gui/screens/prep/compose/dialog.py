"""Three offers for a verdict, shown as they are found. Nothing is saved until one is taken."""

from collections.abc import Callable
from functools import partial
from random import randrange
from typing import cast

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from druzhina_core.analysis.composing.composer import OFFERS, Composer
from druzhina_core.analysis.composing.line_ups import Frame, Offer, Shape, Wish
from druzhina_core.analysis.composing.shortlist import tagged, tags_of
from druzhina_core.analysis.composing.sides import foes_in, party_in
from druzhina_core.analysis.tally import Verdict
from druzhina_core.model.encounter import Encounter
from druzhina_gui.desk.desk import Desk
from druzhina_gui.faults import handler, nothing
from druzhina_gui.i18n import later, tr
from druzhina_gui.narration.labels.few_names import few_names
from druzhina_gui.narration.labels.refusals import word_refusal
from druzhina_gui.narration.pieces import Text, muted
from druzhina_gui.narration.prompts.verdicts import VERDICTS, verdict_name
from druzhina_gui.panels.group_choice import GroupChoice
from druzhina_gui.screens.prep.compose.card import OfferCard, word_size
from druzhina_gui.screens.prep.searching import Searching
from druzhina_gui.theme import GAP, ROOMY, TIGHT, px
from druzhina_gui.widgets.buttons import ENTER_KEYS, Button, Options, Picker
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.layouts import STRETCH, column, row
from druzhina_gui.widgets.pressing import is_press_of
from druzhina_gui.widgets.search_picker import SearchPicker

_SETTING = "compose_verdict"
_WORKERS = 4  # More would share out too few fights at a time.
_WIDTH = 960
_SEEDS = 10**9
_KEYS: dict[Verdict, str] = {"easy": "E", "fair": "F", "hard": "H", "deadly": "D"}
_SHAPES: dict[Shape | None, str] = {
    None: later("Any shape"),
    "horde": later("A horde"),
    "band": later("A leader with a band"),
    "solo": later("One great foe"),
}


class ComposeDialog(QDialog):
    """`state` has the party in it."""

    def __init__(self, parent: QWidget, desk: Desk, state: Encounter, take: Callable[[Offer, Wish], object]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Compose an encounter"))
        self.desk, self._take = desk, take
        self._bestiary = [one.sheet for one in desk.campaign.bestiary.all().values()]
        self._waiting: dict[int, Frame] = {}  # The places that the search has yet to fill.
        self._earlier: dict[int, Offer] = {}  # What stood in them, where only a line is being changed.
        self.searching = Searching(self, self._look, _WORKERS)
        self.grouping = GroupChoice(desk)
        self.grouping.offer("2")
        last = desk.campaign.settings.get(_SETTING, str, "")
        verdict: Verdict = next((one for one in _KEYS if one == last), "fair")
        self.wish = Wish(verdict, seed=randrange(_SEEDS))
        self.composer = Composer(state, self._bestiary, self.wish)
        self._lay_out()
        self.resize(min(px(_WIDTH), parent.width() - px(ROOMY)), 0)
        self.finished.connect(self.searching.close)
        forecaster = self.searching.forecaster
        self.destroyed.connect(lambda: forecaster.close())  # With its window, it goes without finishing.
        self._compose()

    def _lay_out(self) -> None:
        self.verdicts = {
            name: Button(verdict_name(name), partial(self._ask_for, name), key) for name, key in _KEYS.items()
        }
        self.shape = Picker(tr("Shape"), lambda: [(tr(words), one) for one, words in _SHAPES.items()], self._set_shape)
        self.tags = SearchPicker(tr("Tags"), self._tag_options, self._toggle_tag)
        self.tags.setMaximumWidth(px(200))
        self.again = Button(tr("Draw again"), self._draw_again, "R", icon="dices")
        self.cards = [
            OfferCard(str(at + 1), self.desk.guard, partial(self.take, at), partial(self._redraw, at), self._creatures)
            for at in range(OFFERS)
        ]
        self.status = LineLabel(12, rows=2)
        for button in self.verdicts.values():
            button.setCheckable(True)
        wishes = row(row(*self.verdicts.values(), gap=TIGHT), STRETCH, self.shape, self.tags, gap=GAP)
        cards = row(*((card, 1) for card in self.cards), gap=GAP)
        cancel = Button(tr("Cancel"), self.reject, "Esc")
        below = row((self.status, 1), self.grouping.box, self.again, cancel, gap=ROOMY)
        self.setLayout(column(wishes, cards, below, gap=GAP, margins=(ROOMY, ROOMY)))
        self.grouping.box.toggled.connect(lambda: self._compose(same_creatures=True))
        self.shape.setVisible(not foes_in(self.composer.state))
        self.setFocus()
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._mark_default)

    def take(self, place: int) -> None:
        if offer := self.cards[place].offer:
            self.accept()  # If it cannot be saved, the window behind says why.
            self.desk.remember(_SETTING, self.wish.verdict)
            self._take(offer, self.wish)

    @handler(nothing)
    def keyPressEvent(self, event: QKeyEvent) -> None:
        buttons = (*self.verdicts.values(), self.again, *(card.take for card in self.cards))
        if event.isAutoRepeat():
            return
        if pressed := next((one for one in buttons if one.key == event.text() or is_press_of(event, one.key)), None):
            pressed.click()
        elif event.key() in ENTER_KEYS:
            self.take(self._default())
        else:
            super().keyPressEvent(event)

    def _default(self) -> int:
        """The one that the GM is working on, or else the first that has the verdict."""
        focused = (at for at, card in enumerate(self.cards) if card.view.hasFocus())
        fitting = (at for at, card in enumerate(self.cards) if card.offer and self.composer.reaches(card.offer))
        return next(focused, next(fitting, 0))

    def _ask_for(self, verdict: Verdict) -> None:
        self._compose(verdict=verdict)

    def _set_shape(self, shape: Shape | None) -> None:
        self._compose(shape=shape)

    def _toggle_tag(self, tag: str) -> None:
        self._compose(tags=self.wish.tags ^ {tag} if tag else frozenset())

    def _draw_again(self) -> None:
        self._compose(seed=self.wish.seed + 1)

    def _tag_options(self) -> Options:
        ticked = (("✓ " * (tag in self.wish.tags) + tag, tag) for tag in tags_of(self._bestiary))
        return [(tr("Any creatures"), ""), *ticked]

    def _creatures(self) -> Options:
        sheets = sorted(tagged(self._bestiary, frozenset()), key=lambda one: one.name.casefold())
        return [(f"{one.name}  ({word_size(one)})", one) for one in sheets]

    def _compose(self, *, same_creatures: bool = False, **changes: object) -> None:
        """All three anew, each around its pinned lines. With `same_creatures`, only the counts are fitted again."""
        self.wish = replace(self.wish, grouped=self.grouping.chosen, **changes)
        for name, button in self.verdicts.items():
            button.setChecked(name == self.wish.verdict)
        self.shape.show_value(self.wish.shape)
        self.tags.show_value(None, ", ".join(sorted(self.wish.tags)) or tr("Any creatures"))
        self.composer, self._earlier = Composer(self.composer.state, self._bestiary, self.wish), {}
        frames = (card.recounted() if same_creatures else Frame(card.pinned) for card in self.cards)
        self._search(dict(enumerate(frames)))

    def _redraw(self, place: int, frame: Frame) -> None:
        if earlier := self.composer.offers.pop(place, None):
            self._earlier[place] = earlier
        self.wish = self.composer.wish = replace(self.wish, seed=self.wish.seed + 1)
        self._search({place: frame, **{at: one for at, one in self._waiting.items() if at != place}})

    def _search(self, frames: dict[int, Frame]) -> None:
        self._waiting = dict(frames)
        for place in frames:
            self.composer.failures.pop(place, None)
            self.cards[place].show_nothing(tr("Looking…"))
        self.searching.start(self.composer.search(frames))
        self._look()

    def _look(self) -> None:
        composer = self.composer
        for place in list(self._waiting):
            failure = composer.failures.get(place) or self.searching.failure
            if place not in composer.offers and not failure:
                continue
            del self._waiting[place]
            card, earlier = self.cards[place], self._earlier.pop(place, None)
            if offer := composer.offers.get(place, earlier):
                composer.offers[place] = offer
                card.show_offer(offer, reaches=composer.reaches(offer))
                if failure and offer is earlier:
                    card.show_failure(word_refusal(failure))
            elif failure:
                card.show_nothing(tr("Nothing fits"), word_refusal(failure))
        self._mark_default()
        self._show_status()

    def _mark_default(self) -> None:
        for place, card in enumerate(self.cards):
            card.set_default(card.offer is not None and place == self._default())

    def _show_status(self) -> None:
        composer = self.composer
        if composer.offers and not self._waiting and not any(map(composer.reaches, composer.offers.values())):
            missed = tr("Nothing that fits makes this fight “{verdict}”. These are the nearest.")
            self.status.show_line(Text(missed.format(verdict=tr(VERDICTS[self.wish.verdict])), "accent"))
            return
        party, foes = (few_names([one.name for one in side(composer.state)]) for side in (party_in, foes_in))
        words = tr("Against: {party}. Already here: {foes}.") if foes else tr("Against: {party}.")
        self.status.show_line(muted(words.format(party=party, foes=foes)))
