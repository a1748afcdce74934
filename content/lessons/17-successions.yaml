- id: successions
  title: Successions
  summary: Three cards that you can see coming.
  terms: [succession]
  recap:
    - Zenith of the Delhi Sultanate allows Rebel, and rewards the south's Influence and Structures.
    - Rise of the Rebel Sultans gives each southern faction a free Limited Command, then a reward for Control.
    - Lords of the Deccan lets everyone buy up to three Influence shifts, at 3 Resources each.
  tasks:
    - id: zenith-campaign
      you: delhi
      teaches: [succession, zenith-of-the-delhi-sultanate, dynasty]
      text: >-
        A Succession card parts each quarter of the deck from the next. The first, Zenith of the Delhi Sultanate, starts the
        Tughlaq Dynasty, which unlocks Rebel. It gives Delhi a Campaign, which can't use Punjab or Mountain Passes.
      goal: Bring 3 Troops home to Delhi.
      rule: "2.5.1"
      position:
        card: succession_1
        spaces: {sindh: 3 troops}
      focus: [sindh, punjab, rajput_kingdoms, delhi]
      done: {pieces: {delhi: {troop: 3}}}
      hints: Keep to the Provinces.
      solution: [sindh, rajput_kingdoms, 3, delhi, 3]
      wrong: [sindh, punjab]
      miss: This Campaign goes up to three steps, through Provinces and Delhi only.
      then: >-
        Zenith then pays the south for Structures and Influence.
        The second Succession gives everyone a free move. The third sells Influence.

    - id: zenith-rewards
      you: bahmani
      text: >-
        Zenith also pays the south for its Influence plus its Structures: the Bahmanis in Cavalry, Vijayanagara in Resources.
        This is the quarter's last card, so Zenith is next.
      goal: Get 2 Cavalry from Zenith.
      rule: "2.5.1"
      position:
        seen: 5 events, 2 invasions
        card: 3
        resources: {bahmani: 1}
        spaces: {maharashtra: "2 amirs, fort", gujarat: amir}
      offer: [rally, build]
      done: {cavalry: {bahmani: 2}}
      hints: You have one Fort and no Influence.
      solution: [command_and_decree, build, gujarat]
      wrong: [limited, rally, gujarat]
      miss: Zenith pays for Influence and Structures. Units count for nothing.
      then: Each quarter has eight cards, so you can count down to a Succession.

    - id: rise
      you: bahmani
      teaches: rise-of-the-rebel-sultans
      text: >-
        The second Succession is Rise of the Rebel Sultans. Each southern faction takes a free Limited Command, then gains its
        Controlled Prosperity, up to 3, in any mix of Resources and Cavalry.
      goal: Gain 3 Cavalry.
      rule: "2.5.2"
      position:
        card: succession_2
        part: 1
        dynasty: tughlaq
        spaces:
          madhyadesh: independent, 2 amirs
          gondwana: 3 amirs
          maharashtra: 2 amirs, troop
      done: {cavalry: {bahmani: 3}}
      hints: The reward is counted after the Command. You Control 1 Prosperity so far.
      solution: [rebel, maharashtra, 3]
      wrong: [rebel, gondwana, 2]
      miss: The reward is your Controlled Prosperity after the Command, and you choose how much of it is Cavalry.
      then: The Bahmanis go first, and Vijayanagara then does the same.

    - id: lords
      you: delhi
      teaches: lords-of-the-deccan
      text: >-
        The third is Lords of the Deccan. Delhi, then the Bahmanis, then Vijayanagara may each buy up to three shifts,
        at 3 Resources each. A shift moves either southern faction's Influence one step, up or down.
      goal: Make it impossible to Conspire against your Governor.
      rule: "2.5.3"
      position:
        card: succession_3
        dynasty: tughlaq
        resources: {delhi: 6}
        influence: {bahmani: 3, vijayanagara: 1}
        spaces: {malwa: "governor, 2 troops", gujarat: 2 amirs}
      done: {cannot: bahmani conspire}
      hints: Conspire reaches next door only at Influence 2 or more.
      solution: [lower_bahmani, lower_bahmani]
      wrong: [lower_bahmani, lower_vijayanagara]
      miss: Each purchase moves one faction's Influence one step. Conspire's reach depends on the Bahmanis' Influence.
      then: Delhi has no Influence of its own, but it can buy down the leader's.

    - id: last-word
      you: vijayanagara
      text: >-
        You buy last, with 6 Resources against the Bahmanis' 4. If points are level at the end, more Resources win.
      goal: Take the lead.
      rule: "2.5.3"
      position:
        card: succession_3
        part: 2
        dynasty: tughlaq
        resources: {vijayanagara: 6, bahmani: 4}
        influence: {bahmani: 3, vijayanagara: 4}
        spaces:
          gujarat: independent, 2 amirs
          malwa: independent, 2 amirs
          maharashtra: independent, 3 amirs
          madhyadesh: independent, amir, raja
          andhra: independent, 2 rajas
          karnataka: independent, 3 rajas
          tamilakam: independent, 2 rajas
      done: {winners: vijayanagara}
      hints:
        - Your own Influence is already at the top.
        - One shift makes the points level, but leaves you poorer than they are.
      solution: [lower_bahmani, lower_bahmani]
      wrong: [lower_bahmani, done]
      miss: A shift may raise yours or lower theirs. Level on points, the faction with more Resources leads.
      then: Nobody can answer the last buyer. Save for this card.
