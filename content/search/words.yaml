# How the search reads words, in questions and in the content alike. Plurals and endings need no entry.

# Each word on the left also stands for those on the right.
synonyms:
  # Factions
  delhi: ds, sultan, sultanate, delhi sultanate, dehli, black player, black faction, black guy, gray player, grey player
  bahmani: bk, bahmani kingdom, bahmanid, bahman, bahm, blue, teal, turquoise, cyan, bahmanis, bahamani
  vijayanagara: ve, vijayanagara empire, vijayanagar, vijay, vij, vj, vija, yellow
  mongol: invader, horde, mongolian, red cube, red guy, mongols, red player, barbarian, red, reds
  southern: south, insurgent, rebel faction, rebel player, southerner
  faction: player, people, person
  enemy: opponent, opposing, opp, rival, foe
  # Pieces
  unit: guy, dude, men, meeple, soldier, guerrilla, guerilla, warrior, fighter, piece of wood, figure, lads, boys, minion
  troop: cube, army, armies, infantry
  governor: governer, governers, gov, govs, guv, govr
  amir: emir
  raja: rajah
  qasbah: kasbah, casbah, qasba, kasba, qas
  fort: fortress, stronghold, fortification, castle, fortified
  temple: shrine
  structure: buildings, disc, disk, base, a building, my building, his building, the building, 1 building, one building
  cavalry: horse, horsie, horsey, cav, calvary, cavs, pony, ponies, horsemen, horse token, cavalry token, cavalry chit, horse chit
  available: supply, reserve, stock, avail, stockpile, stash
  marker: chit, counters
  # The map
  province: prov, region, territory, area, land, zone
  prosperity: pop, population
  adjacent: adjacency, adj, next to, next door, neighbour, neighbor, neighbouring, neighboring, touch, beside, bordering, connected, nearby, border, adjoining, one away
  corner: diagonal, diagonally, vertex
  khyber: mountain passes, mtn passes, mt passes, the passes, in passes, from passes, to passes
  mountain: mtn, mtns
  map: board
  space: spot, location, square
  vindhya: vindhya range, mountain range, vindhya mountains, ridge
  # States and tracks
  obedient: face down, facedown, underground, inactive, loyal, blank side, plain side, unflipped, docile
  rebelling: rebeling, face up, faceup, active, activated, rebels, rebellious, symbol up, symbol side
  flip: turn over, unflip, turn back, turned over
  tributary: trib, tribs, vassal
  independent: indep, indy, independence, free province, freed province, liberated, breakaway, broke away, broken away
  control: ctrl
  majority: outnumber
  resource: money, cash, coin, gold, res, rupee, buck, funds, treasury, dollar, bank, budget, dough
  influence: inf, infl, deccan influence
  score: vp, vps, point, pts, victory point, victory points
  win: winner, won
  tie: tiebreak, tiebreaker, tie breaker, tied, even score, dead even, same score
  # Turns and actions
  command: op, ops, operation, cmd, com
  decree: special activity, special activities, special action, special ability, sa, spec act
  limited command: limcom, limop, limcmd, lim com, lim op, lim cmd, lc, limited op
  limited: lim, ltd
  eligible: elig, eligibility
  ineligible: inelig, ineligibility, not eligible
  fork: box, slot
  recruit: train, muster, spawn, reinforce, hire
  rebel: revolt, rebellion, uprising, secede, rise up, declare independence, break away, go independent
  attack: atk, assault, att, beat up, go after
  attacker: attackers, aggressor
  defender: def, defenders
  defend: defence, defense, being attacked, am attacked, im attacked, get attacked, attacks me
  battle: fight, combat, war, fought, skirmish
  plunder: raid, loot, pillage, sack, ransack
  timurid: timur, tamerlane, tamerlan, timurlane, timurs, timmy
  succession: succ
  support: supporter, assist, backup, back up, lend a hand, helper
  move: movement, walk, travel, relocate, shuffle over, send
  place: put, add, deploy, plop, put down
  remove: kill, destroy, eliminate, wipe, get rid of, wipe out, take off, take out, knock out, kick out, assassinate, snipe, raze
  lose: loose, lost, loss, casualty, casualties, dead, death
  gain: get, earn, receive, got, obtain
  cost: pay, price, paid, fee, expensive, afford
  spend: spent
  purpose: point of, good for
  bonus: benefit, advantage, perk
  choose: pick, decide, chose, chosen, choice, select
  build: built, construct
  take: took, taken
  give: gave, given, sell, donate
  restore: retake, reconquer, recapture, reclaim, take back, win back, get back under tribute, reimpose
  need: require, requirement, prerequisite, necessary
  cancel: block, negate, prevent
  lower: reduce, decrease, subtract, drop, fall, go down, went down, goes down
  raise: increase, go up, goes up
  limit: max, maximum, cap, at most, upper limit, capped, ceiling
  stay: remain
  alone: lone, undefended, unguarded, by itself, on its own, lonely, all by itself, solitary
  empty: run out, ran out, runs out, exhausted, none left
  deal: agreement, bargain, truce, pact, alliance, treaty
  last: final
  end: finish, game over, ends, endgame
  start: begin, beginning
  setup: set up
  icon: symbol
  die 1: snake eyes
  gray: grey
  colour: color
  many: how many, how much, mny, number of
  must: have to, has to, mandatory, forced, obliged, compulsory, got to, gotta
  "no": not, without, zero, none, dont, doesnt, cant, cannot, isnt, never, didnt, wont, arent, havent, hasnt, nothing
  "1": one, single
  "2": two
  "3": three
  "4": four
  "5": five
  "6": six, sixes
  first: 1st
  second: 2nd
  third: 3rd
  direct: in charge of
  when: wen, whn
  how: hw
  versus: vs, v, against
  die: dice, d6
  replace: convert, swap out, substitute
  extra: additional
  immediately: right away, straight away, instantly, on the spot
  automatic: automatically, auto
  skip: sit out, sitting out, sat out, miss a turn, miss my turn
  twice: two times, 2 times, double
  fewer: less
  see: look, peek, view
  unlock: release
  home: homeland, heartland, home base
  cross: across
  simultaneous: at the same time
  everyone: everybody, all three, all 3
  nobody: no one, noone
  "7": seven
  "8": eight
  "10": ten

