"""Multiplies two matrices with the CLBlast at the given path, whose kernels are large."""

import ctypes
import sys
from ctypes import byref, c_float, c_size_t, c_uint64

from jit_host import COPY_HOST_POINTER, OpenCL

ROW_MAJOR, PLAIN, N = 101, 111, 64

cl = OpenCL("libOpenCL.so.1")
queue = cl.make("CreateCommandQueue", cl.context, cl.device, c_uint64(0))
data = (c_float * (N * N))(*range(N * N))
size, n, start = c_size_t(ctypes.sizeof(data)), c_size_t(N), c_size_t(0)
a, c = (cl.make("CreateBuffer", cl.context, COPY_HOST_POINTER, size, data) for _ in "ac")
shape = (ROW_MAJOR, PLAIN, PLAIN, n, n, n)
operands = (c_float(1), a, start, n, a, start, n, c_float(0), c, start, n)
assert ctypes.CDLL(sys.argv[1]).CLBlastSgemm(*shape, *operands, byref(queue), None) == 0
cl.call("EnqueueReadBuffer", queue, c, 1, start, size, data, 0, None, None)
print(sum(data))
