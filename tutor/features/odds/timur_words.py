"""Timur's odds in players' words, for the command and the page alike."""

from collections.abc import Iterator, Mapping, Sequence

from tutor.analysis.odds.invasion import Counts, Invasion
from tutor.analysis.odds.matchup import Matchup
from tutor.analysis.odds.timur import Prospect, Victory, Worth, share, winners_after
from tutor.features.odds.advice_words import choice_in_words, losses_in_words
from tutor.features.score.pad import endings
from tutor.vijayanagara.pieces import DELHI, Faction
from tutor.wording import counted, listed
from tutor.wording.odds import percent, percents, signed

MEANING = "points for Delhi, on average"
EXACT = "Exact, with Delhi playing every battle for the most points."
LATER = "Delhi loses a Qasbah before any Unit, and plays any later round for the most points."


def chances_in_words(adjustments: Mapping[int, float]) -> str:
    likeliest = max(adjustments, key=adjustments.__getitem__)
    gain, loss = share(adjustments, lambda points: points > 0), share(adjustments, lambda points: points < 0)
    return (
        f"Most likely {signed(likeliest, 0)} ({percent(adjustments[likeliest])}). "
        f"Delhi gains points {percent(gain)} of the time, and loses points {percent(loss)}."
    )


def worth_rows(worth: Worth) -> list[tuple[str, str]]:
    rows = [(f"Unit in {space.label}", signed(gain)) for space, gain in worth.unit.items()]
    return rows if worth.token is None else [*rows, ("Cavalry token", signed(worth.token))]


def first_card_invaders(invasion: Invasion) -> str:
    added = sum(invasion.gathered().mongols) - sum(invasion.mongols)
    return f"the first Timurid card's {counted(added, 'Invader')}"


def winners_in_words(winners: Sequence[Faction], tiebreak: bool = True) -> str:
    """Without the `tiebreak`, the Resources are not known, so those level on points may not share."""
    names = listed([who.label for who in winners])
    if len(winners) == 1:
        return f"{names} wins"
    return f"{names} {'share the win' if tiebreak else 'tie on points'}"


def victory_rows(victory: Victory, tiebreak: bool = True) -> list[tuple[str, str]]:
    """Return each way that the game can end, likeliest first. They add up to 100%."""
    ways = sorted(victory.winners, key=victory.winners.__getitem__, reverse=True)
    shown = percents([victory.winners[winners] for winners in ways])
    return [
        (winners_in_words(winners, tiebreak), chance) for winners, chance in zip(ways, shown, strict=True)
    ]


def needs_rows(points: Counts, resources: Counts, tiebreak: bool) -> Iterator[tuple[str, str]]:
    """Say who wins, by the number of Invaders left in Delhi."""
    for fewest, most, winners in endings(lambda adjustment: winners_after(adjustment, points, resources)):
        if most is None:
            left = f"{fewest} or more Invaders" if fewest else "any number of Invaders"
        elif most > fewest:
            left = f"{fewest} {'or' if most == fewest + 1 else 'to'} {most} Invaders"
        else:
            left = counted(most, "Invader")
        yield f"With {left} left in Delhi", winners_in_words(winners, tiebreak)


def prospect_rows(
    matchup: Matchup, prospects: Sequence[Prospect], tiebreak: bool = True
) -> list[tuple[str, str]]:
    """Return each of Delhi's choices, with what follows from it."""

    def follows(prospect: Prospect) -> str:
        sentences = [
            losses_in_words(matchup, prospect.choice.result),
            f"It ends at {signed(prospect.adjustment)} {MEANING}",
        ]
        if won := prospect.victory:
            alone = won.winners.get((DELHI,), 0)
            level = share(won.winners, lambda winners: DELHI in winners and len(winners) > 1)
            ways = [f"wins {percent(alone)}"] if alone else []
            if level:
                ways.append(f"{'shares the win' if tiebreak else 'ties on points'} {percent(level)}")
            sentences.insert(0, f"Delhi {listed(ways)} of the time" if ways else "Delhi can't win")
        return ". ".join(sentences) + "."

    return [(choice_in_words(matchup, each.choice, False), follows(each)) for each in prospects]
