#include "clinfo/Dump.h"
#include "input/Text.h"

#include <catch2/catch.hpp>
#include <llvm/ADT/StringExtras.h>

using namespace devhdr;
using llvm::StringRef;

namespace {

std::string sample(const std::string &name) {
  return readText(DEVHDR_TEST_FOLDER "/inputs/devices/" + name);
}

const auto samples = {"pocl-and-nvidia.clinfo-raw.txt",
                      "pocl-and-nvidia.clinfo.json", "pocl.clinfo.txt",
                      "oclgrind.clinfo.txt"};

const auto neededKeys = {
    "NAME",       "PROFILE",           "ADDRESS_BITS",         "IMAGE_SUPPORT",
    "EXTENSIONS", "OPENCL_C_FEATURES", "OPENCL_C_ALL_VERSIONS"};

template <typename Change> std::string eachLine(StringRef text, Change change) {
  std::string changed;
  for (const StringRef line : llvm::split(text, '\n'))
    changed += change(line) + "\n";
  return changed;
}

std::string folded(StringRef line, size_t width, bool atSpaces) {
  std::string lines;
  while (line.size() > width) {
    const size_t space = atSpaces ? line.rfind(' ', width) : StringRef::npos;
    const size_t length = space == StringRef::npos ? width : space + 1;
    lines += line.take_front(length).str() + "\n";
    line = line.drop_front(length);
  }
  return lines + line.str();
}

/// The first needed property that `changed` gets wrong. An import refuses a
/// device that lacks one, so that is no misreading.
std::string misread(const std::vector<ReportedDevice> &whole,
                    const std::string &changed) {
  std::vector<ReportedDevice> devices;
  try {
    devices = parseClinfo(changed, "dump", {});
  } catch (const Error &) {
    return "";
  }
  for (size_t i = 0; i < devices.size(); ++i) {
    std::string wrong;
    for (const std::string name : neededKeys) {
      const std::string key = "CL_DEVICE_" + name;
      if (!whole.at(i).properties.contains(key))
        continue;
      if (!devices[i].properties.contains(key))
        return "";
      if (devices[i].properties.at(key) != whole[i].properties.at(key))
        wrong = key + " " + devices[i].properties.at(key);
    }
    if (!wrong.empty())
      return wrong;
  }
  return "";
}

} // namespace

TEST_CASE("each format gives the values of clinfo --raw") {
  const auto raw =
      parseClinfo(sample("pocl-and-nvidia.clinfo-raw.txt"), "", {});
  const auto json = parseClinfo(sample("pocl-and-nvidia.clinfo.json"), "", {});
  REQUIRE(json.size() == 2);
  for (const std::string name : neededKeys)
    for (const int i : {0, 1})
      CHECK(json[i].properties.at("CL_DEVICE_" + name) ==
            raw.at(i).properties.at("CL_DEVICE_" + name));

  const auto pocl =
      parseClinfo(sample("pocl.clinfo.txt"), "", {}).at(0).properties;
  CHECK(pocl.at("CL_DEVICE_ADDRESS_BITS") == "64");
  CHECK(pocl.at("CL_DEVICE_IMAGE_SUPPORT") == "CL_TRUE");
  CHECK(pocl.at("CL_DEVICE_OPENCL_C_ALL_VERSIONS") ==
        "OpenCL C:0x400000 OpenCL C:0x401000 OpenCL C:0x402000 OpenCL "
        "C:0xc00000");
}

TEST_CASE("a wrapped or cut dump is read whole or refused") {
  const char *name = GENERATE(values(samples));
  const std::string text = sample(name);
  const std::vector<ReportedDevice> whole = parseClinfo(text, name, {});

  for (size_t width = 52; width < 900; width += width < 140 ? 1 : 7) {
    CAPTURE(name, width);
    for (const bool atSpaces : {false, true})
      CHECK(misread(whole, eachLine(text,
                                    [&](StringRef line) {
                                      return folded(line, width, atSpaces);
                                    }))
                .empty());
    // One line that ends early may look like a device with fewer extensions.
    if (llvm::count_if(llvm::split(text, '\n'), [&](StringRef line) {
          return line.size() > width && !line.contains("Platform");
        }) > 1)
      CHECK(misread(whole, eachLine(text,
                                    [&](StringRef line) {
                                      return line.take_front(width).str();
                                    }))
                .empty());
  }
  for (size_t length = 0; length < text.size(); length += 11) {
    CAPTURE(name, length);
    CHECK(misread(whole, text.substr(0, length)).empty());
  }
}

TEST_CASE("half a known name is refused") {
  const std::string device =
      "CL_DEVICE_NAME One\nCL_DEVICE_EXTENSIONS cl_a_first cl_a_sec\n";
  CHECK(parseClinfo(device, "", {"cl_a_first"}).size() == 1);
  CHECK_THROWS_WITH(parseClinfo(device, "", {"cl_a_second"}),
                    Catch::Contains("'cl_a_sec'"));
}
