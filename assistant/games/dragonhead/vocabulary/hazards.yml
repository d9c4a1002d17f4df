# Falls, fire, poison and magic items.
names:
  item:
    wand:
    potion: elixir; philtre; draught
    scroll:
    ring:
    rod:
    amulet:
    orb:
terms:
  flying: |
    (while|whilst|was|is|when) (flying|gliding|airborne); (out of|from) the (sky|air); mid (air|flight); in flight; unknown height
  high_up: "(over|above|more than) # (feet|foot|ft); (very|really|way) high [up]; great height"
  whether: if; whether; does @; do @; did @; will @; save; check; roll; might; may; avoid; test; luck; ?
  douse: douse; extinguish; water; river; lake; pool; pond; fountain; moat; trough; stream; bucket; sea; canal
  poison_kind:
    deadly: deadly; lethal; fatal
    paralytic: paralytic; paralyzing; paralysing; paralysis
    other: sleep; sickening; weakening; mild; hallucinogenic; non lethal; nonlethal; nauseating; knockout; blinding
  dose: dose; dosage
loose: [whether, douse, poison_kind, high_up]
