"""The feel of the game. "Of speed" means as a share of the level's `speed`."""

TICK_RATE = 120  # ticks a second
TICK = 1 / TICK_RATE  # s
CHECK_EVERY = 12  # ticks between looks at the slow timers: pickups, gusts and ripening

HIGHEST_COMBO = 5  # the nth prize of a flight scores n times its points, up to this
CATCH_BONUS = 75  # points for each catch left under par, in a game with no miss
MISSES_FORGIVEN = 1  # with more, a game is not within par however few its catches
SPRING_BELOW = 3  # prizes: a flight that has taken this many doesn't spring back up
MOST_LIVES = 99
QUIETEST_BOUNCE = 25.0  # px/s: a softer touch is no event

# Bears
UNIT_MASS_RADIUS = 22.0  # px: a bear of this radius has mass 1
BIG_RADIUS = 30.0  # px: from here a bear breaks logs
CUB_RADIUS = 13.0  # px, at most
CUB_SCALE = 0.6  # of the first bear's radius
CUB_COLOUR = "#e8b878"
BIG_SCALE = 1.5  # of its radius, for a bear that grows
QUEUE_PERCHES = (-0.2, -0.45, 0.4)  # cap widths from its centre, behind the next to be served
COMPANION_FAN = (-1, 0.4, -0.4, 0.7, -0.7, 0)  # of a shot's vx, for each twin or cub beside it

# An owl with `hits`
OWL_POINTS = 10  # for each hit
OWL_CONTACT = 0.25  # s: a bear's touches that are closer together than this are one contact
OWL_PATIENCE = 2  # times the wait for ripening, after which it tires
OWL_SWOOP = 1.5  # of its own speed plus the level's: how fast a tired owl gets in the bear's way

# Things that fall
DROP_RADIUS = 18.0  # px
PICKUP_FALL = 0.25  # field heights a second
FRUIT_FALL = 0.4  # field heights a second
FRUIT_DRIFT = 0.3  # field widths a second, towards the mushroom

# The wind
FLATTEST_CLIMB = 0.35  # of speed: the least |vy| that a deflected bear keeps
GUST_WAIT = 8.0  # s without meeting the mushroom or a prize
GUST_REPEAT = 2.0  # s
GUST_SCATTER = 0.5  # of speed: gusts vary, so that one of them gets round a ledge
MOST_GUSTS = 5  # then the wind carries the bear back to the mushroom
LONGEST_FLIGHT = 2.2  # times the climb to the ceiling: the waits stretch to cover this

# Ripening
RIPEN_WAIT = 20.0  # s without a prize
RIPEN_WAIT_WHEN_FEW = 5.0  # s
FEW_PRIZES = 3  # "few" is this many,
FEW_SHARE = 0.2  # or this share of the level's, whichever is more
RIPEN_EVERY = 0.5  # s
FRUIT_SHARE = 0.5  # of a prize's points, rounded down, so that aiming pays better than waiting
