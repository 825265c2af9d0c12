"""Runs PTX kernels through the CUDA driver, with nothing else installed."""

import ctypes
from collections.abc import Sequence
from typing import Any

C_TYPES: dict[str, Any] = {
    "bool": ctypes.c_bool,
    "int": ctypes.c_int,
    "unsigned": ctypes.c_uint,
    "long": ctypes.c_long,
    "unsigned long": ctypes.c_ulong,
    "long long": ctypes.c_longlong,
    "unsigned long long": ctypes.c_ulonglong,
    "float": ctypes.c_float,
    "double": ctypes.c_double,
}


class Module:
    """PTX, loaded on the first GPU."""

    def __init__(self, ptx: bytes) -> None:
        self.driver = ctypes.CDLL("libcuda.so.1")
        context, self.module = ctypes.c_void_p(), ctypes.c_void_p()
        name = ctypes.create_string_buffer(256)
        self.call("cuInit", 0)
        self.call("cuDeviceGetName", name, len(name), 0)
        self.device_name = name.value.decode()
        self.call("cuDevicePrimaryCtxRetain", ctypes.byref(context), 0)
        self.call("cuCtxSetCurrent", context)
        self.call("cuModuleLoadData", ctypes.byref(self.module), ptx)

    def call(self, function: str, *arguments: Any) -> None:
        status = getattr(self.driver, function)(*arguments)
        if status != 0:
            raise RuntimeError(f"{function} failed with CUDA error {status}")

    def launch(
        self,
        kernel: str,
        grid: Sequence[int],
        block: Sequence[int],
        arrays: Sequence[tuple[str, Sequence[Any]]],
    ) -> list[list[Any]]:
        """Passes a pointer to each (type, values), and returns what they hold after."""
        function = ctypes.c_void_p()
        self.call("cuModuleGetFunction", ctypes.byref(function), self.module, kernel.encode())
        host = [(C_TYPES[kind] * len(values))(*values) for kind, values in arrays]
        device = [ctypes.c_uint64() for _ in host]
        for here, there in zip(host, device, strict=True):
            self.call("cuMemAlloc_v2", ctypes.byref(there), ctypes.c_size_t(ctypes.sizeof(here)))
            self.call("cuMemcpyHtoD_v2", there, here, ctypes.c_size_t(ctypes.sizeof(here)))
        parameters = (ctypes.c_void_p * len(device))(*map(ctypes.addressof, device))
        self.call("cuLaunchKernel", function, *grid, *block, 0, None, parameters, None)
        for here, there in zip(host, device, strict=True):
            self.call("cuMemcpyDtoH_v2", here, there, ctypes.c_size_t(ctypes.sizeof(here)))
            self.call("cuMemFree_v2", there)
        return [list(array) for array in host]
