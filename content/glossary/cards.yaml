- id: event
  name: Event
  topic: cards
  summary: A card that sets the turn order with its flags, and offers an effect that one faction may carry
    out.
  also_asked: Event card; what is an Event; how do Events work; how do I read a card
  facts:
    shows:
      says: An Event card shows the order of the factions, an unshaded effect and a shaded effect.
      rule: "2.3.1"
    one:
      says: One Eligible faction may carry out one effect of an Event, on the same fork as a Command without a
        Decree. If nobody chooses it, the Event doesn't happen.
      rule: "2.3.4"
      also_asked: does the Event happen automatically; does someone have to play the Event; who can take the
        Event; what if nobody takes the Event; can I play the Event if I am not first; is the Event
        compulsory; does the card's text trigger when it is revealed; he already did the card, can I do it
        too; can both of us use the card text
    much:
      says: Carry out as much of an Event's chosen text as can be done. You skip only what is impossible, or
        what the card makes optional.
      rule: "2.3.4"
      also_asked: what if I can't do all of the Event; can I play an Event that only partly works; can I skip
        part of the card text; not enough pieces for the Event; do I have to do everything the card says; the
        card says place three but I only have one; the Event can't be done in full; can't do all of the card,
        can I still take it; half of the text is impossible; can I ignore the bad half of the card
    rules:
      says: An Event can allow what the rules normally forbid, such as a Rebel under the Khaljis, but only as
        far as its text says.
      rule: "2.3.4"
      also_asked: does the card override the rules; the Event contradicts the rulebook, which wins; can an
        Event break the normal restrictions
  meaning:
    delhi: The shaded text tends to be yours, but judge each card by what it would do on this board.
    bahmani: Events can give you free growth, or a Rebel under the Khaljis. Read their limits closely.
    vijayanagara: An Event may take you farther than Compel or Migrate could, but only where its text allows.
  rules: ["2.3.1", "2.3.4"]
  related: [shaded-and-unshaded, stay-eligible, action-forks, eligible, deck]
  points: [event_text, card_may, must_act]

- id: shaded-and-unshaded
  name: Shaded and Unshaded
  topic: cards
  summary: The two effects on an Event card, of which the faction that takes the Event picks one.
  also_asked: shaded; unshaded; what are the two halves of the card; top and bottom text; what does the shaded
    part mean
  facts:
    one:
      says: An Event is played for its shaded effect or its unshaded effect, never both.
      rule: "2.3.4"
      also_asked: can I use both halves of the card; do both effects happen; do I do top and bottom
    any:
      says: Any faction that takes the Event may pick either effect. The unshaded one often hurts Delhi and
        the shaded one often helps it, but neither belongs to anyone.
      rule: "2.3.4"
      also_asked: is the shaded side only for Delhi; can Delhi use the unshaded text; can I play the bottom
        effect as a southern faction; which half is mine; which side of the card helps Delhi; is the dark half
        reserved for the sultan; can blue pick the shaded text; is the dark half only for the sultan; can a
        rebel take the bottom text; can Delhi do the top half
  meaning:
    delhi: Go by the words and not the shading. A rival may use the shaded side if it suits them.
    bahmani: Both effects are open to you, so take whichever helps you more now.
    vijayanagara: An effect may help a rival as well. Compare the whole result with a plain Command.
  rules: ["2.3.4"]
  related: [event, stay-eligible, action-forks]
  points: [event_text]

- id: deck
  name: Deck
  topic: cards
  summary: The 35 cards of a game, stacked in four quarters with a Succession card between each and the next.
  also_asked: how many cards are in the deck; how long is the game in cards; draw pile; how big is the deck
  facts:
    quarters:
      says: Each quarter of the deck has 6 Events. The first three also have 2 Mongol Invasions each, and the
        last has the 2 Timurid cards instead.
      rule: "2.1"
      also_asked: how do I build the deck; how many Events per quarter; how many Mongol Invasions are in a
        game; where do the Timurid cards go; how do we set up the deck; are there Mongol cards in the last
        quarter; what goes in each pile; how many cards between Successions; how many Invasions will we see;
        how many Mongol cards in each part
    successions:
      says: The three Succession cards go between the quarters of the deck, in their fixed order, and are not
        shuffled in.
      rule: "2.1"
      also_asked: where do the Succession cards go; are Successions shuffled; when does a Succession come up;
        is the order of Successions random
    unused:
      says: A game uses 24 of the 36 Events and 6 of the 8 Mongol Invasions. The other 12 Events and 2
        Invasions stay out.
      rule: "2.1"
      also_asked: do we use all the Event cards; how many cards are left out; why are there cards left over;
        will every Event come up; how many Events in a game
    hidden:
      says: Only the current card is face up. You don't get to see the next one.
      rule: "2.2"
      also_asked: can we see the next card; is the upcoming card revealed; do we flip two cards; is there a
        preview of the next Event; can I look ahead; how many cards are face up; do we play with the next card
        showing like other COIN games; do I know what is coming; can we flip the upcoming card like in other
        COIN games; is there an on deck card
    count:
      says: How the deck is built and how many cards remain are public knowledge.
      rule: "2.2"
      also_asked: can I count the cards left; may I know how many cards remain in the deck
  meaning:
    delhi: You know how many Invasions a quarter holds, but not when they come. Keep your defence flexible.
    bahmani: You can count the cards to the next Succession. You can't know which Events lie before it.
    vijayanagara: The second Timurid card may come before the last Events do, so don't save your best move for
      them.
  rules: ["2.1", "2.2"]
  related: [event, mongol-invasion, succession, timurid-invasion, discard-pile]
  points: [deck, setup]

