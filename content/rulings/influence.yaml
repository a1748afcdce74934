- id: influence-counts-pieces-not-hits
  topic: influence
  misplayed: true
  question: I scored three hits on a lone Raja, and it scored one. Do I gain Influence?
  also_asked: [does overkill count for influence, who wins a bahmani against vijayanagara battle]
  answer: No
  reason: Influence compares the pieces actually removed, not the hits. Each side lost one, and a tie shifts nothing.
  rules: ["3.3.4", "3.4.4"]
  terms: [casualties, influence]
  position:
    resources: {bahmani: 2}
    influence: {bahmani: 1, vijayanagara: 1}
    spaces:
      andhra: 4 amirs, raja
  steps:
    - bahmani: [limited, attack, andhra]
      dice: [1, 2, 3, 6, 1, 6]
      say: Three hits to one, but one piece each.
      expect: {hits: {bahmani: 3, vijayanagara: 1}, influence: {bahmani: 1, vijayanagara: 1}}
  near:
    question: Do I gain it with the same dice against two Rajas?
    answer: Yes
    reason: Now they lose two pieces to your one. You go up a step, and they go down one.
    change: {spaces: {andhra: "4 amirs, 2 rajas"}}
    steps:
      - bahmani: [limited, attack, andhra]
        dice: [1, 2, 3, 6, 1, 6]
        say: Two pieces to one.
        expect: {influence: {bahmani: 2, vijayanagara: 0}}

- id: free-migrate-pays-for-the-shift
  topic: influence
  misplayed: true
  question: My Migrate is free. Is the Influence shift free too?
  also_asked: [free limited command pay for influence, does a free command cover the extra resource]
  answer: No
  reason: A free Command waives only the cost of its spaces. The shift still costs 1 Resource.
  rules: ["3.1.3", "3.3.2"]
  terms: [free-command, migrate, limited-command]
  cards: [succession_2]
  position:
    resources: {bahmani: 1}
    influence: {vijayanagara: 1}
    spaces:
      maharashtra: 2 amirs
      andhra: 2 rajas
  steps:
    - bahmani: [free, limited, migrate, andhra, maharashtra, done]
      say: The move costs nothing.
      expect: {resources: {bahmani: 1}}
    - bahmani: [shift]
      say: The shift takes the last Resource.
      expect: {resources: {bahmani: 0}, influence: {bahmani: 1, vijayanagara: 0}}
  near:
    question: Is the move itself still free if I can't pay for the shift?
    answer: Yes
    reason: The shift is optional, so you move and go without it.
    change: {resources: {bahmani: 0}}
    steps:
      - bahmani: [free, limited, migrate, andhra, maharashtra, done]
        say: The Amir moves with an empty purse.
        expect: {pieces: {andhra: {amir: 1}}}
      - bahmani: [shift]
        refused: "3.3.2"
        because: cannot_pay
        say: The shift is out of reach.

- id: the-defender-can-win-influence
  topic: influence
  question: My southern rival attacked me, and I lost fewer pieces. Do I gain Influence?
  also_asked: [can the attacker lose influence, does the defender get the shift]
  answer: Yes
  reason: Between the two southern factions, the side that loses fewer pieces gains a step and the other drops one, whoever attacked.
  rules: ["3.3.4", "3.4.4"]
  terms: [casualties, influence, attack]
  position:
    resources: {bahmani: 2}
    influence: {bahmani: 1, vijayanagara: 1}
    spaces:
      andhra: 3 amirs, 2 rajas
  steps:
    - bahmani: [limited, attack, andhra]
      dice: [4, 5, 6, 6, 2, 6]
      say: The Attack backfires.
      expect: {influence: {bahmani: 0, vijayanagara: 2}}
  near:
    question: Do I gain it for beating off Delhi?
    answer: No
    reason: Only battles between the Bahmanis and Vijayanagara shift Influence.
    change: {resources: {delhi: 2}, spaces: {andhra: "3 troops, 2 rebelling rajas"}}
    steps:
      - delhi: [limited, attack, andhra]
        dice: [4, 5, 6, 6, 2, 6]
        say: The same dice, and the track stays put.
        expect: {pieces: {andhra: {troop: 2}}, influence: {vijayanagara: 1}}

