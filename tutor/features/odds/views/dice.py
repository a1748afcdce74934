"""After the roll: Charge or Screen?"""

from dataclasses import replace
from html import escape

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tutor.analysis.odds.advice import NO_SPENDS, Advice, Roll, advise, legal_spends, read_roll, read_spends
from tutor.analysis.odds.battle import battle_odds
from tutor.analysis.odds.matchup import Matchup
from tutor.analysis.odds.stakes import choices_by_stakes, result_points
from tutor.board.answer import show_answer_html, show_basis, show_no_answer
from tutor.board.switches import current_switches
from tutor.features.odds.advice_words import advice_lines, choice_rows, provisos, result_in_words
from tutor.features.odds.battle_form import MADHYADESH, MADHYADESH_ROLL, BattleForm
from tutor.features.odds.views.battle import show_goals
from tutor.features.odds.views.battle_link import KEPT, read_form
from tutor.features.odds.views.layout import Charts
from tutor.features.odds.views.roll import dice_parameter, hits_html, read_thrown, show_die_rows, show_ranked
from tutor.kit.display import show_heading, show_note, show_table, show_text
from tutor.kit.links import write_link
from tutor.kit.parameters import choice, free_text
from tutor.vijayanagara.battle import BATTLE
from tutor.vijayanagara.dice import Spend
from tutor.wording import odds as words

EXAMPLE = choice("example", ["madhyadesh"], None, screen=True, kept=None)
_ROLL = dice_parameter("roll", KEPT)
_SPENT = free_text("spent", kept=KEPT)
PARAMETERS = (EXAMPLE, _ROLL, _SPENT)


def show_dice(further: DeltaGenerator) -> Charts:
    form = read_form()
    matchup = form.matchup(current_switches())
    thrown = read_thrown(_ROLL, matchup)
    faults = matchup.faults()
    roll = None if faults else thrown.roll
    spent = _SPENT.parsed(lambda text: read_spends(text, matchup, roll), None) if roll else None
    advice = roll and advise(matchup, form.goal, roll, spent, choices_by_stakes)
    if roll and advice:
        show_answer_html(_advice_html(form, matchup, roll, advice, spent is not None))
    elif faults:
        show_no_answer(faults)
    else:
        show_answer_html(
            '<p class="prompt">Tap in the dice to see whether to Charge or Screen.</p>'
            f'<p class="quiet">{escape(words.battle_in_words(matchup))} Change that under Battle.</p>'
        )
    show_die_rows(thrown, matchup, _SPENT.name)
    show_goals(form, matchup)
    with st.container(horizontal=True):
        st.button("Clear the dice", on_click=lambda: write_link(roll=None, spent=None))
        st.button("Example: Madhyadesh", on_click=_open_example, args=["madhyadesh"])
    with further:
        if roll and advice:
            notes = [words.battle_in_words(matchup), *provisos(matchup, advice.result, form.tributary)]
            show_text(" ".join(notes), quiet=True)
            _show_real_spends(matchup, roll, spent)
            _show_choices(form, matchup, advice)
        show_basis("Battles", BATTLE.number, result_points(matchup))
    return None


def _advice_html(form: BattleForm, matchup: Matchup, roll: Roll, advice: Advice, spent: bool) -> str:
    html = hits_html(matchup, roll, spent=spent)
    lines = advice_lines(matchup, advice, spent=spent, tributary=form.tributary)
    for who, line in zip((form.attacker, form.defender), lines, strict=True):
        text = "Spends no Cavalry" if who in form.keeping else line.advice
        html += f'<p><b>{line.who}:</b> {escape(text)}. <span class="quiet">{escape(line.remark)}</span></p>'
    return f'{html}<p class="result">{escape(result_in_words(matchup, advice.result, form.tributary))}</p>'


def _show_real_spends(matchup: Matchup, roll: Roll, spent: tuple[Spend, ...] | None) -> None:
    """Offer one tap for each token that the attacker really spent."""
    if not matchup.attacker.cavalry:
        return

    def button(label: str, names: str | list[str] | None) -> None:
        st.button(label, key=f"spent-{names}", on_click=_SPENT.set, args=[names])

    show_heading(f"What did {matchup.attacker.who.label} really do?")
    if spent is not None:
        show_text(f"So far: {words.spends_in_words(spent) or 'nothing'}.", quiet=True)
    so_far = spent or ()
    with st.container(horizontal=True, key="odds-spends"):
        if len(so_far) < matchup.attacker.cavalry:
            for spend in legal_spends(matchup, roll.after(so_far, True), True):
                button(f"{spend.action.title()} the {spend.die}", [each.option for each in (*so_far, spend)])
        if spent is None:
            button("Nothing", NO_SPENDS)
        else:
            button("Start again", None)


def _show_choices(form: BattleForm, matchup: Matchup, advice: Advice) -> None:
    for attacking, name, ranked in ((True, "choices", advice.attacks), (False, "replies", advice.replies)):
        if len(ranked) > 1:
            title = f"{matchup.force(attacking).who.label}'s {name}, best first"
            show_ranked(title, choice_rows(matchup, ranked, attacking, form.tributary))


def _open_example(name: str | None) -> None:
    EXAMPLE.set(name)
    st.rerun()  # the row of views changes too


def show_example(further: DeltaGenerator) -> Charts:
    """Show the one place where the article's older rules appear. The reader's own battle is left alone."""
    today = MADHYADESH.matchup(current_switches())
    roll = read_roll(MADHYADESH_ROLL, today)
    st.button("Back to my battle", icon=":material/arrow_back:", on_click=_open_example, args=[None])
    show_heading("An example: the battle of Madhyadesh")
    show_text(f"From the designers' early article. {words.battle_in_words(today)} Delhi wants Control.")
    st.html(hits_html(today, roll))
    show_text("Should the Bahmanis Charge or Screen? Delhi gives up its supporters first.")
    _show_under("The published rules", today, roll)
    with further:
        show_note(words.OLDER_RULES, "warning")
        _show_under("The article's older rules", replace(today, prototype=True), roll)
        show_text("In the article they commit the token before the roll, and Charge.", quiet=True)
        show_basis("Battles", BATTLE.number, result_points(today))
    return None


def _show_under(title: str, matchup: Matchup, roll: Roll) -> None:
    goal = MADHYADESH.goal
    rows = choice_rows(matchup, advise(matchup, goal, roll).replies, False)
    show_table((), rows, title=f"{title}: best first", kind="ranked")
    show_text(
        f"Before the roll, Delhi's chance of Control is {words.percent(battle_odds(matchup, goal).value)}."
    )
