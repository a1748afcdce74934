- id: event
  play:
    prompt: Take the shaded effect, with only two Invaders on the map. Do as much as can be done.
    card: 11
    position:
      card: 11
      resources: {delhi: 3, bahmani: 3, vijayanagara: 3}
      spaces: {punjab: "2 mongols, 2 troops"}
    focus: [mountain_passes, punjab, delhi]
    example:
      - delhi: [event, shaded, punjab, punjab]
        say: Delhi's flag is first. The card allows four removals, and there are only two to make.
        expect: {pieces: {punjab: {invader: 0}}}
      - {bahmani: [event], refused: "2.3.2", say: An Event is carried out once.}

- id: shaded-and-unshaded
  play:
    prompt: You are Vijayanagara. Try one effect, then start again and try the other.
    card: 32
    position:
      influence: {bahmani: 2, vijayanagara: 1}
      spaces: {maharashtra: 3 amirs, karnataka: 3 rajas}
    steps:
      - vijayanagara: [event, 32]
    example:
      - vijayanagara: [shaded]
        say: A southern faction may choose the shaded effect. The unshaded one then doesn't happen.
        expect: {influence: {bahmani: 1, vijayanagara: 0}}

- id: deck
  deal:
    prompt: Turn the cards one by one. Each new deck is different, but its shape is always the same.
    position: {}

- id: discard-pile
  deal:
    prompt: The discards tell you what this quarter still holds. Turn more cards, and watch the count.
    position: {seen: "8, invasion_bahmani, 22, 3, 12"}

- id: dynasty
  play:
    prompt: Try to Rebel under the Khaljis. Then change the Dynasty, and try again.
    position:
      resources: {bahmani: 2}
      spaces: {maharashtra: "4 amirs, 1 troop"}
    steps:
      - table: [bahmani]
    example:
      - {bahmani: [rebel, maharashtra], refused: "3.3.3", say: A majority is not enough under the Khaljis.}
      - {bahmani: [pass], say: The Bahmanis wait.}
      - table: [special_card, succession_1]
      - {delhi: [done], say: The first Succession brings in the Tughlaqs., expect: {dynasty: tughlaq}}
      - {bahmani: [rebel, maharashtra, done], say: Now the same Rebel is legal., expect: {control: {maharashtra: bahmani}}}

- id: succession
  deal:
    prompt: The first quarter is nearly over. Turn cards, and see where each Succession comes.
    position: {seen: "8, invasion_bahmani, 22, 3, 12, invasion_vijayanagara, 30"}

- id: zenith-of-the-delhi-sultanate
  play:
    prompt: Take or decline Delhi's Campaign, then see the rewards. Add a Fort or a Temple and play it again.
    position:
      influence: {bahmani: 1, vijayanagara: 2}
      spaces: {malwa: 3 troops, maharashtra: "3 amirs, fort", karnataka: "3 rajas, temple"}
    steps:
      - table: [special_card, succession_1]
        say: The Dynasty becomes Tughlaq.
    example:
      - delhi: [done]
        say: Delhi declines its Campaign. The Bahmanis gain 1 + 1 Cavalry, and Vijayanagara 2 + 1 Resources.
        expect: {dynasty: tughlaq, cavalry: {bahmani: 2}, resources: {vijayanagara: 3}}

- id: rise-of-the-rebel-sultans
  play:
    prompt: Use the Bahmanis' free Command to Rebel, and see it raise their reward.
    position:
      dynasty: tughlaq
      spaces: {malwa: 2 troops, maharashtra: 3 amirs, madhyadesh: "independent, 2 amirs", karnataka: 2 rajas}
    steps:
      - table: [special_card, succession_2]
    example:
      - delhi: [done]
      - {bahmani: [rebel, maharashtra], say: Delhi declines to Campaign. The Bahmanis Rebel for free.}
      - bahmani: [1]
        say: They now Control 3 Prosperity, and take 1 Cavalry and 2 Resources. Vijayanagara is next.
        expect: {cavalry: {bahmani: 1}, resources: {bahmani: 2}, asks: vijayanagara}

- id: lords-of-the-deccan
  play:
    prompt: Buy shifts for each faction in turn. Vijayanagara has the last word.
    position:
      dynasty: tughlaq
      resources: {delhi: 4, bahmani: 7, vijayanagara: 3}
      influence: {bahmani: 1, vijayanagara: 3}
      spaces: {maharashtra: 3 amirs, karnataka: 3 rajas}
    steps:
      - table: [special_card, succession_3]
    example:
      - {delhi: [lower_vijayanagara, done], say: Delhi pays 3 to lower the leader.}
      - {bahmani: [raise_bahmani, raise_bahmani, done], say: The Bahmanis buy two steps for themselves.}
      - vijayanagara: [lower_bahmani, done]
        say: Vijayanagara can afford one answer.
        expect: {influence: {bahmani: 2, vijayanagara: 2}, resources: {delhi: 1, bahmani: 1, vijayanagara: 0}}

- id: victory
  ledger:
    prompt: The game has just ended, and it is close. Change the Invaders in Delhi, a Province or the Resources.
    shows: [final_score]
    position:
      dynasty: tughlaq
      resources: {delhi: 3, bahmani: 5, vijayanagara: 4}
      influence: {bahmani: 2, vijayanagara: 3}
      spaces:
        delhi: 2 mongols
        gujarat: independent, 2 amirs, fort
        madhyadesh: independent, 2 amirs
        maharashtra: independent, 3 amirs, fort
        andhra: independent, 3 rajas, 2 troops
        karnataka: independent, 3 rajas, temple
        tamilakam: independent, 2 rajas, temple
    expect: {vp: {delhi: 9, bahmani: 9, vijayanagara: 9}}
