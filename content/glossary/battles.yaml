- id: dice
  name: Dice
  topic: battles
  summary: The attacker rolls 4 six-sided dice, or 3 in some battles such as against a Fort, and the defender
    rolls 2.
  details:
    - The attacker's dice are dark red, and the defender's light brown.
    - More Units never mean more dice. They raise the number that hits.
    - Cavalry is spent after both sides have rolled.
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
  details:
    - Count your Units that take part, support included. Structures don't count.
    - With 5 or more Units you hit on 1 to 5. A 6 can only hit if a Charge lowers it.
    - Read the dice after all Charges and Screens. Each hit removes one enemy piece.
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
  details:
    - You may Charge the same die more than once, a token each time. It can't go below 1.
    - A 6 can be Charged to a 5, which hits if you have 5 or more Units.
    - The Mongols get one free Charge in each battle, and must use it to turn a miss into a hit if they can.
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
  details:
    - Either side may Screen, one die for each token.
    - The attacker spends first. So the defender may Screen a die that has just been Charged, unless it is now
      a 1.
    - The Mongols never Screen.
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
  details:
    - Delhi may add up to 2 Units from a space with a Qasbah, the Bahmanis up to 2 Amirs from a Province with
      a Fort, and Vijayanagara 1 Raja from a Province with a Temple.
    - All the support for a battle comes from one space, and only the attacker gets any.
    - Supporters count as Units for hits, and may be taken as losses. They stay where they are, so they don't
      count toward the majority in the battle's space.
    - A Unit that has supported can't be used again in that Command.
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
  details:
    - The owner chooses. No rule says that Structures go last.
    - Losses are simultaneous, so a piece that is lost has still fought. Removed pieces go to Available.
    - When the Bahmanis and Vijayanagara fight, compare the pieces actually removed, not the hits. The side
      that lost fewer gains 1 Influence and the other loses 1. A tie moves nothing.
  meaning:
    delhi: Keep what your plan needs, which is often the Governor. You may give up a Qasbah before a Troop.
    bahmani: Losing fewer pieces than Vijayanagara wins Influence, even if you don't win the Province.
    vijayanagara: You can take the Province and still lose Influence. Weigh today's majority against a
      Temple's future income.
  rules: ["1.10", "3.3.4", "3.4.4"]
  related: [hit, support, structure, influence, attack]
  points: [attacker_losses, control_after_losses, influence_shifts]
