import os
from dataclasses import replace
from random import Random

import pytest

from tutor.analysis.players import Suggestion
from tutor.engine.decisions import Refused
from tutor.engine.session import Holder, Moment
from tutor.features.table import captions, deck_edits, story, words
from tutor.features.table.examples import examples
from tutor.features.table.session import DROPPED, Due, Table
from tutor.formats.position import read_position
from tutor.formats.saves import MOST_STEPS
from tutor.formats.stored_games import Packer, unpack
from tutor.vijayanagara import validity
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.cards import CARDS
from tutor.vijayanagara.pieces import BAHMANI, DELHI, PLAYERS, VIJAYANAGARA, Piece
from tutor.vijayanagara.switches import Switches

BATTLE = """
resources: {delhi: 5}
cavalry: {delhi: 1}
spaces:
  malwa: 4 troops, 3 rebelling amirs
  sindh: 2 troops, rebelling amir
"""


def table_with(text, mode="play", computer=(), **settings):
    computer = dict.fromkeys(computer, "computer")
    return Table.new(read_position(text), 5, mode, computer=computer, **settings)


def tapping(table, names):
    for name in names.split():
        table = table.answer(name)
    return table


def dice(table):
    return [effect.facts["dice"] for effect in table.game.state.log if effect.verb == "roll"]


def test_a_question_with_one_legal_answer_takes_no_tap():
    text = "start: setup\ndynasty: tughlaq\ncard: 3\nspaces: {gondwana: empty}"
    table = tapping(table_with(text), "limited rebel")  # only in Maharashtra do the Bahmanis have a majority
    assert table.game.state.controller(Space.MAHARASHTRA) == BAHMANI
    assert table.decision.who == DELHI
    assert table.undo().decision.question == "action"


def test_the_last_resource_leaves_room_for_a_transfer_only_among_people():
    text = "start: setup\ncard: 3\nresources: {bahmani: 1}"
    taps = "command rally maharashtra 1"
    for computer, asked in (((), BAHMANI), ((DELHI, VIJAYANAGARA), DELHI)):
        table = table_with(text, computer=computer)
        for name in taps.split():
            table = table.answer(name) if name in table.decision.options else table
        assert table.decision.who == asked


def test_an_illegal_answer_changes_nothing():
    table = tapping(table_with("start: setup\ncard: 3"), "limited")
    with pytest.raises(Refused):
        table.answer("rebel")
    assert table.game.answers == ["limited"]


def test_a_battle_waits_for_its_roll_and_nothing_rolls_again():
    start = table_with(BATTLE, "try")
    ready = tapping(start, "delhi attack malwa")
    assert ready.due == Due.ROLL
    rolled = ready.go_on()
    assert list(map(len, dice(rolled))) == [4, 2]
    assert rolled.undo().due == Due.ROLL
    assert dice(rolled.undo().go_on()) == dice(rolled.undo().redo()) == dice(rolled)
    assert dice(tapping(start, "bahmani pass delhi attack sindh").go_on()) == dice(rolled)


def test_undo_does_not_bring_another_card():
    table = table_with("start: setup\ncard: 1\nineligible: bahmani, vijayanagara")
    passed = table.answer("pass")
    other = tapping(passed.undo(), "command_and_decree collect_tribute done")
    assert other.game.state.turn.card == passed.game.state.turn.card != "1"
    assert not other.can_redo


def test_dice_and_cards_can_come_from_the_real_table():
    table = table_with("start: setup", cards="table")
    assert (table.due, table.answer("3").decision.who) == (Due.PERSON, BAHMANI)
    fought = tapping(table_with(BATTLE, "try", dice="table"), "delhi attack malwa 1 2 5 6 3 4 done")
    assert fought.game.state.pieces[Space.MALWA] == {"troop": 3, "rebelling_amir": 1}


def test_the_computer_plays_until_a_person_is_needed_and_gives_reasons():
    table = table_with("start: setup\ncard: 1", computer=(BAHMANI,)).answer("pass")
    assert table.computer_may_start
    played = table.computer_turn()
    assert played.decision.who == VIJAYANAGARA
    news = story.since_last_tap(played)
    assert [(scene.who, bool(scene.reason)) for scene in news] == [(DELHI, False), (BAHMANI, True)]
    assert story.to_watch(played) == news[1:]
    assert played.undo().decision.who == DELHI
    assert played.undo().redo().save == played.save


def test_each_seat_is_played_at_its_own_level_which_the_save_keeps():
    asked = []

    def passing(situation, seed, level):
        asked.append(level)
        return Suggestion(("pass",), "")

    table = table_with("start: setup\ncard: 1").with_settings(computer={BAHMANI: "strong", DELHI: "easy"})
    Table.open(unpack(Packer().pack(table.save))).computer_turn(ask=passing).computer_turn(ask=passing)
    assert asked == ["easy", "strong"]


