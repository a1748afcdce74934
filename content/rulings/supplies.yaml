- id: no-taking-pieces-from-the-map
  topic: supplies
  question: No Amir is Available. Can I lift one from the map to Rally it elsewhere?
  also_asked: [out of pieces voluntary removal like other coin games, ran out of cubes,
    my supply is empty can i take guys off the board, are pieces limited,
    can i use a substitute when i run out, no troops left to conscript,
    redeploy dudes from the map when the pool is dry, what if i have none available,
    can i remove my own units voluntarily]
  answer: No
  statement: You place only Available pieces. When you run out, you can't lift pieces from the map to place them elsewhere.
  reason: You place only what is Available. An empty supply doesn't let you move pieces about.
  general: true
  rules: ["1.4.6", "1.4.3"]
  terms: [available, rally]
  position:
    resources: {bahmani: 2}
    spaces:
      maharashtra: 13 amirs
      gujarat: amir
  steps:
    - bahmani: [limited, rally, gujarat]
      refused: "1.4.6"
      say: Fourteen Amirs are on the map, and the other four are locked on the track.
  near:
    question: Can I Rally with one Available, where I am allowed two?
    also_asked: [only one left can i still rally, not enough cubes for a full conscript,
      partial placement when the supply is short, place as many as i can, pool has fewer than i am owed,
      last guy in my supply, allowed five but have three troops, short supply does the action fail]
    answer: Yes
    statement: With fewer Units Available than a Rally or Conscript allows, you may still place those that you have.
    reason: You place as many as you have.
    rules: ["3.3.1", "1.4.6"]
    change: {spaces: {maharashtra: 12 amirs}}
    steps:
      - bahmani: [limited, rally, maharashtra]
        say: The last Amir comes in.
        expect: {pieces: {maharashtra: {amir: 13}}, available: {amir: 0}}

- id: how-many-pieces
  topic: supplies
  question: How many Troops does Delhi have in all?
  also_asked: [how many pieces does each faction have, total number of cubes, how many rajas are in the game,
    how many amirs in the box, how many governors are there, component count, size of my force pool,
    how many mongol cubes exist, how many temples and forts are there]
  answer: 32 Troops
  statement: Delhi has 32 Troops, 5 Governors and 5 Qasbahs. The Bahmanis have 18 Amirs and 5 Forts, and Vijayanagara 22 Rajas and 5 Temples. There are 12 Invaders.
  reason: Each supply is a hard limit. Four of the Amirs and eight of the Rajas start locked on the Influence tracks.
  general: true
  rules: ["1.2", "1.4.1", "1.4.2"]
  terms: [available, piece]
  position:
    resources: {delhi: 1}
    spaces:
      delhi: empty
  steps:
    - delhi: [limited, conscript, delhi, 5]
      say: Five Troops come onto an empty map, and 27 are left.
      expect:
        available: {troop: 27, governor: 5, qasbah: 5, amir: 14, fort: 5, raja: 14, temple: 5, invader: 12}
  near:
    question: How many Cavalry tokens can it hold?
    also_asked: [how many horses are in the game, maximum cavalry i can hold, is there a cavalry limit,
      size of the cavalry pool, can i hoard all the tokens, cap on horses per player, total cavalry tokens,
      does each faction have its own horses]
    answer: 10 tokens
    statement: The game has 10 Cavalry tokens, shared by the three players. One player may hold them all.
    reason: That is all there are, and no rule limits a player's share.
    rules: ["1.10"]
    change: {cavalry: {delhi: 8}}
    steps:
      - delhi: [collect_tribute]
        say: Delhi takes the last two.
        expect: {cavalry: {delhi: 10, pool: 0}}

