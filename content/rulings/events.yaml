- id: part-of-a-may
  topic: events
  question: Card 7 says that Delhi may place Troops and a Governor. Can it place just the Troops?
  also_asked: [can i do only part of an event, must i do everything on the card, is may optional,
    pick and choose from the card text, skip one bit of the event, place the troops but not the governor,
    all or nothing event, can i decline an effect that helps me, does up to include zero]
  answer: Yes
  statement: As we read it, each thing after an Event's "may" can be taken or left on its own, unless it pays for another or follows from it. The rest must be done if it can be.
  reason: As we read it, each item after a "may" can be taken or left on its own.
  general: true
  rules: ["2.3.4"]
  points: [event_text, card_may]
  terms: [event]
  cards: [7, 28]
  position:
    spaces:
      tamilakam: raja
  steps:
    - delhi: [event, 7, shaded, 4, 0, 0]
      say: Four Troops, no Governor, and the 3 Resources all the same.
      expect: {pieces: {tamilakam: {troop: 4, governor: 0}}, resources: {delhi: 3}}
  near:
    question: Can the Bahmanis take card 28's two Amirs, and leave out paying the Cavalry?
    also_asked: [turquoise throne without paying the horse, card 28 no cavalry can i still place amirs,
      skip the cost on an event and keep the benefit, event 28 remove a raja for free,
      cannot pay the price on the card]
    answer: No
    statement: When an Event makes one thing the price of another, you get both or neither. Card 28's two Amirs cost the Bahmanis 1 Cavalry.
    reason: The token is their price.
    change: {cavalry: {bahmani: 1}, spaces: {andhra: raja}}
    steps:
      - bahmani: [event, 28, unshaded, no]
        say: They keep the token, and Andhra stays as it was.
        expect: {cavalry: {bahmani: 1}, pieces: {andhra: {amir: 0, raja: 1}}, asks: table who}

- id: card-1-rebel-under-khalji
  topic: events
  question: Does card 1 let me Rebel during the Khalji Dynasty?
  also_asked: [malik kafur early rebellion, card 1 rebel under khalji, which event lets me revolt early,
    event 1 ignores the dynasty, do governors leave before the malik kafur rebel]
  answer: Yes
  statement: Card 1's unshaded side gives one southern faction a free Limited Rebel, even in the Khalji Dynasty.
  reason: Its unshaded side gives a free Limited Rebel in either Dynasty. The Governors leave first, which may give you the majority.
  rules: ["2.3.4", "3.3.3"]
  points: [event_text]
  terms: [rebel, dynasty, event]
  cards: [1]
  position:
    spaces:
      maharashtra: 2 amirs, troop, governor
  steps:
    - bahmani: [event, 1, unshaded, jaunpur]
      say: The Governor is called north, leaving it 2 to 1.
    - bahmani: [maharashtra]
      say: Maharashtra Rebels.
      expect: {dynasty: khalji, control: {maharashtra: bahmani}}
  near:
    question: Does it let me Rebel without a majority?
    also_asked: [malik kafur rebel without a majority, card 1 rebel on a tie, event 1 revolt anywhere,
      conditions for the free rebel on malik kafur]
    answer: No
    statement: Card 1's Rebel still needs a Tributary Province where your pieces outnumber all others together.
    reason: The card lifts the Dynasty and the cost. Every other condition stands.
    rules: ["3.1.3", "3.3.3"]
    change: {spaces: {maharashtra: "2 amirs, 2 troops", gondwana: amir}}
    steps:
      - bahmani: [event, 1, unshaded, maharashtra]
        refused: "3.3.3"
        because: no_majority
        say: It is 2 to 2 in Maharashtra.

- id: card-1-governors-already-home
  topic: events
  question: Card 1 sends every Governor next to Delhi. Can one that is already in Malwa stay?
  also_asked: [malik kafur governor already adjacent to delhi, card 1 must every governor move,
    event 1 governor in malwa stays, can malik kafur move a governor from jaunpur]
  answer: Yes
  statement: As we read card 1's unshaded side, a Governor already in a Province next to Delhi may stay there or move to another.
  reason: As we read it, he need only end in such a Province, so the executor may leave him or move him.
  rules: ["2.3.4"]
  points: [event_text, card_1]
  terms: [event, governor]
  cards: [1]
  position:
    spaces:
      malwa: governor
  steps:
    - bahmani: [event, 1, unshaded, malwa]
      say: The Governor stays in Malwa.
      expect: {pieces: {malwa: {governor: 1}}}
  near:
    question: Can the card send a Governor to Punjab?
    also_asked: [where do the governors go on malik kafur, card 1 send governors to punjab,
      who places the governors for event 1, malik kafur governor in the capital]
    answer: No
    statement: Card 1's unshaded side sends Governors to Rajput Kingdoms, Malwa or Jaunpur, as the executor chooses. Delhi and Punjab aren't Provinces.
    reason: Punjab is next to Delhi, but is not a Province.
    points: [event_text, map]
    steps:
      - bahmani: [event, 1, unshaded, punjab]
        refused: "2.3.4"
        say: The Bahmanis try to send him to the frontier.

- id: card-1-attack-on-the-obedient
  topic: events
  question: Can card 1's shaded side let Delhi Attack Units that were all Obedient?
  also_asked: [malik kafur flips my units, card 1 shaded attack obedient guys, event 1 bring eight units and attack,
    am i safe from malik kafur while obedient]
  answer: Yes
  statement: Card 1's shaded side lets Delhi turn all enemy Units in the chosen space Rebelling, and then Attack them there for free.
  reason: Delhi may first turn every enemy Unit in the space Rebelling, and that makes them targets.
  rules: ["2.3.4", "3.2.4"]
  points: [event_text]
  terms: [event, attack, obedient]
  cards: [1]
  position:
    spaces:
      karnataka: 3 rajas, 4 troops
  steps:
    - delhi: [event, 1, shaded, karnataka, yes, karnataka]
      dice: [1, 2, 5, 6, 5, 6]
      say: The Rajas are flipped, then attacked.
      expect: {pieces: {karnataka: {rebelling_raja: 1, raja: 1}}}
  near:
    question: Can Delhi Attack them without flipping them?
    also_asked: [malik kafur attack without flipping, card 1 is the flip optional,
      event 1 leave them obedient and still fight, target limits on the malik kafur attack]
    answer: No
    statement: "If Delhi declines the flip on card 1's shaded side, its free Attack still needs a usual target: a Rebelling Unit, or a Structure with no Units."
    reason: A free Attack keeps its usual limits on targets.
    rules: ["3.1.3", "3.2.4"]
    steps:
      - delhi: [event, 1, shaded, karnataka, no]
        say: They stay Obedient, so there is no Attack.
        expect: {did_not: battle, asks: table who}

- id: card-2-needs-no-adjacency
  topic: events
  question: Can card 2 bring Troops to Punjab from the far south?
  also_asked: [mongol army repelled redistribute, card 2 must the other space be adjacent,
    event 2 bring troops from the south, how far can units move on mongol army repelled]
  answer: Yes
  statement: As we read card 2's shaded side, Delhi moves up to 6 Units freely among Mountain Passes, Punjab and any one other space, adjacent or not.
  reason: As we read it, up to six Units move freely among Mountain Passes, Punjab and any one other space.
  rules: ["2.3.4"]
  points: [event_text, card_2]
  terms: [event, punjab]
  cards: [2]
  position:
    spaces:
      andhra: 3 troops
      malwa: 2 troops
  steps:
    - delhi: [event, 2, shaded, andhra, andhra, punjab, 3]
      say: Three Troops go from Andhra to Punjab.
      expect: {pieces: {punjab: {troop: 3}, andhra: {troop: 0}}}
  near:
    question: Can it draw them from two Provinces?
    also_asked: [card 2 troops from two provinces, mongol army repelled how many other spaces,
      event 2 spread units over the map, mongol army repelled several destinations]
    answer: No
    statement: Card 2's shaded side lets Delhi use just one space besides Mountain Passes and Punjab.
    reason: The card allows one space besides the two Invasion Regions.
    points: [event_text]
    steps:
      - delhi: [event, 2, shaded, andhra, malwa]
        refused: "2.3.4"
        say: Having named Andhra, Delhi can't also take from Malwa.

- id: card-3-two-resources-in-all
  topic: events
  question: With card 3 I Rally in three Provinces. How many Resources do I gain?
  also_asked: [golconda diamond mines per province, card 3 two resources each or total,
    event 3 how much money do i get, diamond mines payout for rallying]
  answer: 2 Resources
  statement: As we read card 3's unshaded side, it gives 2 Resources in all, however many Provinces you Rally in.
  reason: We read the gain as 2 in all, not 2 for each Province.
  rules: ["2.3.4"]
  points: [event_text, card_3]
  terms: [event, resources]
  cards: [3]
  position:
    spaces:
      andhra: amir
      gondwana: amir
      madhyadesh: amir
  steps:
    - bahmani: [event, 3, unshaded, andhra, gondwana, madhyadesh, done]
      say: Three free Rallies, and 2 Resources.
      expect: {resources: {bahmani: 2}, pieces: {andhra: {amir: 2}}}
  near:
    question: On the shaded side, how many can Delhi take from a rival that it meets in two of them?
    also_asked: [golconda shaded how much does delhi steal, card 3 shaded per province, event 3 take from both rivals,
      diamond mines sultan takes my money]
    answer: 4 Resources
    statement: On card 3's shaded side, Delhi may take up to 2 Resources from a rival for each Province near Warangal where both have a piece.
    reason: That side does count Province by Province, up to 2 in each.
    points: [event_text]
    change: {resources: {bahmani: 6}, spaces: {andhra: "amir, troop", gondwana: "amir, troop"}}
    steps:
      - delhi: [event, 3, shaded, 2, 2]
        say: Two for Gondwana, and two for Andhra.
        expect: {resources: {delhi: 4, bahmani: 2}}

