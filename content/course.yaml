# The first screen: the whole game, before any rule.
opening:
  teaches: [province, mongol-invader, timurid-invasion]
  story: India in the 1300s. Three players contend for 13 Provinces. The most points at the end wins.
  factions:
    delhi: The old empire. It starts with every Province, and scores those that it keeps.
    bahmani: A rising kingdom. It scores the Provinces that it takes, its buildings and its standing in the south.
    vijayanagara: Its southern rival, which scores the same way. Only one of the two can win.
  deck: You turn up one card at a time, through four quarters of a deck.
  quarters: [The south gets ready, The south rises, The fight for land, Timur is coming]
  ending: >-
    Mongols raid Delhi all game. In the last quarter Timur leads them against the capital, which gains or costs Delhi
    up to 3 points, and the game ends.

# Lessons made of other lessons' tasks. A task that is passed in one is passed in both.
selections:
  - id: first-turn
    title: Your first turn
    summary: Take a Province, then play a card from the real set-up.
    tasks: [control/first-rebellion, control/all-the-others, control/paying, control/structures-count,
            turns/command-and-decree]
    recap:
      - To Rebel, you need more pieces than all the others together. It is locked for the first quarter, unless a card says so.
      - A Command costs 1 Resource for each space. A Decree is free.
      - The biggest turn is one Command and one Decree, in either order.
  - id: points-and-land
    title: Points and land
    summary: How each faction scores, grows and moves.
    tasks: [control/already-independent, goals/influence, rally-and-migrate/bonuses, rally-and-migrate/three-at-most,
            rally-and-migrate/available, goals/tribute]
    recap:
      - The south scores Controlled Prosperity, its own Structures and its Influence. Delhi scores Tributary Prosperity.
      - In an Independent Province, Control follows the majority.
      - Only the score at the very end counts. Resources break a tie.
  - id: the-card
    title: Choosing your turn
    summary: Do a lot and sit out, or do a little and stay in.
    tasks: [turns/limited, turns/pass, turns/income, turns/the-other-fork, turns/shut-out]
    recap:
      - An Event card has two forks, each for one faction. One is Command and Decree.
      - The other is the Event, or a Command alone. Either fork usually costs you the next Event.
      - A Limited Command or a Pass is always open, and keeps you Eligible.
  - id: holding-on
    title: How Delhi holds on
    summary: Troops, Governors and the long march.
    tasks: [goals/the-capital, delhi-commands/conscript, map/next-door, delhi-commands/obedient,
            delhi-commands/new-governor, delhi-decrees/campaign]
    recap:
      - Conscript places up to 5 Troops in the capital, 2 at a Qasbah, or 1 in a Tributary Province.
      - Govern places a Governor, or uses one to remove up to 2 Obedient Units and place a Qasbah.
      - March moves Units one step, and Campaign up to three.
  - id: fighting
    title: Dice and Cavalry
    summary: Roll low, and bring more Units.
    tasks: [battles/attack, battles/more-units, battles/support, battles/losses, first-game/cavalry,
            influence/fewer-losses]
    recap:
      - The attacker rolls 4 dice, or 3 against a Fort. The defender rolls 2.
      - A die hits if it is no higher than your number of Units. A 6 misses.
      - Cavalry changes dice after the roll. Then each side picks its own losses.
  - id: other-decrees
    title: The other Decrees
    summary: Money, and each southern faction's trick.
    tasks: [delhi-decrees/collect, bahmani-decrees/trade, bahmani-decrees/conspire, vijayanagara-decrees/compel]
    recap:
      - Delhi has Collect Tribute, Campaign and Demand Obedience.
      - The Bahmanis have Trade, Build and Conspire.
      - Vijayanagara has Tax, Build and Compel.
  - id: the-deck
    title: From first card to last
    summary: An Invasion, a Succession and Timur.
    tasks: [first-game/mongols, mongols/advance, successions/zenith-campaign, timur/no-tomorrow, timur/last-stand,
            first-game/a-strong-start]
    recap:
      - Each of the first three quarters has two Mongol Invasions, steered by the south, and ends with a Succession.
      - The first Succession unlocks Rebel. Until then, spread out and Build.
      - The second Timurid card ends the game. The most points win.

  - id: as-delhi
    title: Playing Delhi
    summary: Stop a rising, or undo one.
    tasks: [delhi-commands/stop-the-rebellion, delhi-decrees/demand, delhi-decrees/pick-up, delhi-decrees/one-turn,
            battles/lose-the-support]
    recap:
      - A tie is enough to keep a Province Tributary.
      - Demand Obedience needs your Control and a Governor. March them in first, in the same turn.
      - A Campaign gathers Units along its road.
  - id: delhi-to-the-end
    title: Delhi to the end
    summary: Plunder, the last Succession, and facing Timur.
    tasks: [mongols/plunder, mongols/delhi-chooses, successions/lords, timur/fall-back, timur/both-fronts]
    recap:
      - Plunder in Punjab or Delhi takes Troops from your Provinces. You choose which.
      - At Lords of the Deccan, 3 Resources buy down a rival's Influence.
      - Timur is worth 3 points, less 1 for each Invader left in the capital, down to −3.
  - id: as-bahmani
    title: Playing the Bahmanis
    summary: Forts, plots and Influence.
    tasks: [rally-and-migrate/home, bahmani-decrees/build, bahmani-decrees/conspire-and-rebel, influence/two-shifts,
            bahmani-decrees/long-arm, dynasty/lie-low]
    recap:
      - A Fort or a Conspire can win the majority for a Rebel in the same turn.
      - At Influence 2, Conspire takes Rajas too, and reaches next door.
      - Obedient Amirs are open to Govern, and Rebelling ones to Delhi's Attack.
  - id: as-vijayanagara
    title: Playing Vijayanagara
    summary: Temples, taxes and Influence.
    tasks: [vijayanagara-decrees/temple, vijayanagara-decrees/tax, vijayanagara-decrees/two-steps, influence/release,
            vijayanagara-decrees/strong-compel, influence/recall]
    recap:
      - A Temple scores, pays Tax and adds to Rally.
      - Each level of Influence frees 2 Rajas, and falling sends them back.
      - At Influence 2, Compel also gains a Cavalry token and can remove a Unit.
  - id: south-to-the-end
    title: The south to the end
    summary: Steer the Mongols, and win on the last card.
    tasks: [mongols/plunder, mongols/gifts, successions/rise, successions/last-word, timur/tiebreak]
    recap:
      - Plunder in Punjab or Delhi takes Troops from the Provinces.
      - The second Succession rewards Control. At the third, 3 Resources buy an Influence shift.
      - When Timur ends the game, Resources break a tie.

