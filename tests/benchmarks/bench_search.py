"""How often the search finds the labelled answer, and how fast. `--misses` lists the tuning part's."""

import sys
from random import Random
from statistics import median
from string import ascii_lowercase
from time import perf_counter

from tests.features.search.questions import has_the_term, is_right, questions
from tutor.features.rulings.rulings import rulings
from tutor.features.search import LONGEST_QUERY, Kind, search
from tutor.features.search.entries import all_entries
from tutor.features.search.index import Index


def share(marks):
    marks = list(marks)
    return f"{sum(marks)}/{len(marks)} {sum(marks) / len(marks):.1%}" if marks else "-"


def row(name, asked, index=None):
    found, times = [], []
    for question, answers in asked:
        began = perf_counter()
        found.append((search(question, index), answers))
        times.append(1000 * (perf_counter() - began))
    real = [(result, answers) for result, answers in found if answers not in ([], ["uncovered"])]
    cells = (
        share(is_right(*each) for each in real),
        share(is_right(*each, top=1) for each in real),
        share(has_the_term(*each) for each in real),
        share(is_right(*each) for each in found if each not in real),
    )
    print(f"{name:<18}", *(f"{cell:>15}" for cell in cells), f"{median(times):9.1f} {max(times):7.1f}")


def main():
    began = perf_counter()
    search("fort")
    print(f"Loading the content and building the index: {perf_counter() - began:.2f} s")
    headings = ("top three", "first", "own entry in 3", "rightly nothing")
    print(f"{'questions':<18}", *(f"{heading:>15}" for heading in headings), "median ms  max ms")
    row("tuning", questions("tuning"))
    if "--misses" in sys.argv:
        for question, answers in questions("tuning"):
            if not is_right(found := search(question), answers):
                print(f"  {question} {answers}: {[entry.id for entry in found.results[:3]]} {found.read_as}")
        return
    row("held out", questions("held_out"))
    # The rulings' own wordings, put to an index that has no rulings in it.
    asked = [(text, list(ruling.terms)) for ruling in rulings().values() for text in ruling.also_asked]
    row("rulings' wordings", asked, Index([entry for entry in all_entries() if entry.kind != Kind.RULING]))
    noise = Random(1)
    gibberish = ["".join(noise.choices(ascii_lowercase + "    ", k=LONGEST_QUERY)) for _ in range(30)]
    row("longest gibberish", [(text, []) for text in gibberish])


if __name__ == "__main__":
    main()
