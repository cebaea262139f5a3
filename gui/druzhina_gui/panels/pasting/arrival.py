"""Tells whether a creature that is being added to the encounter still waits for an answer, such as its initiative."""

from druzhina_core.model.commands import Add
from druzhina_gui.desk.desk import Desk


def is_arriving(desk: Desk) -> bool:
    """Another addition would take the place of this one, so it has to wait."""
    return desk.session is not None and any(isinstance(draft.command, Add) for draft in desk.session.drafts)
