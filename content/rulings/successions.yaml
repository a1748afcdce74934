- id: rebel-opens-at-the-first-succession
  topic: successions
  question: Does the first Succession give me a Rebel on the spot?
  also_asked: [what happens when the dynasty flips, do provinces become independent at zenith]
  answer: No
  reason: It starts the Tughlaq Dynasty, which makes Rebel legal. You still need a turn of your own to use it.
  rules: ["2.5.1", "3.3.3"]
  terms: [zenith-of-the-delhi-sultanate, dynasty, rebel]
  cards: [succession_1]
  position:
    resources: {bahmani: 2}
    spaces:
      maharashtra: 4 amirs
  steps:
    - table: [special_card, succession_1]
      say: The Dynasty changes, and Maharashtra is still Tributary.
      expect: {dynasty: tughlaq, control: {maharashtra: tributary}, can: bahmani rebel maharashtra, asks: table who}
  near:
    question: Can I Rebel during the second Succession?
    answer: Yes
    reason: That card gives each southern faction a free Limited Command, and Rebel is one.
    rules: ["2.5.2"]
    change: {dynasty: tughlaq, card: succession_2}
    steps:
      - bahmani: [rebel, maharashtra]
        say: Maharashtra breaks away for nothing.
        expect: {control: {maharashtra: bahmani}, resources: {bahmani: 2}}

- id: succession-campaign-avoids-the-frontier
  topic: successions
  question: Can Delhi use a Succession's Campaign to reinforce Punjab?
  also_asked: [succession campaign to the mountain passes, pull troops out of punjab at zenith]
  answer: No
  reason: That Campaign may use only Delhi and the Provinces. It can't start in, cross or end in either Invasion Region.
  rules: ["2.5", "4.2.2"]
  terms: [campaign, succession, punjab]
  cards: [succession_1, succession_2]
  position:
    spaces:
      delhi: 4 troops
      punjab: 3 mongols
  steps:
    - table: [special_card, succession_1]
    - delhi: [delhi, punjab]
      refused: "2.5.1"
      say: The Troops in Delhi try to head north.
  near:
    question: Can an ordinary Campaign go there?
    answer: Yes
    reason: The Decree has no such limit.
    rules: ["4.2.2"]
    steps:
      - delhi: [campaign, delhi, punjab, 4, done]
        say: The Troops reach Punjab.
        expect: {pieces: {punjab: {troop: 4}}}

- id: zenith-pays-in-different-coin
  topic: successions
  question: At the first Succession, can the Bahmanis take their reward as Resources?
  also_asked: [what does zenith pay, forts plus influence reward]
  answer: No
  reason: The Bahmanis get Cavalry, for Influence plus Forts. Vijayanagara gets Resources, for Influence plus Temples.
  rules: ["2.5.1"]
  terms: [zenith-of-the-delhi-sultanate, cavalry, resources]
  cards: [succession_1]
  position:
    influence: {bahmani: 1, vijayanagara: 2}
    spaces:
      maharashtra: 2 amirs, fort
      karnataka: 2 rajas, temple
  steps:
    - table: [special_card, succession_1]
      say: Two tokens for the Bahmanis, and 3 Resources for Vijayanagara.
      expect: {cavalry: {bahmani: 2, vijayanagara: 0}, resources: {bahmani: 0, vijayanagara: 3}}
  near:
    question: Can they choose at the second Succession?
    answer: Yes
    reason: That reward is any mix of Resources and Cavalry.
    rules: ["2.5.2"]
    change: {dynasty: tughlaq, card: succession_2, spaces: {maharashtra: "independent, 2 amirs, fort"}}
    steps:
      - bahmani: [done, 1]
        say: For 2 Controlled Prosperity, they take one of each.
        expect: {cavalry: {bahmani: 1}, resources: {bahmani: 1}}

