- id: vijayanagara-decrees
  title: Vijayanagara's Decrees
  summary: Temples, taxes and a long reach.
  terms: [compel, tax, temple]
  recap:
    - Tax pays your Controlled Prosperity, plus 1 for every Temple.
    - Build places a Temple where you have a Raja. It scores, pays Tax, adds to Rally and gives support.
    - Compel brings up to 2 Rajas into a Province. At Influence 2 it also gains a Cavalry token and can remove a Unit.
  tasks:
    - id: tax
      you: vijayanagara
      text: >-
        Tax pays the Prosperity that you Control at that moment, plus 1 for each Temple anywhere. You have 1 Resource.
      goal: Take Karnataka, and end the turn with 3 Resources.
      rule: "4.4.1"
      position:
        card: 13
        dynasty: tughlaq
        resources: {vijayanagara: 1}
        spaces: {karnataka: "3 rajas, temple, troop"}
      offer: [rebel, tax]
      done: {control: {karnataka: vijayanagara}, resources: {vijayanagara: 3}}
      hints: Karnataka's Prosperity isn't yours while it is Tributary. Which should come first?
      solution: [command_and_decree, rebel, karnataka, tax]
      wrong: [command_and_decree, tax, rebel, karnataka]
      miss: Tax counts only the Provinces that you Control at that moment.
      then: Two for Karnataka and one for the Temple. Your income comes from holding land, so you start poor and end rich.

    - id: temple
      you: vijayanagara
      text: A Temple is a point, a Resource in every Tax, and an extra Raja in every Rally there. You have 1 Resource.
      goal: Have 3 Rajas in Tamilakam after this turn.
      rule: "4.4.2"
      position:
        card: 13
        resources: {vijayanagara: 1}
        spaces: {tamilakam: "raja, troop"}
      offer: [rally, build]
      done: {pieces: {tamilakam: {raja: 3}}}
      hints: The Temple must be standing before you Rally.
      solution: [command_and_decree, build, tamilakam, rally, tamilakam, 2]
      wrong: [command_and_decree, rally, tamilakam, build, tamilakam]
      miss: A Temple adds to a Rally only if it is already standing.
      then: Early Temples pay all game, even in Tributary Provinces.

    - id: compel
      you: vijayanagara
      teaches: compel
      text: >-
        Compel brings up to 2 Rajas into one Province that has your piece, or is adjacent to one.
        They can be new Rajas, or come from one adjacent Province.
      goal: Take Control of a Province.
      rule: "4.4.3"
      position:
        spaces:
          andhra: raja
          orissa: independent, amir
          bengal: independent, troop
      offer: compel
      done: {vp: {vijayanagara: 1+}}
      hints: Bengal is too far. Place two new Rajas next door.
      solution: [orissa, place_raja, place_raja]
      wrong: bengal
      miss: Compel brings up to 2 Rajas, and Control takes more pieces than all the others in an Independent Province.
      then: >-
        Compel needs no piece in the Province itself. At Influence 2 it also gains a Cavalry token, and can remove an enemy
        Unit.

    - id: strong-compel
      you: vijayanagara
      text: >-
        At Influence 2, Compel also gains you 1 Cavalry, and may remove one Troop, Governor or Amir from the Province.
        Delhi is ready to Demand Obedience in Andhra.
      goal: Stop it.
      rule: "4.4.3"
      position:
        influence: {vijayanagara: 2}
        spaces: {andhra: "independent, 4 troops, governor, rebelling raja"}
      offer: compel
      done: {cannot: delhi demand_obedience andhra}
      hints: You can't break Delhi's majority. What else does Demand Obedience need?
      solution: [andhra, place_raja, place_raja, governor]
      wrong: [andhra, place_raja, place_raja, troop]
      miss: Demand Obedience needs both Delhi's Control and a Governor. Taking away either stops it.
      then: No Governor, no Demand Obedience. Removing a Delhi Unit also turns any Rajas that you brought Rebelling.

    - id: two-steps
      you: vijayanagara
      text: Gujarat is two Provinces away from your Rajas. You are first on the card, with 1 Resource.
      goal: Take Control of Gujarat this turn.
      rule: "4.4.3"
      points: map
      position:
        card: 13
        resources: {vijayanagara: 1}
        spaces:
          karnataka: 2 rajas
          gujarat: independent, troop
      offer: [rally, migrate, compel]
      done: {control: {gujarat: vijayanagara}}
      hints:
        - Use Maharashtra as a stepping stone.
        - Compel 2 Rajas into Maharashtra, then Migrate them on.
      solution: [command_and_decree, compel, maharashtra, place_raja, place_raja, migrate, gujarat, maharashtra, maharashtra]
      wrong: [command_and_decree, compel, gujarat]
      miss: Compel and Migrate each reach one Province further. Control takes more pieces than all the others.
      then: Either order works. Compel and Migrate together reach two Provinces out.
