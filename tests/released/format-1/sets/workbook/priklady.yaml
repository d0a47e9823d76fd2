# yaml-language-server: $schema=.schemas/set.json
# Příklad zahraje pár tahů a řekne, co pak musí platit. Všechny je spustí `vlastovka test`.
# Napište jeden ke každé kartě, která má `rules`, a budete vědět, že dělá to, co slibuje její text.

examples:
  mrož_překáží:
    # Rozdá se jediná karta, a to mrož na Racčí skálu.
    with:
      opening: 1
      stack: {situations: [ospalý_mrož], placements: [racčí_skála]}
    steps:
      - play: board ada
      - refuse: sail racčí_skála      # tento tah nesmí jít zahrát
        because: forbidden
      - play: move cilka racčí_skála   # a tak tam Cilka dojde se svačinou
      - play: resolve ospalý_mrož
      - play: sail racčí_skála
      - expect: vehicle.place == racčí_skála
