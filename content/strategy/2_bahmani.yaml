- id: bahmani
  name: Bahmani
  summary:
    id: bahmani-plan
    title: Playing the Bahmanis
    says: >-
      As the Bahmanis, win the race for Influence, Trade for Cavalry, and fight with it. Their winners averaged
      {winning_prosperity_bahmani} points from Provinces, {winning_influence_bahmani} from Influence and
      {winning_structures_bahmani} from Forts.
    about: bahmani
  sections:
    The plan, by quarter:
      - id: bahmani-quarter-1
        title: 1. Spread, shift and Build.
        says: >-
          Migrate to the Rajas and pay for the Influence shift, and Build a Fort when you have a Decree. Our strong
          computer Migrated on {bahmani_migrate_1} of its turns in the first quarter, and Built on {bahmani_build_1}.
        about: fort, build
      - id: bahmani-quarter-2
        title: 2. Reach Influence 2.
        says: >-
          Influence 2 frees two Amirs and lets Conspire reach Rajas. Bahmanis who had it by half-time won
          {wins_with_influence_bahmani} of their games, and the others {wins_without_influence_bahmani}.
        holds: [wins_with_influence_bahmani > wins_without_influence_bahmani]
        about: influence, shift, migrate
      - id: bahmani-quarter-3
        title: 3. Trade, then Attack.
        says: >-
          Trade pays for the Attack and brings the Cavalry that wins it. Our strong computer Traded on
          {bahmani_trade_3} of its turns in the third quarter, and Attacked on {bahmani_attack_3}.
        about: trade
      - id: bahmani-quarter-4
        title: 4. Cash in.
        says: >-
          Conspire to make a majority, Rebel wherever you have one, and Build. Our strong computer Rebelled on
          {bahmani_rebel_4} of its turns in the last quarter, and on {bahmani_rebel_2} in the second.
        holds: [bahmani_rebel_4 > bahmani_rebel_2]
        about: conspire
    What to fear:
      - id: bahmani-fears-delhi
        title: "From Delhi: Govern."
        says: >-
          It removed {amirs_lost_to_delhi_govern} Amirs a game, and Delhi's Attacks only {amirs_lost_to_delhi_attack}.
          Conspire against a Governor who stands with your Obedient Amirs.
        holds: [amirs_lost_to_delhi_govern > amirs_lost_to_delhi_attack]
      - id: bahmani-fears-vijayanagara
        title: "From Vijayanagara: the shift."
        says: >-
          Its Migrations took {influence_lost_to_vijayanagara_migrate} Influence a game from the Bahmanis. Keep
          2 Resources to shift back.
    A winning score:
      - id: bahmani-score
        title: Aim for 12.
        says: >-
          The Bahmanis won {wins_high_bahmani} of the games that they ended on 12 or more, {wins_middle_bahmani} on
          10 or 11, and {wins_low_bahmani} on less. Their winners had {pace_2_bahmani} at half-time.
        holds: [wins_high_bahmani > wins_middle_bahmani, wins_middle_bahmani > wins_low_bahmani]
        about: score, points, vp; bahmani
  openings:
    - id: bahmani-shift
      title: The quick shift.
      says: >-
        A Limited Migrate buys a point of Influence and keeps you Eligible. Leaving Events aside, our strong computer
        opened so in {opens_bahmani_limited_shift} of its games.
      about: opening, open, first turn, first move, start; bahmani
      steps:
        - bahmani: [limited, migrate, andhra, madhyadesh, done, shift]
          say: One Amir joins the Rajas in Andhra, and you pay for the shift. You are still Eligible for the next card.
          expect: {influence: {bahmani: 1}, resources: {bahmani: 4}}
        - bahmani: [migrate, karnataka, maharashtra, done, orissa, madhyadesh, done, done, shift]
          say: On that card, spread to two more Provinces and shift again. Influence 2 frees two Amirs.
          expect: {influence: {bahmani: 2}, resources: {bahmani: 1}}
        - bahmani: [trade]
          say: Trade in the same turn. Six Provinces pay 6 Resources, and you gain 2 Cavalry.
          expect: {resources: {bahmani: 7}, cavalry: {bahmani: 2}}
    - id: bahmani-fort
      title: Rally and a Fort.
      says: >-
        Thicken the Provinces that you mean to Rebel in, and score at once. Our strong computer opened so in
        {opens_bahmani_rally_build} of its games.
      steps:
        - bahmani: [rally, maharashtra, 2, gujarat, 1, madhyadesh, 1, done]
          say: Rally in three Provinces. You now have the majority in Gujarat and Madhyadesh too.
          expect: {majority: {gujarat: bahmani, madhyadesh: bahmani}, resources: {bahmani: 3}}
        - bahmani: [build, gondwana]
          say: Build in the same turn. The Fort is a point, and it counts for Trade even if its Amir leaves.
          expect: {vp: {bahmani: 1}}
  blunders:
    - id: thin-rebellion
      title: Rebelling only where you are thin.
      says: >-
        A Province taken by one piece was still the rebel's at the end {sticks_1} of the time. Taken by three or
        more, it was {sticks_3}.
      holds: [sticks_3 > sticks_1]
      task: You are the Bahmanis, with a Limited Command, and Delhi acts next. Take 2 points that will last.
      position:
        start: setup
        dynasty: tughlaq
        spaces:
          gujarat: troop, 2 amirs
          malwa: 2 troops, governor
          madhyadesh: 2 amirs
          andhra: qasbah, 2 rajas
          maharashtra: 4 amirs, fort
      blunder:
        - bahmani: [limited, rebel, gujarat]
          say: You Rebel in Gujarat, two pieces against one, with a Governor next door.
        - delhi: [march, gujarat, malwa, 2, 1, done, done]
        - delhi: [demand_obedience, gujarat]
          say: Delhi Marches in and Demands Obedience. It has its points back, and 2 Resources as well.
          expect: {control: {gujarat: tributary}}
      better:
        - bahmani: [limited, rebel, maharashtra]
          say: Maharashtra is worth the same 2 points, and you have five pieces there.
        - delhi: [march, maharashtra, malwa, 2, 1, gujarat, 1]
          say: Even with every Unit next to it, Delhi brings only four.
          expect: {control: {maharashtra: bahmani}}
    - id: no-shift
      title: Saving a Resource on the shift.
      says: >-
        One Resource gains you a point and can cost Vijayanagara one. The Bahmanis' winners ended with
        {winning_influence_bahmani} Influence, of a possible 4.
      task: You are the Bahmanis, with a Limited Command, and both Influence markers are at 1. Get ahead.
      position:
        start: setup
        influence: {bahmani: 1, vijayanagara: 1}
      blunder:
        - bahmani: [limited, migrate, andhra, maharashtra, done, no_shift]
          say: You Migrate to Andhra and keep the Resource. The scores stay level.
          expect: {vp: {bahmani: 1, vijayanagara: 1}}
      better:
        - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
          say: The same move with the shift puts you 2 points ahead, and Conspire can now replace Rajas.
          expect: {vp: {bahmani: 2, vijayanagara: 0}, can: [bahmani conspire karnataka]}
    - id: attack-before-trade
      title: Attacking before you Trade.
      says: >-
        Three Amirs win the majority from three Troops {even_3_with_0_0} of the time. With 2 Cavalry against none,
        it is {even_3_with_2_0}.
      holds: [even_3_with_2_0 > even_3_with_0_0]
      task: You are the Bahmanis, with a Command and a Decree, and nobody has Cavalry. Take Control of Gujarat.
      position:
        start: setup
        dynasty: tughlaq
        cavalry: {delhi: 0}
        influence: {bahmani: 1}
        spaces: {gujarat: "independent, 3 troops, 3 rebelling amirs"}
      blunder:
        - bahmani: [attack, gujarat, delhi]
          dice: [3, 4, 5, 6, 2, 5]
          say: You Attack first. Each side scores one hit, and nobody has Control.
          expect: {control: {gujarat: none}, hits: {bahmani: 1, delhi: 1}}
      better:
        - bahmani: [trade]
          say: Trade first, for 2 Cavalry.
          expect: {cavalry: {bahmani: 2}}
        - bahmani: [attack, gujarat, delhi]
          dice: [3, 4, 5, 6, 2, 5]
        - bahmani: [charge_4, screen_2]
          say: On the same dice, Charge the 4 and Screen Delhi's 2. Gujarat is yours, with no loss.
          expect: {control: {gujarat: bahmani}, hits: {bahmani: 2, delhi: 0}}
