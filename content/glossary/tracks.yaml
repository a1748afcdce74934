- id: resources
  name: Resources
  topic: tracks
  summary: A faction's money, from 0 to 24, which pays for Commands and breaks a tie at the end.
  also_asked: money; what are Resources for; what is money used for
  facts:
    cost:
      says: A Command normally costs 1 Resource for each space selected, however many Units act there. A
        Decree normally costs nothing.
      rule: "3.1"
      also_asked: what do actions cost; how much does a Command cost; do I pay per Unit or per space; what do
        I spend Resources on; how much for a Command in three spaces; is there a cost per space; I picked four
        Provinces, what is the bill; is everything one per Province; do I pay per guy or per area; what does a
        turn cost me; do I get money back for unused spaces
    cap:
      says: You can't hold more than 24 Resources. Anything gained beyond that is lost.
      rule: "1.8"
      also_asked: what is the Resource limit; maximum Resources; can I go over 24; my income takes me past the
        end of the track; is there a cap on money; what happens to excess Resources; how rich can I get; I am
        at 22 and gain 5; does the money track stop at 24
    floor:
      says: Resources never go below 0, so you can select only as many spaces as you can pay for.
      rule: "1.8"
      also_asked: can I go into debt; can Resources be negative; I am broke, can I still do a Command; can I
        borrow money; what if I can't afford it; can I act with no money; I have nothing in the treasury, what
        can I do; can I do it now and pay later; I have 2 Resources, can I act in three spaces; I'm broke, can
        I still do anything; can I go into debt
    points:
      says: Resources are not victory points. They only break a tie in the final score.
      rule: "5.0"
      also_asked: is money worth points at the end; do leftover Resources score; does cash count for anything
        at game end; do Resources convert to victory points; should I hoard money for the end; I finished
        rich, does it help; is leftover cash worth anything; should I hoard money for the end
    income:
      says: >-
        There is no automatic income. Resources come mainly from Passing and from a Decree: Collect Tribute
        for Delhi, Trade for the Bahmanis, Tax for Vijayanagara.
      rule: "1.8"
      also_asked: how do I get money; how do I earn Resources; is there an income phase; do I get income every
        turn; I am out of cash, how do I get more; when do we get paid; how does the sultan get cash; where
        does money come from; how do I refill my treasury
    start:
      says: Delhi starts with 12 Resources and 2 Cavalry, the Bahmanis with 6 Resources, and Vijayanagara with
        7.
      rule: "2.1"
      points: [setup]
      also_asked: how much money do we start with; starting Resources; how many Cavalry does each player begin
        with
  meaning:
    delhi: Two fronts are costly. Collect Tribute or Pass in time to pay for the last defence of Delhi.
    bahmani: Trade keeps you funded. A full treasury wins nothing, so turn it into Provinces and Influence.
    vijayanagara: Tax pays for your Rallies and Migrations. Keep 1 spare for the Influence shift, and some for
      the endgame.
  rules: ["1.8", "3.1", "5.0"]
  related: [command, collect-tribute, trade, tax, pass, transfer]
  points: [plunder]

- id: influence
  name: Influence
  topic: tracks
  summary: A track from 0 to 4 for each southern faction, where every level is a point and some release Units
    or improve Decrees.
  also_asked: what does Influence do; what is the Influence track; why do I want Influence; Deccan Influence;
    why should I care about the Influence track; is Influence important
  facts:
    range:
      says: Influence runs from 0 to 4, never higher or lower, and each level is worth 1 point.
      rule: "1.9"
      also_asked: what is the maximum Influence; can Influence go above 4; can Influence go negative; is
        Influence worth points; how many points for Influence; how high does the track go; does Influence
        score at the end; I am at 4 and gain another; I am at 0 and have to lose one
    release:
      says: The Bahmanis release 2 Amirs on reaching Influence 2 and 2 more at 4. Vijayanagara releases 2
        Rajas at every level. Released Units go to Available, not to the map.
      rule: "1.9"
      also_asked: when do I unlock more Amirs; how many Rajas do I get per Influence level; where do the Units
        from the track go; at what Influence do Bahmani Units come off the track; my Influence went up, do I
        get pieces; do unlocked Units go on the board; when do the locked pieces get freed; what do I get at
        Influence 1 as yellow; does blue get Amirs at Influence 1; what happens at Influence 4; how many Amirs
        unlock at Influence 2; went up the track, where do the freed guys go
    recall:
      says: When your Influence falls, you must refill the places that you had emptied on the track, with
        Units from Available or from the map.
      rule: "1.9"
      also_asked: what happens when I lose Influence; my Influence dropped, do Units go back on the track; do
        I have to return Rajas when I go down; can losing Influence pull Units off the board; do I keep
        unlocked Units after falling; where do the Units to refill the track come from; he knocked me down a
        step, do I give pieces back; I have no spare Rajas to put on the track; my track went down, what do I
        give back; he pushed me down a step, do I lose guys
    powers:
      says: From Influence 2, Conspire reaches adjacent Provinces and can replace Rajas, and Compel gains 1
        Cavalry and can remove a Unit. Trade gains more Cavalry at 1 and at 3.
      rule: "4.3.3"
      also_asked: what do I unlock at Influence 2; what abilities does Influence give; what changes at level
        2; which Decrees improve with Influence; what does the second step of Influence give blue; what does
        yellow gain at Influence 2; what gets better with more Influence
    moves:
      says: Influence moves by Migrate's paid shift, by battles between the two southern factions, by
        Compromising Gifts, by Lords of the Deccan and by Events.
      rule: "1.9"
      also_asked: how do I gain Influence; how do I raise my Influence; ways to move up the track; how do I
        lower my rival's Influence; what changes Influence; how can Influence be lost; how do I push him down
        the track; can Delhi touch my Influence; where does Influence come from
  meaning:
    delhi: You have no track. At Lords of the Deccan you can pay to move theirs, and a recall may open a
      Province to you.
    bahmani: It gives you points, Amirs, Cavalry and a stronger Conspire. So a fall can cost much more than
      one point.
    vijayanagara: Every level is a point and 2 Rajas, and level 2 sharpens Compel. A fall can recall the Rajas
      that hold a Province.
  rules: ["1.9", "4.3.1", "4.3.3", "4.4.3", "5.2", "5.3"]
  related: [migrate, casualties, available, conspire, compel, trade, lords-of-the-deccan]
  points: [recall, influence_shifts, setup]

