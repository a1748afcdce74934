- id: bahmani-decrees
  title: The Bahmanis' Decrees
  summary: Spread out, dig in, and turn enemies into Amirs.
  terms: [conspire, trade, build]
  recap:
    - Trade pays 1 Resource for each Province with a piece of yours, and 1 to 3 Cavalry by your Influence.
    - Build places a Fort where you have an Amir. It scores, defends and gives support.
    - Conspire replaces a Governor in up to two Provinces. At Influence 2 it takes Rajas too, and reaches next door.
  tasks:
    - id: trade
      you: bahmani
      text: >-
        Trade pays 1 Resource for each Province where you have any piece. You don't need Control. It also brings 1 to 3
        Cavalry, more as your Influence grows.
      goal: Make Trade pay 3 this turn.
      rule: "4.3.1"
      position:
        card: 3
        resources: {bahmani: 2}
        spaces: {maharashtra: 3 amirs}
      focus: [maharashtra, gujarat, malwa, madhyadesh, andhra, karnataka]
      offer: [migrate, trade]
      done: {resources: {bahmani: 3+}, income: {bahmani: 3+}}
      hints: First Migrate one Amir each into two new Provinces.
      solution: [command_and_decree, migrate, gujarat, maharashtra, done, malwa, maharashtra, done, trade]
      wrong: [command_and_decree, trade, done]
      miss: Trade counts the Provinces where you have a piece at that moment. More pieces in one add nothing.
      then: The Bahmanis grow rich by being everywhere, long before they Rebel.

    - id: build
      you: bahmani
      text: >-
        A Fort is a point and a piece. It cuts attackers to 3 dice, and lets 2 Amirs support an Attack next door.
      goal: Gain 2 points with one Build.
      rule: "4.3.2"
      position:
        spaces:
          maharashtra: independent, 3 amirs
          andhra: independent, 2 amirs, 2 rajas
          madhyadesh: 2 amirs, 2 troops
      offer: build
      done: {vp: {bahmani: 4}}
      hints: Where would one more piece give you Control at once?
      solution: andhra
      wrong: madhyadesh
      miss: A Fort scores 1. A majority scores at once only in an Independent Province.
      then: The Fort broke the tie in an Independent Province. Madhyadesh would still have needed a Rebel.

    - id: conspire
      you: bahmani
      teaches: conspire
      text: >-
        Conspire replaces a Governor with one of your Amirs, with no dice. It works in up to two Provinces where you have
        a piece.
      goal: Replace two Governors.
      rule: "4.3.3"
      points: conspire
      position:
        spaces:
          malwa: governor, 3 troops
          gujarat: governor, amir
          madhyadesh: governor, 2 troops, fort
      offer: conspire
      done: {pieces: {gujarat: {governor: 0}, madhyadesh: {governor: 0}}}
      hints: A Fort is a piece too.
      solution: [gujarat, obedient_amir, madhyadesh, obedient_amir]
      wrong: malwa
      miss: One Conspire works in up to two Provinces, each with a Governor and a piece of yours.
      then: At Influence 2, Conspire can replace Rajas too, and reaches adjacent Provinces.

    - id: long-arm
      you: bahmani
      text: >-
        At Influence 2, Conspire grows. It can replace a Raja as well as a Governor, and it reaches any Province adjacent
        to one of your pieces.
      goal: Cost Vijayanagara 2 points.
      rule: "4.3.3"
      position:
        influence: {bahmani: 2}
        spaces:
          maharashtra: 2 amirs
          karnataka: independent, 3 rajas, troop
          tamilakam: independent, 4 rajas
      offer: conspire
      done: {vp: {vijayanagara: 1-}}
      hints: Karnataka is three against one. What is it after one Raja changes sides?
      solution: karnataka
      wrong: tamilakam
      miss: Vijayanagara loses a Province's Prosperity once it no longer outnumbers all the others there.
      then: One replacement is a swing of two pieces. Karnataka is now Uncontrolled.

    - id: conspire-and-rebel
      you: bahmani
      text: You are first on the card, with 1 Resource. Malwa is two against three.
      goal: Take Control of Malwa this turn.
      rule: "4.1"
      position:
        card: 3
        dynasty: tughlaq
        resources: {bahmani: 1}
        spaces: {malwa: "2 amirs, 2 troops, governor"}
      offer: [rally, rebel, trade, build, conspire]
      done: {control: {malwa: bahmani}}
      hints:
        - Your Command must be Rebel, so the Decree has to win the majority.
        - A Fort would only make it a tie.
      solution: [command_and_decree, conspire, malwa, obedient_amir, rebel, malwa]
      wrong: [command_and_decree, build, malwa, rebel]
      miss: Rebel needs the majority at that moment, and a tie is not enough. The Decree may come first.
      then: The Governor's own defection gave you the Province.
