- id: dice
  name: Dice
  topic: battles
  summary: The attacker rolls 4 six-sided dice, or 3 in some battles such as against a Fort, and the defender
    rolls 2.
  also_asked: how many dice do I roll; how many dice does the attacker roll; what dice do we use; number of
    dice in a battle; how many do we each roll; who rolls how many dice
  facts:
    defender:
      says: The defender rolls 2 dice, whatever its number of Units, unless a card says otherwise, and can
        score hits with them.
      rule: "1.10"
      also_asked: how many dice does the defender roll; does the defender roll; do I get to fight back; how
        many dice when I am attacked; can the attacker take losses; I am being attacked, what do I roll; can
        the defender kill attackers; he jumped me, what do I throw; getting hit, do I get to roll anything; no
        guys left but my building, do I still throw dice
    colours:
      says: The attacker's 4 dice are dark red, and the defender's 2 are light brown.
      rule: "1.2"
      also_asked: which colour dice does the attacker use; what are the red dice for; who rolls the brown
        dice; why are there two colours of dice
    units:
      says: More Units never mean more dice, and neither does support. They raise the number that hits.
      rule: "1.10"
      also_asked: do I roll a die per Unit; do more Units give more dice; does a bigger army roll more; does
        support add dice; I have 8 Troops, how many dice; I brought a huge stack, bigger handful; one lonely
        guy going in, same dice; is there any point going in with a single guy
    mongols:
      says: The Mongols roll 4 dice when they attack ({four_dice_in_delhi? in Delhi too, with your rule option
        on|but only 3 in Delhi itself}), and 2 when they defend.
      rule: "3.5.3"
      points: [mongol_dice]
      also_asked: how many dice do the Mongols get; what do the Invaders roll; Mongol attack dice; how many
        dice does the horde roll in Punjab; how many dice do Mongols defend with; how many dice does Timur
        roll
    cavalry:
      says: Dice are never rerolled. Only Cavalry changes them, after both sides have rolled.
      rule: "1.10"
      also_asked: can I reroll; how can I change a bad roll; terrible roll, can I throw again; do over on a
        bad die
  meaning:
    delhi: No defence is certain until the dice are down. Cavalry is your cover against a bad roll.
    bahmani: The attacker has more dice, but a Fort and a few tokens narrow the gap. Have a plan for a poor
      roll.
    vijayanagara: Three dice against a Fort is a gamble. Ask whether the Province is worth it.
  rules: ["1.2", "1.10", "3.2.4", "3.3.4", "3.4.4", "3.5.3"]
  related: [hit, attack, fort, charge, screen]
  points: [fort_dice, mongol_dice, defender_without_units]

- id: hit
  name: Hit
  topic: battles
  summary: A die hits if it shows no more than the number of your Units in the battle, but a 6 misses
    unless it is Charged.
  also_asked: how do hits work; what counts as a hit; do I want to roll high or low; how do I read the dice
  facts:
    number:
      says: >-
        Each die hits if it shows your number of Units in the battle or less: 1 to 2 with two Units, 1 to 3
        with three, and so on up to 5. Support counts, and Structures don't.
      rule: "1.10"
      also_asked: what do I need to roll; what number do I hit on; I have 2 Amirs, what hits; 4 Troops
        attacking, what do I need; does rolling equal to my Units hit; does a 4 hit with 3 Units; what does a
        single Unit hit on; is it my Units or his that set the target number; what does the defender hit on; I
        rolled 2 3 4 6 with three Amirs, how many hits; one Raja alone, what does he need; is low good; do I
        need to roll under or equal; five guys in the battle, what hits; I went in with four, what am I
        looking for; rolled two 3s with a pair of guys, anything; low good or high good; what do I want on the
        dice; two here plus two helping, what am I rolling for; what is my target with support
    six:
      says: A 6 always misses, however many Units you have, unless a Charge lowers it. With 5 or more Units
        you hit on 1 to 5.
      rule: "1.10"
      also_asked: does a 6 ever hit; I have 6 Units, does everything hit; is there any point in more than 5
        Units; do I hit automatically with a huge army; what is the highest number that hits; 8 Troops, what
        do I hit on; seven Units and I rolled a six; do extra Units beyond five do anything; ten guys and I
        rolled boxcars; giant stack, is everything automatic
    effect:
      says: Each hit removes one enemy piece, read from the dice after all Charges and Screens.
      rule: "1.10"
      also_asked: what does a hit do; how many pieces die per hit; how many hits to destroy a Fort; does a
        Governor take two hits; got two successes, what now; how many does he lose for each good die
  meaning:
    delhi: Count Governors and support as well as Troops. Past 5 Units, more don't improve your dice.
    bahmani: Support from a Fort raises the number that you hit on, and gives no extra dice.
    vijayanagara: A supporting Raja counts toward your hits. The Temple itself does not.
  rules: ["1.10", "3.2.4"]
  related: [dice, unit, charge, screen, support, casualties]
  points: [who_fights, defender_without_units]

