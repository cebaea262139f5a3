"""Which encounter Compose is for, and how the offer that is taken gets into it."""

from collections.abc import Callable
from typing import cast

from PySide6.QtWidgets import QWidget

from druzhina_core.analysis.composing.line_ups import Offer, Wish, adding, after, mustered, mustering
from druzhina_core.model.commands import Command, Describe
from druzhina_core.model.encounter import Encounter
from druzhina_gui.desk.desk import Desk
from druzhina_gui.narration.labels.terms import blank_encounter
from druzhina_gui.narration.prompts.verdicts import composed_title
from druzhina_gui.screens.prep.compose.dialog import ComposeDialog


def open_compose(desk: Desk, taken: Callable[[Offer], object], *, here: bool) -> None:
    """With `here`, for the open encounter. A new one is made only when an offer is taken."""
    campaign = desk.campaign
    blank = blank_encounter(campaign.house_rules())
    state = mustered(desk.state if here else after(Encounter(), [blank]), campaign.encounters.shelf)

    def take(offer: Offer, wish: Wish) -> None:
        if not (here or desk.new_encounter()):
            return
        commands: list[Command] = [*mustering(desk.state), *adding(desk.state, offer.lines, grouped=wish.grouped)]
        if desk.state.title == blank.title:
            commands.append(Describe(composed_title(one.title for one in campaign.listings()), desk.state.notes))
        if desk.play(lambda session: session.do_together(commands)):
            taken(offer)

    ComposeDialog(cast(QWidget, desk.window), desk, state, take).open()
