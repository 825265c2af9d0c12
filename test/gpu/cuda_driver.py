"""Runs PTX kernels through the CUDA driver, with nothing else installed."""

import ctypes
import functools
from typing import Any

from launches import Launch


@functools.cache
def driver() -> ctypes.CDLL:
    """With a context on the first GPU."""
    library, context = ctypes.CDLL("libcuda.so.1"), ctypes.c_void_p()
    library.cuInit(0)
    library.cuDevicePrimaryCtxRetain(ctypes.byref(context), 0)
    library.cuCtxSetCurrent(context)
    return library


def call(function: str, *arguments: Any) -> None:
    status = getattr(driver(), function)(*arguments)
    assert status == 0, f"{function} failed with CUDA error {status}"


def create(function: str, *arguments: Any) -> ctypes.c_void_p:
    """For the functions whose first parameter receives a handle."""
    handle = ctypes.c_void_p()
    call(function, ctypes.byref(handle), *arguments)
    return handle


class Module:
    def __init__(self, ptx: bytes) -> None:
        self.ptx = ptx
        self.module = create("cuModuleLoadData", ptx)

    def has(self, launch: Launch) -> bool:
        return f".entry {launch.kernel}(".encode() in self.ptx

    def run(self, launch: Launch) -> list[bytes]:
        """What the arrays hold afterwards."""
        kernel = create("cuModuleGetFunction", self.module, launch.kernel.encode())
        host = [ctypes.create_string_buffer(array, len(array)) for array in launch.arrays]
        device = [create("cuMemAlloc_v2", ctypes.c_size_t(len(here))) for here in host]
        for here, there in zip(host, device, strict=True):
            call("cuMemcpyHtoD_v2", there, here, ctypes.c_size_t(len(here)))
        parameters = (ctypes.c_void_p * len(device))(*map(ctypes.addressof, device))
        # So that the whole grid can meet at a barrier.
        if launch.kernel.startswith("grid"):
            shape = (*launch.grid, *launch.block)
            call("cuLaunchCooperativeKernel", kernel, *shape, 0, None, parameters)
        else:
            call("cuLaunchKernel", kernel, *launch.grid, *launch.block, 0, None, parameters, None)
        for here, there in zip(host, device, strict=True):
            call("cuMemcpyDtoH_v2", here, there, ctypes.c_size_t(len(here)))
            call("cuMemFree_v2", there)
        return [here.raw for here in host]
