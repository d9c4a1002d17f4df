# Falls, fire, poison, convalescence and magic items.
terms:
  fall: "fall; fell; plummet; plunge; (drop|tumble|topple) (#|off|down|from); falling damage"
  flying: |
    (while|whilst|was|is|when) (flying|gliding|airborne); (out of|from) the (sky|air); mid (air|flight); in flight; unknown height
  high_up: "(over|above|more than) # (feet|foot|ft); (very|really|way) high [up]; great height"
  ignite: |
    (catch|caught) (fire|alight|light|on fire); (see|check) (if|whether) @ (catch fire|catch on fire|ignite|burn|is set on fire|is set alight|goes up in flames)
    (does|do) @ [and @] catch [on] fire; ignite; fire save; (save|roll) (against|versus|for) [catching] fire
  burn: |
    (fire|burn|burning) damage; (keep|still) burning; burn (for|again|another|this); (flames|fire) (keep|do|does|burn|tick); roll the (burn|flames)
  smother: |
    stop [,] drop [,] and roll; drop and roll; (beat|pat|put) out the (flames|fire); smother; roll (on the ground|around); put (@|the fire|the flames) out
  douse: |
    douse; extinguish; (jump|dive|leap|wade) (in|into) (the|a) (water|river|lake|pool|pond|fountain|moat|trough|stream); (throw|pour|dump) [a bucket of] water
  poison: poison; venom; toxin; <poison_kind> (poison|venom|toxin)
  envenom: (poison|envenom) @
  poison_kind:
    deadly: deadly; lethal; fatal
    paralytic: paralytic; paralyzing; paralysing; paralysis
    other: (sleep|sleeping|sickening|weakening|mild|hallucinogenic|non lethal|nonlethal|nauseating|knockout|blinding) (poison|venom|toxin)
  potency: |
    (strength|potency|power) [of|is|'s] #; (poison|venom|toxin|antidote|paralytic|deadly) [of|at] #; # strength
  dose: "<size> [sized] (dose|dosage|poison|venom|paralytic|deadly|scorpion|spider|snake)"
  antidote: antidote; antivenom; antitoxin
  convalesce: |
    convalesce; convalescence; long term (healing|recovery); bed rest; recuperate; (week|weeks) (in bed|off|recovering|healing|resting|of rest)
    (rest|recover|heal|lie up|laid up|stay in bed) [up] for (a|the|#) week
  weeks:
    1: "# week"
    2: fortnight
    4: a month
  activate: activate; activation; (say|speak) the (command word|incantation)
  use_item: use; read; drink; drank; quaff; wave; zap; point; trigger; fire off; try; down; gulp; chug; swig
  item:
    wand: wand
    potion: potion; elixir
    scroll: scroll
    ring: ring
    rod: rod
    amulet: amulet
    orb: orb
    staff: (magic|magical|enchanted) staff; staff of
    item: (magic|magical) item; artifact; artefact; relic; talisman
  identify: identify; identification; identified; identifier; (work|figure) out what (it|the <item>) (is|does)
  fee: cost; price; fee; how much (xp|experience) (is|for|to|does|do|would); how long
loose: [burn, use_item, item, fee, weeks, high_up]
