- id: command-on-the-event-fork
  topic: turns
  misplayed: true
  question: Command and Decree is taken. Can I still do a Command in several spaces?
  also_asked: [is the second player stuck with a limited command, full op without special activity]
  answer: Yes
  reason: The Event's fork offers the Event or a full Command without a Decree. Taking the Command uses that fork up, so nobody gets the Event.
  rules: ["2.3.4", "2.3.2"]
  terms: [action-forks, command, event]
  position:
    card: 8
    acted: {delhi: command_and_decree}
    resources: {bahmani: 3, vijayanagara: 3}
    spaces:
      gujarat: amir
      maharashtra: 2 amirs
      karnataka: 2 rajas
  steps:
    - bahmani: [command, rally, gujarat, maharashtra, 2, done]
      say: The Bahmanis take the Event's fork, and Rally in two Provinces.
      expect: {pieces: {gujarat: {amir: 2}, maharashtra: {amir: 4}}}
    - vijayanagara: [event]
      refused: "2.3.2"
      say: The Event has gone with it.
  near:
    question: Can I if the Event's fork is taken as well?
    answer: No
    reason: With both forks used, you have only a Limited Command or a Pass.
    change: {acted: {bahmani: event}}
    steps:
      - vijayanagara: [command]
        refused: "2.3.2"
        say: Vijayanagara comes third, and both forks are gone.
        expect: {options: [limited, pass]}

- id: a-command-shuts-out-the-event
  topic: turns
  misplayed: true
  question: Someone took a Command without a Decree on the Event's fork. Can I still play the Event?
  also_asked: [how do I block the event, nobody played the event can I take it]
  answer: No
  reason: That Command and the Event share one fork, and each fork is used once a card.
  rules: ["2.3.4", "2.3.2"]
  terms: [action-forks, event]
  position:
    card: 8
    resources: {delhi: 3, bahmani: 3}
    spaces:
      malwa: 2 troops
      maharashtra: 2 amirs
  steps:
    - delhi: [command, conscript, malwa, done]
      say: Delhi Conscripts on the Event's fork.
    - bahmani: [event]
      refused: "2.3.2"
      say: The Event is shut out.
      expect: {options: [command_and_decree, limited, pass]}
  near:
    question: Can I play it if that Command was a Limited one?
    answer: Yes
    reason: A Limited Command uses neither fork.
    rules: ["2.3.5"]
    steps:
      - delhi: [limited, conscript, malwa]
        say: The same Conscript, as a Limited Command. Every choice is still open.
        expect: {asks: bahmani turn, options: [command_and_decree, event, command, limited, pass]}

- id: all-three-may-act
  topic: turns
  question: Two factions have acted on this card. Does the third still get a turn?
  also_asked: [can all three players act on one card, does the card end after two actions like other coin games]
  answer: Yes
  reason: Every Eligible faction has its turn. With both forks gone, it can still take a Limited Command or Pass.
  rules: ["2.3.2", "2.3.5"]
  terms: [action-forks, eligible, limited-command]
  position:
    card: 8
    acted: {delhi: command_and_decree}
    resources: {bahmani: 2, vijayanagara: 2}
    spaces:
      maharashtra: 2 amirs
      karnataka: 2 rajas
  steps:
    - bahmani: [command, rally, maharashtra, 2, done]
      say: The Bahmanis use the second fork.
    - vijayanagara: [limited, rally, karnataka, 2]
      say: Vijayanagara still Rallies, in one Province.
      expect: {pieces: {karnataka: {raja: 4}}}
  near:
    question: Does it get a turn if it is Ineligible?
    answer: No
    reason: An Ineligible faction sits out the whole card, and is Eligible for the next.
    rules: ["2.3.1", "2.3.7"]
    change: {ineligible: [vijayanagara]}
    steps:
      - bahmani: [command, rally, maharashtra, 2, done]
        say: The card ends with the Bahmanis' turn.
        expect: {asks: chance draw, eligible: {vijayanagara: true}}