- id: winning-control-losing-influence
  topic: influence
  question: I took Control in the battle, but lost more pieces. Do I win the Influence?
  also_asked: [do lost supporters count for influence, does taking the province win the battle]
  answer: No
  reason: Only the losses count, supporters included. You can take the Province and still drop a step.
  rules: ["3.3.4", "1.7"]
  terms: [casualties, influence, support]
  position:
    resources: {bahmani: 2}
    influence: {bahmani: 1, vijayanagara: 1}
    spaces:
      andhra: independent, 2 rebelling amirs, 2 rebelling rajas
      maharashtra: independent, 3 amirs, fort
  steps:
    - bahmani: [limited, attack, andhra, maharashtra, 2]
      dice: [4, 5, 6, 6, 1, 2]
    - bahmani: [supporting_rebelling_amir, supporting_rebelling_amir]
      say: Two supporters fall against one Raja. Andhra is won, and the Influence lost.
      expect: {control: {andhra: bahmani}, influence: {bahmani: 0, vijayanagara: 2}}
  near:
    question: Do I win it by destroying just a lone Temple?
    answer: Yes
    reason: A Structure is a piece, so that is one loss against none.
    rules: ["3.3.4"]
    change: {spaces: {andhra: "2 amirs, temple", maharashtra: empty}}
    steps:
      - bahmani: [limited, attack, andhra]
        dice: [2, 5, 6, 6, 1, 2]
        say: The Temple can't hit back.
        expect: {influence: {bahmani: 2, vijayanagara: 0}}

- id: a-shift-for-each-battle
  topic: influence
  question: I beat the other southern faction in two Provinces with one Attack. Do I shift twice?
  also_asked: [influence per battle or per command, two wins two influence]
  answer: Yes
  reason: Losses are compared battle by battle.
  rules: ["3.3.4"]
  terms: [influence, attack, casualties]
  position:
    resources: {bahmani: 4}
    influence: {vijayanagara: 2}
    spaces:
      andhra: 2 amirs, raja
      karnataka: 2 amirs, raja
  steps:
    - bahmani: [attack, andhra]
      dice: [1, 5, 6, 6, 5, 6]
      say: One win, one shift.
    - bahmani: [karnataka]
      dice: [1, 5, 6, 6, 5, 6]
      say: A second win, a second shift.
      expect: {influence: {bahmani: 2, vijayanagara: 0}}
  near:
    question: Can I shift twice by Migrating into two of its Provinces?
    answer: No
    reason: A Migrate buys one shift, at one destination.
    rules: ["3.3.2"]
    change: {spaces: {andhra: raja, karnataka: raja, maharashtra: 2 amirs}}
    steps:
      - bahmani: [migrate, andhra, maharashtra, done, karnataka, maharashtra, done, shift]
        say: Two destinations, one shift, and no offer of another.
        expect: {influence: {bahmani: 1, vijayanagara: 1}, resources: {bahmani: 1}, asks: table who}

- id: shift-at-a-lone-temple
  topic: influence
  question: Can I buy the Migrate shift where my rival has only a Temple?
  also_asked: [what do I need for the influence shift, do I need a majority to shift influence]
  answer: Yes
  reason: Any piece of the other southern faction at the destination will do, and you needn't outnumber it.
  rules: ["3.3.2", "3.4.2"]
  terms: [migrate, influence, piece]
  position:
    resources: {bahmani: 2}
    influence: {vijayanagara: 1}
    spaces:
      maharashtra: 2 amirs
      andhra: temple
  steps:
    - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
      say: One Resource for the move, and one for the shift.
      expect: {influence: {bahmani: 1, vijayanagara: 0}, resources: {bahmani: 0}}
  near:
    question: Can I buy it if the rival is only in the Province that I leave?
    answer: No
    reason: The rival's piece must be at a destination. Delhi's pieces there don't count.
    change: {spaces: {maharashtra: "2 amirs, raja", andhra: troop}}
    steps:
      - bahmani: [limited, migrate, andhra, maharashtra, done]
        say: No shift is offered.
        expect: {asks: table who, influence: {bahmani: 0}}

- id: no-shift-without-moving
  topic: influence
  question: We already share a Province. Can I pay for the shift there without moving anyone in?
  also_asked: [migrate zero units for influence, empty migrate]
  answer: No
  reason: As we read it, a Province is a destination only if a Unit enters it.
  rules: ["3.3.2"]
  points: [moving]
  terms: [migrate, influence]
  position:
    resources: {bahmani: 2}
    influence: {vijayanagara: 1}
    spaces:
      andhra: amir, raja
  steps:
    - bahmani: [limited, migrate, andhra]
      refused: "3.3.2"
      because: no_units_adjacent
      say: No Amir can come to Andhra.
  near:
    question: Can I if one more Amir walks in?
    answer: Yes
    reason: One Unit is enough, and it doesn't matter that you were there already.
    points: []
    change: {spaces: {maharashtra: amir}}
    steps:
      - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
        say: The shift is bought.
        expect: {influence: {bahmani: 1, vijayanagara: 0}}

