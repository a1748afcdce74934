# Other ways that players name each term or ask about it. One string a term, with semicolons between.
# Never add a question from the search's tests.

delhi-sultanate: >-
  DS; Sultanate; the Sultan; the black player; how the Sultanate scores; what are Delhi's victory points; what
  is Delhi's goal; playing as Delhi, strategy and tips; what actions does Delhi have; Delhi's final adjustment
  for Mongols; does Delhi have an Influence track; what does Delhi need to win; the government faction
bahmani-kingdom: >-
  BK; Bahmanis; the blue player; how the Bahmanis score; what are the Bahmani victory points; what is the
  Bahmani goal; playing as the Bahmanis, strategy and tips; what actions do the Bahmanis have; what do the
  Bahmanis need to win; where is the Bahmani home
vijayanagara-empire: >-
  VE; Vijayanagara; the yellow player; how Vijayanagara scores; what are Vijayanagara's victory points; what
  is Vijayanagara's goal; playing as Vijayanagara, strategy and tips; what actions does Vijayanagara have;
  what does Vijayanagara need to win; where is Vijayanagara's home
prosperity: >-
  population; Province value; what the numbers on the map mean; how much is a Province worth; which Provinces
  are worth 2; how many points is a Province; the 18 Prosperity in all; does Delhi have Prosperity; who scores
  a Province's Prosperity; economic value; rich Provinces
province: >-
  region; what counts as a Province; space versus Province; number of Provinces and spaces on the map; is
  Punjab a Province; are the Mountain Passes a Province; which spaces are not Provinces; does the capital
  count as a Province
delhi: >-
  why Delhi is not a Province; the capital; the Delhi space; who may enter Delhi; can the southern factions
  move into the capital; can Bahmanis or Vijayanagara attack the capital; can I capture or take Delhi; is
  Delhi a City; can Delhi be Tributary or Controlled; Rebel in the capital; Migrate or Rally into the capital
punjab: >-
  Invasion Region; who may enter Punjab; can Amirs or Rajas move to Punjab; Mongols in Punjab; what Plunder in
  Punjab costs; why defend Punjab; is Punjab Tributary; does Punjab score; the frontier
mountain-passes: >-
  the Passes; Invasion Region; where Mongols start, arrive or spawn; who may enter the Passes; can Amirs or
  Rajas move to Mountain Passes; how many Mongols fit in the Passes; the top left space; the northern
  frontier; Khyber
adjacency: >-
  adjacent; which spaces are neighbours; touching at a corner or a point; does a vertex count; are diagonal
  Provinces adjacent; four Provinces meeting; sharing a border; can I move across a corner; adjacent through a
  City; is this space next to that one
city: >-
  named dots and circles on the map; is a City a space; can Units move to or stand in a City; what do Cities
  do; Provinces near or around a City; a card says adjacent to a City; Chittor; Devagiri or Daulatabad;
  Warangal; Gulbarga; Goa; do Cities score; towns
vindhya-range: >-
  the mountains; mountain range in the centre of the map; impassable border; which borders are blocked; can I
  move over the mountains; support across the Range; Campaign through the mountains; from Malwa into Gondwana;
  between Jaunpur and Madhyadesh
available: >-
  supply; reserve; force pool; out of pieces; no Troops left to place; no Rajas or Amirs left in my supply;
  are pieces limited; may I take pieces from the map when the supply is empty; where removed or killed pieces
  go; do lost Units come back; are locked Units Available; not enough pieces to place; replace with none left;
  voluntarily remove my own pieces; casualties box
piece: >-
  forces; what counts as a piece; pieces or Units, what is the difference; is a Structure a piece; is a Fort
  or Temple a piece; a card says pieces, does that include Structures; which pieces count toward a majority
unit: >-
  what counts as a Unit; is a Governor a Unit; are Structures Units; is a Temple or Qasbah a Unit; a card says
  Units, does that include Forts; are Mongols Units; is Cavalry a Unit
structure: >-
  base; disc; how many Structures fit in a space; stacking limit; can a Qasbah, a Fort and a Temple share a
  Province; a second Temple in one Province; do Structures move; do Structures flip; embossed face of a disc;
  do Structures count for Control; do Structures fight; can I capture or destroy an enemy Structure; a
  Structure left alone with no Units
