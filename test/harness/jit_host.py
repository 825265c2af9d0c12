"""A program that builds kernels at run time, and knows nothing of devhdr.

    jit_host.py opencl|hiprtc LIBRARY <JOBS >OUTCOMES

Both are JSON lists. A job has a source, and may have options, headers and name expressions.
"""

import ctypes
import glob
import json
import os
import sys
import time
from collections.abc import Iterable
from ctypes import byref, c_char_p, c_int, c_size_t, c_uint64, c_void_p
from typing import Any

Record = dict[str, Any]

BUILD_OPTIONS, BUILD_LOG, PROGRAM_SOURCE = 0x1182, 0x1183, 0x1164
COPY_HOST_POINTER = c_uint64(1 << 5)


def strings(texts: Iterable[str]) -> Any:
    encoded = [text.encode() for text in texts]
    return (c_char_p * len(encoded))(*encoded) if encoded else None


class OpenCL:
    """The first device of the first platform."""

    def __init__(self, loader: str) -> None:
        self.api = ctypes.CDLL(loader)
        platform, self.device = c_void_p(), c_void_p()
        assert self.call("GetPlatformIDs", 1, byref(platform), None) == 0
        any_type = c_uint64(0xFFFFFFFF)
        assert self.call("GetDeviceIDs", platform, any_type, 1, byref(self.device), None) == 0
        self.context = self.make("CreateContext", None, 1, byref(self.device), None, None)

    def call(self, name: str, *arguments: Any) -> int:
        return int(getattr(self.api, "cl" + name)(*arguments))

    def make(self, name: str, *arguments: Any) -> c_void_p:
        function, status = getattr(self.api, "cl" + name), c_int()
        function.restype = c_void_p
        made = c_void_p(function(*arguments, byref(status)))
        assert status.value == 0, f"cl{name} gave {status.value}"
        return made

    def ask(self, name: str, *arguments: Any) -> bytes:
        size = c_size_t()
        assert self.call(f"Get{name}Info", *arguments, c_size_t(0), None, byref(size)) == 0
        answer = ctypes.create_string_buffer(size.value)
        assert self.call(f"Get{name}Info", *arguments, size, answer, None) == 0
        return answer.raw

    def program(self, source: str) -> c_void_p:
        return self.make("CreateProgramWithSource", self.context, 1, strings([source]), None)

    def run(self, program: c_void_p, name: str, items: int, data: bytes) -> bytes:
        """Runs a kernel that takes one buffer, and gives what the buffer then holds."""
        queue = self.make("CreateCommandQueue", self.context, self.device, c_uint64(0))
        kernel = self.make("CreateKernel", program, name.encode())
        host, size = ctypes.create_string_buffer(data, len(data)), c_size_t(len(data))
        buffer = self.make("CreateBuffer", self.context, COPY_HOST_POINTER, size, host)
        shape, no_events = (1, None, byref(c_size_t(items)), None), (0, None, None)
        for step, *arguments in [
            ("SetKernelArg", kernel, 0, c_size_t(ctypes.sizeof(buffer)), byref(buffer)),
            ("EnqueueNDRangeKernel", queue, kernel, *shape, *no_events),
            ("EnqueueReadBuffer", queue, buffer, 1, c_size_t(0), size, host, *no_events),
            ("ReleaseKernel", kernel),
            ("ReleaseMemObject", buffer),
            ("ReleaseCommandQueue", queue),
        ]:
            status = self.call(str(step), *arguments)
            assert status == 0, f"cl{step} gave {status}"
        return host.raw

    def build(self, job: Record) -> Record:
        """The code is PoCL's bitcode, if it is new in the cache."""
        cached = os.environ["POCL_CACHE_DIR"] + "/*/*/program.bc"
        before = set(glob.glob(cached))
        program, headers = self.program(job["source"]), job.get("headers", {})
        options = " ".join(job["options"]).encode() if "options" in job else None
        if headers:
            held = (c_void_p * len(headers))(*map(self.program, headers.values()))
            given = (len(held), held, strings(headers))
            status = self.call("CompileProgram", program, 0, None, options, *given, None, None)
        else:
            status = self.call("BuildProgram", program, 0, None, options, None, None)
        answers = {
            "log": self.ask("ProgramBuild", program, self.device, BUILD_LOG),
            "options": self.ask("ProgramBuild", program, self.device, BUILD_OPTIONS),
            "source": self.ask("Program", program, PROGRAM_SOURCE),
        }
        self.call("ReleaseProgram", program)
        code = next(iter(set(glob.glob(cached)) - before), "")
        texts = {key: value.decode(errors="replace") for key, value in answers.items()}
        return {"status": status, "code": code, **texts}


class HipRtc:
    def __init__(self, library: str) -> None:
        self.api = ctypes.CDLL(library)

    def fetch(self, what: str, program: c_void_p) -> bytes:
        size = c_size_t()
        getattr(self.api, f"hiprtcGet{what}Size")(program, byref(size))
        answer = ctypes.create_string_buffer(size.value)
        getattr(self.api, f"hiprtcGet{what}")(program, answer)
        return answer.raw

    def build(self, job: Record) -> Record:
        program, headers = c_void_p(), job.get("headers", {})
        given = (len(headers), strings(headers.values()), strings(headers))
        self.api.hiprtcCreateProgram(byref(program), job["source"].encode(), b"k.hip", *given)
        names = {name.encode(): c_char_p() for name in job.get("names", [])}
        for name in names:
            self.api.hiprtcAddNameExpression(program, name)
        options = [*job.get("options", []), "--offload-arch=gfx90a"]
        status = self.api.hiprtcCompileProgram(program, len(options), strings(options))
        for name, lowered in names.items():
            self.api.hiprtcGetLoweredName(program, name, byref(lowered))
        product = "Bitcode" if "-fgpu-rdc" in options else "Code"
        outcome = {
            "status": status,
            "code": "" if status else self.fetch(product, program).hex(),
            "log": self.fetch("ProgramLog", program).decode(errors="replace"),
            "names": [(lowered.value or b"").decode() for lowered in names.values()],
        }
        self.api.hiprtcDestroyProgram(byref(program))
        return outcome


def main() -> None:
    build = OpenCL(sys.argv[2]).build if sys.argv[1] == "opencl" else HipRtc(sys.argv[2]).build
    outcomes = []
    for job in json.load(sys.stdin):
        wall, cpu = time.perf_counter(), time.process_time()
        outcome = build(job)
        outcome |= {"wall": time.perf_counter() - wall, "cpu": time.process_time() - cpu}
        outcomes.append(outcome)
    json.dump(outcomes, sys.stdout)


if __name__ == "__main__":
    main()
