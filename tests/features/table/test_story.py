from tests.features.table.test_session import BATTLE, table_with, tapping
from tutor.features.table import captions, story
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import DELHI, MONGOLS, Piece


def test_a_turn_is_captioned_by_what_was_done_and_where():
    table = tapping(table_with("start: setup\ncard: 1"), "limited conscript delhi 5 pass")
    assert [captions.caption(scene) for scene in story.scenes(table)] == [
        "Limited Conscript in Delhi",
        "Pass",
    ]
    assert story.to_watch(table) == []


def test_each_battle_of_an_attack_is_a_scene_with_the_board_as_it_left_it():
    taps = "delhi attack malwa 1 2 5 6 3 4 done sindh 6 6 6 6 6 6 done"
    first, second, *_ = story.scenes(tapping(table_with(BATTLE, "try", dice="table"), taps))
    assert captions.caption(first) == "Attack on the Bahmanis in Malwa"
    assert captions.outcome(first) == "Delhi lost 1 piece, and the Bahmanis 2."
    assert (first.after.resources[DELHI], second.after.resources[DELHI]) == (4, 3)
    assert captions.caption(second) == "Attack on the Bahmanis in Sindh"


def test_each_of_timurs_battles_is_watched_though_no_person_fights_in_it():
    text = "spaces: {delhi: '6 troops, 9 mongols'}\ncard: second_timurid\npart: 2"
    table = table_with(text, computer=(DELHI,))
    *battles, last = story.to_watch(table)
    assert len(battles) == sum(effect.verb == "hits" for effect in table.effects()) > 1
    assert all(scene.who == MONGOLS and scene.battle.defender.dice for scene in battles)
    assert [scene.battle.defender.units for scene in battles] == [
        scene.before.count(Space.DELHI, Piece.TROOP) for scene in battles
    ]
    assert last.after.turn.over


def test_chores_give_the_pieces_and_then_each_track_once():
    text = "resources: {delhi: 5}\nspaces: {malwa: 4 troops}"
    table = tapping(table_with(text, "try"), "delhi march gujarat 3 done done")
    assert captions.chores(story.scenes(table)[0]) == [
        "Move 3 Troops: Malwa → Gujarat",
        "Set Delhi's Resources to 4 (−1)",
    ]


def test_an_invasion_names_its_director_and_amass_is_only_in_the_passes():
    table = table_with("card: invasion_bahmani\nspaces: {mountain_passes: 3 mongols}").answer("amass")
    expected = "Amass, with overflow into Punjab, directed by the Bahmanis"
    assert [captions.caption(scene) for scene in story.to_watch(table)] == [expected]
