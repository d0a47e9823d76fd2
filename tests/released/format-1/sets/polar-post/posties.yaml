# A `role` ties an ability to an action of the rules. Digging has none: only cards ask for it.
abilities:
  mushing: {name: Mushing, role: pilot}
  mending: {name: Mending, role: repair}
  first_aid: {name: First Aid, role: heal}
  tracking: {name: Tracking, role: scout}
  digging: {name: Digging}

characters:
  inga:
    name: Inga
    text: She knows each of her dogs by its bark.
    ability: mushing

  otto:
    name: Otto
    text: He can mend anything with string, and he always has string.
    ability: mending

  maja:
    name: Maja
    text: She has plasters in one pocket and raisins in the other.
    ability: first_aid

  niko:
    name: Niko
    text: He reads paw prints the way others read postcards.
    ability: tracking

  bruno:
    name: Bruno
    text: He has never met a heap of snow that he did not want to move.
    ability: digging

vehicles:
  snowflake:
    name: Snowflake
    text: A long wooden sledge, pulled by eight dogs who would do it for fun.
