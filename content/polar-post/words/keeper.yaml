# Our words at a real table: on the printed pieces, for the keeper, and in corrections.

texts:
  en:
    box:
      track: {name: Stage track}
      marker: {name: Stage marker}
      vehicles: {name: Sledge}
    fields:
      scenario: {crew: Posties, vehicle: Sledge}
      vehicle: {passengers: Riding}
    keeper:
      team: {paths: "Put {piece} with the mailbags collected.", round: "Put the stage marker on {value}."}
      vehicle: {hold: "Put {piece} in the basket.", passengers: "Put {piece} on the sledge."}
    actions:
      mend_aboard: {name: A postie is riding, log: "Correction: {who} is riding."}
      mend_harbour: {name: The sledge's place}
      mend_hold: {name: An item in the basket, log: "Correction: {item} is in the basket."}
      mend_soundness: {name: The sledge's condition}
