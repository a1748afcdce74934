- id: vijayanagara
  name: Vijayanagara
  summary:
    id: vijayanagara-plan
    title: Playing Vijayanagara
    says: >-
      As Vijayanagara, Build Temples early, Rebel where you are strong, and Tax what you hold. Its winners averaged
      {winning_prosperity_vijayanagara} points from Provinces, {winning_structures_vijayanagara} from Temples and
      {winning_influence_vijayanagara} from Influence.
    about: vijayanagara
  sections:
    The plan, by quarter:
      - id: vijayanagara-quarter-1
        title: 1. Build.
        says: >-
          A Temple is a point, an income and an extra Raja at each Rally. Our strong computer Built on
          {vijayanagara_build_1} of its turns in the first quarter, and Taxed on {vijayanagara_tax_1}.
        holds: [vijayanagara_build_1 > vijayanagara_tax_1]
        about: temple, build; temple, vijayanagara
      - id: vijayanagara-quarter-2
        title: 2. Rebel.
        says: >-
          Provinces are your income as well as your score. Our strong computer Rebelled on
          {vijayanagara_rebel_2} of its turns in the second quarter, against {bahmani_rebel_2} as the Bahmanis.
        holds: [vijayanagara_rebel_2 > bahmani_rebel_2]
      - id: vijayanagara-quarter-3
        title: 3. Tax, and keep growing.
        says: >-
          Tax once you have Provinces and Temples to pay it. Our strong computer Taxed on {vijayanagara_tax_3} of
          its turns in the third quarter, and on {vijayanagara_tax_2} in the second.
        holds: [vijayanagara_tax_3 > vijayanagara_tax_2]
        about: tax
      - id: vijayanagara-quarter-4
        title: 4. Migrate for the last points.
        says: >-
          Shift Influence and tip close Provinces, when there is little time to undo it. Our strong computer Migrated on
          {vijayanagara_migrate_4} of its turns in the last quarter, and on {vijayanagara_migrate_3} in the third.
        holds: [vijayanagara_migrate_4 > vijayanagara_migrate_3]
        about: influence, shift, migrate; vijayanagara
    What to fear:
      - id: vijayanagara-fears-delhi
        title: "From Delhi: Govern."
        says: >-
          It removed {rajas_lost_to_delhi_govern} Rajas a game. Rebelling Rajas are safe from it, and at Influence 2
          Compel can remove the Governor.
      - id: vijayanagara-fears-bahmani
        title: "From the Bahmanis: Attack."
        says: >-
          It cost {rajas_lost_to_bahmani_attack} Rajas and {temples_lost_to_bahmani_attack} Temples a game, and Conspire
          only {rajas_lost_to_bahmani_conspire} Rajas. Count their Cavalry before you leave a few Rajas among Amirs.
        holds: [rajas_lost_to_bahmani_attack > rajas_lost_to_bahmani_conspire]
    A winning score:
      - id: vijayanagara-score
        title: Aim for 12.
        says: >-
          Vijayanagara won {wins_high_vijayanagara} of the games that it ended on 12 or more, {wins_middle_vijayanagara}
          on 10 or 11, and {wins_low_vijayanagara} on less. Its winners had {pace_2_vijayanagara} at half-time.
        holds: [wins_high_vijayanagara > wins_middle_vijayanagara, wins_middle_vijayanagara > wins_low_vijayanagara]
        about: score, points, vp; vijayanagara
  openings:
    - id: vijayanagara-shift
      title: The quick shift.
      says: >-
        A Limited Migrate buys a point and frees two Rajas. Leaving Events aside, our strong computer opened so in
        {opens_vijayanagara_limited_shift} of its games.
      about: opening, open, first turn, first move, start; vijayanagara
      steps:
        - vijayanagara: [limited, migrate, gondwana, andhra, done, shift]
          say: One Raja joins the Amir in Gondwana, and you pay for the shift. You are still Eligible for the next card.
          expect: {influence: {vijayanagara: 1}, resources: {vijayanagara: 5}, available: {raja: 10}}
        - vijayanagara: [build, andhra]
          say: On that card, Build first.
        - vijayanagara: [rally, andhra, 2, karnataka, 2, gondwana, 1, done]
          say: Then Rally. You have 2 points, and the majority in three Provinces.
          expect:
            vp: {vijayanagara: 2}
            majority: {andhra: vijayanagara, karnataka: vijayanagara, gondwana: vijayanagara}
    - id: vijayanagara-temple
      title: A Temple, then Rally.
      says: >-
        Get all three southern Provinces ready to Rebel. Our strong computer opened so in
        {opens_vijayanagara_rally_build} of its games.
      about: rally
      steps:
        - vijayanagara: [build, andhra]
          say: Build in Andhra before the Command, so that the Temple adds a Raja to the Rally.
          expect: {vp: {vijayanagara: 1}}
        - vijayanagara: [rally, karnataka, 2, andhra, 2, tamilakam, 1, done]
          say: Five Rajas for 3 Resources. You now have the majority in Karnataka, Andhra and Tamilakam.
          expect:
            resources: {vijayanagara: 4}
            majority: {andhra: vijayanagara, karnataka: vijayanagara, tamilakam: vijayanagara}
  blunders:
    - id: obedient-too-long
      title: Staying Obedient beside a Governor.
      says: >-
        He removes two Rajas a turn. Govern cost Vijayanagara {rajas_lost_to_delhi_govern} Rajas a game, and Delhi's
        Attacks on rebels only {rajas_lost_to_delhi_attack}.
      holds: [rajas_lost_to_delhi_govern > rajas_lost_to_delhi_attack]
      task: You are Vijayanagara, with a Limited Command, and Delhi acts next. Make Karnataka yours.
      position:
        start: setup
        dynasty: tughlaq
        spaces: {karnataka: "troop, governor, 3 rajas, temple"}
      blunder:
        - vijayanagara: [limited, rally, tamilakam, 1]
          say: Karnataka looks as if it can wait, so you Rally elsewhere.
        - delhi: [limited, govern, karnataka, obedient_raja, obedient_raja, done]
          say: The Governor removes two Rajas, and your majority is gone.
          expect: {cannot: [vijayanagara rebel karnataka]}
      better:
        - vijayanagara: [limited, rebel, karnataka]
          say: Rebel now. You gain 2 points, Delhi loses 2, and it can't Govern in a Province that you Control.
          expect: {vp: {vijayanagara: 3, delhi: 16}, cannot: [delhi govern karnataka]}
    - id: attack-a-fort
      title: Attacking a Fort that has Cavalry.
      says: >-
        Three Rajas without Cavalry, against two Amirs, a Fort and 2 Cavalry, win the Influence shift
        {shift_won_against_fort} of the time and lose it {shift_lost_against_fort}.
      holds: [shift_lost_against_fort > shift_won_against_fort]
      task: You are Vijayanagara, with a Limited Command. Gain Influence on the Bahmanis.
      position:
        start: setup
        dynasty: tughlaq
        cavalry: {bahmani: 2}
        influence: {bahmani: 1, vijayanagara: 1}
        spaces: {maharashtra: "2 amirs, fort, 3 rajas"}
      blunder:
        - vijayanagara: [limited, attack, maharashtra, bahmani]
          dice: [2, 3, 6, 2, 5]
        - bahmani: [screen_2, screen_3]
          say: The Fort leaves you three dice, and the Bahmanis Screen both hits. You lose a Raja, and the shift.
          expect: {influence: {bahmani: 2, vijayanagara: 0}}
      better:
        - vijayanagara: [limited, migrate, maharashtra, karnataka, done, shift]
          say: Migrate there and pay for the shift. It costs 1 Resource more, and needs no dice.
          expect: {influence: {bahmani: 0, vijayanagara: 2}}
    - id: tax-too-soon
      title: Taxing when you could Build.
      says: >-
        With nothing to Tax, the Decree is wasted. A Vijayanagara that never Built lost {no_temples} points
        of lead.
      holds: [no_temples > 0]
      task: You are Vijayanagara, early in the game, with a Command and a Decree. Get the most from a Rally in Karnataka.
      position:
        start: setup
        spaces: {andhra: "troop, qasbah, 2 rajas, temple"}
      blunder:
        - vijayanagara: [tax]
          say: Tax brings 1 Resource, for your one Temple.
          expect: {resources: {vijayanagara: 8}}
        - vijayanagara: [rally, karnataka, 2, done]
          say: The Rally places two Rajas.
          expect: {vp: {vijayanagara: 1}}
      better:
        - vijayanagara: [build, karnataka]
          say: Build first. That is a point, and 1 more Resource from every later Tax.
        - vijayanagara: [rally, karnataka, 3, done]
          say: The new Temple adds a third Raja to the Rally.
          expect: {vp: {vijayanagara: 2}, pieces: {karnataka: {raja: 6}}}
