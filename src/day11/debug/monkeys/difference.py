"""How wrong items or counts differ from the true ones, in the rule's words."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from ...core.clock import Clock
from ...core.horizon import Horizon
from ...core.text import plural
from ...monkeys import reports, rule
from ...monkeys.rule import Round, Throw
from ...monkeys.troop import Troop
from ..kit import Difference, DifferenceRecord, StateRecord
from ..reading.faults import Fault
from ..reading.history import State
from ..reading.numbers import Number, shown
from ..report import ItemsPicture, Listing, Paragraph, Piece
from .forms import Truth

MOST_THROWS = 12
MOST_DRAWN = 40  # monkeys, or items of one monkey


def difference(troop: Troop, fault: Fault, horizon: Horizon, clock: Clock) -> Difference:
    truth = Truth(troop, fault.history.parts[0], horizon, clock)
    before = next(islice(truth.rounds(), max(0, fault.time - 1), None))
    throws: list[Throw] = []
    *_, after = rule.play(truth.rules(), min(1, fault.time), before, throws.append)
    if fault.history.what == "counts":
        record, picture = miscounted(fault, before, after)
        telling = [throw for throw in throws if throw.monkey == record["monkey"]]
    else:
        record, picture, telling = misthrown(fault, truth, after, throws)
    record |= {"before": state_record(before), "after": state_record(after)}
    record["throws"] = [
        reports.throw_line(throw, troop.monkeys[throw.monkey], truth.relief) for throw in telling[:MOST_THROWS]
    ]
    pieces: list[Piece] = [Paragraph(" ".join(record["notes"])), picture]
    if record["throws"]:
        pieces.append(Listing("These throws should happen in that round:", record["throws"]))
    return Difference(record, pieces)


def state_record(end: Round) -> StateRecord:
    return {"items": [list(map(shown, hand)) for hand in end.hands], "inspections": end.counts}


def miscounted(fault: Fault, before: Round, after: Round) -> tuple[DifferenceRecord, ItemsPicture]:
    inspected = [now - then for now, then in zip(after.counts, before.counts, strict=True)]
    is_cumulative = fault.history.at(fault.time) == (tuple(sorted(after.counts)),)
    due = after.counts if is_cumulative else inspected
    (printed,) = fault.block.state
    if list(printed) in (sorted(printed), sorted(printed, reverse=True)):  # give each monkey the count of its rank
        ranked = dict(zip(sorted(range(len(due)), key=due.__getitem__), sorted(printed), strict=True))
        printed = [ranked[monkey] for monkey in range(len(due))]
    wrong = [monkey for monkey, count in enumerate(due) if printed[monkey] != count]
    monkey = wrong[0]
    notes = [
        f"Monkey {monkey} should have a count of {due[monkey]}, but yours is {shown(printed[monkey])}.",
        f"It starts the round at {before.counts[monkey]}, and inspects {plural(inspected[monkey], 'item')}.",
    ]
    record: DifferenceRecord = {"monkey": monkey, "expected": due[monkey], "found": shown(printed[monkey])}
    record |= {"notes": notes, "yours": [[shown(count)] for count in printed]}
    marks = [(each, 0) for each in wrong if each < MOST_DRAWN]
    expected, yours = (drawn([[count] for count in counts]) for counts in (due, printed))
    return record, ItemsPicture("Inspections", expected, yours, marks, marks)


def misthrown(
    fault: Fault, truth: Truth, after: Round, throws: list[Throw]
) -> tuple[DifferenceRecord, ItemsPicture, list[Throw]]:
    """What became of the first item that is not where it should be, and its throws."""
    printed, true = fault.block.state, fault.history.at(fault.time) or ()
    due: Sequence[Sequence[Number]] = after.hands if fault.history.what == "hands" else true
    read = fault.history.read(printed)
    missing, extra = held(true) - held(read), held(read) - held(true)
    monkey = next(at for at, hand in enumerate(read) if hand != true[at])
    record: DifferenceRecord = {"monkey": monkey, "expected": list(map(shown, due[monkey]))}
    record |= {"found": list(map(shown, printed[monkey])), "yours": [list(map(shown, hand)) for hand in printed]}
    if sorted(printed[monkey]) != list(read[monkey]) and truth.relief == 1:
        record["reduced"] = [shown(truth.kept(worry)) for worry in printed[monkey]]

    notes, path = [], []
    landing = next((at for at, throw in enumerate(throws) if (throw.target, throw.calmed) in missing), None)
    if landing is not None:
        path = path_to(throws, landing)
        notes.append(gone_astray(path, list(extra)))
    else:
        holder, worry = next(iter(missing or extra))
        notes.append(f"Monkey {holder} should {'have an' if missing else 'not have the'} item of {shown(worry)}.")
    if (count := held(read).total()) != held(true).total():
        notes.append(f"Yours has {plural(count, 'item')} in all, and should have {held(true).total():,}.")
    record["notes"] = notes
    title = "Items after the round" if fault.history.what == "hands" else "Items as each turn begins"
    marks = places(due, missing, truth), places(printed, extra, truth)
    return record, ItemsPicture(title, drawn(due), drawn(printed), *marks), path


def gone_astray(path: Sequence[Throw], extra: Sequence[tuple[int, Number]]) -> str:
    first, last = path[0], path[-1]
    elsewhere = [monkey for monkey, worry in extra if worry == last.calmed]
    outcome = f"In yours it is with monkey {elsewhere[0]}." if elsewhere else "Yours has no such item."
    item = f"Monkey {first.monkey}'s item {shown(first.old)}"
    return f"{item} should go to monkey {last.target}, with a worry level of {shown(last.calmed)}. {outcome}"


def path_to(throws: Sequence[Throw], last: int) -> list[Throw]:
    """A throw, after those of the same item earlier in the round."""
    path = [throws[last]]
    for throw in reversed(throws[:last]):
        if (throw.target, throw.calmed) == (path[0].monkey, path[0].old) and throw.monkey < throw.target:
            path.insert(0, throw)
    return path


def held(hands: State) -> Counter[tuple[int, Number]]:
    return Counter((monkey, worry) for monkey, hand in enumerate(hands) for worry in hand)


def drawn(hands: Sequence[Sequence[Number]]) -> list[list[str]]:
    return [[str(shown(worry)) for worry in hand[:MOST_DRAWN]] for hand in hands[:MOST_DRAWN]]


def places(
    hands: Sequence[Sequence[Number]], marked: Counter[tuple[int, Number]], truth: Truth
) -> list[tuple[int, int]]:
    """Where the marked items are drawn."""
    left, found = marked.copy(), []
    for monkey, hand in enumerate(hands[:MOST_DRAWN]):
        for place, worry in enumerate(hand[:MOST_DRAWN]):
            if left[item := (monkey, truth.kept(worry))] > 0:
                left[item] -= 1
                found.append((monkey, place))
    return found
