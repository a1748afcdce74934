- id: resources
  name: Resources
  topic: tracks
  summary: A faction's money, from 0 to 24, which pays for Commands and breaks a tie at the end.
  details:
    - A Command normally costs 1 Resource for each space selected. A Decree normally costs nothing.
    - You can't hold more than 24. Anything gained beyond that is lost.
    - Resources are not victory points, but they decide between factions that finish level.
  meaning:
    delhi: Two fronts are costly. Collect Tribute or Pass in time to pay for the last defence of Delhi.
    bahmani: Trade keeps you funded. A full treasury wins nothing, so turn it into Provinces and Influence.
    vijayanagara: Tax pays for your Rallies and Migrations. Keep 1 spare for the Influence shift, and some for
      the endgame.
  rules: ["1.8", "3.1", "5.0"]
  related: [command, collect-tribute, trade, tax, pass, transfer]
  points: [plunder]

- id: influence
  name: Influence
  topic: tracks
  summary: A track from 0 to 4 for each southern faction, where every level is a point and some release Units
    or improve Decrees.
  details:
    - The Bahmanis release Amirs on reaching levels 2 and 4. Vijayanagara releases 2 Rajas at every level.
      Released Units go to Available.
    - When Influence falls, the emptied places on the track must be filled again, with Units from Available or
      from the map.
    - From level 2, Conspire reaches farther and can replace Rajas, and Compel gains 1 Cavalry and can remove
      a Unit. Trade gains more Cavalry at levels 1 and 3.
    - It moves by Migrate's paid shift, by battles between the two southern factions, by Compromising Gifts,
      by Lords of the Deccan and by Events.
  meaning:
    delhi: You have no track. At Lords of the Deccan you can pay to move theirs, and a recall may open a
      Province to you.
    bahmani: It gives you points, Amirs, Cavalry and a stronger Conspire. So a fall can cost much more than
      one point.
    vijayanagara: Every level is a point and 2 Rajas, and level 2 sharpens Compel. A fall can recall the Rajas
      that hold a Province.
  rules: ["1.9", "4.3.1", "4.3.3", "4.4.3", "5.2", "5.3"]
  related: [migrate, casualties, available, conspire, compel, trade, lords-of-the-deccan]
  points: [recall, influence_shifts, setup]

- id: cavalry
  name: Cavalry
  topic: tracks
  summary: Tokens spent after the battle dice are rolled, each to Charge (lower your own die by 1) or Screen
    (remove an enemy die).
  details:
    - Both sides roll first. The attacker then spends all the tokens that it wants to, and after that the
      defender does.
    - Each token is one Charge or one Screen, and goes back to the pool.
    - The three players share 10 tokens. If the pool is empty when you gain one, you take it from another
      player.
    - The Mongols never hold Cavalry.
  meaning:
    delhi: Collect Tribute brings you 2. Save some for the battles that matter, above all Timur's.
    bahmani: Trade brings you 1 to 3, which lets a few Amirs fight like many.
    vijayanagara: Compel brings you 1, and only from Influence 2. Count the Bahmanis' tokens before you Attack
      them.
  rules: ["1.10"]
  related: [charge, screen, cavalry-pool, hit, trade, collect-tribute]
  points: [empty_pool, mongol_charge]

- id: cavalry-pool
  name: Cavalry Pool
  topic: tracks
  summary: The shared supply of the 10 Cavalry tokens, and when it is empty you take your gains from other
    players.
  details:
    - Tokens that you gain come from the pool, and tokens that you spend go back to it.
    - You take from another player only when the pool has run out.
    - There are never more than 10 tokens in the game.
  meaning:
    delhi: With the pool empty, Collect Tribute takes its 2 tokens out of your rivals' hands.
    bahmani: Trade often and the pool runs dry. After that, each Trade disarms a rival.
    vijayanagara: With the pool empty, the 1 token from Compel is also 1 fewer for an enemy.
  rules: ["1.10"]
  related: [cavalry, trade, collect-tribute, compel, transfer]
  points: [empty_pool]

- id: negotiation
  name: Negotiation
  topic: tracks
  summary: Players may make deals in the open, but a deal binds only within the current Command, Decree or
    Event.
  details:
    - Deals are made openly, and may include transfers of Resources and Cavalry.
    - What is agreed for the action under way must be honoured. A promise about anything later need not be.
    - If an action depends on an agreement and none is reached at its start, the action may be called off.
  meaning:
    delhi: You can buy peace for now, but nothing holds a rival to it on the next card.
    bahmani: Talk over who expands where. Pay only for something that you get at once.
    vijayanagara: Trade favours while they help you, and think again as the Bahmani score nears yours.
  rules: ["1.5.2"]
  related: [transfer, resources, cavalry]
  points: [transfers]

- id: transfer
  name: Transfer
  topic: tracks
  summary: Resources or Cavalry passing from one player to another, by agreement or because a card says so.
  details:
    - What one faction gains, the other loses. Nothing comes from the supply, and the usual limits hold.
    - Players may agree openly to hand over Resources or Cavalry.
    - An Event that takes them from a faction needs no agreement.
  meaning:
    delhi: A gift can pay for someone's action, but it leaves you less for defence and for the tiebreak.
    bahmani: Spare Cavalry can be sold for Resources. An Event may also take it from you unasked.
    vijayanagara: Buying tokens is one way to make up for how few you earn.
  rules: ["1.5.2"]
  related: [negotiation, resources, cavalry]
  points: [transfers]