- id: locked-units-are-not-available
  topic: supplies
  question: My supply is empty, but I have Rajas on the Influence track. Can I place those?
  also_asked: [are units on the track available, use locked rajas, take guys off the influence track to rally,
    out of amirs can i use the ones on the track, do the track pieces count as my supply,
    borrow from the influence spaces, place dudes i have not unlocked, can an event place locked units]
  answer: No
  statement: Units on your Influence track aren't Available. You can't place them until your Influence reaches their level.
  reason: They are not Available until your Influence reaches their level.
  rules: ["1.9", "1.4.6"]
  terms: [available, influence, raja]
  position:
    resources: {vijayanagara: 2}
    spaces:
      karnataka: 12 rajas
      andhra: 2 rajas
  steps:
    - vijayanagara: [limited, rally, karnataka]
      refused: "1.4.6"
      say: Eight Rajas sit on the track, and none can come.
  near:
    question: Can I place Rajas that Delhi has just removed?
    also_asked: [where do dead units go, are casualties gone for good, can killed guys come back,
      do removed pieces return to my supply, is there a casualty box, reuse troops i lost in battle,
      eliminated cubes out of the game, can i rally the dudes he just killed]
    answer: Yes
    statement: Removed pieces go back to Available, and can be placed again at once. Nothing leaves the game.
    reason: Removed pieces go straight back to Available. Nothing is out of the game.
    general: true
    rules: ["1.4.3"]
    change: {resources: {delhi: 1}, spaces: {andhra: "2 rajas, governor"}}
    steps:
      - delhi: [limited, govern, andhra, obedient_raja, obedient_raja, done]
        say: A Governor removes two Rajas.
      - vijayanagara: [limited, rally, karnataka, 2]
        say: They come back in Karnataka.
        expect: {pieces: {karnataka: {raja: 14}}}

- id: conspire-with-no-amir
  topic: supplies
  question: No Amir is Available. Can Conspire still remove a Governor?
  also_asked: [replace with an empty supply, conspire without a replacement,
    out of amirs can i still kill the governor, no guy to swap in,
    does the target stay if teal has no pieces left, conspire when all my amirs are on the map,
    assassinate with an empty pool, replacement not available]
  answer: Yes
  statement: Conspire removes its target even when no Amir is Available to replace it.
  reason: The target leaves even when there is nothing to put in its place.
  rules: ["4.3.3", "1.4.6"]
  terms: [conspire, available]
  position:
    spaces:
      maharashtra: 13 amirs
      malwa: amir, governor
  steps:
    - bahmani: [conspire, malwa, done]
      say: The Governor goes, and nobody comes.
      expect: {pieces: {malwa: {governor: 0, amir: 1}}}
  near:
    question: Does the target stay when it is an Event that replaces it, and I have nothing Available?
    also_asked: [card says replace but i have none left, event swap with an empty supply,
      does the enemy unit still die if i cannot place mine, replace on a card without available pieces,
      out of guys for the event replacement, no raja to put in its place, swap effect when my pool is dry,
      does replace need a spare unit]
    answer: No
    statement: An Event that replaces a piece removes it even when no replacement is Available.
    reason: A card's replacement works the same way.
    rules: ["1.4.6", "2.3.4"]
    points: [event_text]
    steps:
      - bahmani: [event, 4, unshaded, malwa]
        say: Card 4 removes the Governor, with no Amir to follow.
        expect: {pieces: {malwa: {governor: 0, amir: 1}}}

- id: compel-with-no-raja
  topic: supplies
  question: No Raja is Available. Can I still Compel?
  also_asked: [compel with an empty supply, compel by moving only, out of rajas can i compel,
    all my yellow guys are on the board is compel useless, no pieces left to place with compel,
    must compel place new rajas, pool is dry can compel shift dudes,
    compel using units already on the map]
  answer: Yes
  statement: With no Raja Available, Compel can still move up to two Rajas in from one adjacent Province.
  reason: You can move up to two Rajas in from one adjacent Province instead of placing them.
  rules: ["4.4.3", "1.4.6"]
  terms: [compel, available]
  position:
    spaces:
      karnataka: 13 rajas
      orissa: raja
  steps:
    - vijayanagara: [compel, tamilakam, karnataka]
      say: Two Rajas cross from Karnataka.
      expect: {pieces: {tamilakam: {raja: 2}, karnataka: {raja: 11}}}
  near:
    question: Can they come from further away, since I have none to place?
    also_asked: [compel from far away, teleport rajas with compel, how far can compel move guys,
      take compel rajas from anywhere on the map, empty supply longer reach,
      compel pulling from two spaces away, where do moved compel units come from,
      does the compel origin have to be next door]
    answer: No
    statement: Rajas that Compel moves must come from one adjacent Province, even when none is Available to place.
    reason: An empty supply gives no extra reach.
    steps:
      - vijayanagara: [compel, orissa]
        refused: "4.4.3"
        because: no_rajas_to_bring
        say: No Raja is next to Orissa, and those in Karnataka are too far away.

