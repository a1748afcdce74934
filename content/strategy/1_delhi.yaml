- id: delhi
  name: Delhi
  summary:
    id: delhi-plan
    title: Playing Delhi
    says: >-
      As Delhi, expect to lose about half of your Provinces, take some back late, and keep an army for Timur.
      Delhi's winners ended with {winning_prosperity_delhi} of the 18 Prosperity, and gained
      {winning_timur_delhi} points from Timur.
    about: delhi
  sections:
    The plan, by quarter:
      - id: delhi-quarter-1
        title: 1. Place Governors.
        says: >-
          While nobody can Rebel without an Event, put Governors among the Amirs and Rajas and thin them out. Our
          strong computer Governed on {delhi_govern_1} of its turns in the first quarter, and on {delhi_govern_4} in the last.
        holds: [delhi_govern_1 > delhi_govern_4]
        about: govern, governor
      - id: delhi-quarter-2
        title: 2. Collect, and let some go.
        says: >-
          Collect Tribute while it still pays, and don't chase every rebel. Even Delhi's winners fell from
          {pace_1_delhi} points to {pace_2_delhi} in the second quarter.
        about: collect tribute
      - id: delhi-quarter-3
        title: 3. Rebuild the army.
        says: >-
          Replace what the Mongols took, with Timur in mind. Our strong computer Conscripted most in the third
          quarter, on {delhi_conscript_3} of its turns.
        holds: [delhi_conscript_3 > delhi_conscript_2]
        about: conscript
      - id: delhi-quarter-4
        title: 4. Take Provinces back.
        says: >-
          March in with a Governor and Demand Obedience in the same turn, when your rivals have little time to reply.
          Our strong computer did so on {delhi_demand_obedience_4} of its turns in the last quarter, and on
          {delhi_demand_obedience_2} in the second.
        holds: [delhi_demand_obedience_4 > delhi_demand_obedience_2]
        about: demand obedience, retake, take back, march
    How many Units hold Delhi against Timur?:
      - id: hold-delhi
        title: Two for each Invader.
        says: >-
          Against 10 of Timur's Invaders, {hold_10_with_0} Units in Delhi win the full +3 nine times in ten. With 4
          Cavalry, {hold_10_with_4} are enough. He came with {timur_invaders} Invaders on average.
        table:
          - [Invaders, No Cavalry, 2 Cavalry, 4 Cavalry]
          - [6, "{hold_6_with_0}", "{hold_6_with_2}", "{hold_6_with_4}"]
          - [8, "{hold_8_with_0}", "{hold_8_with_2}", "{hold_8_with_4}"]
          - [10, "{hold_10_with_0}", "{hold_10_with_2}", "{hold_10_with_4}"]
          - [12, "{hold_12_with_0}", "{hold_12_with_2}", "{hold_12_with_4}"]
        about: timur, mongols, invaders, hold delhi, defend delhi, how many units hold
      - id: stand-in-delhi
        title: Stand together, in Delhi.
        says: >-
          Against 9 of Timur's Invaders, with 2 Cavalry, 9 Units average {timur_home} points if all are in Delhi,
          {timur_forward} in the Mountain Passes, and {timur_spread} if spread along his route.
        holds: [timur_home > timur_forward, timur_forward > timur_spread]
        about: timur, mongols, invaders, defend; where, punjab, mountain passes, spread
    What to fear:
      - id: delhi-fears-bahmani
        title: "From the Bahmanis: Conspire."
        says: >-
          It cost Delhi {governors_lost_to_bahmani_conspire} Governors a game. Keep a spare in Delhi, where it can't reach.
      - id: delhi-fears-vijayanagara
        title: "From Vijayanagara: Rebel."
        says: >-
          It Rebelled in {provinces_lost_to_vijayanagara_rebel} Provinces a game, while Compel took only
          {governors_lost_to_vijayanagara_compel} Governors. Watch its majorities.
    A winning score:
      - id: delhi-score
        title: Aim for 12.
        says: >-
          Counting Timur, Delhi won {wins_high_delhi} of the games that it ended on 12 or more, {wins_middle_delhi} on
          10 or 11, and {wins_low_delhi} on less.
        holds: [wins_high_delhi > wins_middle_delhi, wins_middle_delhi > wins_low_delhi]
        about: score, points, vp; delhi
  openings:
    - id: delhi-governors
      title: Governors first.
      says: >-
        Place all four spare Governors at once. Leaving Events aside, our strong computer opened with Govern in
        {opens_delhi_govern} of its games.
      about: opening, open, first turn, first move, start; delhi
      steps:
        - delhi: [govern, gujarat, place_governor, madhyadesh, place_governor, bengal, place_governor, tamilakam, place_governor, malwa, place_qasbah, done]
          say: Govern in five Provinces. Four get a Governor, and the one already in Malwa places a Qasbah.
          expect: {resources: {delhi: 7}, available: {governor: 0}, pieces: {malwa: {qasbah: 1}}}
        - delhi: [govern, madhyadesh, obedient_amir, obedient_amir, done, gujarat, obedient_amir, done, tamilakam, obedient_raja, done, done]
          say: On your next turn they go to work, unless the Bahmanis have Conspired against them first.
          expect: {pieces: {madhyadesh: {amir: 0}, gujarat: {amir: 0}, tamilakam: {raja: 0}}}
        - delhi: [collect_tribute]
          say: Collect Tribute in the same turn. With every Province Tributary, it pays 9 Resources and 2 Cavalry.
          expect: {resources: {delhi: 13}, cavalry: {delhi: 4}}
    - id: delhi-campaign
      title: Sit on Maharashtra.
      says: >-
        Campaign into the Bahmanis' home, and Conscript behind the army. Our strong computer opened so in
        {opens_delhi_conscript_campaign} of its games.
      about: campaign
      steps:
        - delhi: [campaign, punjab, delhi, 4, malwa, 4, maharashtra, 6, 0]
          say: Four Troops leave Punjab and pick up two in Malwa. The Amirs in Maharashtra have lost their majority.
          expect: {majority: {maharashtra: delhi}, pieces: {maharashtra: {troop: 6}, punjab: {troop: 0}}}
        - delhi: [conscript, delhi, 5, andhra, 2, gondwana, 1, tamilakam, 1, gujarat, 1, done]
          say: Conscript all ten Available Troops in the same turn. Punjab is open now, so five of them go to Delhi.
          expect: {available: {troop: 0}, pieces: {delhi: {troop: 9}}, resources: {delhi: 7}}
  blunders:
    - id: no-governor
      title: Retaking a Province without a Governor.
      says: >-
        Control alone scores Delhi nothing. A Delhi that never Demanded Obedience lost {no_demand} points of lead.
      holds: [no_demand > 0]
      task: You are Delhi, with a Command and a Decree. Win back the 2 points of Gujarat.
      position:
        start: setup
        dynasty: tughlaq
        spaces: {gujarat: "independent, 2 rebelling amirs"}
      blunder:
        - delhi: [march, gujarat, malwa, 3, 0, done, done]
          say: Three Troops take Control. With no Governor there you can't Demand Obedience, and your score stays at 16.
          expect: {control: {gujarat: delhi}, cannot: [delhi demand_obedience gujarat], vp: {delhi: 16}}
      better:
        - delhi: [march, gujarat, malwa, 3, 1, done, done]
          say: The Governor Marches with the Troops, at no extra cost.
        - delhi: [demand_obedience, gujarat]
          say: Demand Obedience in the same turn, for 2 points and 2 Resources.
          expect: {control: {gujarat: tributary}, vp: {delhi: 18}}
    - id: idle-governor
      title: Leaving a Governor idle among Amirs.
      says: >-
        Use him before they do. Govern removed {amirs_lost_to_delhi_govern} Amirs a game, and Conspire removed
        {governors_lost_to_bahmani_conspire} Governors.
      task: You are Delhi, with a Limited Command, and the Bahmanis act next. Keep Madhyadesh.
      position:
        start: setup
        dynasty: tughlaq
        spaces: {madhyadesh: "troop, governor, 2 amirs"}
      blunder:
        - delhi: [limited, conscript, delhi, 5]
          say: Two pieces against two looks safe, so you Conscript in Delhi.
        - bahmani: [conspire, madhyadesh, obedient_amir]
          say: Conspire turns the Governor into an Amir.
        - bahmani: [rebel, madhyadesh, done]
          say: With three pieces against one, they Rebel in the same turn.
          expect: {control: {madhyadesh: bahmani}}
      better:
        - delhi: [limited, govern, madhyadesh, obedient_amir, obedient_amir, done]
          say: Govern removes both Amirs. Below Influence 2, the Bahmanis can't Conspire where they have no piece.
          expect: {cannot: [bahmani conspire madhyadesh, bahmani rebel madhyadesh]}
    - id: empty-capital
      title: Chasing a point while Timur gathers.
      says: >-
        Against 9 Invaders, with 2 Cavalry, 4 Units in Delhi average {timur_few} points from Timur and 9 Units
        average {timur_home}. No Province scores as much as that gap.
      holds: [timur_home > timur_few]
      task: You are Delhi, with a Command and a Decree. Timur may come on the next card. What is worth most?
      position:
        start: setup
        dynasty: tughlaq
        spaces:
          mountain_passes: 9 mongols
          punjab: empty
          jaunpur: 2 troops, governor
          gondwana: independent, rebelling amir
      blunder:
        - delhi: [march, gondwana, jaunpur, 2, 1, done, done]
        - delhi: [demand_obedience, gondwana]
          say: Gondwana brings 1 point. But four Troops face nine Invaders, and Timur will almost surely cost you 3.
          expect: {control: {gondwana: tributary}, pieces: {delhi: {delhi: 4}}}
      better:
        - delhi: [conscript, delhi, 5, done]
          say: Five more Troops in Delhi gain about 3 points against Timur.
          expect: {pieces: {delhi: {troop: 9}}}
        - delhi: [collect_tribute]
          say: Collect Tribute adds 2 Cavalry, which do the work of two or three more Units.
          expect: {cavalry: {delhi: 4}}
