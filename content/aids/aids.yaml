# One-screen aids. `points` names the open points (tutor/vijayanagara/open_points.py) that a line rests on.
- id: delhi
  title: Delhi Sultanate
  sections:
    "Commands: 1 Resource a space":
      - {name: Conscript, rule: "3.2.1", text: "Place up to 5 Troops in Delhi, 2 at a Qasbah, or 1 in another Tributary Province."}
      - {name: March, rule: "3.2.2", text: "Move any of your adjacent Units into each destination. Each Unit moves once."}
      - name: Govern
        rule: "3.2.3"
        points: [govern]
        text: >-
          Anywhere but an Independent Province that you don't Control. Place a Governor, or use one already there
          to remove up to 2 Obedient Units and/or place a Qasbah.
      - name: Attack
        rule: "3.2.4"
        points: [delhi_target, defenders_flip]
        text: >-
          Target a faction with a Rebelling Unit or a lone Structure there; its Units turn Rebelling. Up to 2 Units
          support from one adjacent Qasbah space.
    "Decrees: free, wholly before or after the Command":
      - {name: Collect Tribute, rule: "4.2.1", text: "Gain 2 Cavalry, and Resources for half the Tributary Prosperity, rounded down."}
      - {name: Campaign, rule: "4.2.2", text: "Move Units up to 3 spaces along one route, picking up and dropping off."}
      - name: Demand Obedience
        rule: "4.2.3"
        text: >-
          Provinces that you Control, with a Governor, turn Tributary and their Amirs and Rajas Obedient. Gain their
          Prosperity in Resources.
    Also:
      - {name: Pass, rule: "2.3.6", text: Gain 3 Resources.}
      - {name: Score, rule: "5.1", text: "Tributary Prosperity. After Timur, add 3 less the Invaders in Delhi (−3 at worst)."}
- id: bahmani
  title: Bahmani Kingdom
  sections:
    "Commands: 1 Resource a Province":
      - {name: Rally, rule: "3.3.1", text: "Where you have a piece, or in Maharashtra: 1 Amir, +1 in Maharashtra, +1 with Control."}
      - name: Migrate
        rule: "3.3.2"
        text: >-
          Up to 3 adjacent Amirs enter each destination; in a Tributary one they turn Obedient. If one holds a
          Vijayanagara piece, you may pay 1 more, once: your Influence +1, theirs −1.
      - name: Rebel
        rule: "3.3.3"
        text: >-
          In a Tributary Province where you outnumber all others together, turn Rebelling and take Control. Not
          until the first Succession, unless a card says so.
      - name: Attack
        rule: "3.3.4"
        text: >-
          Up to 2 Amirs support from one adjacent Fort Province. Against Delhi, you turn Rebelling. Against
          Vijayanagara, fewer losses wins an Influence shift.
    "Decrees: free, wholly before or after the Command":
      - {name: Trade, rule: "4.3.1", text: "1 Resource for each Province with your piece. Cavalry: 1 at Influence 0, 2 at 1–2, 3 at 3–4."}
      - {name: Build, rule: "4.3.2", text: "Place a Fort in one Province with an Amir and no Fort. It needs no Control."}
      - name: Conspire
        rule: "4.3.3"
        text: >-
          In up to 2 Provinces with your piece, replace a Governor with an Amir. At Influence 2+, Rajas and adjacent
          Provinces count too.
    Also:
      - {name: Pass, rule: "2.3.6", text: Gain 1 Resource.}
      - {name: Score, rule: "5.2", text: Controlled Prosperity + Forts + Influence.}
