"""Which causes fit all that was seen: the answers of both parts, and the states."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import islice, takewhile

from ..core.clock import Clock
from ..core.puzzle import Puzzle
from .generate import example_of
from .mistakes.causes import Cause, Given, answer_of, causes, causes_among, departure
from .mistakes.model import Suspect
from .reading.faults import Fault
from .reading.history import State
from .reading.mentions import Mention
from .reading.states import States
from .symptoms import FRACTION, Trouble
from .verdict import Blame, Trial, Verdict

CASES_AS_EVIDENCE = 20
STATES_AS_EVIDENCE = 5  # from the first wrong one
PLAYED_NUMBERS = 3 * 10**6  # in all the states of all mistakes together
FEWEST_CASES = 4  # with different answers, for a pattern in them
FEWEST_OTHERS = 6  # on fewer, a mistake that shows on some inputs may spare only the user's
UNLIKELY = 100  # to one
HARDLY_ANY = 0.1  # of the cases

INPUT_TYPED_IN = Trouble(
    "input-typed-in",
    "The program is right on your input and on hardly any other, so something in it fits only your input. "
    "Often the operations, the divisors or the places of the two highest counts are typed into the code.",
    "Read every such number from the input. If you only want your own answer, you already have it.",
)


def whole_numbers(mentions: Sequence[Mention]) -> frozenset[int]:
    return frozenset(each.value for each in mentions if isinstance(each.value, int))


def evidence_of(trials: Sequence[Trial], part: int) -> list[Given]:
    """The first failures and the first passes. A case with no number says nothing."""
    given = [
        Given(each.case.puzzle, part, whole_numbers(each.answers[part].mentions), each.case.answers[part])
        for each in trials
    ]
    wrong = [each for each in given if each.answers and not each.is_right]
    return wrong[:CASES_AS_EVIDENCE] + [each for each in given if each.is_right][:CASES_AS_EVIDENCE]


def told(cause: Cause) -> Blame:
    return Blame(cause.id, cause.part, cause.explanation, cause.fix, cause.hint, cause.lead, cause.is_common)


def blamed(cause: Cause, puzzle: Puzzle, clock: Clock) -> Blame:
    """With what lets the user test it."""
    on_example = answer_of(cause, example_of(puzzle.name), clock)
    first_wrong = departure(cause.suspects[0], puzzle, clock)
    return told(cause)._replace(played=cause, on_example=on_example, first_wrong=first_wrong)


def causes_of_answers(verdict: Verdict, trials: Sequence[Trial], part: int, clock: Clock) -> list[Blame]:
    own = evidence_of(trials, part)
    if verdict.standings[part] != "wrong" and len(own) > 1:  # a number that never changes shows no mistake
        constant = frozenset.intersection(*(each.answers for each in own))
        own = [each._replace(answers=each.answers - constant) for each in own if each.answers - constant]
    if all(each.is_right for each in own):
        return []
    judged = [other for other, standing in verdict.standings.items() if other != part and standing != "not found"]
    evidence = own + [each for other in judged for each in evidence_of(trials, other)]
    puzzle = verdict.trial.case.puzzle
    found, untried = causes(evidence, part, clock, keeps_states(verdict.states, puzzle, part, clock))
    verdict.untried += untried
    if found or verdict.standings[part] == "right":
        return [blamed(cause, puzzle, clock) for cause in found]
    first = trials[0].case.puzzle
    # Many mistakes spare the example, or an input of another size.
    is_real = verdict.has_file and first != example_of(first.name) and first.size == trials[-1].case.puzzle.size
    has_ended = all(trial.output.status == 0 for trial in trials)
    return list(filter(None, [pattern(trials, part, is_real and has_ended)]))


def keeps_states(states: States, puzzle: Puzzle, part: int, clock: Clock) -> Callable[[Suspect], bool]:
    """A mistake cannot be the cause if it spoils a state that was printed right."""
    right = states.right_through(part)
    is_shared = any(len(each.history.parts) > 1 for each in states.seen)

    def keeps(suspect: Suspect) -> bool:
        # A grid's states may be those of the other part, which says nothing of this part's own code.
        is_own_code = is_shared and not suspect.in_other_part().playing
        return not right or is_own_code or (departure(suspect, puzzle, clock) or math.inf) > right

    return keeps


def causes_of_states(verdict: Verdict, fault: Fault, clock: Clock) -> list[Blame]:
    """The mistakes that print the same wrong states, after the same right ones."""
    history, states = fault.history, verdict.states
    is_every_state = fault.time <= fault.last_right + 1
    blocks = [fault.block, *states.following[1 : STATES_AS_EVIDENCE if is_every_state else 1]]
    printed = [history.read(block.state) for block in blocks]
    size = max(1, sum(map(len, history.at(fault.time) or ())))
    affordable = PLAYED_NUMBERS // (size * (fault.time + 1))

    agreed: dict[Suspect, int] = {}  # in how many of the wrong states
    for suspect, played in islice(history.wrong_plays(), affordable):
        before = list(islice(played, fault.time))
        if not fault.last_right or before[fault.last_right :][:1] == [history.at(fault.last_right)]:
            agreed[suspect] = common_start(printed, played)
    most = max(agreed.values(), default=0)
    fitting = [suspect for suspect, count in agreed.items() if count == most > 0]
    # One count matches by luck, and so does a state that the program then leaves in another way.
    is_lead = most < len(printed) or (size < STATES_AS_EVIDENCE * 2 and most == 1)
    judged = [part for part, standing in verdict.standings.items() if standing != "not found"]
    evidence = [each for part in judged if part in verdict.trial.answers for each in evidence_of(verdict.trials, part)]
    found = causes_among(fitting, evidence, clock, is_lead)
    return [told(cause)._replace(part=states.wrong_part) for cause in found]


def common_start(printed: Sequence[State], played: Iterable[State]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(printed, played, strict=False))))


def not_whole(trial: Trial, part: int) -> list[Blame]:
    """For an answer such as NaN or 12.5."""
    value = trial.answers[part].mentions[-1].value
    if isinstance(value, int):
        return []
    return [Blame.of(FRACTION if math.isfinite(value) else trial.case.kit.troubles.no_number, part)]


def pattern(trials: Sequence[Trial], part: int, has_real_file: bool) -> Blame | None:
    """A cause that needs no entry in the catalogue, because the cases that pass and fail show it."""
    truths = [trial.case.answers[part] or 0 for trial in trials]
    if len(set(truths)) < FEWEST_CASES:
        return None
    passed = [truth for truth, trial in zip(truths, trials, strict=True) if trial.passes(part)]
    failed = [truth for truth, trial in zip(truths, trials, strict=True) if not trial.passes(part)]
    errors = [
        {n - truth for n in whole_numbers(each.answers[part].mentions)}
        for truth, each in zip(truths, trials, strict=True)
    ]
    if offsets := set.intersection(*errors) - {0}:
        offset = min(offsets, key=abs)
        way = "high" if offset > 0 else "low"
        fix = "Start the count at 0 for each input and each part. Call the first step 1, and add nothing afterwards."
        full, hinted = (f"Every answer is too {way} by {amount}." for amount in (abs(offset), "the same amount"))
        return Blame("constant-offset", part, full, fix, hinted)
    if passed and failed and max(passed) < min(failed) and math.comb(len(trials), len(passed)) >= UNLIKELY:
        full = f"The program is right whenever the answer is at most {max(passed)}, and never when it is larger."
        fix = "Loop until the answer is found, with no last step. Keep large numbers in 64-bit integers."
        return Blame("fails-past-a-limit", part, full, fix, full, lead=True)
    if (
        has_real_file
        and trials[0].passes(part)
        and len(failed) >= FEWEST_OTHERS
        and len(passed) - 1 <= HARDLY_ANY * len(failed)
    ):
        return Blame.of(INPUT_TYPED_IN, part, lead=True)
    return None
