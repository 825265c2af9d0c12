"""Calls into CuPy that make it compile and launch its own kernels."""

from collections.abc import Callable
from typing import Any

import cupy
import numpy
from cupyx.scipy import interpolate, ndimage, signal, sparse, spatial, special


def _random(*shape: int, dtype: str = "float64") -> Any:
    """The same in every run, whoever compiled CuPy's own generators."""
    parts = numpy.random.default_rng(shape).uniform(0.1, 2, (2, *shape))
    return cupy.asarray(
        (parts[0] + 1j * parts[1] if "complex" in dtype else parts[0]).astype(dtype)
    )


def _scatter_add(dtype: str) -> Any:
    sums = cupy.zeros(7, dtype)
    cupy.add.at(sums, cupy.arange(700) % 7, cupy.ones(700, dtype))
    return sums


def workloads() -> dict[str, Callable[[], Any]]:
    x, image, points = _random(4000), _random(60, 70, dtype="float32"), _random(300, 2)
    half, complex64 = _random(3000, dtype="float16"), _random(900, dtype="complex64")
    grid = numpy.linspace(0, 2.1, 50)
    knots, heights, at = cupy.asarray(grid), _random(50), _random(500)
    section = cupy.array([[0.2, 0.4, 0.2, 1, -0.4, 0.2]])
    return {
        "half arithmetic": lambda: cupy.tanh(half * half - half) / cupy.sqrt(half),
        "half reductions": lambda: (half.sum(), half.max(), half.argmin()),
        "complex math": lambda: (cupy.exp(complex64) / cupy.sqrt(complex64), abs(complex64)),
        "scan": lambda: (cupy.cumsum(x), cupy.nonzero(x > 1)[0]),
        "atomics": lambda: tuple(map(_scatter_add, ("float16", "float64", "int32"))),
        "histogram": lambda: cupy.histogram(x, knots)[0],
        "partition": lambda: cupy.partition(x, 9)[9],
        "special": lambda: (special.gammaln(x), special.erfinv(x - 1.1), special.zeta(x + 1, x)),
        "lfilter": lambda: signal.lfilter(section[0, :3], section[0, 3:], x),
        "sosfilt": lambda: signal.sosfilt(section, x),
        "upfirdn": lambda: signal.upfirdn(complex64[:9], complex64, 3, 2),
        "find_peaks": lambda: signal.find_peaks(x, prominence=0.5, width=1)[0],
        "lombscargle": lambda: signal.lombscargle(at, at * at, heights),
        "b-spline": lambda: interpolate.BSpline(knots, heights[:46], 3)(at),
        "pchip": lambda: interpolate.PchipInterpolator(knots, heights)(at),
        "gaussian filter": lambda: ndimage.gaussian_filter(image, 2),
        "median filter": lambda: ndimage.median_filter(image, 3),
        "rotate": lambda: ndimage.rotate(image, 20),
        "label": lambda: ndimage.label(image > 1.3)[0],
        "distance transform": lambda: ndimage.distance_transform_edt(image > 0.3),
        "sparse": lambda: sparse.csr_matrix(image * (image > 1)).argmax(axis=1),
        "k-d tree": lambda: spatial.KDTree(points).query(points[:40] + 0.01, 3),
        "delaunay": lambda: cupy.bincount(spatial.Delaunay(points).simplices.ravel()),
    }
