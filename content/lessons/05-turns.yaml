- id: turns
  title: The card and the turn
  summary: Do a lot and sit out, or do a little and stay in.
  terms: [action-forks, eligible, limited-command]
  recap:
    - Each Event card gives the order of play, and has two forks, each for one faction only.
    - One fork is Command and Decree. The other is the Event, or a Command alone. Either usually costs you the next Event.
    - A Limited Command or a Pass is always open, and keeps you Eligible.
  tasks:
    - id: command-and-decree
      you: bahmani
      teaches: [decree, rally, build]
      text: >-
        This is the real set-up, and the game's first card. The biggest turn is one Command and one Decree, a special action
        that costs nothing. The Rally Command adds Amirs where you have a piece. The Build Decree places a Fort where you
        have an Amir.
      goal: Rally and Build in one turn.
      rule: "2.3.3"
      points: setup
      position: {start: setup, card: 3}
      offer: [rally, build]
      focus: [gujarat, madhyadesh, gondwana, maharashtra]
      done: {did: [bahmani rally, bahmani build]}
      hints: Choose Command and Decree. Rally in one Province and tap Done, then Build.
      solution: [command_and_decree, rally, maharashtra, 2, done, build, maharashtra]
      wrong: [limited, build]
      miss: Only one kind of turn allows both a Command and a Decree. Take both halves before you end it.
      then: "That was a whole turn, and your first point: every Fort scores 1, wherever it stands."

    - id: limited
      you: bahmani
      teaches: [event, eligible, limited-command]
      text: >-
        Most cards are Events, and their flags give the order of play. After a big turn, you sit out the next Event. A
        Limited Command is the small turn: it acts in one space, with no Decree, and you remain Eligible to act.
      goal: Take Malwa, and be Eligible for the next Event.
      rule: "2.3.5"
      position:
        card: 19
        dynasty: tughlaq
        resources: {bahmani: 3}
        spaces: {malwa: "3 amirs, troop"}
      offer: [rebel]
      done: {control: {malwa: bahmani}, eligible: {bahmani: true}}
      hints: You need only one space.
      solution: [limited, rebel, malwa]
      wrong: [command_and_decree, rebel, malwa]
      miss: A big turn costs you the next Event, however little you do with it. A small one doesn't.
      then: When one space is all you need, go Limited and act again on the next Event.

    - id: pass
      you: delhi
      teaches: [pass, ineligible]
      text: >-
        You can always Pass. Delhi then gains 3 Resources, and a southern faction gains 1. Only a big turn makes you
        Ineligible for the next Event. You are Delhi, and your treasury is empty.
      goal: Have 3 Resources, and be Eligible for the next Event.
      rule: "2.3.6"
      position:
        card: 9
        spaces: {delhi: 2 troops, malwa: 2 troops}
      offer: [conscript, march]
      done: {resources: {delhi: 3}, eligible: {delhi: true}}
      hints: With no Resources you can't pay for any Command.
      solution: pass
      wrong: limited
      miss: Commands cost Resources. A turn spent doing nothing earns some.
      then: A Pass pays Delhi three times what it pays anyone else.

    - id: income
      you: vijayanagara
      teaches: [collect-tribute, trade, tax]
      text: >-
        Each faction has a Decree that brings in Resources: Collect Tribute for Delhi, Trade for the Bahmanis, and Tax for
        you. Tax pays your Controlled Prosperity, plus 1 for each Temple. You have no Resources.
      goal: Rally this turn.
      rule: "4.1"
      position:
        card: 13
        spaces: {karnataka: "independent, 2 rajas, temple"}
      offer: [rally, tax]
      done: {did: vijayanagara rally}
      hints: The Decree may come before the Command.
      solution: [command_and_decree, tax, rally, karnataka, 4]
      wrong: [command_and_decree, rally]
      miss: A Command must be paid for when you take it. A Decree is free, and may come first.
      then: The Decree paid for the Command. It comes wholly before or wholly after, never in the middle.

    - id: the-other-fork
      you: vijayanagara
      teaches: [action-forks, shaded-and-unshaded, stay-eligible]
      text: >-
        Each card has two big turns, called forks, and each goes to one faction only. Delhi has taken Command and Decree.
        The other fork is the Event itself: you pick its shaded or its unshaded text.
      goal: Get a Temple on the map.
      rule: "2.3.4"
      points: event_text
      position:
        card: 22
        acted: {delhi: command_and_decree}
        resources: {vijayanagara: 2}
        spaces: {karnataka: 2 rajas}
      offer: [rally, build]
      done: {pieces: {karnataka: {temple: 1}}}
      hints: You can't have a Decree now. Read the card.
      solution: [event, unshaded, karnataka]
      wrong: command_and_decree
      miss: Each fork goes to one faction only. The Event does just what the text that you pick says.
      then: >-
        Anyone may pick either text. This card also says Stay Eligible, so taking its Event does not cost you the next one.

    - id: shut-out
      you: bahmani
      text: >-
        The Event's fork has a second use: a full Command with no Decree. That uses the fork up, so nobody gets the Event.
        Delhi acts after you. Read what the shaded text would do to you.
      goal: Rally in Maharashtra, and keep Bengal.
      rule: "2.3.4"
      points: event_text
      position:
        card: 19
        resources: {bahmani: 1}
        spaces: {bengal: "independent, 2 amirs", maharashtra: amir}
      offer: [rally]
      rivals: [event, shaded, "4", bengal, pass]
      done: {control: {bengal: bahmani}, pieces: {maharashtra: {amir: 2+}}}
      hints:
        - If you leave the Event's fork open, Delhi takes Bengal back.
        - Choose "Command, no Decree".
      solution: [command, rally, maharashtra, 2]
      wrong: [limited, rally, maharashtra, 2]
      miss: The Event stays open to those behind you until someone uses its fork, in either of its two ways.
      then: You gave up your next turn to bury an Event. Before choosing, always check what you leave to those behind you.
