"""The generator's own time and memory."""

from pathlib import Path

from measure import megabytes, milliseconds
from toolchain import DEVHDR, LIBCLC, LIBDEVICE, ROCM_6_4, ROOT, Arguments, clang, run


def more_defs(scratch: Path, copies: int) -> Path:
    """Defs that add `copies` times 100 extensions, with their functions and constants."""
    file = scratch / f"times{copies + 1}.td"
    file.write_text(
        f"""def Real : Generic<[Float, Double, Half]>;
        def Wide : Generic<[Float, Double]>;
        def Acme : Library<"__acme_", DeviceHeader<"acme.h", "">>;
        foreach copy = 1...{copies} in {{
          foreach i = 1...100 in {{
            defvar id = "x"#copy#"_"#i;
            def cl_#id : Extension<"">;
            let when = !cast<Feature>("cl_"#id) in {{
              def : Enumeration<"CLK_"#id#"_{{A,B,C,D,E}}", 0>;
              def : Builtins<["f{{1,2,3,4,5}}"#id], GenFloat, [GenFloat, GenFloat]>;
              def : Builtins<["g"#id], GenInteger, [GenInteger]>;
              def : Builtins<["h"#id], Gen<[Float]>, [Gen<[Float]>, Int]>;
            }}
            def : Functions<Acme, ["f{{1,2,3,4}}"#id#"_$suffix"], Real, [Real]>;
            foreach name = ["u", "v", "w"] in
              def : Portable<name#id, Wide, [Wide], "sin($0)">;
          }}
        }}"""
    )
    return file


def cmake_commands(scratch: Path) -> dict[str, Arguments]:
    build = scratch / "cmake"
    run(["cmake", "--install", DEVHDR.parents[1], "--prefix", scratch / "prefix"])
    source = ROOT / "examples/vendor-extension"
    run(["cmake", "-GNinja", "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={scratch}/prefix"])
    command = ["cmake", "--build", str(build), "--target", "acme_headers"]
    return {
        "devhdr_add_headers, from clean": [*command, "--clean-first"],
        "devhdr_add_headers, nothing changed": command,
    }


def report(scratch: Path) -> None:
    def fresh(*options: str | Path) -> Arguments:
        script = 'rm -rf "$0"; exec "$@" -o "$0"'
        return ["sh", "-c", script, scratch / "out", DEVHDR, "generate", *options]

    dump = ROOT / "test/inputs/devices/pocl-and-nvidia.clinfo.json"
    commands: dict[str, Arguments] = {
        "generate": fresh(),
        "generate --defs, small": fresh("--defs", more_defs(scratch, 1)),
        "generate --defs, nine times as large": fresh("--defs", more_defs(scratch, 9)),
        "generate --profile": fresh("--profile", "minimal"),
        "generate --only": fresh("--only", "sinf"),
        **{name: [DEVHDR, name] for name in ("features", "wrappers", "profiles")},
        "flags": [DEVHDR, "flags", "--profile", "minimal"],
        "import-clinfo": [DEVHDR, "import-clinfo", dump, "--device", "0"],
        "verify, ROCm 6.4": [DEVHDR, "verify", ROCM_6_4 / "ocml.bc", ROCM_6_4 / "ockl.bc"],
        "verify, libdevice": [DEVHDR, "verify", LIBDEVICE],
        "verify --profile, libclc for NVPTX": [
            *("sh", "-c", '"$@" || test $? = 1', "-", DEVHDR, "verify", "--clang", clang(22)),
            *(LIBCLC / "nvptx64--nvidiacl.bc", "--profile", "libclc_nvptx64"),
        ],
        **cmake_commands(scratch),
    }
    print("| command | ms | MB |\n|---|--:|--:|")
    for name, command in commands.items():
        print(f"| {name} | {milliseconds(command)[0]:.0f} | {megabytes(command):.0f} |", flush=True)