- id: cavalry
  name: Cavalry
  topic: tracks
  summary: Tokens spent after the battle dice are rolled, each to Charge (lower your own die by 1) or Screen
    (remove an enemy die).
  also_asked: horses; what does Cavalry do; what are the horse tokens for; how do I use Cavalry; what can I
    spend a token on; Charge versus Screen; can I reroll with Cavalry; does Cavalry add dice; rule 1.10; what
    good are horses; can a horse raise my opponent's die; can I change his roll with Cavalry; what are the two
    ways to use a token
  facts:
    order:
      says: Cavalry is spent after both sides have rolled. The attacker spends all that it wants to first,
        then the defender does, and the attacker can't answer.
      rule: "1.10"
      also_asked: who spends Cavalry first; when do I spend Cavalry; do I use horses before or after the roll;
        can the defender use Cavalry; does the defender spend after the attacker; what order do we play tokens
        in; can I wait to see the dice before using a horse; do we take turns spending tokens; who gets the
        last word with Cavalry; he Screened my die, can I respond; I already finished spending, may I add
        another token after him; do I have to commit horses before rolling; do we go back and forth with
        Cavalry; who has to commit horses first; can I wait and see what he spends; can I answer after he
        screens me; can the defender Charge as well
    each:
      says: Each Cavalry token buys one Charge or one Screen, and you may spend as many as you hold in a
        battle, in any mix.
      rule: "1.10"
      also_asked: how many Cavalry can I spend in one battle; is there a limit on horses per fight; can I both
        Charge and Screen; can one token do both; can I use several tokens at once; can I dump all my horses
        in one fight; do I have to spend Cavalry
    gain:
      says: >-
        Cavalry comes from Decrees: 2 from Collect Tribute, 1 to 3 from Trade, and 1 from Compel at Influence
        2 or more. Compromising Gifts, Successions and Events give some too.
      rule: "1.10"
      also_asked: how do I get Cavalry; where do horses come from; how does Vijayanagara get Cavalry; how do I
        gain more tokens; can I buy Cavalry from the pool; how does Delhi get horses; how do I get more
        horses; yellow has no horses, how do I get some
    shared:
      says: The three players share 10 Cavalry tokens. If the pool is empty when you gain one, you take it
        from another player.
      rule: "1.10"
    not-pieces:
      says: Cavalry tokens are held by a player, not placed on the map. They don't count for Control or score,
        and you keep them until they are spent or taken.
      rule: "1.10"
      also_asked: do Cavalry go on the board; does Cavalry count as a Unit; are horses worth points; do unused
        tokens carry over; do horses count for Control; does Cavalry expire; where do I keep my horses; do I
        lose unspent horses at the end of the card
    mongols:
      says: The Mongols never hold or spend Cavalry tokens.
      rule: "1.10"
  meaning:
    delhi: Collect Tribute brings you 2. Save some for the battles that matter, above all Timur's.
    bahmani: Trade brings you 1 to 3, which lets a few Amirs fight like many.
    vijayanagara: Compel brings you 1, and only from Influence 2. Count the Bahmanis' tokens before you Attack
      them.
  rules: ["1.10"]
  related: [charge, screen, cavalry-pool, hit, trade, collect-tribute]
  points: [empty_pool, mongol_charge]

