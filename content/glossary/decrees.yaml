- id: collect-tribute
  name: Collect Tribute
  topic: decrees
  summary: Delhi's Decree to gain half the Prosperity of the Tributary Provinces in Resources, rounded down,
    and 2 Cavalry.
  details:
    - Add up the Prosperity of all Tributary Provinces, then halve the total and round down.
    - Independent Provinces don't count, even those that Delhi Controls.
    - The 2 Cavalry come however little tribute there is.
  meaning:
    delhi: It pays for your army and arms it. Each Province that you lose makes it harder to afford winning
      one back.
    bahmani: Every Rebel shrinks Delhi's income as well as its score, while your Trade goes on as before.
    vijayanagara: A Province that you free moves income from Delhi's tribute to your Tax.
  rules: ["4.2.1"]
  related: [tributary, prosperity, resources, cavalry, decree]
  points: [empty_pool]

- id: campaign
  name: Campaign
  topic: decrees
  summary: Delhi's Decree to move Units along one route of up to 3 spaces, picking up and dropping off on the
    way.
  details:
    - Start from one space, and follow adjacent spaces to a destination up to 3 away.
    - Units may join the Campaign or stay behind along the route.
    - A Campaign granted by a Succession card keeps to Delhi and the Provinces. It can't use Punjab or
      Mountain Passes.
  meaning:
    delhi: It swings an army from one front to the other at no cost. The Succession version can't reach the
      frontier.
    bahmani: A Governor three spaces off is one Decree away. Judge your majority against that.
    vijayanagara: Even the far south can be reached quickly. Temples and spare Rajas help you to recover.
  rules: ["4.2.2", "2.5"]
  related: [march, adjacency, succession, decree]
  points: [campaign]

- id: demand-obedience
  name: Demand Obedience
  topic: decrees
  summary: Delhi's Decree to make Independent Provinces Tributary again, wherever it has both Control and a
    Governor.
  details:
    - Select any number of Independent Provinces that Delhi Controls and that hold a Governor.
    - Each becomes Tributary, and all Amirs and Rajas in it turn Obedient.
    - Delhi gains Resources equal to the total Prosperity of those Provinces.
  meaning:
    delhi: >-
      This turns a majority back into points. Being the largest force is not enough: you must outnumber both
      rivals together.
    bahmani: Stop it by removing the Governor, or by adding pieces until Delhi has no majority.
    vijayanagara: Once Delhi has the majority, one Decree puts the marker back and you must Rebel all over
      again.
  rules: ["4.2.3"]
  related: [governor, control, tributary, independent, decree]

- id: trade
  name: Trade
  topic: decrees
  summary: The Bahmani Decree to gain 1 Resource for each Province with a Bahmani piece, and 1 to 3 Cavalry.
  details:
    - Any piece will do, even a lone Fort. Tribute, Control and Prosperity make no difference.
    - You gain 1 Cavalry at Influence 0, 2 at Influence 1 or 2, and 3 at Influence 3 or 4.
  meaning:
    delhi: The Bahmanis get rich while still Obedient. Clearing out lone Amirs cuts their income.
    bahmani: One piece in each of many Provinces pays best, and Influence adds Cavalry.
    vijayanagara: Their income needs no Rebel, and it comes with Cavalry. Yours needs Control and Temples.
  rules: ["4.3.1"]
  related: [bahmani-kingdom, resources, cavalry, influence, decree]
  points: [empty_pool]

- id: build
  name: Build
  topic: decrees
  summary: The southern Decree to place one Fort or Temple, for free, in a Province where you have a Unit.
  details:
    - Choose one Province that has an Amir of yours and no Fort, or a Raja of yours and no Temple.
    - The Structure must be Available.
    - The Province may be Tributary, and you need no majority. Another faction's Structure is no obstacle.
  meaning:
    delhi: Forts and Temples score even in your Tributaries. Removing the last Unit stops a Build, but not
      what is already built.
    bahmani: A Fort is a point anywhere, so put it where its defence and support will matter too.
    vijayanagara: An early Temple pays at every Tax and every Rally that follows.
  rules: ["4.3.2", "4.4.2"]
  related: [fort, temple, structure, available, decree]

- id: conspire
  name: Conspire
  topic: decrees
  summary: The Bahmani Decree to replace a Governor with an Amir in up to 2 Provinces, with Rajas as targets
    too from Influence 2.
  details:
    - Select up to 2 Provinces that hold a Bahmani piece, and replace one Governor in each with an Amir.
    - At Influence 2 or more, the target may be a Governor or a Raja, and the Province need only be adjacent
      to a Bahmani piece.
    - An Amir that replaces a Rebelling Raja is Rebelling.
    - With no Amir Available, the target can still be removed.
  meaning:
    delhi: You can lose a Governor with no battle, and with him your way to restore tribute there.
    bahmani: One off for them and one on for you moves a majority by two, with no dice.
    vijayanagara: Once the Bahmanis reach Influence 2, any Raja beside them is at risk, and so is a narrow
      Control.
  rules: ["4.3.3", "1.4.6"]
  related: [governor, amir, raja, influence, decree]
  points: [conspire, control_after_losses]

- id: tax
  name: Tax
  topic: decrees
  summary: The Vijayanagara Decree to gain Resources equal to the Prosperity that it Controls, plus 1 for each
    Temple on the map.
  details:
    - A Temple pays wherever it stands, even in a Tributary Province or in a rival's Control.
    - Prosperity pays only where Vijayanagara has Control.
    - Tax gains no Cavalry.
  meaning:
    delhi: The tribute that you lose to Vijayanagara becomes its income, and its Temples pay even in your
      Tributaries.
    bahmani: Break its majority and you cut its score and its income at once. Its Temples go on paying.
    vijayanagara: Temples are your income until you can Rebel. After that, Control pays more.
  rules: ["4.4.1"]
  related: [vijayanagara-empire, temple, prosperity, control, resources, decree]

- id: compel
  name: Compel
  topic: decrees
  summary: The Vijayanagara Decree to place or move up to 2 Rajas into one Province, which from Influence 2
    also gains 1 Cavalry and may remove an enemy Unit.
  details:
    - Choose one Province that holds a Vijayanagara piece, or is adjacent to one.
    - Place or move in up to 2 Rajas. Those that move all come from one adjacent Province, and ordinarily keep
      their side.
    - At Influence 2 or more, gain 1 Cavalry, and you may remove one Troop, Governor or Amir there.
    - If you remove a Troop or a Governor, the Rajas that you just brought in turn Rebelling.
  meaning:
    delhi: From Influence 2 it can remove a Governor with no battle, and leave two Rajas in his place.
    bahmani: It can add two Rajas and take away an Amir, which moves a majority by three.
    vijayanagara: Compel first, then Migrate on from there. The Decree must be finished before the Command
      begins.
  rules: ["4.4.3", "1.4.5", "1.7"]
  related: [raja, influence, cavalry, migrate, decree]
  points: [compel, moved_units_side, new_units]