- id: compel-with-nobody-brought-in
  topic: supplies
  question: At Influence 2, can Compel remove a Unit without bringing in any Raja?
  also_asked: [compel zero rajas, remove a troop with compel and flip nobody, compel just for the kill,
    do i have to bring anyone in to remove the governor, compel only for the horse,
    use compel without adding guys, stay obedient by placing none with compel,
    skip the placement and still remove]
  answer: Yes
  statement: At Influence 2 or more, Compel gains its Cavalry and may remove a Unit even if no Raja is placed or moved.
  reason: The removal and the token don't depend on a Raja arriving. With no newcomer nobody flips, unless you take Control.
  rules: ["4.4.3"]
  points: [compel]
  terms: [compel, influence]
  position:
    influence: {vijayanagara: 2}
    spaces:
      andhra: raja, governor
  steps:
    - vijayanagara: [compel, andhra, done, governor]
      say: The Governor goes, and the Raja stays Obedient.
      expect: {pieces: {andhra: {governor: 0, obedient_raja: 1}}, cavalry: {vijayanagara: 1}}
  near:
    question: Can it remove two Units if I bring in two Rajas?
    also_asked: [how many can compel kill, one removal per raja, compel two troops away,
      does influence four remove more with compel, kill a troop and an amir with one compel,
      compel removal limit, two guys in two guys out, double removal with compel]
    answer: No
    statement: At Influence 2 or more, Compel removes one enemy Unit at most, however many Rajas it brings in.
    reason: It removes one at most.
    points: []
    change: {spaces: {andhra: "raja, governor, troop"}}
    steps:
      - vijayanagara: [compel, andhra, place_raja, place_raja, governor]
        say: The Governor goes, and the Decree is over.
        expect: {pieces: {andhra: {troop: 1}}, asks: table who}

- id: no-sixth-structure
  topic: supplies
  question: All five Forts are on the map. Can Build move one somewhere better?
  also_asked: [sixth temple, relocate a fort, out of forts can i still build, maximum number of temples,
    tear down a building to put it elsewhere, all my discs are placed, limit on qasbahs,
    move my temple with build]
  answer: No
  statement: Each faction has five Structures. With all five on the map it can't place another, and Build can't move one.
  reason: Build places an Available Structure, and you can't take one back to make it so.
  rules: ["1.4.6", "4.3.2"]
  terms: [build, available, fort]
  position:
    spaces:
      gujarat: fort
      malwa: fort
      madhyadesh: fort
      gondwana: fort
      maharashtra: fort
      andhra: amir
  steps:
    - bahmani: [build, andhra]
      refused: "1.4.6"
      say: There is no Fort left for Andhra.
  near:
    question: Can I Build again with a Fort that was destroyed?
    also_asked: [rebuild a destroyed temple, is a lost fort gone forever, razed building back to supply,
      can i replace the qasbah he killed, does the attacker capture my structure,
      where do removed discs go, build again after losing a fort, temple burned down can it come back]
    answer: Yes
    statement: A destroyed Fort, Temple or Qasbah goes back to Available, and can be placed again.
    reason: It goes back to Available like any other piece.
    rules: ["1.4.3", "4.3.2"]
    change: {resources: {delhi: 1}, spaces: {malwa: "fort, 2 troops"}}
    steps:
      - delhi: [limited, attack, malwa]
        dice: [1, 5, 6, 5, 6]
        say: Delhi destroys the Fort in Malwa.
      - bahmani: [build, andhra]
        say: It rises again in Andhra.
        expect: {pieces: {andhra: {fort: 1}}}

