- id: flags-set-the-order
  topic: turns
  question: Do the flags on the Event card decide who goes first?
  also_asked: [who goes first, whose turn is it, what is the turn order, who starts the game, do we play clockwise,
    does delhi always begin, what do the flags on the card mean, who is next,
    how is player order decided, who gets first pick on this card, initiative symbols along the top]
  answer: Yes
  statement: On each Event card, the Eligible factions act in the order of the flags printed on that card.
  reason: Each Event has its own order, and seating plays no part. An Ineligible faction is skipped.
  general: true
  rules: ["2.3.1", "2.3.2"]
  terms: [eligible, event]
  position:
    card: 13
    resources: {vijayanagara: 2}
    spaces:
      karnataka: 2 rajas
  steps:
    - vijayanagara: [limited, rally, karnataka, 2]
      say: Card 13 shows Vijayanagara's flag first, and the Bahmanis' next.
      expect: {asks: bahmani turn}
    - bahmani: [pass]
      say: Delhi comes last.
      expect: {asks: delhi turn}
  near:
    question: My flag is first. Can I Pass, and act once I have seen what the others do?
    also_asked: [can i pass now and go later, let the others go before me, can i delay my turn,
      he passed and now wants to act, change my mind after passing, do i get another chance on this card,
      can i choose to go last, hold my action and jump back in]
    answer: No
    statement: A Pass is your whole turn on that Event card. You can't wait to see what the others do and act after them.
    reason: Each faction has one turn on a card, and a Pass is that turn.
    rules: ["2.3.6"]
    steps:
      - vijayanagara: [pass]
      - bahmani: [pass]
      - delhi: [pass]
        say: The turn doesn't come round again. The next card is drawn.
        expect: {asks: chance draw}

- id: choices-on-your-turn
  topic: turns
  question: I am first on a card. Can I take both a Command and a Decree?
  also_asked: [what can i do on my turn, what are my options, how does a turn work, how many actions do i get,
    what can the first player choose, sequence of play, can i do a command and a special action together,
    what are the two forks, which boxes can i pick, what choices does the second player have]
  answer: Yes
  statement: "On your turn, take one of these: a Command and a Decree; the Event; a Command without a Decree; a Limited Command; or a Pass. Each fork serves once a card."
  reason: That is one fork. The other is the Event, or a Command without a Decree. A Limited Command and a Pass need no fork.
  general: true
  rules: ["2.3.2", "2.3.3"]
  terms: [action-forks, command, decree]
  position:
    card: 3
    resources: {delhi: 2, bahmani: 2}
    spaces:
      maharashtra: 2 amirs
  steps:
    - bahmani: [command_and_decree, rally, maharashtra, 2, done, build, maharashtra]
      say: The Bahmanis Rally and Build. Delhi has every choice but that one.
      expect: {pieces: {maharashtra: {amir: 4, fort: 1}}, options: [event, limited, command, pass], asks: delhi turn}
  near:
    question: Can I take both the Event and a Command?
    also_asked: [can i do the event and a command, event plus decree, play the card and also rally,
      do i still get my normal action after the event, can i take both forks,
      card text and an operation in one turn, he used the event and now wants to attack too,
      event and limited command together]
    answer: No
    statement: Executing the Event is your whole turn. You add no Command or Decree to it, beyond those that the card's text grants.
    reason: Its fork offers one or the other, and you take only one fork.
    rules: ["2.3.4"]
    steps:
      - bahmani: [event, unshaded]
        say: The Event is carried out, and it is Delhi's turn.
        expect: {asks: delhi turn}

- id: what-a-command-costs
  topic: turns
  question: What does a Command in three spaces cost?
  also_asked: [how much does a command cost, what do i pay for an action, how many spaces can i pick,
    is it one resource per province, price of an operation, is there a limit on areas in a full command,
    do i pay per piece or per region, can i act in every province i can afford, do commands cost money]
  answer: 3 Resources
  statement: Your Command costs 1 Resource for each selected space, unless a card makes it free. A full Command may select as many as you can pay for.
  reason: You pay 1 for each selected space, however many pieces act there. For a March or Migrate, the spaces are the destinations.
  general: true
  rules: ["3.1"]
  terms: [command, resources]
  position:
    resources: {bahmani: 5}
    spaces:
      gujarat: amir
      malwa: amir
      maharashtra: 2 amirs
  steps:
    - bahmani: [rally, gujarat, malwa, maharashtra, 2, done]
      say: Four Amirs in three Provinces, for 3 Resources.
      expect: {resources: {bahmani: 2}}
  near:
    question: What does a Decree cost?
    also_asked: [do decrees cost anything, is the special action free, do i pay for my decree,
      price of a special activity, can i use a decree with no money, how much is a decree,
      does the second half of my turn cost resources, he says i owe a coin for the decree]
    answer: 0 Resources
    statement: A Decree costs no Resources, unless a card adds a price.
    reason: Only Commands are paid for.
    general: true
    rules: ["4.1"]
    steps:
      - bahmani: [build, malwa]
        say: The Fort costs nothing.
        expect: {resources: {bahmani: 5}, pieces: {malwa: {fort: 1}}}

