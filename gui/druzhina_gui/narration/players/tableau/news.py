"""The last action, large; or all that the app has played in a row, in tellings that grow shorter."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from druzhina_core.model import events as ev
from druzhina_core.model.apply import Happening
from druzhina_core.model.combatant import FALLEN
from druzhina_core.model.encounter import Encounter
from druzhina_core.rules.base.modifiers import SUCCESSES
from druzhina_core.rules.battle.bodyguards import MORTAL
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.copies import group_name, units
from druzhina_gui.narration.labels.few_names import few_names
from druzhina_gui.narration.log import arithmetic
from druzhina_gui.narration.log.battle_events import word_turn_winner, word_verdict
from druzhina_gui.narration.log.duel_events import word_duel_result, word_fighters
from druzhina_gui.narration.log.runs import run_lines
from druzhina_gui.narration.log.skirmish_events import check_name, check_verdict, hit_verdict
from druzhina_gui.narration.log.story import Paragraph, Scene, scenes
from druzhina_gui.narration.pieces import Face, Icon, Line, Text, join, line, muted, plain, strong
from druzhina_gui.narration.players.story import narrate_for_players
from druzhina_gui.narration.players.tableau.endings import battle_verdict, word_lost_guards
from druzhina_gui.narration.players.tableau.model import News, Telling
from druzhina_gui.narration.players.tableau.toll import BEFALLING, Toll, tolls

Step = Sequence[Happening]

_MOST_DICE, _MOST_NAMED = 10, 3
_ON_THE_CARDS = (ev.ResourceSpent, ev.ResourceSet, ev.ReactionChanged, ev.SeriesBroken)
# An action is headed by the first of its events that is of the earliest kind here.
_HEADLINES = (ev.BattleEnded, ev.DuelEnded, ev.DuelStarted, ev.ArmiesRolled, ev.AttackRolled | ev.AbilityUsed)


def latest_steps(latest: Iterable[tuple[bool, list[Happening]]]) -> list[Step]:
    """The last step that tells them something; if the app played it, then with all that it has played in a row.

    `latest` is newest first, and says of each step whether the app played it. A run stops at a hidden creature's
    turn, so where one run ends and the next begins is not theirs to know.
    """
    steps: list[Step] = []
    turns: set[int] = set()
    for by_app, step in latest:
        if steps and _opens_the_row(step, turns):
            break
        if _is_news(step):
            if by_app or not steps:
                steps.append(step)
            if not by_app:
                break
        if any(isinstance(event, ev.RoundStarted) and event.number == 1 for event, _, _ in step):
            break  # What came before this fight is old news.
    return steps[::-1]


def _is_news(step: Step) -> bool:
    return any(isinstance(event, BEFALLING) for event, _, _ in step) or bool(_sentences(step))


def _opens_the_row(step: Step, turns: set[int]) -> bool:
    """It begins a player's turn, or that of someone whose next turn is in the row already."""
    for event, _, after in step:
        if isinstance(event, ev.TurnStarted):
            if event.who in turns or after.is_ours(after.get(event.who)):
                return True
            turns.add(event.who)
    return False


def news_of(steps: Sequence[Step]) -> News:
    return _of_a_row(steps) if steps[1:] else _of_an_action(steps[0])


def _sentences(step: Iterable[Happening]) -> list[Line]:
    """Of all that neither a toll nor a card tells."""
    rest = (one for one in step if not _is_told_otherwise(one[0]))
    return [one.line for one in narrate_for_players(rest) if one.layout in ("opening", "sentence")]


def _is_told_otherwise(event: ev.Event) -> bool:
    stumbles = isinstance(event, ev.Fumbled) and event.mishap == "lost_balance"  # The effect that follows says it.
    return stumbles or isinstance(event, (*BEFALLING, *_ON_THE_CARDS))