- id: discard-pile
  name: Discard Pile
  topic: cards
  summary: The stack of cards already played, open to everyone, with the latest on top and face up.
  also_asked: discards; can I look through the discards; are played cards public; can I check which cards have
    been played; is the discard pile open
  facts:
    where:
      says: A card goes to the discard pile once it has been resolved, and is never shuffled back in.
      rule: "2.2"
      also_asked: where do played cards go; do we reshuffle the discards; can an Event come up again
    twins:
      says: Two cards with the same face are still two cards when you count the discards.
      rule: "2.2"
  meaning:
    delhi: Count the Invasions in it to know how many this quarter still holds.
    bahmani: It tells you how far the game has gone, and nothing about which card is next.
    vijayanagara: An Event that is in it won't come up again.
  rules: ["2.2", "2.3.7"]
  related: [deck, event, card-back]

- id: dynasty
  name: Dynasty
  topic: cards
  summary: >-
    The card that shows who rules in Delhi: the Khaljis at first, when you can't Rebel, and the Tughlaqs from
    the first Succession.
  also_asked: Khalji; Tughlaq; what does the Dynasty card do; Khalji versus Tughlaq; what is different under
    the Tughlaqs
  facts:
    change:
      says: The game starts under the Khalji Dynasty, which gives way to the Tughlaq for good at the first
        Succession, Zenith of the Delhi Sultanate.
      rule: "2.5"
      also_asked: when does the Dynasty change; which Dynasty do we start in; when does the Khalji card flip;
        when does Tughlaq begin; does the Dynasty change again; when do the Tughlaqs take over; what turns the
        Dynasty card over; when does the ruler card flip; when do we get the second sultan; when does
        rebellion open up
    rebel:
      says: The Rebel Command needs the Tughlaq Dynasty, unless an Event allows it. Every other Command is
        open from the start.
      rule: "2.7"
      also_asked: what can't I do during the Khalji Dynasty; what is forbidden before the Dynasty flips; what
        is new once we are in Tughlaq; what difference does the Dynasty make; what does the Dynasty change
        allow
    event:
      says: An Event can allow a Rebel in either Dynasty, if it says so.
      rule: "2.7"
      also_asked: can a card let me Rebel early; the Event says Rebel but it is still Khalji; is there any way
        to Rebel during Khalji
    setup:
      says: At the start every Province is Tributary, the Dynasty is Khalji, and all three factions are
        Eligible. The set-up aid shows where the pieces go.
      rule: "2.1"
      points: [setup]
      also_asked: set up; how do we set up the game; starting position; where do the pieces start; are all
        Provinces Tributary at the start
  meaning:
    delhi: The first quarter is your time to prepare and to Govern. Only Events can cost you tribute in it.
    bahmani: Spend the Khalji years on Trade, Forts and Influence, and Rebel later where you can hold on.
    vijayanagara: Raise Temples and Influence while you wait, and watch for an Event that frees a Province
      early.
  rules: ["2.5", "2.7", "3.3.3", "3.4.3"]
  related: [rebel, zenith-of-the-delhi-sultanate, succession]

