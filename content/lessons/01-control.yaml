- id: control
  title: Control and Rebel
  summary: Outnumber everyone else, and the land is yours.
  terms: [control, rebel]
  recap:
    - Control means more pieces than all the others together. A tie is not enough.
    - Nobody Controls a Tributary Province. Rebel there first, which takes the same majority.
    - A southern faction scores the Prosperity of each Province that it Controls.
  tasks:
    - id: first-rebellion
      you: bahmani
      teaches: [tributary, rebel, control]
      text: >-
        You are the Bahmanis. Each counter shows a number of pieces: yours are turquoise, Delhi's black. A Province starts
        Tributary, paying Delhi. Where you outnumber everyone else, you can Rebel, and only then have Control. Rebel is locked for the
        first quarter of a game. Here, that is over.
      goal: Rebel in a Province.
      rule: "3.3.3"
      position:
        dynasty: tughlaq
        resources: {bahmani: 1}
        spaces: {malwa: "3 amirs, troop", gujarat: "amir, 2 troops"}
      offer: rebel
      done: {control: {malwa: bahmani}}
      hints: Compare the two counters in each Province.
      solution: malwa
      wrong: gujarat
      miss: To Rebel, you need more pieces in the Province than everyone else together.
      then: Three against one. Malwa stops paying Delhi, and the turquoise banner shows your Control.

    - id: all-the-others
      you: bahmani
      teaches: [amir, troop, raja]
      text: >-
        Your pieces are Amirs, and Delhi's are Troops. The yellow ones are the Rajas of Vijayanagara, your southern rival.
        You need more pieces than all the others together. A tie is not enough.
      goal: Rebel in the one Province where you can.
      rule: "1.7"
      position:
        dynasty: tughlaq
        resources: {bahmani: 1}
        spaces:
          gujarat: 2 amirs, 2 troops
          maharashtra: 3 amirs, 2 troops, raja
          madhyadesh: 2 amirs, raja
      offer: rebel
      done: {control: {madhyadesh: bahmani}}
      hints: In each Province, add the Troops and the Rajas together.
      solution: madhyadesh
      wrong: maharashtra
      miss: Both rivals count against you, added together, and a tie is not enough.
      then: Two against one. In Maharashtra you had the biggest group, but only three against three.

    - id: structures-count
      you: bahmani
      teaches: [unit, structure, fort]
      text: >-
        Amirs, Rajas and Troops are Units: they move and fight. A building on top of a counter is a Structure, which stays
        put. Yours is the Fort. A Structure is a piece too, so the counter's number includes it.
      goal: Rebel where your pieces outnumber Delhi's.
      rule: "1.7"
      position:
        dynasty: tughlaq
        resources: {bahmani: 1}
        spaces:
          malwa: 3 amirs, 2 troops, qasbah
          maharashtra: 2 amirs, fort, 2 troops
      offer: rebel
      done: {control: {maharashtra: bahmani}}
      hints: Both Provinces have a Structure. In which is your number the higher?
      solution: maharashtra
      wrong: malwa
      miss: Structures count as pieces, for you and against you.
      then: Two Amirs and the Fort beat two Troops. In Malwa, Delhi's Structure made it a tie.

    - id: paying
      you: bahmani
      teaches: [command, resources, prosperity]
      text: >-
        Rebel is a Command. One Command can reach several Provinces, for 1 Resource each. Resources are your money, and you
        have 2. The numeral by a Province's name is its Prosperity: the points, or VP, that it scores while you Control it.
      goal: Score 4 points.
      rule: "3.1"
      points: map
      position:
        dynasty: tughlaq
        resources: {bahmani: 2}
        spaces:
          gujarat: 2 amirs, troop
          madhyadesh: 4 amirs
          maharashtra: 3 amirs, 2 rajas
      offer: rebel
      done: {vp: {bahmani: 4}}
      hints: You can pay for two of the three. Look at the numeral by each name.
      solution: [gujarat, maharashtra]
      wrong: [madhyadesh, gujarat]
      miss: A Province scores its Prosperity, however many pieces you have there. Each one costs 1 Resource.
      then: >-
        You gained 4 points, and Delhi lost the same 4. Tap any “Not checked” to see why.

    - id: already-independent
      you: bahmani
      teaches: [independent, uncontrolled, rally]
      text: >-
        A Province that has stopped paying Delhi is Independent, and flies a banner. There, Control simply goes to whoever
        has the majority. Andhra is tied, so it is Uncontrolled: its banner is white. Rally adds an Amir where you have a
        piece.
      goal: Take Control of Andhra.
      rule: "1.7"
      position:
        dynasty: tughlaq
        resources: {bahmani: 1}
        spaces: {andhra: "independent, 2 amirs, 2 rajas"}
      focus: [andhra, maharashtra]
      offer: [rally, rebel]
      done: {control: {andhra: bahmani}}
      hints: Rebel is only for Tributary Provinces. Here you just need one more piece.
      solution: [rally, andhra]
      wrong: rebel
      miss: In an Independent Province, Control takes more pieces than all the others together.
      then: No Rebel was needed. In an Independent Province, Control changes as soon as the numbers do.

    - id: two-steps
      you: bahmani
      text: You have 2 Resources, and time for two Commands. A Command goes on until you tap Done or run out of Resources.
      goal: Score 2 points.
      rule: "3.3.3"
      position:
        dynasty: tughlaq
        resources: {bahmani: 2}
        spaces:
          gujarat: 2 amirs, troop, raja
          malwa: amir, 2 troops
          madhyadesh: 2 amirs, troop
          maharashtra: 2 troops
      offer: [rally, rebel]
      turns: 2
      done: {vp: {bahmani: 2+}}
      hints:
        - Madhyadesh is ready to Rebel, but it is worth only 1.
        - Where would one more Amir break a tie? Rally there, tap Done, then Rebel.
      solution: [rally, gujarat, done, rebel, gujarat]
      wrong: [rebel, madhyadesh, rally, gujarat]
      miss: Rebel needs the majority first, and each Province in each Command costs 1 Resource.
      then: "Grow first, then Rebel: that is the southern factions' whole plan."
