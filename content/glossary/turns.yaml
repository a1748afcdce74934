- id: eligible
  name: Eligible
  topic: turns
  summary: An Eligible faction gets a turn on the current Event card, in the order of the flags on that card.
  also_asked: Eligibility; what does Eligible mean; who gets to act on this card; how does a turn work;
    sequence of play
  facts:
    order:
      says: Eligible factions act in the order of the flags printed on the current Event card, skipping any
        that are Ineligible.
      rule: "2.3.1"
      also_asked: who goes first; what is the turn order; who plays next; is play clockwise; what do the flags
        on the card mean; how do we decide the order of play; who starts; does Delhi always go first; whose
        turn is it; the first flag is Ineligible, who acts; what are the symbols along the top of the card;
        where is the order of play shown; does the turn order change every card; what do the coloured icons at
        the top mean; is it clockwise; whose go is it; who is up next
    once:
      says: Each Eligible faction acts once on an Event card, and all three may act.
      rule: "2.3.2"
      also_asked: can all three players act on one card; how many factions act per card; do I get two turns on
        a card; does the third player get to do anything; when do we flip the next card
    keep:
      says: A Limited Command or a Pass keeps you Eligible for the next Event card.
      rule: "2.3.7"
      also_asked: how do I stay Eligible; which actions keep me Eligible; how can I act on two cards in a row;
        how do I avoid sitting out; is there a way to play every card; what can I do without losing my next
        turn; how do I act now and still get the next card
    lose:
      says: Taking a full Command, with or without a Decree, or the Event makes you Ineligible for the next
        Event card, unless the Event has the Stay Eligible icon.
      rule: "2.3.7"
      also_asked: do I sit out after a full Command; does playing the Event make me Ineligible; what makes me
        Ineligible; do I miss the next card after Command and Decree; can I act next card if I take the Event;
        why do I have to skip a turn; I did the big action, am I out next time; what is the price of taking a
        fork; why am I skipped on this card; I did a big turn, am I out next card; why do I have to skip this
        one
  meaning:
    delhi: A small action keeps you in for a card that you haven't seen. A big one has to be worth missing it.
    bahmani: Trade needs a fork, so it normally costs you the next card. A Limited Command does not.
    vijayanagara: Weigh one Command with a Decree against two turns of one space each.
  rules: ["2.3.1", "2.3.2", "2.3.3", "2.3.4", "2.3.5", "2.3.6", "2.3.7"]
  related: [ineligible, stay-eligible, action-forks, limited-command, pass]
  points: [event_text]

- id: ineligible
  name: Ineligible
  topic: turns
  summary: An Ineligible faction sits out the current Event card, and is Eligible again for the one after.
  also_asked: what does Ineligible mean; how long am I Ineligible; when do I become Eligible again; how many
    cards do I sit out; when do I get back in; I sat out the last card, am I back now; why can't I act on this
    card; how does sitting out work
  facts:
    how:
      says: >-
        You become Ineligible by using a fork: Command and Decree, the Event, or a Command without a Decree.
      rule: "2.3.7"
    nothing:
      says: >-
        An Ineligible faction gets no turn on the Event card: no Limited Command, and not even a Pass.
      rule: "2.3.7"
      also_asked: can I do anything while Ineligible; can I Pass when Ineligible; can I take a Limited Command
        while sitting out; do I get money while Ineligible; I'm sitting this one out, do I get the pass money
    defend:
      says: An Ineligible faction still defends when it is attacked, rolling its dice and spending Cavalry as
        usual.
      rule: "1.10"
      also_asked: can I defend while Ineligible; can I be attacked when sitting out; can I spend Cavalry while
        Ineligible; I'm out this card and he hit me, do I roll
    special:
      says: Mongol Invasion, Succession and Timurid cards don't change Eligibility, and don't count as the
        card that you sit out.
      rule: "2.3.7"
      also_asked: does Eligibility reset after a Succession; does a Mongol card make me Eligible again; does
        everyone become Eligible when the Dynasty changes; does directing the Mongols make me Ineligible; does
        the Timurid card affect Eligibility; do special cards count as my skipped turn; is Eligibility the
        same after the Dynasty flips; I was due to sit out and an Invasion came, did that use it up; we hit a
        Succession, do the cylinders reset; am I still out after the Mongol card; I was out and a Mongol card
        came up, am I back in
  meaning:
    delhi: After a big turn you can't answer for a card, so leave a position that can take a blow.
    bahmani: After Trade you normally watch a card go by. Forts help to keep what you have in the meantime.
    vijayanagara: A new Temple or a thin majority must last a card without you.
  rules: ["2.3.7", "2.4", "2.5", "2.6"]
  related: [eligible, stay-eligible, action-forks, mongol-invasion, succession]