# A word on the right also hints at the one on the left, without meaning the same.
kinds:
  bahmani: amir, trade, conspire
  vijayanagara: raja, tax, compel
  southern: bahmani, vijayanagara
  unit: troop, governor, amir, raja
  structure: fort, temple, qasbah
  decree: trade, tax, build, conspire, compel, campaign
  move: march, migrate, advance
  recruit: rally, conscript
  battle: attack, attacker, defender, defend
  cavalry: charge, screen, token
  mongol: amass, plunder, timurid
  succession: zenith, lords
  dynasty: khalji, tughlaq
  delhi: capital
  tribute: tributary
  resource: cost, income
  die: roll
  event: card, shaded, unshaded
  deal: promise, negotiate, bribe
  home: maharashtra, karnataka
  province: sindh, rajput, gujarat, malwa, jaunpur, bengal, gondwana, madhyadesh, orissa, andhra, tamilakam

# A question that names one of a set is not answered by an entry that is only about others of that set.
rivals:
  - 0 1 2 3 4 5 6 7 8 9 10
  - first second third
  - delhi bahmani vijayanagara mongol
  - fort temple qasbah
  - troop governor amir raja
  - punjab khyber capital maharashtra karnataka
  - obedient rebelling
  - tributary independent uncontrolled
  - >-
    conscript march govern attack rally migrate rebel campaign demand trade build conspire tax compel amass
    advance plunder pass

# These keep their endings, because they mean something else without them.
whole: governer governers rebelling rebels buildings counters attacker attackers defender defenders limited united active

# These are ignored.
filler: >-
  a about actually allowed also am an and any anyone anything are as at be been being but by can could did
  do does doing exactly explain for from had happen happens has have he hey his i if ill im in into is it
  its ive just legal let may me mean meaning means mine my of ok okay on onto or our ours please pls plz
  possible question r really rule rules s shall she should so some someone something still t tell than that
  thats the their them then there theres these they thing things this those to u ur us was we were what
  whats which will with work works would you your yours
  according argue arguing argument asking basically buddy claims clarify confused correct dumb everybody
  friend hello hi hmm husband idk insists kinda know like lol maybe pretty quick remind right said somebody
  sorry sure thanks think thinks thought thx true understand unsure wait wat wats whether wife wondering wot
  wtf wut yeah yes him himself myself gonna wanna guess anyway even

# These help to rank, but are too common to show that a question is about the game.
weak: >-
  0 1 2 3 4 5 6 7 8 9 10 after again all already always another away back before best between both come
  each ever every far first gain go good here how last left long make many more most much must near
  need new next no now off old once only other out over own per same second take third time too twice up
  use versus want way when where wheres while who whos whose why

# Like the names of the terms and spaces, these show that a question is about the game.
telling: >-
  attacker battle card corner defender die dynasty faction flag flip hit icon khalji majority map miss
  plunder promise recall recruit roll score shift southern space timurid token track tughlaq unlock
