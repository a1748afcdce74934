# A question finds advice if it says one of `asks`, and names what a piece of advice is `about`.
asks: >-
  should, ought, strategy, tactic, tip, advice, advise, best, better, good idea, bad idea, good time, right time, worth it,
  worth doing, worth taking, worthwhile, wise, smart, opening, blunder, play well, good score, winning score, stick,
  when to, units hold, to hold delhi, to defend delhi, enough for timur, enough against timur, need for timur,
  need against timur, play as, to beat timur, how do i win as, how do you win as, how to win as, how can i win as,
  how do i win with, how to win with, how to win playing
# One of these shows that the question is about what the rules allow or require, so the rule leads.
permission: >-
  can, cant, cannot, may, must, allowed, legal, illegal, have to, has to, rule, supposed, who, how much, how many points,
  should be, should i be, should the mongols, should mongols, should timur, should the invaders, as the mongols,
  as mongols, win with the mongols, win with mongols
# The advice leads only if the question has no other words than these, those of `asks`, and those that it is about.
harmless: >-
  when where how need first last time good make use play player game early late wait soon ever usually often take
  keep go aim try win bother delhi bahmani vijayanagara unit troop command against enough move plan focus buy leave
  instead choose pick prepare general idea hold
