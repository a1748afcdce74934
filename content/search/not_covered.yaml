# Topics that our sources say nothing about. Any of `words` in a question settles it. One of `hints`
# does so only if the question names no term of the game.
topics:
  - id: solo
    answer: >-
      Our sources don't cover the solo system or its non-player factions (Ibn Battuta). See the booklet in
      the box. The computer players here are our own practice opponents, and don't follow those rules.
    words: solo, solitaire, bot, automa, battuta, batuta, npc, flowchart, singleplayer
    hints: non player, nonplayer, ai, 1 player, 1p, play alone, by myself, np
  - id: player-count
    answer: Our sources cover only the game for three players. For any other number, see the rulebook in the box.
    words: >-
      2p, 4p, 5p, player count, 2 player game, 4 player game, 2 player variant, 2 player mode, fourth player,
      4th player, 4 player, 5 player, 6 player
    hints: 2 player, play with 2, play with 4, play with 5, 2 of us, 4 of us, how many players, with 2 people
  - id: retreat
    answer: >-
      Our sources give no rule for retreating from a battle. In the battle that they describe, pieces leave
      a space only as losses.
    words: retreat, flee, run away, withdraw, disengage, surrender
  - id: variants
    answer: >-
      Our sources cover only the standard game. They describe no variants, handicaps, shorter scenarios or
      expansions.
    words: variant, expansion, handicap, house rule, short game, short scenario, tournament, promo
    hints: scenario
  - id: other-coin-rules
    answer: >-
      Our sources describe nothing of that kind in this game. It may be a rule from another game of the
      family.
    words: >-
      ambush, terror, sabotage, monsoon, winter quarters, capability, capabilities, momentum, pivotal,
      line of communication, lines of communication, naval, ship, boat, by sea, elephant, river, hand limit