- id: card-4-govern-is-paid
  topic: events
  question: Is the Govern on card 4 free?
  also_asked: [ears of the sultan cost, card 4 govern free, event 4 how many spaces can delhi govern,
    ears of the sultan governor in a rebel province]
  answer: No
  statement: As we read card 4's shaded side, Delhi may Govern in any number of spaces, anywhere, and pays 1 Resource for each.
  reason: A Command from a card costs the usual amount unless the card says it is free. We read this one as any number of spaces, each paid for.
  rules: ["2.3.4", "3.1"]
  points: [event_text, card_4]
  terms: [event, govern, free-command]
  cards: [4]
  position:
    resources: {delhi: 3}
    spaces:
      karnataka: independent, 4 rajas
      maharashtra: independent, 4 amirs
  steps:
    - delhi: [event, 4, shaded, karnataka, place_governor, maharashtra, place_governor, done]
      say: Two Governors go into rival Provinces, for 2 Resources.
      expect: {resources: {delhi: 1}, pieces: {karnataka: {governor: 1}, maharashtra: {governor: 1}}}
  near:
    question: Is the Govern on card 8 free?
    also_asked: [yadava kingdom annexed govern cost, card 8 do i pay to govern, event 8 govern in an enemy province,
      yadava shaded needs control]
    answer: Yes
    statement: Card 8's shaded side lets Delhi Govern for free in each Province near Devagiri or Gulbarga, whoever Controls it.
    reason: That card says so.
    rules: ["3.1.3"]
    points: [event_text]
    steps:
      - delhi: [event, 8, shaded, maharashtra, place_governor, done, done]
        say: A Governor goes into Maharashtra for nothing.
        expect: {resources: {delhi: 3}, pieces: {maharashtra: {governor: 1}}}

- id: near-a-city-is-a-total
  topic: events
  question: Card 36 places four Rajas near Chittor. Is that four in each Province there?
  also_asked: [what does near a city mean, can i put pieces on the city, adjacent to warangal which provinces,
    per province or in total around the city, card 36 four rajas in each, is a city a space,
    what are the cities on the map for, northern alliances how many rajas]
  answer: No
  statement: On an Event, near a City means in the Provinces that touch it. A number of pieces near a City is a total, unless the card says each.
  reason: It is four in all, spread as you like over the Provinces that touch the City. A City is not a space.
  general: true
  rules: ["2.3.4", "1.3.4"]
  points: [event_text]
  terms: [city, event]
  cards: [36, 5, 12, 16]
  position:
    spaces:
      malwa: troop
  steps:
    - vijayanagara: [event, 36, unshaded, gujarat, gujarat, malwa, rajput_kingdoms]
      say: Four Rajas, and the Event is done.
      expect: {pieces: {gujarat: {raja: 2}, malwa: {raja: 1}, rajput_kingdoms: {raja: 1}}, asks: table who}
  near:
    question: Can all four go in one Province, far from my other pieces?
    also_asked: [northern alliances all in one province, card 36 do i need presence, event 36 must i spread the rajas,
      northern alliances stack in gujarat]
    answer: Yes
    statement: Card 36's unshaded side may put all four Rajas in one Province near Chittor, even with no Vijayanagara piece nearby.
    reason: The card asks only that it touch Chittor.
    steps:
      - vijayanagara: [event, 36, unshaded, gujarat, gujarat, gujarat, gujarat]
        say: All four go to Gujarat.
        expect: {pieces: {gujarat: {raja: 4}}}

- id: card-6-independence-is-not-control
  topic: events
  question: Card 6 lets me remove a Tributary marker. Does that alone give me Control?
  also_asked: [siege of warangal without a majority, event makes a province independent who controls it,
    card 6 do i get control, card takes off the tribute marker is it mine,
    card 14 or 19 freed a region who owns it]
  answer: No
  statement: An Event that removes a Tributary marker makes the Province Independent and no more. Control goes to whoever has the majority, even Delhi.
  reason: The Province is simply Independent, and Control goes by the pieces, even to Delhi.
  rules: ["1.7", "2.3.4"]
  points: [event_text]
  terms: [independent, control, event]
  cards: [6, 14, 19]
  position:
    spaces:
      andhra: 3 troops
  steps:
    - vijayanagara: [event, 6, unshaded, andhra, andhra, 2]
      say: Delhi loses the tribute, but Controls Andhra 3 to 2.
      expect: {control: {andhra: delhi}, vp: {delhi: 17, vijayanagara: 0}}
  near:
    question: Do I get it if my two new Units make a majority, even under the Khaljis?
    also_asked: [card 6 before the first succession, siege of warangal under khalji,
      can an event remove tribute early, control a province through a card before tughlaq,
      does the dynasty stop events freeing regions]
    answer: Yes
    statement: Events can make a Province Independent even in the Khalji Dynasty, and a faction with the majority there takes Control.
    reason: The Dynasty holds back only the Rebel Command.
    change: {spaces: {andhra: troop}}
    steps:
      - vijayanagara: [event, 6, unshaded, andhra, andhra, 2]
        say: The Rajas take Control, and flip.
        expect: {dynasty: khalji, control: {andhra: vijayanagara}, pieces: {andhra: {rebelling_raja: 2}}}

- id: card-9-obedience-needs-control
  topic: events
  question: Card 9 or 14 lets Delhi Demand Obedience. Does it work without Control?
  also_asked: [kakatiya empire extinguished automatic tribute, does an event decree keep its conditions,
    are commands from events always free, card 9 demand obedience without control,
    card 14 hoysalas shaded needs a majority, do normal rules apply to an action from a card,
    do i pay for a command the event gives me]
  answer: No
  statement: A Command or Decree granted by an Event keeps its usual conditions and cost, unless the card lifts them. Demand Obedience on cards 9 and 14 still needs Control and a Governor.
  reason: A Decree from a card keeps its conditions. After placing, Delhi still needs the majority and a Governor.
  general: true
  rules: ["4.2.3", "2.3.4"]
  points: [event_text]
  terms: [demand-obedience, event]
  cards: [9, 14]
  position:
    spaces:
      andhra: independent, 5 rajas
  steps:
    - delhi: [event, 9, shaded, andhra, 4, 1]
      say: Four Troops and a Governor only draw level.
      expect: {control: {andhra: none}, asks: table who}
  near:
    question: Does it work if the card's new pieces give Delhi the majority?
    also_asked: [card 9 place troops then demand obedience, kakatiya shaded do the new cubes count,
      card 14 new governor demands obedience at once, last great king of the hoysalas shaded order]
    answer: Yes
    statement: On the shaded sides of cards 9 and 14, Delhi's new Troops and Governor count towards the Control that Demand Obedience needs.
    reason: The five new pieces take Control first.
    change: {spaces: {andhra: "independent, 4 rajas"}}
    steps:
      - delhi: [event, 9, shaded, andhra, 4, 1, andhra, done]
        say: Andhra is Tributary again, and pays its Prosperity on top of the card's 3.
        expect: {control: {andhra: tributary}, resources: {delhi: 4}}

- id: card-9-influence-comes-first
  topic: events
  question: Card 9 raises me to Influence 2. Is its Compel the stronger one?
  also_asked: [kakatiya compel at influence two, card 9 influence before compel,
    event 9 does the compel remove a unit, order of effects on kakatiya empire extinguished]
  answer: Yes
  statement: Card 9's unshaded side gives its Influence first, so reaching Influence 2 makes its Compel the stronger one.
  reason: The Influence comes first on the card, so the Compel gains a token and may remove a Unit.
  rules: ["4.4.3", "2.3.4"]
  points: [event_text]
  terms: [compel, influence, event]
  cards: [9]
  position:
    influence: {vijayanagara: 1}
    spaces:
      andhra: raja, troop
  steps:
    - vijayanagara: [event, 9, unshaded, andhra, place_raja, place_raja, troop, andhra]
      say: Two Rajas, a token, a Troop removed, and a Temple.
      expect: {cavalry: {vijayanagara: 1}, pieces: {andhra: {raja: 3, troop: 0, temple: 1}}}
  near:
    question: Can I use that Compel in a Province that I Control?
    also_asked: [card 9 compel in my own province, where can i compel with kakatiya, event 9 already control andhra,
      kakatiya empire extinguished which region]
    answer: No
    statement: Card 9's Compel must be in a Province near Warangal that Vijayanagara doesn't Control.
    reason: The card asks for one near Warangal that you don't Control.
    rules: ["2.3.4"]
    change: {spaces: {andhra: "independent, 2 rajas, troop"}}
    steps:
      - vijayanagara: [event, 9, unshaded, andhra]
        refused: "2.3.4"
        say: Andhra is already Vijayanagara's.

- id: card-9-build-follows-the-compel
  topic: events
  question: Can I skip card 9's Compel, and just Build?
  also_asked: [card 9 build without compel, kakatiya just the temple, event 9 build somewhere else,
    kakatiya empire extinguished skip the compel]
  answer: No
  statement: As we read card 9's unshaded side, Vijayanagara may Build only in the Province where it has just Compelled.
  reason: As we read it, the Build is in the Province of the Compel, so it needs one.
  rules: ["2.3.4"]
  points: [event_text, card_9]
  terms: [event, build, compel]
  cards: [9]
  position:
    spaces:
      andhra: raja, troop
  steps:
    - vijayanagara: [event, 9, unshaded, done]
      say: With no Compel, only the Influence is gained.
      expect: {pieces: {andhra: {temple: 0}}, influence: {vijayanagara: 1}, asks: table who}
  near:
    question: Can I Compel, and skip the Build?
    also_asked: [card 9 compel without building, must i place the temple on kakatiya, event 9 no temple left,
      kakatiya empire extinguished is build compulsory]
    answer: Yes
    statement: "As we read card 9, its Build is optional: Vijayanagara may Compel and leave it out."
    reason: Nothing later on the card depends on the Build.
    points: [event_text, card_may]
    steps:
      - vijayanagara: [event, 9, unshaded, andhra, place_raja, done]
        say: Two Rajas, and no Temple.
        expect: {pieces: {andhra: {raja: 3, temple: 0}}, asks: table who}