def _plainly(step: Step) -> list[Line]:
    """What was done, and then what came of it, once for all who fared alike."""
    alike: dict[Line, list[str]] = {}
    for one in tolls([step]):
        alike.setdefault(join(" · ", (*one.rolls, one.outcome())), []).append(one.name)
    fared = (line(strong(f"{', '.join(names)}: "), told) for told, names in alike.items() if told)
    return list(_telling((*_sentences(step), *fared)))


def _of_a_row(steps: Sequence[Step]) -> News:
    """However long the row, its last telling has a line for each of the players' own, and one for the fallen foes."""
    everyone = tolls(steps)
    ours, felled = [one for one in everyone if one.ours], [one.name for one in everyone if one.falls and not one.ours]
    fallen = line(Icon("skull", "accent"), few_names(felled)) if felled else ()
    used = {
        f"{after.name_of(event.who)} ({terms.weapon(event.name)})": None
        for step in steps
        for event, _, after in step
        if isinstance(event, ev.AbilityUsed)
    }
    abilities = line(Icon("sparkles"), muted(few_names(list(used)))) if used else ()

    def by_whom(one: Toll) -> Line:
        return line(terms.bracketed(", ".join(one.attackers))) if len(one.attackers) <= _MOST_NAMED else ()

    tellings = (
        map(_without_praise, run_lines(steps, lambda step: [Paragraph(one, "opening") for one in _plainly(step)])),
        [*(line(one.named(one.outcome(), one.score()), by_whom(one)) for one in ours), fallen, abilities],
        [*(one.named(one.outcome(), one.score()) for one in ours), fallen, abilities],
        [*(one.named(one.outcome() or one.score()) for one in ours), fallen],
    )
    verdict = Text(tr("The foes strike") if any(one.blows for one in ours) else "", "bad")
    return News(icon="swords", verdict=verdict, tellings=tuple(map(_telling, tellings)), is_list=True)


def _without_praise(words: Line) -> Line:
    """The GM's log is green for any hit."""
    return tuple(replace(one, tone="plain") if isinstance(one, Text) and one.tone == "good" else one for one in words)


def _telling(lines: Iterable[Line]) -> Telling:
    return tuple(filter(None, lines))


def _of_an_action(step: Step) -> News:
    main = _main_event(step)
    scene = next((scene for event, scene in scenes(step, worked=True) if event is main), None) if main else None
    if main is None or scene is None or (news := _headline(main, scene, step)) is None:
        return _of_an_outcome(step)
    about = _subject(main, scene.after)
    is_a_blow = isinstance(main, ev.AttackRolled)
    touched, details = tolls([[one for one in step if is_a_blow or one[0] is not main]]), list[Line]()
    for toll in touched:
        if is_a_blow and toll.name == about:
            said = toll.blows == 1 and not toll.hits  # The verdict is that of the parry.
            details.insert(0, join(" · ", (*(() if said else toll.rolls), toll.outcome())))
            continue
        told = join(" · ", (toll.score(), *toll.rolls, toll.outcome()))
        if is_a_blow and (lead := _other_blow(toll, step)):
            details.append(line(lead, told))
        else:
            details.append(told if toll.name == about and not touched[1:] else toll.named(told))
    own = news.tellings[0] if news.tellings else ()
    lines = _telling((*own, *details, *_sentences(one for one in step if one[0] is not main)))
    return replace(news, tellings=(lines, _telling((*own, *_in_short(step)))) if lines[1:] else (lines,))


def _other_blow(toll: Toll, step: Step) -> Line:
    """Of a blow and its counterattack, the lead of the one that is not in the headline."""
    swings = [(event.swing, after) for event, _, after in step if isinstance(event, ev.AttackRolled)]
    for swing, then in swings if any(swing.counter for swing, _ in swings) else ():
        if then.name_of(swing.target) == toll.name:
            how = muted(f" ({tr('counterattack')}): ") if swing.counter else ": "
            return line(f"{then.name_of(swing.attacker)} → {toll.name}", how)
    return ()


