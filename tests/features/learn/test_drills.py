"""Each drill's answers are worked out again here, straight from the rules."""

import re
from collections import Counter
from functools import cache

import pytest

from tutor.features.learn.drills import DRILLS, next_question, question
from tutor.features.learn.lessons import lessons_on, tasks
from tutor.features.learn.places import places
from tutor.formats.progress import Progress
from tutor.vijayanagara import validity
from tutor.vijayanagara.board import PROSPERITY
from tutor.vijayanagara.pieces import OWNER

SEEDS = range(40)


@cache
def asked(kind):
    return [question(kind, seed) for seed in SEEDS]


@pytest.mark.parametrize("kind", DRILLS)
def test_questions_are_possible_explained_varied_and_repeatable(kind):
    questions = asked(kind)
    for one in questions:
        assert one.answer in one.choices
        assert one.why
        assert one.task in tasks()
        assert one.state is None or not list(validity.faults(one.state))
    assert Counter(one.answer for one in questions).most_common(1)[0][1] < len(SEEDS) * 0.75
    assert question(kind, 7) == questions[7]


def test_control_needs_more_than_all_the_others_and_the_cases_are_close():
    close = 0
    for one in asked("control"):
        counts = Counter()
        for piece, count in one.pieces.items():
            counts[OWNER[piece].label] += count
        ((leader, most),) = counts.most_common(1)
        assert one.answer == (leader if 2 * most > counts.total() and "Independent" in one.text else "Nobody")
        close += abs(2 * most - counts.total()) <= 1
    assert close > len(SEEDS) * 0.8


def test_delhi_scores_and_collects_from_tributary_provinces():
    for kind, words, share in (("score", "Delhi's", 1), ("income", "Collect Tribute", 2)):
        questions = [one for one in asked(kind) if words in one.text]
        assert questions
        for one in questions:
            assert int(one.answer) == (18 - sum(PROSPERITY[space] for space in one.state.control)) // share


def test_rally_adds_home_temple_and_control():
    for one in asked("rally"):
        (space,) = one.focus
        who, home = ("vijayanagara", "karnataka") if "Rajas" in one.text else ("bahmani", "maharashtra")
        temple = who == "vijayanagara" and "temple" in one.state.pieces[space]
        assert int(one.answer) == 1 + (space == home) + temple + (one.state.control.get(space) == who)


def test_charge_or_screen_agrees_with_counting():
    for one in asked("cavalry"):
        attacker, defender = one.battle.attacker, one.battle.defender

        def holds(hits_taken, hits_dealt, attacker=attacker, defender=defender):
            mine = defender.units + defender.structure - hits_taken
            theirs = attacker.units + attacker.structure - max(0, hits_dealt - len(attacker.support))
            return mine > max(0, theirs)

        charge = holds(attacker.hits, defender.hits + (min(defender.units, 5) + 1 in defender.dice))
        screen = holds(
            attacker.hits - any(1 < die <= min(attacker.strength, 5) for die in attacker.dice), defender.hits
        )
        assert one.answer == [["Neither", "Screen"], ["Charge", "Either"]][charge][screen]


# Each border once, from the map.
BORDERS = """
mountain_passes: punjab sindh; punjab: delhi rajput_kingdoms sindh; delhi: rajput_kingdoms malwa jaunpur;
sindh: rajput_kingdoms gujarat; rajput_kingdoms: gujarat malwa; gujarat: malwa maharashtra madhyadesh;
malwa: jaunpur madhyadesh maharashtra; jaunpur: bengal gondwana; bengal: gondwana orissa;
gondwana: madhyadesh orissa andhra; madhyadesh: maharashtra andhra orissa; orissa: andhra;
maharashtra: andhra karnataka; andhra: karnataka tamilakam; karnataka: tamilakam
"""


def test_adjacency_is_the_maps():
    rows = [row.replace(":", "").split() for row in BORDERS.split(";")]
    borders = [{first, other} for first, *others in rows for other in others]
    for one in asked("adjacent"):
        assert (one.answer == "Yes") == ({*one.marked} in borders)


