/* Made up. */
typedef enum { HSA_STATUS_SUCCESS = 0 } hsa_status_t;
typedef enum { HSA_OWN_CPU = 0 } hsa_own_device_t;