- id: succession
  name: Succession
  topic: cards
  summary: Three special cards that come in a fixed order, one between each quarter of the deck and the next.
  also_asked: what is a Succession card; how many Successions are there; what happens at a Succession; what
    are the cards between the quarters
  facts:
    names:
      says: The first Succession is Zenith of the Delhi Sultanate, the second is Rise of the Rebel Sultans,
        and the third is Lords of the Deccan.
      rule: "2.5"
      also_asked: what order do the Successions come in; what are the three Successions called
    steps:
      says: The steps on a Succession card are carried out in the order printed, by every faction, Eligible or
        not.
      rule: "2.5"
      also_asked: who goes first on a Succession card; do Ineligible factions take part in a Succession
    turn:
      says: Nobody takes an ordinary turn on a Succession card, and Eligibility stays as it was.
      rule: "2.5"
      also_asked: do we get normal actions on a Succession; does a Succession change who is Eligible
    scoring:
      says: A Succession has no scoring round and no victory check.
      rule: "2.5"
      also_asked: do we score at each Succession; is there a victory check at a Succession; is there mid game
        scoring; do we score when the interrupt card comes; is there a mid game count
  meaning:
    delhi: The first two each give you a Campaign, and the third lets you pay to cut a rival's Influence.
    bahmani: Forts and Influence pay off at the first, and Control at the second.
    vijayanagara: Temples and Influence pay off at the first, and Control at the second.
  rules: ["2.5"]
  related: [zenith-of-the-delhi-sultanate, rise-of-the-rebel-sultans, lords-of-the-deccan, deck, dynasty]

- id: zenith-of-the-delhi-sultanate
  name: Zenith of the Delhi Sultanate
  topic: cards
  summary: The first Succession, which brings in the Tughlaq Dynasty, gives Delhi a Campaign, and rewards
    southern Structures and Influence.
  also_asked: Zenith; first Succession; Succession 1; what happens at the first Succession; what does Zenith
    do
  facts:
    dynasty:
      says: At the first Succession the Dynasty becomes Tughlaq, so Rebel is allowed from then on.
      rule: "2.5.1"
    campaign:
      says: At the first Succession Delhi may Campaign, through Delhi and the Provinces only.
      rule: "2.5.1"
      also_asked: what does Delhi get at Zenith; what does the sultan do at the first Succession; does Delhi
        have to take the Campaign at Zenith
    bahmani:
      says: At the first Succession the Bahmanis gain 1 Cavalry for each level of Influence and each Fort on
        the map.
      rule: "2.5.1"
      also_asked: what do the Bahmanis get at Zenith; how many horses at the first Succession; blue's reward
        when the Dynasty changes
    vijayanagara:
      says: At the first Succession Vijayanagara gains 1 Resource for each level of Influence and each Temple
        on the map.
      rule: "2.5.1"
      also_asked: what does Vijayanagara get at Zenith; how much money at the first Succession; yellow's
        reward when the Dynasty changes
  meaning:
    delhi: Use the Campaign to cover the Provinces that are about to Rebel. It can't touch Punjab or Mountain
      Passes.
    bahmani: Each early Fort and level of Influence is a token here, just when the fighting starts.
    vijayanagara: Each early Temple and level of Influence is a Resource here, just when you can start to
      Rebel.
  rules: ["2.5.1"]
  related: [succession, dynasty, campaign, rebel]
  points: [campaign, empty_pool]

- id: rise-of-the-rebel-sultans
  name: Rise of the Rebel Sultans
  topic: cards
  summary: The second Succession, which gives Delhi a Campaign, and each southern faction a free Limited
    Command and a reward of up to 3.
  also_asked: Rise; second Succession; Succession 2; what happens at the second Succession; what does Rise of
    the Rebel Sultans do
  facts:
    campaign:
      says: At the second Succession Delhi may first Campaign, through Delhi and the Provinces only.
      rule: "2.5.2"
      also_asked: what does Delhi get at the second Succession
    command:
      says: At the second Succession the Bahmanis, and then Vijayanagara, may each take a free Limited
        Command.
      rule: "2.5.2"
      also_asked: who goes first at the second Succession; what free action do I get at Rise; is the Command
        at the second Succession optional
    reward:
      says: At the second Succession each southern faction gains as much as the Prosperity that it Controls, 3
        at most, in any mix of Resources and Cavalry.
      rule: "2.5.2"
      also_asked: what is the reward at the second Succession; is the Rise reward capped; can I mix money and
        horses at Rise; I Control 5 Prosperity at the second Succession, how much do I get
    after:
      says: Each faction's reward at the second Succession is counted after its free Command.
      rule: "2.5.2"
      also_asked: is the reward worked out before or after my free Command; does a Province I just took count
        for the Rise reward
  meaning:
    delhi: You move first, so use the Campaign to spoil the majorities that they would use.
    bahmani: A free Rebel can raise your reward at once. A Migrate's shift still costs 1 Resource.
    vijayanagara: You act last. The reward is one of your few sources of Cavalry.
  rules: ["2.5.2"]
  related: [succession, free-command, limited-command, campaign]
  points: [campaign, empty_pool, rise_reward]

