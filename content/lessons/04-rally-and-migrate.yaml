- id: rally-and-migrate
  title: Rally and Migrate
  summary: How the south grows and spreads.
  terms: [rally, migrate]
  recap:
    - Rally places 1 Unit, plus 1 at home, plus 1 for Control. Vijayanagara adds 1 for a Temple.
    - Migrate brings up to 3 Units into each destination, and each Unit moves once.
    - You can place only what is Available.
  tasks:
    - id: home
      you: bahmani
      text: >-
        Rally places 1 Amir in a Province where you have a piece. Your home, Maharashtra, is better: you can always
        Rally there, even when driven out, and it gives 1 more. You have 1 Resource.
      goal: Place 2 Amirs.
      rule: "3.3.1"
      position:
        resources: {bahmani: 1}
        spaces: {gujarat: amir, maharashtra: 3 troops}
      offer: rally
      done: {pieces: {maharashtra: {amir: 2}}}
      hints: Gujarat would give only 1.
      solution: [maharashtra, 2]
      wrong: gujarat
      miss: Rally places 1 Amir, or up to 2 at home, even if you have no piece there.
      then: You can never be wiped out for good. Vijayanagara's home is Karnataka.

    - id: bonuses
      you: vijayanagara
      text: >-
        Rally places 1 Unit, plus 1 where you have Control, plus 1 at home: Karnataka for you, Maharashtra for the Bahmanis.
        For Vijayanagara, a Temple adds another.
      goal: Place 3 Rajas for 1 Resource.
      rule: "3.4.1"
      position:
        resources: {vijayanagara: 1}
        spaces:
          karnataka: 2 rajas
          tamilakam: raja, temple
          andhra: independent, raja, temple
      offer: rally
      done: {pieces: {andhra: {raja: 4}}}
      hints: Start from 1, and add 1 each for home, a Temple and Control.
      solution: [andhra, 3]
      wrong: [karnataka, 2]
      miss: Rally places 1, and up to 1 more for each of home, Control and a Temple. Add them up for each Province.
      then: One, plus the Temple, plus Control. At home you may Rally even with no piece there.

    - id: three-at-most
      you: vijayanagara
      text: >-
        Migrate brings at most 3 Units into each destination, for 1 Resource. They may come from different neighbouring
        Provinces.
      goal: Take Control of a Province with one Migrate.
      rule: "3.4.2"
      position:
        resources: {vijayanagara: 1}
        spaces:
          karnataka: 4 rajas
          maharashtra: independent, 3 troops
          andhra: independent, 2 troops
      offer: migrate
      done: {vp: {vijayanagara: 1+}}
      hints: Maharashtra is richer, but would take 4 Rajas.
      solution: [andhra, karnataka, karnataka, karnataka]
      wrong: [maharashtra, karnataka, karnataka, karnataka]
      miss: At most 3 Units arrive, and Control takes more pieces than all the others. A tie is not enough.
      then: Three Rajas beat two Troops. In Maharashtra they would only have tied.

    - id: available
      you: bahmani
      teaches: available
      text: >-
        Pieces that are off the map and ready to place are Available. When they run out, Rally can't take any from
        elsewhere. Just 1 Amir is Available, and you have 1 Resource.
      goal: Take Control of Maharashtra.
      rule: "1.4.6"
      position:
        resources: {bahmani: 1}
        spaces:
          maharashtra: independent, 3 amirs, 4 troops
          gujarat: 5 amirs
          gondwana: 5 amirs
      offer: [rally, migrate]
      done: {control: {maharashtra: bahmani}}
      hints: You need 2 more Amirs there, and Rally can find only 1.
      solution: [migrate, maharashtra, gujarat, gujarat]
      wrong: [rally, maharashtra]
      miss: Rally places only Available Units. Those on the map can still move.
      then: With the supply low, move what you have. Pieces that you lose become Available again.

    - id: leave-enough
      you: vijayanagara
      text: Units that leave a Province stop counting there. You have 1 Resource.
      goal: Control Andhra, Karnataka and Tamilakam at once.
      rule: "3.4.2"
      position:
        resources: {vijayanagara: 1}
        spaces:
          andhra: independent, raja, 2 troops
          karnataka: independent, 4 rajas, 2 troops
          tamilakam: independent, 3 rajas, troop
      offer: migrate
      done: {control: {andhra: vijayanagara, karnataka: vijayanagara, tamilakam: vijayanagara}}
      hints:
        - Andhra needs 2 more Rajas. How many can each neighbour spare?
        - Take one from each.
      solution: [andhra, karnataka, tamilakam]
      wrong: [andhra, karnataka, karnataka, done]
      miss: Control is counted again after every move, in the Provinces that you leave as well.
      then: Three Provinces, each held by a single piece. That scores well, and is easy to break.
