import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.features.search.questions import figures, mark, questions, stale_labels
from tutor.errors import BadInput
from tutor.features.glossary.terms import terms
from tutor.features.rulings.rulings import rulings
from tutor.features.search import LONGEST_QUERY, main_index, search, verify
from tutor.features.search.entries import all_entries
from tutor.features.search.topics import gap_in
from tutor.features.search.words import words_in


def best(query):
    return search(query).results[0].key


def test_the_labelled_questions_are_answered_as_often_as_promised():
    asked = questions("held_out")
    assert stale_labels([*asked, *questions("tuning")]) == []
    shares = {
        name: count / total for name, (count, total) in figures([mark(*each) for each in asked]).items()
    }
    assert shares["first"] >= 0.8 and shares["top three"] >= 0.95
    assert shares["unanswerable, and no lead"] >= 0.8 and shares["leads that don't answer"] <= 0.1


def test_the_content_is_sound():
    assert list(verify()) == []


def test_a_term_is_first_for_its_name_and_a_ruling_for_its_question():
    assert [term.id for term in terms().values() if best(term.name) != f"term:{term.id}"] == []
    assert [each.id for each in rulings().values() if best(each.question) != f"ruling:{each.id}"] == []


@pytest.mark.parametrize(
    ("query", "entry"),
    [
        ("cavlary", "term:cavalry"),
        ("conspi", "term:conspire"),
        ("demandobedience", "term:demand-obedience"),
        ("QĀSBAH", "term:qasbah"),
        ("horses", "term:cavalry"),
        ("cubes", "term:troop"),
        ("money", "term:resources"),
        ("DS", "term:delhi-sultanate"),
        ("bk", "term:bahmani-kingdom"),
        ("VE", "term:vijayanagara-empire"),
        ("LimCom", "term:limited-command"),
        ("op", "term:command"),
        ("special activity", "term:decree"),
        ("1.10", "term:cavalry"),
        ("rule 3.2.4", "term:attack"),
        ("4.2.3?", "term:demand-obedience"),
        ("card 7", "card:7"),
        ("#36", "card:36"),
        ("12", "card:12"),
        ("event 3 shaded", "card:3"),
        ("siege of chitor", "card:5"),
        ("orisa", "space:orissa"),
        ("lesson cavalry", "lesson:cavalry"),
    ],
)
def test_each_way_of_typing(query, entry):
    assert best(query) == entry


def test_two_spaces_get_the_maps_answer():
    assert search("is malwa next to gondwana").lead.startswith("Malwa and Gondwana are not adjacent")
    assert search("orissa madhyadesh adjacent?").lead.startswith("Orissa and Madhyadesh are adjacent")


@pytest.mark.parametrize(
    ("query", "topic"),
    [("solo mode", "solo"), ("can we play with 2", "player-count"), ("can the defender retreet", "retreat")],
)
def test_a_topic_outside_our_sources_gets_no_answer(query, topic):
    found = search(query)
    assert (found.not_covered, list(found.results)) == (topic, []) and found.note


def test_two_players_in_a_rules_question_is_no_player_count():
    assert search("can 2 players take the event").results


@pytest.mark.parametrize(
    ("query", "note"),
    [("card 37", "no card 37"), ("7.4", "no rule 7.4"), ("banana bread", "Nothing here fits")],
)
def test_nothing_fitting_says_so(query, note):
    found = search(query)
    assert not found.results and note in found.note


def test_one_word_of_the_game_among_strange_ones_is_no_answer():
    found = search("how do i roll sushi")
    assert not found.lead and "“sushi”" in found.note


def test_no_entry_is_mistaken_for_a_gap_in_our_sources():
    titles = [text for entry in all_entries() for text in (entry.title, *entry.asked_as)]
    assert [text for text in titles if gap_in(words_in(text), main_index().ranker.game_words)] == []


def test_a_page_is_pointed_to():
    assert [post.route for post in search("what are my odds").signposts] == ["/odds"]


def test_the_length_limit_is_stated():
    assert search("fort " * (LONGEST_QUERY // 5)).results
    with pytest.raises(BadInput, match="200 characters at most"):
        search("a" * (LONGEST_QUERY + 1))


_BITS = st.sampled_from(
    ["card", "#", "1.10", "3.", "0", "٣", "²", "malwa", "delhi", "solo", "no", "\0", "ﷺ", "'s"]
)


@settings(max_examples=250, derandomize=True, deadline=None)
@given(st.text(max_size=LONGEST_QUERY) | st.lists(_BITS | st.text(max_size=4), max_size=12).map(" ".join))
def test_any_text_gets_results_or_a_reason(query):
    found = search(query)
    assert found.results or found.note or found.signposts or not query.strip()
    assert all(1 <= len(entry.terms) <= 3 and set(entry.terms) <= set(terms()) for entry in found.results)
