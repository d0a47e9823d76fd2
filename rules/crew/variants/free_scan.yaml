# The first scan of each round costs nothing.

variants:
  free_scan:
    requires: [exploration]
    kinds:
      team:
        changing: {scanned: switch}  # this round's free scan is spent
    rules: |
      modify cost of scan to 0 when not team.scanned
      on scan do team.scanned = yes
      on round_began do team.scanned = no

texts:
  en:
    variants:
      free_scan:
        name: Free scan
        text: The first scan of each round takes no effort.
  cs:
    variants:
      free_scan:
        name: Zachycení zdarma
        text: Jednou za kolo můžete zachytit signály, aniž byste platili úsilím.
  pl:
    variants:
      free_scan:
        name: Darmowe wypatrywanie
        text: Raz na rundę możecie wypatrywać sygnałów bez wysiłku.