- id: limited-command-keeps-you-eligible
  topic: turns
  question: Both forks are open, and I choose a Limited Command. Do I sit out the next card?
  also_asked: [does limcom make me ineligible, can I do a limited command on every card]
  answer: No
  reason: A Limited Command leaves you Eligible, as a Pass does. It uses neither fork, so both stay open for the others.
  rules: ["2.3.5", "2.3.7"]
  terms: [limited-command, eligible]
  position:
    card: 8
    ineligible: [bahmani, vijayanagara]
    resources: {delhi: 3}
    spaces:
      delhi: 2 troops
  steps:
    - delhi: [limited, conscript, delhi, 5]
      say: Delhi raises five Troops, and is Eligible for the next card.
      expect: {asks: chance draw, eligible: {delhi: true}}
  near:
    question: Do I sit out if I take a fork, but use only one space?
    answer: Yes
    reason: The fork costs you the next card, however little you do with it.
    rules: ["2.3.7"]
    steps:
      - delhi: [command, conscript, delhi, 5, done]
        say: The same five Troops, on the Event's fork.
        expect: {eligible: {delhi: false}}

- id: no-decree-with-a-limited-command
  topic: turns
  question: Can I add a Decree to a Limited Command?
  also_asked: [limcom plus special activity, can I build or trade as my limited action]
  answer: No
  reason: A Limited Command is one Command in one space. A Decree comes only with the Command and Decree fork, or from a card.
  rules: ["2.3.5", "4.1"]
  terms: [limited-command, decree]
  position:
    card: 3
    resources: {bahmani: 2}
    spaces:
      maharashtra: 2 amirs
  steps:
    - bahmani: [limited, build]
      refused: "2.3.5"
      say: The Bahmanis try to Build on a Limited Command.
  near:
    question: Can I add one to a one-space Command on the Command and Decree fork?
    answer: Yes
    reason: That Command may be as small as you like, but you sit out the next card.
    rules: ["2.3.3"]
    steps:
      - bahmani: [command_and_decree, build, maharashtra, rally, maharashtra, 2, done]
        say: They Build, then Rally in the one Province.
        expect: {pieces: {maharashtra: {fort: 1, amir: 4}}}

- id: limited-command-several-origins
  topic: turns
  question: Can a Limited March or Migrate bring Units from several spaces?
  also_asked: [limcom move from two origins, does the one space limit count where units come from]
  answer: Yes
  reason: The one selected space is the destination. Units may come from any of its neighbours, all for 1 Resource.
  rules: ["2.3.5", "3.2.2"]
  terms: [limited-command, march, migrate]
  position:
    resources: {delhi: 3}
    spaces:
      delhi: 2 troops
      gujarat: 2 troops
  steps:
    - delhi: [limited, march, malwa, delhi, 2, gujarat, 2, done]
      say: Troops from Delhi and Gujarat meet in Malwa.
      expect: {pieces: {malwa: {troop: 4}}, resources: {delhi: 2}}
  near:
    question: Can it send Units from one space to two destinations?
    answer: No
    reason: That would be two selected spaces.
    steps:
      - delhi: [limited, march, malwa, delhi, 1, done]
        say: One Troop reaches Malwa, and the Command is over.
        expect: {asks: table who}

- id: decree-first-to-pay
  topic: turns
  question: I have no Resources. Can I Trade first, and pay for my Command with that?
  also_asked: [can the decree come before the command, collect tribute or tax first when broke]
  answer: Yes
  reason: The Decree may come before the Command, and it costs nothing. Tax and Collect Tribute work the same way.
  rules: ["4.1", "2.3.3"]
  terms: [decree, resources, trade]
  position:
    card: 3
    spaces:
      gujarat: amir
      maharashtra: 2 amirs
  steps:
    - bahmani: [command_and_decree, trade]
      say: Trade pays 2.
      expect: {resources: {bahmani: 2}}
    - bahmani: [rally, gujarat, maharashtra, 2, done]
      say: That buys a Rally in two Provinces.
      expect: {resources: {bahmani: 0}, pieces: {gujarat: {amir: 2}, maharashtra: {amir: 4}}}
  near:
    question: Can I Rally first, and pay once I have Traded?
    answer: No
    reason: Resources never go below 0, so you must have them when you select the space.
    rules: ["3.1", "1.8"]
    steps:
      - bahmani: [command_and_decree, rally, gujarat]
        refused: "3.1"
        because: cannot_pay
        say: The Bahmanis try to Rally on credit.

