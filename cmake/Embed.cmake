# Writes OUTPUT, a C++ source that holds the .td files and fragments under ROOT.
set(entries "")
macro(embed folder prefix)
  file(GLOB_RECURSE names RELATIVE "${ROOT}/${folder}" "${ROOT}/${folder}/*.td" "${ROOT}/${folder}/*.h")
  foreach(name IN LISTS names)
    file(READ "${ROOT}/${folder}/${name}" text)
    string(APPEND entries "{\"${prefix}${name}\", R\"devhdr(${text})devhdr\"},\n")
  endforeach()
endmacro()
embed(tablegen "")
embed(defs devhdr/defs/)

file(WRITE "${OUTPUT}" "#include \"load/Embedded.h\"
const std::map<std::string_view, std::string_view> &devhdr::embeddedFiles() {
  static const std::map<std::string_view, std::string_view> files = {\n${entries}};
  return files;
}
")
