- id: events
  title: Events and deals
  summary: Read the card, and talk to the table.
  terms: [event, stay-eligible, transfer]
  recap:
    - Whoever takes the Event picks either text, and as much of it is done as can be.
    - Stay Eligible keeps you in for the next Event, but only if you take the Event itself.
    - Players may hand over Resources and Cavalry by agreement. A promise about later turns binds nobody.
  tasks:
    - id: stay-eligible
      you: bahmani
      teaches: stay-eligible
      text: >-
        Many Events say Stay Eligible. Take that Event, and you still act on the next one. Remember that anyone may pick
        either text.
      goal: Get rid of the Governor, and remain Eligible.
      rule: "2.3.7"
      points: event_text
      position:
        card: 34
        acted: {vijayanagara: pass, delhi: pass}
        spaces: {malwa: "governor, amir"}
      offer: [trade, conspire]
      done: {pieces: {malwa: {governor: 0}}, eligible: {bahmani: true}}
      hints: This time the shaded text is the one that helps you.
      solution: [event, shaded, conspire, malwa, obedient_amir]
      wrong: [command_and_decree, conspire, malwa, obedient_amir]
      miss: Stay Eligible holds only for the faction that takes the Event itself, and either text may be taken.
      then: The same Conspire as a Decree would have cost you the next Event.

    - id: near-a-city
      you: bahmani
      teaches: city
      text: Cards often name a City, a dot on the map. “Near” it means in the Provinces that touch it. Find Gulbarga.
      goal: Use the Event to take Control of a Province.
      rule: "1.3.4"
      points: event_text
      position:
        card: 16
        spaces:
          andhra: independent, 3 rajas
          karnataka: independent, raja
      focus: [maharashtra, madhyadesh, andhra, karnataka]
      offer: [rally]
      done: {control: {andhra: bahmani}}
      hints: Karnataka doesn't touch Gulbarga. Andhra does, and it will take every piece that the card gives.
      solution: [event, unshaded, andhra, andhra, andhra, andhra]
      wrong: [event, unshaded, karnataka]
      miss: The card's pieces may all go into one Province near the City. Control takes more than all the others.
      then: Three Amirs and a Fort, in a Province where you had nothing.

    - id: free
      you: bahmani
      teaches: free-command
      text: >-
        A free Command costs nothing, but every other rule still holds. You have no Resources.
        In a battle you will roll 1, 3, 6 and 6.
      goal: Remove both Troops.
      rule: "3.1.3"
      points: event_text
      position:
        card: 29
        spaces: {malwa: "2 amirs, 2 troops"}
      offer: [attack]
      dice: {bahmani: [1, 3, 6, 6], delhi: [5, 6]}
      done: {pieces: {malwa: {troop: 0}}}
      hints: The unshaded text gives you Cavalry first. Use it.
      solution: [event, unshaded, malwa, charge_3]
      wrong: [limited]
      miss: A card's steps happen in order, and what you gain in one can be spent in the next.
      then: Do a card's steps in the order written. The tokens arrived in time for the battle.

    - id: transfer
      you: vijayanagara
      teaches: transfer
      text: >-
        Players may bargain openly, and transfer Resources or Cavalry if both agree. You have nothing to pay for a Rebel with.
        The Bahmanis would love to see Delhi lose Karnataka.
      goal: Take Control of Karnataka.
      rule: "1.5.2"
      points: transfers
      position:
        dynasty: tughlaq
        resources: {bahmani: 3}
        spaces: {karnataka: "3 rajas, troop"}
      offer: [rebel, transfer]
      turns: 2
      rivals: "yes"
      done: {control: {karnataka: vijayanagara}}
      hints: Ask for a Resource first.
      solution: [transfer, 1, rebel, karnataka]
      wrong: rebel
      miss: Rebel costs 1 Resource, and another player may give you one.
      then: A deal is binding for the action under way. Whatever you promised for later is only a promise.

    - id: pick-the-province
      you: vijayanagara
      text: It is still the Khalji Dynasty, but this Event frees a Province without a Rebel. Independent is not the same as yours.
      goal: Take Control of a Province.
      rule: "1.7"
      points: event_text
      position:
        card: 6
        acted: {delhi: pass}
        spaces:
          andhra: raja, 2 troops, qasbah
          orissa: raja, 2 amirs
          gondwana: 2 amirs
          madhyadesh: 3 troops
      offer: [rally]
      done: {vp: {vijayanagara: 1+}}
      hints: The card places 2 Rajas. Where does that make a majority?
      solution: [event, unshaded, orissa, orissa, 2]
      wrong: [event, unshaded, andhra, andhra, 2]
      miss: An Independent Province is yours only if you have more pieces there than all the others together.
      then: Anywhere else, Delhi would have lost the point and nobody would have gained it.
