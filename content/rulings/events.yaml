- id: card-1-rebel-under-khalji
  topic: events
  question: Does card 1 let me Rebel during the Khalji Dynasty?
  also_asked: [malik kafur early rebellion, rebel before the first succession]
  answer: Yes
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
    answer: No
    reason: The card lifts the Dynasty and the cost. Every other condition stands.
    rules: ["3.1.3", "3.3.3"]
    change: {spaces: {maharashtra: "2 amirs, 2 troops", gondwana: amir}}
    steps:
      - bahmani: [event, 1, unshaded, maharashtra]
        refused: "3.3.3"
        because: no_majority
        say: It is 2 to 2 in Maharashtra.

- id: card-1-attack-on-the-obedient
  topic: events
  question: Can card 1's shaded side let Delhi Attack Units that were all Obedient?
  also_asked: [malik kafur flips my units, bring eight units from anywhere]
  answer: Yes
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
    answer: No
    reason: A free Attack keeps its usual limits on targets.
    rules: ["3.1.3", "3.2.4"]
    steps:
      - delhi: [event, 1, shaded, karnataka, no]
        say: They stay Obedient, so there is no Attack.
        expect: {did_not: battle, asks: table who}

- id: card-3-two-resources-in-all
  topic: events
  question: With card 3 I Rally in three Provinces. How many Resources do I gain?
  also_asked: [golconda diamond mines per province, two resources each or total]
  answer: 2 Resources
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
    answer: 4 Resources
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
  also_asked: [ears of the sultan cost, are commands from events always free]
  answer: No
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
    answer: Yes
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
  also_asked: [what does near a city mean, can I put pieces on the city]
  answer: No
  reason: It is four in all, spread as you like over the Provinces that touch the City. A City is not a space.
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
    answer: Yes
    reason: The card asks only that it touch Chittor.
    steps:
      - vijayanagara: [event, 36, unshaded, gujarat, gujarat, gujarat, gujarat]
        say: All four go to Gujarat.
        expect: {pieces: {gujarat: {raja: 4}}}

- id: card-6-independence-is-not-control
  topic: events
  question: Card 6 lets me remove a Tributary marker. Does that alone give me Control?
  also_asked: [siege of warangal without a majority, event makes a province independent who controls it]
  answer: No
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
    answer: Yes
    reason: The Dynasty holds back only the Rebel Command.
    change: {spaces: {andhra: troop}}
    steps:
      - vijayanagara: [event, 6, unshaded, andhra, andhra, 2]
        say: The Rajas take Control, and flip.
        expect: {dynasty: khalji, control: {andhra: vijayanagara}, pieces: {andhra: {rebelling_raja: 2}}}

- id: card-9-obedience-needs-control
  topic: events
  question: Card 9 or 14 lets Delhi Demand Obedience. Does it work without Control?
  also_asked: [kakatiya empire extinguished automatic tribute, does an event decree keep its conditions]
  answer: No
  reason: A Decree from a card keeps its conditions. After placing, Delhi still needs the majority and a Governor.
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
    question: Does it work against four Rajas?
    answer: Yes
    reason: The five new pieces take Control first.
    change: {spaces: {andhra: "independent, 4 rajas"}}
    steps:
      - delhi: [event, 9, shaded, andhra, 4, 1, andhra, done]
        say: Andhra is Tributary again, and pays its Prosperity on top of the card's 3.
        expect: {control: {andhra: tributary}, resources: {delhi: 4}}

- id: card-9-influence-comes-first
  topic: events
  question: Card 9 raises me to Influence 2. Is its Compel the stronger one?
  also_asked: [order of effects on an event, kakatiya compel at influence two]
  answer: Yes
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
    answer: No
    reason: The card asks for one near Warangal that you don't Control.
    rules: ["2.3.4"]
    change: {spaces: {andhra: "independent, 2 rajas, troop"}}
    steps:
      - vijayanagara: [event, 9, unshaded, andhra]
        refused: "2.3.4"
        say: Andhra is already Vijayanagara's.

