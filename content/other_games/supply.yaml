intro: From a designer's note. All loss figures are ours.
credit: >-
  From a designer's note on movement, supply and attrition for a computer game of the ancient world. It names neither the game nor
  its author, and we found no public copy. Its figures were still being playtested. Army X, the map and every loss figure are ours.

steps:
  - id: eating
    title: What an army eats
    text: >-
      Eating Capacity is one turn's food, counted in foot soldiers. A horseman eats for {eats_cavalry} and an elephant for
      {eats_elephants}. Add some elephants and see.
  - id: speed
    title: How far it marches
    text: >-
      An army keeps the pace of its slowest part: {train_mp} MP with a train, {foot_mp} for most troops, {light_mp} for some light
      cavalry. It pays for each area that it enters. A forced march adds {forced_mp} MP.
  - id: gathering
    title: Living off the land
    text: >-
      An area can feed so many, its Supply Capacity. The Supply Modifier takes a percentage off that, so a positive one is bad.
      Turn conditions on and off: they simply add up.
  - id: train
    title: The supply train
    text: >-
      A train can make up what the land does not give, but only in or beside a friendly city that is not besieged. It slows the
      army whether it is used or not.
    assumes: [train_limit]
  - id: attrition
    title: Going hungry
    text: >-
      A hungry army wastes away, levies fastest and elite troops slowest. The note gives no formula. Ours takes the share of food
      that is lacking, times a rate for the troops' quality.
    assumes: [curve, rate_elite, rate_veteran, rate_regular, rate_levy]
  - id: collision
    title: Meeting the enemy
    text: >-
      All armies move at once, so two can march into each other's area. The one with the higher initiative attacks, and pins the
      other where it stands.

glossary:
  - id: attrition
    title: Attrition
    text: >-
      Gradual loss to sickness, straggling and desertion when an army gathers less than it eats. Type, training and morale all
      matter. The note has no formula, so the figures here are ours.
    assumes: [curve]
  - id: celeritas
    title: Celeritas
    text: >-
      A leader's gift for driving veterans further on a forced march. We give {celeritas_mp} more MP when all the troops are
      veteran or elite.
    assumes: [celeritas_mp]
  - id: collision
    title: Collision and pin
    text: >-
      Two armies each move into the other's area. The higher initiative attacks, and pins the other in its own area. The generals'
      stance and aggression decide whether they fight. If not, the defender may try to go on into the area that the attacker left.
  - id: depot
    title: Depot
    text: A friendly city that is not besieged. A supply train works only in its area, or one next to it.
  - id: eating_capacity
    title: Eating Capacity (EC)
    text: >-
      Roughly what an army eats in a whole turn: {eats_infantry} for each foot soldier, {eats_cavalry} for each horseman,
      {eats_elephants} for an elephant, {eats_chariots} for a chariot and {eats_engines} for a siege engine. The last two may vary by type.
  - id: forced_march
    title: Forced march
    text: It adds {forced_mp} MP. It also adds {sm_forced} to the Supply Modifier, and makes an ambush far more dangerous.
  - id: initiative
    title: Initiative
    text: >-
      Who acts first in a collision. It comes from the general and the troops. Veterans and light troops raise it; heavy and
      poorly trained troops lower it.
  - id: movement_points
    title: Movement points (MP)
    text: >-
      An army has those of its slowest part: {train_mp} for a siege or supply train, {foot_mp} for infantry and most cavalry, and
      {light_mp} for some light cavalry. It can always move between areas that share a border.
  - id: sea_supply
    title: Sea supply
    text: An army on the coast can be fed by a large fleet of transports. The note has no rules for it, so you enter an amount.
    assumes: [sea_supply]
  - id: shortfall
    title: Shortfall
    text: Our word for the share of its Eating Capacity that an army goes without.
  - id: supply_capacity
    title: Supply Capacity (SC)
    text: >-
      How many troops an area can feed, typically {poor_area} to {rich_area}. It depends on its farmers, its soil, the season, and
      who owns and controls it.
  - id: supply_modifier
    title: Supply Modifier (SM)
    text: >-
      The percentage taken off what an army gathers. Add up all that apply: enemy cavalry superiority {sm_enemy_cavalry}, forced
      march {sm_forced}, undisciplined {sm_undisciplined}, demoralized {sm_demoralized}, plundering {sm_plundering}, a Logistical
      Genius {sm_genius}, stationary all turn {sm_stationary}.
  - id: supply_train
    title: Supply train
    text: Wagons that can cover a shortfall while a depot is near. An army with one has only {train_mp} MP.
  - id: terrain
    title: Terrain
    text: >-
      You pay for the area that you enter: {cost_clear} MP for clear, steppe or desert, {cost_rough} for rough or wooded, and
      {cost_mountain} for mountain. These are only the basic types.

topics:
  - id: attrition
    title: Attrition
    text: >-
      Each turn, each contingent loses its number × the shortfall × the rate for its quality × the multipliers. Regular is a
      quality that we added. At 0, ambush is only a warning.
  - id: gathering
    title: Gathering
    text: >-
      An army eats by the turn but gathers by the area, and the note does not join the two. It has no formula for Supply
      Capacity, so you enter that. Only an army that stays put uses an area up. An even chance of indiscipline counts as half its modifier.
  - id: train
    title: The supply train
    text: The note does not say how much a train carries or eats.
  - id: army
    title: The army
    text: The note says that chariots and engines may eat more or less by type.
  - id: movement
    title: Movement
    text: It gives no speed for elephants or chariots, and no figures for Celeritas.
  - id: collision
    title: Collisions
    text: It has no formula for initiative or for the generals' choice, so you enter those.