troop: >-
  cube; gray cube; Delhi's army; number of Troops in the game; what Troops do; Troops compared with Governors
governor: >-
  the black Units; what a Governor is for; number of Governors in the game; does a Governor count in battle;
  can a Governor move; can a Governor be killed; how to get rid of a Governor; two Governors in one space
amir: >-
  the turquoise Units; Bahmani Units; number of Amirs in the game; what Amirs do; which face of an Amir is up;
  Amirs locked at the start
raja: >-
  the yellow Units; Vijayanagara Units; number of Rajas in the game; what Rajas do; which face of a Raja is
  up; Rajas locked at the start
qasbah: >-
  black disc; Delhi's Structure or base; what a Qasbah does; number of Qasbahs in the game; is a Qasbah worth
  points; does a Qasbah help defence; Troops raised at a Qasbah; Qasbah in an Independent Province; why build
  a Qasbah
fort: >-
  turquoise disc; the Bahmani Structure; what a Fort is good for; Fort defence bonus; dice against a Fort; is
  a Fort worth points; number of Forts in the game; does a Fort score in a Tributary or enemy Province; does a
  Fort protect Rajas or Troops; does a Fort help against Vijayanagara; destroy a Fort; a Fort alone
temple: >-
  yellow disc; Vijayanagara's Structure; what a Temple is good for; is a Temple worth points; number of
  Temples in the game; does a Temple score in a Tributary or enemy Province; does a Temple protect or reduce
  dice; Temple bonus to Rally; Temple income; destroy a Temple; a Temple alone
tributary: >-
  Tributary marker; vassal; paying tribute; who Controls a Tributary Province; majority in a Tributary
  Province; does a Tributary with no Troops still score; must Delhi keep pieces there; Delhi leaves a Province
  empty; what happens when a Province becomes Tributary again; how the Tributary marker is removed; I
  outnumber Delhi, why is it not mine
independent: >-
  a free Province; no Tributary marker; what happens when the marker is removed; Independent versus
  Controlled; does it become Tributary again when I leave; does tribute return automatically; an Event removed
  the Tributary marker, who gets it; who scores an Independent Province
control: >-
  majority; who Controls a Province; how to take Control; how Control is counted; more than all the others
  combined; is a plurality enough; three factions in one Province; do Structures count for Control; do Forts
  count toward a majority; do Obedient Units count; when Control is checked; does Control change at once;
  losing Control; gaining Control turns Units Rebelling; can Delhi Control a Province; what Delhi gets from
  Control; who owns or holds the Province; rule 1.7 on Control
uncontrolled: >-
  no Control; nobody has a majority; equal numbers of pieces in a Province; a tie for Control; 2 against 2,
  who has it; an empty Province; contested Province; does anyone score a tied Province; neutral Province
obedient: >-
  face down; blank side; symbol down; can Delhi Attack Obedient Units; are Obedient Units safe; can Obedient
  Units Attack or move; how to become Obedient again; when Units turn Obedient; how Delhi removes Obedient
  Amirs and Rajas; do new Units arrive Obedient; Obedient versus Rebelling; can the other southern faction
  Attack my Obedient Units
rebelling: >-
  face up; embossed side; symbol up; when Units flip; what turns my Units Rebelling; do Units flip back after
  losing Control; do they stay Rebelling; can Govern remove Rebelling Units; Rebelling Units in a Tributary
  Province; does flipping remove tribute; can I flip voluntarily; what the star or symbol on a Unit means;
  which side new Units are placed on
resources: >-
  money; the most Resources I can hold; Resource cap of 24; gaining past the limit; can Resources go below 0
  or negative; ways to get Resources; I am broke, with 0 Resources; do leftover Resources score; what
  Resources are for; starting Resources; debt
influence: >-
  Deccan Influence; the Influence track; ways to gain or raise Influence; what Influence does; the highest
  Influence level; above 4 or below 0; locked Units on the track; when Units are released or unlocked; where
  released Units go; what happens when Influence drops; putting Units back on the track; recall from the map
  when none are Available; is Influence worth points; the bonus at level 2; does Delhi have Influence; can
  losing Influence cost Control; rival is already at 0
