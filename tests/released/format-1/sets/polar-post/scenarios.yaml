scenarios:
  first_snow:
    name: First Snow
    intro: >-
      Snow has closed the road, and the children of Northlight are waiting for their letters. The dogs are already
      barking! Collect {scenario.paths} {scenario.paths|mailbag|mailbags} on the way, and bring everyone and the sledge to the village.
    won: >-
      Doors fly open all along the street. There is a letter for everyone, soup for the posties,
      and a sausage for each dog.
    lost: >-
      The snow is too deep to go on, so you build an igloo and tell stories until it settles.
      The letters are safe and dry. Will you try again?
    crew: [inga, otto, maja, niko, bruno]
    vehicle: snowflake
    base: post_office
    goal: northlight
    rounds: 6
    paths: 3

  # `based_on` brings the posties, the sledge, the base and the goal.
  polar_night:
    based_on: first_snow
    name: Polar Night
    intro: >-
      The sun has gone to bed until spring, and the midwinter mail is somewhere out in the dark. Look for lanterns and
      listen for bells. Find {scenario.paths} {scenario.paths|mailbag|mailbags}, and reach Northlight before the feast begins.
    won: >-
      The sky turns green and pink just as you glide into the village. The feast can begin,
      and you get the places nearest the stove.
    lost: >-
      The feast begins without the mail, but the villagers come out with lanterns to fetch you.
      They have saved you some cake. Will you try again?
    variants: [exploration]
    rounds: 7
    opening: 5
    active: 5
