# How the search reads words, in questions and in the content alike. Plurals and endings need no entry.

# Each word on the left also stands for those on the right.
synonyms:
  # Factions
  delhi: ds, sultan, sultanate, delhi sultanate, dehli, black player, black faction
  bahmani: bk, bahmani kingdom, bahmanid, bahman, bahm, blue, teal, turquoise, cyan
  vijayanagara: ve, vijayanagara empire, vijayanagar, vijay, vij, vj, vija, yellow
  mongol: invader, horde, mongolian, red cube, red guy
  southern: south, insurgent, rebel faction, rebel player
  faction: player, people, person
  enemy: opponent, opposing, opp, rival, foe
  # Pieces
  unit: guy, dude, men, meeple, soldier, guerrilla, guerilla, warrior, fighter
  troop: cube, army, armies, infantry
  governor: gov, govs, guv, govr
  amir: emir
  raja: rajah
  qasbah: kasbah, casbah, qasba, kasba, qas
  fort: fortress, stronghold, fortification
  structure: buildings, disc, disk, base
  cavalry: horse, horsie, horsey, cav, calvary, cavs, pony, ponies, horsemen, horse token, cavalry token
  available: supply, reserve, stock, avail
  marker: chit, counters
  # The map
  province: prov, region, territory, area
  prosperity: pop, population
  adjacent: adjacency, adj, next to, next door, neighbour, neighbor, neighbouring, neighboring, touch, beside, bordering, connected
  corner: diagonal, diagonally, vertex
  khyber: mountain passes, mtn passes, mt passes, the passes, in passes, from passes, to passes
  mountain: mtn, mtns
  map: board
  # States and tracks
  obedient: face down, facedown, underground, inactive, loyal
  rebelling: rebeling, face up, faceup, active, activated, rebels, rebellious
  flip: turn over, unflip
  tributary: trib, tribs, vassal
  independent: indep, indy, independence
  control: ctrl
  majority: outnumber
  resource: money, cash, coin, gold, res, rupee, buck, funds, treasury, dollar
  influence: inf, infl, deccan influence
  score: vp, vps, point, pts, victory point
  win: winner, won
  tie: tiebreak, tiebreaker, tie breaker
  # Turns and actions
  command: op, ops, operation, cmd, com
  decree: special activity, special activities, special action, special ability, sa, spec act
  limited command: limcom, limop, limcmd, lim com, lim op, lim cmd, lc, limited op
  limited: lim, ltd
  eligible: elig, eligibility
  ineligible: inelig, ineligibility, not eligible
  fork: box, slot
  recruit: train, muster, spawn, reinforce, hire
  rebel: revolt, rebellion, uprising, secede
  attack: atk, assault, att
  attacker: attackers, aggressor
  defender: def, defenders
  defend: defence, defense
  battle: fight, combat, war, fought
  plunder: raid, loot, pillage, sack
  timurid: timur, tamerlane, tamerlan, timurlane
  succession: coup, propaganda, succ
  support: supporter, assist, backup
  move: movement, walk, travel
  place: put, add, deploy
  remove: kill, destroy, eliminate, wipe, get rid of
  lose: loose, lost, loss, casualty, casualties, dead, death
  gain: get, earn, receive, got
  cost: pay, price, paid
  spend: spent
  bonus: point of, purpose, benefit, advantage, perk
  choose: pick, decide, chose, chosen, choice, select
  build: built, construct
  take: took, taken
  give: gave, given, sell, donate
  restore: retake, reconquer, recapture, reclaim, take back, win back
  need: require, requirement, prerequisite
  cancel: block, negate, prevent
  lower: reduce, decrease, subtract, drop, fall, go down, went down, goes down
  raise: increase, go up, goes up
  limit: max, maximum, cap, at most
  stay: remain
  alone: lone, undefended, unguarded, by itself, on its own
  empty: run out, ran out, runs out, exhausted, none left
  deal: agreement, bargain
  last: final
  end: finish, game over
  start: begin, beginning
  setup: set up
  icon: symbol
  die 1: snake eyes
  gray: grey
  colour: color
  many: how many, how much, mny, number of
  must: have to, has to, mandatory, forced
  "no": not, without, zero, none, dont, doesnt, cant, cannot, isnt, never
  "1": one, single
  "2": two
  "3": three
  "4": four
  "5": five
  "6": six, sixes
  first: 1st
  second: 2nd
  third: 3rd
  when: wen, whn
  how: hw
  versus: vs, v, against

# These keep their endings, because they mean something else without them.
whole: rebelling rebels buildings counters attacker attackers defender defenders limited united active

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
  wtf wut yeah yes

# These help to rank, but are too common to show that a question is about the game.
weak: >-
  0 1 2 3 4 5 6 7 8 9 10 after again all already always another away back before best between both come
  each even ever every far first gain go good here how last left long make many more most much must near
  need new next no now off old once only other out over own per same second take third time too twice up
  use versus want way when where wheres while who whos whose why

# Like the names of the terms and spaces, these show that a question is about the game.
telling: >-
  attacker battle card corner defender die dynasty faction flag flip hit icon khalji majority map miss
  plunder promise recall recruit roll score shift southern space timurid token track tughlaq unlock

# A ruling whose question has one of these is about a special case, so it ranks lower unless it is asked for.
special: >-
  advance amass article campaign compel conspire gifts mongol plunder succession timurid zenith
