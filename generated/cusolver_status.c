/* The status codes of cusolver. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "cusolver_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_cusolverStatus_t
#define GPUENUM_VALUES_cusolverStatus_t(X, T) \
    X(T, 0, CUSOLVER_STATUS_SUCCESS, VALUE, 0x9410, 0) \
    X(T, 1, CUSOLVER_STATUS_NOT_INITIALIZED, VALUE, 0xfdfe, 0) \
    X(T, 2, CUSOLVER_STATUS_ALLOC_FAILED, VALUE, 0xb663, 0) \
    X(T, 3, CUSOLVER_STATUS_INVALID_VALUE, VALUE, 0xa0a2, 0) \
    X(T, 4, CUSOLVER_STATUS_ARCH_MISMATCH, VALUE, 0x7d06, 0) \
    X(T, 5, CUSOLVER_STATUS_MAPPING_ERROR, VALUE, 0x1c4d, 0) \
    X(T, 6, CUSOLVER_STATUS_EXECUTION_FAILED, VALUE, 0x9bf5, 0) \
    X(T, 7, CUSOLVER_STATUS_INTERNAL_ERROR, VALUE, 0x7a99, 0) \
    X(T, 8, CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED, VALUE, 0xf10d, 0) \
    X(T, 9, CUSOLVER_STATUS_NOT_SUPPORTED, VALUE, 0xac1f, 0) \
    X(T, 10, CUSOLVER_STATUS_ZERO_PIVOT, VALUE, 0x1b92, 0) \
    X(T, 11, CUSOLVER_STATUS_INVALID_LICENSE, VALUE, 0x0ebb, 0) \
    X(T, 12, CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED, VALUE, 0xfc3c, 0) \
    X(T, 13, CUSOLVER_STATUS_IRS_PARAMS_INVALID, VALUE, 0x9f0e, 0) \
    X(T, 14, CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC, VALUE, 0xa26c, 0) \
    X(T, 15, CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE, VALUE, 0x6227, 0) \
    X(T, 16, CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER, VALUE, 0xceaf, 3) \
    X(T, 20, CUSOLVER_STATUS_IRS_INTERNAL_ERROR, VALUE, 0x4240, 0) \
    X(T, 21, CUSOLVER_STATUS_IRS_NOT_SUPPORTED, VALUE, 0x9470, 0) \
    X(T, 22, CUSOLVER_STATUS_IRS_OUT_OF_RANGE, VALUE, 0x054f, 0) \
    X(T, 23, CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES, VALUE, 0x8752, 1) \
    X(T, 25, CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED, VALUE, 0xde2f, 0) \
    X(T, 26, CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED, VALUE, 0xa7fa, 3) \
    X(T, 30, CUSOLVER_STATUS_IRS_MATRIX_SINGULAR, VALUE, 0xb876, 0) \
    X(T, 31, CUSOLVER_STATUS_INVALID_WORKSPACE, VALUE, 0x84e5, 0) \

#define GPUENUM_MEANINGS_cusolverStatus_t(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 2, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 3, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 4, UNSUPPORTED, 0x48e523, 0) /* architecture-mismatch */ \
    X(T, 5, DEVICE_FAULT, 0xda6008, 0) /* texture-mapping-failed */ \
    X(T, 6, DEVICE_FAULT, 0x6a5cb6, GPUENUM_GENERAL_) /* execution-failed */ \
    X(T, 7, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 8, UNSUPPORTED, 0xa600ac, 0) /* matrix-type-unsupported */ \
    X(T, 9, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 10, INVALID_ARGUMENT, 0x8652d8, 0) /* zero-pivot */ \
    X(T, 11, NOT_PERMITTED, 0x4216b9, 0) /* not-licensed */ \
    X(T, 12, INVALID_STATE, 0xcf3b86, 0) /* refinement-parameters-not-created */ \
    X(T, 13, INVALID_ARGUMENT, 0x877b46, 0) /* invalid-refinement-parameters */ \
    X(T, 14, INVALID_ARGUMENT, 0xaecc64, 0) /* invalid-refinement-precision */ \
    X(T, 15, INVALID_ARGUMENT, 0x648d53, 0) /* invalid-refinement-solver */ \
    X(T, 16, INVALID_ARGUMENT, 0xd12cd9, 0) /* invalid-refinement-iterations */ \
    X(T, 20, INTERNAL, 0xec2986, 0) /* refinement-internal-error */ \
    X(T, 21, UNSUPPORTED, 0xe4de99, 0) /* refinement-unsupported */ \
    X(T, 22, INVALID_ARGUMENT, 0x5fcf33, 0) /* refinement-out-of-range */ \
    X(T, 23, UNSUPPORTED, 0xb0b2ac, 0) /* refinement-multiple-right-sides */ \
    X(T, 25, INVALID_STATE, 0x5efa42, 0) /* refinement-info-not-created */ \
    X(T, 26, INVALID_STATE, 0xfe1a86, 0) /* refinement-info-not-destroyed */ \
    X(T, 30, INVALID_ARGUMENT, 0x86a257, 0) /* refinement-matrix-singular */ \
    X(T, 31, INVALID_ARGUMENT, 0x13ca8d, 0) /* invalid-workspace */ \
    X(T, 1, UNKNOWN, 0x974da3, GPUENUM_STANDS_IN_) /* not-initialized */ \
    X(T, 3, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 3, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_cusolverStatus_t(X, T) \
    X(T, 0x283f9f8, 191, "Check that the handle was created. If that is what fails, device memory may be full, the driver too old, or an earlier kernel may have crashed: the status of cudaDeviceSynchronize says more.") /* not-initialized */ \
    X(T, 0x2819bf7, 236, "Usually device memory is nearly full, perhaps held by a framework's cache or another process (see nvidia-smi): leave some free, or use a smaller batch. An earlier kernel's crash can show this way too; rerun with CUDA_LAUNCH_BLOCKING=1.") /* out-of-memory */ \
    X(T, 0x2db783b, 140, "Check the sizes, the leading dimensions and the workspace's length. Many dense routines set info to minus the position of the bad argument.") /* invalid-value */ \
    X(T, 0x148e523, 59, "The GPU's architecture lacks something that the call needs") /* architecture-mismatch */ \
    X(T, 0x248e523, 100, "Check that this release of the library supports the GPU, and that the GPU has the data type in use.") /* architecture-mismatch */ \
    X(T, 0x1da6008, 60, "The library could not access GPU memory or set up a texture") /* texture-mapping-failed */ \
    X(T, 0x2da6008, 146, "Usually an earlier kernel has crashed, or a copy was given a bad pointer or size. Check the status of cudaDeviceSynchronize just before the call.") /* texture-mapping-failed */ \
    X(T, 0x16a5cb6, 50, "The library's GPU work failed to launch or to run") /* execution-failed */ \
    X(T, 0x26a5cb6, 220, "Often a library too old for this GPU, device memory nearly full, or an earlier kernel's fault (rerun with CUDA_LAUNCH_BLOCKING=1). In your own code, look for a host pointer or too small a buffer, with compute-sanitizer.") /* execution-failed */ \
    X(T, 0x2e611e1, 184, "Often an earlier kernel's fault, or too little free device memory. Check the status of cudaDeviceSynchronize just before the call, and that no host pointer was passed for device data.") /* internal-error */ \
    X(T, 0x1a600ac, 46, "The routine does not take this type of matrix") /* matrix-type-unsupported */ \
    X(T, 0x2a600ac, 139, "Many accept only the general matrix type. Store a symmetric matrix in full, with both triangles, and then set that type in its descriptor.") /* matrix-type-unsupported */ \
    X(T, 0x21a141e, 163, "Usually this mix of data types, layout, sizes and algorithm is not offered, or not on this GPU. Compare with the function's documentation, or try a newer release.") /* not-supported */ \
    X(T, 0x18652d8, 40, "A pivot of the matrix is zero or absent") /* zero-pivot */ \
    X(T, 0x28652d8, 130, "The matrix is singular, or lacks a diagonal entry, or needs reordering. For a sparse routine, its zero-pivot query gives the row.") /* zero-pivot */ \
    X(T, 0x1cf3b86, 55, "The iterative refinement parameters were never created") /* refinement-parameters-not-created */ \
    X(T, 0x2cf3b86, 38, "Call cusolverDnIRSParamsCreate first.") /* refinement-parameters-not-created */ \
    X(T, 0x1877b46, 45, "An iterative refinement parameter is invalid") /* invalid-refinement-parameters */ \
    X(T, 0x1aecc64, 61, "The precisions for iterative refinement are unset or invalid") /* invalid-refinement-precision */ \
    X(T, 0x2aecc64, 93, "Set both with cusolverDnIRSParamsSetSolverPrecisions; the main one must be that of the data.") /* invalid-refinement-precision */ \
    X(T, 0x1648d53, 42, "The refinement method is unset or invalid") /* invalid-refinement-solver */ \
    X(T, 0x2648d53, 56, "Choose one with cusolverDnIRSParamsSetRefinementSolver.") /* invalid-refinement-solver */ \
    X(T, 0x1d12cd9, 46, "The iteration limit for refinement is invalid") /* invalid-refinement-iterations */ \
    X(T, 0x1ec2986, 50, "The iterative refinement solver failed internally") /* refinement-internal-error */ \
    X(T, 0x1e4de99, 66, "The iterative refinement solver does not offer this configuration") /* refinement-unsupported */ \
    X(T, 0x2e4de99, 125, "GMRES refinement with several right-hand sides gives this. Solve one column at a time, or use CUSOLVER_IRS_REFINE_CLASSICAL.") /* refinement-unsupported */ \
    X(T, 0x15fcf33, 56, "The iterative refinement solver met a numerical problem") /* refinement-out-of-range */ \
    X(T, 0x25fcf33, 134, "The cause is in the data, not in a setting's range. The solver leaves a negative number in niters; look that up in its documentation.") /* refinement-out-of-range */ \
    X(T, 0x1b0b2ac, 48, "GMRES refinement takes only one right-hand side") /* refinement-multiple-right-sides */ \
    X(T, 0x2b0b2ac, 66, "Solve one column at a time, or use CUSOLVER_IRS_REFINE_CLASSICAL.") /* refinement-multiple-right-sides */ \
    X(T, 0x15efa42, 58, "The iterative refinement info structure was never created") /* refinement-info-not-created */ \
    X(T, 0x25efa42, 37, "Call cusolverDnIRSInfosCreate first.") /* refinement-info-not-created */ \
    X(T, 0x1fe1a86, 62, "An iterative refinement info structure has not been destroyed") /* refinement-info-not-destroyed */ \
    X(T, 0x186a257, 58, "The iterative refinement solver found the matrix singular") /* refinement-matrix-singular */ \
    X(T, 0x113ca8d, 39, "The work area is missing or unsuitable") /* invalid-workspace */ \
    X(T, 0x213ca8d, 61, "Allocate what the size query gives for these same arguments.") /* invalid-workspace */ \

GPUENUM_TABLE_(gpuenum_table_cusolverStatus_t, "cusolverStatus_t", "cusolver", STATUS, int32_t, 0, 32,
    GPUENUM_VALUES_cusolverStatus_t, GPUENUM_NONE_,
    GPUENUM_MEANINGS_cusolverStatus_t,
    GPUENUM_TEXTS_cusolverStatus_t);

const char *gpuenum_cusolver_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_cusolverStatus_t), status);
}
#endif
