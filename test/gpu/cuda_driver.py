"""Runs PTX kernels through the CUDA driver, with nothing else installed."""

import ctypes
import functools
import struct
import time
from typing import Any

from launches import Launch

NOT_READY = 600
CLUSTER_DIMENSION = 4
SECONDS_FOR_A_KERNEL = 10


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


def create_images() -> Any:
    """The structure Images of kernels/images.hip: textures and surfaces of float4."""
    layered, writable, cube, gather, floats = 1, 2, 4, 8, 0x20
    shapes = [(8, 0, 0, 0), (8, 8, 0, gather), (8, 8, 8, 0), (8, 0, 8, layered)]
    shapes += [(8, 8, 8, layered), (8, 8, 6, cube), (8, 8, 12, cube | layered)]
    wrap, clamp, mirror, interpolate = 0, 1, 2, 1
    sampler = struct.pack("4i128x", clamp, mirror, wrap, interpolate)
    textures, surfaces = [], []
    for *size, flags in shapes:
        array = create(
            "cuArray3DCreate_v2", struct.pack("3Q4i", *size, floats, 4, flags | writable, 0)
        )
        resource = struct.pack("iQ128x", 0, array.value)
        textures.append(create("cuTexObjectCreate", resource, sampler, None))
        surfaces.append(create("cuSurfObjectCreate", resource))
    memory = create("cuMemAlloc_v2", ctypes.c_size_t(128))
    resource = struct.pack("iQiiQ128x", 2, memory.value, floats, 4, 128)
    linear = create("cuTexObjectCreate", resource, bytes(128), None)
    return (ctypes.c_void_p * 16)(*textures, *surfaces, linear, memory)


class Module:
    def __init__(self, ptx: bytes) -> None:
        self.ptx = ptx
        self.module = create("cuModuleLoadData", ptx)

    @functools.cached_property
    def images(self) -> Any:
        return create_images()

    def has(self, launch: Launch) -> bool:
        return f".entry {launch.kernel}(".encode() in self.ptx

    def run(self, launch: Launch) -> list[bytes]:
        """What the arrays hold afterwards."""
        kernel = create("cuModuleGetFunction", self.module, launch.kernel.encode())
        host = [ctypes.create_string_buffer(array, len(array)) for array in launch.arrays]
        device = [create("cuMemAlloc_v2", ctypes.c_size_t(len(here))) for here in host]
        for here, there in zip(host, device, strict=True):
            call("cuMemcpyHtoD_v2", there, here, ctypes.c_size_t(len(here)))
        arguments = [*device, self.images] if launch.kernel.startswith("image") else device
        parameters = (ctypes.c_void_p * len(arguments))(*map(ctypes.addressof, arguments))
        shape = (*launch.grid, *launch.block)
        # So that the whole grid can meet at a barrier.
        if launch.kernel.startswith("grid"):
            call("cuLaunchCooperativeKernel", kernel, *shape, 0, None, parameters)
        elif launch.kernel.startswith("clustersOfTwo"):
            size = ctypes.create_string_buffer(struct.pack("i4x3I52x", CLUSTER_DIMENSION, 2, 1, 1))
            settings = struct.pack("7IPPI4x", *shape, 0, 0, ctypes.addressof(size), 1)
            call("cuLaunchKernelEx", settings, kernel, parameters, None)
        else:
            call("cuLaunchKernel", kernel, *shape, 0, None, parameters, None)
        deadline = time.monotonic() + SECONDS_FOR_A_KERNEL
        while driver().cuStreamQuery(None) == NOT_READY:
            assert time.monotonic() < deadline, "it hangs"
        for here, there in zip(host, device, strict=True):
            call("cuMemcpyDtoH_v2", here, there, ctypes.c_size_t(len(here)))
            call("cuMemFree_v2", there)
        return [here.raw for here in host]
