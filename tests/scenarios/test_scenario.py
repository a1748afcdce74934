import pytest

from tutor.errors import BadInput
from tutor.formats.content import validated
from tutor.formats.documents import read_document
from tutor.formats.scenario import Scenario
from tutor.scenarios.runner import faults, run, start
from tutor.vijayanagara.switches import Switches

MALWA = """
position:
  dynasty: tughlaq
  resources: {delhi: 5, bahmani: 5}
  cavalry: {delhi: 1}
  spaces:
    malwa: 3 troops, 2 rebelling amirs
    gujarat: 1 amir
steps:
"""


def scenario(steps, head=MALWA):
    return validated(Scenario, read_document(head + steps), "test")


def found(steps, head=MALWA):
    return list(faults(scenario(steps, head)))


def test_a_refused_step_gives_the_reason_for_its_space_and_is_taken_back():
    made = scenario('- {bahmani: [rebel, malwa], refused: "3.3.3", because: no_majority}')
    (frame,) = run(start(made), made.steps)
    assert [str(line) for line in frame.refusal] == [
        "You can't Rebel in Malwa: you have 2 pieces there and the others have 3 (3.3.3)."
    ]
    assert frame.session.decision.question == "who"


@pytest.mark.parametrize(
    "answers",
    [
        "[limited, migrate, malwa]",
        "[limited, migrate, malwa, gujarat]",
        "[limited, migrate, malwa, gujarat, done]",
        "[Limited, Migrate, Malwa, Gujarat, obedient amir, done]",
    ],
)
def test_an_answer_with_no_choice_may_be_given_or_left_out(answers):
    steps = f"- bahmani: {answers}\n- delhi: [pass]\n  expect: {{pieces: {{malwa: {{amirs: 3}}}}}}"
    assert found(steps) == []


def test_a_battle_runs_on_scripted_dice():
    steps = """
- delhi: [limited, attack, malwa]
  dice: [1, 4, 6, 6, 2, 3]
  expect: {hits: {delhi: 1, bahmani: 1}, dice: {delhi: 4}, asks: delhi cavalry}
- delhi: [charge_4]
  expect:
    pieces: {malwa: {troop: 2, bahmani: 0}}
    cavalry: {pool: 10}
    did: [delhi limited attack, delhi charge]
    did_not: screen
    cannot: delhi attack malwa
"""
    assert found(steps) == []


@pytest.mark.parametrize(
    ("steps", "fault"),
    [
        ("- bahmani: [rally, sindh]", "You can't Rally in Sindh"),
        ('- {bahmani: [rally, malwa], refused: "3.3.1"}', "should be refused under 3.3.1, but it is legal"),
        ('- {bahmani: [rally, sindh], refused: "3.1"}', "Refused: 3.3.1 no_presence_or_home"),
        ("- bahmani: [rally]\n- delhi: [malwa]", "the question is for bahmani"),
        ("- expect: {control: {malwa: delhi}}", "Malwa is Tributary, and it should be Controlled by Delhi"),
        ("- expect: {majority: {malwa: none}}", "belongs to Delhi, and it should belong to nobody"),
        ("- expect: {resources: {delhi: 6+}}", "Delhi has 5 Resources, and should have at least 6"),
        ("- expect: {available: {amir: 10-}}", "11 Amirs Available, and there should be at most 10"),
        ("- expect: {vp: {delhi: 17}}", "Delhi has 18 points"),
        ("- expect: {income: {bahmani: 3}}", "The Bahmanis' income is 2"),
        ("- expect: {can: bahmani rebel malwa}", "can't Rebel in Malwa yet"),
        ("- expect: {cannot: bahmani rebel}", "can still Rebel"),
        ("- expect: {hits: {delhi: 1}}", "There should be a battle"),
        ("- expect: {eligible: {delhi: false}}", "Delhi should be Ineligible"),
        ("- expect: {options: [delhi]}", "The legal answers are"),
        ("- expect: {did: delhi pass}", "This hasn't happened: Delhi Pass"),
        ("- expect: {winners: bahmani}", "The lead is with Delhi"),
    ],
)
def test_each_disagreement_is_named_with_its_step(steps, fault):
    (message,) = found(steps)
    assert message.startswith("step ")
    assert fault in message


@pytest.mark.parametrize(
    ("steps", "fault"),
    [
        ("- {delhi: [pass], bahmani: [pass]}", "one faction's answers"),
        ("- expect: {pieces: {malwa: {trop: 1}}}", "Did you mean “troop”"),
        ("- expect: {can: bahmani}", "needs a faction and an action"),
        ("- expect: {vp: {delhi: many}}", "not an amount"),
        ('- refused: "9.9"', "not a rule number"),
    ],
)
def test_a_badly_written_step_is_refused(steps, fault):
    with pytest.raises(BadInput, match=fault):
        scenario(steps)


def test_a_face_up_card_follows_the_sequence_of_play():
    head = "position: {start: setup, card: 3}\nsteps:\n"  # its flags are Bahmani, Delhi, Vijayanagara
    assert "the question is for bahmani" in found("- delhi: [pass]", head)[0]
    assert found("- bahmani: [pass]\n  expect: {asks: delhi turn}", head) == []


def test_the_readers_switches_reach_the_game():
    assert start(scenario("- say: x"), Switches(final_plunder=True)).state.switches.final_plunder


def test_an_action_that_a_card_could_not_give_has_not_happened():
    # Card 3's Rallies need a piece near Warangal, and the only Amirs are in Malwa and Gujarat.
    step = "- {bahmani: [event, 3, unshaded], expect: {did: bahmani event, did_not: bahmani rally}}"
    assert found(step) == []