- id: passing-pays
  topic: turns
  question: Do I gain anything by Passing?
  also_asked: [what do i get for passing, how much money for a pass, does the sultan get more when he passes,
    what happens if i skip my turn, do i get cavalry for passing, income for doing nothing,
    yellow passes how many coins, teal passes what does he collect, pass bonus]
  answer: Yes
  statement: Passing gives Delhi 3 Resources, and the Bahmanis or Vijayanagara 1. A faction that Passes stays Eligible.
  reason: Delhi takes 3 Resources, and a southern faction 1.
  general: true
  rules: ["2.3.6"]
  terms: [pass, resources]
  position:
    card: 8
    spaces:
      delhi: 2 troops
  steps:
    - delhi: [pass]
    - bahmani: [pass]
    - vijayanagara: [pass]
      say: All three Pass.
      expect: {resources: {delhi: 3, bahmani: 1, vijayanagara: 1}}
  near:
    question: Do I sit out the next card for it?
    also_asked: [does passing make me ineligible, do i stay eligible if i pass, can i pass twice in a row,
      if i skip this card can i act on the next, is there a penalty for passing,
      do i lose my next turn by passing, pass to wait for a better card, can we all keep passing]
    answer: No
    statement: A faction that Passes stays Eligible for the next Event, and may Pass on any number of cards in a row.
    reason: Only a fork makes you Ineligible.
    general: true
    rules: ["2.3.6", "2.3.7"]
    change: {ineligible: [bahmani, vijayanagara]}
    steps:
      - delhi: [pass]
      - draw: 11
        say: Delhi Passed, and is first on the next card.
        expect: {eligible: {delhi: true}, asks: delhi turn}

- id: an-event-is-free-to-play
  topic: turns
  question: Do I pay Resources just to execute an Event?
  also_asked: [does the event cost anything, do i pay to play the card, can i take the event when broke,
    price of an event, is playing an event free, no money can i still use the card text,
    how much to trigger the event, must i spend a resource on the event]
  answer: No
  statement: Executing an Event costs no Resources in itself. You pay only a price that the card names, or for a Command that it grants without making it free.
  reason: The Event itself has no price. Its text may have one, and a Command that it grants is paid for unless it says free.
  general: true
  rules: ["2.3.4"]
  terms: [event, resources]
  position:
    card: 12
    ineligible: [delhi, bahmani]
    spaces:
      karnataka: 2 rajas
  steps:
    - vijayanagara: [event, unshaded]
      say: Vijayanagara has no Resources, and takes the card's 2 Cavalry.
      expect: {cavalry: {vijayanagara: 2}, resources: {vijayanagara: 0}}
  near:
    question: Does it cost me the next card, if it has no Stay Eligible icon?
    also_asked: [when do i become ineligible, how does eligibility work, do i miss a turn after playing the event,
      which actions make me sit out, can i act on two cards in a row,
      do i skip the next card after command and decree, what moves my cylinder to ineligible,
      i took a full action can i go again next card, who is eligible next round]
    answer: Yes
    statement: Taking either fork makes you Ineligible for the next Event card, unless you executed an Event with the Stay Eligible icon.
    reason: The Event uses a fork, as a full Command does.
    general: true
    rules: ["2.3.7"]
    steps:
      - vijayanagara: [event, unshaded]
        say: Vijayanagara will sit out, and the other two are back.
        expect: {eligible: {vijayanagara: false, delhi: true, bahmani: true}}

