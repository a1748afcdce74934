"""Each faction's Commands and Decrees, in rulebook order."""

from tutor.vijayanagara.commands.attack import ATTACK
from tutor.vijayanagara.commands.conscript import CONSCRIPT
from tutor.vijayanagara.commands.govern import GOVERN
from tutor.vijayanagara.commands.march import MARCH
from tutor.vijayanagara.commands.migrate import MIGRATE
from tutor.vijayanagara.commands.rally import RALLY
from tutor.vijayanagara.commands.rebel import REBEL
from tutor.vijayanagara.decrees.build import BUILD
from tutor.vijayanagara.decrees.campaign import CAMPAIGN
from tutor.vijayanagara.decrees.compel import COMPEL
from tutor.vijayanagara.decrees.conspire import CONSPIRE
from tutor.vijayanagara.decrees.demand_obedience import DEMAND_OBEDIENCE
from tutor.vijayanagara.decrees.income import COLLECT_TRIBUTE, TAX, TRADE
from tutor.vijayanagara.pieces import BAHMANI, DELHI, PLAYERS, VIJAYANAGARA

COMMANDS = {
    DELHI: (CONSCRIPT, MARCH, GOVERN, ATTACK),
    BAHMANI: (RALLY, MIGRATE, REBEL, ATTACK),
    VIJAYANAGARA: (RALLY, MIGRATE, REBEL, ATTACK),
}
DECREES = {
    DELHI: (COLLECT_TRIBUTE, CAMPAIGN, DEMAND_OBEDIENCE),
    BAHMANI: (TRADE, BUILD, CONSPIRE),
    VIJAYANAGARA: (TAX, BUILD, COMPEL),
}
ACTIONS_OF = {who: {action.name: action for action in COMMANDS[who] + DECREES[who]} for who in PLAYERS}
ACTIONS = {name: action for actions in ACTIONS_OF.values() for name, action in actions.items()}
