"""A fight with a caster, a healer and a boss, stopped at the boss's turn."""

from msgspec.structs import replace

from druzhina_core.model import commands as cmd
from druzhina_core.model.sheet import Skill
from druzhina_gui.examples import characters
from druzhina_gui.examples.script import FOES, HEROES, Script
from druzhina_gui.examples.starter import cast_member
from druzhina_gui.i18n import tr


def lair_in_the_marsh(play: Script) -> None:
    play.describe(
        tr("The app proposes each foe's turn, and Enter plays it. The witch's card holds all that she can do.")
    )
    play.do(cmd.EditSide(HEROES, {"objective": tr("break the idol")}))
    healer = cast_member("Brother Luka")
    fortitude = healer.skills[1].name
    knight = replace(characters.knight(), skills=(Skill(fortitude, 4),))
    warrior = replace(characters.warrior(), skills=(Skill(fortitude, 3),))
    vesta, luka, gotem, bor = play.heroes(cast_member("Vesta"), healer, knight, warrior)
    (witch,) = play.add(cast_member("Marsh witch"), FOES)
    drowned = play.add(cast_member("Drowned man"), FOES, 3, group=True)

    play.do(cmd.StartFight(witch, gotem), 18, 8, 15, 12, 15, 6)
    play.use(1, drowned, "4 3 4", 7, 16, 9)
    play.next()
    play.use(4, [])
    play.do(cmd.Use(witch, 1, (gotem,)), 14, 3, 5)
    play.next()
    play.strike(drowned[0], 13, 4)
    play.do(cmd.Use(witch, 6, (drowned[0],)), "4 3")
    play.next()
    play.attack(gotem, 9, "no")
    play.attack(drowned[2], 5)
    play.use(2, [vesta, gotem, bor])
    play.next()
    play.attack(bor, 16, 4, 5)
    play.attack(luka, 13, 2, 3)

    play.use(3, [])
    play.attack(witch, 14, 3, 6, 15)
    play.attack(drowned[1], 12, "2 3")
    play.finish()