- id: command-on-the-event-fork
  topic: turns
  misplayed: true
  question: Command and Decree is taken. Can I still do a Command in several spaces?
  also_asked: [is the second player stuck with a limited command, full op without special activity,
    first player did command and decree what is left for me,
    can i do a normal command instead of the event, command only box,
    can two players both do full commands on one card, multi space action going second,
    must i play the event if i take that box]
  answer: Yes
  statement: While the Event's fork is unused, you may take it for a full Command in any number of spaces, without a Decree.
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
    also_asked: [both boxes are taken what can i do, what is left for the third player,
      going last do i get a full command, options when both forks are gone, can i share an action box,
      two people went before me can i still use a decree, last in order am i stuck with one space,
      can two factions pick command and decree on the same card]
    answer: No
    statement: Once both forks are used on a card, an Eligible faction can only take a Limited Command or Pass.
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
  also_asked: [how do i block the event,
    he did command only is the card still available, does a command without decree kill the event,
    lock the others out of the card text, stop my opponent getting this event,
    is the event gone once that box is occupied]
  answer: No
  statement: A full Command taken on the Event's fork uses that fork up, so nobody can play the Event on that card.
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
    also_asked: [does a limited command block the event, he passed can i take the event,
      can the second player play the event, first player did command and decree can i still have the card,
      does limcom use up a box, can the third player get the event,
      is the card text available after a one space action, do i have to be first to play the event,
      nobody played the event can i take it]
    answer: Yes
    statement: The Event stays open after a rival's Limited Command, Pass, or Command and Decree. Only a faction on the Event's own fork closes it.
    reason: A Limited Command uses neither fork.
    rules: ["2.3.5"]
    steps:
      - delhi: [limited, conscript, malwa]
        say: The same Conscript, as a Limited Command. Every choice is still open.
        expect: {asks: bahmani turn, options: [command_and_decree, event, command, limited, pass]}

- id: an-event-taken-to-deny-it
  topic: turns
  question: Can I execute an Event that changes nothing, only to deny it to the others?
  also_asked: [can i play an event with no effect, burn the card so he cant have it, take the event only to deny it,
    hate pick the event, choose the side that does nothing, waste the event on purpose,
    must the event change something, can i pick an event i cannot carry out, fizzle the card]
  answer: Yes
  statement: As we read it, you may execute any Event even if it changes nothing, just to keep it from the others.
  reason: As we read it, any Event may be chosen. You do as much of it as you can, which may be nothing.
  rules: ["2.3.4"]
  points: [must_act]
  terms: [event, action-forks]
  position:
    card: 32
    spaces:
      karnataka: 2 rajas
  steps:
    - vijayanagara: [event, shaded]
      say: Both factions would lose Influence, but neither has any.
    - bahmani: [event]
      refused: "2.3.2"
      say: The Event is spent all the same.
  near:
    question: Does the Event take effect if nobody chooses it?
    also_asked: [is the event mandatory, does someone have to play the card, what if nobody wants the event,
      does the event trigger automatically, everyone passed what happens to the card,
      can we ignore the card text, does my pass discard the event, unplayed event just goes away,
      does the event happen if nobody picks it]
    answer: No
    statement: Nobody has to play an Event, and one that nobody executes has no effect. Passing leaves it open to the factions after you.
    reason: An Event is a choice, and the card is discarded unplayed.
    points: []
    steps:
      - vijayanagara: [pass]
        say: The Event is still on offer, beside a Decree and a Pass.
        expect: {options: [command_and_decree, event, pass]}
      - bahmani: [pass]
      - delhi: [pass]
        say: Nobody took it, and nothing comes of it.
        expect: {did_not: event, asks: chance draw}

- id: all-three-may-act
  topic: turns
  question: Two factions have acted on this card. Does the third still get a turn?
  also_asked: [can all three players act on one card, does the card end after two actions like other coin games,
    how many factions go per card, do i get a go if i am third, when is the card finished,
    two already went am i skipped, does everyone play each round, when do we flip the next card]
  answer: Yes
  statement: Every Eligible faction gets a turn on an Event card, even the third. With both forks used, it takes a Limited Command or Passes.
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
    also_asked: [what does ineligible mean, how long do i sit out, when do i become eligible again,
      can i do anything while ineligible, limited command while ineligible, do i miss one card or two,
      when does my cylinder come back, i acted last card do i get a turn now,
      can i play the event while sitting out]
    answer: No
    statement: An Ineligible faction sits out one Event card, and is Eligible again for the next. It still takes its part in Mongol Invasions and Successions.
    reason: An Ineligible faction sits out the whole card, and is Eligible for the next.
    general: true
    rules: ["2.3.1", "2.3.7"]
    change: {ineligible: [vijayanagara]}
    steps:
      - bahmani: [command, rally, maharashtra, 2, done]
        say: The card ends with the Bahmanis' turn.
        expect: {asks: chance draw, eligible: {vijayanagara: true}}

