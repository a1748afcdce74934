- id: mongols
  title: The Mongols
  summary: Nobody plays them, but the south steers them.
  terms: [mongol-invasion, attack-and-plunder, amass]
  recap:
    - On a Mongol Invasion card, the southern faction shown gives the Mongols exactly two Commands.
    - Amass adds 3 Invaders, Advance moves them one step, and Attack and Plunder drains Delhi.
    - That faction may then give up 1 Influence for Gifts. Nobody's Eligibility changes.
  tasks:
    - id: amass
      you: bahmani
      teaches: [mongol-invasion, amass]
      text: >-
        Some cards are Mongol Invasions. The southern faction shown gives the Mongols two Commands, and may repeat one.
        Amass adds 3 Invaders to Mountain Passes. Any beyond 4 spill into Punjab, and from there into Delhi.
      goal: Have 4 Invaders in Mountain Passes and 2 in Punjab.
      rule: "3.5.1"
      position:
        card: invasion_bahmani
        spaces: {punjab: 3 troops, delhi: 3 troops}
      focus: [mountain_passes, punjab, delhi]
      turns: 2
      done: {pieces: {mountain_passes: {invader: 4}, punjab: {invader: 2}}}
      hints: That is 6 Invaders in all.
      solution: [amass, amass]
      wrong: [amass, advance, mountain_passes, 2]
      miss: Each Amass adds 3 Invaders, and only those beyond 4 spill over.
      then: Six were too many for Mountain Passes, so two spilled over.

    - id: advance
      you: bahmani
      teaches: [advance, punjab]
      text: >-
        Advance moves any number of Invaders one step, from Mountain Passes to Punjab or from Punjab to Delhi.
        Troops don't stop them. You have two Commands.
      goal: Get 5 Invaders into Delhi.
      rule: "3.5.2"
      position:
        card: invasion_bahmani
        spaces: {mountain_passes: 3 mongols, punjab: "2 mongols, 4 troops", delhi: troop}
      turns: 2
      done: {pieces: {delhi: {invader: 5+}}}
      hints: Gather them in Punjab first.
      solution: [advance, mountain_passes, 3, advance, punjab, 5]
      wrong: [advance, punjab, 2, advance, mountain_passes, 3]
      miss: >-
        One Advance moves Invaders from one space, by one step. Those that have just arrived can go on with the next.
      then: They are at the gates, but both Commands are spent. The next Invasion can Plunder the capital.

    - id: plunder
      you: bahmani
      teaches: attack-and-plunder
      text: >-
        Attack and Plunder first fights any Delhi pieces in the space. Each surviving Invader then costs Delhi 1 Resource,
        but can't take its last 3. In Punjab each also removes 1 Troop from the Provinces, and in Delhi 2.
        One Command is left.
      goal: Empty Malwa of Troops.
      rule: "3.5.3"
      points: plunder
      position:
        card: invasion_bahmani
        part: 1
        resources: {delhi: 9}
        spaces: {mountain_passes: 4 mongols, punjab: 3 mongols, delhi: mongol, malwa: "3 troops, amir"}
      done: {pieces: {malwa: {troop: 0}}}
      hints: Plunder in Mountain Passes takes no Troops. Which of the other two takes 3?
      solution: [attack_and_plunder, punjab]
      wrong: [attack_and_plunder, mountain_passes]
      miss: Plunder takes 1 Troop for each Invader in Punjab, 2 for each in Delhi, and none in Mountain Passes.
      then: A raid in the north emptied a garrison in the south. After Plunder, Invaders beyond 3 in the space go home.

    - id: delhi-chooses
      you: delhi
      text: >-
        Now you are Delhi. Two Invaders have Plundered Punjab, and you choose which 2 Troops to lose from the Provinces.
      goal: Give nobody a majority to Rebel with.
      rule: "3.5.3"
      position:
        dynasty: tughlaq
        resources: {delhi: 6, bahmani: 2, vijayanagara: 2}
        spaces:
          punjab: 2 mongols
          gujarat: 2 troops, 2 amirs
          malwa: 3 troops, 2 amirs
          madhyadesh: troop, amir, raja
          maharashtra: 3 troops, 3 amirs
      opening:
        - mongols: [attack_and_plunder, punjab]
      done: {cannot: [bahmani rebel, vijayanagara rebel]}
      hints: A tie is enough for you, and the Amirs and Rajas count against each other.
      solution: [malwa, madhyadesh]
      wrong: [malwa, malwa]
      miss: A faction can Rebel where it outnumbers all the others together. A tie stops it.
      then: In Madhyadesh your two enemies hold each other down.

    - id: gifts
      you: vijayanagara
      teaches: compromising-gifts
      text: >-
        After the two Commands, the directing faction may accept Compromising Gifts: it loses 1 Influence, and gains
        2 Resources and 2 Cavalry. You are broke, and Karnataka is ready to rise.
      goal: Be able to Rebel on your next turn.
      rule: "2.4"
      position:
        card: invasion_vijayanagara
        part: 2
        dynasty: tughlaq
        influence: {vijayanagara: 1}
        spaces: {karnataka: "4 rajas, troop"}
      done: {can: vijayanagara rebel karnataka}
      hints: Rebel costs 1 Resource.
      solution: accept
      wrong: decline
      miss: Rebel costs 1 Resource, and an Invasion gives you only one chance to gain any.
      then: The Gifts cost a point, and may send Units back to the track. Here they buy two points.

    - id: open-the-way
      you: bahmani
      text: >-
        All of Delhi's Troops are in Malwa, so that is where Plunder will take them from. You have both Mongol Commands.
      goal: Leave yourself the majority in Malwa.
      rule: "3.5.3"
      position:
        card: invasion_bahmani
        resources: {delhi: 8}
        spaces:
          mountain_passes: 3 mongols
          punjab: 2 mongols
          delhi: mongol
          malwa: 8 troops, 3 amirs
      turns: 2
      done: {majority: {malwa: bahmani}}
      hints:
        - You need to remove 6 Troops. Two Plunders in Punjab remove only 4.
        - Each Invader in Delhi removes 2.
      solution: [advance, punjab, 2, attack_and_plunder, delhi]
      wrong: [attack_and_plunder, punjab, attack_and_plunder, punjab]
      miss: "Plunder takes more Troops nearer the capital: 1 for each Invader one step away, and 2 for each in it."
      then: This is why Delhi can't leave its capital empty.