- id: rise-counts-after-the-command
  topic: successions
  question: At the second Succession I Rebel with my free Command. Does that Province count for the reward?
  also_asked: [rise of the rebel sultans reward order, is the reward before or after the free command]
  answer: Yes
  reason: You count your Controlled Prosperity after your free Limited Command.
  rules: ["2.5.2"]
  terms: [rise-of-the-rebel-sultans, rebel, prosperity]
  cards: [succession_2]
  position:
    dynasty: tughlaq
    card: succession_2
    spaces:
      maharashtra: 3 amirs
  steps:
    - bahmani: [rebel, maharashtra, 0]
      say: Maharashtra Rebels, and pays 2 at once.
      expect: {resources: {bahmani: 2}}
  near:
    question: Does it add anything if I already Control 3 Prosperity?
    answer: No
    reason: The reward stops at 3, Resources and Cavalry together.
    change: {spaces: {gujarat: "independent, amir", madhyadesh: "independent, amir"}}
    steps:
      - bahmani: [rebel, maharashtra, 0]
        say: The Bahmanis Control 5 Prosperity, and get 3.
        expect: {vp: {bahmani: 5}, resources: {bahmani: 3}}

- id: rise-reward-comes-too-late
  topic: successions
  question: At the second Succession, can my reward pay for the shift on my free Migrate?
  also_asked: [spend the rise reward on influence, use the new cavalry in the free attack]
  answer: No
  reason: The reward comes after the Command is finished, so the shift must be paid from what you had.
  rules: ["2.5.2", "3.1.3"]
  terms: [rise-of-the-rebel-sultans, free-command, migrate]
  cards: [succession_2]
  position:
    dynasty: tughlaq
    card: succession_2
    influence: {vijayanagara: 1}
    spaces:
      maharashtra: independent, 3 amirs
      andhra: raja
  steps:
    - bahmani: [migrate, andhra, maharashtra, done]
      say: The Bahmanis Migrate with no Resources.
    - bahmani: [shift]
      refused: "3.3.2"
      because: cannot_pay
      say: The 2 for Maharashtra haven't come yet.
  near:
    question: Can the Bahmanis' free Command shrink Vijayanagara's reward?
    answer: Yes
    reason: The Bahmanis go first, and Vijayanagara counts its Control only after its own Command.
    rules: ["2.5.2"]
    change: {spaces: {andhra: "independent, raja"}}
    steps:
      - bahmani: [migrate, andhra, maharashtra, done, no_shift, 0]
        say: An Amir ties Andhra.
      - vijayanagara: [done]
        say: Vijayanagara doesn't win it back, and gets nothing.
        expect: {resources: {vijayanagara: 0}, cavalry: {vijayanagara: 0}, asks: chance draw}

- id: ineligible-at-a-succession
  topic: successions
  question: I am Ineligible. Do I still get my part of a Succession?
  also_asked: [free command while ineligible, does the succession action cost my next turn]
  answer: Yes
  reason: Eligibility matters only on Event cards. A Succession neither asks about it nor changes it.
  rules: ["2.5", "2.3.7"]
  terms: [succession, ineligible]
  cards: [succession_1, succession_2, succession_3]
  position:
    dynasty: tughlaq
    card: succession_2
    ineligible: [bahmani]
    spaces:
      maharashtra: amir
      karnataka: raja
  steps:
    - bahmani: [rally, maharashtra, 2]
      say: The Bahmanis Rally, Ineligible as they are.
      expect: {pieces: {maharashtra: {amir: 3}}, eligible: {bahmani: false}}
  near:
    question: Does using the free Command make an Eligible faction Ineligible?
    answer: No
    reason: Everyone leaves a Succession as Eligible as they came.
    steps:
      - bahmani: [done]
      - vijayanagara: [rally, karnataka, 2]
        say: Vijayanagara Rallies, and is still Eligible.
        expect: {asks: chance draw, eligible: {vijayanagara: true}}

- id: lords-moves-one-track
  topic: successions
  question: At the third Succession I buy a step up. Does my rival also go down?
  also_asked: [pay 3 to move influence, is a lords of the deccan purchase a double shift]
  answer: No
  reason: Each purchase costs 3 Resources and moves one marker one step.
  rules: ["2.5.3"]
  terms: [lords-of-the-deccan, influence]
  cards: [succession_3]
  position:
    dynasty: tughlaq
    card: succession_3
    resources: {bahmani: 6}
    influence: {bahmani: 1, vijayanagara: 2}
    spaces:
      maharashtra: 2 amirs
      karnataka: 2 rajas
  steps:
    - delhi: [done]
    - bahmani: [raise_bahmani]
      say: The Bahmanis rise to 2, and Vijayanagara stays there.
      expect: {influence: {bahmani: 2, vijayanagara: 2}, resources: {bahmani: 3}}
  near:
    question: Can I push my rival down with a second purchase?
    answer: Yes
    reason: Each of your three purchases may move either marker, either way.
    steps:
      - delhi: [done]
      - bahmani: [raise_bahmani, lower_vijayanagara]
        say: Six Resources move both markers.
        expect: {influence: {bahmani: 2, vijayanagara: 1}, resources: {bahmani: 0}}