- id: govern-with-no-governor-left
  topic: supplies
  question: All five Governors are on the map. Can I still Govern?
  also_asked: [out of governors, govern with an empty supply, all five black guys are placed can i govern,
    does govern need a spare governor, no governor left in my pool, use existing governors only,
    is govern dead when they are all out, govern without placing anyone]
  answer: Yes
  statement: With no Governor Available, Delhi can still Govern with those on the map, to remove Obedient Units or place Qasbahs.
  reason: Those on the map can still remove Obedient Units and place Qasbahs.
  rules: ["3.2.3"]
  terms: [govern, governor, available]
  position:
    resources: {delhi: 2}
    spaces:
      delhi: 4 governors
      malwa: governor, amir
      gujarat: amir
  steps:
    - delhi: [limited, govern, malwa, obedient_amir, done]
      say: The Governor in Malwa removes the Amir.
      expect: {pieces: {malwa: {amir: 0}}}
  near:
    question: Can Govern send one of them to a new Province?
    also_asked: [relocate a governor with govern, sixth governor, reassign a governor to another province,
      pick up a governor and place him elsewhere, how do i move a governor, teleport my black piece,
      transfer a governor when none are left, can governors move]
    answer: No
    statement: Govern places only an Available Governor. To move one that is on the map, March or Campaign.
    reason: It places only an Available Governor. To move one, March or Campaign.
    rules: ["1.4.6", "3.2.3"]
    steps:
      - delhi: [limited, govern, gujarat]
        refused: "3.2.3"
        because: nothing_to_govern
        say: There is no Governor to place in Gujarat.

- id: no-automatic-income
  topic: supplies
  question: Do my Provinces pay me on each card?
  also_asked: [how do i get money, when do we collect income, is there an income phase, how do i earn resources,
    do provinces pay every turn, i am broke how do i get more, ways to gain coins,
    do i get paid each round]
  answer: No
  statement: There is no automatic income on Event cards. Resources come from Collect Tribute, Trade, Tax, Demand Obedience, Passing, some cards and deals.
  reason: Income takes an action. Each faction has a Decree for it, and a Pass pays a little.
  general: true
  rules: ["1.8", "4.2.1", "4.3.1", "4.4.1"]
  terms: [resources]
  position:
    card: 13
    ineligible: [delhi, bahmani]
    resources: {vijayanagara: 3}
    cavalry: {vijayanagara: 2}
    spaces:
      karnataka: independent, 2 rajas, temple
  steps:
    - vijayanagara: [limited, rally, karnataka, 1]
    - draw: 8
      say: A new card comes up, and nobody has been paid.
      expect: {resources: {delhi: 0, bahmani: 0, vijayanagara: 2}}
  near:
    question: Do I keep what I haven't spent?
    also_asked: [do i keep my horses between turns, does money carry over, is there upkeep for my army,
      do unused cavalry tokens expire, do resources reset at a succession, can i save up,
      maintenance cost for units, discard leftover tokens at the end of the round]
    answer: Yes
    statement: Unspent Resources and Cavalry stay with you from card to card, and through Successions. Nothing costs upkeep.
    reason: Nothing lapses between cards.
    rules: ["1.8", "1.10"]
    steps:
      - vijayanagara: [pass]
      - draw: 8
        say: The 3 Resources and 2 tokens are still there, with 1 Resource for the Pass.
        expect: {resources: {vijayanagara: 4}, cavalry: {vijayanagara: 2}}

- id: where-cavalry-comes-from
  topic: supplies
  question: Can I buy Cavalry from the pool on an ordinary turn?
  also_asked: [how do i get cavalry, can i buy horses from the pool, how much does a cavalry token cost,
    how does yellow get horses, ways to gain tokens, can i recruit cavalry, spend money on horses,
    where do cavalry tokens come from]
  answer: No
  statement: Cavalry comes from Collect Tribute, Trade, Compel at Influence 2 or more, Compromising Gifts, some cards and deals. No Command or Decree buys it.
  reason: Each faction has a Decree that brings Cavalry. Otherwise you need a card that offers it, or a deal with another player.
  general: true
  rules: ["1.10", "4.2.1", "4.3.1", "4.4.3"]
  terms: [cavalry, cavalry-pool]
  position:
    resources: {bahmani: 10}
    spaces:
      gujarat: 2 amirs, troop
  steps:
    - bahmani: [trade]
      say: Rich as they are, the Bahmanis get just the one token that Trade brings at Influence 0.
      expect: {cavalry: {bahmani: 1}, resources: {bahmani: 11}}
  near:
    question: Do the tokens that I spend go back to the pool?
    also_asked: [where do used horses go, do i get my cavalry back after the battle, are spent tokens out of the game,
      does my opponent get the horses i spend, discard cavalry to the pool, are tokens one use,
      how does the pool refill, return cavalry after charging]
    answer: Yes
    statement: Spent Cavalry goes back to the shared pool, where any player can gain it again.
    reason: The same ten go round all game.
    rules: ["1.10"]
    change: {cavalry: {bahmani: 1}}
    steps:
      - bahmani: [limited, attack, gujarat]
        dice: [3, 6, 6, 6, 6, 6]
      - bahmani: [charge_3]
        say: The Charge is paid to the pool.
        expect: {cavalry: {bahmani: 0, delhi: 0, pool: 10}}

