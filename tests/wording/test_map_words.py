import pytest

from tutor.analysis.routes import shortest_routes
from tutor.formats.position import position_from
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import BAHMANI, DELHI, VIJAYANAGARA
from tutor.wording.map_words import adjacency, control_now, reach_line, what_would_change


def malwa(pieces, dynasty="tughlaq"):
    return position_from({"dynasty": dynasty, "spaces": {"malwa": pieces}}), Space.MALWA


def test_a_route_through_provinces_comes_before_one_through_delhi():
    assert shortest_routes(Space.RAJPUT_KINGDOMS, Space.JAUNPUR) == [
        ("rajput_kingdoms", "malwa", "jaunpur"),
        ("rajput_kingdoms", "delhi", "jaunpur"),
    ]


@pytest.mark.parametrize(
    ("one", "other", "start", "cited"),
    [
        ("gondwana", "andhra", "Yes", "(1.3.5)."),
        ("madhyadesh", "orissa", "Yes", "(1.3.5)."),
        ("jaunpur", "punjab", "No", "(1.3.5)."),
        ("madhyadesh", "jaunpur", "No", "(1.3.6)."),
        ("sindh", "gujarat", "Yes", "(1.3.5, reported)."),
        ("sindh", "malwa", "No", "(1.3.5, reported)."),
    ],
)
def test_only_the_rules_own_examples_stand_as_rules(one, other, start, cited):
    answer = str(adjacency(Space(one), Space(other))[0])
    assert answer.startswith(start) and answer.endswith(cited)


@pytest.mark.parametrize(
    ("name", "who", "influence", "ending"),
    [
        ("march", DELHI, 0, "to Delhi, Malwa, Bengal or Gondwana."),
        ("migrate", BAHMANI, 0, "to Malwa, Bengal or Gondwana."),
        (
            "support",
            VIJAYANAGARA,
            0,
            "up to 1 Unit there can support an Attack in Malwa, Bengal or Gondwana.",
        ),
        ("conspire", BAHMANI, 1, "reach Jaunpur. Adjacent Provinces need Influence 2."),
        ("conspire", BAHMANI, 2, "reach Malwa, Jaunpur, Bengal or Gondwana."),
        ("compel", VIJAYANAGARA, 0, "reach Malwa, Jaunpur, Bengal or Gondwana."),
    ],
)
def test_reach_from_jaunpur(name, who, influence, ending):
    assert reach_line(name, who, Space.JAUNPUR, influence).text.endswith(ending)


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (malwa("2 amirs, fort, 2 troops"), "The Bahmanis could Rebel here for 1 Resource"),
        (malwa("3 amirs, 2 troops", "khalji"), "can't Rebel yet: it is still the Khalji Dynasty"),
        (malwa("3 troops"), "A Tributary Province is never Controlled"),
        (malwa("independent, 3 troops, 2 amirs, 1 raja"), "Malwa is Uncontrolled"),
        (malwa("independent, 3 troops, qasbah, 2 amirs, 1 raja"), "Delhi Control of Malwa: 4 pieces to 3"),
    ],
)
def test_who_has_control_or_could_rebel(position, words):
    assert words in " ".join(line.text for line in control_now(*position))


def test_how_many_pieces_would_change_control():
    assert what_would_change(*malwa("independent, 5 troops, 2 amirs")) == {
        DELHI: "Control ends if it loses 3 pieces, or if rivals add 3.",
        BAHMANI: "To gain Control, add 4 pieces, or remove 4 rival pieces.",
        VIJAYANAGARA: "To gain Control, add 8 pieces.",
    }
