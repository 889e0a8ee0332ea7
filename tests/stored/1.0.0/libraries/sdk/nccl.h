/* Made up. Its 2 is not the real one's, so that an answer shows whose table gave it. */
#define NCCL_MAJOR 1
typedef enum { ncclSuccess = 0, ncclOwnError = 2 } ncclResult_t;
typedef enum { ncclSum = 0, ncclOwnOp = 1 } ncclRedOp_t;
typedef enum { ncclRing = 0, ncclStar = 1 } ncclOwnShape_t;