- id: an-empty-pool-takes-from-rivals
  topic: supplies
  question: The Cavalry pool is empty. Do I still get my tokens?
  also_asked: [no horses left in the pool, steal cavalry, cavalry supply ran out do i get nothing,
    can he take my tokens when he trades, pool has one and i gain three, all ten are held what now,
    can i refuse to give up my horse, not enough cavalry in the bank]
  answer: Yes
  statement: When you gain Cavalry and the pool is empty, you take the tokens from the other players, who can't refuse.
  reason: What the pool can't give, you take from the other players. They can't refuse.
  general: true
  rules: ["1.10"]
  terms: [cavalry-pool, cavalry]
  position:
    cavalry: {bahmani: 10}
    spaces:
      delhi: 2 troops
  steps:
    - delhi: [collect_tribute]
      say: Delhi's two tokens come from the Bahmanis.
      expect: {cavalry: {delhi: 2, bahmani: 8}}
  near:
    question: Can I take from a rival while the pool still has enough?
    also_asked: [can i steal horses instead of using the pool, choose to take his cavalry,
      must i empty the pool first, pool still has tokens can he rob me,
      gain from a player rather than the supply, when may i take an opponents horses,
      bank first or rivals first, prefer stealing tokens]
    answer: No
    statement: Cavalry that you gain comes from the pool first. You take from other players only what the pool can't give.
    reason: The pool always pays first.
    change: {cavalry: {bahmani: 8}}
    steps:
      - delhi: [collect_tribute]
        say: The last two come from the pool.
        expect: {cavalry: {delhi: 2, bahmani: 8, pool: 0}}

- id: choosing-whose-cavalry-to-take
  topic: supplies
  question: The pool is empty. Can I take one token from each rival?
  also_asked: [who do i steal horses from, must i take from whoever has the most cavalry,
    split the theft between both opponents, who decides who loses a token,
    take both horses from the same player, one from each, pick my victim for cavalry,
    empty pool which player pays]
  answer: Yes
  statement: When the Cavalry pool is empty, the faction that gains chooses which rival gives up each token.
  reason: You choose whom to take from, one token at a time.
  rules: ["1.10"]
  points: [empty_pool]
  terms: [cavalry-pool, cavalry]
  position:
    cavalry: {bahmani: 9, vijayanagara: 1}
    spaces:
      delhi: 2 troops
  steps:
    - delhi: [collect_tribute, vijayanagara]
      say: Delhi takes Vijayanagara's only token, then one from the Bahmanis.
      expect: {cavalry: {delhi: 2, bahmani: 8, vijayanagara: 0}}
  near:
    question: Do I gain any if I already hold all ten?
    also_asked: [i have every horse what do i gain, eleventh cavalry token,
      money instead of horses when none are left, nobody has any to steal,
      gain cavalry while holding all ten, compensation for missing tokens, use a proxy for extra horses,
      own the whole pool and trade again]
    answer: No
    statement: A faction that holds all 10 Cavalry tokens gains no more, and gets nothing in their place.
    reason: There are only ten tokens, and nobody has one to take.
    points: []
    change: {cavalry: {delhi: 10, bahmani: 0, vijayanagara: 0}}
    steps:
      - delhi: [collect_tribute]
        say: Only the Resources come.
        expect: {cavalry: {delhi: 10}, resources: {delhi: 9}}

