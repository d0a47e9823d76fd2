# Icons and colours, for the app and for print.

looks:
  set: {icon: snowflake, colour: teal}

  abilities.digging: {icon: shovel, colour: brown}
  abilities.first_aid: {icon: heart-pulse, colour: pink}
  abilities.mending: {icon: hammer, colour: orange}
  abilities.mushing: {icon: dog, colour: blue}
  abilities.tracking: {icon: paw-print, colour: teal}

  vehicles.snowflake: {icon: snowflake, colour: grey}

  locations.birch_wood: {icon: trees, colour: green}
  locations.blue_cave: {icon: gem, colour: blue}
  locations.frozen_lake: {icon: ice-skate, colour: teal}
  locations.northlight: {icon: sparkles, colour: purple}
  locations.post_office: {icon: mailbox, colour: red}
  locations.reindeer_camp: {icon: tent, colour: brown}
  locations.windy_pass: {icon: mountain-snow, colour: grey}

  situations.biting_frost: {icon: thermometer-snowflake}
  situations.blizzard: {icon: cloud-snow}
  situations.buried_postbox: {icon: mailbox}
  situations.cocoa_flask: {icon: coffee}
  situations.doctors_parcel: {icon: briefcase-medical}
  situations.dog_biscuits: {icon: bone}
  situations.flying_postcards: {icon: wind}
  situations.grannys_knots: {icon: spool}
  situations.herders_parcels: {icon: package}
  situations.mushing_lesson: {icon: dog}
  situations.old_telescope: {icon: telescope}
  situations.piano_parcel: {icon: piano}
  situations.playful_fox: {icon: paw-print}
  situations.school_letters: {icon: mail}
  situations.sleepy_bear: {icon: panda}
  situations.snow_shovel: {icon: shovel}
  situations.snowdrift: {icon: mountain-snow}
  situations.snowshoes: {icon: footprints}
  situations.snug_igloo: {icon: dome}
  situations.tangled_harness: {icon: lasso}
  situations.thin_ice: {icon: snowflake}
  situations.torn_sack: {icon: scissors}
  situations.wobbly_bridge: {icon: bridge}
