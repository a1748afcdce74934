- id: when-the-game-ends
  topic: ending
  question: Does the game end on the second Timurid card, even with Events left in the deck?
  also_asked: [when does the game end, how does the game finish, what triggers the end,
    what happens on the second timur card, do we play out the rest of the deck, when is final scoring,
    is it over when timur arrives again, can the game end with cards left]
  answer: Yes
  statement: The game ends on the second Timurid card, even with Events left. Timur's battles are fought, and then the highest score wins.
  reason: Timur's battles are fought at once, and then the highest score wins.
  general: true
  rules: ["2.6", "5.0"]
  terms: [timurid-invasion, victory]
  cards: [timur]
  mode: play
  position:
    dynasty: tughlaq
    seen: timur
    spaces:
      delhi: 2 troops
      maharashtra: 3 amirs
  steps:
    - draw: timur
      say: With no Invaders to fight, the scores are counted straight away.
      expect: {did: victory, winners: delhi}
  near:
    question: Do the Eligible factions get a last turn first?
    also_asked: [do we get a final turn, one more action before timur, can i rebel before final scoring once timur is drawn,
      can delhi conscript before the last battle, is there a last round, i am eligible when the game ends do i act,
      can the sultan march reinforcements when timur shows up, does everyone get equal turns at the end]
    answer: No
    statement: "Nobody gets a last turn when the second Timurid card comes up: play stops at once for the final battles and scoring."
    reason: Nobody takes a Command, a Decree or a Pass on a Timurid card.
    change: {resources: {bahmani: 5}}
    steps:
      - draw: timur
        say: The Bahmanis were ready to Rebel in Maharashtra, and never get the chance.
        expect: {did: victory, control: {maharashtra: tributary}, vp: {bahmani: 0}}

- id: how-each-faction-scores
  topic: ending
  question: I have two Forts, Influence 1, and Control of one Province, worth 2. What is my score?
  also_asked: [how do the bahmanis score, how does vijayanagara get points, how do i count my victory points as yellow,
    what gives teal vp, how do the rebels win, is influence worth points, do amirs or rajas score, how is scoring calculated,
    how much is a province worth to me]
  answer: 5 points
  statement: The Bahmanis and Vijayanagara score the Prosperity of the Provinces that they Control, plus 1 for each of their Forts or Temples on the map, plus their Influence.
  reason: Add the Prosperity that you Control, your Structures on the map and your Influence. Vijayanagara counts in the same way, with Temples.
  general: true
  rules: ["5.2", "5.3"]
  terms: [victory, prosperity, influence]
  position:
    resources: {bahmani: 9}
    influence: {bahmani: 1}
    spaces:
      maharashtra: independent, 3 amirs, fort
      gujarat: 2 amirs
  steps:
    - bahmani: [build, gujarat]
      say: The second Fort makes it 2 for Maharashtra, 2 for Forts and 1 for Influence.
      expect: {vp: {bahmani: 5}}
  near:
    question: What does Delhi score before Timur, with every other Province Tributary?
    also_asked: [how does delhi score, how does the sultan win, what gives black victory points,
      how do i count the sultanates vp, does delhi need troops in a tributary to score it, what is delhis goal,
      why does delhi start on 18, delhi final score formula]
    answer: 16 points
    statement: Delhi scores the Prosperity of all Tributary Provinces. At the end it adds 3, minus the Invaders left in Delhi, but never loses more than 3.
    reason: The Provinces total 18 Prosperity, and Delhi has lost 2 of it.
    general: true
    rules: ["5.1"]
    steps:
      - bahmani: [build, gujarat]
        say: Gujarat still scores for Delhi, with only Bahmani pieces in it.
        expect: {vp: {delhi: 16}}

