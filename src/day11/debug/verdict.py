"""All that was found out, as plain data. The words and the JSON of every command are made from it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, NotRequired, Self, TypedDict

from ..core.text import without_escapes
from .cases import Case
from .kit import Difference
from .layouts import Edit
from .mistakes.causes import Cause
from .output import Output
from .reading.answers import Answer, Standing, answer_to
from .reading.mentions import Mention, mentions_in
from .reading.states import NO_STATES, States
from .report import Status
from .symptoms import Trouble

Source = Literal["number", "printout", "output", "runs"]  # why, trace --against, a piped check, check


class Trial(NamedTuple):
    """One input, and what a program made of it."""

    case: Case
    output: Output
    text: str  # in which its numbers were found
    mentions: list[Mention]
    answers: dict[int, Answer]  # for each part that is judged
    content: bytes = b""  # the input as the program got it

    @classmethod
    def of(cls, case: Case, output: Output, parts: list[int]) -> Self:
        """Standard error also holds warnings, so it is read only for a right answer, or if nothing else is printed."""
        output = output._replace(printed=without_escapes(output.printed), errors=without_escapes(output.errors))
        truths = [truth for truth in case.answers.values() if truth is not None]
        text, mentions = output.printed, mentions_in(output.printed, truths)
        logged = mentions_in(output.errors, truths)
        if output.status == 0 and not mentions and logged:
            text, mentions = output.errors, logged
        answers = {part: answer_to(part, mentions, case) for part in parts}
        for part in parts:
            has_no_number = answers[part].standing == "not found" and not answers[part].mentions
            if has_no_number and (answer := answer_to(part, logged, case)).standing == "right":
                answers[part] = answer._replace(later=())
        return cls(case, output, text, mentions, answers)

    def passes(self, part: int) -> bool:
        return self.answers[part].standing == "right"

    @property
    def is_right(self) -> bool:
        return self.output.status == 0 and all(map(self.passes, self.answers))

    @property
    def unanswered(self) -> list[int]:
        return [part for part, answer in self.answers.items() if answer.standing == "not found"]


class Advice(TypedDict):
    id: str
    part: int
    explanation: str
    fix: NotRequired[str]
    lead: NotRequired[bool]  # the match may be luck


class Blame(NamedTuple):
    """A cause, with all that can be said of it."""

    id: str
    part: int
    explanation: str
    fix: str
    hint: str  # what to look at, without the fix
    lead: bool = False  # the match may be luck
    is_common: bool = True
    is_in_both: bool = False  # it explains the other part too
    played: Cause | None = None  # if it was played for its answers, so that the next two are known
    on_example: int | None = None
    first_wrong: int | None = None  # the step or round; None if only the ending is wrong

    @classmethod
    def of(cls, trouble: Trouble, part: int, lead: bool = False) -> Self:
        return cls(trouble.id, part, trouble.explanation, trouble.fix, trouble.explanation, lead)

    def advice(self, hint: bool) -> Advice:
        advice: Advice = {"id": self.id, "part": self.part, "explanation": self.hint if hint else self.explanation}
        if not hint:
            advice["fix"] = self.fix
        if self.lead:
            advice["lead"] = True
        return advice


class Smallest(NamedTuple):
    trial: Trial
    part: int


@dataclass
class Verdict:
    source: Source
    trials: list[Trial]
    has_file: bool = True  # whether the first trial is on the user's own input
    status: Status = 2
    shown: int = 0  # the trial that the details are about
    standings: dict[int, Standing] = field(default_factory=dict)  # for each part, over all trials
    states: States = NO_STATES  # of the trial that is shown
    states_read: dict[int, States] = field(default_factory=dict)  # by trial, since reading them takes time
    difference: Difference | None = None
    right_counts: list[int] = field(default_factory=list)  # the parts whose two highest counts are printed
    leftovers: list[Mention] = field(default_factory=list)  # in a printout
    causes: list[Blame] = field(default_factory=list)  # that give what was printed
    usual: list[Blame] = field(default_factory=list)  # of such a hang or crash
    untried: list[str] = field(default_factory=list)
    smallest: Smallest | None = None
    notes: list[str] = field(default_factory=list)  # what it took to run the program
    obstacle: str | None = None  # why the program could not be judged, whatever it printed
    ignores_input: bool = False
    edit: Edit | None = None  # of the user's file, with which the program does better
    is_erratic: bool = False  # it crashes on an input, and then does not
    has_example: bool = False  # the program's number for the example was given as well
    lacks_part_2: bool = False  # its true answer would have taken too long

    @property
    def trial(self) -> Trial:
        return self.trials[self.shown]

    @property
    def is_about_file(self) -> bool:
        return self.has_file and self.shown == 0

    @property
    def is_explained(self) -> bool:
        """By more than a mistake that may match by luck."""
        return any(not (cause.lead and (cause.played or self.states.fault)) for cause in self.causes)

    def parts(self, standing: Standing) -> list[int]:
        return [part for part, each in self.standings.items() if each == standing]

    def passed(self, part: int) -> int:
        return sum(trial.passes(part) for trial in self.trials)
