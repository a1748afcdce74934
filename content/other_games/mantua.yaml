intro: Follows the designer's essay, not the rulebook.
credit: >-
  *Siege of Mantua* sets French against Austrians in Bonaparte's Arcole campaign. It is by Amabel Holland, and published by
  Hollandspiele. This page follows the designer's essay
  [“Battles in Siege of Mantua”](https://hollandspiele.com/blogs/hollandazed-thoughts-ideas-and-miscellany/battles-in-siege-of-mantua).
  We have not seen the rulebook: where it differs, trust the rulebook.

steps:
  - id: columns
    title: Columns and the modifier
    text: >-
      Units fight in columns of up to {column_limit}. An attack rolls two dice, adds 1 for each attacking unit and takes 1 off
      for each defender. Add or remove a unit, and watch the odds move.
  - id: roll
    title: One roll, tested down the column
    text: >-
      The front defender breaks if the total is higher than its morale. Then the unit behind faces that same total, and so
      on until one holds. Doubles also break the front attacker, unless it is Level 4. Try 3 and 4, then 4 and 4, then 4 and 5.
    assumes: [ties_break, doubles_cancel]
  - id: order
    title: Order matters
    text: >-
      A unit that holds protects everything behind it, however weak. So put your steadiest unit in front to defend, and
      lead an attack with one that you can spare.
  - id: flanks
    title: Flanks and rear
    text: >-
      A deep column hits hard, but leaves its sides open, and one good roll can take all of it. The essay says that attacks
      from the side or behind hurt far more, and gives no figure. We add {flank_bonus} and {rear_bonus}.
    assumes: [flank_bonus, rear_bonus]
  - id: length
    title: Commands and the minimum length
    text: >-
      Each turn you have {commands} commands for moves and attacks, or {leader_commands} with a Leader. Two dice at the start
      set how many turns must be fought before anyone may concede or double.
  - id: cube
    title: Conceding and the cube
    text: >-
      A battle usually ends when one side concedes, and loses as many block steps as the stake. If you are winning, offer the
      cube. Your opponent must concede now, or fight on for twice as much.
  - id: aftermath
    title: The aftermath
    text: >-
      Every broken unit goes back to its pool one level worse, and the winner improves a few. Even a victory can leave you
      weaker for the next battle.
    assumes: [upgrades]

glossary:
  - id: aftermath
    title: Aftermath
    text: Each broken unit returns to its pool one level lower. The winner raises a few units by a level; we allow {upgrades}.
    assumes: [upgrades, level_1_returns]
  - id: annihilation
    title: Annihilation
    text: >-
      When all of a side's units are broken, every block that it brought to the battle is eliminated. Eliminate
      {blocks_to_win} enemy blocks and you win the game.
  - id: block
    title: Block and step
    text: >-
      A block is a hidden force on the campaign map, and its strength is counted in steps. In battle it brings one random unit
      for each step. An army has at most {army_limit} steps. Breaking a unit costs no step, unless the whole army breaks.
  - id: breaking
    title: Breaking
    text: >-
      A defender breaks when the attack's total is higher than its morale, and leaves the mat. The next unit is then tested
      against the same total. The first that holds ends the attack, and those behind it stay face down.
    assumes: [ties_break]
  - id: column
    title: Column
    text: The units in one space, in order from the front. There are at most {column_limit}.
  - id: command
    title: Command
    text: >-
      What moves and attacks are paid with. You get {commands} a turn, or {leader_commands} if your force has a Leader block.
      Larger columns cost more: an attack by 4 units costs 4.
    assumes: [move_cost, attack_cost]
  - id: conceding
    title: Conceding
    text: >-
      After the minimum length you may give up at the start of your go. You lose steps equal to the stake, and retreat. A block
      that loses its last step is eliminated.
  - id: doubles
    title: Doubles
    text: When an attack's two dice match, the front attacker breaks. A Level 4 unit is immune.
    assumes: [doubles_cancel]
  - id: cube
    title: Doubling cube
    text: >-
      It shows the stake, which starts at 1. After the minimum length you may offer it. Your opponent concedes at the present
      stake, or accepts and plays for double.
    assumes: [cube_owned, highest_stake]
  - id: flank
    title: Flank and rear
    text: A column's sides and its back. Attacks there do much more harm; we add {flank_bonus} and {rear_bonus} to the total.
    assumes: [flank_bonus, rear_bonus]
  - id: go
    title: Go and turn
    text: A go is one side's chance to act. A turn is over when both sides have passed or have no commands left.
    assumes: [go, first_go]
  - id: mat
    title: Mat
    text: The battlefield, 4 rows of 6 spaces. Each side deploys face down in its home row, and two rows lie between them.
  - id: minimum_length
    title: Minimum length
    text: The turns that must pass before anyone may concede or double. The attacker rolls two dice for it.
  - id: morale
    title: Morale and level
    text: >-
      Level 2 has morale {morale_2}, and Level 3 has {morale_3}. The essay gives no others, so we use {morale_1} for Level 1 and
      {morale_4} for Level 4, the rare elite.
    assumes: [morale_1, morale_4]
  - id: pool
    title: Pool
    text: The units from which a side draws at random. It lasts from battle to battle, and its quality changes with each.
    assumes: [pool_1, pool_2, pool_3, pool_4]

topics:
  - id: attacks
    title: Attacks and morale
    text: The essay gives two morale values, no figure for flank or rear, and no clear word on a tie.
  - id: movement
    title: Movement and facing
    text: >-
      It does not say how columns move. Ours face the enemy's home row, and split from the front. A diagonal attack, if allowed,
      counts as front or rear.
  - id: commands
    title: Commands and goes
    text: It prices only an attack by 4 units, and does not define a go. A side that passes is out for the rest of the turn.
  - id: forces
    title: Blocks, pools and secrecy
    text: It does not list the counters, or say who sees them when.
  - id: ending
    title: The cube and the ending
    text: It leaves the fine print of the cube and the aftermath open. A side never loses more steps than it has.