- id: card-10-has-no-floor
  topic: events
  question: Card 10 costs Delhi 5 Resources. Can that take it below 3?
  also_asked: [capital relocated with too few resources, does the plunder minimum apply to events,
    card 10 take delhi to zero, event 10 sultan cannot pay five]
  answer: Yes
  statement: Card 10's unshaded side costs Delhi 5 Resources, and can take it down to 0. The floor of 3 applies only to Plunder.
  reason: The floor of 3 belongs to Plunder. Here Delhi loses as much of the 5 as it has.
  rules: ["2.3.4", "1.8"]
  points: [event_text]
  terms: [resources, event]
  cards: [10]
  position:
    resources: {delhi: 4}
    spaces:
      malwa: 2 troops
  steps:
    - bahmani: [event, 10, unshaded, done]
      say: Delhi is left with nothing.
      expect: {resources: {delhi: 0}}
  near:
    question: Can it move Troops out of the capital?
    also_asked: [capital relocated move troops out of delhi, card 10 pull cubes from punjab,
      event 10 push troops into the capital, which spaces does capital relocated affect]
    answer: No
    statement: Card 10's unshaded side moves Delhi's Units only between Provinces, never into or out of Delhi, Punjab or Mountain Passes.
    reason: It moves Units from Provinces to adjacent Provinces, and Delhi is not a Province.
    rules: ["2.3.4", "1.3.3"]
    change: {spaces: {delhi: 4 troops}}
    steps:
      - bahmani: [event, 10, unshaded, delhi]
        refused: "2.3.4"
        say: The capital's Troops stay put.

- id: card-10-moves-each-unit-once
  topic: events
  question: Can I spend two of card 10's four moves on the same Governor?
  also_asked: [capital relocated move one troop twice, card 10 same unit four steps,
    event 10 how far can i move the governor, capital relocated chain moves]
  answer: No
  statement: As we read card 10's unshaded side, each of the four Delhi Units moves once, to an adjacent Province.
  reason: As we read it, the card moves four Units one step each.
  rules: ["2.3.4"]
  points: [event_text, card_10]
  terms: [event, governor]
  cards: [10]
  position:
    spaces:
      andhra: governor
      malwa: troop
  steps:
    - bahmani: [event, 10, unshaded, andhra, orissa]
      say: The Governor goes to Orissa.
    - bahmani: [orissa]
      refused: "2.3.4"
      say: He can go no further.
  near:
    question: Can the Units come from different Provinces?
    also_asked: [capital relocated from several provinces, card 10 split the troops,
      event 10 must they all go to one place, capital relocated scatter the cubes]
    answer: Yes
    statement: Card 10's unshaded side may take its four Delhi Units from different Provinces, and send them different ways.
    reason: The card says any Provinces.
    points: [event_text]
    steps:
      - bahmani: [event, 10, unshaded, andhra, orissa, malwa, jaunpur]
        say: One leaves Andhra, and another Malwa.
        expect: {pieces: {orissa: {governor: 1}, jaunpur: {troop: 1}}}

- id: card-10-moves-a-qasbah
  topic: events
  question: Structures never move. Can card 10 really move a Qasbah?
  also_asked: [capital relocated shaded, card 10 move a qasbah, event 10 relocate buildings,
    which card moves a structure]
  answer: Yes
  statement: Card 10's shaded side lets Delhi move Qasbahs to spaces with a Governor, though Structures otherwise never move.
  reason: The card says so. Delhi may move Qasbahs to spaces with a Governor, and then adds Troops at each Qasbah.
  rules: ["2.3.4", "1.4.2"]
  points: [event_text]
  terms: [qasbah, structure, event]
  cards: [10]
  position:
    spaces:
      andhra: qasbah
      malwa: governor
  steps:
    - delhi: [event, 10, shaded, andhra, 2]
      say: The Qasbah joins the Governor in Malwa, with two new Troops.
      expect: {pieces: {malwa: {qasbah: 1, troop: 2}, andhra: {qasbah: 0}}}
  near:
    question: Can it move one to a space that already has a Qasbah?
    also_asked: [capital relocated two qasbahs together, card 10 stack qasbahs,
      event 10 governor already has a qasbah, capital relocated one per space limit]
    answer: No
    statement: Card 10 can't move a Qasbah into a space that already has one.
    reason: The limit of one to a space still holds.
    rules: ["1.4.2"]
    change: {spaces: {malwa: "governor, qasbah"}}
    steps:
      - delhi: [event, 10, shaded, 2, 2]
        say: Nothing can move, so Delhi just adds its Troops.
        expect: {pieces: {malwa: {qasbah: 1, troop: 2}, andhra: {qasbah: 1, troop: 2}}}

- id: card-11-has-no-overflow
  topic: events
  question: Card 11 takes Mountain Passes above four Invaders. Do they spill over?
  also_asked: [hindu kush overflow, card 11 more than four mongols, event 11 do invaders spill into delhi,
    mongols placed by hindu kush mountains stacking]
  answer: No
  statement: The Invaders that card 11 places don't overflow, even above four in a space.
  reason: The card places them with no overflow.
  rules: ["2.3.4", "3.5.1"]
  points: [event_text]
  terms: [amass, event, mongol-invader]
  cards: [11]
  position:
    spaces:
      mountain_passes: 4 mongols
      punjab: 3 mongols
  steps:
    - bahmani: [event, 11, unshaded, 2, 2]
      say: Six and five, and none in Delhi.
      expect: {pieces: {mountain_passes: {invader: 6}, punjab: {invader: 5}, delhi: {invader: 0}}}
  near:
    question: Does the next Amass push those extra Invaders on as well?
    also_asked: [amass after hindu kush, card 11 extras at the next amass,
      do mongols already over the limit overflow later, six in the passes from event 11 then amass]
    answer: Yes
    statement: Amass moves on every Invader above four in Mountain Passes and then in Punjab, including any that card 11 left there.
    reason: Amass moves everything above four, not only what it placed.
    rules: ["3.5.1"]
    points: []
    change: {spaces: {mountain_passes: 6 mongols, punjab: empty}}
    steps:
      - mongols: [amass]
        say: Nine become four. Punjab keeps four, and one reaches Delhi.
        expect: {pieces: {mountain_passes: {invader: 4}, punjab: {invader: 4}, delhi: {invader: 1}}}

- id: card-12-pieces-include-qasbahs
  topic: events
  question: Can card 12 remove a Qasbah?
  also_asked: [musunuri nayakas structures, card 12 remove a qasbah, sufi shaikh card 17 kill a qasbah,
    does pieces on an event include buildings]
  answer: Yes
  statement: An Event that removes Delhi pieces, as cards 12 and 17 do, can remove Qasbahs as well as Troops and Governors.
  reason: It removes Delhi pieces, and that word covers Structures. So does card 17.
  rules: ["2.3.4", "1.4"]
  points: [event_text]
  terms: [piece, qasbah, event]
  cards: [12, 17, 8]
  position:
    spaces:
      andhra: qasbah, raja
  steps:
    - vijayanagara: [event, 12, unshaded, andhra]
      say: The Qasbah goes.
      expect: {pieces: {andhra: {qasbah: 0}}}
  near:
    question: Can card 8 replace one?
    also_asked: [card 8 replace a qasbah, yadava kingdom annexed structures, does unit on a card include forts,
      event says units can i take a temple, yadava swap a governor]
    answer: No
    statement: On an Event, a Unit never means a Structure. Card 8 replaces a Troop or a Governor, and not a Qasbah.
    reason: That card says Unit, which means a Troop or a Governor.
    steps:
      - vijayanagara: [event, 8, unshaded]
        say: There is no Delhi Unit to replace.
        expect: {pieces: {andhra: {qasbah: 1}}, asks: table who}

- id: card-12-places-in-one-province
  topic: events
  question: Can Delhi spread card 12's Qasbah and Troops over several Provinces?
  also_asked: [musunuri nayakas shaded split the troops, card 12 qasbah and cubes in different provinces,
    event 12 where do the troops go, musunuri spread the placement]
  answer: No
  statement: As we read card 12's shaded side, the Qasbah and the Troops all go in one Province near Warangal.
  reason: As we read it, they go together in one Province near Warangal.
  rules: ["2.3.4"]
  points: [event_text, card_12]
  terms: [event, qasbah]
  cards: [12]
  position:
    spaces:
      gondwana: troop
  steps:
    - delhi: [event, 12, shaded, orissa, 1, 2]
      say: A Qasbah and two Troops go to Orissa. The other two Troops can go nowhere else.
      expect: {pieces: {orissa: {qasbah: 1, troop: 2}}, asks: table who}
  near:
    question: Can its Attack be in another Province?
    also_asked: [musunuri nayakas attack elsewhere, card 12 where can delhi attack,
      event 12 must the attack be with the new troops, musunuri shaded battle location]
    answer: Yes
    statement: As we read card 12's shaded side, the free Attack may be in any Province near Warangal, not only where Delhi placed.
    reason: As we read it, the Attack need only be near Warangal.
    change: {spaces: {gondwana: "2 troops, rebelling amir"}}
    steps:
      - delhi: [event, 12, shaded, orissa, 0, 4, gondwana]
        dice: [1, 6, 6, 6, 6, 6]
        say: Delhi places in Orissa, and Attacks in Gondwana.
        expect: {pieces: {orissa: {troop: 4}}, hits: {delhi: 1}}