- id: card-10-has-no-floor
  topic: events
  question: Card 10 costs Delhi 5 Resources. Can that take it below 3?
  also_asked: [capital relocated with too few resources, does the plunder minimum apply to events]
  answer: Yes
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
    answer: No
    reason: It moves Units from Provinces to adjacent Provinces, and Delhi is not a Province.
    rules: ["2.3.4", "1.3.3"]
    change: {spaces: {delhi: 4 troops}}
    steps:
      - bahmani: [event, 10, unshaded, delhi]
        refused: "2.3.4"
        say: The capital's Troops stay put.

- id: card-10-moves-a-qasbah
  topic: events
  question: Structures never move. Can card 10 really move a Qasbah?
  also_asked: [capital relocated shaded, does an event override the rules]
  answer: Yes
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
    answer: No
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
  also_asked: [hindu kush overflow, mongols placed by an event]
  answer: No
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
    answer: Yes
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
  also_asked: [musunuri nayakas structures, pieces or units on an event]
  answer: Yes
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
    answer: No
    reason: That card says Unit, which means a Troop or a Governor.
    steps:
      - vijayanagara: [event, 8, unshaded]
        say: There is no Delhi Unit to replace.
        expect: {pieces: {andhra: {qasbah: 1}}, asks: table who}

- id: card-13-places-only-what-it-frees
  topic: events
  question: I play card 13 at Influence 3. How many Rajas may I place?
  also_asked: [vidyaranya the sage at the top of the track, place released rajas]
  answer: 2 Rajas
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
    answer: 4 Rajas
    reason: Two steps free two each.
    change: {influence: {vijayanagara: 2}}
    steps:
      - vijayanagara: [event, 13, unshaded, karnataka, karnataka, andhra, andhra]
        say: Four Rajas, near Vijayanagara.
        expect: {pieces: {karnataka: {raja: 3}, andhra: {raja: 2}}}

- id: card-15-needs-a-governor
  topic: events
  question: No Governor is near Devagiri. Does card 15 still free a Province?
  also_asked: [uprising in daulatabad with no governor, which marker does the uprising remove]
  answer: No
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
    question: Does it free one that has a Governor, even where Delhi is stronger?
    answer: Yes
    reason: This is not a Rebel, so it needs no majority.
    change: {spaces: {maharashtra: "2 troops, governor"}}
    steps:
      - bahmani: [event, 15, unshaded]
        say: An Amir replaces the Governor. Maharashtra is Independent, in Delhi's Control.
        expect: {control: {maharashtra: delhi}, pieces: {maharashtra: {governor: 0, rebelling_amir: 1}}}

- id: card-15-shaded-needs-a-spare-governor
  topic: events
  question: All five Governors are on the map. Can card 15's shaded side make a Province Tributary?
  also_asked: [daulatabad shaded with no governor available, replace an amir to restore tribute]
  answer: No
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
    answer: Yes
    reason: This is not Demand Obedience, so it needs no Control.
    points: [event_text]
    change: {spaces: {delhi: 4 governors}}
    steps:
      - delhi: [event, 15, shaded]
        say: One Amir is replaced, and the other three turn Obedient.
        expect: {control: {maharashtra: tributary}, pieces: {maharashtra: {obedient_amir: 3, governor: 1}}}

- id: card-16-needs-a-unit-to-enter
  topic: events
  question: Can card 16 remove a Fort that none of my Units can reach?
  also_asked: [gulbarga fort shaded, remove a fort without moving]
  answer: No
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
    answer: Yes
    reason: There is no battle. Entering is enough.
    points: [event_text]
    change: {spaces: {malwa: troop}}
    steps:
      - delhi: [event, 16, shaded, maharashtra, malwa, done]
        say: The Fort is gone.
        expect: {pieces: {maharashtra: {fort: 0, amir: 4, troop: 1}}}

