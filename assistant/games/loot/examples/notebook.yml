# What takes a slot here, though other games keep a counter of it.
parts:
  carried_thing: torch; candle; potion; healing potion; ration; spike; gem
  carried_things: torches; candles; potions; healing potions; rations; spikes
examples:
  stow: |
    {who} (picks up|finds|buys|gets|takes|has|loots) a {carried_thing}
    {who} (picks up|finds|gets|receives) a {carried_thing}
    {who} (has|finds|buys|carries|gets) # {carried_things}
    {who} has # {carried_things}
    {who} has (# potions|# healing potions|# rations|# torches)
    (give {name}|{name} gives {name}|{name} hands {name}) (a {carried_thing}|# {carried_things})
  discard: |
    {who} (drinks|uses up|loses|drops) a (potion|healing potion)
    {who} (drinks|uses up) a (potion|healing potion)
    {who} (uses up|loses|drops) a {carried_thing}
  counter: |
    {who} (gives|hands|passes|pays) {name} # (gold|silver|coins)
    (he|she) (gives|hands|lends) {name} # (gold|silver)
    {who} (has found|has earned|finds|gets|picks up) # (gold|silver|coins)
