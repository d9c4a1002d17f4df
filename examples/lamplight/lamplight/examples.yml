parts:
  roll: check; test; roll
  burning: burning oil; and burns [some] oil; and turns up the lamp
examples:
  check: |
    {who} makes a <knack> {roll} [{burning}]
    {who}, (give me|make|roll) a <knack> {roll}
    {who} (rolls|tests) <knack> [{burning}]
    {who} (burns oil|turns up the lamp) (on|for) a <knack> {roll}
    (give me|I need|let's have) a <knack> {roll} [from {who}]
    <knack> {roll} [for {who}]
    {who} makes a (check|test)
    {who} rolled # and # (for|on) <knack>
  fright: |
    {who} (takes|suffers|took) {n} [dread]
    {group} (take|suffer) {n} dread
    {who} (takes|suffers) [some] dread
    {who} takes {n} dread from the {thing}
  camp: |
    {who} (makes camp|camps|beds down) [for the night]
    {group} (make|pitch|set up) camp [here]
    (we|let's) (camp|make camp) [here|for the night]
chatter: |
  the oil in the {thing} smells of fish
  that took some nerve
  they pass an old camp
  a feeling of dread hangs over the {thing}
  she takes the {thing} and leaves
