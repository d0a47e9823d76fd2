# A hidden card lies face down: all see that it is there, and whether it is urgent.

variants:
  face_down:
    requires: [exploration]
    rules: on appeared do reveal card.urgent

texts:
  en:
    variants:
      face_down:
        name: Cards face down
        text: Hidden cards lie face down at their places. You see where something is and how urgent, but not what.
  cs:
    variants:
      face_down:
        name: Karty lícem dolů
        text: Skryté karty leží u svých míst rubem nahoru. Víte, kde něco je a jak to spěchá, ale nevíte, co to je.
  pl:
    variants:
      face_down:
        name: Karty zakryte
        text: Ukryte karty leżą zakryte przy swoich miejscach. Wiecie, gdzie coś jest i jak bardzo to pilne, ale nie co.
