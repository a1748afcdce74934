"""The processor time of the costliest links that we have found: python -m tests.benchmarks.bench_links

Each page is run whole, without a browser, in a fresh process that has opened only the page's plain address.
Links given as arguments are timed in place of the list.
"""

import logging
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from urllib.parse import parse_qsl

from tests.app import open_app, page_text

MOST_SECONDS = 2
_UNITS = ",".join(map(str, range(51, 91)))  # 40 different ones, which add up to 2,820
_SENGOKU = "&".join(
    f"{role}_infantry=999&{role}_ranged=999&{role}_cavalry=822&{role}_cps=99&{role}_units={_UNITS}"
    for role in ("attacker", "defender")
)
_CAPACITIES = (
    "capacity_harbour=44000&capacity_marsh=45000&capacity_delta=43000&capacity_dunes=40000"
    "&capacity_forest=45000&capacity_vale=45000&capacity_pass=35000&capacity_market=42000"
    "&capacity_hills=41000&capacity_pasture=39000&capacity_frontier=0"
)
_BATTLE = (
    "attacker=delhi&defender=vijayanagara&attackers=4&support=2&defenders=22&bystanders=19"
    "&attacker_cavalry=5&defender_cavalry=4&goal=control"
)
_QUARTER = ",".join(["event"] * 6 + ["invasion"] * 2)
LINKS = {
    "A long, hungry march with stores": (
        "/supply?view=campaign&infantry=100000&cavalry=5000&light_cavalry=20000&elephants=0&chariots=0"
        "&engines=0&celeritas=1&stores=1&celeritas_mp=6&several_areas=last&ambush_loss=1&rate_regular=100"
        f"&rounding=up&start=forest&goal=frontier&leftover_mp=enter&{_CAPACITIES}"
    ),
    "A million men for 24 turns": "/supply?infantry=1000000&cavalry=1000000&turns=24&stores=1&curve=squared",
    "Sengoku's best mix": f"/sengoku?view=strategy&rounds=2&half_moon=both&off_table=extend&{_SENGOKU}",
    "Mantua, face down": "/mantua?view=odds&attackers=1,2,3,4&defenders=1,x,x,x",
    "Timur": (
        "/odds?view=timur&mongols=12,0,0&units=6,10,20&cavalry=9&qasbah=mountain_passes,punjab,delhi"
        "&scores=9,9,9&resources=24,5,5&timur_roll=1234:56&switches=final_plunder"
    ),
    "Worth it?": f"/odds?view=worth&{_BATTLE}",
    "The dice": f"/odds?view=dice&{_BATTLE}&attacker_cavalry=10&defender_cavalry=0&roll=3456:23",
    "Plunder": "/odds?view=plunder&space=delhi&invaders=12&garrison=37&tokens=10&treasury=24&troops=32",
    "The deck": "/cards?view=deck&seen="
    + "".join(f"{_QUARTER},succession_{n}," for n in (1, 2, 3))
    + "timur",
    "Can I?": "/rulings?view=can&who=bahmani&action=attack",
}


def seconds_for(link):
    logging.disable(logging.WARNING)  # Streamlit warns of each run without a server
    route, _, query = link.partition("?")
    open_app(route)
    start = time.process_time()
    app = open_app(route, dict(parse_qsl(query)))
    spent = time.process_time() - start
    assert "was ignored" not in page_text(app), page_text(app)
    return spent


def main():
    print(f"| Link | Processor time | Under {MOST_SECONDS} s |\n|---|---|---|")
    links = {link: link for link in sys.argv[1:]} or LINKS
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        for name, spent in zip(links, fresh.map(seconds_for, links.values()), strict=True):
            print(f"| {name} | {spent:.2f} s | {'yes' if spent < MOST_SECONDS else 'NO'} |", flush=True)


if __name__ == "__main__":
    main()
