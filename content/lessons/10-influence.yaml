- id: influence
  title: Influence
  summary: A tug of war that scores points and frees Units.
  terms: [influence]
  recap:
    - Influence shifts when you pay after a Migrate, or lose fewer pieces in a battle with your southern rival.
    - Each step is a point. Steps also free Units, Rajas at every level and Amirs at 2 and 4.
    - Falling sends those Units back, from the map if too few are Available.
  tasks:
    - id: one-shift
      you: bahmani
      text: >-
        The shift costs 1 more Resource, once in a Migrate. It needs any piece of your southern rival in a destination,
        and a Temple will do. Your Influence goes up 1, and theirs down 1.
      goal: Lower Vijayanagara's Influence.
      rule: "3.3.2"
      position:
        resources: {bahmani: 2}
        influence: {bahmani: 1, vijayanagara: 1}
        spaces:
          maharashtra: amir
          karnataka: temple
          andhra: 2 troops
      offer: migrate
      done: {influence: {vijayanagara: 0}}
      hints: Troops are no use for this. Go where Vijayanagara has a piece.
      solution: [karnataka, maharashtra, shift]
      wrong: [andhra, maharashtra]
      miss: The shift needs a piece of your southern rival in a destination, and you must choose to pay for it.
      then: That is a swing of 2 points for 2 Resources.

    - id: release
      you: vijayanagara
      teaches: available
      text: >-
        Some Units start locked on the Influence track. Each new level makes 2 Rajas Available to place; for the Bahmanis,
        levels 2 and 4 free 2 Amirs. No Raja is Available now. You have time for two Commands.
      goal: Rally.
      rule: "1.9"
      position:
        resources: {vijayanagara: 3}
        influence: {bahmani: 1}
        spaces:
          karnataka: 6 rajas
          tamilakam: 8 rajas
          maharashtra: 2 amirs
      offer: [rally, migrate]
      turns: 2
      done: {did: vijayanagara rally}
      hints: Migrate to the Amirs and pay for the shift. Keep 1 Resource for the Rally.
      solution: [migrate, maharashtra, karnataka, done, done, shift, rally, karnataka, 2]
      wrong: rally
      miss: Rally needs an Available Unit and 1 Resource. Gaining Influence frees Units.
      then: Freed Units become Available. They still have to be placed.

    - id: fewer-losses
      you: vijayanagara
      text: >-
        When the southern factions fight each other, the side that loses fewer pieces wins a shift. Pieces removed are what
        count, not hits. You will score 3 hits, and take 1.
      goal: Gain Influence.
      rule: "3.4.4"
      position:
        resources: {vijayanagara: 1}
        influence: {bahmani: 1}
        spaces:
          andhra: 3 rajas, amir
          maharashtra: 3 rajas, 2 amirs
      offer: attack
      dice: {vijayanagara: [1, 2, 3, 6], bahmani: [1, 5]}
      done: {influence: {vijayanagara: 1}}
      hints: Three hits on a lone Amir remove only one piece.
      solution: maharashtra
      wrong: andhra
      miss: The shift goes to the side that loses fewer pieces. Spare hits count for nothing, and a tie shifts nothing.
      then: Two pieces for one. In Andhra it would have been one each, and no shift.

    - id: recall
      you: vijayanagara
      text: >-
        The Bahmanis have just lowered your Influence, so 2 Rajas must go back on the track. None is Available,
        so they come off the map. You choose from where.
      goal: Keep Control of all three Provinces.
      rule: "1.9"
      points: recall
      position:
        resources: {bahmani: 2}
        influence: {vijayanagara: 1}
        spaces:
          maharashtra: amir
          andhra: independent, 5 rajas, 2 troops
          karnataka: independent, 6 rajas, 5 troops
          tamilakam: independent, 5 rajas, 3 troops
      opening:
        - bahmani: [migrate, andhra, maharashtra, done, shift]
      done: {control: {andhra: vijayanagara, karnataka: vijayanagara, tamilakam: vijayanagara}}
      hints: Karnataka has none to spare. The others have one each.
      solution: [andhra, tamilakam]
      wrong: [karnataka, andhra]
      miss: Each Raja that goes back stops counting in its Province, and a tie loses Control.
      then: With every Raja on the map, losing Influence can cost you a Province as well as a point.

    - id: two-shifts
      you: bahmani
      text: >-
        You have 3 Resources, and time for two Commands. In a battle you will roll 3, 4, 4 and 6, and take 1 hit.
      goal: Reach Influence 2.
      rule: "1.9"
      position:
        resources: {bahmani: 3}
        influence: {vijayanagara: 2}
        spaces:
          andhra: amir, 3 rajas
          maharashtra: 3 amirs
      offer: [migrate, attack]
      turns: 2
      dice: {bahmani: [3, 4, 4, 6], vijayanagara: [2, 6]}
      done: {influence: {bahmani: 2}}
      hints:
        - Two paid shifts would cost 4 Resources. One must come from a battle.
        - Migrate so that you have 4 Amirs in Andhra, pay for the shift, then Attack.
      solution: [migrate, andhra, maharashtra, maharashtra, maharashtra, done, shift, attack, andhra]
      wrong: [attack, andhra, migrate, andhra, maharashtra, done, done, shift]
      miss: A shift comes from paying after a Migrate, or from losing fewer pieces in a battle with your southern rival.
      then: From two behind to two ahead, and 2 more Amirs are Available.
