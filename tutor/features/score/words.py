"""The pad's answers as sentences."""

from tutor.features.score.pad import Ending, Pad
from tutor.vijayanagara.decrees import income
from tutor.vijayanagara.pieces import BAHMANI, DELHI, MOST_RESOURCES, PLAYERS, STRUCTURE, Faction
from tutor.vijayanagara.scoring import SCORING, VICTORY
from tutor.wording import Sentence, action_name, counted, listed, subject
from tutor.wording.names import capital, has

_DECREES = {who: each for each in (income.COLLECT_TRIBUTE, income.TRADE, income.TAX) for who in each.rules}


def _does(who: Faction, verb: str) -> str:
    return f"{capital(subject(who))} {verb}{'' if who == BAHMANI else 's'}"


def parts(pad: Pad, who: Faction) -> list[str]:
    score = pad.score(who)
    if who == DELHI:
        least, most = pad.timur_range()
        return [f"{score.prosperity} Prosperity", f"{least} to {most}".replace("-", "−"), "after Timur"]
    structures = counted(score.structures, STRUCTURE[who])
    return [f"{score.prosperity} Prosperity", structures, f"{score.influence} Influence"]


def lead(pad: Pad) -> list[Sentence]:
    """Say who is ahead before Timur, how a tie falls, and what each of the others needs."""
    points, ahead = pad.points(), pad.ahead()
    best = points[ahead[0]]
    level = [who for who in PLAYERS if points[who] == best]
    tied = f"{capital(listed(level))} are level on {best}"
    if len(level) == 1:
        margin = best - sorted(points.values())[-2]
        first = Sentence(f"{_does(ahead[0], 'lead')} by {margin}, before Timur.", VICTORY)
    elif not pad.knows_resources(*level):
        first = Sentence(f"{tied}, before Timur. Most Resources breaks the tie: give them below.", VICTORY)
    elif len(ahead) == 1:
        first = Sentence(f"{tied}, before Timur. {_does(ahead[0], 'lead')} on Resources.", VICTORY)
    else:
        shared = f"{capital(listed(ahead))} have the same Resources too, so would share the victory."
        first = Sentence(f"{tied}, before Timur. {shared}", VICTORY.given("shared_victory"))
    return [first, *(_needs(pad, who, best) for who in PLAYERS if [who] != ahead)]


def _needs(pad: Pad, who: Faction, best: int) -> Sentence:
    needs = pad.needs(who)
    on_resources = pad.score(who).total + needs == best
    how = f", as {has(who)} more Resources" if on_resources else ""
    more = counted(needs, "more point")
    return Sentence(f"{_does(who, 'need')} {more} to lead{how}.", SCORING[who])


def ending(pad: Pad, end: Ending) -> tuple[str, str]:
    """Return how many Invaders are left in Delhi, and who then wins."""
    if end.most is None:
        left = f"{end.fewest} or more" if end.fewest else "Any number"
    else:
        left = f"{end.fewest} to {end.most}" if end.most > end.fewest else str(end.most)
    if len(end.winners) == 1:
        return left, end.winners[0].label
    names = [who.label for who in end.winners]
    if pad.knows_resources(*end.winners):
        return left, f"{listed(names)} share it (our guess)"
    return left, f"{listed(names, 'or')}, on Resources"


def income_line(pad: Pad, who: Faction) -> Sentence:
    resources, cavalry = pad.income(who)
    pays = counted(resources, "resources")
    if who == BAHMANI and not pad.knows_presence:
        pays = f"at least {pays}" if resources else "Resources that depend on the count below"
    if cavalry:
        pays += f"{',' if pays.endswith('below') else ''} and {counted(cavalry, 'cavalry')}"
    text = f"{action_name(_DECREES[who].name)} pays {subject(who)} {pays}."
    if pad.resources.get(who, 0) + resources > MOST_RESOURCES:
        text += f" Resources stop at {MOST_RESOURCES}."
    return Sentence(text, _DECREES[who].rules[who])