def test_a_transfer_is_offered_only_between_people():
    alone = table_with("start: setup\ncard: 3", computer=(DELHI, VIJAYANAGARA))
    pair = table_with("start: setup\ncard: 3", computer=(DELHI,))
    assert (alone.pointless_options, pair.pointless_options) == (["transfer"], [])
    assert pair.answer("transfer").pointless_options == [DELHI]


def test_trying_timur_goes_on_to_his_battles_and_one_undo_takes_it_back():
    table = table_with("start: setup", "try").trying("timur")
    battle = table.decision.facts["battle"]
    assert (battle.space, battle.attacker.who) == (Space.MOUNTAIN_PASSES, "mongols")
    assert table.game.state.count(Space.MOUNTAIN_PASSES, Piece.INVADER) == 12 // 2
    assert table.undo().game.state.count(Space.MOUNTAIN_PASSES, Piece.INVADER) == 0


def test_with_no_person_the_computer_plays_one_turn_a_tap():
    table = table_with("start: setup\ncard: 1", computer=PLAYERS)
    assert not table.computer_may_start
    played = table.computer_turn(tapped=True)
    assert [who for who, _ in played.game.state.turn.acted] == [DELHI]
    assert played.undo().game.state == table.game.state


def test_an_impossible_edit_is_kept_and_a_finished_one_can_be_undone():
    table = tapping(table_with("start: setup\ncard: 3"), "limited")
    draft = table.game.start.copy()
    draft.add(Space.BENGAL, Piece.TROOP, 11)  # 10 are Available
    stuck = Table.open(unpack(Packer().pack(table.with_draft(draft).finish_edit("play").save)))
    assert stuck.draft == draft
    draft.add(Space.BENGAL, Piece.TROOP, -1)
    edited = stuck.with_draft(draft).finish_edit("play")
    assert (edited.draft, edited.game.state) == (None, draft)
    assert edited.undo().game.answers == ["limited"]
    assert edited.undo().redo().game.state == draft


def test_a_switch_changes_a_battle_only_before_its_dice():
    text = "spaces: {delhi: '3 troops, 4 mongols'}\ncavalry: {delhi: 2}\ncard: second_timurid\npart: 2"
    table, four = table_with(text), Switches(four_dice_in_delhi=True)
    assert len(dice(table.with_switches(four).go_on())[0]) == 4
    assert len(dice(table.go_on().with_switches(four))[0]) == 3


def test_the_oldest_steps_go_before_a_save_outgrows_its_limit():
    table = table_with("start: setup", "try")
    full = replace(table.save, steps=table.steps * MOST_STEPS, at=Moment(MOST_STEPS - 1, 0))
    played = tapping(Table.open(full), "delhi pass")
    assert len(played.save.steps) < MOST_STEPS
    assert played.undo().game.state.resources[DELHI] == 12


def test_the_end_is_explained():
    text = """
    card: second_timurid
    part: 3
    resources: {delhi: 3, bahmani: 4}
    influence: {bahmani: 4}
    spaces: {delhi: 7 mongols, bengal: independent, karnataka: independent,
             gujarat: 'independent, fort', malwa: 'independent, fort'}
    """
    table = table_with(text)
    assert table.due == Due.NOTHING
    assert words.headline(table.game.state) == "The Bahmanis win"
    assert [line.text for line in words.result(table.game.state)] == [
        "The most points win: 10, which is 3 more than Delhi.",
        "Timur's invasion took Delhi from 10 to 7.",
    ]
    assert list(story.score_history(table)[1].values()) == [(10, 10, 0), (7, 10, 0)]
    level = read_position(f"{text}\n    over: true".replace("7 mongols", "3 mongols"))
    assert "Resources break a tie: Delhi 3 and the Bahmanis 4." in words.result(level)[0].text


def test_setting_the_deck_by_hand_keeps_named_discards():
    state = read_position("seen: 4, 9, invasion_bahmani")
    later = deck_edits.with_progress(state, deck_edits.Discarded(3, 2, 1))
    assert (later.turn.seen[:3], len(later.turn.seen), later.dynasty) == (state.turn.seen, 21, "tughlaq")
    assert not validity.faults(later)
    assert deck_edits.with_progress(later, deck_edits.Discarded(1, 1, 0)).turn.seen == ("4",)


