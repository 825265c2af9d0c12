// A program's source cannot change, so it is built as a second program, its
// shadow, whose source starts with the slice. The application never sees that.
#pragma once

#include "run/OpenCL.h"

#include <memory>
#include <type_traits>

namespace devhdr::run {

/// Its last copy releases the program.
using HeldProgram = std::shared_ptr<std::remove_pointer_t<cl_program>>;

/// Null if it has none.
HeldProgram shadowOf(cl_program program);

/// Gives the shadow that it had. Either may be null.
HeldProgram exchangeShadow(cl_program program, HeldProgram shadow);

/// Whether the application holds a kernel of the program's shadow.
bool hasShadowKernels(cl_program program);

/// Fills in the calls that must go to a shadow, or hide one.
void forwardToShadows(cl_icd_dispatch &layer);

} // namespace devhdr::run