- id: charge
  name: Charge
  topic: battles
  summary: Spend 1 Cavalry after the roll to lower one of your own dice by 1.
  also_asked: how does a Charge work; what does Charging do; how do I lower my die; how do I turn a miss into
    a hit; can I Charge the enemy's die; can the defender Charge; can a horse make my 4 a 3; how much does one
    Charge take off
  facts:
    again:
      says: You may Charge the same die more than once, for a token each time, but never below 1.
      rule: "1.10"
      also_asked: can I spend two horses on one die; can I stack Charges; how low can a Charge take a die; can
        I drop a die by 2; rolled a 5 and need a 3, can I burn two tokens on it; how many horses to bring a
        die down two pips; stack several horses on one die
    six:
      says: A 6 can be Charged to a 5, which hits if you have 5 or more Units.
      rule: "1.10"
      also_asked: can I Charge a 6; can Cavalry make a six hit; rolled a six, any way to save it
    mongols:
      says: The Mongols get one free Charge in each battle, and must use it to turn a miss into a hit if they
        can.
      rule: "1.10"
      also_asked: do the Mongols get a Charge; how many Charges do the Mongols have; is the Mongol Charge
        optional; do the Invaders modify their dice
  meaning:
    delhi: A Charge gains a hit only if it brings the die down to your number of Units.
    bahmani: Tokens let a small force hit hard. Each one spent now is one fewer for your defence.
    vijayanagara: Your tokens are few. Use one where a single hit saves a majority, and not on a die that will
      still miss.
  rules: ["1.10"]
  related: [screen, cavalry, hit, dice]
  points: [mongol_charge]

- id: screen
  name: Screen
  topic: battles
  summary: Spend 1 Cavalry after the roll to remove one enemy die, unless it shows a 1.
  also_asked: how does a Screen work; what does Screening do; how do I cancel an enemy hit; can I use a horse
    to block a hit; how do I remove his die; can I make his hit go away; can I stop a hit with Cavalry
  facts:
    one:
      says: A die that shows 1 can't be Screened. Any other can.
      rule: "1.10"
      also_asked: can I Screen a 1; he rolled a one, can I cancel it; which dice can be Screened; is a 1
        unblockable; he rolled an ace, can I get rid of it; can I knock away his best die
    either:
      says: Attacker and defender may both Screen, one die for each token.
      rule: "1.10"
      also_asked: can the attacker Screen; can I Screen more than one die; is Screening only for the defender;
        can I Screen both his dice; can I use a horse when I am the one being hit; can the defender charge as
        well; can I cancel his die when I started the fight
    charged:
      says: The defender spends Cavalry last, so it may Screen a die that has just been Charged, unless that
        die is now a 1.
      rule: "1.10"
    mongols:
      says: The Mongols never Screen.
      rule: "1.10"
      also_asked: can the Mongols Screen my dice; do Invaders cancel hits
  meaning:
    delhi: Screen a hit when the Unit that it saves is holding the frontier or a Province.
    bahmani: One loss fewer can keep Control or win the Influence, and may be worth more than one hit more.
    vijayanagara: When you defend you spend last, so you can answer a Charge and keep your majority.
  rules: ["1.10"]
  related: [charge, cavalry, hit, dice]
  points: [defender_without_units]