- id: first-timurid-only-gathers
  topic: ending
  question: Does the first Timurid card start any battle?
  also_asked: [what does the first timur card do, does timur end the game straight away,
    do mongols attack on the first timurid, we just drew timur for the first time what now,
    is there a fight when timur first appears, do we keep playing after one timurid card, why are there two timur cards,
    is the first timur only a warning]
  answer: No
  statement: The first Timurid card starts no battle. Mountain Passes gets half of the Available Invaders (round down), and play goes on.
  reason: It only puts half the Available Invaders, rounded down, in Mountain Passes. Play goes on.
  general: true
  rules: ["2.6"]
  terms: [timurid-invasion, mountain-passes]
  cards: [timur]
  position:
    dynasty: tughlaq
    spaces:
      mountain_passes: mongol, 2 troops
  steps:
    - table: [special_card, first_timurid]
      say: Eleven are Available, so five arrive.
      expect: {pieces: {mountain_passes: {invader: 6, troop: 2}}, did_not: battle}
  near:
    question: Can Delhi Attack those Invaders before the second card comes?
    also_asked: [can i attack timurs army before the end, thin out the horde between the timur cards,
      can delhi strike the passes after the first timurid, are timurs cubes immune until the final battle,
      how do i prepare for timur, hit the gathered mongols early, do i get time to react to timur,
      preempt the final invasion]
    answer: Yes
    statement: Between the two Timurid cards, Delhi may Attack Timur's Invaders like any others, if it gets a turn.
    reason: If it gets a turn in between, they are ordinary targets.
    rules: ["3.2.4", "2.6"]
    change: {resources: {delhi: 1}}
    steps:
      - table: [special_card, first_timurid]
      - delhi: [limited, attack, mountain_passes]
        dice: [1, 2, 5, 6, 6, 6]
        say: Delhi thins them out.
        expect: {pieces: {mountain_passes: {invader: 4}}}

- id: timurs-host-does-not-overflow
  topic: ending
  question: The first Timurid card puts more than four Invaders in Mountain Passes. Do they spill into Punjab?
  also_asked: [timur overflow, stacking limit for timur, do timurs mongols spill into punjab,
    more than four in the passes after the first timurid, does the first timur card count as an amass,
    eight red cubes in the mountains is that legal, does the cap of four apply to timur, move the excess when timur gathers]
  answer: No
  statement: "The first Timurid card causes no overflow: all its Invaders stay in Mountain Passes, even above four."
  reason: Overflow is part of Amass, and this is not an Amass.
  rules: ["2.6", "3.5.1"]
  terms: [timurid-invasion, amass]
  cards: [timur]
  position:
    dynasty: tughlaq
    spaces:
      mountain_passes: 4 mongols
  focus: [mountain_passes, punjab, delhi]
  steps:
    - table: [special_card, first_timurid]
      say: Four more arrive, and all eight stay.
      expect: {pieces: {mountain_passes: {invader: 8}, punjab: {invader: 0}}}
  near:
    question: Can all eight reach Delhi on the second card?
    also_asked: [do all the mongols march to delhi at the end, how many invaders can reach the capital with timur,
      do any stay behind in the passes in the final invasion, does timur pick up the mongols in punjab,
      do old invaders join timurs army, is timurs horde trimmed to three, who decides how timur moves,
      route of the final invasion]
    answer: Yes
    statement: On the second Timurid card every surviving Invader moves on to Delhi, with no limit to a space.
    reason: Every surviving Invader moves on, with no limit to a space.
    rules: ["2.6"]
    steps:
      - table: [special_card, first_timurid]
      - table: [special_card, second_timurid]
        say: Nobody stands in their way.
        expect: {pieces: {delhi: {invader: 8}}}

- id: second-timurid-adds-nobody
  topic: ending
  question: How many Invaders does the second Timurid card add?
  also_asked: [do more mongols arrive for the final attack, timur with no mongols on the map,
    how many cubes does the last timur card place, does the second timurid bring reinforcements,
    i killed every invader is there still a final battle, add half the supply again at the end, how big is timurs final army,
    do available mongols join the last fight]
  answer: 0 Invaders
  statement: The second Timurid card adds no Invaders. Only those already on the map make the final attack.
  reason: The final attack is made by those already on the map. With none there, Delhi takes its +3.
  rules: ["2.6", "5.1"]
  terms: [timurid-invasion, mongol-invader]
  cards: [timur]
  position:
    dynasty: tughlaq
    spaces:
      delhi: 2 troops
  steps:
    - table: [special_card, second_timurid]
      say: Nobody comes, and the game ends.
      expect: {available: {invader: 12}, did_not: battle, did: victory}
  near:
    question: How many does the first add, with seven Available?
    also_asked: [how many mongols does the first timur card add, round up or down for timur,
      seven available how many arrive with timur, half of what for the timurid card, where do timurs invaders go,
      odd number of red cubes in supply for timur, size of timurs first wave, is it half of all twelve]
    answer: 3 Invaders
    statement: The first Timurid card adds half of the Available Invaders, rounded down, to Mountain Passes.
    reason: Half of those Available, rounded down.
    rules: ["2.6"]
    change: {spaces: {punjab: 5 mongols}}
    steps:
      - table: [special_card, first_timurid]
        say: Three arrive in Mountain Passes.
        expect: {pieces: {mountain_passes: {invader: 3}}}

