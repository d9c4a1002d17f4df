# The order of a fight, and what holds for a whole scene.
terms:
  leading:
    first: first; ambush; jump; surprise; get the drop on; start; open
    with: same (initiative|card|turn|time|count) [as]; (share|shares|sharing) [the|his|her|its|their|an|one] (initiative|card|turn); (go|act) (with|on|alongside|together)
  lighting:
    dark: |
      [pitch|totally|completely|utterly|fully] (dark|black); [total|complete|utter|pitch|full|magical] (darkness|blackness)
      unlit; no light [at all]; lights out; night; nightfall; moonless; lightless; pitch-black; pitch-dark
      (torch|torches|lantern|lamp|candle|light|fire) (out|goes out|is out|are out|dies)
    dim: |
      [very|fairly|quite] (dim|gloomy|murky|shadowy|foggy|misty|smoky); dimly lit; (poorly|badly|barely|half) lit
      (dim|poor|low|bad|half|faint|weak|failing) (light|lighting|visibility); half-light; gloom; dusk; twilight; shadows
      candlelight; moonlight; starlight; fog; mist; smoke; near (dark|darkness); semi-darkness
    bright: |
      (bright|good|normal|full|plenty of|decent|clear) (light|lighting|visibility|daylight); (well|brightly) lit; well-lit
      bright; lit; light; daylight; sunlight; torchlight; lamplight; broad daylight; lights (on|up); dawn; no longer dark
      not dark
ordinary: [leading, lighting]
