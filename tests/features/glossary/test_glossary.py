import re
from fractions import Fraction

import pytest

from tutor.errors import BadInput
from tutor.features.glossary import terms
from tutor.features.glossary.widgets import setups
from tutor.features.glossary.widgets.battles import Skirmish, hit_chances
from tutor.features.glossary.widgets.ledgers import Ledger, rows
from tutor.features.glossary.widgets.turns import deal
from tutor.formats.content import validated
from tutor.formats.position import position_from
from tutor.scenarios.chance import left_to_chance
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.open_points import OPEN_POINTS
from tutor.vijayanagara.pieces import DELHI, PLAYERS


def test_all_85_terms_and_their_widgets_agree_with_the_engine():
    assert len(terms.terms()) == 85
    assert list(terms.verify()) == []


def test_only_terms_with_no_mechanism_lack_a_widget():
    assert set(terms.terms()) - set(setups.widgets()) == {"pawn", "card-back", "player-aid"}


def test_a_summary_is_one_sentence():
    assert [term.id for term in terms.terms().values() if re.search(r"[.?!] ", term.summary)] == []


def test_every_open_point_but_a_single_cards_is_on_some_term():
    shown = {point for term in terms.terms().values() for point in term.points}
    assert {point for point in OPEN_POINTS if not re.fullmatch(r"card_[0-9]+", point)} <= shown


def test_a_mistaken_term_is_named_with_its_causes():
    term = terms.terms()["fort"].model_copy(update={"related": ("tempel",), "meaning": {}})
    faults = " ".join(terms.faults_of(term))
    assert "“temple”?" in faults and "meaning needs" in faults
    with pytest.raises(BadInput, match="Did you mean “fort_dice”"):
        validated(terms.Term, dict(term) | {"points": ["fort_die"]}, "fort")


def test_a_widget_that_the_engine_contradicts_is_a_fault():
    majority = {"prompt": "", "province": "malwa", "position": {"spaces": {"malwa": "3 amirs"}}}
    entry = setups.Widgets(id="control", majority={**majority, "expect": {"control": {"malwa": "bahmani"}}})
    assert [fault[:9] for fault in setups.faults_of(entry)] == ["majority,"]


def test_hit_chances():
    assert hit_chances(4, 1)[4] == Fraction(1, 1296)
    assert hit_chances(2, 3) == (Fraction(1, 4), Fraction(1, 2), Fraction(1, 4))
    assert hit_chances(4, 7) == hit_chances(4, 5)


def test_an_illegal_skirmish_gives_the_engines_reason():
    position = {"spaces": {"malwa": "2 troops, 2 amirs"}}
    dice = {"attack_dice": (1, 1, 1, 1), "defence_dice": (1, 1)}
    with pytest.raises(BadInput, match="Obedient"):
        Skirmish(position=position, attacker=DELHI, space=Space.MALWA, **dice).session()


def test_a_final_tie_goes_to_resources():
    free = dict.fromkeys(["gujarat", "malwa", "bengal", "maharashtra", "karnataka"], "independent, 1 amir")
    spaces = {**free, "delhi": "1 mongol"}  # 10 for the Bahmanis, and 8 + 2 for Delhi
    position = position_from({"resources": {"bahmani": 2, "delhi": 1}, "spaces": spaces})
    delhi, bahmani, _ = rows(Ledger.FINAL_SCORE, position, PLAYERS, ())
    assert (delhi.title, delhi.total, bahmani.title, bahmani.total) == (
        "Delhi",
        "10 VP",
        "Bahmani wins",
        "10 VP",
    )


def test_a_dealt_deck_has_its_successions_between_the_quarters():
    session = deal(())
    for _ in range(40):
        session = left_to_chance(session)
    cards = session.state.turn.seen
    assert cards[8:27:9] == ("succession_1", "succession_2", "succession_3")
    assert cards[-1] == "timur" and cards.count("timur") == 2
