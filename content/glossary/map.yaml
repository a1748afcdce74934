- id: prosperity
  name: Prosperity
  topic: map
  summary: What a Province is worth, 1 or 2, in points and in income.
  details:
    - Each Province shows a Prosperity of 1 or 2. The 13 Provinces add up to 18.
    - Delhi, Punjab and Mountain Passes have none.
    - A Tributary Province's Prosperity scores for Delhi. An Independent one's scores for the southern faction
      that Controls it, or else for nobody.
  meaning:
    delhi: Every point that is still Tributary is a victory point, and Collect Tribute pays you half of them,
      rounded down.
    bahmani: You score it where you have Control. It does nothing for Trade, which counts Provinces and not
      their worth.
    vijayanagara: >-
      Where you have Control it counts twice: once as points, and again as Resources each time you Tax.
  rules: ["1.3.1", "4.2.1", "4.4.1", "5.1", "5.2", "5.3"]
  related: [province, tributary, control, collect-tribute, tax, victory]
  points: [map]

- id: province
  name: Province
  topic: map
  summary: Any of the 13 spaces that have Prosperity, which leaves out Delhi, Punjab and Mountain Passes.
  details:
    - >-
      The map has 16 spaces: 13 Provinces, the capital Delhi, and the two Mongol Invasion Regions, Punjab and
      Mountain Passes.
    - Only a Province has Prosperity, and each one is either Tributary or Independent.
    - A rule or a card that says Province does not cover the other three spaces.
  meaning:
    delhi: Your points lie in the Provinces that pay tribute. Troops on the frontier earn none, but they guard
      your final adjustment.
    bahmani: Any piece in a Province earns you Trade. To score the Province, it must be Independent and in
      your Control.
    vijayanagara: A Province that you Control gives both points and Tax. A Temple there pays on top of that.
  rules: ["1.3.1", "1.3.2", "1.3.3"]
  related: [prosperity, tributary, independent, delhi, punjab, mountain-passes]
  points: [map]

- id: delhi
  name: Delhi
  topic: map
  summary: The Sultanate's capital, a space of its own that only Sultanate and Mongol Units can enter.
  details:
    - Delhi is a space, but neither a Province nor one of the Cities printed on the borders.
    - It has no Prosperity, is never Tributary, and is never Controlled.
    - Amirs and Rajas can't enter it.
    - The Mongol Invaders left here after the last invasion set the Sultanate's final adjustment, from +3 to
      −3.
  meaning:
    delhi: Conscript raises up to 5 Troops here. Holding or losing it at the end swings your score by up to 6
      points.
    bahmani: You can never go there, but the Mongols can, and on your Invasion cards you direct them.
    vijayanagara: Only the Mongols can strike it for you. Remember that a distracted Sultan helps the Bahmanis
      just as much.
  rules: ["1.3.3", "1.3.4", "2.6", "5.1"]
  related: [delhi-sultanate, conscript, attack-and-plunder, timurid-invasion, punjab]
  points: [map, mongol_dice]

- id: punjab
  name: Punjab
  topic: map
  summary: The Mongol Invasion Region between Mountain Passes and Delhi, where each plundering Invader also
    costs Delhi a Troop.
  details:
    - Punjab is not a Province. It holds only Sultanate and Mongol pieces.
    - Invaders reach it from Mountain Passes, by Advance or by the overflow from Amass, and go on from it to
      Delhi.
    - When the Mongols Plunder here, Delhi loses Resources, and also removes 1 Troop from the Provinces for
      each surviving Invader.
  meaning:
    delhi: A garrison here shields your Troops in the Provinces, and thins the horde before it gets to the
      capital.
    bahmani: Plunder here drains Troops from the Provinces, which loosens Delhi's hold on the south.
    vijayanagara: Plunder here can ease the pressure on you, but Delhi picks which Troops go.
  rules: ["1.3.2", "3.5", "2.6"]
  related: [mountain-passes, delhi, advance, amass, attack-and-plunder]
  points: [map, plunder]

- id: mountain-passes
  name: Mountain Passes
  topic: map
  summary: The outer Mongol Invasion Region, where new Invaders arrive.
  details:
    - Mountain Passes is not a Province. It holds only Sultanate and Mongol pieces.
    - Amass places its Invaders here. Any above 4 then spill into Punjab.
    - The first Timurid card also places Invaders here, and those do not spill over.
  meaning:
    delhi: Troops here can stop Invaders before they do much harm, but they are a long way from the south.
    bahmani: This is where you build the threat. Decide whether to Plunder at once or to push on toward Delhi.
    vijayanagara: Invaders here score you nothing. Their use is to draw Delhi's attention north.
  rules: ["1.3.2", "3.5.1", "2.6"]
  related: [punjab, amass, advance, timurid-invasion]
  points: [map, plunder]

- id: adjacency
  name: Adjacency
  topic: map
  summary: Two spaces are adjacent if they share a border or meet at a corner, unless the Vindhya Range is in
    the way.
  details:
    - Touching at a single corner is enough. So Gondwana is adjacent to Andhra, and Madhyadesh to Orissa.
    - The Vindhya Range keeps Malwa from Gondwana, and Madhyadesh from Jaunpur.
    - Jaunpur and Punjab are not adjacent.
  meaning:
    delhi: March and Qasbah support reach one space. A Campaign strings up to three such steps together.
    bahmani: It sets how far Migrate and Fort support reach, and Conspire too from Influence 2.
    vijayanagara: It sets how far Migrate, Temple support and Compel reach, so keep your pieces linked.
  rules: ["1.3.5", "1.3.6"]
  related: [vindhya-range, city, march, migrate, support]
  points: [map]

- id: city
  name: City
  topic: map
  summary: A named point where borders meet, used by Events to pick out the Provinces around it.
  details:
    - A City is not a space. No piece ever stands on one.
    - An Event that names a City means the Provinces that touch it.
    - >-
      Delhi is different: it is a space, and not one of these Cities.
  meaning:
    delhi: One card that names a City can reach several of your Tributaries at once.
    bahmani: Having pieces around a City can earn you an Event's reward, or expose you to its harm. The card
      says which.
    vijayanagara: An Event may let you grow around a City. The Rajas go in the Provinces, never on the City.
  rules: ["1.3.4"]
  related: [adjacency, event, province]
  points: [map]

- id: vindhya-range
  name: Vindhya Range
  topic: map
  summary: Mountains that nothing crosses, so Malwa is not adjacent to Gondwana, nor Madhyadesh to Jaunpur.
  details:
    - >-
      The Range blocks two crossings: Malwa to Gondwana, and Madhyadesh to Jaunpur.
    - Those pairs are not adjacent for any purpose, be it movement, support or the reach of a Decree.
  meaning:
    delhi: March and Campaign have to go round, so a Province that looks close may be two steps off.
    bahmani: Neither Migrate nor Fort support gets across. Come at the Province from a true neighbour.
    vijayanagara: It stops Compel, Migrate and Temple support. It can shelter a Province of yours, or cut it
      off.
  rules: ["1.3.6"]
  related: [adjacency, march, migrate, campaign, support]
  points: [map]
