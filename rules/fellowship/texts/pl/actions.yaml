# Ruchy, odmowy i pytania. Nazwy kart wstawiamy w mianowniku, stąd zwroty w rodzaju „karta {card}”.
texts:
  pl:
    actions:
      pass:
        name: Pas
        text: Nie robisz już nic w tej fazie ani w tej chwili na odpowiedź.
      decline:
        name: Pas do końca rundy
        text: Gra zapyta cię potem tylko przy ataku na ciebie i przy karcie zamykającej.
        refusals: {more_to_come: Nie ma z czego rezygnować. Wystarczy spasować.}
      bury:
        name: Odłóż kartę pod talię
        text: To kończy fazę. Potem dobierasz tyle, by mieć {scenario.hand_size} {scenario.hand_size|kartę|karty|kart}.
        log: "{me} odkłada kartę pod talię."
        refusals: {in_hand: "Nie masz na ręce karty {card}."}
      place:
        name: Wystaw lokację
        text: Trafia na koniec ścieżki, a jeśli należy do twojej przygody, w dowolne jej miejsce.
        label: "{location} [{price or za darmo}]"
        refusals:
          in_hand: Nie masz na ręce karty {location}.
          three_seats: W tej rundzie nie wolno ci już wystawić więcej siedlisk mocy.
          payable: "Nie stać cię na kartę {location}: {price}."
      recruit:
        name: Wystaw bohatera
        text: Bohater przychodzi do twojej karczmy.
        label: "{hero} [{price or za darmo}]"
        refusals:
          in_hand: Nie masz na ręce karty {hero}.
          first_time: "{hero} to postać imienna i drugi raz się nie pojawi."
          room: Na stole nie ma już miejsca na twoich bohaterów.
          payable: "Nie stać cię na kartę {hero}: {price}."
      set_out:
        name: Rozpocznij przygodę
        text: Gdy lokacja otwierająca leży na ścieżce, od trzech do pięciu bohaterów rusza z karczmy na jej początek.
        refusals:
          not_started: Twoja przygoda już trwa.
          opened: Lokacji otwierającej twojej przygody nie ma jeszcze na ścieżce.
          three_heroes: W karczmie potrzebujesz trojga bohaterów, którzy mogą stworzyć drużynę.
      send:
        name: Wyślij bohatera
        text: Po rozpoczęciu przygody bohater rusza z karczmy na początek ścieżki.
        refusals:
          started: Najpierw rozpocznij przygodę.
          in_inn: "{hero} nie siedzi w twojej karczmie."
          untapped: Karta {hero} jest przekręcona.
          room: Twoja drużyna jest pełna.
          profession: W drużynie nie ma miejsca na kolejną postać tej profesji.
          peace: "{hero} nie zniesie kogoś z twojej drużyny."
      equip:
        name: Dołącz
        text: Twoja istota dostaje ekwipunek albo bohater towarzysza. W cudzej rundzie wyposażasz tylko swoich wrogów.
        label: "{item} → {bearer} [{price or za darmo}]"
        refusals:
          in_hand: Nie masz na ręce karty {item}.
          own: Do karty {bearer} nie możesz teraz niczego dołączyć.
          hero_only: Towarzysza może mieć tylko bohater.
          payable: "Nie stać cię na kartę {item}: {price}."
      summon:
        name: Wystaw wroga
        text: W czwartej fazie innego gracza kładziesz go w dowolnej lokacji na ścieżce.
        label: "{enemy} [{price or za darmo}]"
        refusals:
          in_hand: Nie masz na ręce karty {enemy}.
          path: Ścieżki jeszcze nie ma.
          payable: "Nie stać cię na kartę {enemy}: {price}."
      attack:
        name: Atakuj w lokacji
        text: Wybrani wrogowie z jednej lokacji napadają tam na bohaterów gracza, którego runda trwa. Każdy raz na rundę.
        refusals:
          enemies: W lokacji {place} nie masz żadnego wroga.
          ready: Żaden twój wróg w lokacji {place} nie ma teraz kogo zaatakować.
      play:
        name: Zagraj wydarzenie lub efekt
        text: Efekt nic nie kosztuje i można go zagrać zawsze. Wydarzenie wymaga rozpoczętej przygody.
        label: "{card} [{price or za darmo}]"
        refusals:
          in_hand: Nie masz na ręce karty {card}.
          sort: Kartę {card} zagrywa się inną akcją.
          started: Najpierw rozpocznij przygodę.
          timely: Kartę {card} możesz zagrać tylko we własnej rundzie.
          payable: "Nie stać cię na kartę {card}: {price}."
          target: Karty {card} nie ma na kogo zagrać.
      cast:
        name: Rzuć czar lub użyj daru
        text: Mag na ścieżce rzuca czar, a duchowny używa daru, tylko ze swoich domen i z własnej mocy.
        label: "{card} ← {caster} [{price or za darmo}]"
        refusals:
          in_hand: Nie masz na ręce karty {card}.
          started: Najpierw rozpocznij przygodę.
          timely: Karty {card} możesz użyć tylko wtedy, gdy ktoś atakuje twoich bohaterów.
          on_path: "{caster} nie wędruje z twoją drużyną."
          trained: Czary są dla magów, a dary dla kapłanów, druidów i szamanów.
          domain: "{caster} nie zna domeny karty {card}."
          untapped: Karta {caster} jest przekręcona.
          breath: "{caster} nic więcej w tej walce nie rzuci."
          payable: "{caster} ma za mało mocy na kartę {card}: {price}."
          target: Karty {card} nie ma na kogo rzucić.
      tap:
        name: Przekręć
        text: Karta uruchamia zdolność przekręcenia i do twojej następnej rundy nie robi nic innego.
        refusals:
          on_table: "{card} nie należy do twoich kart na stole."
          able: Karta {card} nie ma zdolności przekręcenia.
          timely: W tej fazie nie wolno przekręcać kart.
          not_fighting: Karta {card} właśnie walczy. Przekręcisz ją po walce.
          untapped: Karta {card} albo istota, która ją niesie, jest przekręcona.
          target: Karty {card} nie ma na kim użyć.
      use:
        name: Użyj zdolności
        text: Karta na stole robi to, co obiecuje jej tekst, raz na rundę.
        refusals:
          on_table: "{card} nie należy do twoich kart na stole."
          able: Karta {card} nie ma takiej zdolności.
          timely: Karty {card} możesz użyć tylko we własnej rundzie.
          untapped: Karta {card} albo istota, która ją niesie, jest przekręcona.
          once: Karta {card} była już użyta od początku twojej rundy.
          target: Karty {card} nie ma na kim użyć.
      heal:
        name: Ulecz
        text: Raz w twojej rundzie karta z leczeniem zdejmuje ranę i truciznę z twojej istoty w tym samym miejscu.
        label: "{patient} ← {healer}"
        refusals:
          own_round: Leczyć możesz tylko we własnej rundzie.
          wounded: "{patient} nie należy do twoich rannych istot."
          on_table: "{healer} nie należy do twoich kart na stole."
          together: Karty {healer} i {patient} nie są w tym samym miejscu.
          able: Karta {healer} nie leczy.
          untapped: Karta {healer} albo istota, która ją niesie, jest przekręcona.
          once: Karta {healer} była już w tej rundzie użyta.
      march:
        name: Przesuń grupę
        text: Wszyscy twoi bohaterowie z jednej lokacji idą do sąsiedniej.
        refusals:
          group: W lokacji {start} nie masz bohatera, który może jeszcze wędrować.
          neighbour: Lokacje {start} i {to} nie sąsiadują ze sobą.
      travel:
        name: Przesuń jedną istotę
        text: Jeden twój bohater albo wróg idzie do sąsiedniej lokacji.
        refusals:
          on_path: "{who} nie należy do twoich istot na ścieżce."
          untapped: Karta {who} jest przekręcona.
          once: Karta {who} już się w tej rundzie ruszyła.
          neighbour: Lokacja {to} nie sąsiaduje z tą, w której leży karta {who}.
      close:
        name: Zamknij przygodę
        text: Wygrywasz, chyba że czyjaś odpowiedź usunie jedną z pięciu kart albo twojego ostatniego bohatera.
        label: "{card} [{price or za darmo}]"
        refusals:
          in_hand: Nie masz na ręce karty {card}.
          own: Karta {card} nie zamyka twojej przygody.
          on_path: Potrzebujesz bohatera na ścieżce.
          visited: Twoja drużyna nie odwiedziła jeszcze obu lokacji przygody.
          complete: Nie wszystkie pozostałe karty twojej przygody leżą na stole.
          payable: "Nie stać cię na kartę {card}: {price}."

    questions:
      first_hand: {text: "Którą kartę odkładasz pod talię? Zostało do odłożenia: {left}."}
      which_colour: {text: "Który kolor wydajesz?"}
      which_caster: {text: "Kto wydaje punkt ({colour})?"}
      who_goes: {text: "Kto wyrusza?"}
      who_else_goes: {text: "Czy wyrusza ktoś jeszcze?"}
      where_on_path: {text: "Przed którą lokacją kładziesz kartę {location}? Jeśli przed żadną, trafi na koniec."}
      where_to_lurk: {text: "Gdzie kładziesz kartę {enemy}?"}
      whom: {text: "{card}: na kogo?"}
      where_to_strike: {text: "{card} uderza wroga z siłą {force} albo dodaje ją do ataku bohatera. Kogo wybierasz?"}
      who_attacks: {text: "Który wróg atakuje?"}
      who_else_attacks: {text: "Czy atakuje jeszcze któryś?"}
      who_hides: {text: "Czy któryś łotr wymyka się z tej walki?"}
      whom_to_attack: {text: "{enemy}: kogo atakuje?"}
      which_enemy_next: {text: "Z którym wrogiem walczysz teraz?"}
      who_takes: {text: "{enemy}: kto przyjmuje ten atak?"}
      add_to: {text: "{enemy}: do czyjego ciosu się dołącza?"}
      which_weapon: {text: "{who}: którą bronią walczy?"}
      split_power: {text: "{who} ma {power} {power|punkt|punkty|punktów} mocy. Ile idzie w atak? Reszta pójdzie w ŻW."}
      whom_to_strike: {text: "Kogo uderza {hero}?"}
      who_raids_next: {text: "Kto teraz kontratakuje? Jeśli nikt, kontratak się kończy."}
      whom_to_raid: {text: "Czy {hero} kontratakuje, i kogo?"}
      dismiss: {text: "Czy niszczysz któregoś z ocalałych? Jeśli nie, reszta zostaje na miejscu."}