def may(state, who, action, space):
    """The drill's positions have pieces in one Province only, so reach and supply never matter."""
    here = Counter(state.pieces[space])
    own = sum(count for piece, count in here.items() if OWNER[piece] == who)
    amirs, rajas = (here[f"obedient_{unit}"] + here[f"rebelling_{unit}"] for unit in ("amir", "raja"))
    units = {"delhi": here["troop"] + here["governor"], "bahmani": amirs, "vijayanagara": rajas}[who]
    tributary, majority = space not in state.control, 2 * own > here.total()
    if action == "Build":
        return units and not here["fort" if who == "bahmani" else "temple"]
    if action == "Conspire":
        return own and (here["governor"] or (rajas and state.influence[who] >= 2))
    if action == "Demand Obedience":
        return not tributary and majority and here["governor"]
    targets = here.total() - own
    if who == "delhi":
        bare = (here["fort"] and not amirs) or (here["temple"] and not rajas)
        targets = here["rebelling_amir"] or here["rebelling_raja"] or bare
    commands = {
        "Conscript": tributary or here["qasbah"],
        "Govern": tributary or majority,
        "Rally": own or space == {"bahmani": "maharashtra"}.get(who, "karnataka"),
        "Rebel": tributary and majority and state.dynasty == "tughlaq",
        "Attack": units and targets,
    }
    return state.resources[who] >= 1 and commands[action]


def test_legality_follows_each_actions_conditions():
    for seed in range(300):
        one = question("legal", seed)
        name, action = re.fullmatch(r"Can (Delhi|the Bahmanis|Vijayanagara) (.+) in .+", one.text).groups()
        who = {"the Bahmanis": "bahmani"}.get(name, name.lower())
        assert (one.answer == "Yes") == bool(may(one.state, who, action, *one.focus)), (seed, one.text)


def test_a_die_hits_up_to_the_number_of_units_and_never_on_a_6():
    for one in asked("hits"):
        who, dice = one.roll
        unit = {"delhi": "troop", "bahmani": "rebelling_amir", "vijayanagara": "rebelling_raja"}[who]
        support = re.search(r"with (\d) in support", one.text)
        units = one.state.pieces[one.focus[0]][unit] + (int(support[1]) if support and who == "delhi" else 0)
        assert int(one.answer) == sum(die <= min(units, 5) for die in dice)


def test_the_first_flag_that_took_no_fork_acts_first():
    for one in asked("turn"):
        (last, took), (_, flags) = one.strips.items()
        forks = ["Command and Decree", "Command, no Decree", *["Event"] * ("Stay Eligible" not in last)]
        assert list(flags.values()) == ["1st", "2nd", "3rd"]
        assert one.answer == next(who.label for who in flags if took[who] not in forks)


def test_a_missed_drill_comes_back_more_often_until_it_is_put_right():
    def share(progress):
        return sum(next_question(progress, seed, everything=True)[0] == "hits" for seed in range(600))

    missed = Progress().drilled("hits", 1, right=False)
    mended = missed.drilled("hits", 2, right=True).drilled("hits", 3, right=True)
    assert share(missed) > 2 * share(Progress())
    assert share(mended) == share(Progress())


def after(*course):
    return Progress(tasks=tuple(place.id for place in places(*course)))


def test_drills_ask_only_what_has_been_taught():
    assert next_question(Progress(), 1) is None
    assert next_question(Progress(), 1, only="hits") == ("hits", 1)
    first_lesson = after(lessons_on("quick")[0])
    for seed in range(0, 400, 20):
        text = question(*next_question(first_lesson, seed)).text
        assert re.fullmatch(r"Can .+ (Rebel|Build) in .+", text)


def test_the_short_path_opens_every_kind_of_drill():
    progress = after(*lessons_on("quick"))
    assert {next_question(progress, seed)[0] for seed in range(60)} == set(DRILLS)
