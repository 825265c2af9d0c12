"""Builds from several threads in each of several processes, and prints each kernel's answer.

    crowd.py opencl|hiprtc LIBRARY PROCESSES

All have the same sources and options, but not the same `f.h`. Each then edits that, and forks.
"""

import hashlib
import json
import os
import struct
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from jit_host import HipRtc, OpenCL
from machine_code import functions_in

# Of one length, so that only the text tells the files apart.
FUNCTIONS = ["sinh", "cosh", "tanh"]


def on_opencl(cl, addend):
    source = f"#include <f.h>\nkernel void k(global float *p) {{ *p = F(*p) + {addend}; }}"
    program = cl.program(source)
    assert cl.call("BuildProgram", program, 0, None, b"-I.", None, None) == 0
    (result,) = struct.unpack("f", cl.run(program, "k", 1, struct.pack("f", 1)))
    cl.call("ReleaseProgram", program)
    return round(result, 4)


def on_hiprtc(hiprtc, addend):
    source = f'#include <f.h>\nextern "C" __global__ void k(float *p) {{ *p = F(*p) + {addend}; }}'
    outcome = hiprtc.build({"source": source, "options": ["-I."]})
    assert outcome["status"] == 0, outcome["log"]
    kernels, _ = functions_in(bytes.fromhex(outcome["code"]))
    return hashlib.sha256(kernels["k"]).hexdigest()


def work(number, interface, library):
    folder = Path(f"project {os.getpid()}")
    folder.mkdir()
    os.chdir(folder)
    if interface == "opencl":
        # Unlike PoCL's default device, this one has no threads that a child would lack.
        os.environ["POCL_DEVICES"] = "basic"
        answer = partial(on_opencl, OpenCL(library))
    else:
        answer = partial(on_hiprtc, HipRtc(library))

    def build_all(function, addends):
        Path("f.h").write_text(f"#define F {function}\n")
        with ThreadPoolExecutor(len(addends)) as threads:
            for addend, result in zip(addends, threads.map(answer, addends), strict=True):
                os.write(1, f"{json.dumps([function, addend, result])}\n".encode())

    build_all(FUNCTIONS[number % 2], [1, 2, 1])
    in_children([partial(build_all, FUNCTIONS[2], [1])])


def in_children(jobs):
    children = [get_context("fork").Process(target=job) for job in jobs]
    for child in children:
        child.start()
    for child in children:
        child.join()
    assert not any(child.exitcode for child in children), children


in_children([partial(work, number, *sys.argv[1:3]) for number in range(int(sys.argv[3]))])