- id: card-13-places-only-what-it-frees
  topic: events
  question: I play card 13 at Influence 3. How many Rajas may I place?
  also_asked: [vidyaranya the sage at the top of the track, card 13 at influence three, event 13 already at four,
    vidyaranya place rajas from available]
  answer: 2 Rajas
  statement: "Card 13's unshaded side places only the Rajas that it frees from the track: four if Vijayanagara had Influence 2 or less, two if it had 3, and none if it had 4."
  reason: You place only the Rajas that the card releases. The track ends at 4, so you rise one step and free two.
  rules: ["2.3.4", "1.9"]
  points: [event_text]
  terms: [influence, event, raja]
  cards: [13]
  position:
    influence: {vijayanagara: 3}
    spaces:
      karnataka: raja
  steps:
    - vijayanagara: [event, 13, unshaded, karnataka, karnataka]
      say: Two Rajas, though many more are Available.
      expect: {influence: {vijayanagara: 4}, pieces: {karnataka: {raja: 3}}, asks: table who}
  near:
    question: How many at Influence 2?
    also_asked: [how many rajas does vidyaranya give, card 13 place released rajas, event 13 two influence four guys,
      where do the sages rajas go]
    answer: 4 Rajas
    statement: Played at Influence 2 or less, card 13's unshaded side frees four Rajas, which may be placed near the City of Vijayanagara.
    reason: Two steps free two each.
    change: {influence: {vijayanagara: 2}}
    steps:
      - vijayanagara: [event, 13, unshaded, karnataka, karnataka, andhra, andhra]
        say: Four Rajas, near Vijayanagara.
        expect: {pieces: {karnataka: {raja: 3}, andhra: {raja: 2}}}

- id: card-13-attack-follows-the-move
  topic: events
  question: Can the Bahmanis take card 13's free Attack if no Raja is moved?
  also_asked: [vidyaranya shaded attack without moving, card 13 move zero rajas, event 13 just the free attack,
    vidyaranya already sharing a province]
  answer: No
  statement: As we read card 13's shaded side, the Bahmanis get the free Attack only where at least one Raja was moved in.
  reason: As we read it, the Attack is in the Province that the Rajas were moved into.
  rules: ["2.3.4"]
  points: [event_text, card_13]
  terms: [event, attack]
  cards: [13]
  position:
    spaces:
      maharashtra: 3 amirs, raja
      karnataka: raja
  steps:
    - bahmani: [event, 13, shaded, done]
      say: No Raja moves, so the one in Maharashtra is safe.
      expect: {did_not: battle, asks: table who}
  near:
    question: Can they Attack if Delhi plays the card, and moves just one Raja?
    also_asked: [who moves the rajas on vidyaranya, card 13 shaded lure one raja, event 13 must the bahmanis attack,
      vidyaranya shaded who decides]
    answer: Yes
    statement: On card 13's shaded side, the executor moves the Rajas, and the Bahmanis then choose whether to Attack them.
    reason: The executor moves the Rajas, and one is enough. The Attack is then up to the Bahmanis.
    points: [event_text]
    steps:
      - delhi: [event, 13, shaded, karnataka]
        say: Delhi sends a Raja into Maharashtra.
      - bahmani: [maharashtra]
        dice: [1, 2, 6, 6, 6, 6]
        say: The Bahmanis Attack both Rajas there.
        expect: {pieces: {maharashtra: {raja: 0}}}

- id: card-15-needs-a-governor
  topic: events
  question: No Governor is near Devagiri. Does card 15 still free a Province?
  also_asked: [uprising in daulatabad with no governor, which marker does the daulatabad uprising remove,
    card 15 free any province, event 15 no governors around]
  answer: No
  statement: Card 15's unshaded side frees a Province only where it replaced a Governor. With no Governor near Devagiri, it does nothing.
  reason: The marker comes off only where a Governor was replaced.
  rules: ["2.3.4"]
  points: [event_text]
  terms: [event, tributary, governor]
  cards: [15]
  position:
    spaces:
      maharashtra: 4 amirs
  steps:
    - bahmani: [event, 15, unshaded]
      say: Nothing happens.
      expect: {vp: {delhi: 18}, asks: table who}
  near:
    question: Can it free a Tributary Province that has a Governor, even where Delhi is stronger?
    also_asked: [uprising in daulatabad outnumbered, card 15 needs a majority, event 15 delhi has more troops,
      how many provinces does daulatabad free]
    answer: Yes
    statement: Card 15's unshaded side needs no majority to remove the Tributary marker from one Province where a Governor was replaced.
    reason: This is not a Rebel, so it needs no majority.
    change: {spaces: {maharashtra: "2 troops, governor"}}
    steps:
      - bahmani: [event, 15, unshaded]
        say: An Amir replaces the Governor. Maharashtra is Independent, in Delhi's Control.
        expect: {control: {maharashtra: delhi}, pieces: {maharashtra: {governor: 0, rebelling_amir: 1}}}

- id: card-15-shaded-needs-a-spare-governor
  topic: events
  question: All five Governors are on the map. Can card 15's shaded side make a Province Tributary?
  also_asked: [daulatabad shaded with no governor available, card 15 all governors on the map,
    event 15 shaded empty supply, uprising in daulatabad tribute without a governor]
  answer: No
  statement: As we read card 15's shaded side, it makes a Province Tributary only if a Governor is Available to replace the Amir.
  reason: As we read it, the Governor is the price of the tribute, so one must be Available.
  rules: ["2.3.4"]
  points: [event_text, card_15]
  terms: [event, available, tributary]
  cards: [15]
  position:
    spaces:
      maharashtra: independent, 4 amirs
      delhi: 5 governors
  steps:
    - delhi: [event, 15, shaded]
      say: Nothing changes.
      expect: {control: {maharashtra: bahmani}, pieces: {maharashtra: {amir: 4}}}
  near:
    question: With one Available, can it do so against a Bahmani majority?
    also_asked: [daulatabad shaded against a bahmani majority, card 15 replace an amir to restore tribute,
      event 15 shaded needs control, can daulatabad take back maharashtra]
    answer: Yes
    statement: Card 15's shaded side replaces an Amir near Devagiri with an Available Governor, and makes that Province Tributary whoever Controls it.
    reason: This is not Demand Obedience, so it needs no Control.
    points: [event_text]
    change: {spaces: {delhi: 4 governors}}
    steps:
      - delhi: [event, 15, shaded]
        say: One Amir is replaced, and the other three turn Obedient.
        expect: {control: {maharashtra: tributary}, pieces: {maharashtra: {obedient_amir: 3, governor: 1}}}

- id: card-15-shaded-in-a-tributary
  topic: events
  question: Can card 15's shaded side replace an Amir in a Province that is already Tributary?
  also_asked: [daulatabad shaded in a tributary province, card 15 must the province be independent,
    event 15 shaded before anyone has rebelled, uprising in daulatabad just to swap an amir for a governor]
  answer: Yes
  statement: As we read card 15's shaded side, it may replace an Amir near Devagiri with an Available Governor even in a Province that is already Tributary.
  reason: The card doesn't ask for an Independent Province. As we read it, the Amir is replaced and the marker stays.
  rules: ["2.3.4"]
  points: [event_text, card_15]
  terms: [event, tributary, governor]
  cards: [15]
  position:
    spaces:
      maharashtra: 4 amirs
  steps:
    - delhi: [event, 15, shaded]
      say: A Governor replaces one Amir, and Maharashtra stays Tributary.
      expect: {control: {maharashtra: tributary}, pieces: {maharashtra: {amir: 3, governor: 1}}}
  near:
    question: Can it make a Province Tributary where the Bahmanis have only a Fort?
    also_asked: [daulatabad shaded with no amir there, card 15 replace a fort with a governor,
      event 15 shaded against rajas, uprising in daulatabad take back an empty province]
    answer: No
    statement: Card 15's shaded side needs an Amir to replace near Devagiri. It can't make a Province with no Amir Tributary.
    reason: The tribute comes from replacing an Amir, and a Fort is not one.
    points: [event_text]
    change: {spaces: {maharashtra: "independent, fort"}}
    steps:
      - delhi: [event, 15, shaded]
        say: Nothing changes.
        expect: {control: {maharashtra: bahmani}, pieces: {maharashtra: {fort: 1, governor: 0}}}

- id: card-16-needs-a-unit-to-enter
  topic: events
  question: Can card 16 remove a Fort that none of my Units can reach?
  also_asked: [gulbarga fort shaded out of reach, card 16 remove a fort without moving, event 16 nobody adjacent,
    gulbarga fort already in the province]
  answer: No
  statement: As we read card 16's shaded side, the Fort is removed only if a Unit Marches or Migrates into its Province.
  reason: As we read it, the Fort falls only if a Unit Marches or Migrates in.
  rules: ["2.3.4"]
  points: [event_text, card_16]
  terms: [event, fort]
  cards: [16]
  position:
    spaces:
      maharashtra: 4 amirs, fort
      delhi: 3 troops
  steps:
    - delhi: [event, 16, shaded]
      say: No Troop is next to Maharashtra, and the Fort stands.
      expect: {pieces: {maharashtra: {fort: 1}}, asks: table who}
  near:
    question: Can one Troop walking in remove it, past four Amirs?
    also_asked: [gulbarga fort do we roll dice, card 16 one troop kills the fort, event 16 amirs protect the fort,
      gulbarga fort shaded needs a majority]
    answer: Yes
    statement: On card 16's shaded side, one Unit entering the Province removes the Fort, with no battle, however many Amirs guard it.
    reason: There is no battle. Entering is enough.
    points: [event_text]
    change: {spaces: {malwa: troop}}
    steps:
      - delhi: [event, 16, shaded, maharashtra, malwa, done]
        say: The Fort is gone.
        expect: {pieces: {maharashtra: {fort: 0, amir: 4, troop: 1}}}

