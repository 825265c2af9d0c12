// Extensions of the Khronos registry that the headers leave out on purpose.
// `devhdr verify cl.xml` lists those that are neither here nor features.
class LeftOutOfHeaders<list<string> extensions> { list<string> names = extensions; }

// OpenCL C has no part in them: they extend the host API or the SPIR-V environment.
class HostOnly<list<string> extensions> : LeftOutOfHeaders<extensions>;

// They change the language or the compiler's options, which no header can.
class NeedsFrontEnd<list<string> extensions> : LeftOutOfHeaders<extensions>;