- id: cavalry-pool
  name: Cavalry Pool
  topic: tracks
  summary: The shared supply of the 10 Cavalry tokens, and when it is empty you take your gains from other
    players.
  also_asked: the pool; what is the Cavalry pool; the common supply of horses
  facts:
    spent:
      says: Cavalry that you gain comes from the pool, and Cavalry that you spend goes back to the pool.
      rule: "1.10"
      also_asked: where do spent Cavalry go; are used horses gone for good; do I get my token back after the
        battle; does my opponent get the tokens I spend; do I keep the horse after using it; is a token used
        up; are horses one use
    empty:
      says: When the Cavalry pool is empty, and only then, you take the tokens that you gain from other
        players.
      rule: "1.10"
      also_asked: no horses left in the pool, what now; can I steal Cavalry; the pool ran out, do I miss out;
        when can I take tokens from another player; can he take my horses; I should get two horses but there
        are none in the middle; all ten tokens are held, and I Trade; can I take his tokens while there are
        still some in the pool; nobody has left any tokens in the middle, what does Trade give me; no horses
        left in the middle, do I miss out; can I nick his horses
    ten:
      says: There are 10 Cavalry tokens in the game, and one player may hold any number of them.
      rule: "1.10"
      also_asked: how many Cavalry tokens are there; is there a limit on how many horses I can hold; maximum
        Cavalry; can one player hoard all the tokens
  meaning:
    delhi: With the pool empty, Collect Tribute takes its 2 tokens out of your rivals' hands.
    bahmani: Trade often and the pool runs dry. After that, each Trade disarms a rival.
    vijayanagara: With the pool empty, the 1 token from Compel is also 1 fewer for an enemy.
  rules: ["1.10"]
  related: [cavalry, trade, collect-tribute, compel, transfer]
  points: [empty_pool]

- id: negotiation
  name: Negotiation
  topic: tracks
  summary: Players may make deals in the open, but a deal binds only within the current Command, Decree or
    Event.
  also_asked: deals; can we make deals; is table talk allowed; can we negotiate; can we form an alliance; can
    two players team up
  facts:
    open:
      says: Deals are made openly, not in secret, and may include transfers of Resources and Cavalry.
      rule: "1.5.2"
      also_asked: can we negotiate in private; are secret deals allowed; can we leave the table to talk; can I
        bribe another player; what can be part of a deal
    binding:
      says: A deal about the current Command, Decree or Event is binding. A promise about anything later is
        not.
      rule: "1.5.2"
      also_asked: are deals binding; can I break a promise; he promised not to Attack me next turn, must he
        keep it; can I backstab my ally; do I have to honour an agreement; he took my money and went back on
        his word; is a truce enforceable; can I lie; we shook on it last card, is he stuck with it; I paid him
        for this action and now he won't do it; do promises count; he promised not to hit me and then did; I
        paid him last turn, must he keep his word
    cancel:
      says: If an action depends on an agreement and none is reached at its start, the action may be called
        off.
      rule: "1.5.2"
      also_asked: can I cancel my action if the deal falls through; he refused the deal, can I take my move
        back; what if we can't agree
  meaning:
    delhi: You can buy peace for now, but nothing holds a rival to it on the next card.
    bahmani: Talk over who expands where. Pay only for something that you get at once.
    vijayanagara: Trade favours while they help you, and think again as the Bahmani score nears yours.
  rules: ["1.5.2"]
  related: [transfer, resources, cavalry]
  points: [transfers]

- id: transfer
  name: Transfer
  topic: tracks
  summary: Resources or Cavalry passing from one player to another, by agreement or because a card says so.
  also_asked: what is a transfer; trading between players
  facts:
    agree:
      says: Players may openly agree to give or swap Resources and Cavalry. The rules let nothing else change
        hands.
      rule: "1.5.2"
      also_asked: can I give money to another player; can I trade horses for cash; can I lend Resources; can I
        give Cavalry to my ally; can Delhi pay the Bahmanis; can I trade Units or Influence; can I sell my
        tokens; can we swap Provinces; can I gift Resources; what may players exchange; what can I trade with
        the others; can I pay someone not to Attack me; can I hand over some of my pieces; can I lend him a
        coin; can I give him one of my guys; can I bribe someone
    limits:
      says: In a transfer, what one faction gains the other loses. Nothing comes from the supply, and nobody
        may pass 24 Resources.
      rule: "1.5.2"
      also_asked: does transferred money come from the bank; can a gift take me over the limit
    event:
      says: An Event that takes Resources or Cavalry from a faction needs no agreement.
      rule: "1.5.2"
      also_asked: can I refuse when a card takes my Resources; does he need my consent to take my horses with
        an Event; the card says steal, can I say no
  meaning:
    delhi: A gift can pay for someone's action, but it leaves you less for defence and for the tiebreak.
    bahmani: Spare Cavalry can be sold for Resources. An Event may also take it from you unasked.
    vijayanagara: Buying tokens is one way to make up for how few you earn.
  rules: ["1.5.2"]
  related: [negotiation, resources, cavalry]
  points: [transfers]
