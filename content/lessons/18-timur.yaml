- id: timur
  title: Timur and the final score
  summary: The end comes without warning.
  terms: [timurid-invasion, victory]
  recap:
    - The first Timurid card gathers Invaders. The second brings the last battles, and ends the game.
    - Delhi's score changes by 3 minus the Invaders left in its capital, and never by worse than −3.
    - The most points win, and Resources break a tie.
  tasks:
    - id: no-tomorrow
      you: bahmani
      teaches: timurid-invasion
      text: >-
        The last quarter of the deck hides two Timurid cards. The first gathers Invaders in Mountain Passes. The second ends
        the game. The first is already out, so any turn may be your last.
      goal: Score 5 points this turn.
      rule: "2.6"
      position:
        seen: timur
        card: 3
        dynasty: tughlaq
        resources: {bahmani: 2}
        spaces:
          gujarat: 2 amirs, troop
          malwa: 2 amirs, 2 troops
      offer: [rally, rebel, build]
      done: {vp: {bahmani: 5+}}
      hints: Build first, where it breaks a tie.
      solution: [command_and_decree, build, malwa, rebel, malwa, gujarat]
      wrong: [limited, rebel, gujarat]
      miss: Points come from Controlled Prosperity and Structures. A new Structure counts towards the majority at once.
      then: Thin majorities are fine if nobody gets a turn to break them.

    - id: last-stand
      you: delhi
      text: >-
        Timur's Mongols fight in Mountain Passes, then Punjab, then in Delhi, {four_dice_in_delhi? always with 4 dice|there with only 3 dice},
        until one side is gone.{final_plunder?  Each round in Delhi costs Resources too.|}
        You gain 3 points, less 1 for each Invader left there, down to −3. You have 1 token, and the dice will repeat each round.
      goal: Leave at most 1 Invader in Delhi.
      rule: "5.1"
      points: [timur, mongol_dice, mongol_charge]
      position:
        card: second_timurid
        dynasty: tughlaq
        cavalry: {delhi: 1}
        spaces: {delhi: "3 troops, 3 mongols"}
      dice: {mongols: [1, 2, 3], delhi: [3, 4]}
      done: {pieces: {delhi: {invader: 1-}}, did: victory}
      hints: Surviving earns nothing. Only dead Invaders count.
      solution: charge_4
      wrong: screen_3
      miss: Delhi's points depend only on the Invaders left in the capital. Surviving Troops score nothing.
      then: You lost the capital, and still gained 2 points. The Mongols always get one free Charge, and never Screen.

    - id: fall-back
      you: delhi
      text: >-
        After each frontier battle, the surviving Units of both sides move on towards Delhi. Qasbahs stay behind.
        You have taken 1 hit in Punjab, and the dice will repeat.
      goal: End with no Invader in Delhi.
      rule: "2.6"
      points: timur
      position:
        card: second_timurid
        dynasty: tughlaq
        spaces: {punjab: "2 troops, qasbah, 2 mongols"}
      focus: [punjab, delhi]
      dice: {mongols: [1, 5, 6, 6], delhi: [2, 6]}
      done: {pieces: {delhi: {invader: 0}}, did: victory}
      hints: Which piece will be no use in the next battle?
      solution: qasbah
      wrong: troop
      miss: Only Units fall back to the capital, and the more you have there, the more of your dice hit.
      then: With no Invader left in the capital, you gain the full 3 points.

    - id: tiebreak
      you: vijayanagara
      text: >-
        Only one card is left, so it is the second Timurid. It will cost Delhi 3 points. You act last.
        You are level with the Bahmanis on points and on Resources, and Resources break a tie.
      goal: Win outright.
      rule: "5.0"
      position:
        seen: timur, 5 events
        card: 8
        acted: {delhi: command_and_decree, bahmani: command}
        dynasty: tughlaq
        resources: {vijayanagara: 4, bahmani: 4}
        influence: {bahmani: 1, vijayanagara: 3}
        spaces:
          delhi: 6 mongols
          gujarat: independent, 2 amirs
          malwa: independent, 2 amirs
          maharashtra: independent, 3 amirs
          andhra: independent, 2 rajas
          karnataka: independent, 3 rajas
          tamilakam: independent, 2 rajas
      offer: [rally]
      done: {winners: vijayanagara, did: victory}
      hints: More Rajas score nothing. What gains you a Resource?
      solution: pass
      wrong: [limited, rally, karnataka, 1]
      miss: Level on points, the faction with more Resources wins.
      then: Resources are not points, but they are the next best thing.

    - id: both-fronts
      you: delhi
      text: >-
        This is your last turn before Timur. The Bahmanis have 9 points, and more Resources than you. You have 6 points
        and 1 Resource. In each round you will roll 3 and 4, and the Mongols {four_dice_in_delhi? 1, 5, 6 and 6|1, 5 and 6}.
      goal: Win the game.
      rule: "5.1"
      points: timur
      position:
        seen: timur, 5 events
        card: 13
        acted: {vijayanagara: pass, bahmani: pass}
        dynasty: tughlaq
        resources: {delhi: 1, bahmani: 5}
        influence: {bahmani: 3}
        spaces:
          punjab: 4 mongols
          delhi: troop
          gujarat: independent, 2 amirs
          malwa: independent, 2 amirs
          maharashtra: independent, 3 amirs
          madhyadesh: independent, governor
          gondwana: independent, raja
          andhra: independent, 2 rajas
          karnataka: independent, 3 rajas
          tamilakam: independent, 2 rajas
      offer: [conscript, collect_tribute, demand_obedience]
      dice: {mongols: [1, 5, 6], delhi: [3, 4]}
      done: {winners: delhi, did: victory}
      hints:
        - Holding the capital is worth 3, which only makes it a tie.
        - Conscript in Delhi, and use your Decree for one more point.
      solution: [command_and_decree, demand_obedience, madhyadesh, conscript, delhi, 5]
      wrong: [limited, conscript, delhi, 5]
      miss: >-
        Delhi scores its Tributary Prosperity, plus 3, less 1 for each Invader left in the capital. Resources break a tie.
      then: Ten points to nine. Delhi needs both the capital and the Provinces.
