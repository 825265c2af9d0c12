"""An everyday PyOpenCL script. The library writes and builds a kernel for each step."""

import numpy
import pyopencl
from pyopencl import algorithm, array, clmath, clrandom

queue = pyopencl.CommandQueue(pyopencl.create_some_context(interactive=False))
random = clrandom.PhiloxGenerator(queue.context, seed=1)

for dtype in numpy.float32, numpy.float64:
    x = random.uniform(queue, (10000,), dtype)
    y = array.to_device(queue, numpy.linspace(0, 1, 10000, dtype=dtype))
    wave = clmath.sin(2 * x + y) * clmath.exp(-y) / (1 + abs(x))
    mean = array.sum(wave).get() / len(wave)
    spread = clmath.sqrt(array.sum((wave - mean) ** 2)).get()
    print(mean, spread, array.max(wave).get(), array.dot(x, y).get())
    clipped = array.if_positive(wave > 0.25, wave, array.zeros_like(wave))
    print(array.cumsum(clipped)[-1].get(), array.sum((10 * x).astype(numpy.int32)).get())
    print(algorithm.copy_if(x, "ary[i] > 0.5")[1].get())