def test_an_edit_of_the_dynasty_or_the_deck_reverses_or_is_named_impossible():
    def with_dynasty(state, dynasty):
        changed = state.copy()
        changed.dynasty = dynasty
        return deck_edits.with_deck_for_dynasty(state, changed)

    start = read_position("start: setup")
    assert with_dynasty(with_dynasty(start, "tughlaq"), "khalji") == start

    named = read_position("seen: 4, 9")
    fewer = deck_edits.with_progress(named, deck_edits.Discarded(1, 0, 0))
    assert deck_edits.with_progress(fewer, deck_edits.Discarded(1, 2, 0), named.turn) == named
    later = deck_edits.with_progress(named, deck_edits.Discarded(2, 1, 0))
    assert not deck_edits.faults(later)
    assert "Khalji Dynasty is over" in deck_edits.faults(with_dynasty(later, "khalji"))[0]


@pytest.mark.parametrize(("card", "ineligible"), [("3", (BAHMANI,)), ("15", ())])  # 15 has Stay Eligible
def test_an_event_carried_out_by_hand_takes_its_turn(card, ineligible):
    table = table_with(f"start: setup\ncard: {card}")
    draft = deck_edits.by_hand(table.state)["the Event"]
    draft.add(Space.BENGAL, Piece.TROOP, 1)
    table = table.with_draft(draft).finish_edit("play")
    assert table.decision.who == DELHI and "event" not in table.decision.legal()
    assert deck_edits.by_hand(table.state) == {}
    turn = tapping(table, "pass pass").state.turn
    assert (turn.seen, turn.ineligible, table.state.count(Space.BENGAL, Piece.TROOP)) == (
        (card,),
        ineligible,
        1,
    )


@pytest.mark.parametrize("card", ["invasion_bahmani", "succession_1", "first_timurid", "second_timurid"])
def test_a_special_card_carried_out_by_hand_is_done_with(card):
    table = table_with(f"start: setup\ncard: {card}", cards="table")
    start = table.steps[0].start
    done = table.with_draft(deck_edits.by_hand(start)["this card"]).finish_edit("play").state
    assert done.turn.seen == start.turn.revealed
    assert done.turn.over == (card == "second_timurid")
    assert done.dynasty == ("tughlaq" if card == "succession_1" else start.dynasty)


@pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ_TABLES", 4))))
def test_any_run_of_taps_can_be_saved_undone_and_redone(seed):
    random = Random(seed)
    example = list(examples().values())[seed % len(examples())]
    table, packer = Table.new(example.position, seed, example.mode), Packer()
    for _ in range(60):
        before, luck = table, random.random()
        if luck < 0.05:
            table = table.in_mode(random.choice(["play", "try"]))
        elif luck < 0.1 and table.decision:
            table = table.trying(random.choice(CARDS))
        elif luck < 0.15:
            table = table.with_settings(**{random.choice(["dice", "cards"]): random.choice(["app", "table"])})
        elif luck < 0.25:
            table = table.undo()
        elif table.due == Due.PERSON:
            names = [*table.decision.options, *table.decision.asides]
            table = table.answer(
                random.choice([name for name in names if not any(table.decision.why_not(name))])
            )
            assert table.undo().game.state == before.game.state
            assert table.undo().redo().save == table.save
        else:
            table = table.go_on()
        for scene in story.to_watch(table):
            assert captions.caption(scene) and all(captions.chores(scene))
    reloaded = Table.open(unpack(packer.pack(table.save)))
    assert (reloaded.save, reloaded.game.state, reloaded.rolled) == (
        table.save,
        table.game.state,
        table.rolled,
    )


def test_a_position_shared_in_mid_turn_does_not_keep_that_turns_gains():
    table = tapping(table_with("start: setup\ncard: 1"), "command_and_decree collect_tribute")
    assert table.state.resources[DELHI] == 12 + 9
    assert (table.position_to_share.resources[DELHI], table.position_to_share.turn.to_act) == (12, DELHI)


def test_changing_mode_in_mid_action_says_what_was_taken_back():
    table = tapping(table_with("start: setup\ncard: 1"), "command_and_decree collect_tribute").in_mode("try")
    assert (table.notice, table.answer("delhi").notice, table.undo().notice) == (DROPPED, "", "")


def test_a_late_tap_is_dropped_but_counting_taps_all_count():
    holder = Holder(table_with("start: setup\ncard: 3"))
    tap = holder.guarded(Table.answer)
    tap("pass")
    tap("pass")
    assert len(holder.session.state.turn.acted) == 1

    holder = Holder(tapping(table_with(BATTLE, "try", dice="table"), "delhi attack malwa"))
    tap = holder.guarded(Table.answer)
    for _ in range(5):  # The fifth was meant for Delhi's dice too, so it is not the Bahmanis' first.
        tap("6")
    battle = holder.session.decision.facts["battle"]
    assert (battle.attacker.dice, battle.defender.dice) == ((6, 6, 6, 6), ())
