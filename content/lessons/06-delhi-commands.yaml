- id: delhi-commands
  title: Delhi's Commands
  summary: Raise Troops, move them, and keep the Provinces quiet.
  terms: [govern, conscript, march]
  recap:
    - Conscript places up to 5 Troops in the capital, 2 at a Qasbah, or 1 in a Tributary Province.
    - March moves any number of Units one step, each Unit once.
    - Govern places a Governor, or uses one to remove up to 2 Obedient Units and place a Qasbah.
  tasks:
    - id: conscript
      you: delhi
      teaches: qasbah
      text: >-
        Conscript raises 1 Troop in any Tributary Province, even an empty one. Delhi's Structure, the Qasbah, raises up to 2
        wherever it stands. You have 2 Resources.
      goal: Raise 3 Troops in the three Provinces of the far south.
      rule: "3.2.1"
      position:
        resources: {delhi: 2}
        spaces:
          andhra: independent, qasbah, 2 rajas
          karnataka: independent, 2 rajas
          tamilakam: raja
      offer: conscript
      done: {pieces: {andhra: {troop: 2}, tamilakam: {troop: 1}}}
      hints: Karnataka is Independent and has no Qasbah. The other two will do.
      solution: [andhra, 2, tamilakam]
      wrong: karnataka
      miss: Each space costs 1 Resource. It gives up to 2 Troops with a Qasbah, or else 1 if it is Tributary.
      then: A Qasbah keeps recruiting even after its Province breaks away.

    - id: each-unit-once
      you: delhi
      text: >-
        One March can have several destinations, at 1 Resource each. But in any Command, each Unit is used only once.
        The Troops in the capital can't get to Madhyadesh this turn.
      goal: End with 2 Troops in Madhyadesh and 2 in Malwa.
      rule: "3.1"
      position:
        resources: {delhi: 2}
        spaces: {delhi: 2 troops, malwa: 2 troops, madhyadesh: 2 amirs}
      offer: march
      done: {pieces: {madhyadesh: {troop: 2}, malwa: {troop: 2}}}
      hints: Send Malwa's Troops on, and fill the gap from the capital.
      solution: [madhyadesh, malwa, 2, malwa, delhi, 2]
      wrong: [madhyadesh, delhi]
      miss: Each Unit moves one step in a March, but one March may have several destinations.
      then: Everyone moved one step, and the line moved south.

    - id: obedient
      you: delhi
      teaches: [govern, obedient, rebelling]
      text: >-
        Amirs and Rajas start Obedient, and turn Rebelling when they take Control. A tag under the counter counts the
        Rebelling ones. With the Govern Command, a Governor removes up to 2 Obedient Units from his space, with no dice.
      goal: Remove 2 Amirs.
      rule: "3.2.3"
      position:
        resources: {delhi: 1}
        spaces:
          malwa: governor, 2 amirs
          gujarat: governor, 2 rebelling amirs
      offer: govern
      done: {pieces: {malwa: {amir: 0}}}
      hints: Look for the Amirs with no tag under their counter.
      solution: [malwa, obedient_amir, obedient_amir]
      wrong: [gujarat, obedient_amir]
      miss: A Governor removes only Obedient Units, up to 2, one tap for each.
      then: Rebelling Units must be fought instead. On the real board they are the ones with their symbol up.

    - id: new-governor
      you: delhi
      text: >-
        Govern also places Governors, in a Province that is Tributary or that you Control. In each space you either place
        one or use one that was already there. Govern once and tap Done, then Govern again.
      goal: Remove 2 Amirs from Madhyadesh.
      rule: "3.2.3"
      position:
        resources: {delhi: 2}
        spaces: {madhyadesh: "troop, 3 amirs"}
      offer: govern
      turns: 2
      done: {pieces: {madhyadesh: {amir: 1}}}
      hints: Place a Governor and tap Done. Then Govern there again.
      solution: [madhyadesh, place_governor, done, madhyadesh, obedient_amir, obedient_amir]
      wrong: [madhyadesh, obedient_amir]
      miss: In each space, a Govern either places a Governor or uses one that was there before.
      then: A new Governor can't remove anyone until a later Govern, so the south gets a warning.

    - id: stop-the-rebellion
      you: delhi
      text: >-
        The Bahmanis are about to Rebel in Maharashtra, and you have 1 Resource. A Governor who is already in place
        may also found a Qasbah, in the same Govern.
      goal: Leave them unable to Rebel.
      rule: "3.2.3"
      position:
        dynasty: tughlaq
        resources: {delhi: 1, bahmani: 3}
        spaces:
          maharashtra: governor, troop, 5 amirs
          malwa: 2 troops
      offer: [conscript, march, govern]
      done: {cannot: bahmani rebel maharashtra}
      hints:
        - It is five against two. You need to close a gap of three.
        - Remove 2 Amirs, and place a Qasbah as well.
      solution: [govern, maharashtra, obedient_amir, obedient_amir, place_qasbah]
      wrong: [march, maharashtra, malwa, 2]
      miss: They can Rebel while they have more pieces than you. Structures count, and a tie stops them.
      then: Three against three. Delhi needs only a tie to keep a Province Tributary.