- id: limited-command-keeps-you-eligible
  topic: turns
  question: Both forks are open, and I choose a Limited Command. Do I sit out the next card?
  also_asked: [does limcom make me ineligible, can i do a limited command on every card,
    can the first player choose a limited command, do i stay eligible after a limited action,
    small action and still go next card, why would i take a limited command,
    can two players both do limited commands, do i skip a turn after a limited op]
  answer: No
  statement: Taking a Limited Command as your turn leaves you Eligible for the next card. It uses neither fork, and you may choose it even while both are open.
  reason: A Limited Command leaves you Eligible, as a Pass does. It uses neither fork, so both stay open for the others.
  general: true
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
    also_asked: [i only used one space do i still sit out, does a one province command count as limited,
      full command in a single area eligibility, i took the big box but did very little,
      can i call it limited afterwards, tiny action on the fork do i lose my next turn,
      blocked the event with one rally am i ineligible, does the number of spaces decide eligibility]
    answer: Yes
    statement: A Command taken on a fork makes you Ineligible for the next Event card, even if it selects only one space.
    reason: The fork costs you the next card, however little you do with it.
    rules: ["2.3.7"]
    steps:
      - delhi: [command, conscript, delhi, 5, done]
        say: The same five Troops, on the Event's fork.
        expect: {eligible: {delhi: false}}

- id: no-decree-with-a-limited-command
  topic: turns
  question: Can I add a Decree to a Limited Command?
  also_asked: [limcom plus special activity, can i build or trade as my limited action, what is a limited command,
    how many spaces in a limited command, can i tax with a limited command,
    decree instead of a limited command, does the small action include a special action,
    collect tribute on a limited turn, can i do a limited attack in two provinces,
    which actions can be limited]
  answer: No
  statement: A Limited Command is one Command in one space, with no Decree.
  reason: A Limited Command is one Command in one space. A Decree comes only with the Command and Decree fork, or from a card.
  general: true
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
    also_asked: [when can i use a decree, how do i get to do a special action, one space command plus decree,
      how many decrees per turn, can i do two decrees, does the decree need a big command,
      which box gives the special activity]
    answer: Yes
    statement: The Command and Decree fork gives you one Decree, even with a Command in just one space. Otherwise only a card gives you a Decree.
    reason: That Command may be as small as you like, but you sit out the next card.
    general: true
    rules: ["2.3.3"]
    steps:
      - bahmani: [command_and_decree, build, maharashtra, rally, maharashtra, 2, done]
        say: They Build, then Rally in the one Province.
        expect: {pieces: {maharashtra: {fort: 1, amir: 4}}}

- id: limited-command-several-origins
  topic: turns
  question: Can a Limited March or Migrate bring Units from several spaces?
  also_asked: [limcom move from two origins, does the one space limit count where units come from,
    gather guys from many areas with a limited action,
    is the selected space the start or the destination, limited march from multiple provinces,
    pull cubes in from all around on a small move, limited migrate out of two regions,
    converge on one province with limited op]
  answer: Yes
  statement: A Limited March or Migrate has one destination, but its Units may come from several adjacent spaces.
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
    also_asked: [split my stack with a limited move, limited march to two places,
      spread out from one province on a limcom, fan out with a limited migrate,
      one origin several destinations small action, scatter my guys with a limited command,
      how many destinations in a limited move, send dudes two ways on a limited turn]
    answer: No
    statement: A Limited March or Migrate can't send Units to two destinations, even from one origin.
    reason: That would be two selected spaces.
    steps:
      - delhi: [limited, march, malwa, delhi, 1, done]
        say: One Troop reaches Malwa, and the Command is over.
        expect: {asks: table who}

- id: decree-first-to-pay
  topic: turns
  question: I have no Resources. Can I Trade first, and pay for my Command with that?
  also_asked: [can the decree come before the command, collect tribute or tax first when broke,
    which comes first command or decree, order of special action and operation,
    get money then spend it the same turn, must the command go first, can i do the decree afterwards,
    trade and then rally with the cash]
  answer: Yes
  statement: Your Decree may come before or after your Command, so Trade, Tax or Collect Tribute can pay for the Command that follows.
  reason: The Decree may come before the Command, and it costs nothing. Tax and Collect Tribute work the same way.
  general: true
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
    also_asked: [can i go into debt, pay after i tax, negative resources, act on credit, rally now and pay later,
      borrow from the bank, overspend and cover it with trade, i cannot afford all the spaces]
    answer: No
    statement: You can't select a space that you can't pay for. Resources never go below 0, even if a Decree would refill them afterwards.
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
  also_asked: [special activity during the operation like other coin games, interrupt a command with a decree,
    tax halfway through my rally, decree between two attacks, split my command around the special action,
    pause and resume my command, do half the decree before and half after,
    build in the middle of migrating]
  answer: No
  statement: A Decree comes wholly before or wholly after your Command. Neither can interrupt the other.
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
    question: Can the Decree be in a Province that my Command leaves alone?
    also_asked: [which decrees go with which commands, are there restrictions on pairing,
      must the special action be in the same province, can i attack and build in one turn,
      does the decree have to match the command, accompanying operation like other coin games,
      rally here and build somewhere else, legal combinations of command and decree,
      can any decree go with any command]
    answer: Yes
    statement: You may choose any of your faction's Decrees to go with any of its Commands, and the Decree needn't be in the Command's spaces.
    reason: The two are separate actions, each with its own conditions.
    steps:
      - bahmani: [command_and_decree, rally, gujarat, done, build, maharashtra]
        say: A Rally in Gujarat, and a Fort in Maharashtra.
        expect: {pieces: {gujarat: {amir: 2}, maharashtra: {fort: 1}}}

