"""How often the search leads with a sentence that answers the question, and what that costs."""

import argparse
from statistics import median
from time import process_time

import psutil

from tests.features.search.questions import figures, mark, questions, stale_labels
from tutor.features.search import main_index, search
from tutor.features.search.entries import all_entries


def show(question):
    found = search(question)
    print(f"\n{question} [{'sure' if found.sure else found.not_covered or 'not sure'}]")
    for entry in found.results[:3]:
        print(f"  {entry.key}  {entry.answer}")


def score(part, *, misses):
    asked, marks, times = questions(part), [], []
    for question, answers in asked:
        began = process_time()
        marks.append(mark(question, answers))
        times.append(1000 * (process_time() - began))
    print(f"\n{part}: {median(times):.1f} ms a question, and {max(times):.1f} at most")
    for name, (count, total) in figures(marks).items():
        print(f"  {name:<28}{count:>4}/{total:<4}{count / (total or 1):7.1%}")
    if stale := stale_labels(asked):
        print("  Labels that name no entry:", *stale)
    for each in marks if misses else ():
        if each.place != 1 and (each.answerable or each.sure):
            show(each.question)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", default=["tuning"], help="files of labelled questions")
    parser.add_argument("--misses", action="store_true", help="show the results where the first is not right")
    parser.add_argument("--entries", action="store_true", help="list every key and sentence, to label with")
    given = parser.parse_args()
    began = process_time()
    entries = all_entries()
    if given.entries:
        print(*(f"{entry.key}  {entry.answer}" for entry in entries), sep="\n")
        return
    loaded, memory = process_time(), psutil.Process().memory_info().rss
    main_index()
    print(f"Processor time: {loaded - began:.2f} s to load, {process_time() - loaded:.2f} s to index")
    for part in given.files:
        score(part, misses=given.misses)
    print(f"\nThe search added {(psutil.Process().memory_info().rss - memory) / 1e6:.0f} MB of memory")


if __name__ == "__main__":
    main()
