"""Who rolls for the players, and who for the rest: new encounters start as the GM last chose."""

from druzhina_core.model.commands import EditSide
from druzhina_core.model.encounter import Side
from druzhina_gui.desk.desk import Desk


def _key(side: Side) -> str:
    return "ask_players_rolls" if side.players else "ask_others_rolls"


def switch_dice(desk: Desk, side: Side) -> bool:
    if not desk.do(EditSide(side.id, {"ask_rolls": not side.ask_rolls})):
        return False
    desk.remember(_key(side), not side.ask_rolls)
    return True


def take_usual_dice(desk: Desk) -> None:
    for side in desk.state.sides.values():
        if desk.campaign.settings.get(_key(side), bool, side.ask_rolls) != side.ask_rolls:
            desk.do(EditSide(side.id, {"ask_rolls": not side.ask_rolls}))
