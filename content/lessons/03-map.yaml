- id: map
  title: The map
  summary: Who can get where, and what is in the way.
  terms: [adjacency, vindhya-range, city]
  recap:
    - Spaces are adjacent if they share a border, or meet at a corner.
    - The Vindhya Range cuts Malwa off from Gondwana, and Jaunpur from Madhyadesh.
    - Delhi, Punjab and Mountain Passes are not Provinces. No Amir or Raja goes there.
  tasks:
    - id: next-door
      you: delhi
      teaches: [adjacency, march]
      text: >-
        Spaces that touch are adjacent, even at a corner, unless the mountains in the middle part them. Delhi's March
        Command brings any number of Units into a space from adjacent ones. Tap the destination first, then where they come
        from.
      goal: March 3 Troops into Malwa.
      rule: "3.2.2"
      points: map
      position:
        resources: {delhi: 1}
        spaces: {delhi: 3 troops, punjab: 3 troops, malwa: 2 amirs}
      offer: march
      done: {pieces: {malwa: {troop: 3}}}
      hints: Tap Malwa, then the space with Troops that touches it.
      solution: [malwa, delhi, 3]
      wrong: [malwa, punjab]
      miss: A March brings Units only into the space that you tap first, and only as many as you choose.
      then: >-
        Moving in starts no fight. Amirs and Rajas move only among the Provinces, never into the three northern spaces.

    - id: corners
      you: delhi
      teaches: city
      text: >-
        A City is a dot where Provinces meet. No piece stands on it. Provinces that meet there are all adjacent,
        even those that touch only at the corner.
      goal: March 2 Troops into Orissa.
      rule: "1.3.5"
      position:
        resources: {delhi: 1}
        spaces: {madhyadesh: 2 troops, jaunpur: 2 troops, orissa: raja}
      focus: [madhyadesh, jaunpur, orissa, andhra]
      offer: march
      done: {pieces: {orissa: {troop: 2}}}
      hints: Find the City of Warangal. Which Provinces touch it?
      solution: [orissa, madhyadesh, 2]
      wrong: [orissa, jaunpur]
      miss: Units March only from adjacent spaces, and meeting at a City is enough.
      then: Madhyadesh and Orissa meet at Warangal. So do Gondwana and Andhra.

    - id: vindhya
      you: delhi
      teaches: vindhya-range
      text: >-
        The mountains in the middle are the Vindhya Range. They are the one corner that can't be crossed.
        You have time for two Marches.
      goal: Get both Troops from Malwa to Gondwana.
      rule: "1.3.6"
      position:
        resources: {delhi: 2}
        spaces: {malwa: 2 troops, gondwana: amir}
      focus: [malwa, jaunpur, madhyadesh, gondwana]
      offer: march
      turns: 2
      done: {pieces: {gondwana: {troop: 2}}}
      hints: Go around, through Jaunpur or Madhyadesh.
      solution: [jaunpur, malwa, 2, gondwana, jaunpur, 2]
      wrong: gondwana
      miss: Each March moves a Unit one step, and no step crosses the Range.
      then: Either way round takes two Marches. The Range also parts Jaunpur from Madhyadesh.

    - id: not-provinces
      you: bahmani
      teaches: punjab
      text: >-
        Delhi, Punjab and Mountain Passes are not Provinces. They have no Prosperity, nobody Controls them, and only Delhi
        and the Mongols may enter. You are the Bahmanis, with time to Migrate twice.
      goal: Get your Amir to Jaunpur.
      rule: "1.3.3"
      points: map
      position:
        resources: {bahmani: 2}
        spaces: {rajput_kingdoms: amir, malwa: 3 troops}
      focus: [rajput_kingdoms, delhi, malwa, jaunpur]
      offer: migrate
      turns: 2
      done: {pieces: {jaunpur: {amir: 1}}}
      hints: The capital is closed to you. Enemy Troops don't block a Province.
      solution: [malwa, rajput_kingdoms, jaunpur, malwa]
      wrong: delhi
      miss: Each Migrate moves an Amir one step, from Province to Province.
      then: The Troops in Malwa couldn't stop you passing through.

    - id: gather
      you: delhi
      text: >-
        You have 1 Resource, which pays for one destination. But Units may come to it from every adjacent space.
      goal: Take Control of Madhyadesh.
      rule: "3.2.2"
      points: map
      position:
        resources: {delhi: 1}
        spaces:
          madhyadesh: independent, 3 amirs
          jaunpur: 4 troops
          gujarat: 2 troops
          orissa: troop
          malwa: troop
          bengal: 2 troops
      offer: march
      done: {control: {madhyadesh: delhi}}
      hints:
        - You need 4 Troops, and those in Jaunpur are behind the Range.
        - Gujarat, Malwa and Orissa all touch Madhyadesh.
      solution: [madhyadesh, gujarat, 2, malwa, orissa]
      wrong: [madhyadesh, jaunpur]
      miss: Control takes more pieces than all the others. One March may draw on every adjacent space.
      then: Three origins for 1 Resource. You pay for destinations only.
