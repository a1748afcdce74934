"""The Table's own sentences: the parts of a score, the result, the chart's point and the seats."""

from collections.abc import Mapping

from tutor.features.table.session import Table
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import DELHI, INVADER, PLAYERS, STRUCTURE, Faction
from tutor.vijayanagara.scoring import SCORING, VICTORY, score, winners
from tutor.vijayanagara.state import State
from tutor.wording import Sentence, counted, listed, subject
from tutor.wording.names import capital, signed


def score_parts(state: State, who: Faction) -> Sentence:
    parts = score(state, who)
    provinces = state.tributaries() if who == DELHI else state.controlled_by(who)
    where = f" ({listed(provinces)})" if 0 < len(provinces) <= 6 else ""
    if who != DELHI:
        structures = counted(parts.structures, STRUCTURE[who])
        text = f"{parts.prosperity} Controlled Prosperity{where}, {structures}, {parts.influence} Influence."
    elif state.turn.over:
        invaders = counted(state.count(Space.DELHI, INVADER), INVADER)
        timur = f"{signed(parts.timur)} for {invaders} left in Delhi"
        text = f"{parts.prosperity} Tributary Prosperity{where}, and {timur}."
    else:
        text = f"{parts.prosperity} Tributary Prosperity{where}. Timur's adjustment comes at the end."
    return Sentence(text, SCORING[who])


def headline(state: State) -> str:
    won = winners(state)
    if len(won) > 1:
        return f"{capital(listed(won))} share the victory"
    return f"{capital(subject(won[0]))} {'win' if subject(won[0]).endswith('s') else 'wins'}"


def result(state: State) -> list[Sentence]:
    """Return why the winner won."""
    points = {who: score(state, who).total for who in PLAYERS}
    won = winners(state)
    best = points[won[0]]
    level = [who for who in PLAYERS if points[who] == best]
    if len(level) == 1:
        second = max(total for who, total in points.items() if who not in won)
        behind = listed(who for who in PLAYERS if points[who] == second)
        why = f"The most points win: {best}, which is {best - second} more than {behind}."
    else:
        held = listed(f"{subject(who)} {state.resources[who]}" for who in level)
        why = f"{capital(listed(level))} tied on {counted(best, 'point')}. Resources break a tie: {held}."
    lines = [Sentence(why, VICTORY)]
    if len(won) > 1:
        lines.append(
            Sentence("They are level on Resources too, so they share it.", VICTORY.given("shared_victory"))
        )
    delhi = score(state, DELHI)
    if delhi.timur:
        change = f"from {delhi.before_timur} to {delhi.total}"
        lines.append(Sentence(f"Timur's invasion took Delhi {change}.", SCORING[DELHI]))
    return lines


def chart_point(history: Mapping[int, tuple[int, ...]]) -> str:
    def course(who: Faction, points: tuple[int, ...]) -> str:
        if len(set(points)) == 1:
            return f"{subject(who)} stayed at {points[0]}"
        peak = f" (at best {max(points)})" if max(points) > max(points[0], points[-1]) else ""
        return f"{subject(who)} went from {points[0]} to {points[-1]}{peak}"

    return f"{capital(listed(map(course, PLAYERS, zip(*history.values(), strict=True))))}."


def seat_names(table: Table) -> dict[Faction, str]:
    """Return the word after a faction's name: "you" for a lone person, or else the computer's level."""
    if len(table.people) == 1:
        return dict.fromkeys(table.people, "you")
    return {**table.computer}
