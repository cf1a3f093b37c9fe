"""What a mistake is, in either puzzle: the right program with one choice changed.

A program chooses how to read the input, how to play a step or a turn, how long to play, and how to turn its counts into
an answer. Each puzzle has a `Play` for the first two choices and an `Ending` for the other two. Their defaults are
right, so `Play(limit=8)` is a whole mistake, and two mistakes combine field by field.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import IntEnum
from typing import Any, NamedTuple, Protocol, Self, TypeVar

from ...core.puzzle import Puzzle
from .work import Work


class Rarity(IntEnum):
    COMMON = 1
    OCCASIONAL = 2
    RARE = 3


class Variant(Protocol):
    """A named tuple whose defaults are the right choices."""

    def _asdict(self) -> Mapping[str, object]: ...


class Form(NamedTuple):
    """One way to make a mistake."""

    rarity: Rarity
    variant: Variant
    detail: str  # a sentence that tells it from the other forms
    part: int | None  # None if it is in code that both parts share


def common(variant: Variant, detail: str = "", part: int | None = None) -> Form:
    return Form(Rarity.COMMON, variant, detail, part)


def occasional(variant: Variant, detail: str = "", part: int | None = None) -> Form:
    return Form(Rarity.OCCASIONAL, variant, detail, part)


def rare(variant: Variant, detail: str = "", part: int | None = None) -> Form:
    return Form(Rarity.RARE, variant, detail, part)


def in_either_part(*forms: Form) -> list[Form]:
    """For code that each part has a copy of, so that one part can be right and the other wrong."""
    return [form._replace(part=part) for form in forms for part in (1, 2)]


class Mistake(NamedTuple):
    id: str
    explanation: str
    fix: str
    forms: Sequence[Form]
    alone: bool = False  # it is never half of a pair
    vague: bool = False  # it has so few outcomes that other slips often end on the same number
    hint: str = ""  # what to look at


def about(hint: str, *mistakes: Mistake) -> list[Mistake]:
    """Mistakes that are made in the same lines of a program share a hint, so that it gives none of them away."""
    return [mistake._replace(hint=hint) for mistake in mistakes]


class Fault:
    """A mistake in one of its forms."""

    def __init__(self, mistake: Mistake, form: Form) -> None:
        self.mistake, self.form = mistake, form
        right = type(form.variant)()._asdict()
        self.changes = {name: value for name, value in form.variant._asdict().items() if value != right[name]}


Faults = tuple[Fault, ...]
V = TypeVar("V", bound=Variant)


def combined(kind: type[V], faults: Faults) -> V:
    """The `Play`, `Ending` or `Mixup` of a program that has these faults."""
    return kind(**{name: value for fault in faults for name, value in fault.changes.items()})


class Suspect(NamedTuple):
    """A program with one fault or two."""

    part: int
    asking: Faults = ()  # in which input and which part it is given
    playing: Faults = ()  # in how it reads and plays
    ending: Faults = ()  # in how long it plays, and how it ends

    @property
    def faults(self) -> Faults:
        return self.asking + self.playing + self.ending

    @property
    def id(self) -> str:
        return "+".join(fault.mistake.id for fault in self.faults)

    @property
    def is_pair(self) -> bool:
        return len(self.faults) > 1

    @property
    def is_vague(self) -> bool:
        return any(fault.mistake.vague for fault in self.faults)

    @property
    def rarity(self) -> Rarity:
        """That of its rarer fault."""
        return max(fault.form.rarity for fault in self.faults)

    def with_other(self, other: Self) -> Self:
        return type(self)(
            self.part, self.asking + other.asking, self.playing + other.playing, self.ending + other.ending
        )

    def in_other_part(self) -> Self:
        """The same program, which keeps only the faults in code that both parts share."""

        def shared(faults: Faults) -> Faults:
            return tuple(fault for fault in faults if fault.form.part is None)

        return type(self)(3 - self.part, shared(self.asking), shared(self.playing), shared(self.ending))


class Given(NamedTuple):
    """What one program gave for one part of one input, right or wrong."""

    puzzle: Puzzle
    part: int
    answers: frozenset[int]  # usually one; several if the output had no label
    truth: int | None

    @property
    def is_right(self) -> bool:
        return self.truth in self.answers


State = TypeVar("State", covariant=True)


class Player(Protocol[State]):
    """Plays one part of one input, with faults."""

    def answers(self, playing: Faults, endings: Sequence[Faults], given: Given) -> list[int | None]:
        """What each ending makes of one play. None for no answer, and perhaps for one that is far from those given."""

    def history(self, playing: Faults) -> Iterator[State]:
        """The start, then each step or round, for as long as the program would go on."""

    def departure(self, playing: Faults) -> int | None:
        """The first step or round after which the state is wrong, if there is one."""


class Catalogue(NamedTuple):
    """All that is particular to one puzzle."""

    playing: Sequence[Mistake]  # those of reading first
    ending: Sequence[Mistake]  # those of length first
    player: Callable[[Any, int, Work], Player[Any]]  # from an input of this puzzle, and a part
    is_worth_trying: Callable[[Suspect, Sequence[Given]], bool]  # on these wrong answers
    is_distinctive: Callable[[Given, int], bool]  # whether one match with this answer is no luck
    work: int  # the most for one search; only inputs far larger than the real ones use it up
