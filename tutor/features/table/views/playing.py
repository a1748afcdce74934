"""The game in play: an earlier turn if one was asked for, else what is still to be watched, else now."""

from functools import partial

import streamlit as st

from tutor.analysis.odds.matchup import matchup_of
from tutor.analysis.players import suggest
from tutor.board.battle import show_battle
from tutor.board.card import show_card
from tutor.board.chips import show_notes
from tutor.board.map import show_legend
from tutor.board.map_marks import Changes
from tutor.board.my_copy import card_warnings, show_warnings
from tutor.board.panel import Panel, question_html
from tutor.board.screen import FILL, Screen
from tutor.board.table_position import position_to_ask_about
from tutor.engine.decisions import Rule
from tutor.features.odds.battle_form import odds_link
from tutor.features.table import captions, story, words
from tutor.features.table.hints import Hint, can_hint
from tutor.features.table.session import Due, Table, battle_ahead
from tutor.features.table.views import tools, watching
from tutor.features.table.views.desk import Desk, open_desk
from tutor.features.table.views.scores import show_result, show_score_chart, show_scores
from tutor.formats.links import position_token
from tutor.kit.controls import choice_row
from tutor.kit.display import show_text
from tutor.kit.links import page_link
from tutor.kit.workers import think
from tutor.vijayanagara.battle import BATTLE
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.cards import FLAG_ORDER
from tutor.vijayanagara.modes import TABLE
from tutor.vijayanagara.pieces import MONGOLS, Faction
from tutor.vijayanagara.turn import Box
from tutor.wording.odds import odds_in_a_line


def show_playing(screen: Screen, desk: Desk) -> None:
    scenes = story.scenes(desk.table) if desk.looking_at else []
    ends = [scene.end for scene in scenes]
    if desk.looking_at in ends:
        watching.show_earlier_turn(screen, desk, scenes, ends.index(desk.looking_at))
        return
    if unseen := desk.unseen():
        watching.show_their_turn(screen, desk, unseen[0])
        with screen.tools:
            tools.show_undo(desk)
            tools.show_menu(desk)
    else:
        _show_now(screen, desk)
    # Last, so that each turn is on the screen and saved while the computer thinks about the next.
    if desk.table.computer_may_start:
        _computer_plays(desk, desk.table, tapped=False)
        st.rerun()


def _show_now(screen: Screen, desk: Desk) -> None:
    table = desk.table
    panel = Panel(desk, "table", _answer, hidden=table.pointless_options, brisk=True)
    decision, now, news = table.decision, story.under_way(table), story.since_last_tap(table)
    latest = news[-1] if news and not now.effects else now
    hint = desk.hint if desk.hint and desk.hint.holds_for(table) else None
    asked = decision.who if decision and isinstance(decision.who, Faction) else now.who

    screen.show_standing(table.state, acting=asked, before=now.before, seats=words.seat_names(table))
    if decision and (card := _tried_event(table) or now.card):
        watching.show_card_in_play(screen, card, table.state.log, table.state.switches, notes=True)
    with screen.tools:
        tools.show_undo(desk)
        if can_hint(table):
            tools.show_hint_button(desk, hint)
        tools.show_menu(desk)
    if hint:
        with screen.story:
            tools.show_hint(desk, hint)
    with screen.board:
        _show_map(panel, table, latest, hint)
    with screen.panel, st.container(key="table-question", gap="xsmall"):
        if decision is None:
            show_result(desk)
        else:
            if latest is not now and latest not in story.to_watch(table):
                _show_unwatched(table, latest)
            elif now.who != asked and not now.battle and (deeds := captions.deeds(now)):
                st.html(question_html(now.who or "", deeds))  # It is this that the question interrupts.
            _show_question(desk, panel)
    with screen.more:
        watching.show_details([*news, now])
        _show_more(desk)


def _show_more(desk: Desk) -> None:
    table, turn = desk.table, desk.table.state.turn
    if table.decision is None:
        show_scores(table)
        show_score_chart(table, key="table-final-chart")
    elif turn.kept and turn.keeper:
        show_text(f"{turn.keeper.label} has kept this Event, to play later:", quiet=True)
        show_card(turn.kept, switches=table.state.switches)
    watching.show_latest_turns(desk)
    if table.decision:
        show_scores(table)
        position = {"position": position_token(position_to_ask_about(table))}
        with st.container(key="table-links", horizontal=True, gap=None, horizontal_alignment="distribute"):
            page_link("/rulings", "Can I…?", position, icon=":material/gavel:")
            page_link("/odds", "Timur's odds", {"view": "timur", **position}, icon=":material/casino:")
            page_link("/cards", "The deck", {"view": "deck", **position}, icon=":material/style:")
    show_legend()