cavalry: >-
  horse tokens; what Cavalry does; how to use Cavalry; when Cavalry is spent; who uses Cavalry first, attacker
  or defender; spend before or after seeing the dice; can the attacker respond or spend again after the
  defender; how many tokens may I spend in one battle; ways to gain Cavalry; can the defender use Cavalry; do
  I keep unused Cavalry; can Cavalry reroll or modify dice; Cavalry against Mongols; rule 1.10 on battles and
  Cavalry
cavalry-pool: >-
  the Cavalry supply has run out; no tokens left to gain; all 10 Cavalry are taken; taking Cavalry from
  another player; who do I take a token from; where used Cavalry goes; number of Cavalry tokens in the game;
  the most Cavalry I can hold; can I steal while the pool has tokens
negotiation: >-
  deal; table talk; must I keep a promise; is an agreement enforceable; can I lie or betray; alliances; can we
  team up or cooperate; secret or private talks; bribe; diplomacy; backing out of a deal
transfer: >-
  give Resources to someone; give Cavalry to someone; trade or swap with another player; lend or borrow
  Resources; pay another faction; buy Cavalry from a player; share Resources; can I give away pieces or
  Influence; when can we exchange; donate; a card takes Resources from me
eligible: >-
  Eligibility; order of play; whose turn is it; who acts first or next; who is the start player; sequence of
  play; the flags at the top of the card; initiative; how many factions act on a card; does the third faction
  get a turn; how to remain Eligible; can I act on two cards in a row; how a turn works
ineligible: >-
  sitting out; miss a turn; skipping a card; why can't I act; how long am I Ineligible; what makes me
  Ineligible; getting Eligibility back; can I Pass while Ineligible; does a Mongol or Succession card reset
  Eligibility; everyone is Ineligible; does a full Command cost my next turn
stay-eligible: >-
  the Stay Eligible icon or symbol; remain Eligible after the Event; play the Event and still act next card;
  who stays Eligible when another faction acts; does the icon work with a Command; does it apply to both
  shaded and unshaded; the little symbol on an Event card
action-forks: >-
  action boxes; my options on a turn; what can I do on my turn; what the second or third Eligible faction may
  do; the first player took Command and Decree, what is left; someone already took the Event; does a Command
  alone block the Event; can two factions take the same option; can two factions both use a Decree; Command
  without a Decree; Event and Command together; both forks are used; deny the Event; choices on the sequence
  of play track
command: >-
  operation; full Command; what a Command costs; price for each space; how many spaces may I select; different
  Commands in different spaces; two Commands in one turn; move and then Attack in one turn; selecting a space
  again; using a Unit more than once; order of the spaces; list of Commands; pay before or as I go
decree: >-
  special activity; special ability; Decree before or after the Command; in which order do Command and Decree
  go; interrupt or split a Command with a Decree; is a Decree free; how many Decrees a turn; a Decree alone
  with no Command; which Decrees go with which Commands; use a Decree's income to pay for the Command; must I
  take the Decree; list of Decrees
limited-command: >-
  LimOp; a one-space action; does a Limited Command get a Decree; am I still Eligible after a Limited Command;
  do I pay for a Limited Command; Limited March or Migrate from more than one origin; Limited Attack with
  support; can several players take a Limited Command; Influence shift on a Limited Migrate; what Limited
  means
free-command: >-
  a card says free; free action; do I pay for a free Command; is the Influence shift free too; free Migrate
  and the shift; does free ignore the usual restrictions; free Attack; free Limited Command; does a free
  Command change Eligibility; free with 0 Resources
pass: >-
  passing; skip my turn; do nothing; what I gain for a Pass; Resources Delhi gets for passing; am I still
  Eligible after a Pass; can I act later on the same card after passing; everyone passes
conscript: >-
  recruit Troops; how Delhi places or adds Troops; where Troops can be placed; how many Troops for each space;
  Troops in the capital; recruiting at a Qasbah; Conscript in Punjab or Mountain Passes; Conscript with no
  Delhi pieces there; can Conscript place Governors; raise an army; reinforcements for Delhi