- id: card-17-needs-only-one-of-the-two
  topic: events
  question: Can card 17's shaded side hit a Province that has Amirs but no Fort?
  also_asked: [sufi shaikh relocates with no fort, card 17 shaded needs both, event 17 remove amirs only,
    sufi shaikh lone fort]
  answer: Yes
  statement: As we read card 17's shaded side, it may hit a Province with only a Fort, or only Amirs.
  reason: As we read it, you do as much as can be done there.
  rules: ["2.3.4"]
  points: [event_text, card_17]
  terms: [event, fort, amir]
  cards: [17]
  position:
    resources: {bahmani: 3}
    spaces:
      gujarat: 3 amirs
      andhra: fort
  steps:
    - delhi: [event, 17, shaded, gujarat, gujarat, gujarat]
      say: Two Amirs go, and 2 Resources with them.
      expect: {pieces: {gujarat: {amir: 1}}, resources: {bahmani: 1}}
  near:
    question: Can it take the Fort from one Province, and the Amirs from another?
    also_asked: [sufi shaikh fort here amirs there, card 17 shaded two provinces, event 17 split the removals,
      sufi shaikh relocates shaded how many regions]
    answer: No
    statement: Card 17's shaded side takes the Fort and the Amirs from one and the same Province.
    reason: The card names one Province for both.
    points: [event_text]
    steps:
      - delhi: [event, 17, shaded, andhra]
        say: The Fort goes, and the Amirs in Gujarat are out of reach.
        expect: {pieces: {andhra: {fort: 0}, gujarat: {amir: 3}}, asks: table who}

- id: card-18-is-a-gain-not-a-shift
  topic: events
  question: Card 18 gives the Bahmanis Influence. Does Vijayanagara lose as much?
  also_asked: [center of high culture rival loses, does gaining influence from an event lower the rival,
    card 18 does yellow drop, card says gain one influence does he go down, is event influence a shift]
  answer: No
  statement: Influence that an Event gives you doesn't lower your rival's, unless the card says so. Card 18's gain for the Bahmanis costs Vijayanagara nothing.
  reason: A card moves only the markers that it names.
  rules: ["2.3.4", "1.9"]
  points: [event_text]
  terms: [influence, event]
  cards: [18, 32, 35]
  position:
    influence: {vijayanagara: 2}
    spaces:
      andhra: amir, raja
      karnataka: amir, temple
  steps:
    - bahmani: [event, 18, unshaded]
      say: Two shared Provinces give two steps. Vijayanagara stays at 2.
      expect: {influence: {bahmani: 2, vijayanagara: 2}}
  near:
    question: Does it lose a step when the Bahmanis play card 32's unshaded side?
    also_asked: [the hare and the hounds influence, card 32 does my rival go down, event 32 both markers move,
      hare and hounds who loses a step]
    answer: Yes
    statement: Card 32's unshaded side gives one southern faction 1 Influence, and costs the other 1.
    reason: That card names both, one up and the other down.
    steps:
      - bahmani: [event, 32, unshaded, done]
        say: Both markers move.
        expect: {influence: {bahmani: 1, vijayanagara: 1}}

- id: card-19-places-one-factions-units
  topic: events
  question: Can card 19 place Amirs in Jaunpur and Rajas in Bengal?
  also_asked: [bengali resistance mix amirs and rajas, card 19 place both colours,
    event 19 put down my rivals units, bengali resistance who places]
  answer: No
  statement: As we read card 19's unshaded side, one southern faction places its own Units. Amirs and Rajas can't be mixed.
  reason: As we read it, one southern faction acts, and places its own Units.
  rules: ["2.3.4"]
  points: [event_text, card_19]
  terms: [event]
  cards: [19]
  position:
    spaces:
      jaunpur: troop
  steps:
    - bahmani: [event, 19, unshaded, 2, 2, bengal]
      say: The Bahmanis play it, so all four are Amirs.
      expect: {pieces: {jaunpur: {amir: 2, raja: 0}, bengal: {amir: 2, raja: 0}}}
  near:
    question: Can I place in both Provinces, though only one is freed?
    also_asked: [bengali resistance both provinces, card 19 how many units, event 19 free jaunpur and bengal,
      bengali resistance how many markers come off]
    answer: Yes
    statement: Card 19's unshaded side places up to two Units in each of Jaunpur and Bengal, but removes only one Tributary marker.
    reason: The Units go in each, and the marker comes off one.
    points: [event_text]
    steps:
      - vijayanagara: [event, 19, unshaded, 2, 2, bengal]
        say: Rajas enter both, and Jaunpur stays Tributary.
        expect: {pieces: {jaunpur: {raja: 2}}, control: {jaunpur: tributary, bengal: vijayanagara}}

- id: tribute-from-a-card-pays-nothing
  topic: events
  question: A card simply makes a Province Tributary. Does Delhi gain its Prosperity in Resources?
  also_asked: [bengali resistance shaded income, event restores tribute do i get paid,
    card 19 resources for the province, card 27 sindh tributary money,
    card puts the marker back does the sultan collect]
  answer: No
  statement: A card that makes a Province Tributary pays Delhi nothing for it, unless it does so by Demand Obedience.
  reason: That payment is part of Demand Obedience, not of the marker.
  rules: ["2.3.4", "4.2.3"]
  points: [event_text]
  terms: [tributary, demand-obedience, event]
  cards: [19, 15, 20, 27]
  position:
    spaces:
      bengal: independent, 3 amirs
  steps:
    - delhi: [event, 19, shaded, 0, 1, bengal]
      say: Card 19 restores Bengal, and pays nothing.
      expect: {control: {bengal: tributary}, resources: {delhi: 0}}
  near:
    question: Do the rebels there still turn Obedient?
    also_asked: [event restores tribute do my guys flip, card 19 shaded rebels turn obedient,
      card puts the marker back do i stay rebelling, taghi shaded flips amirs in sindh]
    answer: Yes
    statement: Whenever a Province becomes Tributary again, by a card or by Demand Obedience, all Amirs and Rajas there turn Obedient.
    reason: That happens whenever tribute returns.
    rules: ["1.6"]
    points: []
    steps:
      - delhi: [event, 19, shaded, 0, 1, bengal]
        say: All three Amirs flip.
        expect: {pieces: {bengal: {obedient_amir: 3}}}

- id: card-20-chains-three-actions
  topic: events
  question: With card 20, can I Rally and Build in a Province that I have only just Migrated into?
  also_asked: [eastern ganga dynasty order, card 20 migrate rally build in one event,
    event 20 build where i just moved, eastern ganga new province]
  answer: Yes
  statement: Card 20's Migrate, Rally and Build come in that order in one Province, so a Unit that has just arrived allows the other two.
  reason: The three come in that order, so the Unit that arrives is your piece there.
  rules: ["2.3.4", "3.1.3"]
  points: [event_text]
  terms: [event, free-command, build]
  cards: [20]
  position:
    spaces:
      andhra: raja
  steps:
    - vijayanagara: [event, 20, unshaded, orissa, orissa, andhra, orissa, orissa]
      say: One Raja walks in, a second Rallies, and a Temple goes up.
      expect: {pieces: {orissa: {raja: 2, temple: 1}}}
  near:
    question: Can I Rally there if no Unit of mine can get in?
    also_asked: [eastern ganga rally with no presence, card 20 cannot reach orissa, event 20 rally from nothing,
      eastern ganga dynasty only the influence]
    answer: No
    statement: Card 20's free Rally still needs a piece of yours in the chosen Province.
    reason: A free Rally still needs your piece in the Province.
    rules: ["3.1.3", "3.4.1"]
    change: {spaces: {andhra: empty, karnataka: raja}}
    steps:
      - vijayanagara: [event, 20, unshaded, orissa]
        say: Only the Influence is gained.
        expect: {pieces: {orissa: {raja: 0}}, influence: {vijayanagara: 1}, asks: table who}

- id: card-21-command-is-paid
  topic: events
  question: Does Delhi pay for the Govern or Attack on card 21?
  also_asked: [vindhya range card cost, card 21 is the attack free, event 21 pay to govern,
    vindhya range event campaign then attack price]
  answer: Yes
  statement: As we read card 21's shaded side, Delhi pays the usual 1 Resource for its Govern or Attack.
  reason: The card doesn't call it free, so we charge the usual 1 Resource.
  rules: ["2.3.4", "3.1"]
  points: [event_text, card_21]
  terms: [event, free-command]
  cards: [21]
  position:
    resources: {delhi: 2}
    spaces:
      malwa: governor, amir
  steps:
    - delhi: [event, 21, shaded, done, govern, malwa, obedient_amir, done]
      say: Delhi skips the Campaign, and pays to Govern.
      expect: {resources: {delhi: 1}, pieces: {malwa: {amir: 0}}}
  near:
    question: Does it pay if it chooses Demand Obedience?
    also_asked: [card 21 demand obedience cost, vindhya range event with no money, event 21 income from obedience,
      vindhya range card decree free]
    answer: No
    statement: Demand Obedience on card 21's shaded side costs nothing, and pays the Province's Prosperity as usual.
    reason: A Decree has no cost.
    rules: ["4.1", "4.2.3"]
    points: [event_text]
    change: {resources: {delhi: 0}, spaces: {malwa: "independent, governor"}}
    steps:
      - delhi: [event, 21, shaded, done, demand_obedience, malwa]
        say: Delhi pays nothing, and gains Malwa's 2.
        expect: {resources: {delhi: 2}, control: {malwa: tributary}}

