# Topics that our sources say nothing about. Any of `words` in a question settles it. One of `hints` does so
# only if the question names no term of the game. Neither counts beside one of `unless`.
topics:
  - id: solo
    answer: >-
      Our sources don't cover the solo system or its non-player factions (Ibn Battuta). See the booklet in
      the box. The computer players here are our own practice opponents, and don't follow those rules.
    words: >-
      solo, solitaire, bot, automa, battuta, batuta, npc, flowchart, singleplayer, non player, nonplayer, np,
      the ai, an ai
    hints: ai, 1 player, 1p, play alone, by myself
    unless: mongols a non player, mongols non player, mongols a bot
  - id: player-count
    answer: Our sources cover only the game for three players. For any other number, see the rulebook in the box.
    words: >-
      2p, 4p, 5p, player count, 2 player game, 4 player game, 2 player variant, 2 player mode, 2 player rules,
      fourth player, 4th player, 4 player, 5 player, 6 player, with 2 player, only 2 player, for 2 player
    hints: 2 player, play with 2, play with 4, play with 5, 2 of us, 4 of us, how many players, with 2 people
    unless: team up, share the win, both, same card, tie, level
  - id: retreat
    answer: >-
      Our sources give no rule for retreating from a battle. In the battle that they describe, pieces leave
      a space only as losses. On your own turn you can move away by March, Campaign or Migrate.
    words: >-
      retreat, flee, run away, disengage, surrender, withdraw from a battle, withdraw from the battle,
      withdraw from battle, defender withdraw
    unless: timur, march, migrate, campaign, punjab, the passes
  - id: variants
    answer: >-
      Our sources cover only the standard game. They describe no variants, optional rules, handicaps, shorter
      scenarios or expansions. See the rulebook in the box.
    words: >-
      variant, expansion, handicap, house rule, short game, shorter game, short scenario, tournament, promo,
      optional rule, advanced rule, shadow of timur, shadows of timur, module
    hints: scenario
    unless: switch, attacker, 4 dice, plunder, mongol dice, capital, last stand
  - id: the-product
    answer: >-
      Our sources give only the rules, and nothing on editions, errata, or where to get the game. If your
      printed rules or cards differ from ours, follow yours.
    words: >-
      errata, erratum, misprint, reprint, second printing, second edition, first edition, first printing, bgg,
      boardgamegeek, kickstarter, p500, vassal module, tabletop simulator, sleeve, who designed, translation
  - id: other-coin-rules
    answer: >-
      Our sources describe nothing of that kind in this game. It may be a rule from another game of the
      family.
    words: >-
      ambush, terror, sabotage, monsoon, winter quarters, capability, capabilities, momentum, pivotal,
      line of communication, lines of communication, naval, ship, boat, by sea, elephant, river, hand limit,
      air lift, airlift, air strike, sweep, patrol, agitate, pacify, pacification, subvert, infiltrate,
      active opposition, passive opposition, active support, passive support, patronage, coup round, coup card,
      propaganda round, propaganda card, kidnap, police
    unless: victory check
