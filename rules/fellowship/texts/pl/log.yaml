# Zapis gry i przegląd zasad. Nie znamy rodzaju ani liczby nazw kart, więc zdania obchodzą się bez odmiany.
texts:
  pl:
    events:
      round_began: {log: "— Runda {round}: {player} —"}
      drew: {log: "{player} dobiera {cards} {cards|kartę|karty|kart}."}
      bought: {log: "{player} zagrywa: {card} [{price or za darmo}]."}
      invoked: {log: "{caster} rzuca: {card} [{price or za darmo}]."}
      aimed: {log: "Cel karty {card}: {target}."}
      attached: {log: "Do karty {bearer} dołącza: {item}."}
      tapped: {log: "{player} przekręca kartę {card}."}
      used: {log: "{player} używa karty {card}."}
      adventure_began: {log: "{player} rozpoczyna przygodę {adventure}."}
      arrived: {log: "{who} → {place}."}
      destroyed: {log: "Karta {card} zostaje zniszczona."}
      fight_began: {log: "{player} atakuje w lokacji {place}: {enemies}."}
      hid: {log: "{hero} wymyka się z walki."}
      pitted: {log: "{hero} kontra {enemy}."}
      swung: {log: "Cios: {striker} → {target}, atak {attack explained}."}
      blasted: {log: "Cios: czary → {target}, siła {force}."}
      struck: {log: "· Siła {force} przeciw atakowi {attack explained} i ŻW {life explained}."}
      warded: {log: "· Osłona odejmuje {ward explained}."}
      missed: {log: "· Pudło."}
      dodged: {log: "· {hero} robi unik."}
      withstood: {log: "· Trafienie, ale bez skutku."}
      wounded: {log: "Rana: {target}."}
      poisoned: {log: "Trucizna: {hero} bez leczenia zginie na koniec następnej rundy swojego gracza."}
      succumbed: {log: "{hero} ginie od trucizny."}
      raided: {log: "{hero} rusza do kontrataku. Cel: {enemy}."}
      healed: {log: "Rana uleczona: {who}."}
      fight_ended: {log: Koniec walki.}
      closing_began: {log: "{player} zaraz zamknie przygodę."}
      foiled: {log: "{player} nie zamyka przygody, a karta {card} trafia pod talię."}
      triumphed: {log: "{player} kończy przygodę {adventure}."}
      time_ran_out: {log: Ostatnia runda dobiegła końca.}

    phases:
      placing:
        name: "1: Wystaw lokacje"
        text: "Lokacje: wystaw najwyżej trzy siedliska mocy bez płacenia, a inne lokacje za ich koszt."
      recruiting:
        name: "2: Sprowadź bohaterów i wyrusz"
        text: "Bohaterowie: sprowadź ich do karczmy, rozpocznij przygodę i wysyłaj kolejnych."
      equipping:
        name: "3: Wyposaż bohaterów"
        text: "Ekwipowanie: dołącz ekwipunek i towarzyszy."
      ambush:
        name: "4: Twoi wrogowie mogą przybyć i zaatakować"
        text: "Wrogowie: przeciwnicy po kolei mogą ich wystawiać, wyposażać, przekręcać i nasyłać na twoich bohaterów."
      defence:
        name: "4: Zajmij się drużyną"
        text: "Obrona: możesz zająć się drużyną."
      travel:
        name: "5: Wędruj po ścieżce"
        text: "Wędrówka: każdy twój bohater i wróg na ścieżce może przejść o jedną lokację."
      summary:
        name: "6: Odłóż kartę albo zachowaj wszystkie"
        text: "Podsumowanie: możesz odłożyć jedną kartę pod talię, po czym uzupełniasz rękę do {scenario.hand_size}."
      response:
        name: Możesz odpowiedzieć
        text: Każdy, kto ma kartę na ręce, dostaje jedną okazję i może zagrać dowolnie wiele odpowiedzi.

    procedures:
      gather_attackers: {text: "Właściciel wrogów wybiera, którzy z nich atakują. Łotr może się wymknąć."}
      assign_enemies:
        text: >-
          Obrońca przydziela każdemu wrogowi bohatera i tak ustala kolejność ciosów. Nikt nie bierze drugiego, póki nie walczą wszyscy, którzy mogą.
          Wojownik walczy z dwoma naraz, a kawaler z trzema; dalsi wrogowie dokładają swój atak do jednego z ciosów.
      prepare_fighters:
        text: >-
          Każda istota wybiera broń. Przy ataku magicznym lub kombinowanym dzieli też swoją moc, punkt za punkt, między atak i ŻW.
          W magicznym ta część mocy zastępuje atak z karty, a w kombinowanym go powiększa. Reszta w obu podnosi ŻW.
      exchange_blows:
        text: >-
          Cios trafia, gdy przewyższa atak celu. Rani, gdy przewyższa też jego ŻW, a niszczy, gdy sięga podwojonej ŻW.
          Rana zmniejsza atak o połowę, z zaokrągleniem w górę. Bohater, który przeżył, oddaje cios.
      strike_with_spells: {text: Czary bojowe wymierzone w jednego wroga uderzają go razem i nie dostają odpowiedzi.}
      counterattack: {text: "Bohaterowie z kontratakiem mogą w dowolnej kolejności uderzyć po jednym napastniku, a ten oddaje cios."}
      dismiss_survivors: {text: Właściciel wrogów zostawia albo niszczy każdego z ocalałych.}

    overview:
      goal:
        name: Cel
        text: >-
          Ukończ swoją przygodę przed innymi. Pięć jej pierwszych kart musi leżeć na stole, obojętne z czyjej ręki, a twoi bohaterowie muszą
          odwiedzić obie jej lokacje. Wtedy zagraj kartę zamykającą. Gdy każdy rozegra {scenario.rounds} {scenario.rounds|rundę|rundy|rund}, jest remis.
      setup:
        name: Przygotowanie
        text: Każdy ciągnie {scenario.first_draw} {scenario.first_draw|kartę|karty|kart}, zatrzymuje {scenario.hand_size}, a resztę wkłada pod talię.
      points:
        name: Punkty
        text: >-
          Na początku twojej rundy karty na stole dają ci punkty przygody i moc. Tym, czego nie wydasz, zapłacisz za wrogów i odpowiedzi
          w cudzych rundach. Kolor w koszcie wymaga mocy tego koloru, a „dowolny” to jakikolwiek punkt.
          Za czary i dary płaci własną mocą ten, kto ich używa.
      round: {name: Twoja runda}
      party:
        name: Drużyna
        text: >-
          Masz najwyżej pięciu bohaterów na ścieżce i dziesięciu na stole. W drużynie mieści się dwoje jednej profesji, przy czym kapłani, druidzi
          i szamani liczą się razem. Kapłan Trzynastu Kamieni nie pójdzie z szamanem ani z Kapłanem Natury. Bohater imienny zjawia się raz.
          Przed wyruszeniem nie zagrywasz wydarzeń, czarów ani darów.
      fights: {name: Walka}
      magic:
        name: Czary i dary
        text: >-
          Nieprzekręcony mag rzuca czary z dowolnego miejsca ścieżki, a kapłan, druid lub szaman tak samo używa darów, każdy ze swoich domen.
          Na bojowe i obronne jest czas przed ciosami, gdy ktoś atakuje twoich bohaterów; na inne zawsze.
          W jednej walce bohater rzuca ich najwyżej tyle, ile punktów mocy ma na karcie, nawet z medytacją.
          Czar bojowy uderza napastnika albo dokłada swoją siłę do ciosów jednego bohatera, który się broni lub kontratakuje.
      tapping:
        name: Przekręcanie
        text: >-
          Karty przekręcasz w swoich fazach Ekwipowania, Obrony i Wędrówki oraz wtedy, gdy ktoś atakuje twoich bohaterów; Wczesne przekręcanie
          zamienia Wędrówkę na fazę Bohaterów. Swoich wrogów przekręcasz też wtedy, gdy wolno ci nimi atakować. Kto walczy, czeka do końca walki.
          Przekręcona karta daje swoją zdolność przekręcenia, ale do twojej następnej rundy nie walczy, nie wędruje i nie czaruje.
      abilities:
        name: Zdolności
        text: >-
          Latający wróg ma +3 do ataku przeciw bohaterowi, który nie lata i nie zna walki z latającymi, a w wariancie Niski lot +2.
          Szósty zmysł daje pierwszy cios. Selektywny atak sam wybiera bohatera. Po szybkim ataku wróg znika, więc nie dosięgnie go
          ani oddany cios, ani czar bojowy, ani kontratak. Kogo zrani zatruta broń, ten bez leczenia ginie na koniec następnej rundy
          swojego gracza. Regeneracja goi ranę na początku rundy właściciela. Medytacja podwaja moc na czary i dary.
          Zwiadowca unika pierwszego trafienia w każdej walce. Oburęczni walczą dwiema broniami.
      actions: {name: Akcje}
