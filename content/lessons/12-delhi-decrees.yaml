- id: delhi-decrees
  title: Delhi's Decrees
  summary: Collect, Campaign, and bring Provinces back.
  terms: [campaign, demand-obedience, collect-tribute]
  recap:
    - Collect Tribute pays half the Tributary Prosperity, rounded down, and 2 Cavalry.
    - Campaign moves one column up to three spaces, picking up and dropping off Units.
    - Demand Obedience restores every Province that you pick with your Control and a Governor, and pays its Prosperity.
  tasks:
    - id: demand
      you: delhi
      text: >-
        Demand Obedience can restore several Provinces at once, if each has your Control and a Governor. It pays you their
        Prosperity in Resources, and turns the Amirs and Rajas there Obedient.
      goal: Gain 3 Resources.
      rule: "4.2.3"
      position:
        spaces:
          malwa: independent, 2 troops, governor, 2 rebelling amirs
          gujarat: independent, troop, governor, rebelling amir, fort
          madhyadesh: independent, governor
      offer: demand_obedience
      done: {resources: {delhi: 3}}
      hints: A lone Governor is a majority in an empty Province.
      solution: [malwa, madhyadesh]
      wrong: gujarat
      miss: Demand Obedience pays the Prosperity of each Province that it restores, and can restore several at once.
      then: Malwa's Amirs are Obedient again, where your Governor can remove them.

    - id: collect
      you: delhi
      text: >-
        Collect Tribute pays half the Prosperity of all Tributary Provinces, rounded down, and gives you 2 Cavalry.
        That Prosperity is 14 now. You will get a Decree on each of your next two turns.
      goal: Reach 10 Resources, with Malwa Tributary.
      rule: "4.2.1"
      position:
        spaces:
          malwa: independent, 2 troops, governor
          maharashtra: independent, 3 amirs
      offer: [collect_tribute, demand_obedience]
      turns: 2
      done: {resources: {delhi: 10+}, control: {malwa: tributary}}
      hints: Malwa pays tribute only once it is back.
      solution: [demand_obedience, malwa, collect_tribute]
      wrong: [collect_tribute, demand_obedience, malwa]
      miss: Collect Tribute counts only the Provinces that are Tributary at that moment.
      then: Two for Malwa, then half of 16. Each lost Province costs you income as well as points.

    - id: campaign
      you: delhi
      teaches: campaign
      text: >-
        The Campaign Decree moves one column of Units up to three spaces, at no cost. Tap its origin, then each stop.
        Enemies don't block the road.
      goal: Bring 3 Troops to Karnataka.
      rule: "4.2.2"
      points: campaign
      position:
        spaces:
          delhi: 3 troops
          maharashtra: independent, 4 amirs
          karnataka: independent, 2 rajas
      focus: [delhi, rajput_kingdoms, jaunpur, gujarat, malwa, madhyadesh, gondwana, maharashtra, andhra, karnataka]
      offer: campaign
      done: {pieces: {karnataka: {troop: 3}}}
      hints: Only the road through Malwa and Maharashtra is short enough.
      solution: [delhi, malwa, 3, maharashtra, 3, karnataka, 3]
      wrong: [delhi, jaunpur, 3, gondwana, 3, andhra, 3]
      miss: A Campaign goes three steps at most, each to an adjacent space. Units left behind go no further.
      then: From the capital to the far south, in one Decree.

    - id: pick-up
      you: delhi
      text: At each stop, Units may join the column or stay behind. So the longer road can be the stronger one.
      goal: Take Control of Maharashtra.
      rule: "4.2.2"
      points: campaign
      position:
        spaces:
          delhi: 2 troops
          malwa: troop
          gujarat: 2 troops
          maharashtra: independent, 4 amirs
      offer: campaign
      done: {control: {maharashtra: delhi}}
      hints: You need all 5 Troops. Find a road of three steps that meets them all.
      solution: [delhi, malwa, 2, gujarat, 3, maharashtra, 5]
      wrong: [delhi, malwa, 2, maharashtra, 3, done]
      miss: Control takes more pieces than all the others. Only Units on the column's road can join it.
      then: Five against four, with no dice. Now you only lack a Governor.

    - id: one-turn
      you: delhi
      text: You are first on the card, with 1 Resource. You get one Command and one Decree.
      goal: Make Maharashtra Tributary this turn.
      rule: "4.1"
      position:
        card: 8
        resources: {delhi: 1}
        spaces:
          maharashtra: independent, 2 troops, 3 amirs
          malwa: governor, troop
      offer: [conscript, march, govern, campaign, demand_obedience]
      done: {control: {maharashtra: tributary}}
      hints:
        - Your Decree must be Demand Obedience, so you can't Campaign.
        - March the Troop and the Governor in first.
      solution: [command_and_decree, march, maharashtra, malwa, 1, 1, demand_obedience, maharashtra]
      wrong: [command_and_decree, campaign, malwa, maharashtra, 1, 1, done, demand_obedience]
      miss: Demand Obedience needs your Control and a Governor there already, and a turn has only one Decree.
      then: March, then Demand Obedience, wins a Province back with no dice. The south should watch every Governor next door.
