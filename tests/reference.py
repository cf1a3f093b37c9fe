"""Both puzzles in the plainest way, with unbounded integers. It shares no code with day11."""

from math import lcm, prod


def step(rows):
    """The next grid, and the flashes on the way."""
    energy = {(y, x): level + 1 for y, row in enumerate(rows) for x, level in enumerate(row)}
    ready = [cell for cell, level in energy.items() if level == 10]
    while ready:
        y, x = ready.pop()
        for other in ((y + dy, x + dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dy or dx):
            if other in energy:
                energy[other] += 1
                if energy[other] == 10:
                    ready.append(other)
    after = [[energy[y, x] if energy[y, x] <= 9 else 0 for x in range(len(row))] for y, row in enumerate(rows)]
    return after, sum(level > 9 for level in energy.values())


def steps(rows, count):
    total = 0
    for _ in range(count):
        rows, flashes = step(rows)
        total += flashes
    return rows, total


def fate(rows):
    """The first step in which all flash, or None; and the cycle's start and period."""
    seen, sync = {}, None
    while str(rows) not in seen:
        seen[str(rows)] = len(seen)
        rows, flashes = step(rows)
        if sync is None and flashes == len(rows) * len(rows[0]):
            sync = len(seen)
    return sync, (seen[str(rows)], len(seen) - seen[str(rows)])


def apply(operation, old):
    terms = (term.split("*") for term in operation.split("+"))
    return sum(prod(old if "old" in factor else int(factor) for factor in term) for term in terms)


def rounds(monkeys, count, relief):
    """The hands and the inspection counts. Monkeys are (items, operation, divisor, if true, if false)."""
    hands, counts = [list(monkey[0]) for monkey in monkeys], [0] * len(monkeys)
    modulus = lcm(*(monkey[2] for monkey in monkeys))
    for _ in range(count):
        for number, (_, operation, divisor, if_true, if_false) in enumerate(monkeys):
            held, hands[number] = hands[number], []
            counts[number] += len(held)
            for old in held:
                new = apply(operation, old) // relief if relief > 1 else apply(operation, old) % modulus
                hands[if_false if new % divisor else if_true].append(new)
    return hands, counts


def item_cycle(monkeys, holder, worry):
    worry %= lcm(*(monkey[2] for monkey in monkeys))
    seen = {}
    while (holder, worry) not in seen:
        seen[holder, worry] = len(seen)
        hands, _ = rounds([([worry] * (at == holder), *monkey[1:]) for at, monkey in enumerate(monkeys)], 1, 1)
        ((holder, (worry,)),) = ((at, hand) for at, hand in enumerate(hands) if hand)
    return seen[holder, worry], len(seen) - seen[holder, worry]