- id: card-18-is-a-gain-not-a-shift
  topic: events
  question: Card 18 gives the Bahmanis Influence. Does Vijayanagara lose as much?
  also_asked: [center of high culture, does gaining influence from an event lower the rival]
  answer: No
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
    question: Does it lose a step to card 32?
    answer: Yes
    reason: That card names both, one up and the other down.
    steps:
      - bahmani: [event, 32, unshaded, done]
        say: Both markers move.
        expect: {influence: {bahmani: 1, vijayanagara: 1}}

- id: tribute-from-a-card-pays-nothing
  topic: events
  question: A card simply makes a Province Tributary. Does Delhi gain its Prosperity in Resources?
  also_asked: [bengali resistance shaded income, event restores tribute do I get paid]
  answer: No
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
    answer: Yes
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
  also_asked: [eastern ganga dynasty, migrate rally build in one event]
  answer: Yes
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
    answer: No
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
  also_asked: [vindhya range card cost, campaign then attack event]
  answer: Yes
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
    answer: No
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
  also_asked: [who benefits when delhi plays unshaded, a new calculus who builds]
  answer: Yes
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
    answer: No
    reason: A faction that the card names makes its own choices.
    steps:
      - delhi: [event, 22, unshaded, bahmani]
        expect: {asks: bahmani select}
      - bahmani: [gujarat]
        say: The Bahmanis choose Gujarat.
        expect: {pieces: {gujarat: {fort: 1}}}

- id: card-23-counts-the-new-temple
  topic: events
  question: With card 23, does the Temple that I have just Built let me replace a Unit there?
  also_asked: [virupaksha temple order, replace a governor with a raja]
  answer: Yes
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
    answer: No
    reason: It replaces a Unit.
    change: {spaces: {andhra: "raja, fort"}}
    steps:
      - vijayanagara: [event, 23, unshaded, andhra]
        say: The Fort stays beside the new Temple.
        expect: {pieces: {andhra: {temple: 1, fort: 1}}, asks: table who}

- id: card-26-uses-the-event-fork
  topic: events
  question: I kept an Event with card 26. Can I play it after someone has used the Event's fork?
  also_asked: [of gods and kings when can I play the kept card, held event]
  answer: No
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
    answer: Yes
    reason: As we read it, the icon that matters is on the card that you execute.
    rules: ["2.3.7", "2.3.4"]
    change: {acted: {delhi: pass}}
    steps:
      - bahmani: [kept_event, unshaded, maharashtra]
        say: Card 8 has no icon, but the kept card 22 does.
        expect: {pieces: {maharashtra: {fort: 1}}, asks: chance draw, eligible: {bahmani: true}}

- id: card-27-does-what-it-can
  topic: events
  question: No Fort is Available. Can I still play card 27 for the rest?
  also_asked: [event that cannot be done in full, taghi the elusive with no fort left]
  answer: Yes
  reason: You carry out as much of an Event as you can, and skip what you can't.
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
    answer: No
    reason: Only what a card says you may do is up to you.
    steps:
      - bahmani: [event, 27, unshaded, 0, 0]
        say: The Bahmanis place nobody, and Sindh loses its marker anyway.
        expect: {control: {sindh: none}}

- id: card-28-no-dice-but-a-screen
  topic: events
  question: A card says that I roll no dice in defence. Can I still Screen?
  also_asked: [turquoise throne shaded cavalry, bara gazi toph defender uses horses]
  answer: Yes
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
    answer: No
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
  also_asked: [ashvapati lord of horses, use the horses straight away]
  answer: Yes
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
    answer: No
    reason: It is an Attack like any other, so they turn Rebelling.
    rules: ["3.3.4", "3.1.3"]
    steps:
      - bahmani: [event, 29, unshaded, gujarat]
        say: They flip before the dice are rolled.
        expect: {pieces: {gujarat: {rebelling_amir: 2}}}