def _show_map(panel: Panel[Table], table: Table, latest: story.TableScene, hint: Hint | None) -> None:
    if hint:
        plan = Changes.of(hint.still_to_do(table))
        matters = [] if hint.plan else [space for matter in hint.matters for space in matter.spaces]
        panel.show_map(plan=plan, focus=[*matters, *plan.spaces], height=FILL)
    else:
        battle = table.decision.facts.get("battle") if table.decision else None
        fighting = filter(None, [battle.space, battle.attacker.support_from]) if battle else ()
        panel.show_map(changes=Changes.of(latest.effects), focus=fighting, height=FILL)


def _answer(table: Table, name: str) -> Table:
    return table.answer(name) if table.due == Due.PERSON else table


def _show_unwatched(table: Table, scene: story.TableScene) -> None:
    if scene.who not in table.people:
        watching.show_scene_words(scene)
    elif scene.battle:
        show_battle(scene.battle)
        show_text(captions.outcome(scene), quiet=True)


def _show_question(desk: Desk, panel: Panel[Table]) -> None:
    table, decision = desk.table, desk.table.decision
    assert decision
    battle = battle_ahead(decision)
    if battle:
        _show_odds(table, battle)
    if table.due == Due.PERSON:
        panel.show_question()
        if decision.who == TABLE and not table.game.answers:
            show_text("Try any action or card, whoever's turn it is.", quiet=True)
        if battle or decision.question == "cavalry":
            _link_to_odds(table, decision.facts["battle"], decision.who)
        _show_executors(desk, table)
        return
    go_on = partial(st.button, key=f"table-{table.stamp}-go", type="primary", width="stretch")
    if battle:
        show_battle(battle)
    elif table.due == Due.COMPUTER and not table.unattended:
        doing = "is thinking…" if table.computer_may_start else "is next."
        st.html(question_html(decision.who, f"The computer {doing}"))
    with st.container(
        key="table-roll", horizontal=True, wrap=False, gap="xsmall", vertical_alignment="center"
    ):
        if table.due != Due.COMPUTER:
            if battle:
                st.button("Real dice", on_click=desk.change(lambda now: now.with_settings(dice="table")))
                _link_to_odds(table, battle, battle.attacker.who)
            go_on("Roll" if battle else "Go on", on_click=desk.guarded(Table.go_on))
        elif not table.computer_may_start:
            label = "Next turn" if table.unattended else "Let it play"
            go_on(label, on_click=partial(_computer_plays, desk, table, tapped=True))


def _attacking(table: Table, battle: Battle) -> bool:
    """The odds are told from the attacker's side, unless the attacker is nobody at the table."""
    return battle.attacker.who != MONGOLS and battle.attacker.who in table.people


def _show_odds(table: Table, battle: Battle) -> None:
    switches = table.state.switches
    st.html(question_html(battle.attacker.who, captions.battle_name(battle)))
    rule = Rule(BATTLE.number, matchup_of(battle, switches).points)
    show_notes([(odds_in_a_line(battle, switches, _attacking(table, battle)), rule)])


def _link_to_odds(table: Table, battle: Battle, who: str) -> None:
    thrown = bool(battle.attacker.dice or battle.defender.dice)
    attacking = who == battle.attacker.who if thrown else _attacking(table, battle)
    parameters = odds_link(battle, table.state.switches, attacking)
    page_link("/odds", "Compare the choices" if thrown else "Full odds", parameters)


def _tried_event(table: Table) -> str | None:
    answers = table.game.answers
    return answers[2] if table.mode == "try" and answers[1:2] == [Box.EVENT] and answers[2:] else None


def _show_executors(desk: Desk, table: Table) -> None:
    """Any faction may be the one to execute an Event that is tried out of turn."""
    if (tried := _tried_event(table)) and len(table.game.answers) == 3:
        if tried != table.state.turn.card:  # the map warns of that one
            show_warnings(card_warnings(tried))
        choice_row(
            "Executed by",
            {who: who.label for who in FLAG_ORDER[tried]},
            Faction(table.game.answers[0]),
            key="table-executor",
            on_change=desk.change(lambda now, who: now.trying(tried, who)),
            show_label=True,
        )


def _computer_plays(desk: Desk, table: Table, *, tapped: bool) -> None:
    played = table.computer_turn(tapped=tapped, ask=lambda *question: think(suggest, *question))
    # A tap may have come while it thought, so look at the desk afresh.
    if open_desk(desk.slot) is desk and desk.table is table:
        desk.keep(played)
