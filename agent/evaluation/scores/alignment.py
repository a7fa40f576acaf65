"""Aligning a hypothesis with its reference, as NIST's sclite does."""

from collections.abc import Sequence

CORRECT, SUBSTITUTED, DELETED, INSERTED = "C", "S", "D", "I"
# With these costs, and sclite's order for ties, the counts can differ from those of a plain edit distance.
_SUBSTITUTION, _GAP = 4, 3


def align(reference: Sequence[str], hypothesis: Sequence[str]) -> str:
    """One letter for each step, such as "CCSIC"."""
    costs = [[_GAP * column for column in range(len(hypothesis) + 1)]]
    for said in reference:
        above, row = costs[-1], [costs[-1][0] + _GAP]
        for column, heard in enumerate(hypothesis):
            row.append(min(above[column] + _SUBSTITUTION * (said != heard), above[column + 1] + _GAP, row[-1] + _GAP))
        costs.append(row)
    steps, i, j = [], len(reference), len(hypothesis)
    while i or j:
        differs = bool(i and j) and reference[i - 1] != hypothesis[j - 1]
        if i and j and costs[i][j] == costs[i - 1][j - 1] + _SUBSTITUTION * differs:
            steps.append(SUBSTITUTED if differs else CORRECT)
            i, j = i - 1, j - 1
        elif j and costs[i][j] == costs[i][j - 1] + _GAP:
            steps.append(INSERTED)
            j -= 1
        else:
            steps.append(DELETED)
            i -= 1
    return "".join(reversed(steps))


def errors_in(steps: str) -> int:
    return len(steps) - steps.count(CORRECT)
