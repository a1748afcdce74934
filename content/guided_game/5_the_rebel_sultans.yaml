- id: rise-campaign
  chapter: Chasing the leader
  title: The Sultan marches south
  moves:
    - delhi: [delhi, malwa, 3, maharashtra, 3, done]
  say: >-
    The second Succession opens with a free Campaign. Delhi spares {3 change.delhi.troop} Troops from the
    capital and takes them through Malwa into Maharashtra, for Control by {7 maharashtra.delhi} to
    {5 maharashtra.bahmani}. The timing is the point: this card is about to pay the south for the Prosperity
    it Controls.
  others: >-
    The Bahmanis are down to {3 bahmani.vp} points. They do get a free Limited Command before their reward is
    counted.

- id: battle-for-maharashtra
  title: The Gifts are put to use
  moves:
    - bahmani: [attack, maharashtra, done]
      dice: [2, 3, 6, 6, 2, 4]
    - bahmani: [charge_6, charge_6, screen_2, screen_4, done]
    - delhi: [screen_5, troop, troop, troop]
    - bahmani: [1]
  goal: control
  say: >-
    The Bahmanis spend their free Limited Command on an Attack in Maharashtra, with the Cavalry from the
    Gifts. They Charge both misses into hits and Screen both of Delhi's dice; Delhi's only token Screens one
    hit away. So {3 battle.hits} Troops fall and {no battle.hits_back} Amirs, and the Province is theirs
    again. They take their reward as {2 change.bahmani.resources} Resources and a token.
  others: >-
    Delhi has lost as many Troops as it brought, and has {no delhi.cavalry} Cavalry left. While these rivals
    wear each other down, nobody is troubling Vijayanagara.

- id: a-raja-in-bengal
  title: A guest in Bengal
  moves:
    - vijayanagara: [migrate, bengal, orissa, done, shift, 0]
  say: >-
    Vijayanagara's free Command is a Migrate: one Raja from Orissa to Bengal. The shift still costs a
    Resource, and is worth it, because Influence {2 vijayanagara.influence} lets Compel remove an enemy Unit.
    It takes its whole reward in Resources, as it plans to grow rather than fight.
  others: >-
    The Bahmanis still Control Bengal, {3 bengal.bahmani} to {1 bengal.vijayanagara}. It looks harmless, but
    one Compel there would turn the count round.

- id: the-great-tax
  title: The empire pays
  moves:
    - draw: 25
      vijayanagara: [command_and_decree, tax, rally, tamilakam, 3, madhyadesh, done]
  say: >-
    Vijayanagara Taxes for the first time: {8 vijayanagara.income} Resources from its Provinces and Temples.
    The Event offers a Tax too, but no Command with it. It Rallies {3 change.tamilakam.raja} Rajas in
    Tamilakam, its thinnest Province, and {1 change.madhyadesh.raja} in Madhyadesh. That is every Raja it has
    Available.
  others: >-
    Vijayanagara now has the most points and the most money. But with an empty supply, any Influence it loses
    will pull Rajas off the map.

- id: a-governor-for-gujarat
  title: A Governor for Gujarat
  moves:
    - delhi: [limited, govern, gujarat, place_governor]
  say: >-
    Delhi has Controlled Gujarat since the assault, and earned nothing from it. A Limited Govern puts a
    Governor there for {1 change.delhi.resources} Resource and keeps Delhi Eligible. It is the same bet as
    before, that Delhi acts before the Bahmanis can Conspire.
  others: >-
    The Bahmanis are Ineligible and can only watch. Their Amir and Fort in Gujarat are enough for Conspire, if
    their flag comes first.

- id: gujarat-obeys
  title: Gujarat pays again
  moves:
    - draw: 21
      delhi: [command_and_decree, demand_obedience, gujarat, done, conscript, delhi, 5, malwa, 2, done]
  say: >-
    Delhi's flag is first again. It Demands Obedience in Gujarat, and spends the {2 gujarat.prosperity}
    Resources that this pays on Conscript: {5 change.delhi.troop} Troops in the capital and
    {2 change.malwa.troop} in Malwa. Both of this quarter's Invasions are still to come, and Punjab is
    undefended.
  others: >-
    Delhi is back to {9 delhi.vp}, one behind Vijayanagara. The Bahmanis keep their Fort, and its point, under
    Delhi's rule.

- id: the-trap-springs
  title: The Bahmanis spot the empty supply
  moves:
    - bahmani: [limited, migrate, madhyadesh, malwa, malwa, done, shift]
  say: >-
    Vijayanagara leads, sits this card out, and has {no was.available.raja} Rajas Available. The Bahmanis make
    a Limited Migrate of {2 change.madhyadesh.amir} Amirs from Malwa, where they were outnumbered, to
    Madhyadesh. Rajas are there, so they pay for the shift.
  others: >-
    Vijayanagara loses a point and the stronger Compel. It must also refill its Influence track, and only the
    map has Rajas to give.

- id: the-recall
  title: Rajas are called home
  moves:
    - vijayanagara: [karnataka, karnataka]
  ask:
    text: Vijayanagara must take Rajas off the map, a pair of them. Where from?
    options:
      - id: orissa
        label: Orissa
        moves:
          - {vijayanagara: [orissa, orissa]}
        reply: >-
          That leaves {1 orissa.raja} Raja against {1 orissa.amir} Amir. You would lose Control, and drop to
          {8 vijayanagara.vp} points.
      - id: karnataka
        label: Karnataka
        played: true
        reply: >-
          So does Vijayanagara. It costs no Control now, but it thins its richest Province. Tamilakam could
          have spared them too.
      - id: madhyadesh
        label: Madhyadesh
        moves:
          - {vijayanagara: [madhyadesh, madhyadesh]}
        reply: >-
          You score nothing there, but it hands the Bahmanis a majority, {3 madhyadesh.bahmani} to
          {2 madhyadesh.against.bahmani}, and they could Rebel.
  say: >-
    Vijayanagara recalls {2 change.karnataka.raja} Rajas from Karnataka. No enemy piece is there, so the
    {3 karnataka.raja} that remain and the Temple keep Control. Most of its other Rajas stand beside Amirs,
    where the count is closer.
  others: >-
    Delhi and Vijayanagara are level on {9 delhi.vp}. Delhi also notes that Karnataka, worth
    {2 karnataka.prosperity} points, is now held by just {4 karnataka.vijayanagara} pieces.

- id: plunder-unopposed
  title: Plunder without a battle
  moves:
    - draw: invasion_vijayanagara
      vijayanagara: [amass]
    - vijayanagara: [attack_and_plunder, punjab]
    - delhi: [maharashtra, maharashtra, maharashtra, madhyadesh]
    - vijayanagara: [decline]
  say: >-
    Delhi has caught up, so Vijayanagara hits it hard. Amass overflows into Punjab, and with no garrison there
    is no battle: every Invader Plunders. Delhi loses {4 change.provinces.troop} Troops, and picks outnumbered
    ones, in Maharashtra and Madhyadesh. Vijayanagara declines Gifts, which would mean another recall.
  others: >-
    Delhi's money is safe, being already down to {3 delhi.resources}. The real winners are the Bahmanis, who
    are rid of every Troop in Maharashtra.
