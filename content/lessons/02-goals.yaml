- id: goals
  title: What each faction wants
  summary: Three factions, three ways to score.
  terms: [victory]
  recap:
    - The Bahmanis and Vijayanagara score Controlled Prosperity, their own Structures and their Influence.
    - Delhi scores Tributary Prosperity, and up to 3 more or less for the last battle in its capital.
    - Only the score at the very end counts. Resources break a tie.
  tasks:
    - id: forts
      you: bahmani
      teaches: build
      text: >-
        The most points at the end wins. The Bahmanis score the Prosperity that they Control, and 1 more for each Fort
        anywhere. Build places a Fort where you have an Amir and no Fort yet.
      goal: Go from 3 points to 4.
      rule: "5.2"
      position:
        spaces:
          maharashtra: independent, 3 amirs, fort
          gujarat: amir, 2 troops
          malwa: 2 troops
      offer: build
      done: {vp: {bahmani: 4}}
      hints: You don't need Control to Build, only an Amir.
      solution: gujarat
      wrong: maharashtra
      miss: Each Fort scores 1, and a Province holds only one.
      then: A Fort scores even where you are outnumbered, and Build costs nothing.

    - id: influence
      you: vijayanagara
      teaches: [temple, influence, migrate]
      text: >-
        Now you are Vijayanagara, whose Structure is the Temple. Each southern faction scores its Controlled Prosperity, its
        Structures and its Influence, from 0 to 4. Migrate moves Rajas to a neighbouring Province. If a Bahmani piece is
        there, 1 more Resource shifts Influence your way.
      goal: Gain 1 Influence.
      rule: "5.3"
      position:
        resources: {vijayanagara: 2}
        influence: {bahmani: 1}
        spaces:
          karnataka: raja, temple
          maharashtra: 2 amirs
          tamilakam: troop
      offer: migrate
      done: {influence: {vijayanagara: 1}}
      hints: First tap where the Raja is going, then where it comes from.
      solution: [maharashtra, karnataka, shift]
      wrong: [tamilakam, karnataka]
      miss: The shift needs a Bahmani piece in the destination, and you must choose to pay for it.
      then: You gained a point, and the Bahmanis lost one.

    - id: tribute
      you: delhi
      teaches: [governor, demand-obedience]
      text: >-
        Now you are Delhi. You score every Tributary Province, and start with all 18 Prosperity. Control earns you nothing.
        But where you have Control and a Governor, shown as a pawn under your counter, Demand Obedience makes the Province
        Tributary again.
      goal: Go from 14 points to 16.
      rule: "5.1"
      position:
        spaces:
          malwa: independent, 2 troops, governor, rebelling amir
          gujarat: independent, 4 troops
      offer: demand_obedience
      done: {vp: {delhi: 16}}
      hints: You Control both. Which has a Governor?
      solution: malwa
      wrong: gujarat
      miss: Delhi scores a Province only while it is Tributary.
      then: Delhi's game is to lose Provinces slowly, and to win some back.

    - id: the-capital
      you: delhi
      teaches: [mongol-invader, conscript, mountain-passes]
      text: >-
        Delhi has a second worry: the red Mongols, who come down from Mountain Passes to storm the capital. The Conscript
        Command raises up to 5 Troops in the capital, or 1 in a Tributary Province.
      goal: Have 6 Troops in the capital, Delhi.
      rule: "3.2.1"
      position:
        resources: {delhi: 1}
        spaces: {mountain_passes: 3 mongols, punjab: 4 mongols, delhi: troop, malwa: troop}
      offer: conscript
      done: {pieces: {delhi: {troop: 6}}}
      hints: Tap the space named Delhi, and take all that you can.
      solution: [delhi, 5]
      wrong: malwa
      miss: Conscript raises Troops only in the space that you pay for, and how many depends on the space.
      then: Every Troop that guards the north is one less to hold the south.

    - id: three-points
      you: vijayanagara
      text: Your Build places a Temple where you have a Raja. It is a piece as well as a point. You have 1 Resource, and time for two actions.
      goal: Score 3 points.
      rule: "5.3"
      position:
        dynasty: tughlaq
        resources: {vijayanagara: 1}
        spaces:
          karnataka: 2 rajas, 2 troops
          tamilakam: 2 rajas, troop
      offer: [rebel, build]
      turns: 2
      done: {vp: {vijayanagara: 3+}}
      hints:
        - Tamilakam and a Temple make only 2 points.
        - A Temple would break the tie in Karnataka.
      solution: [build, karnataka, rebel, karnataka]
      wrong: [rebel, tamilakam, build, tamilakam]
      miss: A Temple scores 1, and a Province its Prosperity. A new Temple counts towards the majority at once.
      then: One Temple scored a point, and won you the majority for two more.
