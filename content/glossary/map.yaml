- id: prosperity
  name: Prosperity
  topic: map
  summary: What a Province is worth, 1 or 2, in points and in income.
  also_asked: population; Province value; what do the numbers on the map mean; what is the number printed in
    each Province; economic value; what is Prosperity for
  facts:
    total:
      says: Each Province has a fixed, printed Prosperity of 1 or 2, and the 13 Provinces add up to 18.
      rule: "1.3.1"
      also_asked: how much is a Province worth; total Prosperity on the map; how many points are on the whole
        board; what is the highest Prosperity; is any Province worth 3; can Prosperity go up or change; how
        many points is a Province; what does all the Prosperity add up to; what is the most a single region
        can give me; sum of all the Province values
    rich:
      says: Gujarat, Malwa, Bengal, Maharashtra and Karnataka have Prosperity 2. The other eight Provinces
        have 1.
      rule: "1.3.1"
      points: [map]
      also_asked: which Provinces are worth 2; which are the rich Provinces; most valuable Provinces; which
        Provinces have Prosperity 1
    none:
      says: Delhi, Punjab and Mountain Passes are not Provinces and have no Prosperity, so nobody scores or
        collects tribute for them.
      rule: "1.3.1"
      also_asked: does Delhi have Prosperity; is Punjab worth any points; how much is the capital worth; do
        the Mountain Passes score; does Punjab pay tribute; which spaces have no Prosperity; do I get points
        for holding Punjab
    who:
      says: A Tributary Province's Prosperity scores for Delhi. An Independent one's scores for the southern
        faction that Controls it, or else for nobody.
      rule: "5.1"
      also_asked: who scores a Province's Prosperity; who gets the points for a Province; do I score a
        Province just for having pieces in it; do we split the points for a shared Province; when does a
        Province count for my score; my Province is Tributary again, who has its points now; Delhi got the
        marker back on, does my score drop; I have the most guys in a Tributary, whose points are they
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
  also_asked: region; what counts as a Province; space versus Province; what is the difference between a space
    and a Province
  facts:
    spaces:
      says: >-
        The map has 16 spaces: 13 Provinces, the capital Delhi, and the two Mongol Invasion Regions, Punjab
        and Mountain Passes.
      rule: "1.3.1"
      also_asked: how many Provinces are there; number of spaces on the map; how many regions on the board;
        what are the Invasion Regions; which spaces are special
    status:
      says: Every Province is either Tributary or Independent, and only Provinces have Prosperity.
      rule: "1.6"
      also_asked: what states can a Province be in; Tributary versus Independent; can a Province be both
        Tributary and Independent
    not:
      says: Delhi, Punjab and Mountain Passes are spaces but not Provinces, so a rule or a card that says
        Province leaves them out.
      rule: "1.3.2"
      also_asked: is Punjab a Province; are the Mountain Passes a Province; does the capital count as a
        Province; which spaces are not Provinces; the card says any Province, can I pick Delhi; does Punjab
        count when an Event says Province; is Delhi a Province; does the frontier count as Provinces; is the
        capital one of the 13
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
  also_asked: the capital; the Delhi space; what is special about the capital
  facts:
    kind:
      says: >-
        Delhi is a space of its own: neither a Province nor one of the Cities printed on the borders.
      rule: "1.3.3"
      also_asked: is Delhi a City; is Delhi a Province or a City; does Delhi count as a City for Events; what
        kind of space is the capital
    control:
      says: The capital Delhi has no Prosperity, is never Tributary, and can never be Controlled.
      rule: "1.3.3"
      also_asked: can Delhi be Tributary; can anyone Control the capital; does a Control marker go on Delhi;
        does the capital get a tribute marker; do the Mongols take Control of Delhi; I have all the pieces in
        the capital, do I put my marker there; does the capital pay tribute; does the capital count for
        points; is the capital worth anything; can someone take over the capital
    enter:
      says: Amirs and Rajas can never enter Delhi, by Migrate or in any other way. Only Sultanate and Mongol
        Units go there.
      rule: "1.3.3"
      also_asked: who may enter Delhi; can the southern factions move into the capital; can I capture Delhi;
        can the Bahmanis invade the capital; can Vijayanagara take Delhi itself; can I Migrate from Jaunpur to
        Delhi; can I Rally in Delhi; can I Rebel in the capital; can I storm the sultan's capital with my
        Amirs; can I Compel Rajas into Delhi; can I Build a Fort in Delhi; march my Rajas on the capital; can
        I sack the capital myself as yellow; can blue Attack the city of Delhi; is the capital off limits to
        the south; can I win by conquering Delhi; who is allowed in the capital; can I sack the capital as a
        rebel; can I go up north and hit the sultan at home
    end:
      says: Only the Invaders left in Delhi itself after the last invasion change the Sultanate's score, from
        +3 to −3. Those in Punjab or Mountain Passes don't count.
      rule: "5.1"
      also_asked: do Mongols in Punjab count against Delhi at the end; which Mongols count for final scoring;
        do Invaders outside the capital cost points; why defend the capital; do all the Mongols on the map
        count for the penalty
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
  also_asked: Invasion Region; what is Punjab for; the frontier; why defend Punjab; where is Punjab
  facts:
    enter:
      says: Punjab is not a Province, and holds only Sultanate and Mongol pieces. Amirs and Rajas can't go
        there.
      rule: "1.3.2"
      also_asked: who may enter Punjab; can Amirs move to Punjab; can I Migrate into Punjab; can my Rajas go
        to Punjab; can the Bahmanis Rally or Build in Punjab; can Delhi station Troops in Punjab; can I Rebel
        in Punjab; can I Control Punjab; can I go up north and help against the Mongols; is Punjab open to
        blue and yellow
    route:
      says: Invaders reach Punjab from Mountain Passes, by Advance or by the overflow from Amass, and go on
        from there to Delhi.
      rule: "3.5"
      also_asked: how do Mongols get to Punjab; what route do the Mongols take; where do the Invaders go after
        Punjab; which way does the horde travel
    plunder:
      says: When the Mongols Plunder in Punjab, Delhi loses Resources, and also removes 1 Troop from the
        Provinces for each surviving Invader.
      rule: "3.5.3"
      also_asked: what does Plunder in Punjab cost; how many Troops do I lose when Punjab is Plundered;
        Mongols raid Punjab, what happens; 3 Invaders survive in Punjab, how many Troops go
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
  also_asked: the Passes; Khyber; where do Mongols start; where do the Invaders come in; where do new Mongols
    spawn; the top left space; where do the red guys show up; where does the invasion begin
  facts:
    enter:
      says: Mountain Passes is not a Province, and holds only Sultanate and Mongol pieces. Amirs and Rajas
        can't go there.
      rule: "1.3.2"
      also_asked: who may enter the Passes; can Amirs or Rajas move to Mountain Passes; can I Migrate into the
        Mountain Passes; can Delhi keep Troops in the Passes; can southern Units go up to the Invasion Regions
    amass:
      says: Amass places its Invaders in Mountain Passes, and any above 4 there then spill into Punjab.
      rule: "3.5.1"
      also_asked: how many Mongols fit in the Passes; what happens with more than 4 Invaders in Mountain
        Passes; 5 Mongols in the Passes; where do the extra Mongols go
    timur:
      says: The first Timurid card also places Invaders in Mountain Passes, and those do not spill over.
      rule: "2.6"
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
  also_asked: adjacent; what counts as adjacent; which spaces are neighbours; sharing a border; how do I tell
    if two spaces are next to each other
  facts:
    corner:
      says: Spaces that touch at a single corner are adjacent. So Gondwana is adjacent to Andhra, and
        Madhyadesh to Orissa.
      rule: "1.3.5"
      also_asked: does touching at a corner count; does a vertex count as adjacent; are diagonal Provinces
        adjacent; four Provinces meet at a point; can I move across a corner; adjacent through a City; they
        only meet at one point, are they neighbours; can I move diagonally; two regions just kiss at the tip,
        is that enough; do kitty corner Provinces touch; they only touch at a dot, can I go there; does
        meeting at a city count as next door
    range:
      says: The Vindhya Range keeps Malwa from being adjacent to Gondwana, and Madhyadesh to Jaunpur.
      rule: "1.3.6"
    jaunpur:
      says: Jaunpur and Punjab are not adjacent.
      rule: "1.3.5"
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
  also_asked: what are the named dots on the map; what do Cities do; what are the circles with names; what is
    a City for; are Cities worth anything
  facts:
    no-pieces:
      says: A City is not a space, so no piece ever stands on one and nobody Controls or scores it. Pieces go
        in the Provinces around it.
      rule: "1.3.4"
      also_asked: is a City a space; can Units move into a City; can I put a Raja on the City; can I Control a
        City; do Cities give points; do I place pieces on Warangal itself; can I Build in a City; can I occupy
        Goa or Chittor; can I Attack a City; does it matter who holds a City; is Gulbarga a place I can move
        to; do Cities give any bonus
    events:
      says: An Event that names a City means the Provinces that touch that City.
      rule: "1.3.4"
      also_asked: the card says adjacent to a City, what does that mean; the Event names Devagiri, where do
        the pieces go; which Provinces does a City Event affect; what does near Gulbarga mean on a card
    delhi:
      says: Delhi is a space, and not one of the Cities.
      rule: "1.3.4"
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
  also_asked: Vindhyas; the mountains in the middle of the map; what does the mountain range do; what is the
    ridge across the board
  facts:
    blocks:
      says: >-
        The Vindhya Range blocks two crossings: Malwa to Gondwana, and Madhyadesh to Jaunpur.
      rule: "1.3.6"
      also_asked: which borders do the mountains block; which Provinces does the Vindhya Range separate; which
        crossings are impassable
    nothing:
      says: >-
        Nothing crosses the Vindhya Range: no March, Migrate or Campaign, no support, and no Conspire or
        Compel.
      rule: "1.3.6"
      also_asked: can I cross the mountains; can I move over the Vindhya Range; can support reach over the
        mountains; can Compel reach across the Range; does Conspire work across the Vindhyas; can I pay extra
        to cross the mountains; can Troops March through the Range; can a Temple support over the ridge; can I
        Migrate across the Vindhyas; is there any way through the mountains; do the mountains stop support;
        does the range only block movement
  meaning:
    delhi: March and Campaign have to go round, so a Province that looks close may be two steps off.
    bahmani: Neither Migrate nor Fort support gets across. Come at the Province from a true neighbour.
    vijayanagara: It stops Compel, Migrate and Temple support. It can shelter a Province of yours, or cut it
      off.
  rules: ["1.3.6"]
  related: [adjacency, march, migrate, campaign, support]
  points: [map]
