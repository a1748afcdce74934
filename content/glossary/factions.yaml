- id: delhi-sultanate
  name: Delhi Sultanate
  topic: factions
  summary: The black and gray faction, which scores the Prosperity of the Tributary Provinces and must hold
    Delhi against Timur.
  also_asked: DS; Sultanate; the Sultan; the black player; which faction is black and gray; what colour is
    Delhi; who is the Sultanate; what is Delhi's goal; what is the sultan trying to do; the government faction
  facts:
    actions:
      says: Delhi's Commands are Conscript, March, Govern and Attack, and its Decrees are Collect Tribute,
        Campaign and Demand Obedience. It can't Rally, Migrate, Rebel, Trade, Tax, Build, Conspire or Compel.
      rule: "3.2"
      also_asked: what actions does Delhi have; what can the sultan do on his turn; list Delhi's options; can
        Delhi Rally; can the Sultanate Rebel; may Delhi use Trade or Tax; does Delhi have Conspire or Compel;
        can Delhi use the Build Decree; which Decrees does Delhi get; what are Delhi's Commands; is Conspire
        something the sultan can do too; I am black, can I Build a Fort; does Delhi get to Migrate like the
        others; can the Sultanate do the same trick to my Amirs; name the sultan's special actions; can Delhi
        Build Forts; can the sultan Rebel; what can the sultan do on his turn; can Delhi Rally or Migrate
    pieces:
      says: Delhi's pieces are Troops (gray cubes), Governors (black Units) and Qasbahs (black Structures).
      rule: "1.5"
      also_asked: what pieces does Delhi have; what are the black pieces; which pieces belong to the
        Sultanate; difference between the black and gray pieces; what are the black guys that aren't cubes;
        what is the difference between the gray and black pieces
    score:
      says: Delhi scores the Prosperity of the Tributary Provinces, plus 3, less 1 for each Invader left in
        Delhi at the end (−3 at worst). Control, Qasbahs and Governors score nothing for it.
      rule: "5.1"
      also_asked: how does Delhi score; what are Delhi's victory points; where do the sultan's points come
        from; how does the Sultanate win; as Delhi what gets me points; count up Delhi's final score; do
        Governors or Troops give points; does Delhi get points for killing Mongols; does Delhi have to win
        back every Province to win; I am playing black, what am I trying to maximise; what is Delhi's score at
        the start; does the sultan get anything for Troops on the map; why is Delhi so far ahead in points
    no-influence:
      says: Delhi has no Influence track, so it never gains, loses or scores Influence. It can pay to move the
        others' at Lords of the Deccan.
      rule: "1.9"
      also_asked: does Delhi have Influence; where is the sultan's Influence track; can Delhi gain Influence;
        can the Sultanate buy Influence for itself; does Delhi get Influence for winning a battle; how do I
        raise my Influence as Delhi
    adjustment:
      says: >-
        After the last invasion Delhi adds 3 points, less 1 for each Invader left in the capital: +3 for none,
        +2 for one, +1 for two, 0 for three, and never worse than −3.
      rule: "5.1"
      also_asked: what is Delhi's final adjustment; how many points for holding the capital at the end; no
        Mongols left in Delhi after Timur, what is the bonus; what is the worst penalty from Timur; how many
        points can the final invasion cost me; 4 Mongols survive in Delhi, what do I score; 2 Invaders left in
        the capital at game end; how big is the swing from the last battle; I killed all of Timur's army, what
        do I get; 5 cubes remain in Delhi when the game ends, how much do I lose; is there a cap on the Mongol
        penalty; one red cube still in the capital after the last fight; all twelve Invaders end up in Delhi,
        is that minus nine; do I get a bonus for surviving Timur; six Mongols in Delhi at the end; how is the
        Timur modifier worked out
  meaning:
    delhi: You start with every point and defend them on two fronts. You need not win back every Province,
      only finish ahead.
    bahmani: Each Province that breaks away costs Delhi points and income, and every Troop tied down in the
      north is one that you don't face.
    vijayanagara: Delhi is the common enemy at first. Help to wear it down, but keep building your own score
      while you do.
  rules: ["1.5", "5.1"]
  related: [tributary, victory, collect-tribute, demand-obedience, timurid-invasion]

