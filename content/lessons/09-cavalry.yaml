- id: cavalry
  title: Cavalry
  summary: Change the dice after they land.
  terms: [cavalry, charge, screen]
  recap:
    - After the roll, a token either Charges one of your dice down by 1, or Screens an enemy die away.
    - A 1 can't be Screened. The attacker spends first, and the defender has the last word.
    - There are ten tokens in all. When the pool is empty, you take from another player.
  tasks:
    - id: charge
      you: bahmani
      teaches: [cavalry, charge]
      text: >-
        Cavalry tokens are spent after both sides have rolled. A Charge lowers one of your own dice by 1.
        You are attacking with 3 Amirs, so 3 or less hits. You have 1 token.
      goal: Remove both Troops.
      rule: "1.10"
      position:
        resources: {bahmani: 1}
        cavalry: {bahmani: 1}
        spaces: {gujarat: "3 amirs, 2 troops"}
      opening:
        - bahmani: [attack, gujarat]
      dice: {bahmani: [2, 4, 6, 6], delhi: [5, 6]}
      done: {pieces: {gujarat: {troop: 0}}}
      hints: Which die missed by only 1?
      solution: charge_4
      wrong: charge_6
      miss: A Charge lowers one die by 1. It hits only if it is then no higher than your number of Units.
      then: The 4 became a 3, and a miss became a hit.

    - id: charge-twice
      you: bahmani
      text: You may Charge the same die again and again, a token each time. You have 3 Amirs and 2 tokens.
      goal: Score 2 hits.
      rule: "1.10"
      position:
        resources: {bahmani: 1}
        cavalry: {bahmani: 2}
        spaces: {gujarat: "3 amirs, 3 troops"}
      opening:
        - bahmani: [attack, gujarat]
      dice: {bahmani: [1, 5, 6, 6], delhi: [5, 6]}
      done: {hits: {bahmani: 2}}
      hints: Put both tokens into the die that is nearest to hitting.
      solution: [charge_5, charge_4]
      wrong: [charge_6, charge_5]
      miss: Each token lowers a die by 1, and a die hits only once it is no higher than your number of Units.
      then: Two tokens for one hit is dear. Sometimes it buys a Province.

    - id: screen
      you: vijayanagara
      teaches: screen
      text: >-
        A token can Screen instead: it takes one enemy die out of the battle, unless that die shows 1.
        Delhi has scored 2 hits on you, and you have 1 token.
      goal: Keep Control of Karnataka.
      rule: "1.10"
      position:
        resources: {delhi: 1}
        cavalry: {vijayanagara: 1}
        spaces: {karnataka: "independent, 4 rajas, 2 troops"}
      opening:
        - delhi: [attack, karnataka]
      dice: {delhi: [1, 2, 5, 6], vijayanagara: [6, 6]}
      done: {control: {karnataka: vijayanagara}}
      hints: Take away a die that hits. Only one of the two can be Screened.
      solution: screen_2
      wrong: screen_1
      miss: A Screen saves a piece only if the die that it takes was a hit. Control needs the majority afterwards.
      then: Three Rajas against two Troops. The Province is still yours.

    - id: attacker-first
      you: bahmani
      text: >-
        The attacker does all its spending first, and then the defender does. You have 1 hit so far.
        But Delhi holds a token, and will Screen that hit if it can.
      goal: Remove the Governor.
      rule: "1.10"
      position:
        resources: {bahmani: 1}
        cavalry: {bahmani: 1, delhi: 1}
        spaces: {malwa: "2 amirs, governor"}
      opening:
        - bahmani: [attack, malwa]
      dice: {bahmani: [2, 5, 6, 6], delhi: [5, 6]}
      rivals: screen_2
      done: {pieces: {malwa: {governor: 0}}}
      hints: Which die can't be Screened?
      solution: charge_2
      wrong: done
      miss: The defender spends after you, and can Screen any die but a 1.
      then: Charging a 2 to a 1 adds no hit, but it makes that hit safe.

    - id: empty-pool
      you: bahmani
      teaches: cavalry-pool
      text: >-
        Spent tokens go back to a shared pool of ten. When you gain Cavalry and the pool is empty, you take it from another
        player. At Influence 1, your Trade gains 2 tokens.
      goal: Leave Delhi with no Cavalry.
      rule: "1.10"
      points: empty_pool
      position:
        influence: {bahmani: 1}
        cavalry: {delhi: 2, vijayanagara: 8}
        spaces: {maharashtra: "3 amirs, 3 troops"}
      focus: [maharashtra]
      offer: trade
      done: {cavalry: {delhi: 0}}
      hints: You choose for each token.
      solution: [delhi, delhi]
      wrong: [vijayanagara, delhi]
      miss: With the pool empty, each token comes from the player that you choose.
      then: A hoard of tokens is never quite safe.

    - id: charge-or-screen
      you: bahmani
      text: >-
        Delhi attacks your Fort with 4 Troops and 2 more in support, and will take its losses from the support.
        You have 1 token. A Charge would add a hit, and a Screen would save a piece.
      goal: Don't let Delhi take Control.
      rule: "1.10"
      position:
        resources: {delhi: 1}
        cavalry: {bahmani: 1}
        spaces:
          madhyadesh: independent, 4 troops, 4 amirs, fort
          malwa: 2 troops, qasbah
      opening:
        - delhi: [attack, madhyadesh, malwa, 2]
      dice: {delhi: [2, 5, 6], bahmani: [2, 5]}
      rivals: supporting_troop
      done: {control: {madhyadesh: none}}
      hints:
        - Either way, Delhi will still have 4 Troops in Madhyadesh.
        - So you need to keep 4 pieces.
      solution: [screen_5, rebelling_amir]
      wrong: [charge_5, rebelling_amir, rebelling_amir]
      miss: Control counts only the pieces left in the Province. Hits on supporters change nothing there.
      then: Four against four. A Charge would only have killed a supporter in Malwa.
