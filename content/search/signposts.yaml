# Pages that answer a question better than any entry. Any of `words` in a question shows the link.
signposts:
  - title: Work out the exact odds
    route: /odds
    words: odds, probability, chance, likely, calculator, percent
  - title: The set-up, with the map
    route: /aids
    parameters: {aid: setup}
    words: setup, starting position, starting pieces, starting resources, start with
  - title: The player aids
    route: /aids
    words: player aid, cheat sheet, reference sheet
  - title: The lessons
    route: /learn
    words: how to play, how do i play, tutorial, learn, teach, lesson, beginner