- id: a-decree-alone
  topic: turns
  question: Can I take Command and Decree, and do only the Decree?
  also_asked: [decree without a command, skip the command and just tax, only the special action,
    do i have to do both, command and decree box but no decree, can i just build and nothing else,
    is the decree optional, trade alone when i cannot afford a command]
  answer: Yes
  statement: On the Command and Decree fork you may leave out either half. You still use up the fork and sit out the next Event.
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
    also_asked: [decree on the event box, special action instead of the event,
      he took command and decree can i still tax, can the second player do a decree,
      swap the command for a decree on the other fork, two players using decrees on one card,
      trade from the command only box, first box is gone can i build]
    answer: No
    statement: The Event's fork gives the Event or a Command, never a Decree of your own choosing.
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
  also_asked: [mix two different commands, two commands instead of a command and decree,
    move and attack in the same turn, rally here and migrate there, march then fight in one go,
    recruit and then move, different action in each province, conscript and govern together,
    migrate in and rebel right away]
  answer: No
  statement: A turn's Command is of one kind in all its spaces. You can't mix two Commands or take a second, though a Decree such as Campaign or Compel can also move Units.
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
    question: Can I Build and then Rebel in the very same Province, once Rebel is allowed?
    also_asked: [build then rebel, does my new fort help me revolt this turn, temple first to get the majority,
      use the decree to break the tie before rebelling,
      put down a structure and declare independence at once, fresh temple counts for rebel,
      build and rebel in one province, just built does it count straight away]
    answer: Yes
    statement: A Fort or Temple that you Build before your Command counts towards the majority for a Rebel on the same turn.
    reason: Build is a Decree. Done first, its Fort even counts towards the majority.
    rules: ["4.1", "3.3.3"]
    steps:
      - bahmani: [command_and_decree, build, gujarat, rebel, gujarat, done]
        say: The Fort makes it 2 to 1, and Gujarat Rebels.
        expect: {control: {gujarat: bahmani}}

- id: each-space-once
  topic: turns
  question: Can I pay twice to Rally or Attack twice in one space?
  also_asked: [select the same province two times, conscript twice in delhi, attack the same area again,
    double rally in one region, pay extra to repeat a space, second round of combat for another resource,
    hit him twice in one place, recruit again in the same spot]
  answer: No
  statement: A Command selects each space once at most, however much you pay.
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
    also_asked: [command and decree in the same province, rally and build in one area,
      special action where i just acted, must the decree be somewhere else, compel where i rallied,
      same region for both halves of my turn, conspire and attack in one place,
      does once per space cover the decree]
    answer: Yes
    statement: Your Decree may use a space that your Command selected on the same turn.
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
  also_asked: [income while sitting out a card, can an ineligible faction pass, do i get a coin when i am skipped,
    does missing my turn count as passing, money for being ineligible,
    sultan sits out does he collect three, pass bonus while resting, compensation for a lost turn]
  answer: No
  statement: An Ineligible faction has no turn, so it can't Pass and gets no Resources for sitting out.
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
    also_asked: [can the last player pass for money, both boxes taken do i still get paid for passing,
      third in order can i pass, am i forced to take a limited command, nothing left for me do i collect,
      pass after two others acted, must i act if i am eligible, going last and i want the resource,
      can i always pass]
    answer: Yes
    statement: An Eligible faction may Pass and take its Resources even when both forks are gone.
    reason: You can always Pass on your turn. Delhi takes 3 Resources, and the others 1.
    change: {card: 13, ineligible: [], acted: {vijayanagara: event, bahmani: command_and_decree}}
    steps:
      - delhi: [pass]
        say: Delhi Passes last, and stays Eligible.
        expect: {resources: {delhi: 3}, eligible: {delhi: true}}