def _in_short(step: Step) -> list[Line]:
    """For an action that touches more than there is room for: the players' own, and the rest by what befell them."""
    everyone, alike = tolls([step]), dict[Line, list[str]]()
    for toll in everyone:
        if not toll.ours and (outcome := toll.fate or toll.outcome()):
            alike.setdefault(outcome, []).append(toll.name)
    fates = [event for event, _, _ in step if isinstance(event, ev.FateRolled)]
    lost = [event.bodyguard.name for event in fates if event.face >= MORTAL]
    return [
        word_lost_guards(lost) if lost else line(tr("All the bodyguards live.") if fates else ""),
        *(one.named(one.outcome() or one.score()) for one in everyone if one.ours),
        *(line(strong(f"{few_names(names)}: "), outcome) for outcome, names in alike.items()),
    ]


def _of_an_outcome(step: Step) -> News:
    """With nobody seen to act."""
    touched, sentences = tolls([step]), _sentences(step)
    if len(touched) == 1 and not sentences and (clauses := [*touched[0].clauses(), *touched[0].rolls]):
        first = clauses[0]
        words = next((one for one in first if isinstance(one, Text)), Text(""))
        icon = "heart-crack" if touched[0].damage else "heart" if words.tone == "good" else "sparkles"
        icon = next((one.name for one in first if isinstance(one, Icon)), icon)
        verdict = Text(terms.capital(plain(first)), words.tone)
        return News(line(touched[0].name), (), icon, verdict, (_telling([join(" · ", clauses[1:])]),))
    lines = tuple(_plainly(step))
    return News(tellings=(lines, _telling(_in_short(step)) or lines))


def _main_event(step: Step) -> ev.Event | None:
    events = [event for event, _, _ in step]
    fallen = {event.who for event in events if isinstance(event, ev.StatusChanged) and event.status in FALLEN}
    counters = (event for event in events if isinstance(event, ev.AttackRolled) and event.swing.counter)
    felling = [event for event in counters if event.swing.target in fallen]  # More of an event than the miss before it.
    for kinds in _HEADLINES:
        if found := next((event for event in (*felling[-1:], *events) if isinstance(event, kinds)), None):
            return found
    rolls = [event for event in events if isinstance(event, ev.HeroRolled | ev.DeathRolled | ev.Checked)]
    hurt_first = any(isinstance(event, ev.Damaged) for event in events[:1])  # Then the check is to keep a hold.
    return rolls[0] if len(rolls) == 1 and not hurt_first else None


def _subject(main: ev.Event, state: Encounter) -> str:
    """The one whom the lead has named, so that the details need not."""
    match main:
        case ev.AttackRolled():
            return state.name_of(main.swing.target)
        case ev.AbilityUsed():
            return state.name_of(main.targets[0]) if len(main.targets) == 1 else ""
        case ev.HeroRolled():
            return state.name_of(main.roll.who)
        case ev.Checked() | ev.DeathRolled():
            return state.name_of(main.who)
    return ""


