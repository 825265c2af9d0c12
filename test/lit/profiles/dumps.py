# A dump gives the same profile in any format and under any surrounding text. One that lost
# something gives the same profile too, or is refused.
# RUN: %python %s
import functools
import re
import textwrap

from checks import check_all
from toolchain import DEVHDR, attempt, run

RUNTIMES = {"pocl": [], "oclgrind": ["oclgrind"]}
FORMATS = {"default": [], "raw": ["--raw"], "json": ["--json"]}
CHATTER = "arm_release_ver of this libmali is 'g6p0', rk_so_ver is '5'.\n"


def in_amds_format(raw):
    """AMD's program asks the same queries, and prints them in this order."""
    value = dict(re.findall(r"CL_DEVICE_(\w+) +(.*)", raw))
    rows = [
        ("Platform Name", "Other"),
        ("Platform Extensions", "cl_khr_icd"),
        ("Device Type", value["TYPE"]),
        ("Board name", "Board"),
        ("Address bits", value["ADDRESS_BITS"]),
        ("Image support", {"CL_TRUE": "Yes", "CL_FALSE": "No"}[value["IMAGE_SUPPORT"]]),
        ("Name", value["NAME"]),
        ("Device OpenCL C version", value["OPENCL_C_VERSION"]),
        ("Driver version", "1.0"),
        ("Profile", value["PROFILE"]),
        ("Version", value["VERSION"]),
        ("Extensions", value["EXTENSIONS"]),
    ]
    return "".join(f"  {label}:\t\t\t {text} \n" for label, text in rows) + "\n\n"


DUMPS = {
    (runtime, form): run([*launcher, "clinfo", *options])
    for runtime, launcher in RUNTIMES.items()
    for form, options in FORMATS.items()
}
DUMPS["oclgrind", "amd"] = in_amds_format(DUMPS["oclgrind", "raw"])


def imported(text, device=0):
    return attempt([DEVHDR, "import-clinfo", "-", f"--device={device}"], text)


@functools.cache
def profile(runtime):
    done = imported(DUMPS[runtime, "raw"])
    assert "cl_khr_fp64" in done.stdout, done.stderr
    return done.stdout


def each_line(change):
    return lambda text: "".join(change(line) + "\n" for line in text.splitlines())


def through(command):
    return lambda text: run(["sh", "-c", f"{command} || true"], text)


summary = through("grep -E 'Name|NAME|Version|VERSION|Type|TYPE|C features' | grep -v '[{}]'")

HARMLESS = {
    "as it is": str,
    "in an issue": lambda text: f"Mine {{is}} this:\n```\nme@box:~$ clinfo\n{text}\n```\nThanks\n",
    "chatter": lambda text: CHATTER + re.sub(r'\n|(?<="online" : \[)', rf"\g<0>{CHATTER}", text),
    "under a summary": lambda text: summary(text) + text,
    "over a summary": lambda text: text + "\nIn short:\n" + summary(text),
    "in a mail": each_line(lambda line: "> " + line),
    "from a web page": each_line(lambda line: re.sub("  +", "\u00a0 ", line)),
    "padded": each_line(lambda line: line.ljust(3000)),
}
HARMFUL = {
    "wrapped": through("fold -s -w 100"),
    "cut": through("cut -c -205"),
    "hanging indent": each_line(lambda line: textwrap.fill(line, 150, subsequent_indent=" " * 50)),
    "grep": through("grep -iE 'device|bits|image'"),
    "elided names": lambda text: re.sub(r"cl_khr_3d_image_writes +\w+", "...", text),
    "elided rows": lambda text: re.sub(r" +__opencl_c_images .*", "[...]", text),
    "no start": through("sed -E '0,/Device Name|DEVICE_NAME|^  Name/d'"),
}


def survives(runtime, form, change):
    done = attempt([DEVHDR, "import-clinfo", "-"], HARMLESS[change](DUMPS[runtime, form]))
    assert done.stdout == profile(runtime), done.stderr


def is_whole_or_refused(runtime, form, change):
    done = imported(HARMFUL[change](DUMPS[runtime, form]))
    if done.returncode == 0:
        assert done.stdout == profile(runtime)
    else:
        assert done.returncode == 1 and ": error: " in done.stderr and not done.stdout


def names_what_is_missing(form, label, key):
    lines = DUMPS["oclgrind", form].splitlines(keepends=True)
    done = imported("".join(line for line in lines if not line.lstrip().startswith(label)))
    assert done.returncode == 1 and key in done.stderr, done.stderr


for runtime in RUNTIMES:
    profile(runtime)
check_all(survives, [(*dump, "as it is") for dump in DUMPS])
SAMPLES = [*(("pocl", form) for form in FORMATS), ("oclgrind", "amd")]
check_all(survives, [(*dump, change) for dump in SAMPLES for change in list(HARMLESS)[1:]])
# test/unit/Clinfo.cpp tries every width and length.
check_all(is_whole_or_refused, [(*dump, change) for dump in SAMPLES for change in HARMFUL])
check_all(
    names_what_is_missing,
    [
        ("default", "Device Name", "CL_DEVICE_NAME"),
        ("default", "Device Profile", "CL_DEVICE_PROFILE"),
        ("amd", "Extensions", "CL_DEVICE_EXTENSIONS"),
    ],
)

# The default format lists the platforms, then their devices, then the devices' names again.
both = DUMPS["pocl", "default"] + DUMPS["oclgrind", "default"]
assert imported(both, 1).stdout == profile("oclgrind")
assert "0 devices match" in imported(both, 2).stderr

# AMD's program prints no lists for a 3.0 device.
done = imported(in_amds_format(DUMPS["pocl", "raw"]))
assert "note: this format has no lists" in done.stderr, done.stderr
assert re.search(r"language = CL1_2;.* cl_khr_fp64,.*deviceVersion = 300", done.stdout, re.S)