- id: card-30-ignores-the-fort
  topic: events
  question: How many dice does card 30's shaded Attack roll against a Fort?
  also_asked: [bara gazi toph against a fort, cannon event dice]
  answer: 4 dice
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
    answer: 3 dice
    reason: That card takes away the Bahmanis' dice, but says nothing of the Fort.
    steps:
      - vijayanagara: [event, 28, shaded, andhra, 0, andhra]
        dice: [4, 5, 6]
        say: The Fort still costs a die.
        expect: {dice: {vijayanagara: 3, bahmani: 0}}

- id: card-31-removal-is-no-battle
  topic: events
  question: Does the Unit that card 31 removes count as a loss in the Attack that follows?
  also_asked: [raichur doab influence, do event removals shift influence]
  answer: No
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
    answer: Yes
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

- id: card-33-goes-to-the-biggest
  topic: events
  question: I play card 33, but a rival has the most pieces near Goa. Do I get the effect?
  also_asked: [trading port of goa who benefits, goa tie]
  answer: No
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
    answer: Yes
    reason: The card gives them ties, and a Fort counts as a piece.
    change: {spaces: {maharashtra: "2 amirs, fort"}}
    steps:
      - bahmani: [event, 33, unshaded, karnataka, karnataka, karnataka]
        say: At 3 to 3, the Rajas are the ones to go.
        expect: {pieces: {karnataka: {raja: 0}}, resources: {bahmani: 2}}

- id: card-33-halving-rounds-down
  topic: events
  question: Card 33 halves my 7 Resources. How many do I keep?
  also_asked: [goa shaded rounding, halve resources round up or down]
  answer: 3 Resources
  reason: What you keep is rounded down. The rest is lost, and Delhi gets none of it.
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
    question: How many do I keep of 1?
    answer: 0 Resources
    reason: Half of 1 rounds down to nothing.
    steps:
      - delhi: [event, 33, shaded, yes]
        say: Vijayanagara loses its last Resource.
        expect: {resources: {vijayanagara: 0}}

- id: card-34-takes-only-what-is-there
  topic: events
  question: The Bahmanis have one token. Does card 34 give me the second from the pool?
  also_asked: [bahmani sultan assassinated, take more than they have]
  answer: No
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
    answer: Yes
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
  also_asked: [northern alliances recall and remove, do the removed rajas cover the recall]
  answer: Yes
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
    answer: No
    reason: There is no step to lose and no recall, but the three removals still happen.
    change: {influence: {vijayanagara: 0}, spaces: {karnataka: 14 rajas}}
    steps:
      - delhi: [event, 36, shaded, karnataka, karnataka, karnataka]
        say: Three go.
        expect: {pieces: {karnataka: {raja: 11}}, asks: table who}

- id: card-2-needs-no-adjacency
  topic: events
  question: Can card 2 bring Troops to Punjab from the far south?
  also_asked: [mongol army repelled redistribute, must the other space be adjacent]
  answer: Yes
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
    answer: No
    reason: The card allows one space besides the two Invasion Regions.
    points: [event_text]
    steps:
      - delhi: [event, 2, shaded, andhra, malwa]
        refused: "2.3.4"
        say: Having named Andhra, Delhi can't also take from Malwa.

- id: card-24-replaces-once
  topic: events
  question: With card 24 I Migrate to two Provinces. Can I replace an enemy Unit in each?
  also_asked: [stone temple chariots, how many replacements after the free migrate]
  answer: No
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
    answer: Yes
    reason: A Governor is a Unit.
    rules: ["2.3.4", "1.4.1"]
    change: {spaces: {andhra: governor}}
    steps:
      - vijayanagara: [event, 24, unshaded, andhra, karnataka, done, done, andhra]
        say: A Raja takes the Governor's place.
        expect: {pieces: {andhra: {raja: 2, governor: 0}}}
