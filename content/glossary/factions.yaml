- id: delhi-sultanate
  name: Delhi Sultanate
  topic: factions
  summary: The black and gray faction, which scores the Prosperity of the Tributary Provinces and must hold
    Delhi against Timur.
  details:
    - Its pieces are Troops, Governors and Qasbahs.
    - Its Commands are Conscript, March, Govern and Attack. Its Decrees are Collect Tribute, Campaign and
      Demand Obedience.
    - It scores 1 point for each point of Prosperity in the Tributary Provinces. It has no Influence track,
      and Control by itself scores nothing for it.
    - After the last invasion it adds 3, less 1 for each Mongol Invader left in Delhi. That adjustment is
      never worse than −3.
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
  details:
    - Its pieces are Amirs and Forts, and its home Province is Maharashtra.
    - Its Commands are Rally, Migrate, Rebel and Attack. Its Decrees are Trade, Build and Conspire.
    - It scores the Prosperity of each Province that it Controls, 1 for each Fort on the map, and 1 for each
      level of Influence.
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
  details:
    - Its pieces are Rajas and Temples, and its home Province is Karnataka.
    - Its Commands are Rally, Migrate, Rebel and Attack. Its Decrees are Tax, Build and Compel.
    - It scores the Prosperity of each Province that it Controls, 1 for each Temple on the map, and 1 for each
      level of Influence.
  meaning:
    delhi: Temples speed its growth, and each Province that it frees pays it Tax. Governors are your answer,
      before and after it Rebels.
    bahmani: It gains from your fight with Delhi, and can pass you on Control and Influence. Work together
      only so far.
    vijayanagara: Temples and Influence come first. Then Rebel and expand, since the same Provinces give you
      both points and Tax.
  rules: ["1.5", "5.3"]
  related: [raja, temple, tax, compel, influence, victory]
