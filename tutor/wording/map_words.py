"""Answers about adjacency, reach and Control, in players' words."""

from itertools import count

from tutor.analysis.routes import shortest_routes
from tutor.engine.decisions import Rule
from tutor.vijayanagara.action import Terms, why_not_select
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.board import (
    ADJACENT,
    PROSPERITY,
    Space,
    cities_touching,
    is_province,
)
from tutor.vijayanagara.choices import ADJACENCY, adjacency_rule, why_not_adjacent
from tutor.vijayanagara.decrees import campaign, conspire
from tutor.vijayanagara.dice import MOST_SUPPORT
from tutor.vijayanagara.pieces import PLAYERS, SOUTH, STRUCTURE, Faction
from tutor.vijayanagara.reach import action_behind, reach
from tutor.vijayanagara.state import State, is_majority
from tutor.vijayanagara.verbs import CONTROL
from tutor.wording import Sentence, counted, listed, reason, subject
from tutor.wording.names import capital, has


def neighbours(space: Space) -> list[Sentence]:
    rule = ADJACENCY.given("map").on(space)
    lines = [Sentence(f"{space.label} is adjacent to {listed(ADJACENT[space])}.", rule)]
    if not is_province(space):
        return [*lines, _northern(space)]
    cities = cities_touching(space)
    touches = f"the Cit{'y' if len(cities) == 1 else 'ies'} of {listed(cities)}" if cities else "no City"
    return [
        *lines,
        Sentence(
            f"It has Prosperity {PROSPERITY[space]} and touches {touches}.", rule._replace(number="1.3.1")
        ),
    ]


def _northern(space: Space) -> Sentence:
    rule = Rule("1.3.3" if space == Space.DELHI else "1.3.2")
    return Sentence(f"{space.label} is not a Province: only Delhi's and the Mongols' pieces go there.", rule)


def adjacency(origin: Space, target: Space) -> list[Sentence]:
    """Say whether two different spaces are adjacent. If not, say why, and give the shortest way round."""
    pair = f"{origin.label} and {target.label}"
    if refusals := why_not_adjacent(origin, target):
        blocked = refusals[0].code == "vindhya_range"
        why = "the Vindhya Range lies between them" if blocked else "they share no border and no corner"
        route, *others = shortest_routes(origin, target)
        way = f"The shortest route takes {len(route) - 1} steps: {' → '.join(stop.label for stop in route)}."
        if others:
            way += (
                f" {counted(len(others), 'other route')} {'is' if len(others) == 1 else 'are'} just as short."
            )
        lines = [
            Sentence(f"No, {pair} are not adjacent: {why}.", refusals[0].rule),
            Sentence(way, ADJACENCY.given("map")),
        ]
    else:
        route = (origin, target)
        cities = cities_touching(origin, target)
        how = f"they meet at {listed(cities)}, and even a corner counts" if cities else "they share a border"
        lines = [Sentence(f"Yes, {pair} are adjacent: {how}.", adjacency_rule(origin, target))]
    return lines + [_northern(space) for space in route if not is_province(space)][:1]


def reach_line(name: str, who: Faction, origin: Space, influence: int = 0) -> Sentence:
    """Say where an action reaches. `name` is one of `reach.REACHES`, and the faction has that action."""
    if who in SOUTH and not is_province(origin):
        return _northern(origin)
    spaces = reach(name, who, origin, influence)
    here, ends, most = origin.label, listed(spaces, "or"), MOST_SUPPORT[who]
    needs = f" Adjacent Provinces need Influence {conspire.INFLUENCE_NEEDED}." if spaces == [origin] else ""
    texts = {
        "march": f"Delhi's Units in {here} can March one step, to {ends}.",
        "migrate": f"{who.label} Units in {here} can Migrate one step, to {ends}.",
        "campaign": f"A Campaign from {here} goes up to {campaign.MOST_STEPS} steps. It can end in {ends}.",
        "support": f"With a {STRUCTURE[who].label} in {here}, up to {counted(most, 'Unit')} "
        f"there can support an Attack in {ends}.",
        "conspire": f"At Influence {influence}, a Bahmani piece in {here} lets Conspire reach {ends}.{needs}",
        "compel": f"A Vijayanagara piece in {here} lets Compel reach {ends}.",
    }
    return Sentence(texts[name], action_behind(name).rules[who].given_if(spaces != [origin], "map"))


def control_now(state: State, space: Space) -> list[Sentence]:
    """Say who has Control of a Province, or who could Rebel there."""
    who = state.majority(space)
    own = state.pieces_of(who, space) if who else 0
    score = f"{counted(own, 'piece')} to {sum(state.pieces[space].values()) - own}"
    if state.is_independent(space):
        if who:
            return [Sentence(f"{who.label} Control of {space.label}: {score}.", CONTROL)]
        return [
            Sentence(f"{space.label} is Uncontrolled: nobody outnumbers all the others together.", CONTROL)
        ]
    lead = (
        f"{capital(has(who))} the majority, {score}" if who else "Nobody has a majority, so nobody can Rebel"
    )
    lines = [Sentence(f"{lead}. A Tributary Province is never Controlled.", CONTROL)]
    if who in SOUTH:
        rebel = ACTIONS["rebel"]
        refusals = list(why_not_select(state, who, rebel, space, Terms(free=True)))
        rebels, cost = capital(subject(who)), counted(rebel.cost(), "resources")
        text = f"{rebels} could Rebel here for {cost}, and take Control."
        if refusals:
            text = f"{rebels} can't Rebel yet: {listed(reason(each) for each in refusals)}."
        lines.append(Sentence(text, rebel.rules[who]))
    return lines


def pieces_short(own: int, others: int) -> int:
    """Count how many more pieces would make a majority."""
    return next(more for more in count() if is_majority(own + more, others))


def pieces_to_spare(own: int, others: int) -> int:
    """Count how many pieces lost would end a majority."""
    return next(lost for lost in count() if not is_majority(own - lost, others))


def what_would_change(state: State, space: Space) -> dict[Faction, str]:
    """Say for each faction what would win it the majority, or cost it the majority."""
    prize = "Control" if state.is_independent(space) else "the majority"
    words = {}
    for who in PLAYERS:
        own, others = state.pieces_of(who, space), state.pieces_against(who, space)
        if short := pieces_short(own, others):
            removal = f", or remove {counted(short, 'rival piece')}" if own else ""
            words[who] = f"To gain {prize}, add {counted(short, 'piece')}{removal}."
        else:
            margin = pieces_to_spare(own, others)
            words[who] = (
                f"{capital(prize)} ends if it loses {counted(margin, 'piece')}, or if rivals add {margin}."
            )
    return words