- id: support
  name: Support
  topic: battles
  summary: Units that join an Attack from one adjacent space with their own Structure, without moving.
  also_asked: how does support work; can Units next door help my Attack; can I Attack with adjacent Units;
    what do I need to support; what is a supporting Unit; can guys from a neighbouring Province join the fight
  facts:
    amounts:
      says: >-
        Support needs your own Structure in the adjacent space: up to 2 of Delhi's Units from a Qasbah, up to
        2 Amirs from a Fort, or 1 Raja from a Temple.
      rule: "3.2.4"
      also_asked: how many Units can support; can I support without a Structure; do I need a Fort to support;
        support limit for each faction; can my guys next door join in; how many can pitch in from the
        neighbouring fort; can I borrow guys from the next area for a fight
    one:
      says: All the support for a battle comes from one space, and only the attacker gets any.
      rule: "3.2.4"
      also_asked: can the defender get support; can I support from two spaces; can my neighbours help me
        defend; I am being attacked, can my Fort next door send help; does support work on defence; can two
        Forts both help one Attack; do I get support when he Attacks me
    stay:
      says: Supporters count as Units for hits, but they stay where they are, so they don't count toward the
        majority in the battle's space.
      rule: "3.2.4"
      also_asked: do supporting Units move in; do supporters count for hits; do supporters count for Control;
        do they advance after the battle; do the helpers end up in the Province I attacked; after winning do
        my Units from next door move in; does an Attack move my Units; do the helpers walk in afterwards; we
        won, do the ones from next door move up; do helpers raise my number to hit
    losses:
      says: Supporting Units may be taken as losses.
      rule: "3.2.4"
      also_asked: can supporters die; can I put hits on my supporting Units; are support Units safe from
        casualties; can the Units helping from next door be killed; can I lose the helpers first; can I kill
        off the helpers instead; can the ones from next door soak hits
    again:
      says: A Unit that has supported can't be used again in that Command.
      rule: "3.2.4"
      also_asked: can the same Unit support twice; can a supporter also Attack in its own space
    twice:
      says: One Fort, Temple or Qasbah may support more than one battle of a Command, with different Units
        each time.
      rule: "3.2.4"
      points: [support_again]
      also_asked: can one Fort support two battles; can the same Qasbah back several Attacks; can a Temple
        support twice in a turn
  meaning:
    delhi: You hit harder without leaving home, but supporters that you lose leave their own space weaker.
    bahmani: Losing supporters first can keep your majority where you attacked, at a cost to the Fort's
      Province.
    vijayanagara: You get only 1 Raja. Before you give it up as a loss, check Control in both Provinces.
  rules: ["3.2.4", "3.3.4", "3.4.4"]
  related: [attack, qasbah, fort, temple, hit, casualties]
  points: [who_fights, support_again, supporters_flip, southern_attack_spaces]

- id: casualties
  name: Casualties
  topic: battles
  summary: Each side removes one piece of its own choice for each enemy hit, and both do so at the same time.
  also_asked: losses; how do we take losses; how are casualties removed
  facts:
    owner:
      says: Each side chooses its own losses. No rule says that Structures go last, so a defender may give up
        a Fort, Temple or Qasbah before its Units.
      rule: "1.10"
      also_asked: who picks the casualties; do I choose which of my pieces die; can I choose which enemy piece
        to kill; do Structures have to go last; can I lose the Temple and keep the Raja; can my Fort soak a
        hit; must Troops die before the Governor; can Structures be destroyed in battle; who decides what is
        removed; he wants to kill my Governor, does he get to pick; can I sacrifice the building and keep my
        guys; can I lose my governor as a casualty instead of a cube; do I get to say which of his die; can I
        aim at his building; who picks what comes off; can I keep my guys and give up the disc
    attacker:
      says: >-
        {units_only_losses? With your rule option on, an attacker loses Units only, never its Structure|An attacker
        may lose any of its pieces in the space, its Structure included, or its supporters}.
      rule: "1.10"
      points: [attacker_losses]
      also_asked: which pieces can the attacker lose
    together:
      says: Battle losses are simultaneous, so a side that is wiped out still rolls and scores its hits.
        Removed pieces go to Available.
      rule: "1.10"
      also_asked: are losses simultaneous; do dead Units still hit back; he killed all my guys, do my dice
        count; who removes pieces first; does the attacker strike first; my only Unit dies, does its hit still
        count; can both sides be wiped out; he killed all mine first, do my hits count; we both go to zero, is
        that possible
    influence:
      says: After a battle between the Bahmanis and Vijayanagara, compare the pieces actually removed, not the
        hits. The side that lost fewer gains 1 Influence, the other loses 1, and a tie moves nothing.
      rule: "3.3.4"
      also_asked: who gets the Influence after a battle; we both lost the same number, does Influence move; is
        it hits or pieces removed that count for Influence; do excess hits count for Influence; tied battle
        between the southern factions; nobody lost anything, any shift; I rolled more hits but we each removed
        one; one loss each, who gets the Influence; we each lost one, does the track move; I hit more but he
        had only one guy, who goes up; blue beat yellow, what does the winner get
  meaning:
    delhi: Keep what your plan needs, which is often the Governor. You may give up a Qasbah before a Troop.
    bahmani: Losing fewer pieces than Vijayanagara wins Influence, even if you don't win the Province.
    vijayanagara: You can take the Province and still lose Influence. Weigh today's majority against a
      Temple's future income.
  rules: ["1.10", "3.3.4", "3.4.4"]
  related: [hit, support, structure, influence, attack]
  points: [attacker_losses, used_units_lost, control_after_losses, influence_shifts]
