"""C3: what is left of stamina is one value of the party, apart from its maximum and from uses."""

import pytest

from druzhina_core.campaign import changes as ask
from druzhina_core.model import commands as cmd
from druzhina_core.model.party import Member, Vitals
from druzhina_core.model.resources import own_limit
from druzhina_core.model.sheet import Ability, Sheet
from playing import HEROES


@pytest.fixture
def party(game):
    sheet = Sheet("Asta", 20, kind="hero", max_stamina=5, abilities=(Ability("wish", limit=own_limit(1, "rest")),))
    game.put(Member("asta", sheet, Vitals(health=20)))
    return game


def edit(game, **changes):
    game.campaign.do(ask.Edit("party", "asta", changes))


@pytest.mark.parametrize("change", [{"used": ["wish"]}, {"max_stamina": 8}])
def test_c3_taking_results_back_returns_stamina_whatever_else_was_changed_since(party, change):
    party.win()
    party.edit("Asta", stamina=1)
    party.do(cmd.ApplyResults())
    edit(party, **change)
    assert party.member("Asta").stamina == 1
    party.do(cmd.TakeBackResults())
    assert party.member("Asta").stamina == 5


@pytest.mark.parametrize(("answer", "stamina"), [("anyway", 5), ("skip", 8)])
def test_results_ask_before_they_lower_stamina_that_the_party_has_raised(party, answer, stamina):
    party.win()
    edit(party, max_stamina=8)
    party.do(cmd.ApplyResults(), answer)
    assert party.member("Asta").stamina == stamina


def test_a_prepared_hero_takes_what_the_party_has_left_under_a_maximum_of_their_own(party):
    party.do(cmd.AddParty(HEROES))
    party.edit("Asta", max_stamina=9)
    edit(party, stamina=1)
    party.do(cmd.UpdateParty())
    assert (party["Asta"].stamina, party["Asta"].sheet.max_stamina) == (1, 9)
