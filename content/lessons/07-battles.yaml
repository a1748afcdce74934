- id: battles
  title: Battles
  summary: Roll low, and bring more Units.
  terms: [attack, hit, support]
  recap:
    - The attacker rolls 4 dice, or 3 against a Fort. The defender rolls 2.
    - A die hits if it is no higher than your number of Units. A 6 misses, however many you have.
    - Each side picks its own losses, and they come off together.
  tasks:
    - id: attack
      you: delhi
      teaches: [attack, hit]
      text: >-
        Every faction has the Attack Command. The attacker rolls 4 dice and the defender 2, and each hit removes a piece.
        Delhi can't Attack Units that are all Obedient. In these lessons the dice are fixed.
      goal: Remove 2 Amirs.
      rule: "3.2.4"
      position:
        resources: {delhi: 1}
        spaces:
          malwa: 3 troops, 2 amirs
          gujarat: 3 troops, 2 rebelling amirs
      offer: attack
      dice: {delhi: [1, 3, 4, 6], bahmani: [4, 5]}
      done: {pieces: {gujarat: {amir: 0}}}
      hints: Attack the Amirs that have a tag under their counter.
      solution: gujarat
      wrong: malwa
      miss: Each hit removes one piece, and Delhi can't Attack Units that are all Obedient.
      then: >-
        With 3 Units you hit on 3 or less, so the 1 and the 3 were hits. Delhi can also Attack an unguarded Structure.

    - id: more-units
      you: bahmani
      text: >-
        A die hits if it is no higher than your number of Units in the battle. Structures don't count, and a 6 always misses.
        You will roll 3, 4, 4 and 6.
      goal: Score 3 hits.
      rule: "1.10"
      position:
        resources: {bahmani: 1}
        spaces:
          malwa: 3 amirs, fort, 3 troops
          gujarat: 4 amirs, 4 troops
      offer: attack
      dice: {bahmani: [3, 4, 4, 6], delhi: [5, 6]}
      done: {hits: {bahmani: 3}}
      hints: For the 4s to hit, you need 4 Units. A counter's number includes its Fort, which is not a Unit.
      solution: gujarat
      wrong: malwa
      miss: A die hits if it is no higher than your number of Units. Structures don't count.
      then: More Units never add dice. They make each die better. Attacking Delhi also turned your Amirs Rebelling.

    - id: support
      you: delhi
      teaches: support
      text: >-
        An attacker can take support from one adjacent space with its Structure: up to 2 Units from a Qasbah or a Fort,
        or 1 from a Temple. They count in the battle without moving. You will roll 3, 4, 4 and 6.
      goal: Clear the Amirs out of Madhyadesh.
      rule: "3.2.4"
      position:
        resources: {delhi: 1}
        spaces:
          madhyadesh: 2 troops, 3 rebelling amirs
          malwa: 3 troops, qasbah
          gujarat: 3 troops
      offer: attack
      dice: {delhi: [3, 4, 4, 6], bahmani: [5, 6]}
      done: {pieces: {madhyadesh: {amir: 0}}}
      hints: You need 4 Units. Which neighbour has a Qasbah?
      solution: [madhyadesh, malwa, 2]
      wrong: [madhyadesh, done]
      miss: A die hits if it is no higher than your number of Units, and each supporter adds to that number.
      then: Two Troops alone would have missed with every die.

    - id: losses
      you: bahmani
      text: >-
        Now you defend. Your Fort cut Delhi to 3 dice, but 2 of them hit. You choose which of your pieces to lose,
        and {units_only_losses? a defender's|a} Structure can go first or last.
      goal: Take your losses, and keep your 1 point.
      rule: "1.10"
      position:
        resources: {delhi: 1}
        spaces: {maharashtra: "4 troops, 2 rebelling amirs, fort"}
      opening:
        - delhi: [attack, maharashtra]
      dice: {delhi: [2, 4, 5], bahmani: [1, 6]}
      done: {vp: {bahmani: 1}}
      hints: Your point is the Fort.
      solution: [rebelling_amir, rebelling_amir]
      wrong: [fort]
      miss: You pick which pieces the hits remove. A Structure scores only while it is on the map.
      then: Both sides' losses come off together, so your Amirs still scored their hit.

    - id: lose-the-support
      you: delhi
      text: >-
        Supporters can be taken as losses too. You will roll 2, 4 and 6 against the Fort, and the Bahmanis will score 2 hits.
      goal: Take Control of Madhyadesh.
      rule: "3.2.4"
      position:
        resources: {delhi: 1}
        spaces:
          madhyadesh: independent, 4 troops, 4 amirs, fort
          malwa: 2 troops, qasbah
      offer: attack
      dice: {delhi: [2, 4, 6], bahmani: [2, 3]}
      done: {control: {madhyadesh: delhi}}
      hints:
        - The Bahmanis will have 3 pieces left, so you must keep all 4 Troops there.
        - The support adds no hit, but it can take the losses.
      solution: [madhyadesh, malwa, 2, supporting_troop, supporting_troop]
      wrong: [madhyadesh, done]
      miss: Control counts only the pieces left in the Province. Any Unit in the battle can be taken as a loss.
      then: Four against three. Malwa paid for it.
