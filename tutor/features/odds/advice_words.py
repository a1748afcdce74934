"""Advice on dice already thrown, in players' words, for the commands and the page alike."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.analysis.odds.advice import Advice, Choice, Roll, Rolled, as_thrown
from tutor.analysis.odds.best_play import Result
from tutor.analysis.odds.matchup import Matchup
from tutor.analysis.odds.stakes import pieces_left, stakes_of
from tutor.vijayanagara.pieces import MONGOLS, Faction
from tutor.wording import counted, listed
from tutor.wording.odds import control_name, does, spends_in_words


class SideAdvice(NamedTuple):
    who: str
    advice: str
    remark: str = ""


def hits_in_words(side: Rolled) -> str:
    return counted(side.hits, "hit") + (" with the Charge" if side.gains_a_hit else "")


def thrown_in_words(matchup: Matchup, roll: Roll, *, spent: bool = False) -> Iterator[str]:
    for side in as_thrown(matchup, roll, spent=spent):
        yield f"{side.force.who.label} rolled {', '.join(map(str, side.dice))}: {hits_in_words(side)}."


def choice_in_words(matchup: Matchup, choice: Choice, attacking: bool) -> str:
    """Word a choice, as in "Charge the 5 to a 4; keep the other token"."""
    force, spends = matchup.force(attacking), choice.spends
    if force.who == MONGOLS:
        return f"{spends_in_words(spends)}, free" if spends else "No die to Charge"
    kept = force.cavalry - len(spends)
    if not spends:
        few = {0: "No Cavalry to spend", 1: "Keep the token", 2: "Keep both tokens"}
        return few.get(kept, f"Keep all {kept} tokens")
    keeping = {0: "", 1: "; keep the other token"}.get(kept, f"; keep the other {kept} tokens")
    return spends_in_words(spends) + keeping


def advice_lines(
    matchup: Matchup, advice: Advice, *, spent: bool, tributary: bool = False
) -> list[SideAdvice]:
    """Return the attacker's line and the defender's. With `spent`, the attacker's says what it really did."""

    def best(ranked: Sequence[Choice], attacking: bool) -> SideAdvice:
        remark = _price(matchup, ranked, attacking, tributary) or _spare(matchup, ranked, attacking)
        return SideAdvice(
            matchup.force(attacking).who.label, choice_in_words(matchup, ranked[0], attacking), remark
        )

    attacker = matchup.attacker.who
    if not spent:
        attack = best(advice.attacks, True)
    elif attacker == MONGOLS:
        attack = SideAdvice(attacker.label, "These dice already have their Charge")
    else:
        attack = SideAdvice(f"{attacker.label} chose", spends_in_words(advice.attack.spends) or "Nothing")
    return [attack, best(advice.replies, False)]


def _price(matchup: Matchup, ranked: Sequence[Choice], attacking: bool, tributary: bool) -> str:
    """Say what the best choice costs and buys, beside the one that would do for the goal alone."""
    best, enough = ranked[0], min(ranked, key=lambda choice: choice.result.rank(attacking))
    if (tokens := len(best.spends) - len(enough.spends)) <= 0:
        return ""
    who, control = matchup.force(attacking).who, control_name(tributary)
    gained, otherwise = stakes_of(matchup, best.result), stakes_of(matchup, enough.result)
    gains, loss = [], ""
    if gained.majority != otherwise.majority:
        if gained.majority == who:
            gains.append(f"gives {who.label} {control}")
        elif otherwise.majority:
            gains.append(f"denies {otherwise.majority.label} {control}")
    if gained.influence != otherwise.influence:
        if gained.influence == who:
            gains.append("wins the Influence shift")
        elif gained.influence or otherwise.influence == who:
            loss = ", but gives up Influence"
        else:
            gains.append("saves 1 Influence")
    price = counted(tokens, "more token" if enough.spends else "token")
    return f"For {price}, that {listed(gains)}{loss}."


def _spare(matchup: Matchup, ranked: Sequence[Choice], attacking: bool) -> str:
    """Say what a side gains in pieces by spending on, once all else is settled."""
    best = ranked[0].result
    for spends, _, result in ranked:
        saved = best.losses(attacking) - result.losses(attacking)
        removed = result.losses(not attacking) - best.losses(not attacking)
        as_good = result.value == best.value and stakes_of(matchup, result) == stakes_of(matchup, best)
        if as_good and saved + removed > 0:
            (gain, verb), (other, other_verb) = sorted([(saved, "save"), (removed, "remove")], reverse=True)
            also = f" and {other_verb} {other} more" if other > 0 else f" but {other_verb} {-other} fewer"
            purpose = f"{verb} {counted(gain, 'more piece')}{also if other else ''}"
            return f"To {purpose}: {spends_in_words(spends)}."
    return ""


def losses_in_words(matchup: Matchup, result: Result) -> str:
    attacker, defender = does(matchup.attacker.who, "lose"), does(matchup.defender.who, "lose")
    return f"{attacker} {result.attacker_losses}, {defender} {result.defender_losses}"


def result_in_words(matchup: Matchup, result: Result, tributary: bool = False) -> str:
    """Give the losses, who ends with Control, and any Influence shift."""
    left, stakes = pieces_left(matchup, result), stakes_of(matchup, result)
    control = control_name(tributary)

    def each(counts: dict[Faction, int]) -> str:
        return ", ".join(f"{who.label} {count}" for who, count in counts.items())

    if matchup.has_mongols:
        ending = f"Pieces left: {each(left)}"
    elif holder := stakes.majority:
        others = sum(left.values()) - left[holder]
        ending = f"{holder.label} ends with {control}, {counted(left[holder], 'piece')} to {others}"
    else:
        if not matchup.bystanders:
            left = {force.who: left[force.who] for force in (matchup.attacker, matchup.defender)}
        ending = f"Nobody ends with {control}: {each(left)}"
    sentences = [losses_in_words(matchup, result), ending]
    if gainer := stakes.influence:
        loser = matchup.force(gainer != matchup.attacker.who).who
        sentences.append(f"{gainer.label} gains 1 Influence and {loser.label} loses 1")
    return ". ".join(sentences) + "."


def choice_rows(
    matchup: Matchup, ranked: Sequence[Choice], attacking: bool, tributary: bool = False
) -> list[tuple[str, str]]:
    """Return each choice with its result."""
    return [
        (choice_in_words(matchup, choice, attacking), result_in_words(matchup, choice.result, tributary))
        for choice in ranked
    ]


def provisos(matchup: Matchup, result: Result, tributary: bool = False) -> Iterator[str]:
    """Say what the result takes for granted."""
    if matchup.attacker.support and result.attacker_losses:
        yield f"This has {matchup.attacker.who.label} lose its supporting Units first."
    if stakes_of(matchup, result).influence:
        yield "Lost Influence can recall Units from the map, which may change who has the majority."
    if tributary:
        yield "Nobody has Control of a Tributary Province, even with the majority."
