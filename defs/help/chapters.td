include "devhdr/schema.td"

class OpenCLChapter<string heading, string specifiedIn> : Chapter<heading, specifiedIn> { let language = "OpenCL"; }
class InOpenCLC<string heading, string anchor>
    : OpenCLChapter<heading, "the OpenCL C specification: "
                             "https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#"#anchor>;
class InExtension<string heading, string extension> : OpenCLChapter<heading, "the specification of "#extension#".">;

class CxxChapter<string heading, string specifiedIn> : Chapter<heading, specifiedIn> { let language = "C++"; }
class InCudaGuide<string heading, string section>
    : CxxChapter<heading, "the CUDA C++ Programming Guide, \""#section#"\".">;
class InCudaMath<string heading, string section> : CxxChapter<heading, "the CUDA Math API, \""#section#"\".">;
class InBothPrecisions<string heading, string section>
    : InCudaMath<heading, "Single Precision "#section#"\" and \"Double Precision "#section>;
class InHalfSections<string heading, string section>
    : CxxChapter<heading, "the CUDA Math API, \"Half "#section#"\", and the like for pairs and bfloat16.">;
class InHipManual<string heading, string section> : CxxChapter<heading, "the HIP documentation, \""#section#"\".">;