- id: stay-eligible
  name: Stay Eligible
  topic: turns
  summary: An icon on some Events that lets the faction which carries out the Event act on the next card too.
  also_asked: what does the Stay Eligible icon do; what is the icon on the Event; the card says remain
    Eligible
  facts:
    who:
      says: Stay Eligible goes to the faction that chose the Event, even if the text has another faction do
        something.
      rule: "2.3.7"
      also_asked: who stays Eligible, me or the faction named on the card; the Event makes someone else act,
        who keeps Eligibility; who gets the Stay Eligible benefit; my Event had Delhi do the action, do I
        still stay in
    event-only:
      says: Stay Eligible applies only if you carry out the Event. A full Command on that card makes you
        Ineligible as usual.
      rule: "2.3.7"
      also_asked: does the icon work if I take a Command; do I have to play the Event to stay Eligible; does
        everyone stay Eligible on that card
  meaning:
    delhi: Such an Event helps you without costing a turn.
    bahmani: You keep your next turn. Check first who makes the choices in the text, because it may not be
      you.
    vijayanagara: The icon is no use to you if you take a Command instead.
  rules: ["2.3.7"]
  related: [eligible, ineligible, event, shaded-and-unshaded]
  points: [event_text]

- id: action-forks
  name: Action Forks
  topic: turns
  summary: >-
    The two big options on an Event card, each open to one faction: Command and Decree, or else the Event or a
    Command alone.
  also_asked: forks; action boxes; what are the forks; what are the two main options
  facts:
    options:
      says: >-
        On your turn you choose one of: a Command with a Decree; the Event or a Command alone; a Limited
        Command; or a Pass. The first two can each be taken only once on a card.
      rule: "2.3.2"
      also_asked: what can I do on my turn; what are my options; what choices do I have when it is my go; how
        many actions do I get; what can the second player do; I am up first, what can I pick; am I forced to
        take the Event when I go first; what are the four things I can do; it's my go, what can I do; what are
        my choices
    event-or-command:
      says: The Event and a Command without a Decree share one fork, so you can't do both, and whichever is
        taken shuts out the other.
      rule: "2.3.4"
      also_asked: can I play the Event and do a Command; can I take the Event plus a Decree; someone took the
        Event, can I still do a Command only; does a Command without Decree block the Event
    once:
      says: Each fork can be used only once on a card, so only one faction gets a Decree, and only one the
        Event.
      rule: "2.3.2"
      also_asked: can two players both take Command and Decree; he already took Command plus Decree, can I
        too; can two factions play the same Event; can I pick the same box as the first player; can the Event
        be used twice; blue already used the Decree box, can I get a Decree; is the Event still there after he
        played it; he took the big box, can I still do my special; can two of us do a special on the same card
    other:
      says: >-
        The two forks are independent: whichever one the first faction takes, the other is still open to the
        next.
      rule: "2.3.2"
      also_asked: the first player took the Event, can I do Command and Decree; he did Command and Decree, can
        I still take the Event; does the first player's choice limit mine; first player Passed, what can I
        take
    left:
      says: Any Eligible faction may take a Limited Command or Pass. With both forks gone, those are all that
        is left.
      rule: "2.3.5"
      also_asked: both forks are taken, what can I do; I am third and both boxes are used; what is left for
        the last player; can I choose a Limited Command when I go first; the other two took the good stuff, do
        I get anything; can the third player do a full Command
  meaning:
    delhi: Whether you can Collect Tribute on this card depends on who comes before you, and what they take.
    bahmani: Taking Command and Decree gets you Trade or Build, and leaves the others without a Decree on this
      card.
    vijayanagara: When your flag is last, both forks may be gone. Keep a useful one-space move in hand.
  rules: ["2.3.2", "2.3.3", "2.3.4", "2.3.5", "2.3.6"]
  related: [command, decree, event, limited-command, pass, eligible]
  points: [half_a_fork, must_act]