- id: who-acts-on-a-southern-event
  topic: events
  question: Delhi plays an Event that says "Bahmanis or Vijayanagara". Does Delhi pick which?
  also_asked: [who benefits when delhi plays unshaded, a new calculus who builds,
    card says bahmani or vijayanagara who gets it, do both rebels get the event,
    can i give the event to the other faction, card 22 played by the sultan]
  answer: Yes
  statement: When an Event says "Bahmanis or Vijayanagara", or names another pair, the executor acts if it is one of the two. Otherwise it picks which of them acts.
  reason: An executor who is neither of the two picks the one that acts.
  rules: ["2.3.4"]
  points: [event_text]
  terms: [event, shaded-and-unshaded]
  cards: [22, 7, 25]
  position:
    spaces:
      maharashtra: amir
      gujarat: amir
      karnataka: raja
  steps:
    - delhi: [event, 22, unshaded]
      say: Card 22 lets one of them Build, and Delhi is asked which.
      expect: {asks: delhi who_acts, options: [bahmani, vijayanagara]}
    - delhi: [vijayanagara]
    - vijayanagara: [karnataka]
      say: It names Vijayanagara, which Builds a Temple.
      expect: {pieces: {karnataka: {temple: 1}}}
  near:
    question: Does Delhi also pick where that faction Builds?
    also_asked: [who makes the decisions on an event, who picks which pieces the card removes,
      i played the card do i choose for him, does the executor place the other factions units,
      event says delhi may who decides, can i force a rival to use the card,
      who chooses the spaces for an event]
    answer: No
    statement: A faction that an Event names makes its own choices. Where the card names nobody, the executor chooses.
    reason: A faction that the card names makes its own choices.
    general: true
    steps:
      - delhi: [event, 22, unshaded, bahmani]
        expect: {asks: bahmani select}
      - bahmani: [gujarat]
        say: The Bahmanis choose Gujarat.
        expect: {pieces: {gujarat: {fort: 1}}}

- id: card-23-counts-the-new-temple
  topic: events
  question: With card 23, does the Temple that I have just Built let me replace a Unit there?
  also_asked: [virupaksha temple order, card 23 new temple counts, event 23 build then replace,
    virupaksha replace a governor with a raja]
  answer: Yes
  statement: On card 23's unshaded side the Build comes first, so the new Temple's Province gets a replacement too.
  reason: The Build comes first, and the replacements then cover every Province with a Temple.
  rules: ["2.3.4"]
  points: [event_text]
  terms: [event, temple, build]
  cards: [23]
  position:
    spaces:
      andhra: raja, governor
  steps:
    - vijayanagara: [event, 23, unshaded, andhra, andhra]
      say: A Temple goes up, and a Raja takes the Governor's place.
      expect: {pieces: {andhra: {temple: 1, raja: 2, governor: 0}}}
  near:
    question: Can it replace a Fort there?
    also_asked: [virupaksha temple replace a fort, card 23 remove a qasbah, event 23 enemy buildings,
      what can virupaksha convert]
    answer: No
    statement: Card 23's unshaded side replaces Units only, never a Fort or a Qasbah.
    reason: It replaces a Unit.
    change: {spaces: {andhra: "raja, fort"}}
    steps:
      - vijayanagara: [event, 23, unshaded, andhra]
        say: The Fort stays beside the new Temple.
        expect: {pieces: {andhra: {temple: 1, fort: 1}}, asks: table who}

- id: card-23-shaded-is-for-the-rivals
  topic: events
  question: Can Vijayanagara place its own Rajas with card 23's shaded side?
  also_asked: [virupaksha shaded played by yellow, card 23 shaded place rajas,
    event 23 which faction sacks the temple, virupaksha temple a faction means who]
  answer: No
  statement: As we read card 23's shaded side, Delhi or the Bahmanis place the Units, remove the Temple and take the Resources, never Vijayanagara.
  reason: As we read it, the faction that sacks the Temple is Delhi or the Bahmanis.
  rules: ["2.3.4"]
  points: [event_text, card_23]
  terms: [event, temple]
  cards: [23]
  position:
    resources: {vijayanagara: 3}
    spaces:
      karnataka: 5 rajas, temple
  steps:
    - vijayanagara: [event, 23, shaded]
      say: Vijayanagara can only name a rival.
      expect: {asks: vijayanagara who_acts, options: [delhi, bahmani]}
  near:
    question: Can the Bahmanis use it on a Temple that five Rajas guard?
    also_asked: [virupaksha shaded do rajas protect the temple, card 23 destroy a temple without dice,
      event 23 shaded needs presence, virupaksha temple sacked by the bahmanis]
    answer: Yes
    statement: On card 23's shaded side, the Temple is removed with no battle, however many Rajas stand with it.
    reason: The card asks only for a Province with a Temple, and there is no battle.
    points: [event_text]
    steps:
      - bahmani: [event, 23, shaded, karnataka, 4, 2]
        say: Four Amirs arrive, the Temple goes, and 2 Resources change hands.
        expect: {pieces: {karnataka: {amir: 4, temple: 0}}, resources: {bahmani: 2, vijayanagara: 1}}

- id: card-24-replaces-once
  topic: events
  question: With card 24 I Migrate to two Provinces. Can I replace an enemy Unit in each?
  also_asked: [stone temple chariots how many replacements, card 24 replace in both provinces,
    event 24 swap two units, chariots one per destination]
  answer: No
  statement: Card 24's unshaded side replaces one enemy Unit in all, in one of the Migrate's destinations.
  reason: The card replaces one Unit, in one of the destinations.
  rules: ["2.3.4"]
  points: [event_text]
  terms: [event, migrate]
  cards: [24]
  position:
    spaces:
      karnataka: 3 rajas
      andhra: troop
      tamilakam: troop
  steps:
    - vijayanagara: [event, 24, unshaded, andhra, karnataka, done, tamilakam, karnataka, done]
      say: One Raja Migrates to each.
    - vijayanagara: [andhra]
      say: The Troop in Andhra is replaced, and the Event is over.
      expect: {pieces: {andhra: {raja: 2, troop: 0}, tamilakam: {troop: 1}}, asks: table who}
  near:
    question: Can the one that I replace be a Governor?
    also_asked: [stone temple chariots replace a governor, card 24 which units can i swap, event 24 convert an amir,
      chariots target the black piece]
    answer: Yes
    statement: The enemy Unit that card 24 replaces may be a Troop, a Governor or an Amir.
    reason: A Governor is a Unit.
    rules: ["2.3.4", "1.4.1"]
    change: {spaces: {andhra: governor}}
    steps:
      - vijayanagara: [event, 24, unshaded, andhra, karnataka, done, done, andhra]
        say: A Raja takes the Governor's place.
        expect: {pieces: {andhra: {raja: 2, governor: 0}}}

- id: card-26-uses-the-event-fork
  topic: events
  question: I kept an Event with card 26. Can I play it after someone has used the Event's fork?
  also_asked: [of gods and kings when can i play the kept card, card 26 held event any time,
    event 26 saved card after the box is taken, is the gods and kings card an extra action]
  answer: No
  statement: As we read card 26, playing the kept Event takes the Event's fork on a later card, so that fork must be open on your turn.
  reason: You play it in place of the face-up Event, so as we read it you need that fork.
  rules: ["2.3.4", "2.3.2"]
  points: [event_text, card_26]
  terms: [event, action-forks]
  cards: [26]
  position:
    seen: 26
    kept: 22
    keeper: bahmani
    card: 8
    ineligible: [vijayanagara]
    acted: {delhi: command}
    spaces:
      maharashtra: amir
  steps:
    - bahmani: [kept_event]
      refused: "2.3.2"
      say: Delhi has taken the fork for a Command.
  near:
    question: With the fork open, does the kept card's own Stay Eligible icon count?
    also_asked: [of gods and kings stay eligible, card 26 which icon applies,
      event 26 do i sit out after the held card, eligibility after playing the kept event]
    answer: Yes
    statement: As we read card 26, the kept Event's own Stay Eligible icon counts, and not the face-up card's.
    reason: As we read it, the icon that matters is on the card that you execute.
    rules: ["2.3.7", "2.3.4"]
    change: {acted: {delhi: pass}}
    steps:
      - bahmani: [kept_event, unshaded, maharashtra]
        say: Card 8 has no icon, but the kept card 22 does.
        expect: {pieces: {maharashtra: {fort: 1}}, asks: chance draw, eligible: {bahmani: true}}

- id: card-26-leaves-the-deck-alone
  topic: events
  question: Does the Event that card 26 draws come out of the deck?
  also_asked: [of gods and kings draw from the deck, card 26 where does the card come from,
    event 26 top of the draw pile, does gods and kings bring the succession sooner]
  answer: No
  statement: Card 26 draws its Event from those left out of the game, so the deck gets no shorter.
  reason: It is one of the twelve left out at set-up, so every quarter keeps its six Events.
  rules: ["2.3.4"]
  points: [event_text]
  terms: [event, deck]
  cards: [26]
  position:
    seen: [3, invasion_bahmani, 5, 12, invasion_vijayanagara, 20]
    card: 26
    ineligible: [delhi, bahmani]
    spaces:
      karnataka: raja
  steps:
    - vijayanagara: [event]
      say: Card 26 is the fifth Event of the quarter.
    - draw: 22
      say: Vijayanagara keeps card 22.
    - draw: 13
      say: A sixth Event still comes before the Succession.
      expect: {asks: vijayanagara turn, dynasty: khalji}
  near:
    question: Can I play the kept Event on the very next card?
    also_asked: [of gods and kings is the card secret, card 26 how long can i hold it,
      event 26 use the kept card twice, what does of gods and kings do]
    answer: Yes
    statement: The Event kept with card 26 stays face up, and its keeper may play it once, in place of a later card's Event.
    reason: Any later Event card will do, when you are Eligible and its fork is open.
    steps:
      - vijayanagara: [event]
      - draw: 22
      - draw: 13
      - vijayanagara: [kept_event, unshaded, karnataka]
        say: Vijayanagara plays card 22 in place of card 13, and Builds.
        expect: {pieces: {karnataka: {temple: 1}}}

