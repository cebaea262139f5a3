"""A mass battle under way, and a finished encounter that uses all three rule texts."""

from druzhina_core.model import commands as cmd
from druzhina_core.model.battle import Unit
from druzhina_core.model.encounter import Ending
from druzhina_gui.examples import characters
from druzhina_gui.examples.script import FOES, HEROES, Script
from druzhina_gui.i18n import tr


def _raise_armies(play: Script) -> int:
    play.do(cmd.AddArmies((HEROES, FOES)))
    ours, theirs = play.session.state.battle.armies
    garrison = (Unit(tr("spearmen"), 60, 1), Unit(tr("archers"), 30, 2))
    horde = (Unit(tr("axemen"), 120, 2), Unit(tr("warg riders"), 20, 3))
    play.do(
        cmd.EditArmy(ours, {"name": tr("The outpost's garrison"), "strength": 6, "squad_size": 5, "units": garrison})
    )
    play.do(cmd.EditArmy(theirs, {"name": tr("The orc horde"), "strength": 8, "squad_size": 7, "units": horde}))
    return ours


def siege_of_the_outpost(play: Script) -> None:
    _raise_armies(play)
    veterans = (
        characters.veteran(tr("Dobrava"), 7, 5),
        characters.veteran(tr("Ratibor"), 8, 6),
        characters.veteran(tr("Vesta"), 6, 4),
    )
    sheets = (characters.ranger(), characters.warrior(), characters.knight(), *veterans)
    asta, bor, gotem, dobrava, ratibor, vesta = play.heroes(*sheets)
    play.guards(asta, tr("war dog"), tr("Fang"))
    zhdan, _ = play.guards(bor, tr("guardsman"), tr("Zhdan"), tr("Nechai"))
    tim, _ = play.guards(gotem, tr("squire"), tr("Tim"), tr("Lel"))
    play.guards(dobrava, tr("shield-bearer"), tr("Mal"))
    play.guards(ratibor, tr("guardsman"), tr("Gorazd"), tr("Stoyan"), tr("Putyata"))
    play.guards(vesta, tr("war dog"), tr("Smoke"))
    for who, conduct in ((bor, "insane"), (gotem, "heroism"), (vesta, "rear")):
        play.edit(who, conduct=conduct)

    play.do(
        cmd.NextBattleTurn(), "124456", "14566", zhdan, "11335", tim, "nobody", "123345", 2, "23456", "223466", "1456"
    )
    play.answer("1223445566", "11233456")
    play.finish()
    play.do(cmd.NextBattleTurn(), "234556", "23456")
    play.session.cancel()


def last_stand(play: Script) -> None:
    ours = _raise_armies(play)
    play.describe(tr("The horde breaks at noon. The chieftain's guard turns on its pursuers."))
    sheets = (characters.knight(), characters.ranger(), characters.warrior(), characters.squire())
    gotem, asta, bor, tim = play.heroes(*sheets)
    play.edit(tim, master=gotem, conduct="")
    play.edit(gotem, conduct="heroism")
    (fang,), (zhdan,) = play.guards(asta, tr("war dog"), tr("Fang")), play.guards(bor, tr("guardsman"), tr("Zhdan"))
    (chief,) = play.add(characters.chieftain(), FOES)
    orcs = play.add(characters.orc(), FOES, 4)
    (warg,) = play.add(characters.warg(), FOES, reserve=True)

    play.do(cmd.NextBattleTurn(), "24556", "122334", fang, "2344566", "22344556", "11233456")
    play.do(cmd.NextBattleTurn(), "11335", "123345", 2, "112233", "234456", "1122345", zhdan, "122355", 3)
    play.answer("345566", "12233346")
    play.do(cmd.EndBattle(ours), 2, 6)

    play.do(cmd.StartFight(asta, orcs[0], aggressive=True), 17, 9, 14, 6, 11, 10, 8, 5, 3)
    play.attack(orcs[0], 20, "damage", 7)
    play.attack(chief, 15, 4, 10)
    play.attack(orcs[1], 13, "6 6")
    play.attack(gotem, 16, 3, 8)
    play.do(cmd.Join((warg,)), 15, "interrupt")
    play.attack(tim, 13, "3 2")
    play.attack(orcs[2], 16, 6)
    play.attack(asta, 15, 5, 6)
    play.attack(bor, 14, 19)

    play.attack(orcs[2], 12, 7)
    play.strike(chief, 14, 5, 10, 16, 9, length=2)
    play.next()
    play.attack(chief, 20, "damage", "6 5")
    play.do(cmd.Retreat(FOES))
    play.finish()
    play.do(cmd.EndFight(Ending("retreat", (HEROES,))))
    items = (tr("wolfskin cloak"), tr("signal horn"), tr("healing draught"), tr("healing draught"))
    for victim, item in zip((chief, *orcs[:3]), items, strict=True):
        play.do(cmd.PickItem(victim, item))
    play.do(cmd.HandOut(chief, tr("silver torc"), False, {bor: 1}))
    play.do(cmd.GiveXp(tim, 20))
