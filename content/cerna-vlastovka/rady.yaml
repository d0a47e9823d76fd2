# Z čeho scénáře skládají rady počítačovým hráčům. Pravidla hry se tím nemění.
# Pro srovnání: karta cesty má pro ně cenu 1000 a jedno úsilí 40.

values:
  # Kolik spojů mají všichni dohromady k lodi. Kdo zůstane pozadu, chybí u karet a nestihne cíl.
  rozptyl: sum(steps(kdo.place, vehicle.place) for kdo in characters)