- id: no-decree-in-the-middle
  topic: turns
  question: Can I pause my Command, use my Decree, and then go on with the Command?
  also_asked: [special activity during the operation like other coin games, interrupt a command with a decree]
  answer: No
  reason: The Decree comes wholly before or wholly after. Once you start it, your Command is finished.
  rules: ["4.1"]
  terms: [decree, command]
  position:
    card: 3
    resources: {bahmani: 1}
    spaces:
      gujarat: amir
      maharashtra: 2 amirs
  steps:
    - bahmani: [command_and_decree, rally, gujarat, done]
      say: The Bahmanis spend their last Resource on one Rally.
    - bahmani: [trade]
      say: Trade refills the purse, but the turn is over.
      expect: {resources: {bahmani: 2}, asks: delhi turn}
  near:
    question: Can I get both Rallies by putting the Decree first?
    answer: Yes
    reason: Either order is allowed.
    steps:
      - bahmani: [command_and_decree, trade, rally, gujarat, maharashtra, 2, done]
        say: Trade first, then the whole Rally.
        expect: {pieces: {gujarat: {amir: 2}, maharashtra: {amir: 4}}}

- id: a-decree-alone
  topic: turns
  question: Can I take Command and Decree, and do only the Decree?
  also_asked: [decree without a command, skip the command and just tax]
  answer: Yes
  reason: Either half may be left out. You still use up the fork and sit out the next card.
  rules: ["2.3.3"]
  points: [half_a_fork]
  terms: [decree, action-forks]
  position:
    card: 3
    ineligible: [delhi, vijayanagara]
    spaces:
      maharashtra: 2 amirs
  steps:
    - bahmani: [command_and_decree, build, maharashtra, done]
      say: The Bahmanis Build, and leave it at that.
      expect: {pieces: {maharashtra: {fort: 1}}, eligible: {bahmani: false}}
  near:
    question: Can I do only a Decree on the Event's fork?
    answer: No
    reason: That fork offers the Event, or a Command without a Decree.
    rules: ["2.3.4"]
    points: []
    change: {resources: {bahmani: 1}}
    steps:
      - bahmani: [command, build]
        refused: "2.3.4"
        say: They try the same Build on the other fork.

- id: one-kind-of-command
  topic: turns
  question: Can I Rally in one Province and Rebel in another on the same turn?
  also_asked: [mix two different commands, two commands instead of a command and decree]
  answer: No
  reason: You choose one Command, and every selected space gets that one. The other half of the fork is a Decree, never a second Command.
  rules: ["3.1", "2.3.3"]
  terms: [command, action-forks]
  position:
    card: 3
    dynasty: tughlaq
    resources: {bahmani: 4}
    spaces:
      gujarat: amir, troop
      maharashtra: 3 amirs
  steps:
    - bahmani: [command_and_decree, rally, gujarat, done]
      say: The Bahmanis Rally in Gujarat.
    - bahmani: [rebel]
      refused: "2.3.3"
      say: Then they try to Rebel.
  near:
    question: Can I Build and then Rebel, in the very same Province?
    answer: Yes
    reason: Build is a Decree. Done first, its Fort even counts towards the majority.
    rules: ["4.1", "3.3.3"]
    steps:
      - bahmani: [command_and_decree, build, gujarat, rebel, gujarat, done]
        say: The Fort makes it 2 to 1, and Gujarat Rebels.
        expect: {control: {gujarat: bahmani}}

- id: each-space-once
  topic: turns
  question: Can I pay twice to Rally or Attack twice in one space?
  also_asked: [select the same province two times, conscript twice in delhi]
  answer: No
  reason: A Command selects each space once at most.
  rules: ["3.1"]
  terms: [command, rally]
  position:
    resources: {vijayanagara: 4}
    spaces:
      karnataka: raja
      andhra: raja
  steps:
    - vijayanagara: [rally, karnataka, 2]
      say: Vijayanagara Rallies at home.
    - vijayanagara: [karnataka]
      refused: "3.1"
      because: already_selected
      say: It offers another Resource for a second helping.
  near:
    question: Can my Decree use a space that my Command selected?
    answer: Yes
    reason: The limit holds within the Command. The Decree is a separate action.
    rules: ["4.1"]
    change: {card: 12}
    steps:
      - vijayanagara: [command_and_decree, rally, karnataka, 2, done, compel, karnataka, place_raja, place_raja]
        say: Rally adds two Rajas, and Compel two more.
        expect: {pieces: {karnataka: {raja: 5}}}