- id: survivors-fall-back-to-delhi
  topic: ending
  question: Do my Troops that survive Timur on the frontier fight again in Delhi?
  also_asked: [do frontier troops fall back at the end, are troops in punjab wasted against timur,
    how does the final invasion work, do my survivors pull back to the capital,
    do cubes in the passes fight timur more than once, are defenders carried forward, does my governor follow timur to delhi,
    order of the final battles]
  answer: Yes
  statement: In Timur's final attack, the surviving Units of both sides move on from Mountain Passes to Punjab and then to Delhi, and fight again there.
  reason: After each battle the surviving Units of both sides move on, from Mountain Passes to Punjab to Delhi.
  general: true
  rules: ["2.6"]
  terms: [timurid-invasion, punjab, delhi]
  cards: [timur]
  position:
    dynasty: tughlaq
    card: second_timurid
    spaces:
      punjab: 3 mongols, 3 troops
      delhi: troop
  steps:
    - dice: [1, 5, 6, 6, 1, 6]
      say: Each side loses one in Punjab, and the rest all move to Delhi.
      expect: {pieces: {punjab: {troop: 0}, delhi: {troop: 3, invader: 2}}}
  near:
    question: Do Troops in the Provinces next to Delhi join in?
    also_asked: [can troops in malwa help against timur, qasbah support in the final battle,
      do adjacent provinces defend the capital at the end, which troops fight timur, call my army home for the last stand,
      do the southern players fight timur, do provincial garrisons count in the final invasion,
      where should my cubes be for timur]
    answer: No
    statement: Only Delhi's pieces in Mountain Passes, Punjab and Delhi fight Timur. Troops in the Provinces take no part, even with a Qasbah.
    reason: Only those on the invasion route fight. Support is for attackers, so even a Qasbah next door is no help.
    rules: ["2.6", "3.2.4"]
    change: {card: null, spaces: {punjab: 3 mongols, delhi: empty, malwa: "5 troops, qasbah"}}
    steps:
      - table: [special_card, second_timurid]
        say: The Invaders walk into Delhi, and Malwa looks on.
        expect: {pieces: {delhi: {invader: 3}, malwa: {troop: 5}}, did_not: battle}

- id: the-last-stand-goes-on
  topic: ending
  question: Both sides survive Timur's first round in Delhi. Do they fight again?
  also_asked: [how many rounds in the final battle, fight to the death in delhi,
    do we keep rolling against timur in the capital, when does the last stand stop,
    both sides survived timurs first roll now what, is the final fight in delhi a single roll,
    can the siege of delhi end in a draw, does the last battle repeat]
  answer: Yes
  statement: Timur's battle in Delhi repeats, round after round, until one side has no piece left there.
  reason: In Delhi the rounds go on until one side has no piece left there.
  general: true
  rules: ["2.6"]
  points: [timur]
  terms: [timurid-invasion, delhi]
  cards: [timur]
  position:
    dynasty: tughlaq
    card: second_timurid
    spaces:
      delhi: 2 mongols, 4 troops
  steps:
    - dice: [1, 5, 6, 1, 6]
      say: Each side loses one.
      expect: {asks: chance die}
    - dice: [4, 5, 6, 1, 6]
      say: The last Invader falls in the second round.
      expect: {pieces: {delhi: {invader: 0}}, vp: {delhi: 21}}
  near:
    question: Do they fight again in Punjab?
    also_asked: [how many rounds against timur in punjab, does timur have to clear the passes before moving on,
      can i hold timur at the frontier, fight to the death in punjab, do the frontier battles repeat at the end,
      one roll in the mountains against timur, can surviving troops stop timur advancing, does timur get stuck in punjab]
    answer: No
    statement: Timur fights at most one battle in Mountain Passes and one in Punjab. Only the battle in Delhi repeats.
    reason: Mountain Passes and Punjab get one battle each.
    change: {spaces: {delhi: empty, punjab: "2 mongols, 4 troops"}}
    steps:
      - dice: [5, 5, 6, 6, 5, 6]
        say: Nobody is hit, and everyone moves on to Delhi.
        expect: {pieces: {delhi: {invader: 2, troop: 4}}}