march: >-
  how Delhi moves; moving Troops; how far a March goes; can a Unit move twice; how many Troops can March; what
  a March costs; March from several origins; do Governors March; March into an enemy or Independent Province;
  does moving in start a battle; sweep; Delhi movement; leave a space empty
govern: >-
  placing a Governor; how Delhi builds a Qasbah; removing Obedient Units; can a new Governor act at once;
  place a Governor and a Qasbah together; remove Units and place a Qasbah both; where Delhi may Govern; Govern
  in an Independent Province; how many Units Govern removes; can Govern remove a Fort or Temple; do two
  Governors remove more; do I need Troops to Govern; suppress Amirs or Rajas
attack: >-
  battle; how a battle works; the steps and order of a battle; whom can I Attack; legal targets; Attack both
  enemies in one space; do attackers turn Rebelling; does attacking Delhi flip my Units; do defenders flip;
  can Delhi Attack an undefended Structure; can the southern factions Attack each other; can anyone Attack the
  Mongols; what an Attack costs; how many rounds a battle lasts; does the third faction join the battle; must
  all my Units Attack; does the defender hit back; rules 3.2.4, 3.3.4 and 3.4.4 on Attack
rally: >-
  driven off the map and starting again; recruit Amirs; recruit Rajas; how the southern factions place Units;
  how many Units a Rally places; where may I Rally; Rally at home; home Province bonus; Rally in Maharashtra;
  Rally in Karnataka with a Temple; do I need a piece there to Rally; I have no pieces on the map; am I
  eliminated; returning after losing everything; extra Unit for Control; does a Fort add to Rally; Rally with
  only a Structure; Rally in a Tributary or enemy Province
migrate: >-
  how the southern factions move; moving Amirs; moving Rajas; how many Units may move; the limit of 3 for each
  destination; how far a Migrate goes; Migrate from several origins; do Units flip when they move; moving into
  a Tributary Province turns Obedient; moving into my Control; the Influence shift; pay 1 extra for Influence;
  how many shifts in one Command; must my rival be in the destination; what a Migrate costs
rebel: >-
  rebellion; how to Rebel; what I need to Rebel; when Rebel is allowed; why can't I Rebel; break free from
  Delhi; make a Province Independent; removing the Tributary marker; how many pieces to Rebel; does my rival
  count against me; do Structures count for Rebel; is a tie enough to Rebel; is there a battle when I Rebel;
  what happens to Delhi's Troops after a Rebel; Rebel in several Provinces; what Rebel costs; Rebel in an
  empty Province
collect-tribute: >-
  the Sultanate's income; tribute; how the Sultanate earns Resources; how much tribute pays; half the
  Prosperity; rounding an odd total; Cavalry from tribute; how Delhi gains Cavalry; do Controlled Provinces
  pay tribute; does tribute need Troops there
campaign: >-
  long move; moving 3 spaces; Campaign range; collecting Units on the route; leaving Units on the route;
  moving through enemies; Campaign versus March; does a Campaign cost anything; can a Campaign split or turn
  back; Campaign on a Succession card; can Governors Campaign; does a Campaign include a battle; fast movement
  for Delhi
demand-obedience: >-
  restore tribute; put the Tributary marker back; how Delhi wins back a Province; reconquer a lost Province;
  undo or crush a rebellion; what Demand Obedience requires; do I need a Governor; in how many Provinces;
  Resources for restoring a Province; do Units flip when tribute is restored; Delhi has Control, what now
trade: >-
  the Bahmanis' income; how the Bahmanis earn Resources; what Trade pays; Cavalry from Trade; how the Bahmanis
  gain Cavalry; does Trade need Control; Trade in Tributary Provinces; Trade with only a Fort in a Province;
  Trade for each Province or each Amir; Trade and Influence
build: >-
  placing a Fort; placing a Temple; how to get a Temple or Fort; where may I Build; what I need to Build; what
  Build costs; Build without Control or a majority; Build in a Tributary or enemy Province; how many
  Structures a Build places; must I have a Unit there; does Build replace or use up Units; construct; Build
  with Obedient Units
