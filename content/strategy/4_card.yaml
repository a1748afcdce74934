- id: card
  name: The card
  summary:
    id: card-plan
    title: Playing the card
    says: >-
      On each card, take a Command and a Decree unless the Event is one of your good ones, or one space is all that
      you need. Our strong computer took both on {takes_command_and_decree} of its turns, the Event on {takes_event},
      and a Limited Command on {takes_limited}.
    about: card, turn, strategy, tips, advice, play well, play better, beginner
  sections:
    Which box to take:
      - id: full-turn
        title: A Command and a Decree.
        says: >-
          The Decree is worth sitting out the next card. A seat that never took a Command with a Decree lost
          {no_decree} points of lead.
        holds: [no_decree > 0]
        table:
          - [Points more than a Pass, Delhi, Bahmani, Vijaya.]
          - [Command and Decree, "{worth_command_and_decree_delhi}", "{worth_command_and_decree_bahmani}", "{worth_command_and_decree_vijayanagara}"]
          - [Limited Command, "{worth_limited_delhi}", "{worth_limited_bahmani}", "{worth_limited_vijayanagara}"]
        about: decree, full turn
      - id: take-the-event
        title: The Event.
        says: >-
          Look hardest at the Event when the Command and Decree are gone, as few Events beat them. Our strong computer then
          took it on {takes_event_second} of its turns, and otherwise on {takes_event_first}.
        holds: [takes_event_second > takes_event_first]
        about: event
      - id: go-limited
        title: A Limited Command.
        says: >-
          Go Limited when one space does the job, such as an Influence shift or one Rebel, as you stay Eligible. Our
          strong computer did so on {takes_limited} of its turns, and took a full Command without a Decree on {takes_command}.
        holds: [takes_limited > takes_command]
        about: limited, limited command
      - id: pass
        title: Pass.
        says: >-
          Hardly ever Pass: a Limited Command keeps you Eligible too. Our strong computer Passed on {takes_pass} of its turns.
        holds: [takes_limited > takes_pass]
        about: pass
    When will a Rebel stick?:
      - id: when-to-rebel
        title: With numbers, or late.
        says: >-
          Rebel where you lead by three pieces or more: {sticks_3} of such Provinces were still the rebel's at the end,
          against {sticks_1} with a lead of one. A thin majority lasts more often in the last quarter, and our trial
          found no clear cost in waiting until then.
        table:
          - [Still held at the end, Lead of 1 or 2, 3 or more]
          - [Rebel in quarter 2, "{sticks_thin_2}", "{sticks_wide_2}"]
          - [Rebel in quarter 3, "{sticks_thin_3}", "{sticks_wide_3}"]
          - [Rebel in quarter 4, "{sticks_thin_4}", "{sticks_wide_4}"]
        holds: [sticks_3 > sticks_1, sticks_thin_4 > sticks_thin_2, sticks_thin_4 > sticks_thin_3]
        about: rebel, rebellion
    When is an Attack worth it?:
      - id: when-to-attack
        title: When you have the Cavalry.
        says: >-
          Attack when you have more Cavalry than the defender, or neither has any. Three Units win the majority from three
          {even_3_with_0_0} of the time with no Cavalry, {even_3_with_2_0} with 2 against none, and {even_3_with_0_2}
          with none against 2. A Fort makes it worse.
        table:
          - [Units, No Cavalry, You have 2, They have 2]
          - [2 against 2, "{even_2_with_0_0}", "{even_2_with_2_0}", "{even_2_with_0_2}"]
          - [3 against 3, "{even_3_with_0_0}", "{even_3_with_2_0}", "{even_3_with_0_2}"]
          - [4 against 4, "{even_4_with_0_0}", "{even_4_with_2_0}", "{even_4_with_0_2}"]
          - [5 against 5, "{even_5_with_0_0}", "{even_5_with_2_0}", "{even_5_with_0_2}"]
        holds: [even_3_with_0_0 > even_3_with_0_2]
        about: attack, fight, battle
    What does it cost to break the advice?:
      - id: trials
        title: We made the computer try.
        says: >-
          A cost no bigger than its ± is unproven: it may be nothing. The games are few, so even the others are rough.
        table:
          - [A seat that never…, Points of lead lost]
          - [Rebels before the last quarter, "{late_rebel}"]
          - [Takes a Command and a Decree, "{no_decree}"]
          - [Takes the Event, "{no_event}"]
          - [Goes Limited, "{no_limited}"]
          - [Builds a Fort, "{no_forts}"]
          - [Builds a Temple, "{no_temples}"]
          - [Demands Obedience, "{no_demand}"]
          - [Conscripts after half-time, "{no_late_conscript}"]