- id: cavalry-against-timur
  topic: ending
  question: Can Delhi spend Cavalry in each of Timur's battles?
  also_asked: [can i use horses against timur, cavalry in the final battle, does timur get a free charge every round,
    can delhi screen in the last stand, should i save tokens for the end, are charges allowed in the final invasion,
    do normal battle rules apply to timur, spend cavalry in each round in delhi]
  answer: Yes
  statement: Delhi may spend Cavalry in each of Timur's battles and rounds, and the Mongols get their free Charge in each.
  reason: They are battles like any other. The Mongols get their free Charge in each, and in every round in Delhi.
  rules: ["2.6", "1.10"]
  points: [timur]
  terms: [timurid-invasion, cavalry]
  cards: [timur]
  position:
    dynasty: tughlaq
    card: second_timurid
    cavalry: {delhi: 2}
    spaces:
      mountain_passes: 2 mongols, 3 troops
  steps:
    - dice: [5, 5, 6, 6, 4, 6]
    - delhi: [charge_4, done]
      say: One token kills an Invader in Mountain Passes.
    - dice: [5, 5, 6, 6, 4, 6]
    - delhi: [charge_4]
      say: The other kills the last one in Punjab.
      expect: {available: {invader: 12}, vp: {delhi: 21}}
  near:
    question: Does it get its tokens back between them?
    also_asked: [do my horses refresh between timurs battles, reuse a token each round of the last stand,
      do i regain cavalry before the fight in delhi, spent my tokens in the passes any left for the capital,
      does cavalry reset in the final invasion, must my horses last through all of timur, new tokens for each final round,
      same cavalry in punjab and delhi at the end]
    answer: No
    statement: Cavalry spent against Timur doesn't come back between battles or rounds.
    reason: Spent tokens go to the pool, so what Delhi holds must last to the end.
    rules: ["1.10", "2.6"]
    points: []
    change: {cavalry: {delhi: 1}}
    steps:
      - dice: [5, 5, 6, 6, 4, 6]
      - delhi: [charge_4]
        say: Delhi's only token goes in Mountain Passes.
      - dice: [5, 5, 6, 6, 4, 6]
        say: In Punjab the 4 stays a miss, and an Invader reaches Delhi.
        expect: {cavalry: {delhi: 0}, pieces: {delhi: {invader: 1}}}

- id: no-plunder-at-the-end
  topic: ending
  question: Do Timur's Invaders Plunder after their battles{final_plunder?  in Delhi|}?
  also_asked: [does delhi lose resources in the final invasion, plunder at game end, does timur plunder,
    does timur loot the capital, do i remove provincial troops after timurs battles, can timur steal my tiebreak money,
    is the last attack an attack and plunder, pillage during the last stand]
  answer: "{final_plunder? Yes|No}"
  statement: "{final_plunder? With the final Plunder rule option on, Timur's Invaders take Resources after each round in Delhi, never below 3. They Plunder no Troops.|Timur's final attacks have no Plunder: Delhi loses no Resources, and no Troops from the Provinces.}"
  reason: "{final_plunder? The final Plunder rule option is on, so each round in Delhi takes Resources, but no Troops. It matters only for the tiebreak.|The Mongol aid says that the final attacks have no Plunder, though rule 2.6 is unclear about Delhi.}"
  rules: ["2.6"]
  points: [final_plunder]
  terms: [timurid-invasion, attack-and-plunder]
  cards: [timur]
  position:
    switches: "{final_plunder? final_plunder|}"
    dynasty: tughlaq
    card: second_timurid
    resources: {delhi: 10}
    spaces:
      delhi: 4 mongols, troop
      malwa: 3 troops
  steps:
    - dice: [1, 5, 6, 5, 6]
      say: Delhi falls, {final_plunder? and loses 4 Resources, but keeps|but keeps its Resources and} its Troops in Malwa. All four Invaders stay.
      expect: {resources: {delhi: "{final_plunder? 6|10}"}, pieces: {malwa: {troop: 3}, delhi: {invader: 4}}}
  near:
    question: Does Timur cost Delhi Resources with the final Plunder rule option {final_plunder? off|on}?
    also_asked: [what does the final plunder switch do, final plunder setting, house rule that timur plunders,
      variant where the last stand costs money, toggle for looting at the end, rulebook and mongol aid disagree about timur,
      other reading of rule 2 6, option for plunder in the last battle]
    answer: "{final_plunder? No|Yes}"
    statement: "{final_plunder? With the final Plunder rule option off, Timur's attacks cost Delhi no Resources.|With the final Plunder rule option on, Timur's Invaders take Resources after each round in Delhi, which matters only for the tiebreak.}"
    reason: "{final_plunder? The Mongol aid says that the final attacks have no Plunder.|Each round in Delhi then takes Resources as Plunder does. It matters only for the tiebreak.}"
    points: [final_plunder, plunder]
    change: {switches: "{final_plunder? |final_plunder}"}
    steps:
      - dice: [1, 5, 6, 5, 6]
        say: Four Invaders take {final_plunder? nothing|4 Resources}.
        expect: {resources: {delhi: "{final_plunder? 10|6}"}}

