"""The blog's own example."""

from tutor.features.sengoku.army import Army
from tutor.features.sengoku.formations import Formation

ATTACKER = Army(generals=(2,), infantry=18, ranged=4, cavalry=6)
DEFENDER = Army(generals=(1,), infantry=4, ranged=2, cavalry=8)
FORMATIONS = (Formation.ARROWHEAD, Formation.CRANES_WING)
DICE = (4, 3)
