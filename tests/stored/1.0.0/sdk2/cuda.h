/* Stands in for a built-in API's header. */
#define CUDA_VERSION 13050
typedef enum { CUDA_SUCCESS, CUDA_ERROR_OUT_OF_MEMORY = 2, CUDA_ERROR_ILLEGAL_ADDRESS = 700 } CUresult;