- id: resources-stop-at-24
  topic: supplies
  question: I have 20 Resources and collect 9. Can I keep the extra to pay for my Command?
  also_asked: [maximum money, go above 24 resources, is there a resource cap, what happens to excess income,
    how many coins can i hold, treasury limit, my marker is at the end of the track, overflow resources]
  answer: No
  statement: Resources run from 0 to 24. Anything that you gain above 24 is lost at once.
  reason: The track ends at 24, and anything over is lost at once.
  general: true
  rules: ["1.8"]
  terms: [resources, collect-tribute]
  position:
    card: 8
    resources: {delhi: 20}
    spaces:
      malwa: troop
      gujarat: troop
  steps:
    - delhi: [command_and_decree, collect_tribute]
      say: Five of the nine are lost.
      expect: {resources: {delhi: 24}}
    - delhi: [conscript, malwa, gujarat, done]
      say: The Command leaves 22.
      expect: {resources: {delhi: 22}}
  near:
    question: Can I spend first and collect afterwards, to end on 24?
    also_asked: [avoid wasting income at the cap, spend before collecting, tribute after my command to stay at 24,
      almost full should i tax last, make room before trading, dodge the resource limit,
      pay first then refill, treasury nearly maxed which order]
    answer: Yes
    statement: Near the limit of 24 Resources, you may pay for your Command first and take your income Decree afterwards, so that less is lost.
    reason: The Decree may come after the Command.
    rules: ["4.1", "1.8"]
    steps:
      - delhi: [command_and_decree, conscript, malwa, gujarat, done, collect_tribute]
        say: Down to 18, then up to 24.
        expect: {resources: {delhi: 24}}

- id: a-limited-command-is-not-free
  topic: supplies
  question: I have no Resources at all. Can I take a Limited Command?
  also_asked: [is a limited command free, does a limited command cost resources, do i pay for a limcom,
    how much is the one space action, price of a limited op, limited action with zero money,
    do i spend a coin on the small action, broke can i still do a limited command]
  answer: No
  statement: A Limited Command costs 1 Resource, unless a card makes it free.
  reason: A Limited Command costs 1 Resource, like any selected space.
  general: true
  rules: ["3.1", "2.3.5"]
  terms: [limited-command, resources, free-command]
  position:
    card: 3
    spaces:
      maharashtra: 2 amirs
  steps:
    - bahmani: [limited]
      refused: "2.3.5"
      say: With nothing to pay, no Command is possible.
  near:
    question: Can I take the free Limited Command that a card gives me?
    also_asked: [what does free mean on a card, do i pay for a free command, free action with no money,
      does a free command ignore the requirements, event gives a free rally do normal rules apply,
      cost of a free limited command, can i use a granted free attack when broke,
      free operation restrictions]
    answer: Yes
    statement: A free Command costs no Resources for its spaces. All its other conditions still hold, unless the card lifts them.
    reason: A free Command costs nothing for its spaces.
    general: true
    rules: ["3.1.3"]
    change: {card: succession_2}
    steps:
      - bahmani: [rally, maharashtra, 2]
        say: At the second Succession, the Bahmanis Rally for nothing.
        expect: {pieces: {maharashtra: {amir: 4}}, resources: {bahmani: 0}}

- id: starting-resources
  topic: supplies
  question: How many Resources does Delhi start with?
  also_asked: [how much money do we start with, starting resources, opening treasury,
    where do the resource markers begin, initial coins for yellow, what does teal begin with in cash,
    sultans money at setup, resources at the beginning of the game]
  answer: 12 Resources
  statement: Delhi starts with 12 Resources, the Bahmanis with 6 and Vijayanagara with 7.
  reason: The Bahmanis start with 6, and Vijayanagara with 7.
  rules: ["2.1"]
  points: [setup]
  terms: [resources]
  mode: play
  position:
    start: setup
  steps:
    - draw: 8
      say: The first card comes up.
      expect: {resources: {delhi: 12, bahmani: 6, vijayanagara: 7}}
  near:
    question: How much Cavalry?
    also_asked: [who starts with horses, starting cavalry, how many tokens at setup,
      do the bahmanis begin with cavalry, initial size of the pool, opening horses for the sultan,
      does yellow get cavalry at the beginning, deal out cavalry before play]
    answer: 2 tokens
    statement: Delhi starts with 2 Cavalry, and the southern factions with none. The other 8 tokens are in the pool.
    reason: Delhi is the only faction to start with any.
    steps:
      - draw: 8
        say: Eight tokens wait in the pool.
        expect: {cavalry: {delhi: 2, bahmani: 0, vijayanagara: 0, pool: 8}}
