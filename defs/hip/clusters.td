// CUDA C++ programming guide, "Thread Block Clusters"; the PTX ISA's "barrier.cluster", "mapa" and "getctarank".
include "devhdr/defs/hip/indices.td"

def : Topic<"Clusters of blocks">;

def Dim3 : CxxType<"dim3">;

class OfClusters<string name, Type returns, dag takes, code expression>
    : Function<name, returns, takes, [Where<FromSm<90>, Returns<[NVPTX], expression>>]> {
  let when = CudaDialect;
}

class ClusterIndex<string name, string register>
    : OfClusters<name, Dim3, (ins), [{dim3(__nvvm_read_ptx_sreg_$Register_x(),
        __nvvm_read_ptx_sreg_$Register_y(), __nvvm_read_ptx_sreg_$Register_z())}]> {
  let textArguments = (with register:$Register);
}

def : ClusterIndex<"__clusterDim", "cluster_nctaid">;
def : ClusterIndex<"__clusterRelativeBlockIdx", "cluster_ctaid">;
def : ClusterIndex<"__clusterGridDimInClusters", "nclusterid">;
def : ClusterIndex<"__clusterIdx", "clusterid">;
def : OfClusters<"__clusterDimIsSpecified", UInt, (ins), "__nvvm_is_explicit_cluster()">;
def : OfClusters<"__clusterRelativeBlockRank", UInt, (ins), "__nvvm_read_ptx_sreg_cluster_ctarank()">;
def : OfClusters<"__clusterSizeInBlocks", UInt, (ins), "__nvvm_read_ptx_sreg_cluster_nctarank()">;

def : OfClusters<"__cluster_barrier_arrive", Void, (ins), "__nvvm_barrier_cluster_arrive()">;
def : OfClusters<"__cluster_barrier_arrive_relaxed", Void, (ins), "__nvvm_barrier_cluster_arrive_relaxed()">;
def : OfClusters<"__cluster_barrier_wait", Void, (ins), "__nvvm_barrier_cluster_wait()">;
def : OfClusters<"__threadfence_cluster", Void, (ins), "__nvvm_fence_sc_cluster()">;

defvar SharedAddress = (ins CPointer<Void, "const">:$address);
def : OfClusters<"__isCtaShared", UInt, SharedAddress, "__nvvm_isspacep_shared($address)">;
def : OfClusters<"__isClusterShared", UInt, SharedAddress, "__nvvm_isspacep_shared_cluster($address)">;
def : OfClusters<"__cluster_query_shared_rank", UInt, SharedAddress, "__nvvm_getctarank((void *)$address)">;
def : OfClusters<"__cluster_map_shared_rank", CPointer<Void>, !con(SharedAddress, (ins UInt:$rank)),
                 "__nvvm_mapa((void *)$address, $rank)">;
