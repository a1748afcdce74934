- id: first-game
  title: Your first game
  summary: The real set-up, and three things that will surprise you.
  terms: [dynasty, cavalry, mongol-invasion]
  recap:
    - Nobody can Rebel in the first quarter of the deck, unless an Event says so. Spread out and Build.
    - Cavalry changes dice after the roll, and the south steers the Mongols.
    - Your player aid has your other Decrees. The game ends without warning, somewhere in the last quarter.
  tasks:
    - id: opening
      you: bahmani
      teaches: dynasty
      text: >-
        This is the real set-up. You already have the majority in Maharashtra. But the game opens under the Khalji Dynasty,
        when nobody may Rebel. That lasts for a quarter of the deck.
      goal: Score your first point.
      rule: "3.3.3"
      points: setup
      position: {start: setup, card: 3}
      offer: [rally, rebel, build]
      done: {vp: {bahmani: 1+}}
      hints: A Structure scores anywhere.
      solution: [command_and_decree, build, maharashtra]
      wrong: [limited, rebel]
      miss: With Rebel locked, points come from Structures and Influence. More Units score nothing.
      then: Spend the first quarter on Structures, Influence and numbers. Delhi spends it placing Governors.

    - id: cavalry
      you: delhi
      teaches: [cavalry, charge, screen]
      text: >-
        Delhi starts with 2 Cavalry tokens, and everyone can earn more. After the roll, each token either Charges one of
        your dice down by 1, or Screens an enemy die away. You have 3 Units here.
      goal: Remove both Amirs, and lose nothing.
      rule: "1.10"
      position:
        resources: {delhi: 1}
        cavalry: {delhi: 2}
        spaces: {malwa: "3 troops, 2 rebelling amirs"}
      opening:
        - delhi: [attack, malwa]
      dice: {delhi: [2, 4, 6, 6], bahmani: [2, 5]}
      done: {pieces: {malwa: {troop: 3, amir: 0}}}
      hints: One token turns your 4 into a hit. The other takes away their hit.
      solution: [charge_4, screen_2]
      wrong: [charge_4, screen_5]
      miss: >-
        A die hits if it is no higher than its side's number of Units. A token helps only if it makes or stops a hit.
      then: The attacker spends first, then the defender. A 1 can never be Screened.

    - id: mongols
      you: vijayanagara
      teaches: [mongol-invasion, amass, attack-and-plunder]
      text: >-
        Nobody plays the Mongols. On a Mongol Invasion card, the southern faction shown gives them two Commands. Amass adds
        3 red Invaders in Mountain Passes. Attack and Plunder fights Delhi, then robs it.
      goal: Cost Delhi some Resources.
      rule: "2.4"
      points: plunder
      position: {start: setup, card: invasion_vijayanagara}
      focus: [mountain_passes, punjab, delhi]
      turns: 2
      dice: {mongols: [2, 3, 5, 6], delhi: [4, 5]}
      done: {resources: {delhi: 11-}}
      hints: There are no Invaders yet. Bring some, then use them.
      solution: [amass, attack_and_plunder, mountain_passes]
      wrong: [amass, amass]
      miss: Only Plunder costs Delhi Resources, and it needs Invaders on the map.
      then: Each surviving Invader took 1 Resource. Nearer the capital they take Troops from the Provinces too.

    - id: a-strong-start
      you: vijayanagara
      text: You are Vijayanagara, at the foot of the map. It is the first card of the game, and you act first. Nobody can Rebel yet.
      goal: Score 2 points with a Command and a Decree.
      rule: "5.3"
      points: [setup, influence_shifts]
      position: {start: setup, card: 13}
      offer: [rally, migrate, rebel, tax, build]
      done: {vp: {vijayanagara: 2+}}
      hints:
        - A Decree can score one point, and a Command the other.
        - Build a Temple, then Migrate to some Amirs and pay for the shift.
      solution: [command_and_decree, build, karnataka, migrate, maharashtra, karnataka, done, done, shift]
      wrong: [command_and_decree, build, karnataka, done]
      miss: With Rebel locked, only Temples and Influence score. A turn has room for one Command and one Decree.
      then: "A Temple and an Influence: two points that needed no Control at all."