conspire: >-
  replace a Governor; convert an enemy Unit; assassinate a Governor; turn a Raja into an Amir; can Conspire
  target Troops; Conspire at Influence 2; Conspire range; how many targets Conspire has; which side the new
  Amir shows; Conspire with an empty supply; subvert or infiltrate
tax: >-
  Vijayanagara's income; how Vijayanagara earns Resources; what Tax pays; do Temples pay outside my Control;
  Tax from Tributary Provinces; Cavalry from Tax; Tax with no Provinces
compel: >-
  place or move 2 Rajas; Compel range; where may I Compel; Compel at Influence 2; removing an enemy Unit with
  Compel; can Compel remove a Structure; do Rajas turn Rebelling after Compel; how Vijayanagara gains Cavalry;
  Compel and then Migrate; Compel from two Provinces; Compel where I have no piece; must I remove a Unit
dice: >-
  number of dice to roll; dice for the attacker; dice for the defender; does the defender roll; 4 dice or 3;
  do extra Units add dice; dice with only one Unit; red and brown dice; which colour dice; dice the Mongols
  roll; does support add dice; d6
hit: >-
  I rolled this number, is it a hit; to hit; what do I need to hit; which dice hit; how hits are scored; is
  low or high good; equal to or under my Units; does a 6 hit; hitting with 6 or more Units; the cap of 5; does
  a 1 always hit; hitting with a single Unit; do Structures add strength; do Governors add strength; combat
  strength; target number; how to read the roll; how much damage a hit does
charge: >-
  lower my die; reduce or subtract 1 from a die; several Charges on one die; Charge a 6 down to a 5; turn a
  miss into a hit; can the defender Charge; Charge down to a 1; Charge below 1; Charge the enemy's die; the
  Mongols' Charge; must Mongols Charge; improve my roll; pip
screen: >-
  remove an enemy die; cancel or block a hit; can a 1 be removed; which dice can be Screened; may the attacker
  Screen too; Screen a Charged die; Screen several dice; do Mongols ever Screen; Screen against Mongols;
  Screen with only a Structure; use Cavalry to defend; prevent a loss; are ones safe
support: >-
  Units helping from an adjacent space; Attack from next door; how many Units can support; support from a
  Fort, Qasbah or Temple; can supporters be lost or killed; do supporters move; do supporters count for
  Control; support for the defender; support from more than one space; supporting two battles; Attack with no
  Units in the space; does support cost extra; do supporters flip
casualties: >-
  losses; who chooses which pieces are removed; the order of losses; must Structures be lost last; may I lose
  a Fort, Temple or Qasbah first; Troop or Governor first; do dead Units still hit back; losses at the same
  time; extra hits beyond the pieces; who wins a battle; Influence after a battle; equal losses; Influence by
  hits or by pieces removed; Influence for beating Delhi; assigning hits; overkill; battle between Bahmanis
  and Vijayanagara
mongol-invader: >-
  Mongols; the red pieces; who plays or controls the Mongols; number of Mongols in the game; do Mongols use
  Cavalry; are Mongols Rebelling; can Mongols enter Provinces; do Mongols Attack the southern factions; can
  Mongols win; how Delhi gets rid of Mongols; can Delhi Attack Invaders
mongol-invasion: >-
  Mongol card; Invasion card; what to do when Mongols come up; who directs or runs the Mongols; who chooses
  the Mongol Commands; number of Mongol Commands; repeat a Mongol Command; must I take both Commands;
  directing while Ineligible; does an Invasion change Eligibility; do I pay for Mongol Commands; the Mongols'
  turn and options; rule 2.4 on Invasions
amass: >-
  placing Mongols; how many Invaders are added; Mongols spill over; more than 4 Invaders in a space; Mongol
  stacking limit; overflow into Punjab or Delhi; fewer than 3 Invaders Available; may I place fewer; no
  Mongols left in supply; recruit Mongols
advance: >-
  moving Mongols; how far Mongols move; how many Mongols can move; from the Passes straight to Delhi; must all
  Invaders move; does the limit of 4 apply to Advance; can Mongols move past Troops; can Mongols move back;
  Mongols from Punjab to Delhi; does Advance start a battle