def _headline(main: ev.Event, scene: Scene, step: Step) -> News | None:
    state = scene.after
    match main:
        case ev.AttackRolled():
            return _of_blows(main.swing, scene, step)
        case ev.AbilityUsed():
            aimed = (state.combatants[who] for who in main.targets if who in state.combatants)
            others = [plain(group_name(unit, numbers=False)) for unit in units(aimed) if main.targets != (main.who,)]
            lead = line(scene.name(main.who), f" → {few_names(others)}" if others else "", terms.bracketed(scene.when))
            swings = (event for event, _, _ in step if isinstance(event, ev.AttackRolled))
            dice = _dice(one.face for one in swings if one.swing.attacker == main.who)
            return News(lead, dice, "sparkles", Text(terms.capital(terms.weapon(main.name)), "accent"))
        case ev.Checked():
            lead = line(scene.name(main.who), terms.bracketed(check_name(main, scene)))
            return News(lead, _dice([main.face]), "dices", _large(check_verdict(main.outcome), main.outcome))
        case ev.DeathRolled():
            lead = line(tr("{name} fights for life").format(name=scene.name(main.who)))
            return News(lead, _dice([main.face]), "dices", _large(check_verdict(main.outcome), main.outcome))
        case ev.HeroRolled():
            roll = main.roll
            lead = line(scene.name(roll.who), terms.bracketed(terms.conduct(roll.conduct, state.rules)))
            faces = [one for one in arithmetic.pool_faces(roll.faces, state.rules) if isinstance(one, Face)]
            verdict = _large(check_verdict("success" if roll.verdict.passed else "failure"))
            gains = word_verdict(replace(roll.verdict, passed=True), working=False)
            return News(lead, () if faces[_MOST_DICE:] else tuple(faces), "dices", verdict, ((gains,),))
        case ev.ArmiesRolled():
            armies = state.battle.armies
            lead = join(
                " · ", (f"{armies[one.army].name}: {arithmetic.successes(one.successes)}" for one in main.rolls)
            )
            lost = main.winner is not None and not state.sides[armies[main.winner].side].players
            return News(
                lead,
                (),
                "flag",
                Text(word_turn_winner(main.winner, state).removesuffix("."), "bad" if lost else "accent"),
            )
        case ev.DuelStarted():
            return News(line(word_fighters(main.duel, state)), (), "swords", Text(tr("Duel"), "accent"))
        case ev.DuelEnded():
            result = ((line(word_duel_result(main.duel, state)),),)
            verdict = Text(tr("The duel is over.").removesuffix("."), "accent")
            return News(line(word_fighters(main.duel, state)), (), "swords", verdict, result)
        case ev.BattleEnded():
            return battle_verdict(state, main.outcome)
    return None


def _of_blows(first: ev.Swing, scene: Scene, step: Step) -> News:
    blows = [
        event
        for event, _, _ in step
        if isinstance(event, ev.AttackRolled)
        and (event.swing.attacker, event.swing.target) == (first.attacker, first.target)
    ]
    lead = line(
        f"{scene.name(first.attacker)} → {scene.name(first.target)}",
        terms.bracketed(terms.phrase(", ", first.weapon, tr("counterattack") if first.counter else scene.when)),
    )
    dice = _dice(one.face for one in blows)
    stops = [event for event, _, _ in step if _stops_a_blow(event, first.target)]
    if blows[1:]:
        hits = sum(one.outcome in SUCCESSES for one in blows) - len(stops)
        score = tr("hits: {hits} of {blows}").format(hits=hits, blows=len(blows))
        return News(lead, dice, "swords", Text(terms.capital(score), "plain" if hits else "muted"))
    if stops:
        parry = stops[0] if isinstance(stops[0], ev.ParryRolled) else None
        words = tr("The blow is parried") if parry else tr("The blow is deflected.").removesuffix(".")
        return News(lead, dice or _dice([parry.face if parry else 0]), "shield", Text(words))
    outcome = blows[0].outcome
    verdict = _large(hit_verdict(outcome), outcome)
    plainly = replace(verdict, tone="plain" if outcome == "success" else "muted")  # A foe's hit is no good news.
    return News(lead, dice, "sword", verdict if outcome in ("critical", "fumble") else plainly)


def _stops_a_blow(event: ev.Event, target: int) -> bool:
    parried = isinstance(event, ev.ParryRolled) and event.outcome in SUCCESSES
    return (parried or isinstance(event, ev.Deflected)) and getattr(event, "who", None) == target


def _dice(faces: Iterable[int]) -> tuple[Face, ...]:
    """A foe's die is not theirs to see, and comes as 0."""
    return tuple(Face(face) for face in faces if face)[:_MOST_DICE]


def _large(verdict: Text, outcome: ev.Outcome = "success") -> Text:
    return Text(terms.capital(verdict.text), "accent" if outcome == "critical" else verdict.tone)
