"""What the chronicle says, to the GM and to the players."""

import pytest

from druzhina_core.campaign import changes as ask
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Wound
from druzhina_core.model.encounter import Ending
from druzhina_core.model.sheet import Sheet
from druzhina_core.rules.roster.members import new_member
from druzhina_core.storage.chronicle import Chronicle
from druzhina_gui.narration.chronicle import tell
from druzhina_gui.narration.pieces import plain
from druzhina_gui.narration.players.chronicle import SeenChronicle
from playing import FOES, HEROES

pytestmark = pytest.mark.usefixtures("qapp")


def for_gm(game, hero=""):
    return [plain(one.line) for night in tell(Chronicle(game.campaign), hero) for one in night.told]


def for_players(game):
    chronicle = Chronicle(game.campaign)
    return "\n".join(
        plain(one.line) + one.spoils for night in chronicle.nights for one in SeenChronicle(chronicle).recap(night).told
    )


@pytest.fixture
def shadowed(game):
    """A hidden spy shares the XP with Asta."""
    for name in ("Asta", "Spy"):
        game.add(name, HEROES, kind="hero")
    game.edit("Spy", hidden=True)
    game.start(Asta=20, Spy=15, Orc=1)
    game.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    game.do(cmd.SetAward(100))
    game.do(cmd.ApplyResults())
    assert "Spy" not in for_players(game)
    return game


def test_the_recap_leaves_out_a_fight_in_the_trash(shadowed):
    shadowed.campaign.do(ask.Discard(encounters=(shadowed.id,)))
    assert "Spy +50" in for_gm(shadowed)[0]
    assert for_players(shadowed) == ""


def test_the_recap_keeps_one_hidden_who_has_been_renamed_since(shadowed):
    shadowed.campaign.do(ask.Edit("party", shadowed.member("Spy").id, {"name": "Mole"}))
    assert "XP: Asta +50. Asta joins the party." in for_players(shadowed)


def test_one_typed_in_under_a_members_name_is_that_member_in_the_recap(game):
    game.put(new_member("a", Sheet("Asta", 20, kind="hero")))
    game.add("Asta", HEROES, 20, kind="hero")
    game.start(Asta=20, Orc=1)
    game.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    game.do(cmd.SetAward(100))
    game.do(cmd.ApplyResults())
    assert "XP: Asta +100." in for_players(game)


def test_a_hidden_double_does_not_hide_the_hero_from_the_recap(game):
    game.put(new_member("a", Sheet("Asta", 20, kind="hero")))
    game.do(cmd.AddParty(HEROES))
    game.add("Orc")
    game.start(Asta=20, Orc=1)
    game.do(cmd.Add(Sheet("Double", 5), FOES, names=("Asta",), reserve=True))
    game.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    game.do(cmd.SetAward(100))
    game.do(cmd.ApplyResults())
    assert "XP: Asta +100." in for_players(game)


def test_a_duellist_who_was_hidden_then_is_not_named_though_seen_since(field):
    field.use_app_dice()
    field.do(cmd.StartDuel(field.ids("Asta", "Shaman")))
    for name, face in (("Asta", 20), ("Shaman", 1)):
        field.session.enter(str(face), f"initiative:{field[name].id}")
    field.edit("Shaman", hidden=True)
    field.do(cmd.EndDuel(Ending("ruling", (HEROES,))))
    field.edit("Shaman", hidden=False)
    field.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    assert "Duel (Asta — Shaman): Asta won." in for_gm(field)[0]
    assert ("Asta fights a duel. Asta prevails." in for_players(field), "Shaman" in for_players(field)) == (True, False)


def test_only_new_wounds_are_told(game):
    game.put(new_member("a", Sheet("Asta", 20, kind="hero")))
    game.campaign.do(ask.Edit("party", "a", {"wounds": (Wound(1, "arm"),)}))
    game.do(cmd.AddParty(HEROES))
    game.start(Asta=20, Orc=1)
    game.edit("Asta", wounds=(Wound(1, "arm"), Wound(2, "leg")))
    game.do(cmd.EndFight(Ending("truce")))
    assert for_gm(game)[-1].endswith("\nAsta: a wound — leg 2.")


def test_namesakes_in_the_party_are_told_apart(game):
    game.put(*(new_member(key, Sheet("Wolf", 20)) for key in "abc"))
    for change in (ask.Gain("a", "bone", 8), ask.Transfer("a", "b", "bone", 2), ask.Share("a", ("b", "c"), "bone", 6)):
        game.campaign.do(change)
    game.campaign.do(ask.Rest())
    assert for_gm(game)[-3:] == [
        "Wolf → Wolf: bone ×2",
        "Wolf → Wolf, Wolf: bone, 3 each",
        "Rest: Wolf, Wolf, Wolf.",
    ]


@pytest.mark.parametrize(
    ("column", "text"),
    [
        ("digest", "{"),
        ("sittings", '[["2026-12-04T19:00:00","x"]]'),
        ("loose", '[{"name":"Orc","status":"active"}]'),
    ],
)
def test_a_damaged_digest_costs_only_its_own_words(shadowed, column, text):
    shadowed.campaign.encounters.update(shadowed.id, **{column: text})
    assert "Spy +50" in for_gm(shadowed)[0]
    assert Chronicle(shadowed.campaign).loose_ends() == []