- id: gaining-from-a-rival-at-zero
  topic: influence
  question: My rival's Influence is 0. Do I still go up with a shift?
  also_asked: [is influence stolen or gained, shift when the other has none to lose]
  answer: Yes
  reason: As we read it, each track moves on its own. You rise, and your rival stays at 0.
  rules: ["1.9", "3.3.2"]
  points: [influence_shifts]
  terms: [influence, migrate]
  position:
    resources: {bahmani: 2}
    spaces:
      maharashtra: 2 amirs
      andhra: raja
  steps:
    - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
      say: The first point of Influence comes from nowhere.
      expect: {influence: {bahmani: 1, vijayanagara: 0}}
  near:
    question: Do I still go up when I am at 4?
    answer: No
    reason: The track ends at 4. As we read it, the shift still pushes your rival down.
    change: {influence: {bahmani: 4, vijayanagara: 2}}
    steps:
      - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
        say: Only Vijayanagara's marker moves.
        expect: {influence: {bahmani: 4, vijayanagara: 1}}

- id: released-units-go-to-available
  topic: influence
  question: My Influence rose and freed two Rajas. Do they go onto the map?
  also_asked: [where do unlocked units go, place rajas from the influence track]
  answer: No
  reason: They become Available. You still have to place them, by Rally for example.
  rules: ["1.9"]
  terms: [influence, available]
  position:
    resources: {vijayanagara: 2}
    influence: {bahmani: 1}
    spaces:
      karnataka: 2 rajas
      maharashtra: amir
  steps:
    - vijayanagara: [limited, migrate, maharashtra, karnataka, done, shift]
      say: Available Rajas go from 12 to 14. The map still has two.
      expect: {available: {raja: 14}, pieces: {karnataka: {raja: 1}, maharashtra: {raja: 1}}}
  near:
    question: Can a Compel on the same turn place them?
    answer: Yes
    reason: They are Available from the moment the marker moves.
    rules: ["1.9", "4.4.3"]
    change: {card: 12, spaces: {karnataka: 14 rajas}}
    steps:
      - vijayanagara: [command_and_decree, migrate, maharashtra, karnataka, done, done, shift]
        say: None was Available, and the shift frees two.
      - vijayanagara: [compel, maharashtra, place_raja, place_raja]
        say: Compel places them both.
        expect: {pieces: {maharashtra: {raja: 3}}, available: {raja: 0}}

- id: recall-takes-available-first
  topic: influence
  question: My Influence fell. Must I take Units off the map while I have some Available?
  also_asked: [influence went down do I lose guys, where do recalled rajas come from]
  answer: No
  reason: Available Units refill the track. The map pays only for what is missing.
  rules: ["1.9"]
  points: [recall]
  terms: [influence, available]
  position:
    resources: {bahmani: 2}
    influence: {vijayanagara: 1}
    spaces:
      maharashtra: 2 amirs
      andhra: 3 rajas
      karnataka: 11 rajas
  steps:
    - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
      say: The two Available Rajas go back to the track.
      expect: {available: {raja: 0}, pieces: {andhra: {raja: 3}, karnataka: {raja: 11}}}
  near:
    question: Must I if only one is Available?
    answer: Yes
    reason: The second comes from the map, from a Province of your choice.
    change: {spaces: {karnataka: 12 rajas}}
    steps:
      - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
        expect: {asks: vijayanagara recall}
      - vijayanagara: [karnataka]
        say: Vijayanagara gives up one in Karnataka.
        expect: {pieces: {karnataka: {raja: 11}}}

- id: recall-can-cost-control
  topic: influence
  question: Can losing Influence cost me a Province?
  also_asked: [recall breaks my majority, lose control because units return to the track]
  answer: Yes
  reason: With no Raja Available, two come off the map, and a thin majority can go with them.
  rules: ["1.9", "1.7"]
  terms: [influence, control, raja]
  position:
    resources: {bahmani: 2}
    influence: {vijayanagara: 1}
    spaces:
      maharashtra: amir
      andhra: independent, 4 rajas, 2 troops
      karnataka: independent, 6 rajas, 5 troops
      tamilakam: independent, 6 rajas, 5 troops
  steps:
    - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
      say: Vijayanagara owes the track two Rajas, and leads by one everywhere.
    - vijayanagara: [andhra, andhra]
      say: It takes both from Andhra, and loses it.
      expect: {control: {andhra: none, karnataka: vijayanagara}, pieces: {andhra: {raja: 2}}}
  near:
    question: Can my rival choose which Province pays?
    answer: No
    reason: You choose your own recalls, so you can take them from where you have Units to spare.
    points: [recall]
    change: {spaces: {karnataka: "independent, 6 rajas"}}
    steps:
      - bahmani: [limited, migrate, andhra, maharashtra, done, shift]
        expect: {asks: vijayanagara recall}
      - vijayanagara: [karnataka, karnataka]
        say: Karnataka can spare two, and every Province holds.
        expect: {control: {andhra: vijayanagara, karnataka: vijayanagara, tamilakam: vijayanagara}}

