intro: "Quick combat, from the draft rules on its design blog."
credit: >-
  From the [design blog](http://sengokugame.blogspot.com/) of *Sengoku: Warring States*, an amateur Vassal game, and chiefly its post
  [“Skirmish Combat System”](http://sengokugame.blogspot.com/2013/02/skirmish-combat-system.html) of 21 February 2013.
  The design was a draft, and we found no rulebook. The odds and strategies are our analysis. Paradox's *Sengoku* is another game.

steps:
  - id: armies
    title: Two armies
    text: >-
      An army's strength is its infantry, ranged and cavalry added up. Its generals' CPs don't count toward that. Quick combat is
      for lopsided fights, above 2:1. Closer ones go to a hex map, which this page does not cover.
    assumes: [two_to_one]
  - id: formations
    title: Formations, chosen in secret
    text: >-
      Both sides show a formation at once, and the table gives each a modifier. Each formation also favours one quantity. Have
      more of that than the enemy, and you add 1 more. Change a formation and see.
  - id: dice
    title: One die each
    text: >-
      Add your modifier to your die. Each point of the result inflicts 10% of your own strength on the enemy. Both sides strike at
      their strength from before the combat.
    assumes: [off_table, rounding]
  - id: units
    title: Whole units, and Honor
    text: >-
      Losses are paid in whole units, with no change given. Type the defender's units as 5, 5, 4 to see it overpay. An attacker
      that ends with more than twice the defender's strength gains 1 Honor.
    assumes: [units_paid, honor]
  - id: mixing
    title: Keep them guessing
    text: >-
      If the enemy can predict your formation, they can pick its best answer. So choose at random, in shares that leave them
      nothing to exploit.

glossary:
  - id: cps
    title: CPs
    text: A general's rating, which we take to mean command points. Birds in Flight and Yoke favour it. It adds nothing to strength.
    assumes: [generals]
  - id: formation
    title: Formation
    text: >-
      A battle plan, picked in secret. The pair of them sets both die modifiers. Each formation also gives +1 to a side that has
      strictly more than the enemy of the one quantity that it favours.
  - id: half_moon
    title: Half Moon
    text: >-
      The blog's table has it for the defender only, whether by design or by accident. The table is not symmetric, so the missing
      column can't be worked out.
    assumes: [half_moon]
  - id: honor
    title: Honor
    text: >-
      In the blog's example the attacker gains 1, for ending with more than twice the defender's strength. The beaten defender
      loses none in a skirmish. No general rule is given.
    assumes: [honor]
  - id: losses
    title: Losses
    text: >-
      A result of 1 to 6 inflicts 10% to 60% of the roller's own starting strength, rounded. The enemy pays in whole units, and
      forfeits any excess.
    assumes: [off_table, rounding, capped]
  - id: mixed_strategy
    title: Mixed strategy and value
    text: >-
      Our terms, not the game's. A mixed strategy picks formations at random in set shares. The value is how much more the
      defender loses than the attacker, on average, when both mix as well as they can.
  - id: quick_combat
    title: Quick combat (skirmish)
    text: >-
      How a fight at odds above 2:1 is settled. Below 2:1 it is played on hexes with a changed Ancient Battles Deluxe. The blog's
      example is exactly 2:1, which its rule leaves out.
    assumes: [two_to_one]
  - id: strength
    title: Strength
    text: Infantry, ranged and cavalry added together.
  - id: turns
    title: Turns
    draft: true
    text: >-
      A turn is a month. Players write orders, which are all carried out together; moving about 3 areas a turn was being
      discussed. Surrender buys a forced peace, perhaps of 18 months. There are neutral clans and rebels too.
  - id: map
    title: Map
    draft: true
    text: >-
      There are 134 areas, each with a battle map of 18 by 12 hexes. 65 are province capitals, which give most of the income and
      hold a limited garrison. The rest are 15 ports, 13 iron, 12 luxury, 11 lumber and 10 horse areas, and 8 gold mines, which
      turn spare manpower into income. Land bridges cross narrow seas, and some mountains can't be passed. Look west for ports
      and luxuries, to the centre for iron and horses, south-east for gold and east for lumber.
  - id: economy
    title: Economy
    draft: true
    text: >-
      An iron, horse, lumber or luxury area produces 1 every 3 months, and storage is limited. Clans can trade with each other.
      Ports buy and sell iron, horses and lumber at a premium. A longer sea move costs lumber, for a ship that lasts one turn.
  - id: units
    title: Units
    draft: true
    text: >-
      There are 13 types. Infantry is light, medium or heavy; samurai carry the yari or the naginata; archers and gunners are
      each light or heavy; horsemen are light cavalry, mounted archers or heavy cavalry; and there is the great guard. Iron is
      needed for heavy infantry and naginata, horses for mounted archers and heavy cavalry, and both for the great guard.
      Gunners need luxuries and a port.
  - id: generals
    title: Generals
    draft: true
    text: >-
      They can be bought, and rank from D up to A. A victory earns 1 experience; an earlier post also rewarded draws and defeats.
      An army has up to {most_generals}, with no more than one of rank A. Its highest rank limits how many units it holds, by
      figures that we could not find.
  - id: clans
    title: Clans
    draft: true
    text: >-
      10 to 14 were planned, each with a bonus. Five recruit one unit for 1 less: Shimazu (heavy infantry), Chosokabe (heavy
      archers), Takeda (heavy cavalry), Otomo (heavy gunners) and Date (naginata). Oda gains 1 more experience from battles.
      Mori pays 1 less lumber for sea moves, and Uesugi 1 less for land supply. Hojo castles hold 1 more unit, and Tokugawa
      generals lead 1 more. Ashikaga castle storage is listed as “+1/2”. Hosokawa recruits generals a month sooner. Ikko Ikki has
      10% more morale. Hattori has a ninja bonus that is not described.
  - id: undecided
    title: Sieges, set-up and victory
    draft: true
    text: >-
      None was decided. Sieges might use a table, or castles of 1 hex and fortresses of 7. Victory might go by share of the map,
      a top three, clan goals, secret goals or points; the writer favoured a top three or points.

topics:
  - id: losses
    title: Results and losses
    text: >-
      Modifiers can push a result off the table, and the blog rounds only one number, 11.2. It gives no unit strengths, so exact
      points are removed unless you list an army's units.
  - id: formations
    title: Formations and generals
    text: >-
      The house rule gives an attacking Half Moon its own row with the two modifiers swapped, and 0/0 against itself. CPs are
      never explained.
  - id: combat
    title: Odds, rounds and Honor
    text: >-
      We let either side be the larger. The blog shows one round and no retreat; our second round keeps the first one's modifiers.
      Honor takes more than twice the enemy's remaining strength.