attack-and-plunder: >-
  Plunder; Mongols Attack; what Delhi loses to Plunder; Resources taken by Mongols; the floor of 3 Resources;
  Delhi has fewer than 3 Resources; Troops lost to Plunder; Plunder in the capital; Plunder in Mountain
  Passes; who picks the plundered Troops; can Governors be plundered; Mongols leaving after Plunder; only 3
  Invaders stay; Plunder with no defenders; not enough Troops in the Provinces; rule 3.5.3 on Plunder
compromising-gifts: >-
  give up Influence for Resources and Cavalry; the bonus after a Mongol card; must I take the Gifts; who may
  take Gifts; Gifts with no Influence; Gifts more than once; Mongol bribe; do Gifts recall Units
timurid-invasion: >-
  Timur; the end of the game; what ends the game; the last card; the first Timurid card; the second Timurid
  card; the final invasion; the last battle in Delhi; how many Mongols Timur brings; half of the Invaders;
  does Timur Plunder; rounds of battle at the end; do Troops fall back to Delhi; do we play the remaining
  cards; is there a last turn; endgame; Cavalry against Timur; how long the game lasts
event: >-
  Event card; playing the Event; an Event that can only partly be done; must I carry out everything; who may
  play the Event; who makes the choices on an Event; does an Event cost Resources; a card contradicts the
  rules; an Event with no effect; is the Event mandatory; reading a card; the flags on a card
shaded-and-unshaded: >-
  the two halves; shaded; unshaded; which half of the card; the top or the bottom effect; dark or light text;
  may I use both effects; is shaded only for Delhi; can Delhi use the unshaded effect; can a southern faction
  pick the shaded side; dual use Event; the two sides of an Event
deck: >-
  setting up the deck; preparing and shuffling the cards; number of cards; number of Events used; the four
  quarters or piles; number of Mongol cards; where the Timurid cards go; where the Succession cards go; is the
  next card visible; upcoming card preview; unused cards; draw pile; set-up
discard-pile: >-
  discards; cards already played; may I check the discards; are old cards public; where used cards go; do we
  reshuffle; counting cards
dynasty: >-
  Khalji; Tughlaq; when the Dynasty changes; what the Dynasty card does; Rebel during Khalji; Rebel at the
  start of the game; from when is Rebel allowed; Rebel early by an Event; which Dynasty is first
succession: >-
  Succession card; coup or propaganda round; when Successions happen; number and order of the Successions;
  what to do on a Succession; does a Succession reset Eligibility; is there scoring at a Succession; interim
  or reset phase; the end of a quarter
zenith-of-the-delhi-sultanate: >-
  Zenith; Succession 1; Succession I; what happens on the 1st Succession card; the change to Tughlaq; Cavalry
  for Forts and Influence; Resources for Temples and Influence; the reward at Zenith
rise-of-the-rebel-sultans: >-
  Rise; Succession II; what happens on the 2nd Succession card; Succession number 2; the free Limited Command
  at a Succession; a mix of Resources and Cavalry up to 3; the reward for Controlled Prosperity; is the reward
  counted before or after
lords-of-the-deccan: >-
  Lords; Succession 3; Succession III; what happens on the 3rd Succession card; the last Succession; purchase
  Influence shifts; 3 Resources for a step of Influence; paying to lower a rival's Influence; can Delhi buy
  shifts; how many purchases; who buys first
victory: >-
  winning; how to win; scoring; victory points; counting the final score; a tie at the end; tied on points;
  what breaks a tie; can anyone win early; sudden death or instant victory; when points are scored; Delhi's
  bonus or penalty for Mongols in Delhi; the plus 3 to minus 3 adjustment; victory conditions; Goat and Tiger
  tiebreak; the object of the game
marker: >-
  counters; cylinders; is a marker a piece; does the Tributary marker count toward a majority; does a Control
  marker count; track markers; the score marker
pawn: >-
  the white and brown pieces; what pawns are for; do pawns count; marking selected spaces; must we use pawns;
  are pawns limited
card-back: >-
  the reverse of a card; face-down cards; peeking at the deck; hidden cards; different card backs
player-aid: >-
  reference sheet; foldout; summary card; the aid disagrees with the rulebook; which wins, aid or rules; FAQ
  and errata; quick reference; crib or cheat card
