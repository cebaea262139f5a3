"""Stories of small fights, word for word, and the GM's own."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from druzhina_core.campaign import changes as ask
from druzhina_core.campaign.nights import Note
from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Effect
from druzhina_core.model.encounter import Ending
from druzhina_core.refusal import Reason
from druzhina_core.storage.chronicle import Chronicle
from druzhina_core.storage.search import search
from druzhina_gui import i18n
from druzhina_gui.narration.pieces import plain
from druzhina_gui.narration.players.encounter import SeenEncounter
from druzhina_gui.narration.telling import phrases
from druzhina_gui.reports.chronicle import recap_report
from druzhina_gui.reports.summary import summary
from druzhina_gui.reports.text import to_text
from fighting import played
from playing import FOES, HEROES, refused

pytestmark = pytest.mark.usefixtures("qapp")


def story(game):
    return plain(SeenEncounter(game.session).story())


def kinds(game):
    return [beat.kind for beat in SeenEncounter(game.session).beats()]


def hit(game, by, who, amount):
    game.do(cmd.ChangeHealth(game.ids(who), by=game[by].id), amount)


@pytest.fixture
def ford(game):
    for name in ("Bor", "Tim", "Vesta"):
        game.add(name, HEROES, 20, kind="hero")
    for name in ("Chief", "Warg", "Shaman"):
        game.add(name)
    game.do(cmd.StartFight(*game.ids("Chief", "Bor"), aggressive=True), 12, 11, 10, 9, 8, 7, 15, 5)
    game.next(6)
    hit(game, "Chief", "Tim", 20)
    game.do(cmd.ChangeHealth(game.ids("Tim"), healing=True, by=game["Vesta"].id), 4)
    game.next(6)
    hit(game, "Bor", "Chief", 30)
    game.edit("Warg", status="fled")
    game.edit("Shaman", status="captured")
    game.do(cmd.EndFight(Ending("retreat", (HEROES,), "The ford is free")))
    return game


def test_a_story_tells_the_start_the_fall_the_help_the_turn_and_the_end(ford):
    assert story(ford) == (
        "Chief, Warg and Shaman stand against the heroes. It begins suddenly: Chief attacks, and Bor is the first to be "
        "hurt. In the second round, Chief hits home, and Tim collapses. But Vesta comes to the rescue, and Tim is "
        "back in the fight. The decisive moment comes in the third round: Bor strikes, and Chief falls dead. Warg flees; "
        "Shaman is taken captive. The day belongs to the heroes. The ford is free."
    )
    i18n.set_language("ru")
    assert story(ford) == (
        "Против героев выходят Chief, Warg и Shaman. Всё начинается внезапно: Chief нападает, и под удар попадает Bor. "
        "Во втором раунде Chief метко бьёт, и Tim валится с ног. Но на помощь приходит Vesta, и Tim возвращается "
        "в бой. Решающий миг наступает в третьем раунде: Bor бьёт, и Chief падает замертво. Warg спасается бегством; "
        "Shaman попадает в плен. Верх одерживают герои. The ford is free."
    )


def test_each_hero_is_remembered_for_something_else(ford):
    assert re.findall("Remembered for: (.*)", to_text(summary(ford.session, for_players=True))) == [
        "a foe brought down",
        "down, and up again",
        "help in time: Tim fights on",
    ]


def test_one_fight_has_one_text_on_every_run():
    code = "from fighting import played; from druzhina_gui.narration.players.encounter import SeenEncounter as S"
    code += "; from druzhina_gui.narration.pieces import plain; print(ascii(plain(S(played(6)).story())))"
    environment = {**os.environ, "PYTHONHASHSEED": "7", "PYTHONPATH": str(Path(__file__).parents[3])}
    elsewhere = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, check=True)
    assert elsewhere.stdout.decode().strip() == ascii(plain(SeenEncounter(played(6)).story()))


def test_the_same_events_under_other_titles_are_worded_otherwise(ford):
    stories = set()
    for title in "ABCDEF":
        ford.do(cmd.Describe(title, ""))
        stories.add(story(ford))
    assert len(stories) == 6


def test_russian_phrases_have_no_past_tense_and_no_preposition_before_a_name():
    def texts(value):
        parts = value.values() if isinstance(value, dict) else value
        return [value] if isinstance(value, str) else [text for part in parts for text in texts(part)]

    i18n.set_language("ru")
    said = [i18n.tr(text) for name, table in vars(phrases).items() if name.isupper() for text in texts(table)]
    gendered = (
        r"\b(\w+([аяеиы]л[аи]?|лся|лась)|он|она|е[ёй]|ему|сам|сама|один|одна|первым|первой)\b(?<!победители)(?<!сил)"
    )
    declined = r"\b(в|на|с|к|у|от|за|из|по|для|против|под|над|о) \{(who|by|names?)\}"
    assert len(said) > 150
    assert [text for text in said if re.search(f"{gendered}|{declined}", text, re.IGNORECASE)] == []


def test_a_fall_that_was_corrected_away_is_not_told(game):
    game.add("Asta", HEROES, kind="hero")
    game.start(Asta=20, Orc=5)
    hit(game, "Asta", "Orc", 1)
    hit(game, "Orc", "Asta", 40)
    assert "fall" in kinds(game)
    game.correct(game.session.head - 1, 4)
    assert kinds(game) == ["foes", "first_blood", "unfinished"]


def test_an_ambush_whose_blow_is_not_struck_claims_none(game):
    game.add("Asta", HEROES)
    game.add("Orc")
    game.do(cmd.StartFight(*game.ids("Orc", "Asta"), aggressive=True), 10, 5)
    game.session.cancel()
    game.next()
    hit(game, "Asta", "Orc", 1)
    assert kinds(game) == ["ambush", "unfinished"]


def test_poison_is_nobodys_blow(game):
    game.start(Asta=20, Orc=5)
    game.do(cmd.AddEffect(game.ids("Orc"), Effect("poison", health=-40, by=game["Asta"].id)))
    game.next()
    assert ("Orc is killed" in story(game), "Asta" in story(game)) == (True, False)


def test_allies_are_not_among_the_foes_and_a_truce_forgets_no_enemy(game):
    game.do(cmd.AddSide("Watch"))
    watch = max(game.state.sides)
    game.do(cmd.SetHostility(watch, HEROES, False))
    game.do(cmd.EditSide(watch, {"ask_rolls": True}))
    game.add("Asta", HEROES)
    game.add("Guard", watch)
    game.start(Asta=20, Guard=10, Orc=5)
    game.strike("Asta", "Orc", 15, 3)
    game.do(cmd.Truce())
    game.do(cmd.EndFight(Ending("truce")))
    assert [one.name for one in SeenEncounter(game.session).beats()[0].who] == ["Orc"]


def test_a_horde_is_told_in_a_few_words(game):
    game.use_app_dice()
    game.add("Asta", HEROES, kind="hero")
    for name in "BCDEFGHIJ":
        game.add(f"Orc {name}", health=1, count=2)
    game.do(cmd.StartFight())
    while game.question:
        game.session.roll()
    game.do(cmd.ChangeHealth(tuple(one.id for one in game.state.members(FOES)), by=game["Asta"].id), 5)
    assert "Orc B, one Orc C, one Orc D, one Orc E and 14 more enemies" in story(game)
    assert "18 enemies are killed" in story(game)


@pytest.mark.parametrize(
    ("count", "come", "flee"),
    [
        (2, "Вожак, Орк и ещё один враг", "Вожак и ещё один враг"),
        (4, "Вожак, Орк и ещё трое таких же", "Вожак и ещё трое врагов"),
        (22, "Вожак, Орк и ещё 21 враг", "Вожак и ещё 21 враг"),
    ],
)
def test_copies_are_counted_in_words_that_can_be_said(game, count, come, flee):
    game.use_app_dice()
    game.add("Аста", HEROES, kind="hero")
    game.add("Орк", count=count)
    game.add("Вожак")
    game.do(cmd.StartFight())
    while game.question:
        game.session.roll()
    hit(game, "Аста", "Орк 1", 99)
    game.do(cmd.Edit(tuple(one.id for one in game.state.members(FOES) if one.standing), {"status": "fled"}))
    i18n.set_language("ru")
    assert re.fullmatch(f"[^.]+ {come}\\. [^.]+, и Орк [^.]+\\. {flee} (спасаются|бегут) .+", story(game))


def test_a_kind_is_not_named_over_and_over(game):
    game.use_app_dice()
    game.add("Asta", HEROES, kind="hero")
    game.add("Orc", count=3)
    game.do(cmd.StartFight(*game.ids("Orc 1", "Asta"), aggressive=False))
    while game.question:
        game.session.roll()
    hit(game, "Asta", "Orc 1", 99)
    game.edit("Orc 2", status="captured")
    game.edit("Orc 3", status="fled")
    assert re.search(r"One of the foes \w+ the fight\..+ Another foe is taken captive; yet another \w+", story(game))


def test_with_no_players_side_a_fallen_copy_keeps_its_number(game):
    game.use_app_dice()
    game.do(cmd.EditSide(HEROES, {"players": False}))
    game.add("Guard", HEROES)
    game.add("Orc", count=2)
    game.do(cmd.StartFight())
    while game.question:
        game.session.roll()
    hit(game, "Guard", "Orc 2", 99)
    assert ("Orc 2" in story(game), "foe" in story(game)) == (True, False)


def test_one_who_has_risen_is_not_then_said_to_die():
    for seed in (10, 14):
        beats = SeenEncounter(played(seed)).beats()
        ((risen,),) = (beat.who for beat in beats if beat.kind == "raising")
        assert risen.id not in {one.id for beat in beats if beat.kind == "fates" for one in beat.who}


def test_the_fall_of_the_last_hero_is_no_turning_point_though_they_are_then_captured():
    assert {"last_blow", "turning_fall"} & {beat.kind for beat in SeenEncounter(played(15)).beats()} == {"last_blow"}


def test_where_the_players_fight_one_another_the_victors_are_named(game):
    game.do(cmd.EditSide(FOES, {"players": True}))
    game.add("Asta", HEROES)
    game.start(Asta=20, Bor=5)
    game.do(cmd.EndFight(Ending("ruling", (FOES,))))
    assert story(game).endswith(f"The victors of the day: {game.state.sides[FOES].name}.")


@pytest.mark.parametrize("secret", [{"hidden": True}, {"alias": "Stranger"}])
def test_the_gms_story_is_held_back_once_a_name_in_it_becomes_a_secret(ford, secret):
    ford.do(cmd.Retell("The Chief's axe is ours."))
    ford.edit("Warg", **secret)
    assert story(ford) == "The Chief's axe is ours."
    ford.edit("Chief", **secret)
    assert "Chief" not in to_text(summary(ford.session, for_players=True)) + to_text(recap_report(ford.campaign))
    assert ["held back" in to_text(summary(ford.session, for_players=one)) for one in (False, True)] == [True, False]
    ford.do(cmd.Retell(ford.state.story))
    assert story(ford) == "The Chief's axe is ours."


def test_so_is_one_that_declines_the_name(ford):
    ford.edit("Shaman", name="Болотная ведьма")
    ford.do(cmd.Retell("Отряд берёт в плен болотную ведьму."))
    ford.edit("Болотная ведьма", alias="Старуха")
    assert "ведьм" not in story(ford)


def test_so_is_one_that_names_a_member_hidden_on_the_partys_page(ford):
    ford.do(cmd.ApplyResults(), "axe")
    ford.do(cmd.Retell("Vesta saves the day."))
    ford.campaign.do(ask.Edit("party", ford.member("Vesta").id, {"hidden": True}))
    assert "Vesta" not in to_text(recap_report(ford.campaign))


def test_so_is_one_of_a_fight_that_has_since_had_other_winners(ford):
    ford.do(cmd.Retell("We won."))
    ford.do(cmd.ResumeFight())
    ford.do(cmd.EndFight(Ending("ruling", (FOES,))))
    assert ("We won." in story(ford), ford.state.story) == (False, "We won.")


def test_the_gms_story_replaces_the_apps_in_every_copy_and_survives_a_restart(ford):
    told = story(ford)
    ford.do(cmd.ApplyResults(), "axe")
    ford.do(cmd.Retell("  Bor <b>held</b> the ford.\nBorders shook. "))
    ford.restart()
    for report in (summary(ford.session), summary(ford.session, for_players=True), recap_report(ford.campaign)):
        assert "\nBor <b>held</b> the ford.\nBorders shook.\n" in to_text(report)
        assert told not in to_text(report)
    assert [piece.text for piece in SeenEncounter(ford.session).story() if piece.bold] == ["Bor"]
    assert search(ford.campaign, "shook")
    ford.session.undo()
    assert (story(ford), ford.state.results.paid is not None) == (told, True)


def test_a_fight_that_goes_on_is_told_from_its_journal_and_keeps_the_gms_words(ford):
    ford.do(cmd.Retell("All is over."))
    ford.do(cmd.ResumeFight())
    assert kinds(ford)[-1] == "unfinished"
    assert "All is over" not in story(ford)
    with refused(Reason.NOT_ENDED):
        ford.do(cmd.Retell("Not yet."))
    ford.do(cmd.EndFight(Ending("ruling", (HEROES,))))
    assert story(ford) == "All is over."
    with refused(Reason.TOO_LONG):
        ford.do(cmd.Retell("a" * 20_001))


def test_the_recap_is_the_stories_and_the_public_entries_with_no_ledger(ford):
    ford.do(cmd.SetAward(90))
    ford.do(cmd.ApplyResults(), "axe")
    ford.do(cmd.Retell("The ford is held."))
    bor, do = ford.member("Bor").id, ford.campaign.do
    end = Chronicle(ford.campaign).nights[0].end
    ford.put(Note("a", "The duke lies", end), Note("b", "A feast is promised.", end, public=True))
    for change in (
        ask.Gain(bor, "gold", 9),
        ask.Spend(bor, "gold", 2),
        ask.Rest(),
        ask.Edit("party", bor, {"level": 2}),
    ):
        do(change)
    assert to_text(recap_report(ford.campaign)).split("\n")[2:] == [
        "",
        "Ford:",
        "The ford is held.",
        "Bor, Tim and Vesta get 30 XP each. Loot: axe. Bor, Tim and Vesta join the party.",
        "",
        "A feast is promised.",
        "",
        "Bor is now of level 2.",
        "",
    ]