- id: stay-eligible-needs-the-event
  topic: turns
  question: The card has the Stay Eligible icon, and I take a Command on its fork. Do I stay Eligible?
  also_asked: [does stay eligible apply to commands, does everyone stay eligible on this card,
    icon on the card but i did a command, command and decree on a stay eligible card,
    do i get the symbol without playing the event, took the event box for a command do i sit out,
    is the icon for all players, stay eligible with a normal action]
  answer: No
  statement: The Stay Eligible icon helps only the faction that executes the Event. A full Command on that card still makes you Ineligible.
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
    also_asked: [what does the stay eligible icon do, who gets the stay eligible icon,
      play the event and go again next card, does the symbol work for shaded too,
      remain eligible after the event, which events dont cost my next turn,
      keep my eligibility with this card, meaning of stay eligible]
    answer: Yes
    statement: A faction that executes an Event with the Stay Eligible icon, on either side, is Eligible for the next card.
    reason: That is what the icon is for.
    general: true
    steps:
      - delhi: [event, shaded, punjab, punjab]
        say: Delhi executes the Event, and is Eligible for the next card.
        expect: {asks: chance draw, eligible: {delhi: true}}

- id: acting-in-a-rivals-event
  topic: turns
  question: A rival's Stay Eligible Event had me carry out the action. Does the rival lose its Eligibility?
  also_asked: [who stays eligible the executor or the faction that acts, event tells another faction to act,
    his card gave me a free action do i lose my turn,
    does acting in someone elses event make me ineligible, i built because of her event do i still go,
    who gets the icon when the card helps a rival, free action from an opponents card eligibility,
    delhi played it for me who sits out]
  answer: No
  statement: Stay Eligible belongs to the faction that executed the Event, even when the card has another faction act. Acting in a rival's Event doesn't use up your turn.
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
    also_asked: [i played the card for someone else do i sit out, event helped my rival who becomes ineligible,
      no icon and another faction acted, executor or beneficiary misses the next card,
      gave him the benefit do i still lose a turn, card without the symbol who is skipped,
      did a favour with the event am i ineligible, who pays the eligibility for an event]
    answer: Yes
    statement: A faction that executes an Event without the Stay Eligible icon sits out the next Event, even if only a rival gained from it.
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
  also_asked: [is shaded only for delhi, can the sultanate play unshaded, top or bottom text which is mine,
    who picks which half of the card, can yellow use the dark part, what does the shading mean,
    can i play an event that names another faction, can teal choose the grey text, which effect do i get]
  answer: Yes
  statement: Whoever executes an Event picks its shaded or its unshaded side. Neither side belongs to a faction.
  reason: Whoever executes the Event picks either side. The shading only hints at whom it tends to help.
  general: true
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
    also_asked: [can i do both halves of the card, he played the top can i play the bottom,
      shaded and unshaded together, can two players use the same event, do both effects happen,
      event twice on one card, second player takes the remaining text, is the other half still available]
    answer: No
    statement: An Event is executed once, on one side only. Nobody gets the other side.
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
  also_asked: [does an invasion reset eligibility, does the mongol card count as my skipped turn,
    do cylinders move after the mongols, am i eligible again after the invasion,
    does directing the mongols make me ineligible, eligibility after the first timur card,
    do we all come back after a mongol card, does running the horde use my turn]
  answer: No
  statement: A Mongol Invasion or Timurid card leaves Eligibility as it is. An Ineligible faction still sits out the next Event.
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
    also_asked: [everyone passed do i come back, nobody acted does it count as my missed card,
      all others pass am i eligible now, what if all three are ineligible,
      does an unused event reset eligibility, card went by with no action, can they keep me out by passing,
      empty round and eligibility]
    answer: Yes
    statement: An Ineligible faction is Eligible again after one Event card, even if everyone else Passed on it.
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
  also_asked: [command in zero spaces, take the command box with no resources, sit on a box without acting,
    empty command to block, can i do nothing on my turn but occupy the fork,
    null action to deny command and decree, claim the space and spend nothing, dummy operation]
  answer: No
  statement: As we read it, a faction that takes a Command or a Decree must do something with it. If you can't or won't, you Pass.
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
    question: Can I block it with a Command in just one space?
    also_asked: [cheapest way to block a box, minimum action to take the fork,
      one rally just to deny command and decree, token command to shut him out,
      can i take the big box for one space, spite block with a small action, how little can i do on a fork,
      is blocking a fork allowed]
    answer: Yes
    statement: A Command in a single space is enough to take a fork, and so to keep it from the factions after you.
    reason: A fork's Command may be as small as you like. You still sit out the next Event.
    rules: ["2.3.4", "2.3.2"]
    points: []
    change: {resources: {vijayanagara: 1}}
    steps:
      - vijayanagara: [command, rally, karnataka, 1, done]
        say: One Raja, for 1 Resource.
      - bahmani: [event]
        refused: "2.3.2"
        say: The fork is taken.