- id: no-pass-while-ineligible
  topic: turns
  question: I am Ineligible. Do I get the Resources for Passing?
  also_asked: [income while sitting out a card, can an ineligible faction pass]
  answer: No
  reason: Passing is a choice on your turn, and an Ineligible faction has no turn.
  rules: ["2.3.6", "2.3.1"]
  terms: [pass, ineligible]
  position:
    card: 8
    ineligible: [delhi]
    spaces:
      delhi: 2 troops
  steps:
    - bahmani: [pass]
    - vijayanagara: [pass]
      say: The others Pass for 1 each. Delhi gets nothing.
      expect: {asks: chance draw, resources: {delhi: 0, bahmani: 1, vijayanagara: 1}}
  near:
    question: Do I get them if I am Eligible, but both forks are gone?
    answer: Yes
    reason: You can always Pass on your turn. Delhi takes 3 Resources, and the others 1.
    change: {card: 13, ineligible: [], acted: {vijayanagara: event, bahmani: command_and_decree}}
    steps:
      - delhi: [pass]
        say: Delhi Passes last, and stays Eligible.
        expect: {resources: {delhi: 3}, eligible: {delhi: true}}

- id: stay-eligible-needs-the-event
  topic: turns
  question: The card has the Stay Eligible icon, and I take a Command on its fork. Do I stay Eligible?
  also_asked: [does stay eligible apply to commands, who gets the stay eligible icon]
  answer: No
  reason: The icon rewards only the faction that executes the Event.
  rules: ["2.3.7"]
  terms: [stay-eligible, action-forks]
  position:
    card: 11
    ineligible: [bahmani, vijayanagara]
    resources: {delhi: 2}
    spaces:
      punjab: 2 mongols
  steps:
    - delhi: [command, conscript, delhi, 5, done]
      say: Delhi Conscripts, and must sit out the next card.
      expect: {eligible: {delhi: false}}
  near:
    question: Do I stay Eligible if I execute the Event?
    answer: Yes
    reason: That is what the icon is for.
    steps:
      - delhi: [event, shaded, punjab, punjab]
        say: Delhi executes the Event, and is Eligible for the next card.
        expect: {asks: chance draw, eligible: {delhi: true}}

- id: acting-in-a-rivals-event
  topic: turns
  question: A rival's Stay Eligible Event had me carry out the action. Does the rival lose its Eligibility?
  also_asked: [who stays eligible the executor or the faction that acts, event tells another faction to act]
  answer: No
  reason: The icon belongs to the faction that executed the Event, even when the text has someone else do the work.
  rules: ["2.3.7"]
  terms: [stay-eligible, event, eligible]
  position:
    card: 22
    ineligible: [vijayanagara]
    spaces:
      maharashtra: 2 amirs
  steps:
    - delhi: [event, unshaded, bahmani]
      say: Delhi executes the Event, and names the Bahmanis.
    - bahmani: [maharashtra]
      say: They Build, and still have their own turn to come.
      expect: {asks: bahmani turn}
    - bahmani: [pass]
      say: The card ends with Delhi Eligible.
      expect: {asks: chance draw, eligible: {delhi: true}}
  near:
    question: Does the rival lose it if the card has no icon?
    answer: Yes
    reason: The executor used a fork, so it sits out, whoever gained from the Event.
    change: {card: 20}
    steps:
      - delhi: [event, unshaded, bahmani]
        say: Delhi executes an Event with no icon, for the Bahmanis.
      - bahmani: [done, pass]
        say: Delhi is the one who sits out.
        expect: {eligible: {delhi: false, bahmani: true}}

- id: anyone-may-take-either-side
  topic: turns
  question: Can the Bahmanis or Vijayanagara choose the shaded side of an Event?
  also_asked: [is shaded only for delhi, can the sultanate play unshaded]
  answer: Yes
  reason: Whoever executes the Event picks either side. The shading only hints at whom it tends to help.
  rules: ["2.3.4"]
  terms: [shaded-and-unshaded, event]
  position:
    card: 34
    ineligible: [vijayanagara]
    acted: {delhi: pass}
    spaces:
      maharashtra: 2 amirs
  steps:
    - bahmani: [event, shaded, trade]
      say: The Bahmanis take the shaded side.
      expect: {did: bahmani event shaded}
  near:
    question: Can the next faction then play the other side?
    answer: No
    reason: A card gives one effect, once. Its fork is used.
    rules: ["2.3.4", "2.3.2"]
    change: {ineligible: [], acted: {vijayanagara: pass, delhi: event_staying_eligible}}
    steps:
      - bahmani: [event]
        refused: "2.3.2"
        say: Delhi has played one side, and the Bahmanis ask for the other.