- id: the-adjustment-stops-at-minus-three
  topic: ending
  question: Eight Invaders are left in Delhi after Timur. What happens to Delhi's score?
  also_asked: [maximum penalty for timur, mongols left in delhi points, how many points does delhi lose to timur,
    what bonus for beating timur, how does the final adjustment work, eight invaders in the capital what is my score,
    vp per surviving mongol, is the timur loss capped, i killed all of timurs army what do i get]
  answer: −3 points
  statement: "After Timur, Delhi adds 3 points minus 1 for each Invader left in Delhi: +3 with none, down to −3 with six or more."
  reason: The adjustment is 3 minus the Invaders left in Delhi, but never worse than −3.
  general: true
  rules: ["5.1"]
  terms: [victory, delhi-sultanate, timurid-invasion]
  cards: [timur]
  position:
    dynasty: tughlaq
    card: second_timurid
    spaces:
      delhi: 8 mongols, troop
  steps:
    - dice: [1, 2, 3, 5, 6]
      say: Delhi goes from 18 to 15.
      expect: {pieces: {delhi: {invader: 8}}, vp: {delhi: 15}}
  near:
    question: And if two are left, with every defender dead?
    also_asked: [two mongols left and no defenders what do i score, do surviving troops matter for the final score,
      can i gain points after losing the last stand, must i hold delhi to get a bonus, one invader survives how many points,
      three mongols remain is that zero, is losing the capital always minus three, do my own losses to timur cost vp]
    answer: +1 point
    statement: "Delhi gains points even if its capital falls, when few Invaders are left there: +2 for one, +1 for two, and no change for three."
    reason: Only the Invaders are counted, so Delhi can lose the city and still gain.
    change: {spaces: {delhi: "2 mongols, troop"}}
    steps:
      - dice: [1, 5, 6, 5, 6]
        say: Delhi goes from 18 to 19.
        expect: {pieces: {delhi: {invader: 2, troop: 0}}, vp: {delhi: 19}}

- id: delhi-can-win-without-its-capital
  topic: ending
  question: Timur has wiped out everything in Delhi. Can the Sultanate still win?
  also_asked: [do the mongols win if delhi falls, does everyone lose when timur sacks delhi,
    am i eliminated if the capital is wiped out, can the sultan win after losing the last battle, can timur win the game,
    is losing delhi an automatic defeat, all my troops died to timur am i out, can the red cubes beat us all]
  answer: Yes
  statement: "Delhi can still win after Timur takes its capital: that costs 3 points at most. The Mongols never win."
  reason: The sack costs 3 points at most, and the highest score wins. The Mongols never win.
  rules: ["5.0", "5.1"]
  terms: [victory, timurid-invasion]
  cards: [timur]
  position:
    dynasty: tughlaq
    card: second_timurid
    influence: {bahmani: 2}
    spaces:
      delhi: 6 mongols, troop
      gujarat: independent, amir, fort
      maharashtra: independent, amir, fort
  steps:
    - dice: [1, 2, 3, 5, 6]
      say: Delhi falls from 14 to 11, and still beats the Bahmanis' 8.
      expect: {vp: {delhi: 11, bahmani: 8}, winners: delhi}
  near:
    question: Does it still win if it led by only 2, and six Invaders are left there?
    also_asked: [can timur cost delhi the game, is the winner decided before or after timur,
      i led by two before the final battle do i win, how big a lead does the sultan need,
      can the last invasion change the winner, apply the penalty before comparing scores,
      can teal overtake delhi through timur, what margin is safe against timur]
    answer: No
    statement: "Timur's adjustment counts before scores are compared, so it can cost Delhi its lead: 1 point with four Invaders left in Delhi, 2 with five, 3 with more."
    reason: Six or more cost it 3 points before the scores are compared. Five would make it a tie on points, and with four or fewer it would stay ahead.
    change: {influence: {bahmani: 4}, spaces: {malwa: "amir, fort", sindh: "amir, fort"}}
    steps:
      - dice: [1, 2, 3, 5, 6]
        say: 14 against 12 becomes 11 against 12.
        expect: {vp: {delhi: 11, bahmani: 12}, winners: bahmani}