- id: vijayanagara
  title: Vijayanagara Empire
  sections:
    "Commands: 1 Resource a Province":
      - {name: Rally, rule: "3.4.1", text: "Where you have a piece, or in Karnataka: 1 Raja, +1 in Karnataka, +1 with a Temple, +1 with Control."}
      - name: Migrate
        rule: "3.4.2"
        text: >-
          Up to 3 adjacent Rajas enter each destination; in a Tributary one they turn Obedient. If one holds a
          Bahmani piece, you may pay 1 more, once: your Influence +1, theirs −1.
      - name: Rebel
        rule: "3.4.3"
        text: >-
          In a Tributary Province where you outnumber all others together, turn Rebelling and take Control. Not
          until the first Succession, unless a card says so.
      - name: Attack
        rule: "3.4.4"
        text: >-
          1 Raja may support from one adjacent Temple Province. Against Delhi, you turn Rebelling. Against the
          Bahmanis, fewer losses wins an Influence shift.
    "Decrees: free, wholly before or after the Command":
      - {name: Tax, rule: "4.4.1", text: "Gain Resources: Controlled Prosperity + Temples."}
      - {name: Build, rule: "4.4.2", text: "Place a Temple in one Province with a Raja and no Temple. It needs no Control."}
      - name: Compel
        rule: "4.4.3"
        text: >-
          In one Province with or next to your piece, place up to 2 Rajas or move them in from one neighbour. At
          Influence 2+, gain 1 Cavalry and you may remove an enemy Unit; if it is Delhi's, those Rajas turn Rebelling.
    Also:
      - {name: Pass, rule: "2.3.6", text: Gain 1 Resource.}
      - {name: Score, rule: "5.3", text: Controlled Prosperity + Temples + Influence.}
- id: mongols
  title: The Mongols
  sections:
    "On an Invasion card: its faction directs two, repeats allowed":
      - name: Amass
        rule: "3.5.1"
        text: >-
          Place 3 Invaders in Mountain Passes, or all that are Available. Any over 4 there spill into Punjab, and any
          over 4 in Punjab into Delhi.
      - {name: Advance, rule: "3.5.2", text: "Move one or more Invaders from Mountain Passes to Punjab, or from Punjab to Delhi."}
      - name: Attack and Plunder
        rule: "3.5.3"
        points: [plunder]
        text: >-
          Battle in one space. Each surviving Invader costs Delhi 1 Resource (never below 3), and Troops from the
          Provinces: 1 each in Punjab, 2 each in Delhi. Invaders over 3 there then leave.
    Then:
      - {name: Compromising Gifts, rule: "2.4", text: "The director may give up 1 Influence for 2 Resources and 2 Cavalry."}
    In battle:
      - {name: Dice, rule: "3.5.3", points: [mongol_dice], text: "4 attacking, {four_dice_in_delhi? in Delhi too|but 3 in Delhi}; 2 defending."}
      - {name: Charge, rule: "1.10", text: "One free each battle, making a hit if it can. They never Screen."}
    Timur:
      - {name: First card, rule: "2.6", text: "Half the Available Invaders, rounded down, go to Mountain Passes."}
      - name: Second card
        rule: "2.6"
        points: [timur, final_plunder]
        text: >-
          Battle in Mountain Passes, then Punjab, all surviving Units moving on; then in Delhi until a side is gone.
          {final_plunder? Each round in Delhi costs Resources, as Plunder does|No Plunder}. The game ends.
- id: turn
  title: Turns and battles
  sections:
    "On each Event card, Eligible factions go in flag order":
      - {name: Command and Decree, rule: "2.3.3", text: "One faction only. It sits out the next Event."}
      - name: Event, or a Command alone
        rule: "2.3.4"
        text: "One faction only. It sits out the next Event, unless it executed a Stay Eligible Event."
      - {name: Limited Command, rule: "2.3.5", text: "One space, no Decree. Stay Eligible."}
      - {name: Pass, rule: "2.3.6", text: "Delhi gains 3 Resources, the others 1. Stay Eligible."}
    A battle:
      - {name: Roll, rule: "3.2.4", points: [fort_dice], text: "The attacker rolls 4 dice, or 3 against Bahmanis with a Fort. The defender rolls 2."}
      - name: Cavalry
        rule: "1.10"
        text: >-
          The attacker spends first. A token Charges (lower your die by 1) or Screens (remove an enemy die that isn't a 1).
      - {name: Hits, rule: "1.10", text: "A die hits if it is no higher than your Units in the battle. A 6 misses unless Charged down to a hit."}
      - {name: Losses, rule: "1.10", points: [attacker_losses], text: "One piece a hit, chosen by its owner{units_only_losses? , but never the attacker's Structure|}. Both sides lose at once."}
    Always:
      - name: Control
        rule: "1.7"
        text: "More pieces than all others together, in an Independent Province. Your Amirs or Rajas there turn Rebelling."
      - {name: Victory, rule: "5.0", text: "Most points after Timur. Resources break a tie."}
