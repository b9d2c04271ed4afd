"""Writes reference.json: made-up points, and what SciPy fits to them. It needs scipy and mpmath.

SciPy's minimum is refined with 50 digits, since its own covariance loses figures far from zero.
"""

import json
import sys

import mpmath as mp
import numpy as np
from scipy.optimize import curve_fit

mp.mp.dps = 50
LAWS = {
    "proportional": lambda m, x, p: p[0] * x,
    "line": lambda m, x, p: p[0] * x + p[1],
    "parabola": lambda m, x, p: p[0] * x * x + p[1] * x + p[2],
    "power": lambda m, x, p: p[0] * x ** p[1],
    "oscillation": lambda m, x, p: p[0] * m.exp(-p[1] * x) * m.cos(2 * m.pi * x / p[2] + p[3]) + p[4],
}
CASES = [
    ("proportional", 0.2, 1.8, [4.02], 0.05),
    ("proportional", 1000, 30, [4.02], 0.5),
    ("line", 0.2, 1.8, [4.02, -0.3], 0.05),
    ("line", 1000, 30, [0.7, -650], 0.5),
    ("parabola", 0, 1.2, [-4.9, 3, 1.5], 0.01),
    ("parabola", 1000, 30, [-4.9, 9947, -5047000], 2),
    ("power", 0.2, 1.8, [2.006, 0.5], 0.05),
    ("power", 0.5, 4, [-3, -2], 0.4),
    ("power", 1000, 30, [0.002, 1.5], 0.05),
    ("oscillation", 0, 9, [0.3, 0.2, 1.7, -2.5, 0.1], 0.02),
    ("oscillation", 1000, 30, [2, 0.03, 7.3, 1, 50], 0.2),
]

chance = np.random.default_rng(1)
lines = []
for model, start, span, truth, noise in CASES:
    law = LAWS[model]
    x = np.round(start + span * np.sort(chance.random(40 if model == "oscillation" else 12)), 3)
    u = x - x[0] if model == "oscillation" else x
    y = np.round(law(np, u, truth) + noise * chance.standard_normal(len(x)), 4)
    found, _ = curve_fit(lambda u, *p: law(np, u, p), u, y, truth, xtol=1e-14, ftol=1e-14)
    p, n = mp.matrix(list(found)), len(found)
    for _ in range(30):
        residuals = mp.matrix([b - law(mp, mp.mpf(a), p) for a, b in zip(u, y)])
        orders = [tuple(int(i == k) for i in range(n)) for k in range(n)]
        jacobian = mp.matrix([[mp.diff(lambda *q: law(mp, mp.mpf(a), q), tuple(p), o) for o in orders] for a in u])
        inverse = (jacobian.T * jacobian) ** -1
        p += inverse * jacobian.T * residuals
    errors = [float(mp.norm(residuals) * mp.sqrt(inverse[k, k] / (len(x) - n))) for k in range(n)]
    assert np.allclose(found, [float(it) for it in p], rtol=1e-5), model
    case = {"model": model, "x": list(x), "y": list(y), "values": [float(it) for it in p], "uncertainties": errors}
    lines.append(json.dumps(case))
sys.stdout.write("[\n" + ",\n".join(lines) + "\n]\n")