paths:
  quick:
    title: Ready in 30 minutes
    short: 30 minutes
    summary: Enough to sit down to a first game, in any seat. Allow 40 minutes if you like to take your time.
    lessons: [first-turn, points-and-land, the-card, holding-on, fighting, other-decrees, the-deck]
  delhi:
    title: I am playing Delhi tonight
    short: Playing Delhi
    summary: The basics, Events and your own faction, then three cards with a coach. About 50 minutes.
    lessons: [first-turn, points-and-land, the-card, holding-on, fighting, other-decrees, the-deck,
              events, as-delhi, delhi-to-the-end]
    coached: {seat: delhi, cards: [7, 10, 22]}
  bahmani:
    title: I am playing the Bahmanis tonight
    short: Playing Bahmani
    summary: The basics, Events and your own faction, then three cards with a coach. About 50 minutes.
    lessons: [first-turn, points-and-land, the-card, holding-on, fighting, other-decrees, the-deck,
              events, as-bahmani, south-to-the-end]
    coached: {seat: bahmani, cards: [16, 34, 29]}
  vijayanagara:
    title: I am playing Vijayanagara tonight
    short: Playing Vijayanagara
    summary: The basics, Events and your own faction, then three cards with a coach. About 50 minutes.
    lessons: [first-turn, points-and-land, the-card, holding-on, fighting, other-decrees, the-deck,
              events, as-vijayanagara, south-to-the-end]
    coached: {seat: vijayanagara, cards: [24, 7, 25]}

# How each term reads in a sentence, where that is not simply its name. Plurals and past tenses are implied.
# An empty list is for a name that needs no explaining.
words:
  action-forks: [fork]
  adjacency: [adjacent]
  attack-and-plunder: [Attack and Plunder, Plunder]
  cavalry-pool: [pool]
  city: [City, Cities]
  compromising-gifts: [Compromising Gifts, Gifts]
  delhi: []
  dice: []
  dynasty: [Dynasty, Khalji, Tughlaq]
  eligible: [Eligible, Eligibility]
  free-command: [free Command, free Limited Command]
  hit: [hit]
  limited-command: [Limited Command, Limited]
  lords-of-the-deccan: [Lords of the Deccan]
  mongol-invader: [Invader, Mongol]
  mongol-invasion: [Mongol Invasion, Invasion]
  mountain-passes: [Mountain Passes]
  piece: []
  rally: [Rally, Rallies]
  resources: [Resource]
  rise-of-the-rebel-sultans: [Rise of the Rebel Sultans]
  shaded-and-unshaded: [shaded, unshaded]
  support: [support, supporter]
  timurid-invasion: [Timurid, Timur]
  transfer: [transfer]
  zenith-of-the-delhi-sultanate: [Zenith of the Delhi Sultanate, Zenith]
