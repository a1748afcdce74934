"""Work out every figure of the strategy guides again, and write content/strategy/figures.json."""

import argparse
import json

from tests.benchmarks.strategy import events, exact, observed, trials
from tutor.features.strategy.figures import FILE

PARTS = {"exact": exact, "observed": observed, "judged": events, "tested": trials}


def write(parts):
    """Write a figure to a line, so that a change is easy to read."""
    blocks = (
        f'"{basis}": {{\n'
        + ",\n".join(f'  "{name}": {json.dumps(part[name])}' for name in sorted(part))
        + "\n}"
        for basis, part in parts.items()
    )
    FILE.write_text("{" + ",\n".join(blocks) + "}\n", "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only", nargs="+", choices=PARTS, default=PARTS, help="keep the other parts as they are"
    )
    fresh = {basis: PARTS[basis].figures() for basis in parser.parse_args().only}
    write(json.loads(FILE.read_text("utf-8")) | fresh)


if __name__ == "__main__":
    main()
