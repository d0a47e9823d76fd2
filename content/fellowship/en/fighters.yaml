# The heroes and the enemies in English, with their lines in the log.

texts:
  en:
    heroes:
      borzywoj:
        name: Borzywoj of Zelin
        text: While he is on the path, your whole party has raid.
      paladyn:
        name: Paladin
        text: He has +2 attack against the undead and enemies of darkness.
      straznik_run: {name: Rune Warden}
      najemnik: {name: Mercenary}
      drwal:
        name: Woodcutter
        text: He has +1 attack against troops.
      jagna_dwa_ostrza:
        name: Jagna Two Blades
        text: "{_A shield is a waste of a hand._}"
      lowczyni: {name: Huntress}
      kieszonkowiec:
        name: Pickpocket
        text: Tap him to gain 1 adventure point.
      paser:
        name: Fence
        text: Your equipment costs 1 "any" point less.
      uczen_maga: {name: Mage's Apprentice}
      nekromantka:
        name: Necromancer
        text: Your undead have +1 life.
      mistrz_ambrozy:
        name: Master Ambrose
        text: "{_He is not asleep. He is concentrating._}"
      rektorka_ludmila:
        name: Rector Ludmila
        text: Your party may have one more hero of each profession.
      zielarka: {name: Herbalist}
      dobrawa:
        name: Dobrawa Wolfmother
        text: Beasts do not attack your heroes at her location.
      szaman_z_gor: {name: Mountain Shaman}
      kaplanka_gaju:
        name: Priestess of the Grove
        text: The heroes of your party cannot be poisoned.
      kaplan_kamieni: {name: Priest of the Stones}
      brat_idzi:
        name: Brother Giles
        text: Once a round, at any moment of an attack, give a defending hero +1 life until the fight ends.

    enemies:
      wataha_wilkow:
        name: Wolf Pack
        text: It has +1 attack for each other beast of yours at its location.
      niedzwiedz:
        name: Bear
        text: A wound does not lower its attack.
      krolowa_zmij: {name: Adder Queen}
      gryf: {name: Griffin}
      chmara_krukow: {name: Flock of Ravens}
      szkielety:
        name: Skeletons
        text: When destroyed, they go under your deck.
      upior:
        name: Wraith
        text: "{_Steel passes through it. It also passes through steel._}"
      wampir:
        name: Vampire
        text: When it wounds a hero, its own wound heals.
      troll: {name: Troll}
      golem:
        name: Golem
        text: It cannot travel.
      maruderzy:
        name: Marauders
        text: They have +2 attack against wounded heroes.
      skrytobojca: {name: Assassin}
      kusznicy: {name: Crossbowmen}
      herszt:
        name: Ringleader
        text: Your other human enemies at his location have +1 attack.
      poborca_myta:
        name: Toll Collector
        text: Tap him to take 1 adventure point from each rival who has any, and has a hero at his location.

    events:
      zarobek: {log: "{player} gains {points} adventure {points|point|points}."}
      odtrutka: {log: "{hero} resists the poison."}
      pod_talie: {log: "The bones gather themselves up. {player} puts them under the deck."}
      myto: {log: "{payer} pays {player} a toll of 1 adventure point."}
