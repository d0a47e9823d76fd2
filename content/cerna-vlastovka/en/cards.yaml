# The cards of the ordinary deck in English.
texts:
  en:
    situations:
      # Path cards
      mapa_z_vraku:
        name: Map from the Wreck
        text: The chest has rusted shut, but the map inside is dry.
      dohoda_s_paseraky:
        name: Deal with the Smugglers
        text: They will show you a secret strait, once you agree on how many biscuits.
      hvezdna_obloha:
        name: Starry Sky
        text: Find the Swallow among the stars, and you will never be lost.
      strazce_majaku:
        name: Lighthouse Keeper
        text: He knows every shoal, but his bad back has put him off chatting.
      velrybi_mlade:
        name: Baby Whale
        text: Free it from the net, and its mother will lead you through the rocks.
      kupecky_prevlek:
        name: Merchant Disguise
        text: Fresh paint, false beards, and not a word about pirates!
      morska_jeskyne:
        name: Sea Cave
        text: It runs right through the island. Lower the mast and mind your heads!
      prastara_zelva:
        name: Ancient Turtle
        text: She will gladly tell you the way. She just talks very… very… slowly.
      postovni_albatros:
        name: Mail Albatross
        text: Once its wing is better, it will fly ahead and show you the way.
      rezava_vrata:
        name: Rusty Gates
        text: Nobody guards the old canal. It has been stuck shut for a hundred years.
      pisen_morskych_panen:
        name: Mermaids' Song
        text: Each verse is a piece of the way, but the singers have sore throats.
      admiraluv_denik:
        name: Admiral's Diary
        text: It says where tomorrow's patrols will be. And what was for lunch.
      teply_proud:
        name: Warm Current
        text: Find it, and it will carry you like a river.
      nocni_plachty:
        name: Night Sails
        text: Sew sails as black as the dark, and nobody will see you.
      rybarska_svatba:
        name: Fishermen's Wedding
        text: Among a hundred boats hung with flowers, who would notice one pirate ship?
      stezka_svetlusek:
        name: Firefly Trail
        text: It leads straight through the thicket. Bring something for the bites.
      brod_za_odlivu:
        name: Low-Tide Crossing
        text: The water is falling. While this card is urgent, it takes 3 effort less.
      vzkaz_v_lahvi:
        name: Message in a Bottle
        text: Who can it be from? When you resolve it, one new situation arrives.

      # Opportunities
      mosazny_dalekohled:
        name: Brass Spyglass
        text: Give it a polish, and the horizon is at your fingertips.
      truhlicka_s_naradim:
        name: Tool Chest
        text: A hammer, a saw and nails, some of them even straight.
      skola_kormidelniku:
        name: Steering School
        text: Port is left and starboard is right. The rest is easy.
      babiccin_herbar:
        name: Granny's Herb Book
        text: Read it, and you will never mistake a nettle for a dock leaf again.
      vyhlidka_v_korune:
        name: Treetop Lookout
        text: A few planks and a rope ladder, and you can see to the end of the world.
      pristavni_osetrovna:
        name: Harbour Sickbay
        text: Find some beds and patch the roof, and the patients will be snug.
      lodni_dilna:
        name: Ship's Workshop
        text: The old carpenter will let you have it, if you listen to his stories.
      kouzelny_kompas:
        name: Magic Compass
        text: While someone on deck carries it, the ship can sail anywhere in one go.
      kapitansky_klobouk:
        name: Captain's Hat
        text: It commands such respect that nothing harms whoever carries it.
      lecivy_pramen:
        name: Healing Spring
        text: Once resolved, it makes every character here one step better each morning.

      # Threats
      horecka_v_tabore:
        name: Fever in the Camp
        text: Hot foreheads and chattering teeth. Who has the honey and lemon?
      cerna_boure:
        name: Black Storm
        text: Tie down everything that moves. The cook too!
      padajici_kokosy:
        name: Falling Coconuts
        text: One puff of wind, and down they come. Bonk! What a bump.
      mrzuty_krokodyl:
        name: Grumpy Crocodile
        text: He is not mean, he just has toothache. Help him, and he gives you a lift. You gain 4 effort.
      ztrouchnivele_molo:
        name: Rotten Jetty
        text: It creaks, it sways, and it only stays up out of habit.
      kralovska_hlidka:
        name: Royal Patrol
        text: Halt, in the king's name! The ship may not sail here, but you can walk in. While the patrol is on the map, you cannot escape.
      hrava_chobotnice:
        name: Playful Octopus
        text: It wants to play with the anchor. The ship may not sail from here, not even to safety.
      protivitr:
        name: Headwind
        text: It blows right up your nose. Sailing anywhere takes 1 effort more.
      hladovi_racci:
        name: Hungry Gulls
        text: They steal breakfast! If they are still on the map in the morning, you lose 2 effort.
      zlodejska_opice:
        name: Thieving Monkey
        text: When it expires, it also steals the path card that you won last.

    events:
      racci_hoduji:
        log: The gulls have eaten your breakfast. You have 2 effort less today.
      opice_krade:
        log: The monkey grins from a palm tree, waving your card {karta}. That one is gone!