- id: card-27-does-what-it-can
  topic: events
  question: No Fort is Available. Can I still play card 27 for the rest?
  also_asked: [event that cannot be done in full, taghi the elusive with no fort left,
    not enough pieces for the card, part of the event is impossible,
    can i play a card i can only half do, card 27 out of forts, event says remove three but there is one]
  answer: Yes
  statement: You carry out as much of an Event as you can, and skip what can't be done. Card 27 works with no Fort Available.
  reason: You carry out as much of an Event as you can, and skip what you can't.
  general: true
  rules: ["2.3.4"]
  points: [event_text]
  terms: [event, available]
  cards: [27]
  position:
    spaces:
      gujarat: fort
      malwa: fort
      madhyadesh: fort
      maharashtra: fort
      rajput_kingdoms: fort
  steps:
    - bahmani: [event, 27, unshaded, 2, 2]
      say: Sindh gets its Amirs and its independence, but no Fort.
      expect: {control: {sindh: bahmani}, pieces: {sindh: {amir: 2, fort: 0}}, influence: {bahmani: 1}}
  near:
    question: Can I leave out a part that isn't optional, such as Sindh's independence?
    also_asked: [can i skip the bad part of an event, taghi the elusive keep sindh tributary,
      card 27 is the fort compulsory, are event effects mandatory once chosen,
      ignore the downside of the card]
    answer: No
    statement: Unless an Event says "may" or "up to", you must do what it says if you can. Card 27's unshaded side always leaves Sindh Independent.
    reason: Only what a card says you may do is up to you.
    steps:
      - bahmani: [event, 27, unshaded, 0, 0]
        say: The Bahmanis place nobody, and Sindh loses its marker anyway.
        expect: {control: {sindh: none}}

- id: card-28-no-dice-but-a-screen
  topic: events
  question: A card says that I roll no dice in defence. Can I still Screen?
  also_asked: [turquoise throne shaded cavalry, bara gazi toph defender uses horses, card 28 can i screen,
    card 30 no defence dice but tokens]
  answer: Yes
  statement: A defender who rolls no dice because of card 28 or 30 may still spend Cavalry to Screen.
  reason: The card takes your dice, not your tokens.
  rules: ["1.10", "2.3.4"]
  points: [event_text, defender_without_units]
  terms: [screen, event, dice]
  cards: [28, 30]
  position:
    cavalry: {bahmani: 1}
    spaces:
      gujarat: 2 rebelling amirs
  steps:
    - delhi: [event, 28, shaded, gujarat, 2, gujarat]
      dice: [2, 4, 5, 6]
      say: Two new Troops Attack, and score one hit.
    - bahmani: [screen_2]
      say: The Bahmanis Screen it.
      expect: {dice: {bahmani: 0}, pieces: {gujarat: {amir: 2}}}
  near:
    question: Can Delhi use card 28's Attack on Amirs who are all Obedient?
    also_asked: [turquoise throne attack obedient amirs, card 28 delhi target limits, event 28 nobody is rebelling,
      turquoise throne shaded am i safe]
    answer: No
    statement: On card 28's shaded side, Delhi's free Attack still needs a Rebelling Amir there, or a Fort with no Amirs.
    reason: The card makes the Attack free, but doesn't lift Delhi's limit on targets.
    rules: ["3.1.3", "3.2.4"]
    points: [event_text]
    change: {spaces: {gujarat: 2 amirs}}
    steps:
      - delhi: [event, 28, shaded, gujarat, 2]
        say: The Troops arrive, and that is all.
        expect: {did_not: battle, asks: table who}

- id: card-29-cavalry-in-time
  topic: events
  question: Can I spend card 29's new Cavalry in its own free Attack?
  also_asked: [ashvapati lord of horses use them straight away, card 29 new tokens in the free attack,
    event 29 buy then fight, lord of horses order]
  answer: Yes
  statement: The Cavalry from card 29 arrives before its free Attack, and can be spent in that battle.
  reason: The tokens come first, and the Attack after.
  rules: ["2.3.4", "1.10"]
  points: [event_text]
  terms: [cavalry, event]
  cards: [29]
  position:
    spaces:
      gujarat: 2 amirs, 2 troops
  steps:
    - bahmani: [event, 29, unshaded, gujarat]
      dice: [3, 3, 6, 6, 5, 6]
    - bahmani: [charge_3, charge_3, done]
      say: Two of the three new tokens make two hits.
      expect: {pieces: {gujarat: {troop: 0}}, cavalry: {bahmani: 1}}
  near:
    question: Do my Amirs stay Obedient, since the Attack on Delhi came from a card?
    also_asked: [card 29 attack stay obedient, does a free event attack flip my guys,
      lord of horses attack on delhi flips, card 30 attack do i turn rebelling]
    answer: No
    statement: Amirs or Rajas that Attack Delhi turn Rebelling even when a card grants the Attack.
    reason: It is an Attack like any other, so they turn Rebelling.
    rules: ["3.3.4", "3.1.3"]
    steps:
      - bahmani: [event, 29, unshaded, gujarat]
        say: They flip before the dice are rolled.
        expect: {pieces: {gujarat: {rebelling_amir: 2}}}

- id: card-30-ignores-the-fort
  topic: events
  question: How many dice does card 30's shaded Attack roll against a Fort?
  also_asked: [bara gazi toph against a fort, cannon event dice, card 30 how many dice, event 30 does the fort help]
  answer: 4 dice
  statement: Card 30's shaded Attack rolls 4 dice even against a Fort, and the defender rolls none.
  reason: The card overrides the Fort, and the defender rolls none.
  rules: ["2.3.4", "3.4.4"]
  points: [event_text]
  terms: [dice, fort, event]
  cards: [30, 28]
  position:
    spaces:
      andhra: 3 rajas, 2 amirs, fort
  steps:
    - vijayanagara: [event, 30, shaded, andhra]
      dice: [1, 2, 3, 6]
      say: Four dice, and no reply.
      expect: {dice: {vijayanagara: 4, bahmani: 0}, pieces: {andhra: {bahmani: 0}}}
  near:
    question: How many does card 28's shaded Attack roll against one?
    also_asked: [turquoise throne against a fort, card 28 how many dice, event 28 does the fort still protect,
      turquoise throne shaded attack roll]
    answer: 3 dice
    statement: Card 28's shaded Attack rolls only 3 dice against a Fort, though the Bahmanis roll none.
    reason: That card takes away the Bahmanis' dice, but says nothing of the Fort.
    steps:
      - vijayanagara: [event, 28, shaded, andhra, 0, andhra]
        dice: [4, 5, 6]
        say: The Fort still costs a die.
        expect: {dice: {vijayanagara: 3, bahmani: 0}}

- id: card-31-removal-is-no-battle
  topic: events
  question: Does the Unit that card 31 removes count as a loss in the Attack that follows?
  also_asked: [raichur doab influence, do event removals shift influence, card 31 removed unit counts as a casualty,
    event 31 compare losses]
  answer: No
  statement: The Unit that card 31 removes isn't a battle loss, and doesn't count when its Attack is compared for Influence.
  reason: Influence compares only the pieces lost in the battle itself.
  rules: ["3.3.4", "2.3.4"]
  points: [event_text]
  terms: [casualties, influence, event]
  cards: [31]
  position:
    resources: {bahmani: 1}
    influence: {bahmani: 1, vijayanagara: 1}
    spaces:
      maharashtra: 2 amirs
      andhra: 3 rajas
  steps:
    - bahmani: [event, 31, unshaded, andhra, maharashtra, maharashtra, done, no_shift, andhra]
      say: Two Amirs Migrate in, and a Raja is removed.
    - bahmani: [andhra]
      dice: [1, 5, 6, 6, 1, 6]
      say: The battle costs one piece each, so nothing shifts.
      expect: {influence: {bahmani: 1, vijayanagara: 1}, pieces: {andhra: {amir: 1, raja: 1}}}
  near:
    question: Can the card give me two shifts, one bought and one won?
    also_asked: [raichur doab two shifts, card 31 pay for the migrate shift, event 31 double influence,
      raichur doab influence from both move and battle]
    answer: Yes
    statement: "Card 31's unshaded side can shift Influence twice: once paid for with its Migrate, and once won in its Attack."
    reason: Its Migrate offers the usual paid shift, and its Attack compares losses as usual.
    rules: ["3.3.2", "3.3.4"]
    change: {influence: {vijayanagara: 2}}
    steps:
      - bahmani: [event, 31, unshaded, andhra, maharashtra, maharashtra, done, shift, andhra]
        say: The first shift costs 1 Resource.
      - bahmani: [andhra]
        dice: [1, 5, 6, 6, 5, 6]
        say: The battle brings the second.
        expect: {influence: {bahmani: 3, vijayanagara: 0}}

