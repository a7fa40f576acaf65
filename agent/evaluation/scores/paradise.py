"""PARADISE (Walker, Litman, Kamm and Abella, 1997): success, costs, the performance function and subdialogues."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from statistics import fmean
from typing import Any

from scipy import stats

from agent.errors import WaylineError
from agent.evaluation.scores.dialogues import USUAL_COSTS, Dialogue, logged_dialogue
from agent.evaluation.scores.kappa import NEVER_CONVEYED, OTHER, Confusions, agreement, kappa
from agent.evaluation.scores.labelled import ALL, PARTLY_REPLAYED, LabelledCall
from agent.evaluation.scores.performance import Fit, Vector, fit_performance, z_scores

KAPPA = "kappa"


@dataclass
class ParadiseScores:
    costs: Sequence[str] = USUAL_COSTS
    by: str | None = None
    per_task: bool = False
    subdialogues: Sequence[Sequence[str]] = ()
    """By their attributes. By default, one for each attribute."""
    dialogues: list[Dialogue] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)

    def add(self, call: LabelledCall) -> None:
        if call.is_whole:
            self.dialogues.append(logged_dialogue(call, self.by))
        else:
            self.left_out[PARTLY_REPLAYED] += 1

    def result(self) -> dict[str, Any]:
        if not self.dialogues:
            return {"scored": 0, "missing": dict(self.left_out)}
        if unknown := [name for name in self.costs if name not in self.dialogues[0].costs]:
            raise WaylineError(f"there is no cost {unknown[0]}; there are {', '.join(self.dialogues[0].costs)}")
        dialogues, matrix = _with_kappas(self.dialogues), _matrix(self.dialogues)
        names = [*([KAPPA] if any(each.kappa is not None for each in dialogues) else []), *self.costs]
        rated = [each for each in _complete(dialogues, names) if each.satisfaction is not None]
        outcome = fit_performance([each.satisfaction or 0 for each in rated], self._z_scores(rated, names))
        fit = outcome if isinstance(outcome, Fit) else None
        performances = self._performances(dialogues, names, fit)
        groups = self._grouped(dialogues, ALL)
        missing = Counter(
            f"dialogues with no {'goal' if name == KAPPA else name}"
            for each in dialogues
            for name in (KAPPA, "satisfaction", *self.costs)
            if _factor(each, name) is None and not (name == KAPPA and each.key)
        )
        return {
            "scored": sum(bool(each.key) or (each.kappa, each.satisfaction) != (None, None) for each in dialogues),
            "success": _success(matrix) if matrix.counts else None,
            "function": asdict(fit) if fit else None,
            "no_function_because": None if fit else outcome,
            "groups": {name: self._summary(members, performances) for name, members in groups.items()},
            "groups_differ_p": _differ(
                [[performances.get(id(each)) for each in group] for group in groups.values()][1:]
            ),
            "subdialogues": self._subdialogues(matrix, names, fit),
            "missing": dict(missing + self.left_out),
        }

    def _subdialogues(self, matrix: Confusions, names: Sequence[str], fit: Fit | None) -> dict[str, Any]:
        """They take the weights fitted to whole dialogues, and z-scores among all that are listed."""
        groups: dict[str, list[Dialogue]] = {}
        pool: list[Dialogue] = []
        for attributes in self.subdialogues or [[name] for name in matrix.attributes]:
            if unknown := set(attributes) - set(matrix.attributes):
                raise WaylineError(f"no goal has {min(unknown)}; they have {', '.join(matrix.attributes) or 'nothing'}")
            parts = _with_kappas([part for each in self.dialogues if (part := each.about(attributes)).key])
            pool += parts
            groups |= self._grouped(parts, "+".join(attributes))
        performances = self._performances(pool, names, fit)
        return {name: self._summary(members, performances) for name, members in groups.items()}

    def _grouped(self, dialogues: list[Dialogue], name: str) -> dict[str, list[Dialogue]]:
        groups = {name: dialogues}
        for each in sorted(dialogues, key=lambda each: each.group) if self.by else ():
            groups.setdefault(f"{name}, {self.by} {each.group}".removeprefix(f"{ALL}, "), []).append(each)
        return groups

    def _z_scores(self, dialogues: Sequence[Dialogue], names: Sequence[str]) -> dict[str, Vector]:
        tasks = [each.task for each in dialogues] if self.per_task else None
        return {name: z_scores([_factor(each, name) or 0 for each in dialogues], tasks) for name in names}

    def _performances(self, dialogues: Sequence[Dialogue], names: Sequence[str], fit: Fit | None) -> dict[int, float]:
        """By each dialogue's identity."""
        known = _complete(dialogues, names)
        values = fit.performance(self._z_scores(known, names)).tolist() if fit else []
        return dict(zip(map(id, known), values, strict=False))

    def _summary(self, members: Sequence[Dialogue], performances: dict[int, float]) -> dict[str, float | None]:
        means = {
            name: _mean([_factor(each, name) for each in members]) for name in (KAPPA, *self.costs, "satisfaction")
        }
        if (matrix := _matrix(members)).counts:
            means[KAPPA] = matrix.kappa
        return {"dialogues": len(members), **means, "performance": _mean([performances.get(id(m)) for m in members])}


def _matrix(dialogues: Sequence[Dialogue]) -> Confusions:
    return Confusions.of((each.key, each.ended_with) for each in dialogues)


def _with_kappas(dialogues: Sequence[Dialogue]) -> list[Dialogue]:
    """A dialogue's kappa is its own agreement, against the chance agreement of them all."""
    chance = matrix.chance if (matrix := _matrix(dialogues)).counts else 1.0
    return [
        replace(each, kappa=kappa(agreement((each.key, each.ended_with)), chance) if each.key else each.kappa)
        for each in dialogues
    ]


def _success(matrix: Confusions) -> dict[str, Any]:
    return {
        "values": matrix.counts.total(),
        "agreed": matrix.agreed,
        "chance": matrix.chance,
        "kappa": matrix.kappa,
        "mean_attribute_kappa": matrix.mean_kappa,
        "never_conveyed": matrix.row_total(NEVER_CONVEYED),
        "other": matrix.row_total(OTHER),
        "matrix": [
            dict(zip(("attribute", "key", "got", "count"), (*cell, n), strict=True))
            for cell, n in matrix.counts.most_common()
        ],
    }


def _factor(dialogue: Dialogue, name: str) -> float | None:
    return {KAPPA: dialogue.kappa, "satisfaction": dialogue.satisfaction, **dialogue.costs}[name]


def _complete(dialogues: Sequence[Dialogue], names: Sequence[str]) -> list[Dialogue]:
    return [each for each in dialogues if all(_factor(each, name) is not None for name in names)]


def _mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _differ(groups: Sequence[Sequence[float | None]]) -> float | None:
    """One-way analysis of variance, which for two groups is the paper's t test."""
    samples = [known for group in groups if (known := [value for value in group if value is not None])]
    has_spread = any(len(set(sample)) > 1 for sample in samples)
    return float(stats.f_oneway(*samples).pvalue) if len(samples) > 1 and has_spread else None