- id: resources-break-the-tie
  topic: ending
  question: Two of us share the highest final score. Do Resources decide it?
  also_asked: [tiebreaker, how are ties broken, who wins a tie, we have the same points who wins,
    does cavalry or money count at the end, what if the final scores are equal, does delhi win ties, level on vp at game end,
    what happens in a draw, do horses break a tie]
  answer: Yes
  statement: A tie for the highest final score goes to the tied faction with the most Resources.
  reason: The tied faction with more Resources wins. Cavalry counts for nothing.
  general: true
  rules: ["5.0"]
  terms: [victory, resources]
  cards: [timur]
  mode: play
  position:
    dynasty: tughlaq
    seen: timur
    resources: {delhi: 4, bahmani: 5}
    cavalry: {delhi: 5}
    influence: {bahmani: 4}
    spaces:
      delhi: 6 mongols
      gujarat: independent, amir, fort
      maharashtra: independent, amir, fort
      malwa: fort
  steps:
    - draw: timur
      say: Both have 11 points. The Bahmanis win by 5 Resources to 4.
      expect: {vp: {delhi: 11, bahmani: 11}, winners: bahmani}
  near:
    question: Does anything decide it if Resources are level too?
    also_asked: [tied on points and resources, second tiebreaker, same score and same money, can two players share the win,
      what is goats and tigers for, still level after the tiebreak, is a joint victory possible, dead heat on vp and cash]
    answer: No
    statement: Factions tied on both points and Resources share the victory here. The printed game offers an optional match of Goats and Tigers.
    reason: We call it a shared victory. The printed game offers an optional match of Goats and Tigers.
    rules: ["5.0", "5.5"]
    points: [shared_victory]
    change: {resources: {delhi: 5}}
    steps:
      - draw: timur
        say: Level on both counts.
        expect: {winners: [delhi, bahmani]}

- id: only-the-leaders-break-a-tie
  topic: ending
  question: Two factions tie for first. Can the third win by having the most Resources?
  also_asked: [are resources worth points, does leftover money score, can the richest player win from third,
    convert cash to vp at the end, who is in the tiebreak, is it worth hoarding coins for scoring,
    i have 24 resources but fewer points, does my treasury add to my total]
  answer: No
  statement: Resources are never points. They only separate factions that share the highest score, so a faction that is behind can't win on them.
  reason: Resources are compared only between those who share the highest score. They are never points.
  rules: ["5.0"]
  terms: [victory, resources]
  cards: [timur]
  mode: play
  position:
    dynasty: tughlaq
    seen: timur
    resources: {delhi: 6, bahmani: 5, vijayanagara: 24}
    influence: {bahmani: 4}
    spaces:
      delhi: 6 mongols
      gujarat: independent, amir, fort
      maharashtra: independent, amir, fort
      malwa: fort
  steps:
    - draw: timur
      say: Delhi and the Bahmanis have 11 points, and Delhi wins by 6 Resources to 5. Vijayanagara's 24 count for nothing.
      expect: {vp: {delhi: 11, bahmani: 11, vijayanagara: 0}, winners: delhi}
  near:
    question: Does a lead of one point win, with no Resources at all?
    also_asked: [how do you win, who wins the game, how many points do i need to win, what is the victory condition,
      is one point ahead enough, is there a target score, object of the game, can i win with no money]
    answer: Yes
    statement: The faction with the most points after Timur wins, by any margin. There is no target score.
    reason: The highest score wins, by any margin. There is no total that you must reach.
    general: true
    change: {resources: {bahmani: 0}, spaces: {sindh: fort}}
    steps:
      - draw: timur
        say: A fourth Fort makes it 12 to 11.
        expect: {vp: {delhi: 11, bahmani: 12}, winners: bahmani}

