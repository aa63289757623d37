# `headline` is the effect at a glance, `text` says it in words, and `story` has no effect on play.
free-spaceport:
  name: Free Spaceport
  headline: '+ [spaceport]'
  text: One of your planets that can build gains a spaceport, with no cost or technology.
  story: The salesman swears it is airtight.
galactic-lottery:
  name: Galactic Lottery
  bonus: 15
  headline: '{bonus:+} [gold]'
  text: Add {bonus} gold to your stock.
  story: Nobody recalls buying the ticket.
neutron-star:
  name: Neutron Star
  bonus: 5
  headline: '{bonus:+} [speed]'
  text: One of your ships has {bonus} more movement {bonus|point|points} for one move.
  story: Fall close, hold tight, let go.
supernova:
  name: Supernova
  headline: '[unrevealed] → [planet]'
  text: Reveal any one unknown system in full.
  story: For one night, the dark has no secrets.
vanished-black-hole:
  name: Vanished Black Hole
  headline: '[black-hole] → [no-star]'
  text: Replace any one black hole with a blank star marker.
  story: Someone, somewhere, needed it more.
recovered-ship:
  name: Recovered Ship
  bonus: 1
  headline: '{bonus:+} [scout]'
  text: Place {bonus} {bonus|scout|scouts} from your reserve at your capital.
  story: The crew thinks it left this morning.
galactic-cup:
  name: Galactic Cup
  bonus: 1
  headline: '−{bonus} [unrest]'
  text: Shorten the unrest of one planet, or of your civilisation, by {bonus} {bonus|turn|turns}.
  story: The revolution can wait for the final.
symbiotic-life:
  name: Symbiotic Life
  bonus: 1
  headline: '{bonus:+} [adaptability]'
  text: >-
    Keep this card beside one of your planets. There, each step of adapting or growing takes {bonus}
    {bonus|turn|turns} less.
  story: It breathes for you. It asks so little.
great-discovery:
  name: Great Discovery
  bonus: 1
  headline: '{bonus:+} [technology]'
  text: Advance any one technology by {bonus} {bonus|level|levels}.
  story: It was a sign error all along.
unexpected-help:
  name: Unexpected Help
  bonus: 1
  headline: '{bonus:+} [defence]'
  text: One of your planets has {bonus} more defence for this turn.
  story: Unknown flags, friendly guns.
