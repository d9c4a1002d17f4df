# Weapons, armor and spells, and the figures that they are given with.
names:
  arms: |
    sword; longsword; shortsword; greatsword; broadsword; rapier; scimitar; sabre; saber; cutlass; falchion; axe; battleaxe; greataxe
    handaxe; hatchet; hammer; warhammer; maul; mace; club; cudgel; flail; morningstar; spear; pike; halberd; glaive; trident; lance
    staff; quarterstaff; dagger; dirk; knife; sickle; whip; bow; longbow; shortbow; crossbow; sling; javelin; pistol; musket; weapon
  weapon:
    crossbow: xbow
terms:
  armor_name: |
    armor; armour; mail; chainmail; chain; plate; platemail; breastplate; cuirass; hauberk; leather; leathers; gambeson; brigandine
    jerkin; hide; scale; shirt; splint
  shield_name: shield; buckler; targe
  helmet_name: helmet; helm; coif; cap
  hit_score: "hit [score] [of|is|to|on] [#]; [#] to hit"
  move_penalty: "(move|movement) penalty [of|is] [minus] [#]; move minus #; hinders [#]"
  rating: "(armor|armour|shield|rating) [value|rating] [of|is] [#]"
  aspect:
    rng: "(rng|range) [of|is|to] [#]"
    rld: "(rld|reload) [of|is|to] [#]"
    ammo: "ammo #"
    reach: reach [#]
    burst: burst %
    blast: "blast #"
    cone: "cone #"
    poison: "(poison|venom) #"
    time: "[casting] time #"
    dur: "(dur|duration) #"
    dur enc: (dur|duration) (enc|encounter); lasts (an|the|one) encounter
    dur conc: (dur|duration) (conc|concentration)
    save: save
    def: def
    hd: hd; half (defence|defense)
    nd: nd; no (defence|defense)
    bal: bal; balanced
    2hds: 2hds; two handed
    1shot: 1shot; one shot; single use
    bastard: bastard
    close: close
    silvered: silvered
    heals: heals; healing
    scar: scar aspect; scarring
    fire: fire aspect
    cold: cold aspect
    elec: elec
    grapple: grapple aspect
  learning:
    spell: spell; cast; memorize; memorise; prayer; cantrip; spellbook; scroll; power
    skill: skill; trained; speak; language; proficient; proficiency; expert; good at
    class: class; multiclass; calling; level (of|in)
  erasing: remove; delete; erase; strike; (take|cross) off; no longer; swap; replace; get rid of; for good; drop
  mundane: fighter; warrior; warlord; thief; rogue; barbarian; knight; scout; soldier; dwarf; halfling; monk; archer; assassin
loose: [armor_name, shield_name, helmet_name, hit_score, move_penalty, rating, aspect, learning, erasing, mundane]
