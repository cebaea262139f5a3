"""A fight under way, one that is only prepared, and one that is over."""

from druzhina_core.model import commands as cmd
from druzhina_core.model.combatant import Duration, Effect
from druzhina_core.model.encounter import Ending
from druzhina_core.model.treasure import Treasure
from druzhina_gui.examples import characters
from druzhina_gui.examples.script import FOES, HEROES, Script
from druzhina_gui.i18n import tr


def ambush_at_the_ford(play: Script) -> None:
    play.describe(tr("The orcs wait in the reeds. Their archer shows himself when the chieftain falls."))
    play.do(cmd.EditSide(FOES, {"objective": tr("take a prisoner")}))
    asta, bor, tim = play.heroes(characters.ranger(), characters.warrior(), characters.squire())
    (gotem,) = play.add(characters.knight(), HEROES, reserve=True)
    play.edit(tim, master=gotem)
    (chief,) = play.add(characters.chieftain(), FOES)
    orcs = play.add(characters.orc(), FOES, 5, group=True)
    (warg,) = play.add(characters.warg(), FOES)
    play.add(characters.archer(), FOES, reserve=True, hidden=True)

    play.do(cmd.StartFight(chief, bor, aggressive=True), 16, 12, 9, 13, 14, 4)
    play.attack(bor, 14, 9)
    play.attack(warg, 15, 6)
    play.attack(bor, 16, 7, 5)
    play.attack(tim, 13, 2)
    play.attack(asta, 6, "no")
    play.attack(asta, 15, 19)
    play.attack(tim, 7)
    play.attack(orcs[2], 12, "5 4")
    play.attack(orcs[4], 14, 3)
    play.attack(bor, 4, "0", 5)

    play.do(cmd.AddEffect((chief,), Effect(tr("rage"), attack=2, duration=Duration(chief, "start", 3))))
    play.attack(bor, 11, 3)
    play.attack(orcs[0], 20, "damage", 8)
    play.do(cmd.Join((gotem,)), 18, "interrupt")
    play.strike(chief, 12, 6, 10, 14, 9, length=2)
    play.next()
    play.attack(gotem, 8, "no")
    play.attack(bor, 1, "lost_balance")
    play.attack(gotem, 17, 3, 7)
    play.attack(tim, 3)
    play.attack(warg, 10, "1 1")
    play.attack(warg, 4)
    play.edit(warg, status="fled")
    play.next()

    play.attack(gotem, 5)
    play.attack(orcs[1], 3)
    play.finish()


def night_camp(play: Script) -> None:
    play.describe(tr("Ready to start: press N, or select a warg and press B for a sudden attack."))
    play.do(cmd.EditSide(HEROES, {"objective": tr("keep the horses alive until dawn")}))
    play.heroes(characters.knight(), characters.ranger(), characters.warrior())
    play.add(characters.warg(), FOES, 4, group=True)
    play.add(characters.archer(), FOES, 2, reserve=True, hidden=True, group=True)
    play.do(cmd.SetTreasure(Treasure(tr("silver"), "3d6*10", tr("the pack's den"))))
    play.finish()


def tavern_brawl(play: Script) -> None:
    asta, bor = play.heroes(characters.ranger(), characters.warrior())
    first, second, third = play.add(characters.brawler(), FOES, 3)
    play.do(cmd.StartFight(first, bor), 11, 10, 16, 10, 3, 15, 6)
    play.attack(bor, 15, 4, 3)
    play.do(cmd.Check((asta,), tr("jump onto the table"), 3, 12), 14)
    play.attack(first, 9, 4)
    play.strike(first, 12, "3 2", length=2)
    play.attack(second, 13, "6 4")
    play.attack(asta, 5, "1", 17, 3)
    play.next()
    play.do(cmd.Note(), tr("The innkeeper shouts for the watch."))
    play.attack(third, 3)
    play.do(cmd.Retreat(FOES))
    play.finish()
    play.do(cmd.EndFight(Ending("retreat", (HEROES,))))