- id: gifts-of-cavalry-and-resources
  topic: turns
  question: Can I buy Cavalry from another player?
  also_asked: [can we trade resources between players, give money to an ally, sell my horses, can i lend him coins,
    are bribes allowed, swap cavalry for cash, can we negotiate, can delhi pay me,
    donate tokens to another faction, can we make deals]
  answer: Yes
  statement: Players may give each other Resources and Cavalry, or exchange them, if both sides openly agree.
  reason: Players may openly agree to pass Resources and Cavalry between them. A deal within the current action binds, and a promise about later doesn't.
  general: true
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
    also_asked: [borrow a horse mid battle, can my ally give me cavalry after the roll, when can we transfer,
      trade tokens during combat, third player chips in during a fight, hand over money at any time,
      gift horses to delhi against timur, timing of deals]
    answer: No
    statement: As we read it, agreed transfers of Resources and Cavalry come before or between the steps of an action, never inside a battle or during Timur's attack.
    reason: As we read it, deals come before or between the steps of an action, never inside a battle.
    points: [transfers]
    change: {cavalry: {vijayanagara: 1}, spaces: {karnataka: "2 rajas, 2 troops"}}
    steps:
      - vijayanagara: [limited, attack, karnataka]
        dice: [4, 4, 4, 4, 6, 6]
      - vijayanagara: [charge_4]
        say: With its one token spent, Vijayanagara has no chance to get another. The battle ends.
        expect: {hits: {vijayanagara: 0}, asks: table who}

- id: promises-do-not-bind
  topic: turns
  question: I took Resources for a promise not to Attack on a later turn. Must I keep it?
  also_asked: [are deals binding, can i break my promise, he took my money and attacked anyway,
    is backstabbing allowed, do i have to honour a truce, are alliances enforced,
    can i lie in negotiations, must i repay a loan, non aggression pact for next card,
    she went back on her word]
  answer: No
  statement: A promise about a later turn doesn't bind. Only a deal within the current Command, Decree or Event must be kept.
  reason: The rules enforce only what is agreed within the current Command, Decree or Event.
  general: true
  rules: ["1.5.2"]
  terms: [negotiation, transfer]
  position:
    resources: {vijayanagara: 3}
    cavalry: {bahmani: 1}
    spaces:
      andhra: 3 amirs, 2 rajas
  steps:
    - vijayanagara: [transfer, bahmani, give_resources, 2]
    - bahmani: [yes]
      say: Vijayanagara pays for peace in Andhra, and nothing stops the Bahmanis spending it on an Attack there.
      expect: {resources: {bahmani: 2}, can: bahmani attack andhra}
  near:
    question: We agree on 2 Resources for a token, here and now. Must I hand it over?
    also_asked: [is a deal for this command enforceable, is an immediate trade binding, back out of a deal this turn,
      he agreed and now refuses to pay, must i deliver right now, renege during the same action,
      which agreements are enforced, we shook on it for this attack]
    answer: Yes
    statement: A deal that is carried out within the current Command, Decree or Event binds both sides.
    reason: Both halves fall within the current action, so the deal binds.
    steps:
      - vijayanagara: [transfer, bahmani, buy_cavalry, 2]
      - bahmani: [yes]
        say: The Resources go one way, and the token the other.
        expect: {resources: {bahmani: 2}, cavalry: {bahmani: 0, vijayanagara: 1}}

- id: an-exchange-is-one-deal
  topic: turns
  question: I offer 2 Resources for a token. Can the other player take the Resources and refuse the token?
  also_asked: [can i take the money and not hand over the horse, who pays first in a swap,
    is a trade between players simultaneous, accept half of an offer, he kept my coins and his token,
    what if she turns down my offer, can i be forced to sell cavalry, cheat on an exchange]
  answer: No
  statement: As we read it, an exchange of Resources for Cavalry is one deal. Both halves happen, or neither does.
  reason: As we read it, an exchange is agreed or turned down as a whole.
  rules: ["1.5.2"]
  points: [transfers]
  terms: [transfer, negotiation]
  position:
    resources: {vijayanagara: 3}
    cavalry: {bahmani: 2}
    spaces:
      karnataka: 2 rajas
      maharashtra: 2 amirs
  steps:
    - vijayanagara: [transfer, bahmani, buy_cavalry, 1, 2]
    - bahmani: [no]
      say: The Bahmanis turn it down, and nothing changes hands.
      expect: {resources: {bahmani: 0, vijayanagara: 3}, cavalry: {bahmani: 2, vijayanagara: 0}}
  near:
    question: Can we agree on any price?
    also_asked: [what is the exchange rate for horses, is there a fixed price between players,
      how much can i give another player, limit on transfers, can i hand over all my money,
      sell a token for five coins, gift that would put him over 24, must a swap be fair]
    answer: Yes
    statement: Players may exchange Resources and Cavalry at any price that both accept. As we read it, no transfer may take a faction above 24 Resources.
    reason: The rules set no rate. As we read it, a transfer can't take anyone above 24 Resources.
    steps:
      - vijayanagara: [transfer, bahmani, buy_cavalry, 2, 1]
      - bahmani: [yes]
        say: Two tokens go for a single Resource.
        expect: {resources: {bahmani: 1, vijayanagara: 2}, cavalry: {bahmani: 0, vijayanagara: 2}}

