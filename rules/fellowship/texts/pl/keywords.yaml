# Co aplikacja mówi o słowie kluczowym na karcie.
texts:
  pl:
    keywords:
      ability:
        ambidextrous: "Walczy dwiema broniami naraz."
        flying: "Jako wróg ma większy atak przeciw bohaterowi, który nie lata i nie zna walki z latającymi."
        fights_flyers: "Latający wróg nie ma przewagi nad tym bohaterem."
        sixth_sense: "Zadaje pierwszy cios."
        raid: "Po ciosach może zaatakować jednego z napastników."
        selective_attack: "Sam wybiera bohatera, którego atakuje."
        quick_attack: "Uderza i znika, więc nic go nie dosięga."
        poisoned_weapon: "Zraniony bohater bez leczenia ginie na koniec następnej rundy swojego gracza."
        regeneration: "Rana goi się na początku rundy właściciela."
        healing: "Może uleczyć ranę albo zatrucie."
        meditation: "Podwaja moc na czary i dary."
        destroyed: "Po użyciu trafia na cmentarz."
      colour:
        any: "W koszcie wystarczy dowolny punkt przygody albo mocy."
      style:
        magical: "Dzieli moc między atak i żywotność, a ta część zastępuje jego atak."
        combined: "Dzieli moc między atak i żywotność, dodając ją do obu."
      location_type:
        seat_of_power: "Wystawia się je bez płacenia, do trzech w rundzie, i co rundę daje punkty."
      profession:
        knight: "Walczy z trzema wrogami naraz."
        warrior: "Walczy z dwoma wrogami naraz."
        scout: "Unika pierwszego trafienia w każdej walce."
        rogue: "Może nie wziąć udziału w walce."
        mage: "Rzuca czary z własnej mocy."
      card:
        tapped: "Nie walczy, nie wędruje i nie czaruje do następnej rundy właściciela."
      fighter:
        wounded: "Ma połowę ataku, zaokrągloną w górę."
        attack: "Cios trafia, jeśli jest od tego większy."
        life: "Trafienie większe od tego rani, a dwa razy takie niszczy."
      seat:
        points: "Twoje karty na stole dają je od nowa na początku twojej rundy."
