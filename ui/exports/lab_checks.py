"""The checks of the notebook that students fill in, which holds this code as its first cell.

lab_checks.R is its twin. The words for each verdict are in lab_words.py.
"""

from typing import Any

import numpy as np

CLOSE = 1e-5


class Checks:
    """Compares an answer with the right one and with the usual mistakes, and says what it is."""

    def __init__(self, X: Any, scale: bool, std_ddof: int, ddof: int, k: int, words: Any) -> None:
        self.X, self.scale, self.k, self.words = X.copy(), scale, k, words
        self.n, self.p = X.shape
        self.std_ddof, self.divisor = std_ddof, self.n - ddof
        self.centred, self.std = X - X.mean(axis=0), X.std(axis=0, ddof=std_ddof)
        self.other_std = X.std(axis=0, ddof=1 - std_ddof)
        self.other_divisor = self.n - 1 + ddof
        self.Z = self.centred / self.std if scale else self.centred
        singular, directions = np.linalg.svd(self.Z, full_matrices=False)[1:]
        self.values, self.vectors = singular[: self.n - 1] ** 2 / self.divisor, directions.T

    def __call__(self, **answers: Any) -> None:
        for name, answer in answers.items():
            verdict = self.verdict(name, answer)
            print(f"{name}: {self.words.get(f'{name} {verdict}') or self.words[verdict]}")

    def verdict(self, name: str, answer: Any) -> str:
        if answer is ... or answer is None:
            return "unfilled"
        try:
            answer = np.asarray(answer, dtype=complex).real  # np.linalg.eig may give complex ones
        except (TypeError, ValueError):
            return "not numbers"
        if not answer.size or not np.isfinite(answer).all():
            return "not numbers"
        return str(getattr(self, f"judge_{name}")(answer))

    def judge_means(self, answer: Any) -> str:
        X = self.X
        usual = {"rows": X.mean(axis=1), "whole table": X.mean(), "sums": X.sum(axis=0)}
        return nearest(answer.squeeze(), X.mean(axis=0), self.std, usual)

    def judge_stds(self, answer: Any) -> str:
        usual = {"divisor": self.other_std, "variances": self.std**2}
        usual |= {"variances 2": self.other_std**2}
        for ddof in (0, 1):
            usual[f"rows {ddof}"] = self.X.std(axis=1, ddof=ddof)
            usual[f"whole table {ddof}"] = self.X.std(ddof=ddof)
        return nearest(answer.squeeze(), self.std, self.std, usual)

    def judge_Z(self, answer: Any) -> str:
        X, centred, unit = self.X, self.centred, self.std if self.scale else 1
        usual = {"not centred": X / unit, "not centred 2": X, "transposed": self.Z.T}
        usual |= {"whole table": (X - X.mean()) / unit}
        if self.scale:
            usual |= {"not scaled": centred, "divisor": centred / self.other_std}
            usual |= {"variances": centred / self.std**2, "brackets": X - X.mean(axis=0) / unit}
        else:
            usual |= {"scaled": centred / self.std, "scaled 2": centred / self.other_std}
        verdict = nearest(answer, self.Z, self.Z.std(axis=0), usual)
        if verdict == "wrong" and np.allclose(answer.sum(axis=1), 0, atol=1e-9 * abs(answer).max()):
            return "rows"
        return verdict

    def judge_C(self, answer: Any) -> str:
        if answer.shape not in ((self.p, self.p), (min(self.p, 10),) * 2):  # or its corner
            return "rows" if answer.shape == (self.n, self.n) else "shape"
        p = len(answer)
        Z, X, centred, divisor = self.Z[:, :p], self.X[:, :p], self.centred[:, :p], self.divisor
        sums, spread, std = Z.T @ Z, Z.std(axis=0), self.std[:p]
        usual = {"divisor": sums / self.other_divisor, "not divided": sums}
        usual |= {"not centred": X.T @ X / divisor}
        usual |= {"not centred 2": (X / std).T @ (X / std) / divisor}
        if self.scale:
            usual |= {"not scaled": centred.T @ centred / self.n}
            usual |= {"not scaled 2": centred.T @ centred / (self.n - 1)}
        else:
            usual |= {"scaled": np.corrcoef(Z.T)}
        if self.n == p:
            usual |= {"rows": self.Z @ self.Z.T / divisor, "rows 2": np.cov(self.Z)}
        return nearest(answer, sums / divisor, np.outer(spread, spread), usual)

    def judge_eigenvalues(self, answer: Any) -> str:
        values, count = self.values, len(self.values)
        if answer.ndim != 1 or not count <= len(answer) <= self.p:
            return "shape"
        usual = {"roots": np.sqrt(values), "roots 2": np.sqrt(values * self.divisor)}
        usual |= {"shares": values / values.sum(), "not divided": values * self.divisor}
        usual |= {"divisor": values * self.divisor / self.other_divisor}
        verdict = nearest(answer[:count], values, values[0], usual)
        if verdict == "wrong" and gap(np.sort(answer)[::-1][:count], values, values[0]) < CLOSE:
            return "unsorted"
        return verdict

    def judge_eigenvectors(self, answer: Any) -> str:
        if answer.ndim != 2:
            return "shape"
        if self.in_order(answer):
            self.vectors = answer  # the scores must follow the student's own signs
            return "right"
        if self.in_order(answer.T):
            return "by row"
        if self.stretches(answer) is not None:
            return "unsorted"
        if self.stretches(answer.T) is not None:
            return "by row"
        lengths = np.linalg.norm(answer, axis=0)
        if self.stretches(answer / np.where(lengths > 0, lengths, 1)) is not None:
            return "length"
        if len(answer) != self.p or answer.shape[1] < len(self.values):
            return "shape"
        return "wrong" if self.stretches(answer[::-1]) is None else "rows moved"

    def stretches(self, vectors: Any) -> Any:
        """Each column's eigenvalue, if they are all eigenvectors of length 1 at right angles."""
        if len(vectors) != self.p or vectors.shape[1] < len(self.values):
            return None
        images = self.Z.T @ (self.Z @ vectors) / self.divisor
        values = (vectors * images).sum(axis=0)
        upright = gap(vectors.T @ vectors, np.eye(len(values)), 1) < CLOSE
        return values if upright and gap(images, vectors * values, self.values[0]) < CLOSE else None

    def in_order(self, vectors: Any) -> bool:
        values, right = self.stretches(vectors), self.values
        return values is not None and gap(values[: len(right)], right, right[0]) < CLOSE

    def judge_scores(self, answer: Any) -> str:
        Z, V, k = self.Z, self.vectors, self.k
        answer = answer[:, None] if answer.ndim == 1 else answer
        right = Z @ V[:, :k]
        usual = {"not centred": self.X @ V[:, :k], "transposed": right.T, "all kept": Z @ V}
        usual |= {"not centred 2": self.X / self.std @ V[:, :k], "last": Z @ V[:, -k:]}
        usual |= {"not scaled": self.centred @ V[:, :k]}
        if V.shape == (self.p, self.p):
            usual |= {"by row": Z @ V[:k].T}

        def signed(scores: Any) -> Any:  # each column may point either way
            same = scores.shape == answer.shape
            return scores * np.where((scores * answer).sum(axis=0) < 0, -1, 1) if same else scores

        unit = right.std(axis=0) + 1e-3 * right[:, 0].std()
        return nearest(answer, signed(right), unit, {at: signed(usual[at]) for at in usual})


def gap(answer: Any, target: Any, unit: Any) -> float:
    same = np.shape(answer) == np.shape(target)
    return float((abs(answer - target) / unit).max()) if same else np.inf


def nearest(answer: Any, right: Any, unit: Any, usual: dict[str, Any]) -> str:
    own = gap(answer, right, unit)
    # In a long table n and n - 1 give nearly the same, so the nearer one decides.
    if own < CLOSE and own <= gap(answer, usual.get("divisor"), unit) + 1e-9:
        return "right"
    gaps = {name: gap(answer, one, abs(one).max() or 1) for name, one in usual.items()}
    name = min(gaps, key=gaps.__getitem__)
    if gaps[name] < CLOSE:
        return name.rstrip(" 012")  # a number tells two forms of one mistake apart
    return "wrong" if np.isfinite(own) else "shape"