- id: lords-of-the-deccan
  name: Lords of the Deccan
  topic: cards
  summary: The third Succession, at which each faction may pay 3 Resources, up to three times, to move either
    Influence track one step.
  also_asked: Lords; third Succession; Succession 3; what happens at the third Succession; what does Lords of
    the Deccan do; the last Succession
  facts:
    order:
      says: At Lords of the Deccan, Delhi buys first, then the Bahmanis, then Vijayanagara.
      rule: "2.5.3"
      also_asked: who buys first at the third Succession; what order do we go in at Lords; who goes last at
        Lords of the Deccan
    buy:
      says: At Lords of the Deccan each faction, Delhi too, may make up to three purchases. Each costs 3
        Resources and moves either southern faction's Influence up or down by 1.
      rule: "2.5.3"
      also_asked: how much does Influence cost at the third Succession; how many shifts can I buy at Lords;
        can I pay to lower my rival's Influence; can I buy Influence; can Delhi pay to change Influence; must
        I buy at Lords
    each:
      says: At Lords of the Deccan, Units are released or recalled after each step, before the next is bought.
      rule: "2.5.3"
      also_asked: do I resolve the track after each purchase; when do Units go back during Lords
  meaning:
    delhi: You have no track to raise, but you can pay to take points and Units from the leader.
    bahmani: Raise yourself or lower your rival, knowing that Vijayanagara gets to answer.
    vijayanagara: You have the last word, if you saved for it. What you spend is gone for Commands and for the
      tiebreak.
  rules: ["2.5.3"]
  related: [succession, influence, resources]
  points: [recall]

- id: victory
  name: Victory
  topic: cards
  summary: The highest score after the second Timurid card wins, and a tie goes to the faction with more
    Resources.
  also_asked: how do I win; who wins the game; winning; how is the winner decided; what is the goal of the
    game; victory conditions; what am I trying to do; who wins at the end
  facts:
    scores:
      says: Delhi scores the Prosperity of the Tributary Provinces, adjusted by +3 to −3 for Timur. Each
        southern faction scores the Prosperity that it Controls, its Forts or Temples, and its Influence.
      rule: "5.0"
      also_asked: how does scoring work; how do we count points at the end; what gives victory points; final
        scoring; how do I get points; how do we add it all up; game's over, what do I count; what am I trying
        to do
    tie:
      says: A tie on points at the end goes to the faction with more Resources.
      rule: "5.0"
      also_asked: what is the tiebreaker; how do we break a tie; we finished with the same score, who wins;
        what happens in a draw; tied on victory points; two of us are level at the end; same points, who takes
        it; we both ended on 11; we finished level, who takes it; both have 9 at the end; same total, now
        what; game ended in a draw; two of us have 12 points
    level:
      says: Factions that finish level on both points and Resources share the victory here. The printed game
        offers an optional match of Goats and Tigers.
      rule: "5.5"
      points: [shared_victory]
      also_asked: tied on points and money too; what is the second tiebreaker; what is the Goat and Tiger
        tiebreak
    early:
      says: Only the final position counts. No lead ends the game early, and points don't build up from turn
        to turn.
      rule: "5.0"
      also_asked: can I win early; is there a sudden death victory; is there a score that wins instantly; how
        many points do I need to win; do points accumulate; can my score go down; can the game end before
        Timur; I have a huge lead, is it over; is there an automatic win; I'm miles ahead, can we call it; is
        there a sudden death win; is there a number to reach
    alone:
      says: Each faction scores for itself. The two southern factions are rivals, not a team.
      rule: "5.0"
      also_asked: do the southern factions win together; are the Bahmanis and Vijayanagara allies; is it two
        against one; can we share a team win; can blue and yellow win together; are the two rebels on a team
  meaning:
    delhi: Weigh a Province won back against a safer capital. The last battle is worth up to 6 points.
    bahmani: Forts and Influence are steadier points than a narrow majority, which can vanish on the last
      card.
    vijayanagara: Temples and Influence add to what you Control. Resources help only in a tie.
  rules: ["5.0", "5.1", "5.2", "5.3", "5.5"]
  related: [timurid-invasion, delhi-sultanate, bahmani-kingdom, vijayanagara-empire, prosperity, resources]
  points: [shared_victory, final_plunder]
