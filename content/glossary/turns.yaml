- id: eligible
  name: Eligible
  topic: turns
  summary: An Eligible faction gets a turn on the current Event card, in the order of the flags on that card.
  details:
    - Each Eligible faction acts once on the card. All three may act.
    - A Limited Command or a Pass keeps you Eligible for the next Event card.
    - Using either fork makes you Ineligible for it, unless you carried out an Event with the Stay Eligible
      icon.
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
  details:
    - >-
      You become Ineligible by using a fork: Command and Decree, the Event, or a Command without a Decree.
    - You get no turn on the next Event card, not even a Pass.
    - Mongol Invasion, Succession and Timurid cards don't change Eligibility. They don't count as the card
      that you miss.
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
  details:
    - It goes to the faction that chose the Event, even if the text has another faction do something.
    - It applies only to the Event. A Command taken on that card has its usual effect on Eligibility.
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
  details:
    - One fork is a Command with a Decree.
    - The other is either the Event or a Command without a Decree. Whichever is taken shuts out the other.
    - Each fork can be used once on a card.
    - Any Eligible faction may take a Limited Command or Pass instead. With both forks gone, nothing else is
      left.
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
  details:
    - Delhi's Commands are Conscript, March, Govern and Attack. The southern factions have Rally, Migrate,
      Rebel and Attack.
    - Choose one kind for the whole Command. You can't mix kinds from space to space.
    - Each space can be selected only once in a Command, and each Unit used only once.
  meaning:
    delhi: It is Conscript everywhere or Govern everywhere, never some of each.
    bahmani: Take the spaces in the order that suits you, and remember that no Amir acts twice.
    vijayanagara: Many spaces cost many Resources, and normally your next turn as well.
  rules: ["3.1"]
  related: [limited-command, free-command, decree, resources, action-forks]
  points: [control_timing, must_act]

- id: decree
  name: Decree
  topic: turns
  summary: A faction's special action, normally free, taken on the Command and Decree fork either before or
    after the Command.
  details:
    - Delhi has Collect Tribute, Campaign and Demand Obedience. The Bahmanis have Trade, Build and Conspire.
      Vijayanagara has Tax, Build and Compel.
    - You take one Decree, with any one of your Commands.
    - Finish it before the Command starts, or start it after the Command ends. It never goes in the middle.
    - It costs no Resources, unless a card says so.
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
  details:
    - You select one space and pay for it as usual.
    - Units may still come into it from several adjacent spaces, and an Attack may still have support.
    - It uses no fork, so any number of factions may take one on a card.
    - A free one waives the cost of the space, but not the extra Resource for Migrate's Influence shift.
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
  details:
    - Every usual condition holds, unless the card lifts it in so many words.
    - You still need the pieces to be Available.
    - Migrate's Influence shift is not included. It still costs 1 Resource.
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
  details:
    - Any Eligible faction may Pass on its turn. It uses neither fork.
    - That is your turn on this card, and you are Eligible for the next.
  meaning:
    delhi: Three Resources and no lost turn is a fair deal, but your rivals get a free hand for a card.
    bahmani: One Resource is little. Pass when being Eligible for the next card matters more than anything you
      could do now.
    vijayanagara: It keeps you ready for the next card, and does nothing for your score.
  rules: ["2.3.6"]
  related: [eligible, resources, action-forks, limited-command]
  points: [must_act]