- id: bahmani-kingdom
  name: Bahmani Kingdom
  topic: factions
  summary: The turquoise faction, which scores the Prosperity that it Controls, its Forts on the map and its
    Influence.
  also_asked: BK; Bahmanis; the blue player; which faction is turquoise; what colour are the Bahmanis; who are
    the Bahmanis; what is the Bahmani goal
  facts:
    pieces:
      says: The Bahmani pieces are Amirs and Forts, and the Bahmani home Province is Maharashtra.
      rule: "1.5"
      also_asked: where is the Bahmani home; what is blue's home Province; what pieces do the Bahmanis have;
        which Province is home for BK
    actions:
      says: The Bahmani Commands are Rally, Migrate, Rebel and Attack, and the Bahmani Decrees are Trade,
        Build and Conspire. The Bahmanis can't Tax, Compel or Campaign.
      rule: "1.5"
      also_asked: what actions do the Bahmanis have; what can blue do on a turn; which Decrees do the Bahmanis
        get; can the Bahmanis Tax; can BK Compel; may the Bahmanis Campaign or March; list the Bahmani
        Commands
    score:
      says: The Bahmanis score the Prosperity of each Province that they Control, 1 for each Fort on the map,
        and 1 for each level of Influence.
      rule: "5.2"
      also_asked: how do the Bahmanis score; what are the Bahmani victory points; where do blue's points come
        from; how does BK win; as Bahmani what counts for my score; add up the Bahmani final score; do Amirs
        give points; can Bahmani score without Controlling anything; what should blue count up when the game
        is over; I am turquoise, what is my score made of
  meaning:
    delhi: The Bahmanis earn money just by spreading out, and Conspire picks off your Governors. Govern thins
      their Obedient Amirs.
    bahmani: Spread out, collect Cavalry and raise Forts, then Rebel where you can hold on. Forts and
      Influence score with no Control at all.
    vijayanagara: A partner against Delhi and a rival for the same Provinces. Forts and Cavalry make them
      costly to fight head on.
  rules: ["1.5", "5.2"]
  related: [amir, fort, trade, conspire, influence, victory]

- id: vijayanagara-empire
  name: Vijayanagara Empire
  topic: factions
  summary: The yellow faction, which scores the Prosperity that it Controls, its Temples on the map and its
    Influence.
  also_asked: VE; Vijayanagara; the yellow player; which faction is yellow; what colour is Vijayanagara; who
    is the Empire; what is Vijayanagara's goal
  facts:
    pieces:
      says: Vijayanagara's pieces are Rajas and Temples, and its home Province is Karnataka.
      rule: "1.5"
      also_asked: where is Vijayanagara's home; what is yellow's home Province; what pieces does Vijayanagara
        have; which Province is home for VE
    actions:
      says: Vijayanagara's Commands are Rally, Migrate, Rebel and Attack, and its Decrees are Tax, Build and
        Compel. It can't Trade, Conspire or Campaign.
      rule: "1.5"
      also_asked: what actions does Vijayanagara have; what can yellow do on a turn; which Decrees does
        Vijayanagara get; can Vijayanagara Trade; can VE Conspire; may yellow Campaign or March; list
        Vijayanagara's Commands
    score:
      says: Vijayanagara scores the Prosperity of each Province that it Controls, 1 for each Temple on the
        map, and 1 for each level of Influence.
      rule: "5.3"
      also_asked: how does Vijayanagara score; what are Vijayanagara's victory points; where do yellow's
        points come from; how does VE win; as Vijayanagara what counts for my score; add up the Empire's final
        score; do Rajas give points; what should yellow count up when the game is over; I am the Empire, what
        is my score made of
  meaning:
    delhi: Temples speed its growth, and each Province that it frees pays it Tax. Governors are your answer,
      before and after it Rebels.
    bahmani: It gains from your fight with Delhi, and can pass you on Control and Influence. Work together
      only so far.
    vijayanagara: Temples and Influence come first. Then Rebel and expand, since the same Provinces give you
      both points and Tax.
  rules: ["1.5", "5.3"]
  related: [raja, temple, tax, compel, influence, victory]
