- id: conscript
  name: Conscript
  topic: commands
  summary: >-
    Delhi's Command to raise Troops: up to 5 in Delhi, up to 2 at a Qasbah, or 1 in any other Tributary
    Province.
  details:
    - Select Delhi, spaces with a Qasbah, or Tributary Provinces, and pay 1 Resource for each.
    - The amounts don't add up. A Tributary Province with a Qasbah gets up to 2.
    - A Tributary Province needs no piece of Delhi's in it. An Independent one needs a Qasbah.
    - The Troops come from Available.
  meaning:
    delhi: Delhi gives the most for your Resource, and a Qasbah gives Troops closer to the trouble.
    bahmani: A Qasbah refills quickly, so a narrow majority beside one may not last.
    vijayanagara: Before a risky Rebel, see how many Troops Delhi can raise, and how long they would take to
      arrive.
  rules: ["3.2.1"]
  related: [troop, qasbah, delhi, available, command]
  points: [placing_limit]

- id: march
  name: March
  topic: commands
  summary: Delhi's Command to move any number of Troops and Governors into a space from the spaces next to it.
  details:
    - Pay 1 Resource for each destination, however many Units enter and however many spaces they come from.
    - Each Unit moves once in the Command, so it goes one space and no farther.
    - A March starts no battle. That takes an Attack.
  meaning:
    delhi: You can gather from all sides for 1 Resource. For distance, use Campaign.
    bahmani: Delhi's count in a Province can jump in one turn. Watch what it leaves unguarded in doing so.
    vijayanagara: Add up Delhi's Units in every adjacent space before you call a majority safe.
  rules: ["3.2.2"]
  related: [campaign, adjacency, troop, governor, command]
  points: [moving]

- id: govern
  name: Govern
  topic: commands
  summary: Delhi's Command to place a Governor, or to use one already there to remove up to 2 Obedient Units
    and place a Qasbah.
  details:
    - Pay 1 Resource for each space. An Independent Province can be selected only if Delhi Controls it.
    - In each space, either place a Governor or use one that is already there.
    - One that is already there may remove up to 2 Obedient Amirs or Rajas, place a Qasbah, or do both.
    - A Governor that you have just placed does neither in this Command.
  meaning:
    delhi: It cuts down rivals with no dice and builds your Qasbahs, but the Governor has to be there first.
    bahmani: Obedient Amirs beside a Governor are in danger. Conspire gets rid of him.
    vijayanagara: Don't gather Obedient Rajas under a Governor. Once they are Rebelling, Delhi has to Attack
      instead.
  rules: ["3.2.3"]
  related: [governor, qasbah, obedient, demand-obedience, command]
  points: [govern]

- id: attack
  name: Attack
  topic: commands
  summary: The Command that starts a battle against one faction in each selected space, for 1 Resource a
    space.
  details:
    - Name one defending faction in the space, and add any support.
    - The attacker rolls 4 dice, or 3 against a Fort, and the defender rolls 2. The attacker spends Cavalry,
      then the defender. Both sides take their losses at the same time.
    - Delhi may Attack Rebelling Units, Mongols included, or an exposed Structure. It can't Attack a group
      that is all Obedient.
    - Amirs or Rajas that Attack Delhi turn Rebelling.
    - When the two southern factions fight, the one that loses fewer pieces gains 1 Influence and the other
      loses 1.
  meaning:
    delhi: It is your tool against Rebelling Units and unguarded Structures. For Obedient Units, Govern.
    bahmani: Numbers and Cavalry improve your odds, and never make them certain. Against Vijayanagara,
      Influence is at stake too.
    vijayanagara: A Fort costs you a die, and your losses may cost you a majority. Migrate shifts Influence
      with no such risk.
  rules: ["1.10", "3.2.4", "3.3.4", "3.4.4"]
  related: [dice, hit, support, cavalry, casualties, fort]
  points: [delhi_target, defenders_flip, supporters_flip, southern_battle_flips, who_fights,
    southern_attack_spaces, fort_dice, defender_without_units]

- id: rally
  name: Rally
  topic: commands
  summary: The southern Command to place Amirs or Rajas in Provinces where you have a piece, or in your home
    Province.
  details:
    - Pay 1 Resource for each Province. You may always select your home, Maharashtra for the Bahmanis and
      Karnataka for Vijayanagara, even with nothing left on the map.
    - The Bahmanis place 1 Amir, with 1 more in Maharashtra and 1 more if they Control the Province. A Fort
      adds none.
    - Vijayanagara places 1 Raja, with 1 more in Karnataka, 1 more for a Temple and 1 more if it Controls the
      Province.
    - The Units come from Available.
  meaning:
    delhi: You can never wipe out a southern faction. It comes back at home, and faster with a Temple.
    bahmani: Maharashtra gives 2 Amirs, or 3 with Control, and is open to you even after you are driven out.
    vijayanagara: Karnataka with a Temple and Control gives 4 Rajas for 1 Resource, if you have that many
      Available.
  rules: ["3.3.1", "3.4.1"]
  related: [amir, raja, temple, available, control, command]
  points: [placing_limit, new_units]

- id: migrate
  name: Migrate
  topic: commands
  summary: The southern Command to move up to 3 Units into each chosen Province from next door, with a chance
    to buy an Influence shift.
  details:
    - Pay 1 Resource for each destination. Up to 3 of your Units enter it, from any adjacent Provinces. Each
      Unit moves once.
    - Units that enter a Tributary Province turn Obedient. Units that enter a Province that you Control turn
      Rebelling.
    - If a destination holds a piece of your southern rival's, you may pay 1 more Resource to gain 1 Influence
      and make the rival lose 1. You can do that once in the Command.
  meaning:
    delhi: Majorities and Influence can change in the south with no battle, and a recall may leave you an
      opening.
    bahmani: Spread out for Trade, then gather to Rebel. The shift gains you a point and may recall Rajas.
    vijayanagara: Move in beside the Bahmanis to buy the shift, but check that the Province you leave is still
      yours.
  rules: ["3.3.2", "3.4.2"]
  related: [influence, adjacency, obedient, rebelling, free-command, command]
  points: [migrate_side, moving, influence_shifts]

- id: rebel
  name: Rebel
  topic: commands
  summary: The southern Command that frees a Tributary Province where you outnumber everyone else together,
    normally only under the Tughlaq Dynasty.
  details:
    - Pay 1 Resource for each Tributary Province where you have more pieces than all the others combined.
      Structures count, and so does your southern rival.
    - Your Units there turn Rebelling, the Tributary marker comes off, and you take Control. No dice are
      rolled.
    - You can't Rebel under the Khalji Dynasty, unless an Event says that you can.
  meaning:
    delhi: Each Rebel takes points and income from you. Keep a Governor near, to follow a new majority with
      Demand Obedience.
    bahmani: Rebel where your Amirs and Forts can stand Delhi's answer. Trade pays you while you wait.
    vijayanagara: It gives you points and Tax together, but a majority of one may be gone by your next turn.
  rules: ["3.3.3", "3.4.3", "1.7"]
  related: [dynasty, control, tributary, independent, rebelling]