- id: command
  name: Command
  topic: turns
  summary: A faction's main action, of one kind, in as many spaces as it selects, at 1 Resource a space.
  also_asked: operation; what is a Command; how do Commands work; how many spaces can a Command cover; is
    there a limit on spaces in a full Command; can I do my Command in lots of Provinces; can one Command cover
    several spaces; is a Command restricted to one Province
  facts:
    kinds:
      says: Delhi's Commands are Conscript, March, Govern and Attack. The southern factions have Rally,
        Migrate, Rebel and Attack.
      rule: "3.1"
      also_asked: what Commands are there; list of Commands; which Commands can the southern players pick
        from; what are the rebels' basic actions; list the main actions
    one-kind:
      says: A Command is of one kind in all its spaces. You can't mix kinds, such as Rally here and Attack
        there.
      rule: "3.1"
      also_asked: can I mix Commands; can I do two different Commands in a turn; can I move and then Attack;
        can I Conscript in one space and Govern in another; can I recruit and move on the same turn; can I
        March and Attack together; can I Migrate and then Rebel in one turn; can I split my turn between
        recruiting and fighting; can I walk in and fight in one go; recruit here and move there in one go; can
        I split my turn between two things
    once:
      says: Each space can be selected only once in a Command, and each Unit used only once.
      rule: "3.1"
      also_asked: can I pick the same space twice; can a Unit act twice; can I Rally twice in one Province;
        can I Attack the same space again; can the same Unit move twice; can I pay double to repeat it in one
        space; can I hit that Province a second time this turn; can a guy who just moved move again; can I
        attack twice in the same province; can I pay double to do the same area again
  meaning:
    delhi: It is Conscript everywhere or Govern everywhere, never some of each.
    bahmani: Take the spaces in the order that suits you, and remember that no Amir acts twice.
    vijayanagara: Many spaces cost many Resources, and normally your next turn as well.
  rules: ["3.1"]
  related: [limited-command, free-command, decree, resources, action-forks]
  points: [control_timing, one_space_at_a_time, must_act]

- id: decree
  name: Decree
  topic: turns
  summary: A faction's special action, normally free, taken on the Command and Decree fork either before or
    after the Command.
  also_asked: special activity; what is a Decree; Command versus Decree; how do Decrees work; what is a
    special action; what are Decrees for
  facts:
    kinds:
      says: Delhi's Decrees are Collect Tribute, Campaign and Demand Obedience. The Bahmanis have Trade, Build
        and Conspire. Vijayanagara has Tax, Build and Compel.
      rule: "4.1"
      also_asked: what Decrees are there; list of Decrees; can I use another faction's Decree
    one:
      says: Cards aside, you get a Decree only on the Command and Decree fork. You take just one, and it may
        go with any of your Commands.
      rule: "2.3.3"
      also_asked: how many Decrees per turn; can I do two Decrees; can I Trade and Build in one turn; which
        Commands can a Decree go with; when can I use a Decree; can I Tax and Compel together; does the Decree
        have to match the Command; can I do the same Decree twice; can I take a Decree on the Event fork
    timing:
      says: A Decree goes wholly before or wholly after your Command, as you choose. It never goes in the
        middle.
      rule: "4.1"
      also_asked: does the Decree come before or after the Command; can I do the Decree first; can I interrupt
        my Command for a Decree; can I split my Decree; which order do I do Command and Decree; can I collect
        money first to pay for the Command; can I Tax in the middle of Rallying; can I Compel between two
        Migrates; can I Collect Tribute and spend it on the same turn; can I Trade and then Rally with that
        money; can I Build after I Migrate; can I March, then Demand Obedience; can I Campaign first and then
        Attack; can I do half my Command, the Decree, then the rest; is the Decree always last; can I do the
        special thing in the middle of my Command; can I get the money first and then spend it; do half, then
        the special, then the rest; Rally and then Build there on the same turn; Collect Tribute first and
        then Conscript with the money; Trade and then pay for a Rally; Tax before I Migrate; Compel and then
        Rebel straight afterwards; Campaign in and then Attack; Migrate in and then Build or Conspire; Govern
        and then Demand Obedience; can I use what my Decree just gave me; which comes first, the Command or
        the Decree
    cost:
      says: A Decree costs no Resources, unless a card says so.
      rule: "4.1"
      also_asked: do Decrees cost money; do I pay for a Decree; is the special action free; what does Conspire
        cost; do I pay for Compel; how much is Demand Obedience
  meaning:
    delhi: Collect Tribute first and it pays for the Command. March first and you may then Demand Obedience.
    bahmani: Choose between money from Trade, a lasting point from Build, and a swap by Conspire.
    vijayanagara: Compel first and your Migrate reaches farther. You can't Compel between two destinations.
  rules: ["2.3.3", "4.1"]
  related: [command, action-forks, collect-tribute, trade, tax, build]
  points: [half_a_fork]