- id: card-31-starts-with-the-migrate
  topic: events
  question: I am already in the Province. Can I take card 31's removal and Attack without Migrating?
  also_asked: [raichur doab without migrating, card 31 already there just attack, event 31 skip the move,
    raichur doab remove a unit only]
  answer: No
  statement: As we read card 31's unshaded side, the removal and the Attack happen only in a Province that you have just Migrated into.
  reason: As we read it, both happen where the Migrate ended, so a Unit must enter.
  rules: ["2.3.4"]
  points: [event_text, card_31]
  terms: [event, migrate]
  cards: [31]
  position:
    spaces:
      andhra: 2 amirs, 2 troops
  steps:
    - bahmani: [event, 31, unshaded, done]
      say: With no Migrate, nothing else happens.
      expect: {pieces: {andhra: {troop: 2}}, did_not: battle, asks: table who}
  near:
    question: Can I Migrate and remove a Unit, but leave out the Attack?
    also_asked: [raichur doab must i attack, card 31 is the battle optional, event 31 move and remove only,
      raichur doab stop before fighting]
    answer: Yes
    statement: As we read card 31's unshaded side, you may Migrate and remove a Unit, and then decline the Attack.
    reason: As we read it, the Attack is yours to take or leave.
    points: [event_text, card_may]
    change: {spaces: {gondwana: amir}}
    steps:
      - bahmani: [event, 31, unshaded, andhra, gondwana, andhra, done]
        say: One Amir enters, one Troop goes, and there is no battle.
        expect: {pieces: {andhra: {amir: 3, troop: 1}}, did_not: battle, asks: table who}

- id: card-33-goes-to-the-biggest
  topic: events
  question: I play card 33, but a rival has the most pieces near Goa. Do I get the effect?
  also_asked: [trading port of goa who benefits, card 33 rival has more pieces, event 33 does the executor get it,
    goa card count both provinces]
  answer: No
  statement: Card 33's unshaded side goes to the faction with the most pieces near Goa, whoever executes it.
  reason: It goes to the faction with the most pieces near Goa, whoever played the card.
  rules: ["2.3.4"]
  points: [event_text]
  terms: [event, city]
  cards: [33]
  position:
    spaces:
      maharashtra: 2 amirs
      karnataka: 3 rajas
  steps:
    - bahmani: [event, 33, unshaded]
    - vijayanagara: [maharashtra, maharashtra]
      say: Vijayanagara removes both Amirs, and takes the 2 Resources.
      expect: {pieces: {maharashtra: {amir: 0}}, resources: {vijayanagara: 2, bahmani: 0}}
  near:
    question: Do the Bahmanis get it on a tie?
    also_asked: [goa card tie, card 33 teal and yellow level, event 33 bahmanis tied for most,
      trading port of goa do forts count]
    answer: Yes
    statement: The Bahmanis get card 33's unshaded side when they tie with a rival for the most pieces near Goa.
    reason: The card gives them ties, and a Fort counts as a piece.
    change: {spaces: {maharashtra: "2 amirs, fort"}}
    steps:
      - bahmani: [event, 33, unshaded, karnataka, karnataka, karnataka]
        say: At 3 to 3, the Rajas are the ones to go.
        expect: {pieces: {karnataka: {raja: 0}}, resources: {bahmani: 2}}

- id: card-33-delhi-wins-the-other-tie
  topic: events
  question: Delhi and Vijayanagara tie for the most pieces near Goa. Does Vijayanagara get card 33?
  also_asked: [trading port of goa delhi ties vijayanagara, card 33 black and yellow level,
    event 33 tie without the bahmanis, goa card sultan tied]
  answer: No
  statement: As we read card 33's unshaded side, Delhi gets the effect when it ties with Vijayanagara alone for the most pieces near Goa.
  reason: The card settles only the Bahmanis' ties. As we read it, this one goes to Delhi.
  rules: ["2.3.4"]
  points: [event_text, card_33]
  terms: [event, city]
  cards: [33]
  position:
    spaces:
      maharashtra: 2 troops, amir
      karnataka: 2 rajas
  steps:
    - vijayanagara: [event, 33, unshaded]
    - delhi: [karnataka, karnataka, done]
      say: Delhi removes the Rajas, and gains the 2 Resources.
      expect: {pieces: {karnataka: {raja: 0}}, resources: {delhi: 2, vijayanagara: 0}}
  near:
    question: Does it with one more Raja, though its rivals together have as many?
    also_asked: [trading port of goa needs a majority, card 33 plurality enough, event 33 do i need control,
      goa card most but outnumbered overall]
    answer: Yes
    statement: Card 33's unshaded side needs only the most pieces near Goa, not more than both rivals together.
    reason: The card asks for the most pieces, and not for a majority.
    points: [event_text]
    change: {spaces: {karnataka: 3 rajas}}
    steps:
      - vijayanagara: [event, 33, unshaded, done]
        say: Three beats two and one, and Vijayanagara gains the 2 Resources.
        expect: {resources: {vijayanagara: 2}}

- id: card-33-halving-rounds-down
  topic: events
  question: Card 33 halves my 7 Resources. How many do I keep?
  also_asked: [goa shaded rounding, card 33 halve resources round up or down, event 33 odd amount of money,
    trading port of goa lose half]
  answer: 3 Resources
  statement: Card 33's shaded side lets Delhi halve both southern factions' Resources, rounding down what they keep, so 7 becomes 3.
  reason: What you keep is rounded down, so a last Resource is lost too.
  rules: ["2.3.4"]
  points: [event_text]
  terms: [resources, event]
  cards: [33]
  position:
    resources: {bahmani: 7, vijayanagara: 1}
    spaces:
      maharashtra: amir
      karnataka: raja
  steps:
    - delhi: [event, 33, shaded, yes]
      say: The Bahmanis go from 7 to 3.
      expect: {resources: {bahmani: 3, delhi: 0}}
  near:
    question: How many of the other 4 does Delhi gain?
    also_asked: [does delhi get the money from goa, card 33 shaded where do the resources go,
      event 33 sultan steals half, trading port of goa shaded delhi income]
    answer: 0 Resources
    statement: The Resources lost to card 33's shaded side go to nobody. Delhi gains none of them.
    reason: The card halves them, and hands nothing over.
    steps:
      - delhi: [event, 33, shaded, yes]
        say: Both rivals are poorer, and Delhi is no richer.
        expect: {resources: {delhi: 0, bahmani: 3, vijayanagara: 0}}

- id: card-34-takes-only-what-is-there
  topic: events
  question: The Bahmanis have one token. Does card 34 give me the second from the pool?
  also_asked: [bahmani sultan assassinated take more than they have, card 34 teal has no horses,
    event 34 rest from the pool, can the bahmanis refuse sultan assassinated]
  answer: No
  statement: Card 34's unshaded side takes up to 2 Resources and 2 Cavalry from what the Bahmanis hold. The pool makes up no shortfall.
  reason: The card takes from the Bahmanis, so you get only what they hold. They have no say in it.
  rules: ["2.3.4", "1.5.2"]
  points: [event_text]
  terms: [transfer, cavalry, event]
  cards: [34]
  position:
    resources: {bahmani: 5}
    cavalry: {bahmani: 1}
    spaces:
      maharashtra: amir
      karnataka: raja
  steps:
    - vijayanagara: [event, 34, unshaded, 2]
      say: Vijayanagara takes 2 Resources. Only one token is on offer.
      expect: {options: [0, 1]}
    - vijayanagara: [1]
      say: It takes that one, and the pool gives nothing.
      expect: {cavalry: {vijayanagara: 1, bahmani: 0, pool: 9}}
  near:
    question: Does a card that says I gain Cavalry take from rivals when the pool is short?
    also_asked: [event gives cavalry but the pool is empty, card 12 horses from rivals,
      lord of horses with no tokens left, card says gain cavalry can i steal]
    answer: Yes
    statement: Cavalry gained from a card, such as card 12, comes from the pool first, and then from the other players.
    reason: A gain comes from the pool first, and then from the other players.
    rules: ["1.10"]
    points: []
    change: {cavalry: {bahmani: 9}}
    steps:
      - vijayanagara: [event, 12, unshaded]
        say: Card 12 gives two. One comes from the pool, and one from the Bahmanis.
        expect: {cavalry: {vijayanagara: 2, bahmani: 8}}

- id: card-36-recall-then-removal
  topic: events
  question: Can card 36's shaded side take five Rajas off the map?
  also_asked: [northern alliances recall and remove, card 36 do the removed rajas cover the recall,
    event 36 shaded order, northern alliances lose five rajas]
  answer: Yes
  statement: On card 36's shaded side, Vijayanagara loses its Influence and refills the track first. Up to three more Rajas are then removed.
  reason: The Influence falls first. With none Available, two Rajas are recalled from the map, and then three more are removed.
  rules: ["2.3.4", "1.9"]
  points: [event_text]
  terms: [influence, event, raja]
  cards: [36]
  position:
    influence: {vijayanagara: 1}
    spaces:
      karnataka: 16 rajas
  steps:
    - delhi: [event, 36, shaded]
      say: Two go to the track.
      expect: {pieces: {karnataka: {raja: 14}}}
    - delhi: [karnataka, karnataka, karnataka]
      say: Three more go to Available.
      expect: {pieces: {karnataka: {raja: 11}}}
  near:
    question: Can it take five at Influence 0?
    also_asked: [northern alliances at zero influence, card 36 no influence to lose,
      event 36 shaded still removes rajas, northern alliances shaded bottom of the track]
    answer: No
    statement: At Influence 0, card 36's shaded side recalls nobody, but still removes up to three Rajas.
    reason: There is no step to lose and no recall, but the three removals still happen.
    change: {influence: {vijayanagara: 0}, spaces: {karnataka: 14 rajas}}
    steps:
      - delhi: [event, 36, shaded, karnataka, karnataka, karnataka]
        say: Three go.
        expect: {pieces: {karnataka: {raja: 11}}, asks: table who}
