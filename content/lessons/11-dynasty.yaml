- id: dynasty
  title: Rebel and the Dynasty
  summary: When to rise, and what it exposes you to.
  terms: [dynasty, rebel, rebelling]
  recap:
    - Nobody can Rebel under the Khalji Dynasty, unless an Event says so. It lasts a quarter of the deck.
    - Taking Control turns your Units Rebelling, and losing it doesn't turn them back.
    - Obedient Units are open to Govern, and Rebelling ones to Delhi's Attack.
  tasks:
    - id: too-early
      you: bahmani
      teaches: dynasty
      text: >-
        The game opens under the Khalji Dynasty, when Rebel is forbidden.
        The Tughlaq Dynasty arrives a quarter of the way through the deck. Until then, get ready.
      goal: Have the majority in both Provinces.
      rule: "3.3.3"
      position:
        resources: {bahmani: 1}
        spaces:
          gujarat: 3 amirs, troop
          maharashtra: 2 amirs, 3 troops
      offer: [rally, rebel]
      done: {majority: {gujarat: bahmani, maharashtra: bahmani}}
      hints: Your home gives 2 Amirs.
      solution: [rally, maharashtra, 2]
      wrong: rebel
      miss: A majority is more pieces than all the others together. Rally gives more at home.
      then: A majority in a Tributary Province is not Control, and scores nothing yet.

    - id: by-event
      you: bahmani
      teaches: free-command
      text: >-
        A few Events let you break away under the Khaljis. This one grants a free Command: it costs no Resources,
        and has only the exceptions that the card names.
      goal: Take Control of Maharashtra.
      rule: "3.1.3"
      points: event_text
      position:
        card: 1
        acted: {delhi: pass}
        resources: {bahmani: 2}
        spaces:
          maharashtra: 4 amirs, troop
      offer: [rally, rebel]
      done: {control: {maharashtra: bahmani}}
      hints: Take the Event, and its unshaded text.
      solution: [event, unshaded, maharashtra]
      wrong: [limited, rebel]
      miss: Under the Khaljis, only an Event's own text can let you Rebel.
      then: The card lifted the Dynasty's ban. You still needed the majority.

    - id: lie-low
      you: bahmani
      text: >-
        You lost Control of Gujarat, but your Amirs are still Rebelling, so Delhi can Attack them.
        Units that Migrate into a Tributary Province turn Obedient.
      goal: Leave Delhi with nothing to Attack.
      rule: "3.3.2"
      position:
        dynasty: tughlaq
        resources: {bahmani: 1, delhi: 3}
        spaces:
          gujarat: independent, 2 rebelling amirs, 5 troops
          maharashtra: independent, 2 troops
          malwa: 3 troops
      offer: migrate
      done: {cannot: delhi attack}
      hints: Move both Amirs, to a Province that still pays Delhi.
      solution: [malwa, gujarat, gujarat]
      wrong: [malwa, gujarat, done]
      miss: >-
        Delhi can Attack any Rebelling Unit that it can reach. Units turn Obedient on Migrating into a Tributary Province.
      then: They are safe from Delhi's Attack now, though not from a Governor.

    - id: fight-first
      you: vijayanagara
      text: >-
        Winning a battle never frees a Province. It stays Tributary until a Rebel or an Event frees it.
        You have time for two Commands, and will score 2 hits and take 1.
      goal: Take Control of Karnataka.
      rule: "3.4.3"
      position:
        dynasty: tughlaq
        resources: {vijayanagara: 2}
        spaces: {karnataka: "3 rajas, 3 troops"}
      offer: [rebel, attack]
      turns: 2
      dice: {vijayanagara: [1, 3, 5, 6], delhi: [2, 6]}
      done: {control: {karnataka: vijayanagara}}
      hints: Attack for the majority, then Rebel.
      solution: [attack, karnataka, rebel, karnataka]
      wrong: rebel
      miss: A Tributary Province becomes yours only by Rebel, which needs the majority first.
      then: After the Attack your Rajas were Rebelling, but the Province still paid Delhi. Those are two separate things.

    - id: out-of-reach
      you: bahmani
      text: >-
        Rebel turns your Amirs Rebelling, and Delhi will want to answer. It can Attack with Units in the Province,
        or with support alone. You have 1 Resource.
      goal: Take a Province that Delhi can't Attack without moving.
      rule: "3.2.4"
      points: who_fights
      position:
        dynasty: tughlaq
        resources: {bahmani: 1, delhi: 3}
        spaces:
          gujarat: 2 amirs
          malwa: 3 troops, qasbah
          madhyadesh: 3 amirs, troop
          jaunpur: 4 troops
          bengal: 2 amirs
      offer: rebel
      done: {vp: {bahmani: 1+}, cannot: delhi attack}
      hints: Gujarat and Bengal both have Troops next door. Which of those can give support?
      solution: bengal
      wrong: gujarat
      miss: Delhi can Attack with Units in the Province, or with support from an adjacent space that has a Qasbah.
      then: The Troops in Jaunpur have no Qasbah, so Delhi must move them in before they can Attack.