- id: special-cards-keep-eligibility
  topic: turns
  question: I am Ineligible and a Mongol Invasion comes up. Does that count as the card I sit out?
  also_asked: [does an invasion reset eligibility, does a succession make everyone eligible]
  answer: No
  reason: Invasions, Successions and Timurid cards leave Eligibility as it is. You sit out the next Event.
  rules: ["2.4", "2.3.7"]
  terms: [ineligible, mongol-invasion, succession]
  cards: [invasion_bahmani, invasion_vijayanagara, succession_1, succession_2, succession_3, timur]
  position:
    card: invasion_bahmani
    ineligible: [delhi]
    spaces:
      delhi: 2 troops
  steps:
    - bahmani: [amass, amass, decline]
      say: The Invasion is played out.
    - draw: 8
      say: Delhi's flag is first on the next Event, but it is skipped.
      expect: {eligible: {delhi: false}, asks: bahmani turn}
  near:
    question: Does an Event on which everyone else Passes count?
    answer: Yes
    reason: You are Eligible again after one Event card, whatever happened on it.
    rules: ["2.3.7"]
    change: {card: 8}
    steps:
      - bahmani: [pass]
      - vijayanagara: [pass]
        say: The card ends, and Delhi is back.
        expect: {eligible: {delhi: true}}

- id: no-empty-fork
  topic: turns
  question: Can I take a fork and do nothing, just to block it?
  also_asked: [command in zero spaces, take the command box with no resources]
  answer: No
  reason: As we read it, a Command or Decree has to do something. If you can't act, you Pass.
  rules: ["2.3.6"]
  points: [must_act]
  terms: [action-forks, pass, command]
  position:
    card: 32
    spaces:
      karnataka: 2 rajas
  steps:
    - vijayanagara: [command]
      refused: "2.3.4"
      because: nothing_to_do
      say: With no Resources, Vijayanagara tries to sit on the Event's fork.
  near:
    question: Can I execute an Event that changes nothing, to deny it to the others?
    answer: Yes
    reason: Any Event may be chosen. You do as much of it as you can, which may be nothing.
    rules: ["2.3.4"]
    steps:
      - vijayanagara: [event, shaded]
        say: Both factions would lose Influence, but neither has any.
      - bahmani: [event]
        refused: "2.3.2"
        say: The Event is spent all the same.

- id: gifts-of-cavalry-and-resources
  topic: turns
  question: Can I buy Cavalry from another player?
  also_asked: [can we trade resources between players, give money to an ally]
  answer: Yes
  reason: Players may openly agree to pass Resources and Cavalry between them. A deal within the current action binds, and a promise about later doesn't.
  rules: ["1.5.2"]
  terms: [transfer, negotiation]
  position:
    resources: {vijayanagara: 3}
    cavalry: {bahmani: 2}
    spaces:
      karnataka: 2 rajas
      maharashtra: 2 amirs
  steps:
    - vijayanagara: [transfer, bahmani, receive_cavalry, 1]
    - bahmani: [yes]
      say: The Bahmanis hand over a token.
    - vijayanagara: [transfer, bahmani, give_resources, 2]
    - bahmani: [yes]
      say: Vijayanagara pays 2 Resources for it.
      expect: {cavalry: {bahmani: 1, vijayanagara: 1}, resources: {bahmani: 2, vijayanagara: 1}}
  near:
    question: Can I buy a token after seeing the dice?
    answer: No
    reason: As we read it, deals come before or between the steps of an action, never inside a battle.
    points: [transfers]
    change: {cavalry: {vijayanagara: 1}, spaces: {karnataka: "2 rajas, 2 troops"}}
    steps:
      - vijayanagara: [limited, attack, karnataka]
        dice: [4, 4, 4, 4, 6, 6]
      - vijayanagara: [charge_4]
        say: With its one token spent, Vijayanagara has no chance to get another. The battle ends.
        expect: {hits: {vijayanagara: 0}, asks: table who}