- id: delhi-may-pay-the-director
  topic: turns
  question: Can Delhi pay the faction that directs a Mongol Invasion to go easy on it?
  also_asked: [bribe the mongol player, pay him not to plunder, can we transfer resources during an invasion,
    protection money for the horde, sultan buys off whoever runs the mongols,
    extort delhi on my invasion card, negotiate over the mongol commands,
    give horses to delhi before the mongols attack]
  answer: Yes
  statement: As we read it, deals are allowed on a Mongol Invasion card, so Delhi may pay the faction that directs the Mongols.
  reason: As we read it, the director may make deals before each Mongol Command, and before the Gifts.
  rules: ["1.5.2", "2.4"]
  points: [transfers]
  terms: [transfer, mongol-invasion, negotiation]
  cards: [invasion_bahmani, invasion_vijayanagara]
  position:
    card: invasion_bahmani
    resources: {delhi: 8}
    spaces:
      punjab: 3 mongols
      malwa: 3 troops
  steps:
    - bahmani: [transfer, delhi, receive_resources, 2]
    - delhi: [yes]
      say: Delhi pays the Bahmanis 2 Resources.
    - bahmani: [amass, amass, decline]
      say: The Mongols only Amass, and nothing is Plundered.
      expect: {resources: {delhi: 6, bahmani: 2}, pieces: {malwa: {troop: 3}}}
  near:
    question: Can it pay the director to skip the Mongols' Commands altogether?
    also_asked: [pay to cancel the invasion, can we agree that the mongols do nothing,
      bribed so can i skip the mongol card, deal to take only one mongol action,
      buy off the invasion completely, can an agreement waive the horde, paid off do i still have to amass,
      truce with the mongol director]
    answer: No
    statement: No deal excuses the faction that directs a Mongol Invasion from carrying out its two Mongol Commands.
    reason: A deal moves Resources and Cavalry. It can't change what the card requires.
    rules: ["2.4"]
    points: []
    steps:
      - bahmani: [transfer, delhi, receive_resources, 2]
      - delhi: [yes]
        say: The Bahmanis are paid, and must still choose a Mongol Command.
        expect: {asks: bahmani mongol_command, options: [amass, advance, attack_and_plunder]}

- id: the-next-card-is-hidden
  topic: turns
  question: Can we see the next card before we act on this one?
  also_asked: [can we see the next card, is the upcoming card revealed like other coin games, peek at the deck,
    how many cards are face up, do we know what is coming, look ahead at the top of the draw pile,
    is there a preview card, do players have a hand of cards]
  answer: No
  statement: Only the current card is face up. Nobody may see the next card until this one is finished.
  reason: One card is revealed at a time. You know only how the deck was built, and what has already come up.
  general: true
  rules: ["2.2"]
  terms: [deck, discard-pile]
  position:
    seen: [3, invasion_bahmani]
    card: 8
    ineligible: [bahmani, vijayanagara]
    spaces:
      delhi: 2 troops
  steps:
    - delhi: [pass]
      say: Only when the last turn is taken is another card drawn.
      expect: {asks: chance draw}
  near:
    question: Can we look at the cards already played?
    also_asked: [can i look through the discard pile, are played cards open information, check which events have gone,
      count the mongol cards so far, do we reshuffle the discards, can an event come up twice,
      where do used cards go, is card counting allowed]
    answer: Yes
    statement: The discards are public, so anyone may check which cards have been played. They are never shuffled back in.
    reason: The discard pile is open to everyone, so you can work out what is left in the quarter.
    rules: ["2.2", "2.3.7"]
    change: {seen: [3, invasion_bahmani, 5, 12, invasion_vijayanagara, 20, 31]}
    steps:
      - delhi: [pass]
        say: The discards now show six Events and two Invasions, so the first Succession is next.
        expect: {did: card succession_1}
