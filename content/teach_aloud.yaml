# A script for teaching the game at the table. Each point's `expect` proves what its words claim.
points:
  - id: story
    minute: 0
    title: What this is about
    show: Set up the board. Point north, then south.
    say:
      - "It is India in the 1300s. One of us is the Delhi Sultanate, which collects tribute from all thirteen
        Provinces. The other two are young southern powers, the Bahmanis and Vijayanagara, who want those Provinces."
      - "Delhi starts with 18 points, and the south with none. Delhi will lose ground all game: the question is how much.
        The two of you in the south need each other at first, but only one of you can win."
      - We score once, at the very end.
    position: {start: setup}
    expect: {vp: {delhi: 18, bahmani: 0, vijayanagara: 0}}

  - id: scoring
    minute: 1
    title: How each of us scores
    show: Point to a Prosperity number, a Fort, a Temple and the Influence tracks.
    say:
      - Each Province is worth 1 or 2. That is its Prosperity. Delhi scores every Province that is still Tributary.
      - In the south, you score the Provinces that you Control, 1 for each of your Forts or Temples wherever it stands,
        and your Influence, from 0 to 4.
      - "Here the Bahmanis have 4 points: 2 for Maharashtra, 1 for the Fort, and 1 for Influence."
    position:
      influence: {bahmani: 1}
      spaces: {maharashtra: "independent, 3 amirs", gujarat: "amir, fort, 2 troops", karnataka: "2 rajas, temple"}
    expect: {vp: {bahmani: 4}}

  - id: control
    minute: 2
    title: Control and Rebel
    show: Put these pieces in two Provinces, and count aloud.
    say:
      - To take a Province, you need more pieces there than everyone else together. Forts and Temples count. A tie is nothing.
      - While it is Tributary, nobody Controls it. With that majority you Rebel, and it becomes Independent and yours.
        From then on, Control follows the majority.
      - "Ask the table: where could the Bahmanis Rebel? Only in Malwa. Gujarat is three against three."
      - One catch. Nobody may Rebel until the Dynasty changes, a quarter of the way through the deck, unless
        an Event says so.
    position:
      dynasty: tughlaq
      resources: {bahmani: 2}
      spaces: {malwa: "2 amirs, fort, 2 troops", gujarat: "3 amirs, 2 troops, raja"}
    expect: {can: bahmani rebel malwa, cannot: bahmani rebel gujarat}

  - id: turn
    minute: 3
    title: A turn
    show: Turn up any Event card, and point to its flags and to the two forks.
    say:
      - We turn up one card at a time. Its flags give our order.
      - There are two big turns on each card, and each goes to one player only. One is a Command and a Decree.
        The other is the card's Event, top or bottom text, or else a Command alone. Take a big turn, and you sit out
        the next Event. Some Events have an icon that lets you stay in.
      - "There are also two small turns, always open: a Command in just one space, or a Pass for a little money.
        Those keep you in."
      - Commands cost 1 Resource for each space. Decrees are free.
    position: {start: setup, card: 3}
    expect: {asks: bahmani turn}

  - id: south
    minute: 4
    title: What the south can do
    show: Hand out the player aids. Move one Raja into Maharashtra.
    say:
      - You both have four Commands. Rally adds Units where you have a piece, and more at home. Migrate moves up to
        three into a Province. Then there are Rebel and Attack.
      - Migrate to where the other of you has a piece, and you may pay 1 more to gain an Influence, while they lose one.
      - "You each have three Decrees. One earns money, and one builds a Fort or a Temple. The third is your trick:
        the Bahmanis Conspire, to turn Governors into Amirs, and Vijayanagara Compels, to drop in two Rajas.
        Both get stronger at Influence 2."
    position:
      resources: {vijayanagara: 2}
      spaces: {maharashtra: "4 amirs, raja", karnataka: 2 rajas, andhra: "2 rajas, troop, qasbah"}
    expect: {can: vijayanagara rally maharashtra}

  - id: delhi
    minute: 5
    title: What Delhi can do
    show: Put a Governor with some blank Amirs, and flip one Amir to show its symbol.
    say:
      - Delhi Conscripts Troops, Marches them, Governs and Attacks.
      - Southern Units have two sides. Blank is Obedient, and a Governor can simply remove two of those.
        The symbol is Rebelling, and Delhi has to Attack those with dice.
      - Delhi's Decrees collect money, Campaign up to three spaces, and Demand Obedience. That last one wins a Province
        back, if Delhi has Control and a Governor there. So watch the Governors.
    position:
      resources: {delhi: 3}
      spaces: {malwa: "governor, troop, 2 amirs", gujarat: "independent, 2 troops, governor, 2 rebelling amirs"}
    expect: {cannot: delhi attack malwa, can: [delhi govern malwa, delhi demand_obedience gujarat]}

  - id: battle
    minute: 7
    title: A battle
    show: Hand someone the dice, and fight this one.
    say:
      - The attacker rolls four dice, or three against a Fort. The defender rolls two. A die hits if it is no higher than
        your number of Units, and a 6 always misses. Here Delhi hits on 4 or less, and the Bahmanis on 2 or less.
      - After the roll you may spend Cavalry, attacker first. A token lowers one of your dice by one, or removes one
        of theirs, unless it shows a 1.
      - Then each side picks its own losses.
    position:
      resources: {delhi: 1}
      cavalry: {delhi: 1, bahmani: 1}
      spaces: {madhyadesh: "independent, 4 troops, 2 rebelling amirs"}
    expect: {can: delhi attack madhyadesh}

  - id: mongols
    minute: 8
    title: The Mongols
    show: Put three Invaders in Mountain Passes, and trace the road to Delhi.
    say:
      - Nobody plays the Mongols. When an Invasion card comes up, one of you in the south gives them two orders.
      - They gather, walk from Mountain Passes to Punjab to Delhi, and Plunder. That costs Delhi money, and from Punjab on
        it costs Troops in the Provinces too.
    position:
      spaces: {mountain_passes: "3 mongols, 2 troops", punjab: 4 troops, delhi: 4 troops}
    expect: {available: {invader: 9}}

  - id: ending
    minute: 9
    title: The end, and a first move
    show: Point to the deck's four quarters. Then put the set-up back.
    say:
      - The deck has four quarters, with a Succession card between them. In the last quarter are two Timurid cards,
        and the second ends the game at once.
      - The Mongols then storm Delhi{final_plunder? , and Plunder it in each round|}. If none is left there, Delhi gains 3 points, and each survivor makes that one worse,
        down to minus 3. Most points wins, and Resources break a tie.
      - "For a start: south, spread out and Build. Delhi, place Governors, and keep some Troops in the north."
    position: {start: setup}
    expect: {cannot: bahmani rebel}
