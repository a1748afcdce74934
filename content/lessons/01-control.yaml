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
      teaches: [province, amir, troop, tributary, resources, rebel, control]
      text: >-
        You are the Bahmanis, and want to break away from Delhi. The turquoise pieces are your Amirs, and the grey cubes are
        Delhi's Troops. Each Province here is Tributary: it pays Delhi.
        Where you outnumber everyone else, you can spend 1 Resource, your money, to Rebel and take Control.
      goal: Rebel in a Province.
      rule: "3.3.3"
      position:
        dynasty: tughlaq
        resources: {bahmani: 1}
        spaces: {malwa: "3 amirs, troop", gujarat: "amir, 2 troops"}
      offer: rebel
      done: {control: {malwa: bahmani}}
      hints: Count the pieces in each Province. Where do you have more than Delhi?
      solution: malwa
      wrong: gujarat
      then: Three against one. Malwa stops paying Delhi, and your flag shows that you Control it. Your Amirs flip to their symbol, which matters later.

    - id: all-the-others
      you: bahmani
      teaches: raja
      text: >-
        The yellow pieces are the Rajas of Vijayanagara, your rival in the south. They count against you too.
        You need more pieces than all the others together, and a tie is not enough.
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
      then: Two against one. In Maharashtra you had the biggest group, but only three against three.

    - id: structures-count
      you: bahmani
      teaches: [unit, structure, fort, qasbah]
      text: >-
        Amirs, Rajas and Troops are Units: they move and fight. The discs are Structures, which stay put.
        Yours is the Fort, and Delhi's is the black Qasbah. For Control, a Structure counts just like a Unit.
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
      hints: Count the discs as well.
      solution: maharashtra
      wrong: malwa
      then: The Fort made it three against two. In Malwa, the Qasbah made it a tie.

    - id: paying
      you: bahmani
      teaches: [command, resources, prosperity]
      text: >-
        Rebel is a Command. One Command can reach several Provinces, for 1 Resource each. You have 2, shown as Res.
        The coins by a Province's name are its Prosperity: the points, or VP, that it scores while you Control it.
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
      hints: You can pay for two of the three. Pick the ones with two coins.
      solution: [gujarat, maharashtra]
      wrong: [madhyadesh, gujarat]
      then: You gained 4 points, and Delhi lost the same 4.

    - id: already-independent
      you: bahmani
      teaches: [independent, uncontrolled, rally]
      text: >-
        A Province that has stopped paying Delhi is Independent. There, Control simply goes to whoever has the majority.
        Andhra is tied, so it is Uncontrolled. Your Rally Command adds an Amir where you have a piece.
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
      then: "Grow first, then Rebel: that is the southern factions' whole plan."