- id: delhi-buys-influence-shifts
  topic: successions
  question: Delhi has no Influence track. Can it still buy shifts at the third Succession?
  also_asked: [can the sultan lower influence, what does delhi do at lords of the deccan]
  answer: Yes
  reason: Delhi goes first, and may move either southern marker up or down.
  rules: ["2.5.3"]
  terms: [lords-of-the-deccan, influence, delhi-sultanate]
  cards: [succession_3]
  position:
    dynasty: tughlaq
    card: succession_3
    resources: {delhi: 15}
    influence: {bahmani: 4, vijayanagara: 2}
    spaces:
      maharashtra: 2 amirs
      karnataka: 2 rajas
  steps:
    - delhi: [lower_bahmani, lower_vijayanagara]
      say: Six Resources take a point from each rival.
      expect: {influence: {bahmani: 3, vijayanagara: 1}, resources: {delhi: 9}}
  near:
    question: Can it buy a fourth, if it has the Resources?
    answer: No
    reason: Each faction gets three purchases at most.
    steps:
      - delhi: [lower_bahmani, lower_bahmani, lower_bahmani]
        say: Delhi still has 6 Resources, but the turn passes on.
        expect: {resources: {delhi: 6}, asks: bahmani buy_shift}

- id: lords-recalls-at-once
  topic: successions
  question: Delhi buys my Influence down, and I buy it back. Do my recalled Rajas return to the map?
  also_asked: [net out influence at lords of the deccan, when do recalls happen in the third succession]
  answer: No
  reason: Each shift is settled at once. Rajas that left the map for the track come back only as far as Available.
  rules: ["2.5.3", "1.9"]
  terms: [lords-of-the-deccan, influence, available]
  cards: [succession_3]
  position:
    dynasty: tughlaq
    card: succession_3
    resources: {delhi: 3, vijayanagara: 3}
    influence: {vijayanagara: 1}
    spaces:
      karnataka: independent, 16 rajas
  steps:
    - delhi: [lower_vijayanagara, done]
      say: With none Available, two Rajas leave Karnataka.
    - bahmani: [done]
    - vijayanagara: [raise_vijayanagara]
      say: The step is regained, and the two are merely Available.
      expect: {pieces: {karnataka: {raja: 14}}, available: {raja: 2}}
  near:
    question: Do I at least get the point back?
    answer: Yes
    reason: Your score counts Influence as it stands, and Vijayanagara buys last.
    rules: ["2.5.3", "5.3"]
    steps:
      - delhi: [lower_vijayanagara, done]
        expect: {vp: {vijayanagara: 2}}
      - bahmani: [done]
      - vijayanagara: [raise_vijayanagara]
        say: Vijayanagara is back on 3 points.
        expect: {vp: {vijayanagara: 3}}

- id: no-victory-at-a-succession
  topic: successions
  question: I am far ahead at a Succession. Can I win there?
  also_asked: [is there a victory check like a coup round, sudden death or automatic victory]
  answer: No
  reason: No lead ends the game early. Points are counted only after the second Timurid card.
  rules: ["5.0", "2.5"]
  terms: [victory, succession]
  cards: [succession_1, succession_2, succession_3]
  mode: play
  position:
    card: succession_1
    spaces:
      malwa: 3 troops
      maharashtra: amir
  steps:
    - delhi: [done]
      say: Delhi leads 18 to 0 through the Succession, and the next card is drawn.
      expect: {vp: {delhi: 18, bahmani: 0}, did_not: victory, asks: chance draw}
  near:
    question: Does the second Timurid card end the game, even with Events still in the deck?
    answer: Yes
    reason: Its battles are fought at once, and the cards under it are never played.
    rules: ["2.6", "5.0"]
    change: {dynasty: tughlaq, card: null, seen: timur}
    steps:
      - draw: timur
        say: Six Events are unplayed, and the game is over.
        expect: {did: victory, asks: nobody}
