include "devhdr/schema.td"

// The result depends on the arguments alone.
def Const : Attribute<"__const__"> {
  let forbidsReads = true;
  let forbidsWrites = true;
}

// It reads memory and writes none.
def Pure : Attribute<"__pure__"> { let forbidsWrites = true; }

// Work-items must reach it together.
def Convergent : Attribute<"__convergent__">;

// Every thread of a team reaches this same barrier.
def AlignedBarrier : Assumption<"ompx_aligned_barrier">;
// It may run on every thread of a team where one would do.
def SPMDAmenable : Assumption<"ompx_spmd_amenable">;
// It uses no OpenMP construct or routine.
def NoOpenMP : Assumption<"omp_no_openmp">;