- id: structures-score-anywhere
  topic: ending
  question: Does my Fort or Temple score in a Province that a rival Controls?
  also_asked: [do structures need control to score, is my fort captured when i lose the province,
    does a temple in a tributary give a point, how many points is a fort, what is a temple worth,
    does my building count in enemy territory, lone fort with no amirs still vp,
    he took the region do i lose my temple point]
  answer: Yes
  statement: Each Fort or Temple on the map scores 1 point for its owner, whoever Controls its Province, and even if it is Tributary.
  reason: Each one on the map is a point, wherever it stands. Losing the Province doesn't remove it.
  rules: ["5.2", "5.3"]
  terms: [victory, fort, temple]
  position:
    resources: {vijayanagara: 1}
    spaces:
      andhra: independent, fort
      karnataka: 3 rajas
  steps:
    - vijayanagara: [limited, migrate, andhra, karnataka, karnataka, done, no_shift]
      say: The Bahmanis lose Andhra's Prosperity, and keep the Fort's point.
      expect: {control: {andhra: vijayanagara}, vp: {bahmani: 1}}
  near:
    question: Does a Qasbah score for Delhi?
    also_asked: [are qasbahs worth points, does delhi score its buildings, qasbah vp, do governors or troops give points,
      does black get a point per structure like the others, count qasbahs at the end, is a qasbah like a fort for scoring,
      does placing a qasbah raise my score]
    answer: No
    statement: Qasbahs score nothing. Delhi's points come only from Tributary Prosperity and the final adjustment for Timur.
    reason: Delhi scores only Tributary Prosperity and the final adjustment.
    rules: ["5.1"]
    change: {resources: {delhi: 1}, spaces: {andhra: governor}}
    steps:
      - delhi: [limited, govern, andhra, place_qasbah]
        say: Delhi had 18 points, and still has.
        expect: {pieces: {andhra: {qasbah: 1}}, vp: {delhi: 18}}

- id: a-qasbah-in-the-last-stand
  topic: ending
  question: Does a Qasbah in Punjab fall back to Delhi with the Troops?
  also_asked: [do structures move during timur, does my qasbah travel to delhi, is the frontier qasbah carried forward,
    does the building fall back with the troops, what happens to a qasbah in punjab at the end,
    does timur destroy a qasbah he passes, do discs follow the final invasion, qasbah left behind in the passes]
  answer: No
  statement: A Qasbah stays where it is during Timur's final attack. Only Units are carried on toward Delhi.
  reason: Only Units are carried forward.
  rules: ["2.6", "1.4.2"]
  terms: [timurid-invasion, qasbah]
  cards: [timur]
  position:
    dynasty: tughlaq
    card: second_timurid
    spaces:
      punjab: 2 mongols, 2 troops, qasbah
  steps:
    - dice: [5, 5, 6, 6, 5, 6]
      say: The Troops go on to Delhi without it.
      expect: {pieces: {punjab: {qasbah: 1}, delhi: {troop: 2, qasbah: 0}}}
  near:
    question: Can it take a hit in Punjab, to save a Troop for Delhi?
    also_asked: [qasbah in the final battle, can a qasbah soak a hit from timur,
      lose the building instead of a troop against the mongols, is a qasbah any use in the last stand,
      can mongols destroy a qasbah, sacrifice my punjab qasbah at the end,
      does the disc count as a casualty against invaders, save a cube for delhi by giving up the qasbah]
    answer: Yes
    statement: Delhi may take one of Timur's hits on a Qasbah in the battle's space, to save a Unit.
    reason: A defender may lose any of its pieces.
    rules: ["1.10", "2.6"]
    steps:
      - dice: [1, 5, 6, 6, 5, 6]
      - delhi: [qasbah]
        say: Both Troops reach Delhi.
        expect: {pieces: {punjab: {qasbah: 0}, delhi: {troop: 2}}}