- id: limited-command
  name: Limited Command
  topic: turns
  summary: A Command in one space only, with no Decree, after which you stay Eligible.
  also_asked: LimCom; what is a Limited Command; how many spaces in a Limited Command; Limited versus full
    Command; why take a Limited Command; what is the small action; what does limited mean
  facts:
    cost:
      says: >-
        A Limited Command is not free: you select one space and pay the usual 1 Resource for it.
      rule: "2.3.5"
      also_asked: does a Limited Command cost anything; is a Limited Command free; do I pay for a Limited; how
        much is a one space action
    no-decree:
      says: A Limited Command comes with no Decree, and leaves you Eligible for the next Event card.
      rule: "2.3.5"
      also_asked: do I get a Decree with a Limited Command; can I Build with a Limited; can I Tax or Trade on
        a Limited Command; am I still Eligible after a Limited Command; does a Limited make me sit out; one
        space plus a Decree, is that still Limited; do I keep my next turn after the one space action
    origins:
      says: A Limited Command has one destination or battle, but Units may still come from several adjacent
        spaces, and an Attack may still have support.
      rule: "2.3.5"
      also_asked: can a Limited March pull from several spaces; can a Limited Attack use support; Limited
        Migrate from two Provinces; does the origin count as a second space
    any:
      says: A Limited Command uses no fork, so any number of factions may take one on a card, and it may be
        any of your Commands.
      rule: "2.3.5"
      also_asked: can two players both take a Limited Command; can everyone do a Limited on the same card; can
        I Rebel or Attack as a Limited Command; does a Limited use up a box; can two of us both do Limited
        Commands on one card; he already did a small action, can I too
    free:
      says: A free Limited Command waives the cost of its space, but not the extra Resource for Migrate's
        Influence shift.
      rule: "3.1.3"
  meaning:
    delhi: You can deal with one urgent space and still act on the next card.
    bahmani: One space is enough to take a majority or shift Influence. You get no Trade or Build with it.
    vijayanagara: A Rally in Karnataka with a Temple is a strong turn for one space. You get no Tax or Compel
      with it.
  rules: ["2.3.5", "3.1.3"]
  related: [command, free-command, eligible, action-forks]
  points: [must_act]

- id: free-command
  name: Free Command
  topic: turns
  summary: A Command granted by a card, which costs no Resources for its spaces but follows all its other
    rules.
  also_asked: what does free mean on a card; what is a free Command; do I pay for a free action; the Event
    gives me a free Rally, what does it cost
  facts:
    rules:
      says: A free Command must still meet all its usual conditions, unless the card lifts one in so many
        words.
      rule: "3.1.3"
      also_asked: does a free Command ignore restrictions; can a free Rally go anywhere; do the normal rules
        apply to a free action; can a free Attack hit Obedient Units; does a free Rebel still need a majority;
        the card gives a free Build, do I need a Unit there; does free mean no restrictions
    pieces:
      says: A free Command still needs its pieces to be Available.
      rule: "3.1.3"
    shift:
      says: Migrate's Influence shift still costs 1 Resource in a free Command.
      rule: "3.1.3"
      also_asked: is the Influence shift free in a free Migrate; do I pay for the shift when the move is free
  meaning:
    delhi: It saves you money, but gives you no extra Troops and no new targets.
    bahmani: Keep 1 Resource if you want the Influence shift from a free Migrate.
    vijayanagara: A free Rally still needs a legal Province and Rajas in Available.
  rules: ["3.1.3"]
  related: [command, limited-command, migrate, event, rise-of-the-rebel-sultans]

- id: pass
  name: Pass
  topic: turns
  summary: Take no action on this Event card, gain Resources (3 for Delhi, 1 for the others) and stay
    Eligible.
  also_asked: Passing; what happens if I Pass; can I skip my turn; can I do nothing; do I have to act
  facts:
    gain:
      says: Passing gains Delhi 3 Resources, and the Bahmanis or Vijayanagara 1.
      rule: "2.3.6"
      also_asked: how much do I get for Passing; how much money does Delhi get when it Passes; what do the
        Bahmanis gain from a Pass; does Vijayanagara get 3 for Passing; do I earn anything by skipping my
        turn; why does the sultan get more for Passing; what is a Pass worth for yellow; I do nothing, what do
        I collect; what do I get for doing nothing; do I get paid to skip my go
    who:
      says: Any Eligible faction may Pass on its turn, as often as it likes. A Pass uses neither fork.
      rule: "2.3.6"
      also_asked: can everyone Pass; can I Pass twice in a row; does Passing use up a box; can I just skip my
        go; do I have to act; may I sit this card out by choice
    eligible:
      says: A Pass is your whole turn on this card, and you stay Eligible for the next.
      rule: "2.3.6"
      also_asked: am I still Eligible after Passing; if I Pass can I act later on the same card; do I lose my
        next turn if I Pass
  meaning:
    delhi: Three Resources and no lost turn is a fair deal, but your rivals get a free hand for a card.
    bahmani: One Resource is little. Pass when being Eligible for the next card matters more than anything you
      could do now.
    vijayanagara: It keeps you ready for the next card, and does nothing for your score.
  rules: ["2.3.6"]
  related: [eligible, resources, action-forks, limited-command]
  points: [must_act]