- id: amirs-return-at-two-levels
  topic: influence
  question: The Bahmanis fall from Influence 3 to 2. How many Amirs go back to the track?
  also_asked: [which levels lock amirs, do the bahmanis recall on every step]
  answer: 0 Amirs
  reason: Amirs wait only at levels 2 and 4. It is Vijayanagara that has two Rajas at every level.
  rules: ["1.9"]
  terms: [influence, amir]
  position:
    resources: {vijayanagara: 2}
    influence: {bahmani: 3}
    spaces:
      maharashtra: 6 amirs
      karnataka: raja
  steps:
    - vijayanagara: [limited, migrate, maharashtra, karnataka, done, shift]
      say: The Bahmanis lose a point, and no Amir.
      expect: {influence: {bahmani: 2}, available: {amir: 10}, did_not: recall}
  near:
    question: How many from 2 to 1?
    answer: 2 Amirs
    reason: Dropping below 2 refills that level, which holds two of the four locked Amirs.
    points: [setup]
    change: {influence: {bahmani: 2}}
    steps:
      - vijayanagara: [limited, migrate, maharashtra, karnataka, done, shift]
        say: Available Amirs fall from 10 to 8.
        expect: {influence: {bahmani: 1}, available: {amir: 8}}

- id: battle-losses-cover-the-recall
  topic: influence
  question: I lost two Rajas and a step of Influence in one battle. Can those two refill the track?
  also_asked: [casualties before recall, do I lose units twice after a battle]
  answer: Yes
  reason: Losses go to Available before the shift, so they are there when the track needs them.
  rules: ["1.9", "3.3.4"]
  points: [control_after_losses]
  terms: [influence, casualties, available]
  position:
    resources: {bahmani: 2}
    influence: {bahmani: 1, vijayanagara: 1}
    spaces:
      andhra: 3 amirs, 4 rajas
      karnataka: 12 rajas
  steps:
    - bahmani: [limited, attack, andhra]
      dice: [1, 2, 5, 6, 5, 6]
      say: The two fallen Rajas go on to the track, and no more leave the map.
      expect: {influence: {vijayanagara: 0}, pieces: {andhra: {raja: 2}, karnataka: {raja: 12}}, asks: table who}
  near:
    question: With none Available, is one lost Raja enough?
    answer: No
    reason: The track needs two, so another comes off the map.
    steps:
      - bahmani: [limited, attack, andhra]
        dice: [1, 4, 5, 6, 5, 6]
      - vijayanagara: [karnataka]
        say: One hit has cost two Rajas.
        expect: {pieces: {andhra: {raja: 3}, karnataka: {raja: 11}}}

- id: powers-go-with-the-influence
  topic: influence
  question: I reached Influence 2, then dropped to 1. Do I keep the stronger Conspire or Compel?
  also_asked: [are influence abilities permanent, lose enhanced decree]
  answer: No
  reason: A Decree looks at your Influence at the moment you use it.
  rules: ["1.9", "4.3.3", "4.4.3"]
  terms: [influence, conspire, compel]
  position:
    resources: {vijayanagara: 2}
    influence: {bahmani: 2}
    spaces:
      maharashtra: 2 amirs
      karnataka: 2 rajas
  steps:
    - vijayanagara: [limited, migrate, maharashtra, karnataka, done, shift]
      say: The Bahmanis are pushed down to 1.
    - bahmani: [conspire, maharashtra]
      refused: "4.3.3"
      because: rajas_need_influence
      say: Rajas are safe from them again.
  near:
    question: Can I use it on the very turn that I reach 2?
    answer: Yes
    reason: Take the Command that raises you first, and the Decree after it.
    rules: ["4.3.3", "4.1"]
    change: {card: 3, resources: {bahmani: 2}, influence: {bahmani: 1, vijayanagara: 1}}
    steps:
      - bahmani: [command_and_decree, migrate, karnataka, maharashtra, done, done, shift]
        say: The shift takes the Bahmanis to 2.
      - bahmani: [conspire, karnataka, obedient_amir, done]
        say: They replace a Raja straight away.
        expect: {pieces: {karnataka: {raja: 1, amir: 2}}}
