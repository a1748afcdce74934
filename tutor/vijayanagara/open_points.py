"""How sure each fact is. Whatever the engine relies on beyond the stated rules is listed here."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from tutor.vijayanagara.switches import Switches


class Standing(StrEnum):
    """The standings run from surest to least sure."""

    RULE = "rule"  # stated, with its official number
    REPORTED = "reported"  # second-hand, and not checked against the printed game
    READING = "reading"  # ours, where the sources are silent or disagree


class OpenPoint(NamedTuple):
    standing: Standing
    rule: str  # the nearest rule number
    title: str
    text: str  # with no switch on
    switch: str | None = None
    switched_text: str = ""

    def text_for(self, switches: Switches) -> str:
        """Say what the engine does under these switches."""
        return self.switched_text if self.switch in switches.on else self.text


def _reported(rule: str, title: str, text: str) -> OpenPoint:
    return OpenPoint(Standing.REPORTED, rule, title, text)


def _reading(rule: str, title: str, text: str) -> OpenPoint:
    return OpenPoint(Standing.READING, rule, title, text)


# fmt: off
OPEN_POINTS = {
    # The board
    "map": _reported("1.3.5", "The map",
        "Which spaces are adjacent, each Province's Prosperity, and which Provinces touch each City. "
        "Every move and score rests on these, though only a refusal or a route is marked."),
    "setup": _reported("2.1", "The set-up", "Where the pieces start, and the opening Resources and Cavalry."),
    # Battles
    "mongol_dice": OpenPoint(Standing.REPORTED, "3.5.3", "Mongol dice",
        "Mongols attack with 4 dice, but with 3 in Delhi. They defend with 2.",
        "four_dice_in_delhi",
        "With your rule option on, Mongols attack with 4 dice in Delhi too. They defend with 2."),
    "mongol_charge": _reported("1.10", "The Mongol Charge",
        "The Mongols Charge when their side would spend Cavalry. If one step turns no miss into a hit, "
        "a 2 becomes a 1; with no 2, nothing happens."),
    "fort_dice": _reported("3.2.4", "Whom a Fort protects",
        "A Fort cuts the attacker to 3 dice only when the Bahmanis defend."),
    "delhi_target": _reported("3.2.4", "Whom Delhi may Attack",
        "A faction with a Rebelling Unit in the space, or with a Structure there and no Units."),
    "defenders_flip": _reported("3.2.4", "When Delhi attacks",
        "All the defender's Units in the space turn Rebelling before the roll."),
    "supporters_flip": _reading("3.3.4", "Supporting an Attack on Delhi",
        "Supporters turn Rebelling along with the other attacking Units."),
    "southern_battle_flips": _reading("3.3.4", "Bahmani against Vijayanagara",
        "The battle itself flips nobody."),
    "who_fights": _reported("3.2.4", "Who fights",
        "Every Unit in the space that the Command has not used, plus any support. Support may attack alone."),
    "support_again": _reading("3.2.4", "One Structure, two battles",
        "A space may support more than one battle of a Command, with different Units each time."),
    "southern_attack_spaces": _reading("3.3.4", "Where the southern factions Attack",
        "In Provinces only. Support can't reach into Delhi, Punjab or Mountain Passes."),
    "defender_without_units": _reported("1.10", "A defender with no Units",
        "It rolls and can't hit, but may Screen. A defender whom an Event denies dice may Screen too."),
    "attacker_losses": OpenPoint(Standing.READING, "1.10", "The attacker's losses",
        "The attacker may lose any of its pieces in the space, its Structure included, or supporters. "
        "One unofficial edition allows Units only.",
        "units_only_losses",
        "With your rule option on, the attacker loses only Units, from the space or from its support, and "
        "never its Structure."),
    "used_units_lost": _reading("1.10", "Losing Units that were used earlier",
        "Units that supported an earlier battle of the Command can be lost in a battle in their own space."),
    "control_after_losses": _reading("1.7", "Control after losses",
        "The defender names its losses, then the attacker. All come off together and Control is settled "
        "once, as it is for a replacement. The Influence shift, any recall and Control again follow, "
        "before the next battle."),
    "plunder": _reported("3.5.3", "What Plunder takes",
        "Each surviving Invader costs Delhi 1 Resource in any of the three spaces, never below 3. "
        "Troops come from Provinces only, as many as there are."),
    # Commands, Decrees and tracks
    "control_timing": _reading("1.7", "When Control is settled",
        "After each selected space of a Command or Decree, and after each step of a card."),
    "one_space_at_a_time": _reading("3.1", "Choosing spaces",
        "Spaces are chosen one at a time. Each is paid for and carried out before the next is chosen."),
    "placing_limit": _reported("3.2.1", "How many Conscript and Rally place",
        "From one up to the limit, which is worked out before placing."),
    "govern": _reported("3.2.3", "Where and how Delhi Governs",
        "In Tributary or Delhi-Controlled Provinces, Delhi, Punjab and Mountain Passes. A second Governor "
        "may join the first. The two removals may be one Amir and one Raja."),
    "campaign": _reported("4.2.2", "A Campaign's route",
        "One to three steps, never back into the origin. Enemies don't block it, and any Units may join "
        "or leave at each stop."),
    "new_units": _reported("1.4.5", "Which side a new Amir or Raja shows",
        "Obedient, unless its faction Controls the Province or a card says Rebelling. In their own "
        "faction's Control, Amirs and Rajas are always Rebelling."),
    "migrate_side": _reported("3.3.2", "Which side a Migrating Unit shows",
        "It keeps its side where the destination is neither Tributary nor Controlled by its faction."),
    "moving": _reading("3.3.2", "March and Migrate",
        "At least one Unit must enter each destination. Migrate's Influence shift is offered once, after "
        "the last destination, if it would move either track."),
    "moved_units_side": _reading("4.4.3", "Units moved by Compel or a card",
        "Without a Migrate they keep their side, even in a Tributary Province. They still turn Rebelling "
        "in their own faction's Control."),
    "conspire": _reported("4.3.3", "Conspire's new Amir",
        "The Bahmanis choose its side, unless it replaces a Rebelling Raja. The first new Amir counts as "
        "presence for the second target."),
    "compel": _reported("4.4.3", "Compel's Rajas",
        "One may be placed and another moved. With none brought in, the benefits of Influence 2 still "
        "apply."),
    "half_a_fork": _reported("2.3.3", "Command and Decree",
        "Either half may be left out. So a lone Command may use either fork, and uses up the one chosen."),
    "must_act": _reading("2.3.6", "An action that does nothing",
        "A faction that takes a fork or a Limited Command must do something, or else Pass. Any Event may "
        "be chosen, even if it changes nothing."),
    "influence_shifts": _reading("1.9", "Influence shifts",
        "Each track moves on its own, even if the other is at 0 or 4. If both fall, the Bahmanis recall "
        "first."),
    "recall": _reported("1.9", "Influence recall",
        "Units come from Available first, then from the map, where their owner chooses."),
    "empty_pool": _reported("1.10", "An empty Cavalry pool",
        "The faction that gains chooses whom to take from, token by token."),
    "transfers": _reading("1.5.2", "When transfers happen",
        "The acting faction, or the one that directs a Mongol Invasion, offers to give, to receive or to "
        "exchange. It does so before or between the steps of its action, never inside a battle or during "
        "Timur. The other side must agree, and nobody passes 24."),
    # Cards and the end
    "event_text": _reported("2.3.4", "The Events",
        "Each card's title, flag order, Stay Eligible icon and effects. The printed card wins."),
    "card_may": _reading("2.3.4", "What a card says a faction may do",
        "Each item can be taken or left on its own, unless it pays for another or follows from it."),
    "rise_reward": _reading("2.5.2", "The second Succession's reward",
        "A faction that declines its free Limited Command still gains the reward."),
    "deck": _reported("2.1", "The deck",
        "Each quarter's eight cards are shuffled together, the Timurid cards too. Each southern faction "
        "directs four of the eight Mongol Invasions."),
    "first_timurid": _reading("2.6", "Which Timurid card is the first", "Whichever comes up first."),
    "timur": _reported("2.6", "Timur's battles",
        "Mountain Passes and Punjab see just one round each. The rounds in Delhi go on until a side has no "
        "piece there. A battle is skipped where a side has no piece. Cavalry and the Mongol Charge apply in "
        "every round."),
    "final_plunder": OpenPoint(Standing.RULE, "2.6", "Plunder at the end",
        "There is none, as the Mongol aid says, though rule 2.6 can be read otherwise. It would matter "
        "only for the tiebreak.",
        "final_plunder",
        "With your rule option on, each round of Timur's battle in Delhi costs Delhi Resources, as "
        "Plunder does. The Mongol aid says that there is none. It matters only for the tiebreak."),
    "shared_victory": _reading("5.0", "Tied on points and Resources",
        "The victory is shared. The printed game offers an optional match of Goats and Tigers."),
    # Single cards
    "card_1": _reading("2.3.4", "Card 1", "A Governor already next to Delhi may stay or move."),
    "card_2": _reading("2.3.4", "Card 2",
        "Each redistributed Unit starts and ends in one of the three spaces, adjacent or not."),
    "card_3": _reading("2.3.4", "Card 3", "The gain is 2 Resources in all, not 2 for each Province."),
    "card_4": _reading("2.3.4", "Card 4", "Delhi may Govern in any number of spaces, and pays for each."),
    "card_9": _reading("2.3.4", "Card 9", "The Build follows only a Compel that was carried out."),
    "card_10": _reading("2.3.4", "Card 10", "Each Unit moves once."),
    "card_12": _reading("2.3.4", "Card 12", "The pieces go in one Province. The Attack may be in another."),
    "card_13": _reading("2.3.4", "Card 13", "The Attack follows only if at least one Raja moved."),
    "card_15": _reading("2.3.4", "Card 15",
        "The shaded side needs an Available Governor. A Province that is already Tributary will do."),
    "card_16": _reading("2.3.4", "Card 16", "The Fort is removed only if a Unit enters."),
    "card_17": _reading("2.3.4", "Card 17", "A Province with only a Fort, or only Amirs, will do."),
    "card_19": _reading("2.3.4", "Card 19", "One southern faction acts, and places its own Units."),
    "card_21": _reading("2.3.4", "Card 21", "The Govern or Attack is paid for."),
    "card_23": _reading("2.3.4", "Card 23", "The faction that places Units is Delhi or the Bahmanis."),
    "card_26": _reading("2.3.4", "Card 26",
        "Playing the kept Event uses the Event fork, and its own Stay Eligible applies. It is drawn from "
        "the Events not yet seen, and no quarter gets shorter."),
    "card_31": _reading("2.3.4", "Card 31", "Without the Migrate there is no removal and no Attack."),
    "card_33": _reading("2.3.4", "Card 33", "Delhi wins a tie with Vijayanagara alone."),
}
# fmt: on


def standing(points: Iterable[str]) -> Standing:
    """An answer is only as sure as the least sure point that it relies on."""
    standings = {OPEN_POINTS[point].standing for point in points}
    return next((weakest for weakest in reversed(Standing) if weakest in standings), Standing.RULE)
